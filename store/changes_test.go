package store

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

// fillFields gives every field a value of its own.
func fillFields(v reflect.Value, next *int64) {
	*next++
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			fillFields(v.Field(i), next)
		}
		if ref, ok := v.Addr().Interface().(*plan.Ref); ok {
			ref.Kind = []plan.Kind{plan.KindGroup, plan.KindBlock}[ref.ID%2]
		}
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		}
		for i := range v.Len() {
			fillFields(v.Index(i), next)
		}
	case reflect.String:
		v.SetString("\"é\n\x00<" + string(rune('a'+*next)))
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Uint8:
		v.SetUint(uint64(*next))
	default:
		v.SetInt(*next)
	}
}

func roundTrip(t *testing.T, changes []plan.Change) []plan.Change {
	t.Helper()
	stored, err := encodeChanges(changes, true)
	must(t, err)
	decoded, err := stored.decode()
	must(t, err)
	return decoded
}

func TestTheStoredFormHoldsEveryField(t *testing.T) {
	for _, item := range []plan.Item{
		&plan.Settings{}, &plan.Holidays{}, &plan.Calendar{}, &plan.Member{}, &plan.Absence{},
		&plan.Group{}, &plan.Line{}, &plan.Block{}, &plan.Action{}, &plan.Link{},
	} {
		fillFields(reflect.ValueOf(item).Elem(), new(int64))
		ref := plan.RefOf(item)
		changes := []plan.Change{{Ref: ref, After: item}, {Ref: ref, Before: item}, {Ref: ref}}
		if decoded := roundTrip(t, changes); !reflect.DeepEqual(decoded, changes) {
			t.Errorf("%+v came back as %+v", item, decoded[0].After)
		}
	}
}

func TestStoredChangesLeadFromAnyStateToAnyOther(t *testing.T) {
	for seed := range uint64(20) {
		before, after := plantest.Any(seed, 30), plantest.Any(seed+100, 40)
		changes := plan.Diff(before, after)
		decoded := roundTrip(t, changes)
		if !slices.EqualFunc(decoded, changes, func(a, b plan.Change) bool {
			return a.Ref == b.Ref && plan.Equal(a.Before, b.Before) && plan.Equal(a.After, b.After)
		}) {
			t.Errorf("seed %d: the changes differ", seed)
		}
		if built := plan.Empty().Apply(roundTrip(t, plan.Diff(plan.Empty(), after))); !bytes.Equal(built.Encode(nil), after.Encode(nil)) {
			t.Errorf("seed %d: the state differs", seed)
		}
	}
}

// Databases hold this text for good. If the test fails, change the code, never the text.
func TestWhatEarlierReleasesStoredKeepsItsMeaning(t *testing.T) {
	stored := storedChanges{
		Moves: `[[1,0,0,66881280,540],[2,66881280,540,1440,60]]`,
		Items: `{"settings":[{"id":1,"new":{"name":"P","start":66881280,"calendar":1,"mode":2}}],` +
			`"holidays":[{"id":1,"new":{"country":"FR","first_year":2026,"last_year":2028,"days":[{"day":46473,"name":"Pâques"}]}}],` +
			`"calendars":[{"id":1,"new":{"name":"C","day_length":240,"week":[[[480,720]],null,null,null,null,null,null],` +
			`"exceptions":[{"first":46445,"last":46446,"hours":[[60,120]],"name":"E"}],"country":"FR"}}],` +
			`"members":[{"id":1,"new":{"name":"M","capacity":80}}],"absences":[{"id":1,"old":{"member":1,"first":46445,"last":46446}}],` +
			`"groups":[{"id":1,"new":{"order":1024,"name":"G"}}],"lines":[{"id":1,"new":{"group":1,"member":1}}],` +
			`"blocks":[{"id":1,"new":{"line":1,"label":"B","duration":480,"constraint":4,"constraint_at":66881280,"progress":500000,` +
			`"pauses":[{"after":60,"length":30}],"assignments":[{"member":1,"percent":50}]}},{"id":3}],` +
			`"actions":[{"id":1,"new":{"block":1,"label":"A","status":1}}],` +
			`"links":[{"id":1,"new":{"from":-1,"to":2,"type":2,"lag":50,"lag_unit":2}}]}`,
	}
	day := plan.DayOf(2027, 3, 1)
	start := day.Midnight() + 8*60
	added := func(item plan.Item) plan.Change { return plan.Change{Ref: plan.RefOf(item), After: item} }
	want := []plan.Change{
		added(&plan.Settings{Name: "P", Start: start, Calendar: 1, Mode: plan.Manual}),
		added(&plan.Holidays{ID: 1, Country: "FR", FirstYear: 2026, LastYear: 2028, Days: []plan.Holiday{{Day: day + 28, Name: "Pâques"}}}),
		added(&plan.Calendar{
			ID: 1, Name: "C", DayLength: 240, Week: [7]plan.Hours{{{From: 480, To: 720}}}, Country: "FR",
			Exceptions: []plan.Exception{{First: day, Last: day + 1, Hours: plan.Hours{{From: 60, To: 120}}, Name: "E"}},
		}),
		added(&plan.Member{ID: 1, Name: "M", Capacity: 80}),
		added(&plan.Absence{ID: 1, Member: 1, First: day, Last: day + 1}).Invert(),
		added(&plan.Group{ID: 1, Order: 1024, Name: "G"}),
		added(&plan.Line{ID: 1, Group: 1, Member: 1}),
		added(&plan.Block{
			ID: 1, Line: 1, Label: "B", Duration: 480, Constraint: plan.Constraint{Kind: plan.StartNoEarlierThan, At: start}, Progress: plan.Whole / 2,
			Pauses: []plan.Pause{{After: 60, Length: 30}}, Assignments: []plan.Assignment{{Member: 1, Percent: 50}},
		}),
		{Ref: plan.BlockRef(3)},
		{Ref: plan.Ref{Kind: plan.KindDates, ID: 1}, After: plan.Span{Start: start, End: start + 540}},
		{Ref: plan.Ref{Kind: plan.KindDates, ID: 2}, Before: plan.Span{Start: start, End: start + 540}, After: plan.Span{Start: start + 1440, End: start + 2040}},
		added(&plan.Action{ID: 1, Block: 1, Label: "A", Status: plan.Doing}),
		added(&plan.Link{ID: 1, From: plan.GroupRef(1), To: plan.BlockRef(2), Type: plan.FF, Lag: plan.Lag{Amount: 50, Unit: plan.PercentLag}}),
	}
	if got, err := stored.decode(); err != nil || !reflect.DeepEqual(got, want) {
		written, _ := encodeChanges(want, true)
		t.Errorf("the stored text reads differently (%v); these changes are now written as\n%s\n%s", err, written.Moves, written.Items)
	}
	for _, names := range [][2][]string{
		{plan.ModeNames[:], {"push", "auto", "manual"}},
		{plan.StatusNames[:], {"todo", "doing", "done"}},
		{plan.LinkTypeNames[:], {"FS", "SS", "FF", "SF"}},
		{plan.ConstraintNames[:], {"asap", "alap", "mso", "mfo", "snet", "snlt", "fnet", "fnlt"}},
	} {
		if !slices.Equal(names[0][:len(names[1])], names[1]) {
			t.Errorf("stored numbers meant %v, and now mean %v", names[1], names[0])
		}
	}
	if plan.WorkingLag != 0 || plan.ElapsedLag != 1 || plan.PredecessorLag != 3 {
		t.Error("the stored numbers of lag units have changed")
	}
}
