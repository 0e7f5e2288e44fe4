package backup

import "github.com/palmaplan/palmaplan/layout/plan"

// These bound the time and memory that a small file can ask of a server. A file on the user's own disk has no such bound.
const (
	maxObjects     = 3_000_000
	maxCopiedItems = 50_000_000  // over all versions, each of which is a state of its own
	maxItemChecks  = 400_000_000 // over all the states of a history that are checked whole
	calendarCost   = 20_000      // indexing a calendar counts as checking this many items
)

// budget is how many more items may be checked.
type budget struct{ left int }

func (b *budget) spend(s *plan.Schedule) { b.left -= sizeOf(s) }

func (b *budget) exhausted() bool { return b.left < 0 }

func sizeOf(s *plan.Schedule) int {
	return len(s.Blocks) + len(s.Lines) + len(s.Links) + len(s.Groups) + len(s.Actions) + len(s.Absences)
}

func tooMuchWork() error { return plan.Refuse(plan.TooLarge, restoreFromDisk.With()) }
