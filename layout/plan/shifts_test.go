package plan_test

import (
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

func TestShiftsAreTheWorkingMinutesJoined(t *testing.T) {
	for seed := range uint64(40) {
		dice := plantest.Dice(seed)
		clock := plantest.Pick(&dice, plan.Always(), plantest.Random(seed, 1).Clock(1), plantest.Random(seed, 1).Clock(3))
		span := plan.Span{Start: plantest.Start.Midnight() + plan.Time(dice.Roll(90_000)-30_000)}
		span.End = span.Start + plan.Time(dice.Roll(30_000))
		var want []plan.Span
		for minute := span.Start; minute < span.End; minute++ {
			switch last := len(want) - 1; {
			case clock.Between(minute, minute+1) == 0:
			case last >= 0 && want[last].End == minute:
				want[last].End++
			default:
				want = append(want, plan.Span{Start: minute, End: minute + 1})
			}
		}
		if got := clock.AppendShifts(nil, span); !slices.Equal(got, want) {
			t.Errorf("seed %d: %v, want %v", seed, got, want)
		}
	}
}
