package fixes_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	given "github.com/palmaplan/palmaplan/server/advise/advisetest"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
	"github.com/palmaplan/palmaplan/server/advise/level"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

func TestLevellingEveryKindOfBlock(t *testing.T) {
	type commands = []edit.Command
	meeting := given.Lasting("M", "1d", "Ada")
	meeting.Start = "2027-03-03"
	later := given.Lasting("Z", "2d", "Ada")
	later.Start = "2027-03-08"
	keepFirst := map[plan.ID]bool{1: true}
	for name, c := range map[string]struct {
		commands commands
		request  fixes.Request
		want     string // among the proposals, or else the reasons
	}{
		"work is laid on its member's week": {
			commands: commands{given.Needing("A", "3d", "Hugo"), given.Needing("B", "3d", "Hugo"), given.Priority("A", 600)},
			want:     "resequence: A 01..04 B 05..09",
		},
		"the lower priority moves, whatever follows both": {
			commands: commands{given.Needing("A", "5d", "Ada"), given.Lasting("B", "2d", "Ada"), given.Lasting("C", "1d", "Noor"), given.Link("A", "C"), given.Priority("A", 100)},
			want:     "resequence: A 03..09 B 01..02 C 10..10",
		},
		"what leads to a higher priority goes first": {
			commands: commands{given.Lasting("A", "5d", "Ada"), given.Lasting("B", "1d", "Ada"), given.Lasting("C", "1d", "Noor"), given.Lasting("D", "9d"), given.Link("B", "C"), given.Link("A", "D"), given.Priority("C", 900)},
			want:     "resequence: A 02..08 B 01..01 C 02..02 D 09..19",
		},
		"1000 never moves": {
			commands: commands{given.Lasting("A", "2d", "Ada"), given.Needing("B", "2d", "Ada"), given.Priority("A", 1000), given.Priority("B", 1000)},
			want:     "“B” (b2) has priority 1000, so it never moves",
		},
		"work pauses for a meeting": {
			commands: commands{given.Needing("A", "5d", "Ada"), meeting, given.Priority("M", 1000)},
			want:     "resequence: A 01..08 M 03..03",
		},
		"a person is free once their part is done": {
			commands: commands{given.Needing("A", "6d", "Ada", "Noor"), given.OwnWork("A", "Ada", "1d", ""), given.Lasting("B", "2d", "Ada")},
			request:  fixes.Request{Keep: keepFirst},
			want:     "resequence: A 01..05 B 02..03",
		},
		"a stand-in goes at their own pace": {
			commands: commands{given.Needing("A", "5d", "Ada"), given.Needing("B", "2d", "Ada"), edit.UpdateMember{Member: "Noor", Capacity: new(50)}},
			request:  fixes.Request{Keep: keepFirst, StandIns: []level.StandIn{{Member: given.Noor}}},
			want:     "stand_in: A 01..05 B 01..04 Noor 50%",
		},
		"a cut takes work off": {
			commands: commands{given.Needing("A", "10d", "Ada", "Noor")},
			request:  fixes.Request{Goal: fixes.Date, Target: plan.SettingsRef, By: by(3, 3), Shorten: map[plan.ID]plan.Minutes{1: 3 * 480}},
			want:     "shorten: A 01..03",
		},
		"a block that spans all leaves less room": {
			commands: commands{given.Lasting("A", "5d", "Ada 50%"), given.Lasting("B", "5d", "Ada 50%"), given.Lasting("C", "5d", "Ada 50%"), given.Spanning("PM", "all", "Ada 20%"), given.Priority("A", 700), given.Priority("B", 600)},
			want:     "resequence: A 01..05 B 08..12 C 15..19 PM 01..19",
		},
		"a spanning block's load follows its new dates": {
			commands: commands{given.Lasting("Y", "3d", "Noor"), given.Lasting("X", "4d", "Noor"), given.Spanning("S", "X", "Ada 50%"), later},
			request:  fixes.Request{Keep: keepFirst},
			want:     "resequence: Y 01..03 X 04..09 S 04..09 Z 10..11",
		},
		"no dates get a block out of what spans it": {
			commands: commands{given.Lasting("A", "5d", "Ada"), given.Spanning("PM", "all", "Ada 20%")},
			want:     "“PM” (b2) spans other blocks and follows them",
		},
	} {
		a := given.Plan(t, c.commands...)
		c.request.Iterations = 20
		outcome, err := fixes.Propose(t.Context(), a, c.request)
		if err != nil {
			t.Fatal(name, err)
		}
		if got := told(a, outcome) + said(outcome.Blockers); !strings.Contains(got, c.want) {
			t.Errorf("%s: %s", name, got)
		}
		for _, p := range outcome.Proposals {
			if left := workload.Overloads(p.After); left != nil {
				t.Errorf("%s leaves %v", name, left)
			}
		}
	}
}

// mixedCase is a randomCase with blocks of every kind, none of them too large for its members.
func mixedCase(seed uint64, loose bool) *layout.Analysis {
	draft := plantest.WithKinds(seed, randomCase(seed, loose).Schedule).Edit()
	for _, old := range draft.Members[1:] {
		member := *old
		member.Capacity = 130 // room for a block and for those that span it
		draft.Put(&member)
	}
	for _, old := range draft.Blocks[1:] {
		if b := *old; loose && b.Priority == plan.MaxPriority {
			b.Priority = 0
			draft.Put(&b)
		}
	}
	return layout.Analyze(draft.Done())
}

