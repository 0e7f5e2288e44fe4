package edit_test

import (
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

func blockWithFields(label string, values edit.FieldValues) edit.Command {
	return edit.AddBlock{NewBlock: edit.NewBlock{Label: label, BlockDetails: edit.BlockDetails{Fields: values}}}
}

// withCodes resolves some commands on a plan whose blocks hold the codes 12 and A7, and whose group holds 3.50.
func withCodes(commands ...edit.Command) (*edit.Result, error) {
	return edit.Resolve(layout.Analyze(plan.New("Plan", plantest.Start)), append([]edit.Command{
		edit.AddField{Name: "Budget code"},
		blockWithFields("A", edit.FieldValues{"budget_code": "12"}),
		blockWithFields("B", edit.FieldValues{"BUDGET CODE": "A7"}),
		edit.AddGroup{Name: "G", GroupDetails: edit.GroupDetails{Fields: edit.FieldValues{"Budget code": "3.50"}}},
	}, commands...), edit.Env{})
}

func TestANewNameDefinesAFieldOfTheTypeThatItsValueShows(t *testing.T) {
	for value, want := range map[string]string{
		"-12.5": "number", "0": "number", "007": "text", "1.10": "text", "2027-03-01": "date", "No": "yes/no", "high": "text",
	} {
		result, err := withCodes(blockWithFields("C", edit.FieldValues{"Extra": value}))
		if err != nil {
			t.Fatal(err)
		}
		got := plan.FieldTypeNames[layout.FieldNamed(result.After.Settings, "extra").Type]
		if got != want || !strings.Contains(result.Notes[0].In(plan.English), "new custom field, of type "+want) {
			t.Errorf("%q made a field of type %s, want %s; notes %v", value, got, want, result.Notes)
		}
	}
}

func TestChangingAFieldConvertsItsValues(t *testing.T) {
	for _, c := range []struct {
		command    edit.Command
		want, note string
	}{
		{edit.UpdateField{Field: "budget code", Name: new("Account")}, "12|A7|3.50", ""},
		{edit.UpdateField{Field: "budget code", Type: "choice"}, "12|A7|3.50", ""},
		{edit.UpdateField{Field: "budget code", Type: "number", Replace: map[string]string{"A7": "7"}}, "12|7|3.5", ""},
		{edit.UpdateField{Field: "budget code", Type: "number", ClearMisfits: true}, "12||3.5", "1 value of"},
		{edit.DeleteField{Field: "budget code"}, "||", "with 3 values"},
		{blockWithFields("C", edit.FieldValues{"Budget code owner": "Ada", "Zone A": "1", "Zone B": "2"}), "12|A7|3.50", "new custom field"},
	} {
		result, err := withCodes(c.command)
		if err != nil {
			t.Fatalf("%+v: %v", c.command, err)
		}
		s := result.After
		got := plan.FieldText(s.Blocks[1].Fields, 1) + "|" + plan.FieldText(s.Blocks[2].Fields, 1) + "|" + plan.FieldText(s.Groups[1].Fields, 1)
		if got != c.want || s.Check() != nil {
			t.Errorf("%+v left %q, want %q; check: %v", c.command, got, c.want, s.Check())
		}
		if c.note != "" && !strings.Contains(result.Notes[0].In(plan.English), c.note) {
			t.Errorf("%+v says %q", c.command, result.Notes[0].In(plan.English))
		}
	}
}

func TestFieldsRefuseWhatTheyCannotKeep(t *testing.T) {
	for want, command := range map[string]edit.Command{
		"would no longer fit, such as “A7”": edit.UpdateField{Field: "Budget code", Type: "number"},
		"2 values of":                       edit.UpdateField{Field: "Budget code", Choices: []string{"a7"}},
		"is not a value of":                 edit.UpdateField{Field: "Budget code", Replace: map[string]string{"Z": "1"}},
		"Did you mean “Budget code”":        blockWithFields("C", edit.FieldValues{"Budjet code": "1"}),
		"is given twice":                    blockWithFields("C", edit.FieldValues{"Budget code": "1", "budget_code": "2"}),
		"built-in":                          blockWithFields("C", edit.FieldValues{"Status": "open"}),
		"already a field":                   edit.AddField{Name: "budget_code"},
		"no brace":                          edit.AddField{Name: "a{9}"},
		"1 to 500 choices":                  edit.AddField{Name: "Risk", Type: "choice"},
		"The fields are: Budget code":       edit.DeleteField{Field: "Risk"},
	} {
		_, err := withCodes(command)
		if err == nil || !strings.Contains(strings.NewReplacer("“", `"`, "”", `"`).Replace(err.Error()), strings.NewReplacer("“", `"`, "”", `"`).Replace(want)) {
			t.Errorf("%+v gives %v, want %q", command, err, want)
		}
	}
}

func TestWhoeverSeesNoMoneyLearnsNothingFromAMoneyField(t *testing.T) {
	result, err := withCodes(edit.UpdateField{Field: "Budget code", Money: new(true)})
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range []edit.Command{
		edit.UpdateField{Field: "Budget code", Type: "date"}, edit.DeleteField{Field: "Budget code"}, edit.DeleteField{Field: "Other"},
		edit.UpdateBlock{Block: "A", BlockDetails: edit.BlockDetails{Fields: edit.FieldValues{"budget_code": "12"}}},
		edit.AddField{Name: "Margin", Money: true},
	} {
		_, err := edit.Resolve(result.After, []edit.Command{command}, edit.Env{HidesMoney: true})
		if err == nil || strings.Contains(err.Error(), "A7") || strings.Contains(err.Error(), "Budget code") {
			t.Errorf("%+v gives %v", command, err)
		}
	}
}
