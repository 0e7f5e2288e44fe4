package planner

import (
	"strconv"
	"sync"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/store"
)

func task(label, duration string, after ...string) edit.Command {
	return edit.AddBlock{NewBlock: edit.NewBlock{Label: label, After: after}, Duration: duration}
}

func across(schedule, from, to string) edit.AddLink {
	return edit.AddLink{FromSchedule: schedule, From: from, To: to}
}

// beside adds another schedule to the same database.
func (w world) beside(name string, commands ...edit.Command) world {
	w.Helper()
	w.id = w.ok(w.Create(w.Context(), owner, Creation{Current: plan.New(name, plantest.Start), Commands: commands})).After.ID
	return w
}

// linkedPair has a permit until Friday 03-05, and a slab that waits for it in another schedule.
func linkedPair(t *testing.T) (site, house world) {
	site = newWorld(t, plan.New("Site", plantest.Start))
	site.ok(site.apply(owner, task("Permit", "5d"), task("Fence", "1d")))
	house = site.beside("House", task("Slab", "2d"), task("Walls", "3d", "Slab"))
	house.ok(house.apply(owner, across("Site", "Permit", "Slab")))
	return site, house
}

func (w world) wantStart(label, want string) {
	w.Helper()
	state := w.state()
	ref, err := layout.Find(state.Schedule, label, plan.KindBlock)
	w.must(err)
	if start, _ := state.Moments(ref.ID); start.String() != want {
		w.Errorf("%s starts on %s, want %s", label, start, want)
	}
}

func (w world) wantMirror(want plan.Freeze) {
	w.Helper()
	mirrors := layout.Mirrors(w.state().Schedule)
	if len(mirrors) != 1 || mirrors[0].Mirror.Frozen != want {
		w.Fatalf("mirrors: %+v, want one that is %s", mirrors, plan.FreezeNames[want])
	}
}

func (w world) write() Write { return Write{Schedule: w.id} }

func TestAChainOfSchedulesFollowsItsSource(t *testing.T) {
	site, house := linkedPair(t)
	garden := site.beside("Garden", task("Lawn", "1d"), across("House", "Walls", "Lawn"))
	garden.wantStart("Lawn", "2027-03-15")

	proposal, err := site.WhatIf(t.Context(), owner, site.state(), []edit.Command{move("Permit", "1w")})
	site.must(err)
	foreseen, err := site.WouldMove(t.Context(), owner, proposal)
	site.must(err)
	garden.wantStart("Lawn", "2027-03-15")
	moved := site.ok(site.Accept(t.Context(), owner, site.write(), proposal.ID)).Elsewhere
	for _, got := range [][]MovedSchedule{foreseen, moved} {
		if len(got) != 2 || got[0].Name != "Garden" || got[0].Finish.String() != "2027-03-22" || got[1].Blocks != 2 || got[1].FinishWas.String() != "2027-03-12" {
			t.Errorf("moved elsewhere: %+v", got)
		}
	}
	garden.wantStart("Lawn", "2027-03-22")

	rank := house.state().Rank
	if outcome := site.ok(site.apply(owner, move("Fence", "1d"))); outcome.Elsewhere != nil || house.state().Rank != rank {
		t.Error("a block that nothing follows moved another schedule")
	}
	links, err := site.store.LinksBetween(t.Context(), []string{site.id, house.id})
	if err != nil || len(links) != 1 || links[0].At.String() != "2027-03-12T17:00" {
		t.Errorf("links: %+v, %v", links, err)
	}
}

