package sample

import (
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/cost"
)

func TestSampleIsBelievableOnAnyDay(t *testing.T) {
	for today := plan.DayOf(2027, 1, 1); today < plan.DayOf(2028, 1, 1); today += 5 {
		for _, lang := range []plan.Lang{plan.English, plan.French} {
			demo, err := Build(today, lang)
			if err != nil {
				t.Fatalf("%v: %v", today, err)
			}
			if err := demo.Current.Check(); err != nil {
				t.Fatalf("%v: %v", today, err)
			}
			a := layout.Analyze(demo.Current)
			if counts := a.Counts(); counts.Blocks+counts.Milestones != 40 || counts.Groups != 7 {
				t.Fatalf("%v: %+v", today, counts)
			}
			if len(layout.Compare(layout.Analyze(demo.Baseline), a).Moves) == 0 {
				t.Errorf("%v: nothing has moved since the baseline", today)
			}
			checkStory(t, a, today)
			if total, budget := cost.Total(a), a.Settings.Budget; total > budget || total < budget*9/10 {
				t.Errorf("%v: it costs %d, for a budget of %d", today, total, budget)
			}
			if !slices.ContainsFunc(a.Blocks[1:], (*plan.Block).ByWork) {
				t.Errorf("%v: nothing is planned by work", today)
			}
		}
	}
}

func checkStory(t *testing.T, a *layout.Analysis, today plan.Day) {
	t.Helper()
	var blocks, cards [3]int
	criticalSoon := false
	for _, b := range a.Blocks[1:] {
		criticalSoon = criticalSoon || a.Critical(b.ID) && a.Dates[b.ID].Start.Day() < today+14
		blocks[b.Status()]++
		if a.Overdue(b.ID, today) {
			t.Errorf("%v: %s is overdue", today, b.Label)
		}
	}
	for _, action := range a.Actions[1:] {
		cards[action.Status]++
	}
	if min(blocks[0], blocks[1], blocks[2], cards[0], cards[1], cards[2]) == 0 {
		t.Errorf("%v: want every status, got blocks %v and actions %v", today, blocks, cards)
	}
	if !criticalSoon {
		t.Errorf("%v: the critical path does not reach the coming two weeks", today)
	}
	for _, overload := range workload.Overloads(a) {
		t.Errorf("%v: %s", today, overload.Describe(a).In(plan.English))
	}
	if len(a.Risks()) == 0 {
		t.Errorf("%v: no absence risk to show", today)
	}
	for _, risk := range a.Risks() {
		if risk.Kind != layout.AbsentMember {
			t.Errorf("%v: %s", today, a.DescribeRisk(risk).In(plan.English))
		}
	}
}
