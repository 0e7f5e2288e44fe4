package status_test

import (
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	given "github.com/palmaplan/palmaplan/server/advise/advisetest"
	"github.com/palmaplan/palmaplan/server/advise/status"
)

func TestAReportLeavesOutInactiveBlocks(t *testing.T) {
	gate := edit.AddMilestone{Date: "2027-03-02", NewBlock: edit.NewBlock{Label: "Gate"}}
	reference := given.Plan(t, given.Lasting("A", "10d"), given.Lasting("B", "2d"), gate, given.Lasting("C", "8d"), given.Inactive("B", true))
	h := &history{states: []*layout.Analysis{reference, given.Patched(t, reference, given.Inactive("Gate", true), given.Inactive("C", true))}}
	r := h.report(t, 0, status.Options{AsOf: plantest.Start + 2})
	// Three days each of A and C were planned, out of 18.
	if len(r.Milestones) != 0 || !slices.Equal(r.Dropped, []plan.ID{3}) || !slices.Equal(slices.Concat(r.Late, r.Next), []plan.ID{1}) || r.Planned.Percent() != 33 {
		t.Errorf("milestones %v, dropped %v, late %v, next %v, planned %d%%", r.Milestones, r.Dropped, r.Late, r.Next, r.Planned.Percent())
	}
}
