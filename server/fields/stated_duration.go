package fields

import (
	"fmt"
	"math"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// StatedHours names the custom field in which an import keeps an activity's duration, where the file's dates hold another.
const StatedHours = "Primavera hours, stated/dated"

// SpellStatedHours gives that field's value, such as "160h/232h". The second figure shows whether the block was resized since.
func SpellStatedHours(stated, dated plan.Minutes) string {
	hours := func(minutes plan.Minutes) float64 { return math.Round(float64(minutes)/60*100) / 100 }
	return fmt.Sprintf("%gh/%gh", hours(stated), hours(dated))
}

// StatedDuration is a block's duration, or the one that its file stated if it still has the one that the file's dates gave it instead.
func StatedDuration(s *plan.Settings, b *plan.Block) plan.Minutes {
	if len(b.Fields) == 0 || b.Started() {
		return b.Duration
	}
	field := layout.FieldNamed(s, StatedHours)
	if field == nil {
		return b.Duration
	}
	var stated, dated float64
	_, err := fmt.Sscanf(plan.FieldText(b.Fields, field.ID), "%gh/%gh", &stated, &dated)
	isInRange := stated >= 0 && stated*60 <= plan.MaxLength
	if err != nil || !isInRange || math.Round(dated*60) != float64(b.Duration) {
		return b.Duration
	}
	return plan.Minutes(math.Round(stated * 60))
}