func TestUndoAtBothEndsOfALink(t *testing.T) {
	site, house := linkedPair(t)
	house.ok(house.apply(owner, task("Roof", "1d")))
	site.ok(site.apply(owner, move("Permit", "1w")))
	site.ok(site.apply(owner, move("Permit", "1w")))
	house.expect("undoing a following entry", codeOf(house.Undo(t.Context(), owner, house.write(), house.state().Rank)), plan.Conflict)
	if undone := house.ok(house.Undo(t.Context(), owner, house.write(), 0)); undone.Reverted != 3 {
		t.Errorf("the undo took back rank %d, want the user's own edit", undone.Reverted)
	}
	house.wantStart("Slab", "2027-03-22")

	// Push mode brings nothing back, except for an undo.
	site.ok(site.Undo(t.Context(), owner, site.write(), 0))
	house.wantStart("Slab", "2027-03-15")
	site.ok(site.Undo(t.Context(), owner, site.write(), 0))
	house.wantStart("Slab", "2027-03-08")
	site.ok(site.Redo(t.Context(), owner, site.write(), 0))
	house.wantStart("Slab", "2027-03-15")
	site.ok(site.apply(owner, move("Permit", "-1w")))
	house.wantStart("Site › Permit", "2027-03-05")
	house.wantStart("Slab", "2027-03-15")
}

func TestAnUndoComesBackThroughAPersonAndALink(t *testing.T) {
	for _, enteredIn := range []string{"Site", "Shop"} {
		site, house := sharingHugo(t)
		house.ok(house.apply(owner, across("Site", "Review", "Build")))
		shop := site.beside("Shop", edit.AddMember{Name: hugo, Person: hugo})
		garden := site.beside("Garden", task("Lawn", "1d"), across("House", "Review", "Lawn"))
		w := map[string]world{"Site": site, "Shop": shop}[enteredIn]
		garden.wantStart("Lawn", "2027-03-17")
		w.ok(w.apply(owner, away(hugo, "2027-03-03", "2027-03-03"), away(hugo, "2027-03-11", "2027-03-11")))
		for range 2 {
			garden.wantStart("Lawn", "2027-03-19")
			w.ok(w.Undo(t.Context(), owner, w.write(), 0))
			house.wantStart("Build", "2027-03-09")
			garden.wantStart("Lawn", "2027-03-17")
			w.ok(w.Redo(t.Context(), owner, w.write(), 0))
		}
	}
}

func TestAnUndoComesBackThroughTwoChainsOfLinks(t *testing.T) {
	site, house := linkedPair(t)
	garden := site.beside("Garden", task("Lawn", "1d"), across("House", "Walls", "Lawn"))
	party := site.beside("Party", task("Invite", "1d"), task("Feast", "1d"), across("Site", "Permit", "Invite"), across("Garden", "Lawn", "Feast"))
	site.ok(site.apply(owner, move("Permit", "1w")))
	party.wantStart("Feast", "2027-03-23")
	site.ok(site.Undo(t.Context(), owner, site.write(), 0))
	house.wantStart("Slab", "2027-03-08")
	garden.wantStart("Lawn", "2027-03-15")
	party.wantStart("Invite", "2027-03-08")
	party.wantStart("Feast", "2027-03-16")
}

func TestRestoringAVersionLeavesMirrorsWithTheirSources(t *testing.T) {
	site, house := linkedPair(t)
	site.ok(site.apply(owner, move("Permit", "1w")))
	house.ok(house.apply(owner, task("Roof", "1d")))
	restored := house.ok(house.apply(owner, edit.RestoreVersion{Version: "2"})).After
	house.wantStart("Slab", "2027-03-15")
	if house.state().Rank != restored.Rank {
		t.Error("the restore left something to follow")
	}
	house.ok(house.Undo(t.Context(), owner, house.write(), 0))
	house.wantStart("Roof", "2027-03-01")
}

