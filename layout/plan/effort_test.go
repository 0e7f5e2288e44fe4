package plan_test

import (
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

const workDay = 8 * 60

var firstOfMarch = plan.DayOf(2027, 3, 1)

// Who the members of staffed are.
const (
	ada plan.ID = iota + 1
	noor
	hugo // off on Wednesdays
	cement
)

// staffed gives a schedule with one block, from Monday 2027-03-01.
func staffed(b plan.Block) (*plan.Schedule, *plan.Block) {
	d := plan.New("Plan", firstOfMarch).Edit()
	hours := plan.OfficeHours()
	d.Put(&plan.Member{ID: ada, Name: "Ada", Capacity: 100})
	d.Put(&plan.Member{ID: noor, Name: "Noor", Capacity: 100})
	d.Put(&plan.Member{ID: hugo, Name: "Hugo", Capacity: 100, Week: [7]plan.Hours{hours, hours, nil, hours, hours}})
	d.Put(&plan.Member{ID: cement, Name: "Cement", Kind: plan.Material})
	d.Put(&plan.Line{ID: 1, Member: noor})
	b.ID = 1
	b.Line = 1
	d.Put(&b)
	dates := d.Clock(0).SpanAt(d.Clock(0).Offset(d.Settings.Start), b.Length())
	if lanes := d.Lanes(&b); lanes != nil {
		dates = lanes.From(dates.Start)
	}
	d.SetDates(1, dates)
	return d.Done(), &b
}

func TestEachPersonHasTheirPartOfTheWork(t *testing.T) {
	both := []plan.Assignment{{Member: ada, Percent: 50}, {Member: cement, Percent: 100}, {Member: noor, Percent: 100}}
	for name, c := range map[string]struct {
		block plan.Block
		want  [][3]int64 // work, actual, left
	}{
		"shares of the duration": {plan.Block{Duration: 1000, Assignments: both}, [][3]int64{{500, 0, 500}, {1000, 0, 1000}}},
		"a split that adds up":   {plan.Block{Duration: 1000, Work: 100, Assignments: both}, [][3]int64{{33, 0, 33}, {67, 0, 67}}},
		"the line's member":      {plan.Block{Duration: 1000, Progress: plan.Whole / 4}, [][3]int64{{1000, 250, 750}}},
		"inactive":               {plan.Block{Duration: 1000, Inactive: true}, nil},
		"more done than planned": {plan.Block{Duration: 1000, Progress: 400_000, ActualWork: 600}, [][3]int64{{1000, 600, 600}}},
		"nobody":                 {plan.Block{Duration: 1000, Work: 70, Assignments: both[1:2]}, [][3]int64{{70, 0, 70}}},
		"own work and records": {
			plan.Block{Duration: 1000, Work: 1000, Progress: 400_000, Assignments: []plan.Assignment{
				{Member: ada, Percent: 100, Work: 300, ActualWork: 300}, {Member: noor, Percent: 100},
			}},
			[][3]int64{{300, 300, 0}, {700, 100, 600}},
		},
	} {
		s, b := staffed(c.block)
		var got [][3]int64
		for _, effort := range s.Efforts(b) {
			got = append(got, [3]int64{effort.Work, effort.Actual, effort.Left})
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestWorkLiesOnItsDays(t *testing.T) {
	for name, c := range map[string]struct {
		block plan.Block
		want  []int64 // hours on each day from Monday
	}{
		"half time around a pause": {
			plan.Block{Duration: 3 * workDay, Pauses: []plan.Pause{{After: workDay, Length: workDay}}, Assignments: []plan.Assignment{{Member: ada, Percent: 50}}},
			[]int64{4, 0, 4, 4, 0},
		},
		"after a delay, around a day off": {
			plan.Block{Planning: plan.ByWork, Duration: 4 * workDay, Work: 2 * workDay, Assignments: []plan.Assignment{{Member: hugo, Percent: 100, Delay: workDay}}},
			[]int64{0, 8, 0, 8, 0},
		},
	} {
		s, b := staffed(c.block)
		effort := s.Efforts(b)[0]
		for _, spread := range []plan.WorkSpread{s.PlannedWork(1, effort), s.WorkLeft(1, effort)} {
			var got []int64
			for day := firstOfMarch; day < firstOfMarch+5; day++ {
				got = append(got, spread.Between(day.Midnight(), (day+1).Midnight())/60)
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("%s: got %v, want %v", name, got, c.want)
			}
		}
	}
}
