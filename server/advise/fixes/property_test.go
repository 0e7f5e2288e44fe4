package fixes_test

import (
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
	"github.com/palmaplan/palmaplan/server/advise/level"
)

// Every instant of a random schedule is on the half hour.
const slot = 30

// overloaded counts the half hours during which a block that was free to move helps overload a member, one by one.
func overloaded(a *layout.Analysis, free func(*plan.Block) bool) (count int) {
	type key struct {
		member plan.ID
		at     plan.Time
	}
	load, byFree := map[key]int32{}, map[key]bool{}
	for _, b := range a.Blocks[1:] {
		for _, assignment := range a.Assignees(b) {
			for _, span := range a.AppendWorkLeft(nil, b.ID) {
				for at := span.Start; at < span.End && !b.Finished(); at++ {
					if k := (key{assignment.Member, at}); at%slot == 0 && a.Clock(b.Calendar).Between(at, at+1) > 0 {
						load[k], byFree[k] = load[k]+assignment.Percent, byFree[k] || free(b)
					}
				}
			}
		}
	}
	for k, percent := range load {
		if percent > a.Members[k.member].Capacity && byFree[k] {
			count++
		}
	}
	return count
}

// randomCase has no block too large for its member. A loose one also has nothing that limits a delay.
func randomCase(seed uint64, loose bool) *layout.Analysis {
	draft := plantest.AnyByDuration(seed, 6+int(seed%20)).Edit()
	settings := *draft.Settings
	settings.Mode = plan.Mode(seed % 3)
	draft.Put(&settings)
	for _, group := range draft.Groups {
		if loose && group != nil {
			unpinned := *group
			unpinned.PinnedEnd = 0
			draft.Put(&unpinned)
		}
	}
	for _, old := range draft.Blocks[1:] {
		b := *old
		if b.Assignments != nil {
			b.Assignments = []plan.Assignment{{Member: b.Assignments[0].Member, Percent: min(b.Assignments[0].Percent, draft.Members[b.Assignments[0].Member].Capacity)}}
		}
		if loose {
			b.Pinned, b.Locked, b.Progress, b.ActualStart, b.ActualEnd = false, false, 0, 0, 0
			b.Left = 0
			start := draft.Dates[b.ID].Start
			if old.UnderWay() { // it loses its wait
				draft.SetDates(b.ID, layout.Place(draft.ClockOf(&b), &plan.Block{Duration: b.Length()}, plan.Span{Start: start}))
			}
			if b.Constraint.Kind.Ceiling() {
				b.Constraint = plan.Constraint{}
			}
		}
		draft.Put(&b)
	}
	return layout.Analyze(draft.Done())
}

func count(a *layout.Analysis, kind layout.RiskKind) int {
	return len(slices.DeleteFunc(slices.Clone(a.Risks()), func(risk layout.Risk) bool { return risk.Kind != kind }))
}

func TestEveryProposalKeepsToTheRules(t *testing.T) {
	approaches := map[fixes.Approach]int{}
	for seed := range uint64(240) {
		loose := seed%2 == 0
		a := randomCase(seed, loose)
		for goal := range fixes.Goal(len(fixes.GoalNames)) {
			request := fixes.Request{Goal: goal, Target: plan.SettingsRef, By: plan.Moment{Day: a.Finish().Day - 2}, Iterations: 12, Seed: seed}
			if seed%4 < 2 {
				request.StandIns, request.Shorten = []level.StandIn{{Member: 1}, {Member: 3, For: 2}}, map[plan.ID]plan.Minutes{}
				for id := 1; id < len(a.Blocks); id += 2 {
					request.Shorten[plan.ID(id)] = 960
				}
			}
			if !loose {
				request.Keep = map[plan.ID]bool{3: true}
			}
			outcome, err := fixes.Propose(t.Context(), a, request)
			switch {
			case err != nil:
				t.Fatalf("seed %d, %s: %v", seed, fixes.GoalNames[goal], err)
			case outcome.Problems > 0 && outcome.Proposals == nil && (outcome.Blockers == nil || loose && goal != fixes.Date):
				t.Fatalf("seed %d, %s: no proposal, because: %s", seed, fixes.GoalNames[goal], said(outcome.Blockers))
			case len(outcome.Proposals) > 3:
				t.Fatalf("seed %d: %d proposals", seed, len(outcome.Proposals))
			}
			for _, p := range outcome.Proposals {
				approaches[p.Approach]++
				if fault := breach(a, request, p, loose); fault != "" {
					t.Fatalf("seed %d, %s, %s: %s", seed, fixes.GoalNames[goal], fixes.ApproachNames[p.Approach], fault)
				}
			}
		}
	}
	for approach, name := range fixes.ApproachNames {
		if approaches[fixes.Approach(approach)] == 0 {
			t.Errorf("no proposal took the approach %s", name)
		}
	}
}

func breach(a *layout.Analysis, request fixes.Request, p *fixes.Proposal, loose bool) string {
	after := p.After
	if again, err := edit.Resolve(a, p.Commands, edit.Env{}); err != nil || len(plan.Diff(again.After.Schedule, after.Schedule)) > 0 {
		return "its commands give another result"
	}
	for _, b := range a.Blocks[1:] {
		now, from, to := after.Blocks[b.ID], a.Dates[b.ID], after.Dates[b.ID]
		name := plan.BlockRef(b.ID).String()
		earlier := request.Goal == fixes.Date || p.Approach == fixes.Compact || p.Approach == fixes.Pull
		switch {
		case (b.Pinned || b.Locked || b.Finished() || request.Keep[b.ID]) && from != to, b.Started() && from.Start != to.Start:
			return name + " moved"
		case to.Start < from.Start && !earlier:
			return name + " came earlier"
		case now.Duration > b.Duration || b.Duration-now.Duration > request.Shorten[b.ID] || now.Milestone() != b.Milestone():
			return name + " changed its duration"
		case !slices.Equal(now.Assignments, b.Assignments) && request.StandIns == nil:
			return name + " changed its members"
		}
	}
	for _, kind := range []layout.RiskKind{layout.ViolatedLink, layout.AbsentMember, layout.BrokenConstraint} {
		if count(after, kind) > count(a, kind) {
			return "a new " + layout.RiskNames[kind]
		}
	}
	free := func(b *plan.Block) bool {
		kind := a.Blocks[b.ID].Constraint.Kind
		return !b.Fixed() && !request.Keep[b.ID] && kind != plan.MustStartOn && kind != plan.MustFinishOn
	}
	switch {
	case (request.Goal == fixes.Overloads || overloaded(a, anyBlock) == 0) && overloaded(after, free) > 0:
		return "a member is overloaded"
	case request.Goal == fixes.Date && p.Left == 0 && after.Finish().Day > request.By.Day:
		return "the date is missed"
	case request.Goal == fixes.Date && after.Extent().End >= a.Extent().End:
		return "it is no closer to the date"
	case loose && request.Goal == fixes.Links && count(after, layout.ViolatedLink) > 0, loose && request.Goal == fixes.Absences && count(after, layout.AbsentMember) > 0:
		return "a problem is left"
	}
	return ""
}

func anyBlock(*plan.Block) bool { return true }
