package files_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/files"
)

// notContent are the fields that only identify or order an item, or that the dates and the file's name stand for.
var notContent = []string{"ID", "Order", "SourceID", "Person", "PersonName", "Parent", "Group", "Line", "Calendar", "Name", "Start", "Duration", "RetiredField"}

// sampleOf is a value of a field's type, other than the one that it has.
func sampleOf(t *testing.T, field reflect.StructField) reflect.Value {
	if field.Name == "Color" {
		return reflect.ValueOf("red")
	}
	for _, sample := range []any{
		true, "text", []string{"tag"}, int32(50), plan.Minutes(480), plan.Auto, plan.Override, plan.Whole / 5, plan.ID(1),
		(plantest.Start + 3).Midnight() + 17*60,
		plan.Constraint{Kind: plan.FinishNoLaterThan, At: (plantest.Start + 30).Midnight()},
		[]plan.Pause{{After: 480, Length: 480}}, []plan.Assignment{{Member: 1, Percent: 50}},
		plan.Mirror{Schedule: "s1", Item: plan.BlockRef(1)},
		plan.Repeat{From: plantest.Start, Days: 7},
		plan.Money(1250), plan.ByWork, plan.AtEnd, plan.Material, []plan.Rate{{Amount: 60000, Per: 480}}, [7]plan.Hours{plan.OfficeHours()},
		[]plan.CustomField{{ID: 1, Name: "Area"}}, []plan.FieldValue{{Field: 1, Text: "North"}}, []plan.View{{Name: "Late"}},
		plan.Estimate{Optimistic: 480, Likely: 2400, Pessimistic: 4800},
	} {
		if reflect.TypeOf(sample) == field.Type {
			return reflect.ValueOf(sample)
		}
	}
	t.Fatalf("add a sample of %s, for %s", field.Type, field.Name)
	return reflect.Value{}
}

// exportNotices reports whether a format's file, or its warnings, change when a field of one item does.
func exportNotices(t *testing.T, format string, a *layout.Analysis, ref plan.Ref, field reflect.StructField) bool {
	original := reflect.ValueOf(a.Get(ref)).Elem()
	changed := reflect.New(original.Type())
	changed.Elem().Set(original)
	changed.Elem().FieldByIndex(field.Index).Set(sampleOf(t, field))
	draft := a.Edit()
	draft.Put(changed.Interface().(plan.Item))

	contentBefore, warningsBefore := export(t, format, files.Subject{Analysis: a})
	content, warnings := export(t, format, files.Subject{Analysis: layout.Analyze(draft.Done())})
	return content != contentBefore || warnings != warningsBefore
}

func TestAnExportHoldsOrNamesEveryField(t *testing.T) {
	plain := resolve(t, layout.Analyze(plan.New("Plan", plantest.Start)),
		edit.AddMember{Name: "Ada"}, edit.AddGroup{Name: "Works"}, edit.AddBlock{NewBlock: edit.NewBlock{Label: "Dig", Group: "Works"}, Duration: "5d"})
	// Some fields mean something only beside another.
	richer := resolve(t, plain, edit.UpdateProgress{Block: "Dig", Percent: new(40)}, edit.SetSettings{Deadline: new("2027-06-30")},
		edit.UpdateGroup{Group: "Works", GroupDetails: edit.GroupDetails{NotBefore: new("2027-03-01")}})
	richer = resolve(t, richer, edit.UpdateBlock{Block: "Dig", BlockDetails: edit.BlockDetails{Fields: edit.FieldValues{"Zone": "South"}}})
	for _, format := range []string{"csv", "mspdi", "mermaid", "json"} {
		for _, ref := range []plan.Ref{plan.SettingsRef, plan.GroupRef(1), plan.LineRef(1), plan.BlockRef(1), plan.RefOf(plain.Members[1])} {
			item := reflect.TypeOf(plain.Get(ref)).Elem()
			for field := range item.Fields() {
				isContent := !slices.Contains(notContent, field.Name)
				if isContent && !exportNotices(t, format, plain, ref, field) && !exportNotices(t, format, richer, ref, field) {
					t.Errorf("%s neither holds nor names %s.%s: see features.go", format, item, field.Name)
				}
			}
		}
	}
}
