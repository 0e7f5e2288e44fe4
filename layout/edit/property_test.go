package edit_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/fields"
)

// guesser fills any command of the catalogue with arguments that are mostly plausible, going by their names.
type guesser struct {
	plantest.Dice
	*plan.Schedule
}

func (g *guesser) pick(choices ...string) string { return plantest.Pick(&g.Dice, choices...) }

func (g *guesser) some(kinds ...plan.Kind) string {
	kind := plantest.Pick(&g.Dice, kinds...)
	return plan.Ref{Kind: kind, ID: plan.ID(1 + g.Roll(max(int(g.NextID(kind))-1, 1)))}.String()
}

func (g *guesser) text(op, field string) string {
	const block, group, line = plan.KindBlock, plan.KindGroup, plan.KindLine
	if g.OneIn(60) {
		return g.pick("", " ", "-1", "9999999w", "2149-12-31", "1970-01-01", "b0", "\x00<'")
	}
	switch {
	case strings.HasSuffix(op, "_view") && field == "name":
		return g.pick("Mine", "Ours")
	case field == "zoom":
		return g.pick(plan.ZoomNames[:]...)
	case op == "indent", op == "outdent":
		return g.some(block, block, group, line)
	case field == "field", op == "add_field" && field == "name":
		return g.pick("Risk", "Zone", "Supplier")
	case strings.HasSuffix(op, "_field") && field == "type":
		return g.pick(plan.FieldTypeNames[:]...)
	case strings.HasSuffix(op, "_link") && (field == "from" || field == "to"), field == "after", field == "before", field == "spans":
		return g.some(block, block, group)
	case slices.Contains(strings.Fields("due start end date until from to deadline not_before constraint_date actual_start actual_end status_date"), field):
		return (plantest.Start + plan.Day(g.Roll(40))).String() + g.pick("", "", "", "", "", "T10:30")
	}
	kinds := map[string][]plan.Kind{
		"block": {block}, "series": {block}, "blocks": {block, block, block, group, line}, "group": {group}, "parent": {group}, "line": {line},
		"into": {group, line}, "link": {plan.KindLink}, "action": {plan.KindAction}, "member": {plan.KindMember},
		"members": {plan.KindMember}, "calendar": {plan.KindCalendar}, "item": {block, block, group, line, plan.KindAction},
		"items": {block, block, group, line, plan.KindLink, plan.KindMember, plan.KindAbsence, plan.KindAction, plan.KindCalendar},
	}
	words := map[string][]string{
		"by": {"1d", "-2d", "1w", "4h", "3ed"}, "duration": {"0", "3h", "1d", "4d", "2ed"}, "remaining": {"0", "1d", "6d"},
		"lag": {"0", "1d", "-1d", "50%", "2ed"}, "mode": plan.ModeNames[:], "type": plan.LinkTypeNames[:], "status": plan.StatusNames[:],
		"fixed_cost": {"", "1200", "-3.5"}, "actual_cost": {"90"}, "budget": {"5k"}, "currency": {"EUR", "JPY", "KWD"}, "accrual": plan.AccrualNames[:],
		"rate": {"600/d", "75/h", ""}, "overtime_rate": {"90/h"}, "cost_per_use": {"20"}, "rate_from": {"2027-03-10"}, "rate_table": {"A", "B"},
		"kind": plan.MemberKindNames[:], "quantity": {"2.5"}, "amount": {"40"},
		"constraint": plan.ConstraintNames[:], "color": plan.ColorNames[:], "holidays": {"FR", "US", ""}, "estimate": {"2d"},
		"hours": {"09:00-16:00", "00:00-24:00", "08:00-12:00,13:00-17:00"}, "working_days": {"mon", "wed", "sat"}, "day": {"fri", "sun"},
		"repeat": {"weekly", "every 3 days", "monthly"}, "work": {"", "3h", "4d", "+1d"}, "actual_work": {"0", "2d"}, "delay": {"", "1d"}, "planned_by": {"work", "duration"},
		"version": {"1", "2", "3"}, "out_of_sequence": plan.OutOfSequenceNames[:],
	}
	if kinds[field] != nil {
		return g.some(kinds[field]...)
	} else if words[field] != nil {
		return g.pick(words[field]...)
	}
	return "Name " + strconv.Itoa(g.Roll(1000))
}