func TestOnlyItsSourceChangesAMirror(t *testing.T) {
	site, house := linkedPair(t)
	const mirror = "Site › Permit"
	for what, command := range map[string]edit.Command{
		"move":     move(mirror, "1d"),
		"resize":   edit.ResizePeriod{Block: mirror, Duration: "2d"},
		"unlock":   edit.UpdateBlock{Block: mirror, BlockDetails: edit.BlockDetails{Locked: new(false)}},
		"progress": edit.UpdateProgress{Block: mirror, Percent: new(100)},
	} {
		house.expect(what, codeOf(house.apply(owner, command)), plan.Locked)
	}
	house.expect("a link into it", codeOf(house.apply(owner, task("Survey", "1d"), edit.AddLink{From: "Survey", To: mirror})), plan.Invalid)
	house.ok(house.apply(owner, edit.UpdateBlock{Block: mirror, BlockDetails: edit.BlockDetails{Color: new("red")}}))
	house.ok(house.apply(owner, edit.Duplicate{Item: mirror, Name: "Copy"}, edit.UpdateBlock{Block: "Slab", BlockDetails: edit.BlockDetails{Locked: new(true)}}))
	site.ok(site.apply(owner, move("Permit", "1w")))
	house.wantMirror(plan.Following)
	house.wantStart(mirror, "2027-03-12")
	house.wantStart("Copy", "2027-03-05")
	house.wantStart("Slab", "2027-03-08")
}

func TestAMirrorGoesWithItsLastLink(t *testing.T) {
	site, house := linkedPair(t)
	which := edit.WhichLink{FromSchedule: "Site", From: "Permit", To: "Slab"}
	house.ok(house.apply(owner, edit.SetSettings{Mode: "auto"}, edit.UpdateLink{WhichLink: which, Type: "SS", Lag: new("40%")}))
	house.wantMirror(plan.Following)
	house.wantStart("Slab", "2027-03-03")
	site.ok(site.apply(owner, edit.ResizePeriod{Block: "Permit", Duration: "10d"}))
	house.wantStart("Slab", "2027-03-05")

	bo := house.user("bo", Editor)
	if after := house.ok(house.apply(bo, edit.DeleteLink{WhichLink: edit.WhichLink{Link: "k2"}})).After; layout.Mirrors(after.Schedule) != nil {
		t.Error("the mirror outlived its link")
	}
	site.ok(site.apply(owner, move("Permit", "1w")))
	house.ok(house.Undo(t.Context(), bo, house.write(), 0))
	house.wantMirror(plan.Following)
	house.wantStart("Slab", "2027-03-12")
}

func TestALinkFreezesAndThaws(t *testing.T) {
	site, house := linkedPair(t)
	site.ok(site.apply(owner, edit.Delete{Items: []string{"Permit"}}))
	house.wantMirror(plan.SourceGone)
	site.ok(site.Undo(t.Context(), owner, site.write(), 0))
	house.wantMirror(plan.Following)
	site.ok(site.SetDeleted(t.Context(), owner, site.write(), true))
	house.wantMirror(plan.SourceGone)
	site.ok(site.SetDeleted(t.Context(), owner, site.write(), false))
	house.wantMirror(plan.Following)

	house.ok(house.SetDeleted(t.Context(), owner, house.write(), true))
	site.ok(site.apply(owner, move("Permit", "1w")))
	house.ok(house.SetDeleted(t.Context(), owner, house.write(), false))
	house.wantStart("Slab", "2027-03-15")

	site.ok(site.SetDeleted(t.Context(), owner, site.write(), true))
	site.must(site.Purge(t.Context(), owner, site.id))
	house.ok(house.apply(owner, edit.AddLink{From: "Site › Permit", To: "Walls"}))
	house.wantMirror(plan.SourceGone)
	house.ok(house.SetDeleted(t.Context(), owner, house.write(), true))
	house.must(house.Purge(t.Context(), owner, house.id))
}

