package fields

import (
	"math"
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// StatedHours names the custom field in which an import keeps an activity's duration, where the file's dates hold another.
const StatedHours = "Hours stated in Primavera"

// StatedDuration is the duration that a block's file gave it, which is its own unless the file's dates disagreed.
func StatedDuration(s *plan.Settings, b *plan.Block) plan.Minutes {
	if len(b.Fields) == 0 || b.Started() {
		return b.Duration
	}
	field := layout.FieldNamed(s, StatedHours)
	if field == nil {
		return b.Duration
	}
	hours, err := strconv.ParseFloat(plan.FieldText(b.Fields, field.ID), 64)
	if err != nil || !(hours >= 0 && hours*60 <= plan.MaxLength) {
		return b.Duration
	}
	return plan.Minutes(math.Round(hours * 60))
}