func (g *guesser) fill(op, field string, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		g.fill(op, field, v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			name, optional := strings.CutSuffix(v.Type().Field(i).Tag.Get("json"), ",omitempty")
			if !optional || g.OneIn(max(v.NumField()/2, 2)) {
				g.fill(op, name, v.Field(i))
			}
		}
	case reflect.Slice:
		length := plantest.Pick(&g.Dice, 1, 1, 2, 3)
		v.Set(reflect.MakeSlice(v.Type(), length, length))
		for i := range length {
			g.fill(op, field, v.Index(i))
		}
	case reflect.Map:
		v.Set(reflect.ValueOf(map[string]string{g.text(op, "field"): g.pick("", "12", "high", "yes", "2027-03-01")}).Convert(v.Type()))
	case reflect.Bool:
		v.SetBool(g.OneIn(2))
	case reflect.Int:
		v.SetInt(int64(plantest.Pick(&g.Dice, 0, 33, 50, 100)))
	default:
		v.SetString(g.text(op, field))
	}
}

// patch grows a patch from commands that it can take, and counts them by op.
func (g *guesser) patch(s *story, accepted map[string]int) (commands []edit.Command, result *edit.Result) {
	for wanted := 1 + g.Roll(3); len(commands) < wanted; {
		spec := plantest.Pick(&g.Dice, edit.Catalogue()...)
		c := spec.New()
		g.fill(spec.Op, "", reflect.ValueOf(c).Elem())
		longer, err := edit.Resolve(s.Analysis, append(commands, c), s.env())
		var refusal *plan.Refusal
		if errors.As(err, &refusal) {
			refusal.In(plan.French)
			continue
		} else if err != nil {
			s.Fatalf("%+v: %v is no refusal", c, err)
		}
		commands, result = append(commands, c), longer
		accepted[spec.Op]++
	}
	return commands, result
}

// withSeries makes the first blocks one series, since a guessed command seldom adds one.
func withSeries(s *plan.Schedule) *plan.Schedule {
	draft := s.Edit()
	for _, old := range s.Blocks[1:7] {
		b := *old
		b.Series = 1
		draft.Put(&b)
	}
	return draft.Done()
}

func TestRandomPatches(t *testing.T) {
	accepted := map[string]int{}
	for seed := range uint64(400) {
		first := withSeries(plantest.Any(seed, 14))
		s := &story{T: t, Analysis: layout.Analyze(first), history: []*plan.Schedule{first}}
		g := &guesser{Dice: plantest.Dice(seed)}
		replayed := first
		for step := range 16 {
			before, untouched := s.Analysis, s.Encode(nil)
			g.Schedule = s.Schedule
			commands, result := g.patch(s, accepted)
			fail := func(what string, detail any) {
				t.Helper()
				for _, c := range commands {
					arguments, _ := json.Marshal(c)
					t.Logf("%T %s", c, arguments)
				}
				t.Fatalf("seed %d, step %d: %s: %v", seed, step, what, detail)
			}
			if !bytes.Equal(before.Encode(nil), untouched) {
				fail("the base changed", nil)
			}
			again, err := edit.Resolve(layout.Analyze(replayed), commands, s.env())
			if err != nil || !bytes.Equal(plan.EncodeChanges(nil, again.Changes), plan.EncodeChanges(nil, result.Changes)) {
				fail("the same commands gave other changes", err)
			}
			replayed = replayed.Apply(result.Changes)
			if !bytes.Equal(replayed.Encode(nil), result.After.Encode(nil)) {
				fail("replaying differs from the live state", nil)
			}
			checkState(before, result, fail)
			checkUndo(s, before, result, fail)
			s.keep(result, nil)
		}
	}
	for _, spec := range edit.Catalogue() {
		if accepted[spec.Op] < 20 {
			t.Errorf("%s was accepted only %d times", spec.Op, accepted[spec.Op])
		}
	}
}

