package fields_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/fields"
)

// sample has at least two of everything, so that any reference can be changed to another that exists.
func sample(t *testing.T) *layout.Analysis {
	t.Helper()
	block := func(label, group string) edit.Command {
		return edit.AddBlock{
			NewBlock: edit.NewBlock{Label: label, Group: group, BlockDetails: edit.BlockDetails{
				Members: &[]string{"Ada"}, Tags: &[]string{"site"}, Estimate: &[]string{"2d", "10d", "20d"},
				Constraint: new("snet"), ConstraintDate: "2027-03-01",
			}},
			Duration: "10d",
		}
	}
	return run(t, layout.Analyze(plan.New("Plan", plantest.Start)),
		edit.AddMember{Name: "Ada"}, edit.AddMember{Name: "Noor"}, edit.AddCalendar{Name: "Other"},
		edit.AddGroup{Name: "First"}, edit.AddGroup{Name: "Second"}, edit.AddGroup{Name: "Third"},
		block("A", "First"), block("B", "First"), block("C", "Second"),
		edit.SplitBlock{Block: "A", From: "2027-03-03", To: "2027-03-04"},
		edit.AddLink{From: "A", To: "C"}, edit.AddAction{Block: "A", Label: "Call"},
		edit.SetAbsences{Member: "Noor", Add: []edit.Days{{From: "2027-06-01", To: "2027-06-04"}}},
	)
}

func run(t *testing.T, base *layout.Analysis, commands ...edit.Command) *layout.Analysis {
	t.Helper()
	result, err := edit.Resolve(base, commands, edit.Env{Person: newPerson, Today: plantest.Start + 100})
	if err != nil {
		t.Fatal(err)
	}
	return result.After
}

// itemTypes finds the model's structs from the schedule's own tables, so that a new kind of item is found too.
func itemTypes() []reflect.Type {
	var types []reflect.Type
	for _, table := range reflect.VisibleFields(reflect.TypeFor[plan.Schedule]()) {
		item := table.Type
		if item.Kind() == reflect.Slice {
			item = item.Elem()
		}
		if table.IsExported() && item.Kind() == reflect.Pointer {
			types = append(types, item.Elem())
		}
	}
	return types
}

func kindOf(item reflect.Type) plan.Kind {
	return plan.RefOf(reflect.New(item).Interface().(plan.Item)).Kind
}

func TestTheTableListsEveryFieldOfTheModelOnce(t *testing.T) {
	if len(itemTypes()) < 10 {
		t.Fatalf("only %v were found", itemTypes())
	}
	for _, item := range itemTypes() {
		var listed, declared []string
		for _, field := range fields.Of(kindOf(item)) {
			listed = append(listed, field.Model...)
		}
		for _, field := range reflect.VisibleFields(item) {
			declared = append(declared, field.Name)
		}
		slices.Sort(listed)
		slices.Sort(declared)
		if !slices.Equal(listed, declared) {
			t.Errorf("%s has the fields %v, and the table lists %v", item, declared, listed)
		}
	}
}

// eachLeaf visits every number, text and flag within a value, having first given it lists of its own.
func eachLeaf(value reflect.Value, path string, visit func(path string, leaf reflect.Value)) {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			eachLeaf(value.Field(i), path+"."+value.Type().Field(i).Name, visit)
		}
	case reflect.Slice:
		value.Set(reflect.AppendSlice(reflect.Zero(value.Type()), value))
		fallthrough
	case reflect.Array:
		if value.Len() > 0 {
			eachLeaf(value.Index(0), path, visit)
		}
	default:
		visit(path, value)
	}
}

// alter gives a leaf another value that still refers to something and prints differently.
func alter(leaf reflect.Value) {
	switch leaf.Interface().(type) {
	case string:
		leaf.SetString(leaf.String() + "x")
	case bool:
		leaf.SetBool(!leaf.Bool())
	case plan.Time:
		leaf.SetInt(max(leaf.Int(), int64(plantest.Start.Midnight())) + 7*plan.MinutesPerDay)
	case plan.Fraction:
		leaf.SetInt(int64(plan.Whole / 2))
	case plan.ID:
		leaf.SetInt(leaf.Int()%2 + 1)
	case plan.Kind:
		leaf.SetUint(uint64(plan.KindGroup))
	default:
		if leaf.CanInt() {
			leaf.SetInt(leaf.Int() + 1)
		} else {
			leaf.SetUint(leaf.Uint() + 1)
		}
	}
}

