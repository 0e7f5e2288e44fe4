package forecast_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/advisetest"
	"github.com/palmaplan/palmaplan/server/advise/forecast"
)

func adas(label, duration string, after ...string) edit.AddBlock {
	return edit.AddBlock{Duration: duration, NewBlock: edit.NewBlock{Label: label, After: after, BlockDetails: edit.BlockDetails{Members: &[]string{"Ada"}}}}
}

// pinned is a block of Ada's that is fixed on a working day.
func pinned(label, duration string, day int) edit.Command {
	b := adas(label, duration)
	b.Start = workingDay(day).String()
	b.Pinned = new(true)
	return b
}

func adaIsAway(first, last int) edit.Command {
	return edit.SetAbsences{Member: "Ada", Add: []edit.Days{{From: workingDay(first).String(), To: workingDay(last).String()}}}
}

func withAda(t *testing.T, commands ...edit.Command) *layout.Analysis {
	t.Helper()
	return planned(t, slices.Concat([]edit.Command{edit.AddMember{Name: "Ada"}}, commands)...)
}

func TestPeopleSetTheDatesOfCertainWork(t *testing.T) {
	for name, c := range map[string]struct {
		plan   []edit.Command
		today  int
		finish int // in working days
		delay  forecast.Delay
	}{
		"an overload": {plan: []edit.Command{adas("A", "5d"), adas("B", "3d")}, finish: 8, delay: forecast.Delay{forecast.Overloads: 3}},
		"an absence":  {plan: []edit.Command{adas("A", "5d"), adaIsAway(3, 4)}, finish: 7, delay: forecast.Delay{forecast.Absences: 2}},
		"an absence that only the levelled work meets": {
			plan: []edit.Command{adas("A", "5d"), adas("B", "3d"), adaIsAway(6, 9)}, finish: 12, delay: forecast.Delay{forecast.Overloads: 3, forecast.Absences: 4},
		},
		"an absence that a pause already allows for": {
			plan:   []edit.Command{adas("A", "5d"), adaIsAway(3, 4), edit.SplitBlock{Block: "A", From: workingDay(3).String(), To: workingDay(4).String()}},
			finish: 7,
		},
		"a pause and an absence at other times": {
			plan:   []edit.Command{adas("A", "5d"), adaIsAway(4, 5), edit.SplitBlock{Block: "A", From: workingDay(2).String()}},
			finish: 8, delay: forecast.Delay{forecast.Absences: 2},
		},
		"a part-timer on a full-time block": {
			plan: []edit.Command{adas("A", "5d"), edit.UpdateMember{Member: "Ada", Capacity: new(50)}}, finish: 10, delay: forecast.Delay{forecast.Overloads: 5},
		},
		"a training within long work": {plan: []edit.Command{adas("A", "10d"), pinned("Training", "2d", 4)}, finish: 12, delay: forecast.Delay{forecast.Overloads: 2}},
		"two pins at once":            {plan: []edit.Command{pinned("A", "5d", 1), pinned("B", "4d", 1)}, finish: 9, delay: forecast.Delay{forecast.Overloads: 4}},
		"two blocks under way": {
			plan:   []edit.Command{adas("A", "10d"), adas("B", "4d"), edit.UpdateProgress{Block: "A", Percent: new(10)}, edit.UpdateProgress{Block: "B", Percent: new(25)}},
			finish: 13, delay: forecast.Delay{forecast.Overloads: 3},
		},
		"overdue work": {
			plan:  []edit.Command{adas("A", "4d"), adas("B", "2d", "A"), edit.UpdateProgress{Block: "A", Percent: new(50)}},
			today: 11, finish: 14, delay: forecast.Delay{forecast.LateWork: 8},
		},
	} {
		options := forecast.Options{Runs: 5}
		if c.today != 0 {
			options.Today = workingDay(c.today)
		}
		f := run(t, withAda(t, c.plan...), options)
		if got := f.Finish.At(95); got != workingDay(c.finish) || f.Delay != c.delay {
			t.Errorf("%s: it ends on %v with %v, want %v with %v", name, got, f.Delay, workingDay(c.finish), c.delay)
		}
	}
}

func TestAPlanThatLevelsTo23AprilIsNotForecastForMarch(t *testing.T) {
	var commands []edit.Command
	for i := range 4 {
		commands = append(commands, adas("Block "+strconv.Itoa(i), "10d"))
	}
	f := run(t, withAda(t, commands...), forecast.Options{Runs: 5_000, Under: 10, Over: 25})
	// Four triangles from 9 to 12.5 days add up to 42 days, give or take 1.47. So P80 is on the 44th.
	if want := (forecast.Delay{forecast.Overloads: 30, forecast.Uncertainty: 4}); f.Delay != want || f.Finish.At(50) < plan.DayOf(2027, 4, 23) {
		t.Errorf("P50 is %v, and the delay %v", f.Finish.At(50), f.Delay)
	}
}

func TestALevelledBlockStartsNoSoonerThanItWasPlannedTo(t *testing.T) {
	quick := adas("A", "10d")
	quick.Estimate = &[]string{"1d", "1d", "1d"}
	delivered := adas("B", "5d")
	delivered.Start = workingDay(8).String()
	if got := run(t, withAda(t, quick, delivered), forecast.Options{Runs: 5}).Finish.At(50); got != workingDay(12) {
		t.Errorf("it ends on %v", got)
	}
}

func TestADelayPassesThroughAMembersMeeting(t *testing.T) {
	slow := adas("A", "5d")
	slow.Estimate = &[]string{"9d", "9d", "9d"}
	next := adas("B", "5d")
	next.Start = workingDay(7).String()
	if got := run(t, withAda(t, slow, pinned("Meeting", "1d", 6), next), forecast.Options{Runs: 5}).Finish.At(50); got < workingDay(14) {
		t.Errorf("14 days of Ada's work end on %v", got)
	}
}

func TestTheCausesAddUpAndPeopleGainNoTime(t *testing.T) {
	var sum forecast.Delay
	for seed := range uint64(150) {
		a := layout.Analyze(plantest.Any(seed, 5+int(seed%30)))
		options := forecast.Options{Runs: 20, Seed: seed, Under: 10, Over: 25}
		if seed%3 == 0 {
			options.Elsewhere = advisetest.WorkOf(plantest.Any(seed+1_000, 10), a)
		}
		f := run(t, a, options)
		late := a.Clock(0).WorkOn(a.Finish().Day+1, f.Finish.At(forecast.DelayConfidence))
		if off := late - plan.Minutes(480*f.Delay.Total()); off < -240 || off > 240 || f.Delay[forecast.Absences] < 0 || f.Delay[forecast.WorkElsewhere] < 0 {
			t.Errorf("seed %d: %v for %d minutes", seed, f.Delay, late)
		}
		for cause, days := range f.Delay {
			sum[cause] += days
		}
	}
	if slices.Min(sum[:]) <= 0 {
		t.Errorf("some cause never counts: %v", sum)
	}
}
