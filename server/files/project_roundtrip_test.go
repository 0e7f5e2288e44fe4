package files_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// costsAlike allows a thousandth, since work that is under way is rounded to minutes anew.
func costsAlike(t *testing.T, what string, got, want plan.Money) {
	t.Helper()
	if max(got-want, want-got) > want/1000 {
		t.Errorf("%s: the cost is %d, want %d", what, got, want)
	}
}

func TestProjectXMLHoldsWorkAndCosts(t *testing.T) {
	describe := func(a *layout.Analysis, id plan.ID) string {
		b := a.Blocks[id]
		return fmt.Sprintln(b.Label, a.Dates[id], a.WorkOf(b).Work, a.WorkOf(b).Actual, b.Status())
	}
	for seed := range uint64(200) {
		a := layout.Analyze(plantest.WithMoney(seed, plantest.WithWork(seed, plantest.Any(seed, 1+int(seed%25)))))
		content, _ := export(t, "mspdi", files.Subject{Analysis: a})
		again := read(t, content, files.Options{}).Current
		recomputed := again.Recompute()
		for i, id := range a.Outline().BlocksIn(0) {
			copied := again.Outline().BlocksIn(0)[i]
			same(t, fmt.Sprint("seed ", seed), describe(again, copied), describe(a, id))
			costsAlike(t, fmt.Sprint("seed ", seed), cost.Of(again).Blocks[copied].Cost, cost.Of(a).Blocks[id].Cost)
			b := a.Blocks[id]
			clock := a.ClockOf(b)
			moved := recomputed.Dates[copied]
			stays := clock.Between(moved.Start, a.Dates[id].Start) == 0 && clock.Between(moved.End, a.Dates[id].End) == 0
			if !stays && !b.Started() && b.Constraint.Kind != plan.AsLateAsPossible { // waits may shrink, and late dates with them
				t.Errorf("seed %d: %s is recomputed to %v", seed, describe(a, id), moved)
			}
		}
		costsAlike(t, fmt.Sprint("total of seed ", seed), cost.Total(again), cost.Total(a))
	}
}

func TestOddValuesInProjectXMLNeverBreakTheReader(t *testing.T) {
	values := regexp.MustCompile(`>([^<\s]+)</`)
	odd := []string{
		"", "0", "1", "2", "8", "-1", "1e300", "0.0001", "99999999999", "PT0H0M1S", "-PT8H0M0S", "PT800000H0M0S", "PT99999999999H0M0S",
		"1970-01-01T00:00:00", "2149-12-31T23:59:00", "2027-03-06T03:00:30", "23:59:00",
	}
	for seed := range uint64(12) {
		a := layout.Analyze(plantest.WithMoney(seed, plantest.WithWork(seed, plantest.Any(seed, 6))))
		content, _ := export(t, "mspdi", files.Subject{Analysis: a, Versions: saved(intake.Version{Name: "Signed", Schedule: a.Schedule})})
		dice := plantest.Dice(seed)
		for range 25 {
			survives(t, values.ReplaceAllStringFunc(content, func(value string) string {
				if !dice.OneIn(40) {
					return value
				}
				// Another value of the same sort is read, whereas one of another sort is only refused.
				for {
					if other := plantest.Pick(&dice, odd...); other == "" || sortOfValue(other) == sortOfValue(value[1:len(value)-2]) {
						return ">" + other + "</"
					}
				}
			}))
		}
	}
}

// sortOfValue tells durations, dates, times and numbers apart.
func sortOfValue(value string) [3]bool {
	return [3]bool{strings.Contains(value, "PT"), strings.Contains(value, "T"), strings.Contains(value, ":")}
}