// Accept writes only what was shown, so a change that the description left out would be written unseen.
func TestAChangeToAnyPartOfAnItemIsDescribed(t *testing.T) {
	before := sample(t)
	untold := []string{
		"Settings.RetiredField", // a counter, which changes only as a field is deleted
		"Block.Opens",           // its move tells it
		"Link.Lag.Unit",         // the link has no lag to count
	}
	for _, itemType := range itemTypes() {
		ref := plan.Ref{Kind: kindOf(itemType), ID: 1}
		if ref.Kind == plan.KindHolidays { // they follow from calendars
			continue
		}
		if ref.Kind == plan.KindGroup {
			ref.ID = 3 // the first cannot become its own parent
		}
		copyOfItem := func() reflect.Value {
			copied := reflect.New(itemType)
			copied.Elem().Set(reflect.ValueOf(before.Get(ref)).Elem())
			return copied
		}
		eachLeaf(copyOfItem().Elem(), itemType.Name(), func(altered string, _ reflect.Value) {
			if altered == itemType.Name()+".ID" || slices.Contains(untold, altered) {
				return
			}
			item := copyOfItem()
			eachLeaf(item.Elem(), itemType.Name(), func(path string, leaf reflect.Value) {
				if path == altered {
					alter(leaf)
				}
			})
			after := layout.Analyze(before.Apply([]plan.Change{{Ref: ref, After: item.Interface().(plan.Item)}}))
			described := fields.Describe(layout.Compare(before, after))
			if len(described) != 1 {
				t.Errorf("a change to %s is described as %v", altered, described)
			}
		})
	}
}

func TestEachFieldIsSetByTheCommandThatItNames(t *testing.T) {
	before := sample(t)
	date := fields.DateValue(plan.Moment{Day: plantest.Start + 1})
	byType := map[fields.Type]fields.Value{
		fields.Text: {Text: "Other text"}, fields.Paragraphs: {Text: "One\nTwo"}, fields.Color: {Text: "teal"},
		fields.List: fields.ListValue([]string{"Noor"}), fields.Flag: fields.FlagValue(true), fields.Percent: fields.PercentValue(40), fields.Count: fields.CountValue(3),
		fields.Day: date, fields.StartDate: date, fields.EndDate: date, fields.Reference: {Text: "Other"}, fields.Money: {Text: "1200.50"},
	}
	byName := map[string]fields.Value{
		"accrual": {Text: "end"}, "currency": {Text: "CHF"}, "kind": {Text: "expense"}, "rate": {Text: "600/d"},
		"work": {Text: "4d"}, "planned_by": {Text: "work"}, "actual_work": {Text: "2d"}, "working_days": fields.ListValue([]string{"mon", "tue"}),
		"duration": {Text: "12d"}, "critical_float": {Text: "2d"}, "estimate": fields.ListValue([]string{"1d", "2d", "3d"}),
		"spans": fields.ListValue([]string{"all"}), "member": {Text: "Noor"}, "mode": {Text: "auto"}, "out_of_sequence": {Text: "override"}, "status": {Text: "done"},
	}
	for _, itemType := range itemTypes() {
		ref := plan.Ref{Kind: kindOf(itemType), ID: 1}
		if ref.Kind == plan.KindBlock || ref.Kind == plan.KindMember {
			ref.ID = 2 // it has no pause, or no assignment
		}
		for _, field := range fields.Of(ref.Kind) {
			if field.SetBy == "" {
				continue
			}
			t.Run(itemType.Name()+"/"+field.Name, func(t *testing.T) {
				want, special := byName[field.Name]
				if !special {
					want = byType[field.Type]
				}
				command := commandOn(t, field.SetBy, itemType.Name(), ref)
				field.Fill(command, want)
				after := run(t, before, command)
				if got := field.Read(after, after.Get(ref)); got.Text != want.Text {
					t.Errorf("it reads %q, want %q", got.Text, want.Text)
				}
			})
		}
	}
}

// commandOn makes a blank command that names its item, in the argument that has the name of the item's type.
func commandOn(t *testing.T, op, itemType string, ref plan.Ref) edit.Command {
	t.Helper()
	at := slices.IndexFunc(edit.Catalogue(), func(spec edit.Spec) bool { return spec.Op == op })
	if at < 0 {
		t.Fatalf("there is no command %s", op)
	}
	command := edit.Catalogue()[at].New()
	if target := reflect.ValueOf(command).Elem().FieldByName(itemType); target.IsValid() {
		target.SetString(ref.String())
	}
	return command
}

