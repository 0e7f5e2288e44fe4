package portfolio_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/advisetest"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

func TestEveryFigureIsThatOfTheStatusReport(t *testing.T) {
	o := newOffice(t)
	for seed := range uint64(24) {
		first := plantest.WithKinds(seed, plantest.WithMoney(seed, plantest.Any(seed, 40)))
		later := first.Edit()
		for id, dates := range first.Dates {
			if b := first.Blocks[id]; b != nil && !b.Started() && id%3 == 0 {
				later.SetDates(b.ID, plan.Span{Start: dates.Start + plan.MinutesPerWeek, End: dates.End + plan.MinutesPerWeek})
			}
		}
		creation := planner.Creation{Current: later.Done(), Baselines: []planner.Baseline{{Name: "Agreed", Schedule: first}}}
		if seed%3 == 0 {
			creation.Baselines = nil
		}
		_, err := o.planner.Create(t.Context(), owner, creation)
		o.must(err)
	}
	for range 4 {
		for _, standing := range o.another().overview(owner).Schedules {
			o.compareWithReport(standing)
		}
		*o.clock = o.clock.AddDate(0, 0, 23)
	}
}

func (o office) compareWithReport(got portfolio.Standing) {
	state, err := o.planner.Open(o.Context(), owner, got.ID)
	o.must(err)
	report, err := advise.New(o.planner).Status(o.Context(), owner, state, advise.StatusRequest{})
	o.must(err)
	same := func(what string, got, want any) {
		if got != want {
			o.Errorf("%s of %s: got %v, want %v", what, state.Settings.Name, got, want)
		}
	}
	same("finish", got.Finish, report.Finish.Now)
	same("baseline finish", got.BaselineFinish, report.Finish.Was)
	same("baseline", got.Against().In(plan.French), report.Against.In(plan.French))
	same("slip", got.Slip, report.Finish.Days)
	same("progress", got.Progress, report.Done)
	same("late blocks", got.LateBlocks, len(report.Late))
	missed := 0
	for _, risk := range state.Risks() {
		if risk.Kind == layout.MissedDeadline {
			missed++
		}
	}
	same("missed deadlines", len(got.Missed), missed)
	same("milestones", len(got.Milestones), len(report.Milestones))
	for i, track := range report.Milestones {
		milestone := got.Milestones[i]
		same("milestone", [4]any{milestone.Block, milestone.Date, milestone.Baseline, milestone.Slip}, [4]any{track.Target, track.Now, track.Was, track.Days})
	}
	same("money", got.Money != nil, report.Money != nil)
	if got.Money != nil {
		same("money", *got.Money, portfolio.Money{Currency: report.Money.Currency, Cost: report.Money.Cost, Budget: report.Money.Budget})
	}
}

func TestHealthFollowsTheDatesAndTheDay(t *testing.T) {
	o := newOffice(t)
	id := o.create("Site")
	want := func(health portfolio.Health, reason string) {
		t.Helper()
		got := o.overview(owner).Schedules[0]
		if got.Health != health || got.Reason.In(plan.English) != reason {
			t.Errorf("got %s: %s", portfolio.HealthNames[got.Health], got.Reason.In(plan.English))
		}
	}
	want(portfolio.Unplanned, "Nothing is planned yet.")
	o.apply(id, advisetest.Lasting("Dig", "5d"))
	want(portfolio.OnTrack, "Nothing is late.")
	o.apply(id, advisetest.Lasting("Pour", "7d"))
	want(portfolio.AtRisk, "Ends 2 working days later than in the first plan.")
	o.saveVersion(id, "Agreed")
	want(portfolio.OnTrack, "Nothing is late.")
	*o.clock = o.clock.AddDate(0, 0, 5)
	want(portfolio.AtRisk, "1 block is overdue.")
	o.apply(id, advisetest.Lasting("Roof", "10d"))
	want(portfolio.Late, "Ends 3 working days later than in version “Agreed”.")
	due := advisetest.Lasting("Permit", "4d")
	due.Deadline = new("2027-03-02")
	o.apply(id, due)
	want(portfolio.Late, "“Permit” ends on 2027-03-04, after its deadline of 2027-03-02.")
}

func TestWorkHoldsTheWindowAndAllThatIsOverdue(t *testing.T) {
	o := newOffice(t)
	later := advisetest.Lasting("Paint", "2d", "Ada")
	later.Start = "2027-04-05"
	o.create("Site", edit.AddMember{Name: "Ada"}, advisetest.Lasting("Dig", "2d", "Ada"), later)
	o.create("Shop", edit.AddMember{Name: "Noor"}, edit.AddMember{Name: "ada"}, advisetest.Lasting("Fit", "10d", "ada"), advisetest.Lasting("Sell", "10d", "Noor"))
	*o.clock = o.clock.AddDate(0, 0, 7)
	work, err := o.Work(t.Context(), owner, portfolio.WorkRequest{Name: "Ada", From: plantest.Start + 7, To: plantest.Start + 13})
	o.must(err)
	if work.Covered != 2 || len(work.Tasks) != 2 {
		t.Fatalf("got %+v", work)
	}
	dig, fit := work.Tasks[0], work.Tasks[1]
	if dig.Label != "Dig" || !dig.Overdue || fit.Label != "Fit" || fit.Overdue || fit.Schedule.Name != "Shop" || fit.Member != 2 {
		t.Errorf("got %+v", work.Tasks)
	}
}