func TestALinkRestsOnItsMakersRight(t *testing.T) {
	site, _ := linkedPair(t)
	shed := site.beside("Shed", task("Base", "1d"))
	bo := shed.user("bo", Editor)
	link := across(site.id, "Permit", "Base")
	shed.expect("with no role there", codeOf(shed.apply(bo, link)), plan.NotFound)
	shed.expect("with a token for one schedule", codeOf(shed.apply(Caller{User: owner.User, Limit: Owner, Schedule: shed.id}, link)), plan.Forbidden)
	shed.expect("through a link", codeOf(shed.apply(Caller{User: owner.User, Limit: Editor, Schedule: shed.id, Link: true}, link)), plan.Forbidden)
	proposal, err := shed.WhatIf(t.Context(), owner, shed.state(), []edit.Command{link})
	shed.must(err)
	shed.expect("accepting another's proposal", codeOf(shed.Accept(t.Context(), bo, shed.write(), proposal.ID)), plan.Forbidden)

	site.ok(site.SetRole(t.Context(), owner, site.write(), "bo@example.com", Viewer))
	shed.ok(shed.Accept(t.Context(), bo, shed.write(), proposal.ID))
	site.ok(site.SetRole(t.Context(), owner, site.write(), "bo@example.com", 0))
	site.ok(site.apply(owner, move("Permit", "1w")))
	shed.wantMirror(plan.SourceClosed)
	shed.ok(shed.apply(owner, edit.RestoreVersion{Version: "2"}))
	shed.wantStart("Base", "2027-03-08")

	shed.ok(shed.apply(owner, link))
	shed.wantMirror(plan.Following)
	site.ok(site.apply(owner, move("Permit", "1w")))
	shed.wantStart("Base", "2027-03-22")
}

func TestACopyOrAFileMakesNoLinkThatItsAuthorCouldNot(t *testing.T) {
	site, house := linkedPair(t)
	bo := house.user("bo", Editor)
	for caller, want := range map[Caller]plan.Freeze{owner: plan.Following, bo: plan.SourceClosed} {
		copied := house.ok(house.Create(t.Context(), caller, Creation{Current: house.state().Schedule})).After
		state, err := house.Open(t.Context(), caller, copied.ID)
		house.must(err)
		if got := layout.Mirrors(state.Schedule)[0].Mirror.Frozen; got != want {
			t.Errorf("the mirror in a copy by %s is %s", caller.User, plan.FreezeNames[got])
		}
	}

	state := house.state()
	draft := state.Edit()
	forged := *layout.Mirrors(state.Schedule)[0]
	forged.Mirror.Item = plan.BlockRef(2)
	draft.Put(&forged)
	proposal, err := house.ProposeFrom(t.Context(), bo, state, state.Next(draft.Done()), "house.json", "")
	house.must(err)
	house.ok(house.Accept(t.Context(), owner, house.write(), proposal.ID))
	site.ok(site.apply(owner, move("Fence", "3w")))
	house.wantMirror(plan.SourceClosed)
	house.wantStart("Site › Permit", "2027-03-05")
}

func TestAFileLearnsNoLengthOfASourceThatItsAuthorCannotRead(t *testing.T) {
	_, house := linkedPair(t)
	bo := house.user("bo", Editor)
	state := house.state()
	draft := state.Edit()
	link := *state.Links[2]
	link.Lag = plan.Lag{Unit: plan.PercentLag, Amount: 100}
	draft.Put(&link)
	proposal, err := house.ProposeFrom(t.Context(), bo, state, state.Next(draft.Done()), "file", "")
	house.must(err)
	house.expect("a lag in percent", codeOf(house.Accept(t.Context(), bo, house.write(), proposal.ID)), plan.Forbidden)
	house.ok(house.Accept(t.Context(), owner, house.write(), proposal.ID))
	house.wantStart("Slab", "2027-03-15")
}

