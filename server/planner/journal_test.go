package planner

import (
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/store"
)

func randomCommand(dice *plantest.Dice, s *State) edit.Command {
	some := func(kind plan.Kind) string {
		return plan.Ref{Kind: kind, ID: plan.ID(1 + dice.Roll(int(s.NextID(kind))))}.String()
	}
	block, amount := some(plan.KindBlock), plantest.Pick(dice, "1d", "3h", "2w", "60w")
	day := (plantest.Start + plan.Day(dice.Roll(60))).String()
	return plantest.Pick[edit.Command](dice,
		move(block, amount), move(block, "-"+amount),
		edit.ResizePeriod{Block: block, Duration: amount, Mode: plantest.Pick(dice, "", "auto")},
		edit.AddBlock{NewBlock: edit.NewBlock{Label: "New", After: []string{block}, Actions: []string{"Check"}}, Duration: amount},
		edit.AddLink{From: block, To: some(plantest.Pick(dice, plan.KindBlock, plan.KindGroup)), Lag: "50%"},
		edit.Delete{Items: []string{some(plantest.Pick(dice, plan.KindBlock, plan.KindLink, plan.KindMember, plan.KindAction))}},
		edit.UpdateProgress{Block: block, Percent: new(dice.Roll(101))},
		edit.SplitBlock{Block: block, From: day},
		edit.SetAbsences{Member: some(plan.KindMember), Add: []edit.Days{{From: day}}},
		edit.SetCalendar{CalendarDetails: edit.CalendarDetails{Holidays: new(plantest.Pick(dice, "FR", "US", ""))}},
		edit.Duplicate{Item: some(plan.KindGroup), Name: "Copy"},
		edit.RestoreVersion{Version: strconv.Itoa(1 + dice.Roll(s.Rank))},
	)
}

// Each patch is first proposed, then written in one of the two ways, and sometimes undone and redone.
func TestProposalsWritesUndosAndReplaysAgree(t *testing.T) {
	for seed := range uint64(4) {
		w, dice := newWorld(t, plantest.Any(seed, 25)), plantest.Dice(seed+1)
		follower, states := w.another(), []*State{w.state()}
		for range 60 {
			before := w.state()
			commands := []edit.Command{randomCommand(&dice, before), randomCommand(&dice, before)}[:1+dice.Roll(2)]
			proposal, err := w.WhatIf(t.Context(), owner, before, commands)
			if err != nil {
				w.expect("the write that what_if refused", codeOf(w.apply(owner, commands...)), codeOf(0, err))
				continue
			}
			var written *Outcome
			if dice.OneIn(2) {
				written = w.ok(follower.Accept(t.Context(), owner, Write{Schedule: w.id}, proposal.ID))
			} else {
				written = w.ok(w.Apply(t.Context(), owner, Write{Schedule: w.id, ExpectedRank: &before.Rank}, Patch{Commands: commands}))
			}
			if !identical(written.After, proposal.After) || !identical(follower.state(), w.state()) {
				t.Fatalf("seed %d: %+v wrote something else than it showed", seed, commands)
			}
			states = append(states, written.After)
			if written.After.Rank > before.Rank && dice.OneIn(3) {
				undone := w.ok(w.Undo(t.Context(), owner, Write{Schedule: w.id}, 0)).After
				redone := w.ok(follower.Redo(t.Context(), owner, Write{Schedule: w.id}, 0)).After
				if !alike(undone.Schedule, before.Schedule) || !alike(redone.Schedule, written.After.Schedule) {
					t.Fatalf("seed %d: undo or redo of %+v is not exact", seed, commands)
				}
				states = append(states, undone, redone)
			}
		}
		fresh := w.another()
		if latest := fresh.state(); latest.Rank < 25 {
			t.Fatalf("seed %d: only %d writes", seed, latest.Rank)
		}
		for _, state := range states {
			replayed, err := fresh.At(t.Context(), fresh.state(), state.Rank)
			w.must(err)
			if !identical(replayed, state) {
				t.Fatalf("seed %d: rank %d replays to another state", seed, state.Rank)
			}
		}
	}
}

func TestWritersThatRaceAreEachResolvedOnTheLatestState(t *testing.T) {
	w := newWorld(t, plantest.Large(5))
	before, planners := w.state(), []world{w, w.another(), w.another()}
	var group sync.WaitGroup
	for i := range 30 {
		group.Go(func() {
			// Every request is sent twice, to different planners.
			write := Write{Schedule: w.id, Request: Request{ID: strconv.Itoa(i / 2)}}
			w.expect("a move", codeOf(planners[i%3].Apply(t.Context(), owner, write, Patch{Commands: []edit.Command{move("b1", "1d")}})), "")
		})
	}
	group.Wait()
	after := w.state()
	if shift := after.Clock(0).Text(after.Clock(0).Between(before.Dates[1].Start, after.Dates[1].Start)); after.Rank != 16 || shift != "15d" {
		t.Errorf("rank %d, moved by %s", after.Rank, shift)
	}
}

