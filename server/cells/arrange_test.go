package cells

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

// shifted has one block a week later.
func shifted(a *layout.Analysis, id plan.ID) *layout.Analysis {
	const week = 7 * plan.MinutesPerDay
	draft := a.Edit()
	draft.SetDates(id, plan.Span{Start: a.Dates[id].Start + week, End: a.Dates[id].End + week})
	return a.Next(draft.Done())
}

func TestAnArrangementIsReusedOnlyForTheSameStatesAndOrder(t *testing.T) {
	first := layout.Analyze(plantest.Large(8))
	third := shifted(first, 3)
	fifth := shifted(first, 5)
	for _, c := range []struct {
		state, reference *layout.Analysis
		sort             string
		top              plan.ID
	}{
		{third, first, "-" + FinishVariance, 3},
		{fifth, first, "-" + FinishVariance, 5},
		{first, third, FinishVariance, 3},
		{first, fifth, FinishVariance, 5},
		{first, fifth, "-" + FinishVariance, 1},
	} {
		table := Table{Analysis: c.state, Reference: c.reference}
		again := table
		arranged := table.Arrange(c.sort, "")
		if again.Arrange(c.sort, "") != arranged {
			t.Errorf("%s: the rows were sorted again", c.sort)
		}
		for _, row := range arranged.Rows {
			if row.Ref.Kind != plan.KindBlock {
				continue
			}
			if row.Ref.ID != c.top {
				t.Errorf("%s: %v comes first, and not b%d", c.sort, row.Ref, c.top)
			}
			break
		}
	}
}