func TestNoWriteClosesACycleAcrossSchedules(t *testing.T) {
	site, house := linkedPair(t)
	site.expect("a link back", codeOf(site.apply(owner, across("House", "Walls", "Permit"))), plan.Cycle)
	site.expect("a proposal", codeOf(site.WhatIf(t.Context(), owner, site.state(), []edit.Command{across("House", "Walls", "Permit")})), plan.Cycle)
	site.ok(site.apply(owner, across("House", "Walls", "Fence"), edit.AddGroup{Name: "Papers"}))
	closing := edit.AddLink{From: "Fence", To: "Permit"}
	site.expect("an ordinary link", codeOf(site.apply(owner, closing)), plan.Cycle)
	site.expect("a move into a group", codeOf(site.apply(owner, edit.AddLink{From: "Fence", To: "Papers"}, edit.Reorder{Item: "Permit", Into: new("Papers")})), plan.Cycle)

	house.ok(house.apply(owner, edit.DeleteLink{WhichLink: edit.WhichLink{From: "Slab", To: "Walls"}}))
	unlinked := house.state().Rank
	site.ok(site.apply(owner, closing))
	house.expect("a link in the middle", codeOf(house.apply(owner, edit.AddLink{From: "Slab", To: "Walls"})), plan.Cycle)
	house.expect("an undo", codeOf(house.Undo(t.Context(), owner, house.write(), unlinked)), plan.Cycle)
}

func TestTwoProcessesCannotCloseACycleBetweenThem(t *testing.T) {
	first := newWorld(t, plan.New("Unused", plantest.Start))
	second := first.another()
	for round := range 8 {
		left := first.beside("Left "+strconv.Itoa(round), task("Work", "1d"))
		right := second.beside("Right "+strconv.Itoa(round), task("Work", "1d"))
		var codes [2]plan.Code
		var both sync.WaitGroup
		both.Go(func() { codes[0] = codeOf(left.apply(owner, across(right.id, "b1", "b1"))) })
		both.Go(func() { codes[1] = codeOf(right.apply(owner, across(left.id, "b1", "b1"))) })
		both.Wait()
		if codes[0]+codes[1] != plan.Cycle {
			t.Fatalf("got %q, want one link and one refusal", codes)
		}
	}
}

func TestALoopThroughAFinishFreezes(t *testing.T) {
	site, house := linkedPair(t)
	site.ok(site.apply(owner, edit.SetSettings{Mode: "auto"}, across("House", "Walls", "Fence")))
	site.ok(site.apply(owner, edit.UpdateBlock{Block: "Permit", BlockDetails: edit.BlockDetails{Constraint: new("alap")}}))
	reasons := layout.Mirrors(site.state().Schedule)[0].Mirror.Frozen + layout.Mirrors(house.state().Schedule)[0].Mirror.Frozen
	if reasons != plan.SourceLoops || house.state().Rank > 10 {
		t.Errorf("frozen for reason %d, at rank %d", reasons, house.state().Rank)
	}
}

func TestAReaderCatchesUpAfterACrash(t *testing.T) {
	site, _ := linkedPair(t)
	garden := site.beside("Garden", task("Lawn", "1d"), across("House", "Walls", "Lawn"))
	before := site.state()
	result, _, err := site.resolve(t.Context(), owner, before, []edit.Command{move("Permit", "1w")})
	site.must(err)
	site.must(site.store.Write(t.Context(), func(tx store.Tx) error {
		entry := store.Entry{Follows: before.Entry, Kind: store.Edit, Changes: result.Changes}
		return site.append(tx, owner, entry, before.at(before.Position().Next(), result.After))
	}))
	garden.another().wantStart("Lawn", "2027-03-22")
}

func TestFollowersEndRightWhenProcessesRace(t *testing.T) {
	site, house := linkedPair(t)
	site.ok(site.apply(owner, across("House", "Walls", "Fence")))
	var all sync.WaitGroup
	for _, writer := range []struct {
		world
		command edit.Command
	}{{site.another(), move("Permit", "1d")}, {site.another(), move("Permit", "1d")}, {house.another(), task("More", "1d", "Slab")}} {
		all.Go(func() {
			for range 10 {
				if _, err := writer.apply(owner, writer.command); err != nil {
					t.Error(err)
				}
			}
		})
	}
	all.Wait()
	house.wantStart("Slab", "2027-04-05")
	site.wantStart("Fence", "2027-04-12")
	house.wantMirror(plan.Following)
	site.wantMirror(plan.Following)
}
