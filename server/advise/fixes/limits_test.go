package fixes_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
)

// entangled gives one member long blocks side by side, and every other day off.
func entangled(blocks int) *layout.Analysis {
	draft := plan.New("Entangled", plantest.Start).Edit()
	draft.Put(&plan.Member{ID: 1, Name: "Member", Capacity: 100})
	for id := plan.ID(1); id <= 10_000; id++ {
		day := plantest.Start + 2*plan.Day(id)
		draft.Put(&plan.Absence{ID: id, Member: 1, First: day, Last: day})
	}
	clock := draft.Clock(0)
	for id := plan.ID(1); int(id) <= blocks; id++ {
		b := &plan.Block{ID: id, Line: id, Label: "Block", Duration: 5_000 * clock.DayLength, Assignments: []plan.Assignment{{Member: 1, Percent: 100}}}
		draft.Put(&plan.Line{ID: id, Order: int32(id)})
		draft.Put(b)
		draft.SetDates(id, clock.SpanAt(clock.Offset(draft.Settings.Start), b.Duration))
	}
	return layout.Analyze(draft.Done())
}

// Run to its end, this levelling would outlast the test's own timeout.
func TestAPassUnderWayEndsWithItsContext(t *testing.T) {
	ctx, done := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer done()
	if _, err := fixes.Propose(ctx, entangled(10_000), fixes.Request{Goal: fixes.Overloads}); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}

func TestAFixOfTooManyPausesIsRefused(t *testing.T) {
	_, err := fixes.Propose(t.Context(), entangled(40), fixes.Request{Goal: fixes.Absences})
	if refusal, refused := errors.AsType[*plan.Refusal](err); !refused || refusal.Code != plan.TooLarge {
		t.Error(err)
	}
}
