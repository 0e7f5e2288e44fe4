package status_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/advise/status"
)

// history is states one after another.
type history struct {
	states []*layout.Analysis
}

func (h *history) write(commands ...edit.Command) error {
	result, err := edit.Resolve(h.states[len(h.states)-1], commands, edit.Env{})
	if err == nil {
		h.states = append(h.states, result.After)
	}
	return err
}

// report sets the last state against the one at a rank, counted from 0.
func (h *history) report(t *testing.T, reference int, options status.Options, versions ...int) *status.Report {
	t.Helper()
	slip, err := delay.Explain(t.Context(), h.states[reference], h.states[len(h.states)-1], delay.Finish)
	if err != nil {
		t.Fatal(err)
	}
	r := status.New(slip, options)
	for _, rank := range versions {
		r.Mark("v"+strconv.Itoa(rank), h.states[rank])
	}
	return r
}

func TestAFinishThatMovesWithinAWeekendDoesNotHold(t *testing.T) {
	h := &history{states: []*layout.Analysis{layout.Analyze(plan.New("Plan", plantest.Start))}}
	for _, command := range []edit.Command{edit.AddBlock{NewBlock: edit.NewBlock{Label: "Cutover"}, Duration: "5ed"}, edit.ResizePeriod{Block: "Cutover", Duration: "6ed"}} {
		if err := h.write(command); err != nil {
			t.Fatal(err)
		}
	}
	if got := h.report(t, 1, status.Options{Today: plantest.Start}).Headline().In(plan.English); !strings.Contains(got, "The finish is 2027-03-07T08:00, against 2027-03-06T08:00") {
		t.Error(got)
	}
}

func TestAStory(t *testing.T) {
	h := &history{states: []*layout.Analysis{layout.Analyze(plan.New("Plan", plantest.Start))}}
	after := func(label string, after ...string) edit.NewBlock { return edit.NewBlock{Label: label, After: after} }
	for _, patch := range [][]edit.Command{
		{
			edit.AddBlock{NewBlock: after("A"), Duration: "5d"}, edit.AddMilestone{NewBlock: after("M", "A")}, edit.AddBlock{NewBlock: after("B", "M"), Duration: "10d"},
			edit.AddBlock{NewBlock: after("C"), Duration: "5d"}, edit.AddMilestone{NewBlock: after("Gone")},
		},
		{edit.ResizePeriod{Block: "A", Duration: "8d"}},
		{edit.UpdateProgress{Block: "A", Percent: new(50)}, edit.Delete{Items: []string{"Gone"}}},
		{edit.ResizePeriod{Block: "B", Duration: "8.5d"}},
	} {
		if err := h.write(patch...); err != nil {
			t.Fatal(err)
		}
	}
	r := h.report(t, 1, status.Options{Today: plantest.Start + 7}, 3)
	got := fmt.Sprint(r.Done.Percent(), r.Planned.Percent(), r.Late, r.Next, r.Dropped)
	for _, track := range append(r.Milestones, r.Finish) {
		got += fmt.Sprintf("\n%v > %v %s %v:", track.Was, track.Now, status.DirectionNames[track.Direction()], track.Trend)
		for _, cause := range track.Causes {
			got += fmt.Sprintf(" %s (%s)", cause.Days.Signed().In(plan.French), cause.What.In(plan.English))
		}
	}
	want := `19 50 [4] [1 2 3] [5]
2027-03-05 > 2027-03-10 steady [{v3 2027-03-10 300}]:
2027-03-19 > 2027-03-23T12:00 recovering [{v3 2027-03-24 300}]: +3j (“A” went from 5d to 8d) -1,5j (“B” went from 10d to 8.5d)`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
