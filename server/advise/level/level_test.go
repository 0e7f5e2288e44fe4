package level

import (
	"context"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// staffed puts one or two of some members on each block of a plain schedule, all of whose groups can start at once.
// An awkward one also has absences, deadlines and a second calendar, which only calendarPlacer can place.
func staffed(seed uint64, blocks, members int, awkward bool) *layout.Analysis {
	dice := plantest.Dice(seed)
	draft := plantest.Large(blocks).Edit()
	mornings := plan.Hours{{From: 8 * 60, To: 12 * 60}}
	draft.Put(&plan.Calendar{ID: 2, Name: "Mornings", DayLength: 480, Week: [7]plan.Hours{mornings, mornings, mornings, mornings, mornings, mornings}})
	for id := plan.ID(1); int(id) <= members; id++ {
		draft.Put(&plan.Member{ID: id, Name: "Member " + strconv.Itoa(int(id)), Capacity: plantest.Pick[int32](&dice, 100, 100, 150, 300)})
		for day := plantest.Start + plan.Day(dice.Roll(60)); awkward && day < plantest.Start+900; day += 90 {
			draft.Put(&plan.Absence{ID: draft.NextID(plan.KindAbsence), Member: id, First: day, Last: day + plan.Day(dice.Roll(8))})
		}
	}
	for _, old := range draft.Blocks[1:] {
		b := *old
		member := dice.Roll(members)
		b.Constraint = plan.Constraint{}
		if dice.OneIn(12) {
			b.Constraint = plan.Constraint{Kind: plan.StartNoEarlierThan, At: draft.Clock(0).Opening(plantest.Start + 7*plan.Day(dice.Roll(4)))}
		}
		if dice.OneIn(10) {
			b.Duration = 0
		}
		for i := range min(1+dice.Roll(2), members) {
			b.Assignments = append(b.Assignments, plan.Assignment{Member: plan.ID(1 + (member+i)%members), Percent: plantest.Pick[int32](&dice, 100, 100, 50)})
		}
		if awkward && dice.OneIn(40) {
			b.Calendar = 2
		}
		draft.Put(&b)
	}
	for _, old := range draft.Links[1:] {
		if dice.OneIn(8) {
			link := *old
			link.Type = plan.LinkType(dice.Roll(4))
			link.Lag.Amount = int32(dice.Roll(5)-2) * 240
			draft.Put(&link)
		}
	}
	return layout.Analyze(draft.Done()).Recompute()
}

func shuffled(p *Problem, dice *plantest.Dice) []int32 {
	return p.newSorter().orderBy(nil, func(int32) int32 { return int32(dice.Roll(1000)) })
}

func TestTheGridGivesTheDatesOfTheCore(t *testing.T) {
	for seed := range uint64(150) {
		a := staffed(seed, 5+int(seed)%60, 1+int(seed)%6, false)
		dice := plantest.Dice(seed)
		p := New(a, Rules{Earlier: seed%2 == 0})
		grid := p.newGrid()
		if grid == nil {
			t.Fatalf("seed %d: a plain schedule has no grid", seed)
		}
		fast := grid.newPlacer()
		ticks := p.newTimes()
		for range 5 {
			list := shuffled(p, &dice)
			fast.forward(list, ticks)
			for id, span := range p.newCalendarPlacer().solve(list).Dates[1:] {
				if got, want := grid.origin+plan.Minutes(ticks.starts[id+1])*grid.tick, a.Clock(0).Offset(span.Start); got != want {
					t.Fatalf("seed %d: b%d starts at %v on the grid and %v by the core", seed, id+1, a.Clock(0).StartAt(got), span.Start)
				}
			}

			slices.Reverse(list)
			finish := a.Extent().End
			instants := p.newTimes()
			fast.backward(list, 0, ticks)
			p.newCalendarPlacer().backward(list, int32(finish), instants)
			for _, n := range list {
				got := plan.Minutes(ticks.starts[n]) * grid.tick
				want := a.Clock(0).Between(plan.Time(-instants.starts[n]), finish)
				if got != want {
					t.Fatalf("seed %d: going backward, b%d ends %d minutes before the finish on the grid and %d by the core", seed, n, got, want)
				}
			}
		}
	}
}

func TestWithNobodyOnThemBlocksGetTheDatesOfTheForwardPass(t *testing.T) {
	compared := 0
	for seed := range uint64(200) {
		draft := plantest.Random(seed, 30).Edit()
		if seed%4 == 2 {
			draft = plantest.WithOptions(seed, 30).Edit()
		}
		if seed%2 == 1 {
			draft = plantest.AnyByDuration(seed, 30).Edit()
			settings := *draft.Settings
			settings.StatusDate = 0 // the core leaves overdue work where it is
			draft.Put(&settings)
		}
		for _, absence := range draft.Absences {
			if absence != nil {
				draft.Remove(plan.RefOf(absence))
			}
		}
		for _, member := range draft.Members[1:] {
			draft.Put(&plan.Member{ID: member.ID, Name: member.Name, Capacity: plan.MaxPercent})
		}
		a := layout.Analyze(draft.Done())
		if seed%3 == 0 {
			a = layout.Analyze(plantest.WithWork(seed, a.Schedule))
		}
		intents := make([]layout.Intent, len(a.Blocks))
		p := New(a, Rules{})
		dice := plantest.Dice(seed)
		for id := range intents[1:] {
			intents[id+1] = layout.Keep
			if task := p.tasks[id+1]; task.freedom == free || task.freedom == fixedStart && task.block.UnderWay() {
				intents[id+1] = layout.Fit
			}
		}
		want := a.Spread(layout.Disturbance{Mode: plan.Push, Before: a.Dates, Intents: intents})
		// The core lets a finish keep the instant of the start that holds it, which no command that moves a block does.
		if slices.ContainsFunc(a.Blocks[1:], func(b *plan.Block) bool {
			clock := a.ClockOf(b)
			end := want[b.ID].End
			return !b.Milestone() && end != a.Dates[b.ID].End && end != clock.EndAt(clock.Offset(end))
		}) {
			continue
		}
		compared++
		for id, span := range p.newCalendarPlacer().solve(shuffled(p, &dice)).Dates[1:] {
			if b := a.Blocks[id+1]; a.ClockOf(b).Between(span.Start, want[b.ID].Start) != 0 || a.ClockOf(b).Between(span.End, want[b.ID].End) != 0 {
				t.Fatalf("seed %d: b%d runs %v, and %v by the core", seed, b.ID, span, want[b.ID])
			}
		}
	}
	if compared < 150 {
		t.Errorf("only %d schedules were compared", compared)
	}
}

func with(a *layout.Analysis, s *Solution) *layout.Analysis {
	draft := a.Edit()
	draft.SetAllDates(s.Dates)
	return a.Next(draft.Done())
}

// bestOfAllOrders tries every order that links allow.
func bestOfAllOrders(c *calendarPlacer, list []int32) int32 {
	if len(list) == len(c.order) {
		return c.forward(list, c.newTimes()).End
	}
	best := int32(1<<31 - 1)
	for _, n := range c.order {
		if !slices.Contains(list, n) && !slices.ContainsFunc(c.waitsFor[forward][n], func(first int32) bool { return !slices.Contains(list, first) }) {
			best = min(best, bestOfAllOrders(c, append(list, n)))
		}
	}
	return best
}

func TestSmallProblemsAreSolvedExactly(t *testing.T) {
	for seed := range uint64(20) {
		draft := staffed(seed, 7, 2, seed%2 == 0).Edit()
		for _, link := range draft.Links[3:] {
			draft.Remove(plan.RefOf(link))
		}
		a := layout.Analyze(draft.Done()).Recompute()
		p := New(a, Rules{})
		got := p.Search(t.Context(), Budget{Seed: seed, Iterations: 1500}).Cost.End
		want := bestOfAllOrders(p.newCalendarPlacer(), nil)
		if a.Clock(0).Between(plan.Time(want), plan.Time(got)) > 0 {
			t.Errorf("seed %d: the search ends at %v, and the best order at %v", seed, plan.Time(got), plan.Time(want))
		}
	}
}

func TestASearchCutShortCanBeRepeatedOnOtherCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, awkward := range []bool{false, true} {
		p := New(staffed(3, 90, 5, awkward), Rules{})
		runtime.GOMAXPROCS(4)
		ctx, cancel := context.WithCancel(t.Context())
		cut := p.Search(ctx, Budget{Seed: 7, Progress: func(iterations int) {
			if iterations >= 300 {
				go cancel() // lands within a later generation
			}
		}})
		cancel()
		runtime.GOMAXPROCS(1)
		again := p.Search(t.Context(), Budget{Seed: 7, Iterations: cut.Iterations})
		other := p.Search(t.Context(), Budget{Seed: 8, Iterations: cut.Iterations})
		if cut.Iterations < 300 || again.Iterations != cut.Iterations || !slices.Equal(again.Dates, cut.Dates) {
			t.Errorf("%d iterations, then %d, gave other dates", cut.Iterations, again.Iterations)
		}
		if slices.Equal(other.Dates, cut.Dates) {
			t.Error("the seed makes no difference")
		}
	}
}

