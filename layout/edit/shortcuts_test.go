package edit_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/fields"
)

// someSchedule is a random one or one of the shapes, in any mode.
func someSchedule(seed uint64) *layout.Analysis {
	s := plantest.Any(seed, 30)
	if seed%2 == 0 {
		s = plantest.Shapes[seed/2%6].Make(40)
	}
	draft, settings := s.Edit(), *s.Settings
	settings.Mode = plan.Mode(seed / 12 % 3)
	draft.Put(&settings)
	return layout.Analyze(draft.Done())
}

// step guesses commands of some ops until a schedule takes one.
func (g *guesser) step(a *layout.Analysis, ops ...string) (edit.Command, *edit.Result) {
	for g.Schedule = a.Schedule; ; {
		op := g.pick(ops...)
		c := edit.Catalogue()[slices.IndexFunc(edit.Catalogue(), func(spec edit.Spec) bool { return spec.Op == op })].New()
		g.fill(op, "", reflect.ValueOf(c).Elem())
		if key := reflect.ValueOf(c).Elem().FieldByName("Key"); key.IsValid() {
			key.SetString("")
		}
		if result, err := edit.Resolve(a, []edit.Command{c}, edit.Env{Copy: fields.Copy}); err == nil && !undated(c) {
			return c, result
		}
	}
}

// A command on its own reads fresh indexes and the whole network. Within a patch it reads a mended network and what has joined since the base.
func TestALongPatchThatReshapesEqualsItsCommandsOneByOne(t *testing.T) {
	seeds := []uint64{2577} // planned from its finish, with links through a group
	for seed := range uint64(360) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		first, g := someSchedule(seed), &guesser{Dice: plantest.Dice(seed)}
		var commands []edit.Command
		apart := first
		for range 12 {
			c, result := g.step(apart, "delete", "reorder", "duplicate", "move_periods", "resize_period", "add_link", "add_block", "add_action", "add_group", "update_group")
			commands, apart = append(commands, c), result.After
		}
		together, err := edit.Resolve(first, commands, edit.Env{Copy: fields.Copy})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if changes := plan.Diff(apart.Schedule, together.After.Schedule); changes != nil {
			t.Errorf("seed %d: %v is %v one by one, and %v in a patch", seed, changes[0].Ref, changes[0].Before, changes[0].After)
		}
	}
}

func TestAMendedNetworkGivesTheDatesOfOneBuiltAnew(t *testing.T) {
	for seed := range uint64(360) {
		base := someSchedule(seed)
		g := &guesser{Dice: plantest.Dice(seed)}
		var commands, plainCommands []edit.Command
		state := base
		for range 12 {
			c, result := g.step(state, "add_block", "add_link", "update_link", "delete", "duplicate", "move_periods", "resize_period", "update_progress", "reschedule",
				"reorder", "add_group", "update_group", "update_block")
			commands = append(commands, c)
			plainCommands = append(plainCommands, edit.WithoutMending{Command: c})
			state = result.After
		}
		got, err := edit.Resolve(base, commands, edit.Env{Copy: fields.Copy})
		want, plainErr := edit.Resolve(base, plainCommands, edit.Env{Copy: fields.Copy})
		if err != nil || plainErr != nil {
			t.Fatalf("seed %d: %v with mending, %v without", seed, err, plainErr)
		}
		if changes := plan.Diff(want.After.Schedule, got.After.Schedule); changes != nil {
			t.Errorf("seed %d: %v is %v with mending, want %v", seed, changes[0].Ref, changes[0].After, changes[0].Before)
		}
		if !reflect.DeepEqual(got.Notes, want.Notes) {
			t.Errorf("seed %d: the notes are %v with mending, want %v", seed, got.Notes, want.Notes)
		}
	}
}

// unrelated shares nothing with any other state, so no shortcut applies to it.
func unrelated(t *testing.T, a *layout.Analysis) *layout.Analysis {
	s, err := plan.Decode(a.Encode(nil))
	if err != nil {
		t.Fatal(err)
	}
	return layout.Analyze(s)
}

func TestWhatOneStateLendsTheNextEqualsAFreshAnalysis(t *testing.T) {
	for seed := range uint64(144) {
		before, g := someSchedule(seed), &guesser{Dice: plantest.Dice(seed)}
		for step := range 10 {
			_, result := g.step(before, "move_periods", "move_periods", "move_periods", "resize_period", "update_progress", "update_block", "set_absences", "set_settings", "add_action")
			after, plainBefore, plainAfter := result.After, unrelated(t, before), unrelated(t, result.After)
			same := func(what string, got, want any) {
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("seed %d, step %d: %s: %v, want %v", seed, step, what, got, want)
				}
			}
			same("changes", bytes.Equal(plan.EncodeChanges(nil, result.Changes), plan.EncodeChanges(nil, plan.Diff(plainBefore.Schedule, plainAfter.Schedule))), true)
			same("new risks", after.NewRisks(before), plainAfter.NewRisks(plainBefore))
			same("risks gone", before.NewRisks(after), plainBefore.NewRisks(plainAfter))
			same("counts", after.Counts(), plainAfter.Counts())
			same("progress", after.Progress(0), plainAfter.Progress(0))
			for id := range plan.ID(len(after.Blocks) - 1) {
				same("late dates", after.Late(id+1), plainAfter.Late(id+1))
				same("actions", after.ActionsOf(id+1), plainAfter.ActionsOf(id+1))
			}
			before = after
		}
	}
}

func TestAPreviewEqualsTheWrite(t *testing.T) {
	for seed := range uint64(360) {
		base, g := someSchedule(seed), &guesser{Dice: plantest.Dice(seed)}
		c, result := g.step(base, "move_periods", "resize_period")
		if after, err := edit.Preview(base, c); err != nil || plan.Diff(after.Schedule, result.After.Schedule) != nil {
			t.Errorf("seed %d: %+v: %v", seed, c, err)
		}
	}
}

func TestAStateThatSharesAnothersItemsIsTheSameState(t *testing.T) {
	for seed := range uint64(144) {
		early, g := someSchedule(seed), &guesser{Dice: plantest.Dice(seed)}
		late := early
		for range 1 + seed%4 {
			_, result := g.step(late, "delete", "duplicate", "add_block", "move_periods", "add_calendar", "add_member", "set_calendar")
			late = result.After
		}
		for _, pair := range [][2]*layout.Analysis{{early, late}, {late, early}} {
			plain := unrelated(t, pair[0])
			shared := pair[1].Next(plain.Sharing(pair[1].Schedule))
			if !bytes.Equal(shared.Encode(nil), plain.Encode(nil)) || !slices.Equal(shared.Risks(), plain.Risks()) || shared.Check() != nil {
				t.Fatalf("seed %d: it differs by %v", seed, plan.Diff(plain.Schedule, shared.Schedule))
			}
			for id, b := range shared.Blocks {
				if b != nil && shared.Late(b.ID) != plain.Late(b.ID) || plan.Equal(shared.Get(plan.BlockRef(plan.ID(id))), pair[1].Get(plan.BlockRef(plan.ID(id)))) && b != pair[1].Block(plan.ID(id)) {
					t.Fatalf("seed %d: block %d has other late dates, or is a needless copy", seed, id)
				}
			}
		}
	}
}