func TestARepeatedRequestGivesItsFirstOutcome(t *testing.T) {
	w := newWorld(t, plantest.Large(5))
	write := Write{Schedule: w.state().Settings.Name, ExpectedRank: new(1), Request: Request{ID: "r", Fingerprint: "f"}}
	patch := Patch{Commands: []edit.Command{edit.SetSettings{Name: new("Renamed")}, edit.AddGroup{Key: "k", Name: "G"}}}
	first := w.ok(w.Apply(t.Context(), owner, write, patch))
	w.ok(w.apply(owner, move("b1", "1d")))

	// By now the name is unknown and the rank stale.
	again := w.ok(w.another().Apply(t.Context(), owner, write, patch))
	if again.After.Rank != 2 || !identical(again.After, first.After) || again.Created[0] != first.Created[0] || w.state().Rank != 3 {
		t.Errorf("the repeat gave rank %d, and left rank %d", again.After.Rank, w.state().Rank)
	}
	write = Write{Schedule: w.id, Request: Request{ID: "r", Fingerprint: "other"}}
	w.expect("other arguments", codeOf(w.Apply(t.Context(), owner, write, patch)), plan.Conflict)
	w.expect("another caller", codeOf(w.Apply(t.Context(), w.user("ed", Editor), write, patch)), "")

	write.ID = "deletion"
	w.ok(w.SetDeleted(t.Context(), owner, write, true))
	w.expect("a repeated deletion", codeOf(w.SetDeleted(t.Context(), owner, write, true)), "")
}

func TestUndoAndRedoWalkEachCallersOwnHistory(t *testing.T) {
	w := newWorld(t, plantest.Large(5))
	other, write := w.user("ed", Editor), Write{Schedule: w.id}
	rename := func(caller Caller, block, label string) {
		w.ok(w.apply(caller, edit.UpdateBlock{Block: block, Label: &label}))
	}
	labels := func(want string) {
		t.Helper()
		if s := w.state(); s.Blocks[1].Label+","+s.Blocks[2].Label != want {
			t.Fatalf("rank %d has %s,%s; want %s", s.Rank, s.Blocks[1].Label, s.Blocks[2].Label, want)
		}
	}
	undo := func(rank int) plan.Code { return codeOf(w.Undo(t.Context(), owner, write, rank)) }
	redo := func(rank int) plan.Code { return codeOf(w.Redo(t.Context(), owner, write, rank)) }

	w.expect("nothing done yet", undo(0), plan.NotFound)
	w.expect("the creation", undo(1), plan.Conflict)
	rename(owner, "b1", "A") // rank 2
	rename(owner, "b1", "B")
	rename(other, "b2", "X")
	w.expect("changed since", undo(2), plan.Conflict)
	w.expect("not undone", redo(3), plan.Conflict)
	w.expect("two undos", undo(0)+undo(0), "")
	labels("Task 1,X")
	w.expect("only another's change is left", undo(0), plan.NotFound)
	w.expect("undone already", undo(2), plan.Conflict)
	w.expect("a redo", redo(0), "")
	labels("A,X")
	w.expect("a redo by the rank of the change", redo(3), "")
	labels("B,X")
	w.expect("all redone", redo(0), plan.NotFound)
	w.expect("an undo by the first rank", undo(3), "")
	w.expect("another's change, by rank", undo(4), "")
	labels("A,Task 2")
	rename(owner, "b1", "C")
	w.expect("an edit ends the redos", redo(0), plan.NotFound)
	w.expect("a future rank", undo(99), plan.NotFound)
}

func TestAProposalIsWrittenOnlyAsItWasShown(t *testing.T) {
	w := newWorld(t, plantest.Large(5))
	propose := func(command edit.Command) string {
		proposal, err := w.WhatIf(t.Context(), owner, w.state(), []edit.Command{command})
		w.must(err)
		return proposal.ID
	}
	accept := func(caller Caller, id string) plan.Code {
		return codeOf(w.Accept(t.Context(), caller, Write{Schedule: w.id}, id))
	}
	outdated := propose(move("b1", "1d"))
	w.ok(w.another().apply(owner, move("b5", "1d")))
	w.expect("after another write", accept(owner, outdated), plan.Stale)

	waiting := propose(edit.SetSettings{Notes: new("Why")})
	elsewhere := w.ok(w.Create(t.Context(), owner, Creation{Current: plantest.Large(2)})).After.ID
	w.expect("on another schedule", codeOf(w.Accept(t.Context(), owner, Write{Schedule: elsewhere}, waiting)), plan.NotFound)
	*w.clock = w.clock.Add(7 * 24 * time.Hour)
	w.expect("after a week", accept(owner, waiting), plan.NotFound)
	w.expect("from the view", accept(Local(ViaView), propose(move("b1", "1d"))), "")
	if rank := w.state().Rank; rank != 3 {
		t.Errorf("rank %d", rank)
	}
}