func TestASearchWithNoTimeStillGivesSoundDates(t *testing.T) {
	a := staffed(1, 200, 6, false)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := New(a, Rules{}).Search(ctx, Budget{})
	if after := with(a, s); len(workload.Overloads(a)) == 0 || len(workload.Overloads(after))+len(after.Risks()) > 0 || s.Iterations > 2*openingOrders {
		t.Errorf("%d iterations left %d overloads and %d risks", s.Iterations, len(workload.Overloads(after)), len(after.Risks()))
	}
}

// latestFinishPass is one serial pass in order of latest finish.
func latestFinishPass(p *Problem) plan.Time {
	_, late := p.withUnlimitedMembers()
	return plan.Time(p.newCalendarPlacer().solve(p.newSorter().orderBy(nil, func(n int32) int32 { return late[n] })).Cost.End)
}

func TestALargePlanEndsSoonerThanByOneLatestFinishPass(t *testing.T) {
	for _, awkward := range []bool{false, true} {
		p := New(staffed(1, 2_000, 60, awkward), Rules{})
		if got, pass := plan.Time(p.Search(t.Context(), Budget{Iterations: 24}).Cost.End), latestFinishPass(p); got >= pass {
			t.Errorf("the search ends at %v, and one pass at %v", got, pass)
		}
	}
}

