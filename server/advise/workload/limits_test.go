package workload_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

func TestLongBlocksInManyOverloadsAreNotAllNamedInEach(t *testing.T) {
	const long, short = 20_000, 10_000
	draft := plan.New("Plan", plantest.Start).Edit()
	draft.Put(&plan.Member{ID: 1, Name: "Pool", Capacity: long})
	draft.Put(&plan.Line{ID: 1})
	clock := draft.Clock(0)
	for id := plan.ID(1); id <= long+short; id++ {
		offset, length := plan.Minutes(0), plan.Minutes(2*short)
		if id > long {
			offset, length = 2*plan.Minutes(id-long-1), 1
		}
		draft.Put(&plan.Block{ID: id, Line: 1, Label: "Block", Duration: length, Assignments: []plan.Assignment{{Member: 1, Percent: 1}}})
		draft.SetDates(id, clock.SpanAt(clock.Offset(draft.Settings.Start)+offset, length))
	}
	overloads, named := workload.Overloads(layout.Analyze(draft.Done())), 0
	for _, o := range overloads {
		if named += len(o.Blocks); len(o.Blocks) == 0 || o.Peak != long+1 {
			t.Fatalf("%+v", o)
		}
	}
	if len(overloads) != short || named > 110*(long+short) {
		t.Errorf("%d overloads name %d blocks", len(overloads), named)
	}
}