func checkState(before *layout.Analysis, result *edit.Result, fail func(string, any)) {
	after, fresh := result.After, layout.Analyze(result.After.Schedule)
	if _, cycle := fresh.CheckLinks(); cycle != nil || after.Check() != nil {
		fail("the state is not sound", []error{cycle, after.Check()})
	}
	if !reflect.DeepEqual(after.Risks(), fresh.Risks()) || !reflect.DeepEqual(after.Outline().Rows, fresh.Outline().Rows) {
		fail("what was kept from the earlier state is stale", nil)
	}
	for _, b := range after.Blocks {
		if b == nil {
			continue
		}
		span := after.Dates[b.ID]
		worked := after.ClockOf(b).Between(span.Start, span.End)
		lanes := after.Lanes(b)
		if len(lanes) > 0 {
			checkLanes(after, b, fail)
			worked = b.Length()
		}
		if worked != b.Length() && !b.Fixed() && (before.Block(b.ID) == nil || !before.Blocks[b.ID].Fixed()) && before.Get(plan.Ref{Kind: plan.KindDates, ID: b.ID}) != span {
			fail("dates do not hold the duration", []any{*b, span})
		}
		old := before.Block(b.ID)
		held := b.Pinned || b.Locked || old != nil && (old.Pinned || old.Locked)
		if b.UnderWay() && !held && worked < b.Length() && before.Get(plan.Ref{Kind: plan.KindDates, ID: b.ID}) != span {
			fail("dates do not hold the work done and the work left", []any{*b, span})
		}
		if b.Milestone() != (span.Start == span.End) {
			fail("only a milestone takes no time", []any{*b, span})
		}
		if b.ActualStart != 0 && b.ActualStart != span.Start || b.ActualEnd != 0 && b.ActualEnd != span.End {
			fail("actual dates differ from the dates", []any{*b, span})
		}
	}
	described := fields.Describe(layout.Compare(before, after))
	for _, message := range append(described, result.Notes...) {
		message.In(plan.French)
	}
}

// checkLanes holds a block planned by work to its people's time.
func checkLanes(a *layout.Analysis, b *plan.Block, fail func(string, any)) {
	span, lanes := a.Dates[b.ID], a.Lanes(b)
	if b.Pinned || b.Locked {
		return
	}
	if a.Fitted(lanes, b, span) != b {
		fail("the duration is not that of the dates", []any{*b, span})
	}
	laid := a.DatesOn(lanes, b, span.Start, 0)
	endIsHeld := laid.End < span.End && (b.Started() || lanes.LastStart(span.End) <= span.Start)
	if laid != span && (laid.Start != span.Start || !endIsHeld) {
		fail("the dates are not those of the work", []any{*b, span, laid})
	}
}

func checkUndo(s *story, before *layout.Analysis, result *edit.Result, fail func(string, any)) {
	same := func(what string, got, want *plan.Schedule) {
		for _, change := range plan.Diff(want, got) {
			if change.Ref.Kind != plan.KindHolidays && change.Before != change.After {
				fail(what, []any{change.Ref, change.Before, change.After})
			}
		}
	}
	undone, err := edit.Revert(result.After, result.Changes, s.env())
	if err != nil {
		fail("undo", err)
	}
	same("undo left a difference", undone.After.Schedule, before.Schedule)
	if undone.After.NextID(plan.KindBlock) != result.After.NextID(plan.KindBlock) {
		fail("undo rewound the IDs", nil)
	}
	redone, err := edit.Revert(undone.After, undone.Changes, s.env())
	if err != nil {
		fail("redo", err)
	}
	same("redo left a difference", redone.After.Schedule, result.After.Schedule)
}

// In push mode, a move breaks no link that a free block could have made room for, and moves nothing back.
func TestPushRepairsWhatItBreaks(t *testing.T) {
	for seed := range uint64(400) {
		before := layout.Analyze(plantest.Any(seed, 20))
		moved := plan.ID(1 + seed%7)
		result, err := edit.Resolve(before, []edit.Command{edit.MovePeriods{Blocks: []string{plan.BlockRef(moved).String()}, By: "4d"}}, edit.Env{})
		if err != nil && before.Blocks[moved].Locked {
			continue
		} else if err != nil {
			t.Fatal(err)
		}
		for _, b := range before.Blocks[1:] {
			from, to := before.Dates[b.ID], result.After.Dates[b.ID]
			stays := b.Pinned || b.Locked || b.Finished()
			if to.Start < from.Start || b.ID != moved && (to != from && stays || to.Start != from.Start && b.Started()) {
				t.Fatalf("seed %d: b%d went from %v to %v", seed, b.ID, from, to)
			}
			tight := false
			for i, hold := range result.After.Holds(b.ID) {
				tight = tight || hold.Slack <= 0
				if hold.Violated && !before.Holds(b.ID)[i].Violated && !stays && !b.Constraint.Kind.Ceiling() {
					t.Fatalf("seed %d: k%d is now violated", seed, hold.Link.ID)
				}
			}
			if to != from && b.ID != moved && !tight && !b.Constraint.Kind.Floor() {
				t.Fatalf("seed %d: b%d moved further than needed", seed, b.ID)
			}
		}
	}
}
