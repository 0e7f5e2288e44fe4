package intake

import (
	"github.com/palmaplan/palmaplan/layout/plan"
)

// The size of the largest file, also once unzipped.
const (
	MaxBytes    = 50 << 20
	MaxOwnBytes = 1 << 30 // if PalmaPlan exported it, and it is read from the disk
)

// Product stands near the top of each export that can be read back.
const Product = "PalmaPlan"

// MaxTasks leaves room for as many groups as blocks.
const MaxTasks = 2 * plan.MaxBlocks

// TooBig refuses a file beyond MaxBytes.
func TooBig() error { return plan.Refuse(plan.TooLarge, fileTooBig.With(MaxBytes>>20)) }

// TooManyTasks refuses a file that no schedule could hold.
func TooManyTasks() error { return plan.Refuse(plan.TooLarge, tooManyTasks.With(plan.MaxBlocks)) }
