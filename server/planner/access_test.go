package planner

import (
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/store"
)

func TestWhoMayDoWhat(t *testing.T) {
	// Each letter is one operation's answer: . allowed, f forbidden, n not found.
	answers := map[rune]plan.Code{'.': "", 'f': plan.Forbidden, 'n': plan.NotFound}
	link := func(w world, limit Role) Caller {
		return Caller{User: owner.User, Via: ViaView, Limit: limit, Schedule: w.id, Link: true}
	}
	for name, row := range map[string]struct {
		caller func(world) Caller
		want   string
	}{
		"owner":           {func(world) Caller { return owner }, "........."},
		"owner's view":    {func(world) Caller { return Local(ViaView) }, "........."},
		"editor":          {func(w world) Caller { return w.user("u", Editor) }, ".....ff.f"},
		"viewer":          {func(w world) Caller { return w.user("u", Viewer) }, "..fffff.f"},
		"stranger":        {func(w world) Caller { return w.user("u", 0) }, "nnnnnnn.n"},
		"nobody":          {func(world) Caller { return Caller{} }, "nnnnnnnfn"},
		"read-only token": {func(world) Caller { return Caller{User: owner.User, Limit: Viewer} }, "..fffffff"},
		"token for it":    {func(w world) Caller { return Caller{User: owner.User, Limit: Owner, Schedule: w.id} }, ".......f."},
		"token for other": {func(world) Caller { return Caller{User: owner.User, Limit: Owner, Schedule: "other"} }, "nnnnnnnfn"},
		"editable link":   {func(w world) Caller { return link(w, Editor) }, "...ffffff"},
		"read-only link":  {func(w world) Caller { return link(w, Viewer) }, ".ffffffff"},
		"a viewer's link": {func(w world) Caller { c := link(w, Editor); c.User = w.user("u", Viewer).User; return c }, ".ffffffff"},
	} {
		w := newWorld(t, plantest.Large(3))
		caller, ctx, write := row.caller(w), t.Context(), Write{Schedule: w.id}
		opened := func(then func(*State) plan.Code) plan.Code {
			state, err := w.Open(ctx, caller, w.state().Settings.Name)
			if err != nil {
				return codeOf(0, err)
			}
			return then(state)
		}
		for i, got := range []struct {
			operation string
			code      plan.Code
		}{
			{"open", codeOf(w.Open(ctx, caller, w.id))},
			{"propose", opened(func(s *State) plan.Code {
				return codeOf(w.WhatIf(ctx, caller, s, []edit.Command{move("b1", "1d")}))
			})},
			{"move", codeOf(w.apply(caller, move("b1", "1d")))},
			{"add a member", codeOf(w.apply(caller, move("b1", "1d"), edit.AddMember{Name: "New"}))},
			{"lock", codeOf(w.apply(caller, edit.UpdateBlock{Block: "b2", BlockDetails: edit.BlockDetails{Locked: new(true)}}))},
			{"read private values", opened(func(s *State) plan.Code { return codeOf(w.Private(ctx, s)) })},
			{"erase them", codeOf(w.Apply(ctx, caller, write, Patch{Erase: true}))},
			{"create", codeOf(w.Create(ctx, caller, Creation{Current: plan.New("Other", plantest.Start)}))},
			{"delete", codeOf(w.SetDeleted(ctx, caller, write, true))},
		} {
			w.expect(name+" / "+got.operation, got.code, answers[rune(row.want[i])])
		}
	}
}

func TestALinkCannotUndoWhatItCouldNotDoNorSeeWhoWrote(t *testing.T) {
	w := newWorld(t, plantest.Large(3))
	link := Caller{User: owner.User, Via: ViaView, Limit: Editor, Schedule: w.id, Link: true}
	w.ok(w.Apply(t.Context(), owner, Write{Schedule: w.id, Request: Request{Reason: "why"}}, Patch{Commands: []edit.Command{edit.AddMember{Name: "New"}, move("b1", "1d")}}))
	w.expect("undo", codeOf(w.Undo(t.Context(), link, Write{Schedule: w.id}, 0)), plan.Forbidden)
	for caller, want := range map[Caller]string{owner: "localwhy", link: ""} {
		var entries []store.Entry
		err := w.Since(t.Context(), caller, w.state(), 1, 10, func(entry store.Entry) { entries = append(entries, entry) })
		w.must(err)
		moved, err := w.LastMove(t.Context(), caller, w.state(), 1)
		w.must(err)
		if entries[0].Author+entries[0].Reason != want || moved.Author+moved.Reason != want {
			t.Errorf("%+v sees %+v", caller, entries[0])
		}
	}
}

func TestSchedulesAreFoundByNameAndRestoredWhole(t *testing.T) {
	w := newWorld(t, plan.New("Déménagement", plantest.Start))
	refusal := func(name, want string) {
		t.Helper()
		if _, err := w.Open(t.Context(), owner, name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want a refusal with %q", name, err, want)
		}
	}
	w.expect("without accents", codeOf(w.Open(t.Context(), owner, " demenagement ")), "")
	refusal("Demenagment", "Did you mean “Déménagement” ("+w.id)
	twin := w.ok(w.Create(t.Context(), owner, Creation{Current: w.state().Schedule})).After.ID
	refusal("Déménagement", twin)

	before := w.ok(w.apply(owner, edit.AddGroup{Name: "G"})).After
	w.ok(w.SetDeleted(t.Context(), owner, Write{Schedule: w.id}, true))
	refusal(w.id, "was deleted")
	w.expect("a write", codeOf(w.apply(owner, edit.AddGroup{Name: "H"})), plan.NotFound)
	w.expect("the twin", codeOf(w.Open(t.Context(), owner, "Déménagement")), "")
	w.ok(w.SetDeleted(t.Context(), owner, Write{Schedule: "Déménagement"}, false))
	if after := w.another().state(); after.Rank != before.Rank || !identical(after, before) {
		t.Error("the restored schedule differs")
	}
}