func TestBaselinesBecomeVersionsBeforeTheCurrentPlan(t *testing.T) {
	w := newWorld(t, plantest.Large(1))
	baselines := []Baseline{{Name: "Plan", Schedule: plantest.Large(9)}, {Name: "plan", Schedule: plantest.Large(4)}, {Name: "2", Schedule: plantest.Large(5)}}
	state := w.ok(w.Create(t.Context(), owner, Creation{Baselines: baselines, Current: plantest.Large(6)})).After
	for i, name := range []string{"PLAN", "plan (2)", "Baseline 2"} {
		version, err := w.another().Reference(t.Context(), state, name)
		w.must(err)
		if version.Rank != i+1 || !alike(version.Schedule, baselines[i].Schedule) {
			t.Errorf("%s is rank %d, or not its baseline", name, version.Rank)
		}
	}
	if state.Rank != 4 || !alike(state.Schedule, plantest.Large(6)) || state.NextID(plan.KindBlock) != 10 {
		t.Errorf("the current plan is at rank %d, and its next block would be b%d", state.Rank, state.NextID(plan.KindBlock))
	}
	for name, want := range map[string]plan.Code{"plan": plan.Conflict, "12": plan.Invalid, " ": plan.Invalid, "Now": plan.Invalid, "v2": ""} {
		w.expect("saving "+name, codeOf(w.SaveVersion(t.Context(), owner, Write{Schedule: state.ID}, name)), want)
	}

	looped := plantest.Large(3).Edit()
	for _, ends := range [][2]plan.ID{{1, 2}, {2, 1}} {
		looped.Put(&plan.Link{ID: looped.NextID(plan.KindLink), From: plan.BlockRef(ends[0]), To: plan.BlockRef(ends[1])})
	}
	w.expect("a cycle", codeOf(w.Create(t.Context(), owner, Creation{Baselines: baselines, Current: looped.Done()})), plan.Cycle)
	if listings, _ := w.List(t.Context(), owner, false); len(listings) != 2 {
		t.Errorf("%d schedules after a refused creation", len(listings))
	}
}

func TestReopenFindsItsScheduleUnlessItWasDeleted(t *testing.T) {
	w := newWorld(t, plantest.Large(1))
	reopen := func() *State {
		state, err := w.another().Reopen(t.Context(), owner, Creation{Current: plantest.Large(3), Request: Request{ID: "demo"}})
		w.must(err)
		return state
	}
	w.id = reopen().ID
	w.ok(w.apply(owner, move("b1", "1d")))
	if again := reopen(); again.ID != w.id || again.Rank != 2 {
		t.Errorf("reopened %s at rank %d", again.ID, again.Rank)
	}
	w.ok(w.SetDeleted(t.Context(), owner, Write{Schedule: w.id}, true))
	if next := reopen(); next.ID == w.id || reopen().ID != next.ID {
		t.Error("a deleted schedule must be replaced once")
	}
}

func TestTheCacheKeepsWithinItsBound(t *testing.T) {
	w := newWorld(t, plantest.Large(200))
	one := w.cache.bytes
	w.cache.limit = 3 * one
	states := []*State{w.state()}
	for range 6 {
		states = append(states, w.ok(w.apply(owner, move("b1", "1d"))).After)
	}
	if w.cache.bytes != one {
		t.Errorf("writes grew the cache from %d to %d bytes", one, w.cache.bytes)
	}
	for _, state := range states {
		loaded, err := w.At(t.Context(), w.state(), state.Rank)
		w.must(err)
		if !identical(loaded, state) || w.cache.bytes > w.cache.limit || w.cache.states.Len() > 3 {
			t.Errorf("rank %d: %d states in %d bytes", state.Rank, w.cache.states.Len(), w.cache.bytes)
		}
	}
}

func TestPrivateValuesSurviveAnUndoUntilTheyAreErased(t *testing.T) {
	w, ada := newWorld(t, plantest.Large(1)), plan.Ref{Kind: plan.KindMember}
	write := Write{Schedule: w.id}
	w.ok(w.Apply(t.Context(), owner, write, Patch{
		Commands: []edit.Command{edit.AddMember{Name: "Ada"}},
		Private: func(after *plan.Schedule) (store.Private, error) {
			ada.ID = after.NextID(plan.KindMember) - 1
			return store.Private{ada: "ada@example.com"}, nil
		},
	}))
	email := func(want string) {
		t.Helper()
		if private, err := w.Private(t.Context(), w.state()); err != nil || private[ada] != want {
			t.Errorf("got %q, %v; want %q", private[ada], err, want)
		}
	}
	w.ok(w.Undo(t.Context(), owner, write, 0))
	email("")
	w.ok(w.Redo(t.Context(), owner, write, 0))
	w.ok(w.Apply(t.Context(), owner, write, Patch{Erase: true}))
	email("ada@example.com")
	w.ok(w.Apply(t.Context(), owner, write, Patch{Commands: []edit.Command{edit.Delete{Items: []string{"Ada"}}}, Erase: true}))
	w.ok(w.Undo(t.Context(), owner, write, 0))
	email("")
}