// BenchmarkPlacers shows what the grid saves one forward pass, on a plan of the size of PSPLIB's largest.
func BenchmarkPlacers(b *testing.B) {
	p := New(staffed(1, 120, 4, false), Rules{})
	list := p.standingOrder()
	out := p.newTimes()
	measure := func(name string, placer placer) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				placer.forward(list, out)
			}
		})
	}
	measure("grid", p.newGrid().newPlacer())
	measure("calendars", p.newCalendarPlacer())
}

// BenchmarkLargePlan reports, in working days, the length of a 2,000-block plan after one latest-finish pass and after a search.
func BenchmarkLargePlan(b *testing.B) {
	for _, awkward := range []bool{false, true} {
		b.Run(map[bool]string{false: "plain", true: "absences and calendars"}[awkward], func(b *testing.B) {
			a := staffed(1, 2_000, 60, awkward)
			days := func(end plan.Time) float64 { return float64(a.Clock(0).Between(a.Settings.Start, end)) / 480 }
			var s *Solution
			for b.Loop() {
				ctx, cancel := context.WithTimeout(b.Context(), 4*time.Second)
				s = New(a, Rules{}).Search(ctx, Budget{})
				cancel()
			}
			b.ReportMetric(days(latestFinishPass(New(a, Rules{}))), "days-by-one-pass")
			b.ReportMetric(days(plan.Time(s.Cost.End)), "days")
			b.ReportMetric(float64(s.Iterations), "iterations")
		})
	}
}