func TestProposalsHoldAmongBlocksOfEveryKind(t *testing.T) {
	replanned := 0
	for seed := range uint64(200) {
		loose := seed%2 == 0
		a := mixedCase(seed, loose)
		for goal := range fixes.Goal(len(fixes.GoalNames)) {
			request := fixes.Request{Goal: goal, Target: plan.SettingsRef, By: plan.Moment{Day: a.Finish().Day - 2}, Iterations: 6, Seed: seed}
			if seed%4 < 2 {
				request.StandIns = []level.StandIn{{Member: 1}, {Member: 3, For: 2}}
				request.Shorten = map[plan.ID]plan.Minutes{1: 960, 3: 960, 5: 960}
			}
			outcome, err := fixes.Propose(t.Context(), a, request)
			if err != nil {
				t.Fatalf("seed %d, %s: %v", seed, fixes.GoalNames[goal], err)
			}
			mustSucceed := loose && (goal == fixes.Overloads || goal == fixes.Links)
			if outcome.Problems > 0 && outcome.Proposals == nil && (outcome.Blockers == nil || mustSucceed) {
				t.Errorf("seed %d, %s: no proposal, because: %s", seed, fixes.GoalNames[goal], said(outcome.Blockers))
			}
			for _, p := range outcome.Proposals {
				if fault := mixedBreach(a, goal, p, loose); fault != "" {
					t.Errorf("seed %d, %s, %s: %s", seed, fixes.GoalNames[goal], fixes.ApproachNames[p.Approach], fault)
				}
				if slices.ContainsFunc(a.Blocks[1:], func(b *plan.Block) bool { return b.ByWork() && a.Dates[b.ID] != p.After.Dates[b.ID] }) {
					replanned++
				}
			}
		}
	}
	if replanned < 200 {
		t.Errorf("only %d proposals moved a block planned by work", replanned)
	}
}

func TestWorkThatOverflowsItsBlockIsNamedAndLeft(t *testing.T) {
	a := given.Plan(t, given.Lasting("A", "2d", "Ada"), given.OwnWork("A", "Ada", "3d", ""), given.Lasting("B", "1d", "Ada"))
	outcome, err := fixes.Propose(t.Context(), a, fixes.Request{Iterations: 4, Keep: map[plan.ID]bool{1: true}})
	if err != nil {
		t.Fatal(err)
	}
	if got := told(a, outcome) + said(outcome.Blockers); !strings.Contains(got, "A 01..02 B 03..03") || !strings.Contains(got, "“A” (b1) has more of their work") {
		t.Error(got)
	}
}

func TestWorkUnderWayIsLevelledAmongBlocksOfEveryKind(t *testing.T) {
	for seed := range uint64(1000) {
		draft := mixedCase(seed, false).Edit()
		for _, old := range draft.Groups {
			if old != nil {
				group := *old
				group.PinnedEnd = 0
				draft.Put(&group)
			}
		}
		for _, old := range draft.Blocks[1:] {
			b := *old
			b.Pinned = false
			b.Locked = false
			b.Priority = min(b.Priority, 900)
			b.Constraint = plan.Constraint{}
			draft.Put(&b)
		}
		a := layout.Analyze(draft.Done())
		outcome, err := fixes.Propose(t.Context(), a, fixes.Request{Iterations: 4, Seed: seed, StandIns: []level.StandIn{{Member: 1}}})
		if err != nil || outcome.Problems > 0 && outcome.Proposals == nil {
			t.Errorf("seed %d: %v %s", seed, err, said(outcome.Blockers))
			continue
		}
		for _, p := range outcome.Proposals {
			if fault := mixedBreach(a, fixes.Overloads, p, true); fault != "" {
				t.Errorf("seed %d, %s: %s", seed, fixes.ApproachNames[p.Approach], fault)
			}
		}
	}
}

func mixedBreach(a *layout.Analysis, goal fixes.Goal, p *fixes.Proposal, loose bool) string {
	after := p.After
	differs := func(change plan.Change) bool {
		_, hasTimeToSpan := after.Spanned(change.Ref.ID) // with none, a spanning block stays where the last patch left it
		return !after.Blocks[change.Ref.ID].FollowsOthers() || hasTimeToSpan
	}
	if again, err := edit.Resolve(a, p.Commands, edit.Env{}); err != nil || slices.ContainsFunc(plan.Diff(again.After.Schedule, after.Schedule), differs) {
		return "its commands give another result"
	}
	if after.WithSpansFitted() != after {
		return "a spanning block was left behind"
	}
	for _, b := range a.Blocks[1:] {
		now := after.Blocks[b.ID]
		dates := after.Dates[b.ID]
		name := plan.BlockRef(b.ID).String()
		lanes := after.Lanes(now)
		switch {
		case b.FollowsOthers() || dates == a.Dates[b.ID]:
		case b.Inactive || b.Priority == plan.MaxPriority:
			return name + " moved"
		case len(lanes) > 0 && after.DatesOn(lanes, now, dates.Start, 0).End > dates.End:
			return name + " does not hold its work"
		case b.ByWork() && after.WorkOf(now).Work != a.WorkOf(b).Work && len(p.Cuts()) == 0:
			return name + " changed its work"
		}
	}
	if left := workload.Overloads(after); goal == fixes.Overloads && (len(left) != p.Left || loose && left != nil) {
		return "a member is overloaded: " + left[0].Describe(after).In(plan.English)
	}
	return ""
}
