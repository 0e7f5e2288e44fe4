package layout_test

import (
	"fmt"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Both passes over four blocks, from Monday 2027-03-01. layout/README.md explains each figure.
func Example() {
	const design, build, manual, launch = 1, 2, 3, 4
	draft := plan.New("Product", plan.DayOf(2027, 3, 1)).Edit()
	clock := draft.Clock(0)
	day := clock.DayLength
	draft.Put(&plan.Line{ID: 1})
	for _, b := range []*plan.Block{
		{ID: design, Line: 1, Label: "Design", Duration: 3 * day},
		{ID: build, Line: 1, Label: "Build", Duration: 4 * day},
		{ID: manual, Line: 1, Label: "Manual", Duration: 2 * day},
		{ID: launch, Line: 1, Label: "Launch"},
	} {
		draft.Put(b)
		draft.SetDates(b.ID, layout.Place(clock, b, plan.Span{Start: draft.Settings.Start}))
	}
	link := func(from, to plan.ID, kind plan.LinkType, lag plan.Minutes) {
		id := draft.NewID(plan.KindLink)
		draft.Put(&plan.Link{ID: id, From: plan.BlockRef(from), To: plan.BlockRef(to), Type: kind, Lag: plan.Lag{Amount: int32(lag)}})
	}
	link(design, build, plan.FS, 2*day)
	link(design, manual, plan.SS, day)
	link(build, launch, plan.FS, 0)
	link(manual, launch, plan.FS, 0)

	a := layout.Analyze(draft.Done()).Recompute() // the forward pass
	for _, b := range a.Blocks[1:] {
		start, end := a.Moments(b.ID)
		lateStart, lateEnd := a.MomentsAt(b, a.Late(b.ID)) // the first call makes the backward pass
		fmt.Printf("%-6s  early %v to %v  late %v to %v  float %s\n", b.Label, start, end, lateStart, lateEnd, clock.Text(a.TotalFloat(b.ID)))
	}
	for _, hold := range a.Holds(launch) {
		fmt.Printf("Launch follows %s with %s of slack\n", a.Blocks[hold.Source].Label, clock.Text(hold.Slack))
	}

	// Output:
	// Design  early 2027-03-01 to 2027-03-03  late 2027-03-01 to 2027-03-03  float 0d
	// Build   early 2027-03-08 to 2027-03-11  late 2027-03-08 to 2027-03-11  float 0d
	// Manual  early 2027-03-02 to 2027-03-03  late 2027-03-10 to 2027-03-11  float 6d
	// Launch  early 2027-03-11 to 2027-03-11  late 2027-03-11 to 2027-03-11  float 0d
	// Launch follows Build with 0d of slack
	// Launch follows Manual with 6d of slack
}
