package layout

import (
	"math"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// counted is a block's dates as offsets on its calendar. Between two blocks that take time on one
// calendar a link is a mere addition, which halves the cost of the passes. Milestones, groups and
// links across calendars need true instants, and are never counted.
type counted struct {
	calendar   plan.ID // as countingCalendar gives it; 0 if the node is not counted
	start, end plan.Minutes
}

// Offsets that bound nothing, with room to add a length to them.
const (
	noFloor   plan.Minutes = math.MinInt32 / 2
	noCeiling plan.Minutes = math.MaxInt32 / 2
)

func countingCalendar(b *plan.Block) plan.ID {
	if b.Milestone() || b.Elapsed {
		return 0
	}
	return b.Calendar + 1
}

// adds reports whether an edge to a counted block can be followed by addition from a block on a calendar.
func (c counted) adds(e edge, calendar plan.ID) bool {
	return c.calendar == calendar && calendar != 0 && e.unit() == plan.WorkingLag && e.kind() != plan.SF
}