func TestAPlainValueReadsAsItWasWritten(t *testing.T) {
	a := sample(t)
	for name, want := range map[string]fields.Value{
		"deadline": fields.DateValue(plan.Moment{Day: plantest.Start + 4}), "pinned": fields.FlagValue(true),
		"tags": fields.ListValue([]string{"a", "b"}), "notes": {Text: "One\nTwo"},
	} {
		field := fields.Find(plan.KindBlock, name)
		block := *a.Blocks[1]
		for _, value := range []fields.Value{want, {}} {
			field.Write(a.Schedule, &block, value)
			if got := field.Read(a, &block); got.Text != value.Text {
				t.Errorf("%s reads %q, want %q", name, got.Text, value.Text)
			}
		}
	}
}

func TestAFilteredLinkSeesNoneOfWhatIsForTheWholePlan(t *testing.T) {
	block := &plan.Block{ID: 1, Label: "A", Notes: "For the client", SourceID: "A1010", Locked: true, Estimate: plan.Estimate{Pessimistic: 60}}
	if got, want := fields.Redact(block, fields.Everyone), (&plan.Block{ID: 1, Label: "A", Notes: "For the client"}); !plan.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := fields.Redact(block, fields.WholePlan); !plan.Equal(got, block) {
		t.Errorf("got %+v, want %+v", got, block)
	}
}

func TestANewItemIsDescribedByWhatTheChartDoesNotShow(t *testing.T) {
	before := sample(t)
	details := edit.BlockDetails{Color: new("red"), Notes: new("Why"), Pinned: new(true), Deadline: new("2027-04-01")}
	after := run(t, before, edit.AddBlock{NewBlock: edit.NewBlock{Label: "D", BlockDetails: details}, Duration: "1d"})
	described := fields.Describe(layout.Compare(before, after))
	var got []string
	for _, message := range described {
		got = append(got, message.In(plan.English))
	}
	const want = "“D” (b4): deadline none → 2027-04-01; “D” (b4): pinned; “D” (b4): notes none → Why"
	if strings.Join(got, "; ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// A merge fills one command for each row of a sheet, from the values as they are stored.
func TestAFieldWithAColumnIsPlainAndSetByItsItemsUpdate(t *testing.T) {
	for kind, command := range map[plan.Kind]string{plan.KindBlock: "update_block", plan.KindGroup: "update_group"} {
		for _, field := range fields.Columns(kind) {
			if field.SetBy != command || field.Print != nil {
				t.Errorf("%s has a column, so it needs the command %s and no Print", field.Name, command)
			}
		}
	}
}

func TestEveryKindOfItemIsListedWithItsValues(t *testing.T) {
	before := sample(t)
	story := strings.Repeat("The same words. ", 30)
	before = run(t, before, edit.UpdateBlock{Block: "B", BlockDetails: edit.BlockDetails{Notes: new(story + "Pay 10.")}})
	var summer []edit.Exception
	for day := range plan.Day(20) {
		summer = append(summer, edit.Exception{Days: edit.Days{From: (plan.DayOf(2027, 7, 1) + 2*day).String()}, Name: "Closed"})
	}
	for want, command := range map[string]edit.Command{
		"name Plan → Site":                 edit.SetSettings{Name: new("Site")},
		"holidays none → FR":               edit.SetCalendar{CalendarDetails: edit.CalendarDetails{Holidays: new("FR")}},
		"2027-08-08 Closed":                edit.SetCalendar{CalendarDetails: edit.CalendarDetails{AddExceptions: summer}},
		"mon..fri 08:00-12:00 13:00-17:00": edit.AddCalendar{Name: "Night"},
		"role none → Welder":               edit.AddMember{Name: "Kim", Role: "Welder"},
		"of Ada, 2027-05-03 to 2027-05-04": edit.SetAbsences{Member: "Ada", Add: []edit.Days{{From: "2027-05-03", To: "2027-05-04"}}},
		"added action “Sign”":              edit.AddAction{Block: "B", Label: "Sign"},
		"removed member “Noor”":            edit.Delete{Items: []string{"Noor"}},
		"removed link “A” > “C”":           edit.Delete{Items: []string{"k1"}},
		"tags site → site, late":           edit.UpdateBlock{Block: "B", BlockDetails: edit.BlockDetails{Tags: &[]string{"site", "late"}}},
		"words. Pay 99.":                   edit.UpdateBlock{Block: "B", BlockDetails: edit.BlockDetails{Notes: new(story + "Pay 99.")}},
		"notes none → Why":                 edit.UpdateGroup{Group: "First", GroupDetails: edit.GroupDetails{Notes: new("Why")}},
	} {
		var got string
		for _, message := range fields.Describe(layout.Compare(before, run(t, before, command))) {
			got += message.In(plan.English) + "\n"
		}
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func newPerson(name string) (edit.Person, error) { return edit.NewPerson("h1", name), nil }
