package delay_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	given "github.com/palmaplan/palmaplan/server/advise/advisetest"
	"github.com/palmaplan/palmaplan/server/advise/delay"
)

func work(label, amount string) edit.Command {
	return edit.UpdateBlock{Block: label, BlockDetails: edit.BlockDetails{Effort: edit.Effort{Work: &amount}}}
}

func TestWorkAndPeopleAreCauses(t *testing.T) {
	type commands = []edit.Command
	// Dig (b1) takes the first week, Build (b2) the next two, and Paint (b3) the fourth. PM (b4) spans them.
	reference := given.Plan(t, edit.SetSettings{Mode: "auto"}, given.Lasting("Dig", "5d"), given.Needing("Build", "10d", "Ada"), given.Lasting("Paint", "5d"),
		given.Link("Dig", "Build"), given.Link("Build", "Paint"), given.Spanning("PM", "all", "Noor 20%"), given.Away("Ada", "2027-03-22", "2027-03-23"))
	share := edit.Assign{Blocks: []string{"Build"}, Member: "Ada", Percent: 50}
	helper := edit.Assign{Blocks: []string{"Build"}, Member: "Noor"}
	for _, c := range []struct {
		commands   commands
		want, what string
	}{
		{commands{work("Build", "8d")}, "duration b2 -2d", "The work of “Build” went from 10d to 8d"},
		{commands{helper}, "members b2 -5d", "The people on “Build” went from Ada to Ada, Noor"},
		{commands{share}, "members b2 +12d", "from Ada to Ada 50%"},
		{commands{edit.UpdateMember{Member: "Ada", Capacity: new(50)}}, "members b2 +12d", "“Ada”: capacity changed"},
		{commands{edit.UpdateMember{Member: "Ada", WorkWeek: edit.WorkWeek{WorkingDays: []string{"mon", "tue", "thu", "fri"}}}}, "members b2 +5d", "working days changed"},
		{commands{given.Away("Ada", "2027-03-10", "2027-03-10")}, "members b2 +3d", "“Ada” is now away from 2027-03-10 to 2027-03-10"},
		{commands{work("Build", "8d"), helper, given.Away("Ada", "2027-03-10", "2027-03-10")}, "duration b2 -2d, members b2 -4d, members b2 +1d", "The work"},
		{commands{resize("Dig", "6d", "")}, "duration b1 +3d", "“Dig” went"}, // Build now runs into an absence that was always there
		{commands{given.Inactive("Build", true)}, "removed b2 -10d", "“Build” was made inactive"},
		{commands{given.Inactive("Paint", true)}, "removed b3 -5d", "“Paint” was made inactive"},
	} {
		j := from(reference)
		if err := j.write(c.commands...); err != nil {
			t.Fatal(err)
		}
		slip := j.explain(t, delay.Finish)
		if got := told(slip); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		} else if first := slip.Causes[0]; !strings.Contains(first.What.In(plan.English), c.what) || !slices.Equal(first.Ranks, []int{2}) {
			t.Errorf("%s: %s, at ranks %v", c.want, first.What.In(plan.English), first.Ranks)
		}
	}
	j := from(given.Patched(t, reference, given.Inactive("Build", true)))
	if err := j.write(given.Inactive("Build", false)); err != nil {
		t.Fatal(err)
	}
	if got := told(j.explain(t, delay.Finish)); got != "added b2 +10d" {
		t.Error(got)
	}
}

func changeOfPeople(dice *plantest.Dice) edit.Command {
	block := "b" + strconv.Itoa(1+dice.Roll(blocks))
	member := plantest.Pick(dice, "Ada", "Noor", "Élodie")
	first := plantest.Start + plan.Day(dice.Roll(40))
	return plantest.Pick(dice,
		work(block, plantest.Pick(dice, "1d", "15d")),
		given.Inactive(block, dice.OneIn(2)),
		given.Away(member, first.String(), (first+4).String()),
		edit.Command(edit.Assign{Blocks: []string{block}, Member: member, Percent: plantest.Pick(dice, 20, 100)}),
		edit.Command(edit.UpdateMember{Member: member, WorkWeek: edit.WorkWeek{WorkingDays: []string{"mon", "thu", "fri"}}}),
	)
}

func TestThePartsAddUpAmongBlocksOfEveryKind(t *testing.T) {
	kinds := map[delay.Kind]int{}
	causes := 0
	for seed := range uint64(seeds) {
		dice := plantest.Dice(seed)
		forward := from(layout.Analyze(plantest.WithKinds(seed, randomPlan(seed).Schedule)).Recompute())
		for len(forward.entries) < 8 {
			_ = forward.write(plantest.Pick(&dice, randomChange(&dice).Command, changeOfPeople(&dice))) // some are refused
		}
		for _, j := range []*journal{forward, {reference: forward.now, now: forward.reference}} {
			for _, target := range j.targets() {
				slip := j.explain(t, target)
				var sum delay.Days
				for _, cause := range slip.Causes {
					sum += cause.Days
					if j == forward { // backward, work that the status date moved has no cause to come back
						kinds[cause.Kind]++
						causes++
					}
					if b := j.now.Block(cause.Block); b != nil && b.Planning == plan.Spanning {
						t.Errorf("seed %d: a spanning block is a cause: %s", seed, told(slip))
					}
				}
				if sum != slip.Days {
					t.Errorf("seed %d: b%d slipped by %v, and its causes make %v: %s", seed, target, slip.Days.Float(), sum.Float(), told(slip))
				}
			}
		}
	}
	wantChecked(t, kinds[delay.Members], 60)
	if kinds[delay.Unexplained] > causes/100 {
		t.Errorf("too much is unexplained: %v", kinds)
	}
}

func TestALoneAbsenceIsTheOnlyCause(t *testing.T) {
	checked := 0
	for seed := range uint64(3 * seeds) {
		dice := plantest.Dice(seed)
		j := from(layout.Analyze(plantest.WithKinds(seed, randomPlan(seed).Schedule)).Recompute())
		first := plantest.Start + plan.Day(dice.Roll(30))
		if j.write(given.Away(plantest.Pick(&dice, "Ada", "Noor"), first.String(), (first+9).String())) != nil {
			continue
		}
		slip := j.explain(t, delay.Finish)
		for _, cause := range slices.DeleteFunc(slices.Clone(slip.Causes), j.follows) {
			checked++
			if cause.Kind != delay.Members && cause.Kind != delay.StatusDate { // overdue work that is planned again also leaves the past
				t.Errorf("seed %d: %s: %s", seed, told(slip), cause.What.In(plan.English))
			}
		}
	}
	wantChecked(t, checked, 50)
}
