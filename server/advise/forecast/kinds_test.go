package forecast_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	given "github.com/palmaplan/palmaplan/server/advise/advisetest"
	"github.com/palmaplan/palmaplan/server/advise/forecast"
)

// surely has a block take some days in every run.
func surely(label, days string) edit.Command {
	return edit.UpdateBlock{Block: label, BlockDetails: edit.BlockDetails{Estimate: &[]string{days, days, days}}}
}

func paid(member, rate, from string) edit.Command {
	return edit.UpdateMember{Member: member, Pay: edit.Pay{Rate: &rate, RateFrom: from}}
}

func TestTheForecastFollowsWorkAndItsCost(t *testing.T) {
	type commands = []edit.Command
	for name, c := range map[string]struct {
		commands commands
		finish   int // the day in March
		cost     plan.Money
	}{
		"twice the work, on a short week": {commands{given.Needing("A", "4d", "Hugo"), surely("A", "10d"), paid("Hugo", "100/d", "")}, 12, 800},
		"an absence counts once":          {commands{given.Needing("A", "5d", "Ada"), given.Away("Ada", "2027-03-03", "2027-03-04"), paid("Ada", "100/d", "")}, 9, 500},
		"an overload costs time, not money": {
			commands{given.Needing("A", "4d", "Hugo"), given.Needing("B", "4d", "Hugo"), paid("Hugo", "100/d", "")}, 12, 800,
		},
		"so does a share beyond capacity": {commands{given.Needing("A", "4d", "Ada 200%"), given.Lasting("B", "2d", "Noor 200%"), paid("Ada", "100/d", ""), paid("Noor", "10/d", "")}, 4, 440},
		"a part hands over as it ends": {
			commands{given.Needing("A", "6d", "Ada", "Noor"), given.OwnWork("A", "Ada", "1d", ""), given.Lasting("B", "9d", "Ada"), given.Priority("A", 600)}, 12, 0,
		},
		"a spanning block grows too": {
			commands{given.Lasting("A", "5d", "Ada"), surely("A", "10d"), given.Spanning("PM", "all", "Noor 50%"), given.Spanning("Hut", "A", "Noor 10%"), paid("Ada", "100/d", ""), paid("Noor", "200/d", "")},
			12, 1_000 + 1_000 + 200,
		},
		"later days have their own rate": {commands{given.Lasting("A", "5d", "Ada"), surely("A", "10d"), paid("Ada", "100/d", ""), paid("Ada", "300/d", "2027-03-08")}, 12, 2_000},
		"an inactive block is nothing": {
			commands{given.Lasting("A", "2d", "Ada"), given.Lasting("B", "9d", "Ada"), given.Inactive("B", true), paid("Ada", "100/d", "")}, 2, 200,
		},
	} {
		f := run(t, given.Plan(t, c.commands...), forecast.Options{Runs: 4})
		var got plan.Money
		if f.Cost != nil {
			got = f.Cost.P80 / 100
		}
		if finish := f.Finish.At(80); finish != plan.DayOf(2027, 3, c.finish) || got != c.cost {
			t.Errorf("%s: ends on %v, for %d", name, finish, got)
		}
	}
}

func TestTheCostFollowsTheTriangle(t *testing.T) {
	// From 10 to 20 days, likeliest at 10: the median is 20 − 10√0.5, and P80 is 20 − 10√0.2.
	a := given.Plan(t, given.Lasting("A", "10d", "Ada"), paid("Ada", "100/d", ""))
	c := run(t, a, forecast.Options{Runs: 10_000, Over: 100}).Cost
	if c.Planned != 100_000 || math.Abs(float64(c.P50-129_289)) > 1_000 || math.Abs(float64(c.P80-155_279)) > 1_000 {
		t.Errorf("%+v", c)
	}
}

func TestBlocksOfEveryKindKeepTheirWorkWhenDurationsAreCertain(t *testing.T) {
	for seed := range uint64(150) {
		draft := plantest.WithKinds(seed, plantest.Any(seed, 5+int(seed%25))).Edit()
		for _, old := range draft.Members[1:4] {
			member := *old
			member.Rates = []plan.Rate{{Amount: 60, Per: 60}}
			draft.Put(&member)
		}
		for _, old := range draft.Blocks[1:] {
			b := *old
			b.Estimate = plan.Estimate{}
			if b.Planning == plan.Spanning { // it would cost more once overloads are levelled
				b.Assignments = []plan.Assignment{{Member: 4, Percent: 100}}
			}
			draft.Put(&b)
		}
		a := layout.Analyze(draft.Done())
		if c := run(t, a, forecast.Options{Runs: 2}).Cost; c != nil && c.P50 != c.Planned {
			t.Errorf("seed %d: %+v", seed, c)
		}
		options := forecast.Options{Runs: 10, Seed: seed, Under: 30, Over: 80}
		want, err := forecast.RunByInstants(t.Context(), a, options)
		got := run(t, a, options)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("seed %d: by offsets %+v, by instants %+v, %v", seed, got, want, err)
		}
		if slices.ContainsFunc(got.Critical, func(c forecast.Critical) bool { return a.Blocks[c.Block].Passive() }) {
			t.Errorf("seed %d: a passive block is critical", seed)
		}
	}
}

func TestCertainWorkEndsAsTheCorePlansIt(t *testing.T) {
	for seed := range uint64(200) {
		draft := plantest.WithKinds(seed, plantest.Random(seed, 20)).Edit()
		for _, old := range draft.Members[1:] {
			member := *old
			member.Capacity = plan.MaxPercent
			draft.Put(&member)
		}
		for _, old := range draft.Blocks[1:] {
			b := plan.Block{ID: old.ID, Line: old.Line, Duration: old.Duration, Planning: old.Planning, Inactive: old.Inactive, Work: old.Work, Assignments: old.Assignments}
			if !b.ByWork() { // the core leaves such a block in an absence
				b.Assignments = []plan.Assignment{{Member: 4, Percent: 100}}
			}
			draft.Put(&b)
		}
		a := layout.Analyze(draft.Done()).Recompute()
		if got := run(t, a, forecast.Options{Runs: 2}).Finish.At(50); got != a.Finish().Day {
			t.Errorf("seed %d: the forecast ends on %v, and the plan on %v", seed, got, a.Finish())
		}
	}
}
