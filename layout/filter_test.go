package layout_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

func filterable(t *testing.T) *layout.Analysis {
	t.Helper()
	block := func(label, group, duration string, details edit.BlockDetails, after ...string) edit.Command {
		return edit.AddBlock{NewBlock: edit.NewBlock{Label: label, Group: group, After: after, BlockDetails: details}, Duration: duration}
	}
	result, err := edit.Resolve(layout.Analyze(plan.New("Plan", plantest.Start)), []edit.Command{
		edit.AddMember{Name: "Élodie"}, edit.AddGroup{Name: "Build phase"}, edit.AddGroup{Name: "Inner", Parent: "Build phase"},
		block("Cœur du système", "Build phase", "5d", edit.BlockDetails{Tags: &[]string{"Vendor"}}),
		block("Recette: lot 1", "Inner", "5d", edit.BlockDetails{Members: &[]string{"Élodie"}}, "b1"),
		block("Go live", "", "0", edit.BlockDetails{}, "b2"),
		block("Lot 1 review", "", "2d", edit.BlockDetails{}, "b1"),
		edit.MovePeriods{Blocks: []string{"b4"}, By: "-1w"},
		edit.UpdateProgress{Block: "b1", Percent: new(50)},
		edit.SetAbsences{Member: "Élodie", Add: []edit.Days{{From: "2027-03-10"}}},
		edit.AddAction{Block: "b4", Label: "Call (vendor) OR wait", Due: "2027-03-03"}, edit.AddAction{Block: "b4", Label: "Sign", Due: "2027-03-04"},
		edit.AddAction{Block: "b1", Label: "Pay", Due: "2027-03-01", Status: "done"}, edit.AddAction{Block: "b1", Label: "File"},
		edit.AddField{Name: "Risk level", Choices: []string{"low", "Élevé", "extreme"}},
		edit.UpdateGroup{Group: "Build phase", GroupDetails: edit.GroupDetails{Fields: edit.FieldValues{"Risk level": "low"}}},
		withFields("b1", edit.FieldValues{"Budget code": "A12", "Drawings": "9", "Review": "2027-04-01", "Signed": "yes", "Risk level": "extreme"}),
		withFields("b4", edit.FieldValues{"Budget code": "A120", "Drawings": "10.5", "Review": "2027-05-01", "Risk level": "Élevé"}),
	}, edit.Env{})
	if err != nil {
		t.Fatal(err)
	}
	return result.After
}

func withFields(block string, values edit.FieldValues) edit.Command {
	return edit.UpdateBlock{Block: block, BlockDetails: edit.BlockDetails{Fields: values}}
}

func TestAnActionIsOverdueOnceItsDayHasPassed(t *testing.T) {
	overdue := filterable(t).OverdueActions(plantest.Start + 3)
	if len(overdue) != 1 || overdue[0].ID != 1 {
		t.Errorf("got %v, want only the first action", overdue)
	}
}

func TestFilter(t *testing.T) {
	a := filterable(t)
	for text, want := range map[string]string{
		"": "1234", "COEUR systeme": "1", "lot": "24", `"1 review"`: "4", `"recette: LOT"`: "2", "lot -review": "2", `-"lot 1"`: "13",
		"group:build": "12", `group:"build phase" -group:g2`: "1", "line:live": "3", "member:elodie": "2", "tag:vendor": "1", "tag:vend": "",
		"status:doing": "1", "status:todo": "234", "from:2027-03-08": "23", "to:2027-03-05": "14", "from:2027-03-03 to:2027-03-08": "12",
		"is:critical": "123", "is:milestone": "3", "is:late": "4", "is:at-risk": "2", "is:violated": "4", "IS:Critical -is:milestone": "12",
		"build": "12", "inner": "2", "b3": "3", "B3": "", "b9": "", "sign": "4", "label:sign": "", "-inner lot": "4", `"OR wait"`: "4", "(vendor)": "4", "vendor)": "4",
		"coeur OR live": "13", "lot review OR live": "34", "lot (review OR live)": "4", "-(coeur OR live)": "24", "-(lot -(review OR live))": "134",
		"NOT coeur AND NOT live": "24", "(coeur OR (live": "13", "(tag:vendor)OR(line:live)": "13", `(group:"inner") ()`: "2",
		"duration:5d": "12", "duration:<1w": "34", "duration:>=16h": "124", "float:<5": "123", "float:>5": "4", "work:>4d": "2",
		"percent:>=50%": "1", "percent:<50": "234", "priority:500": "1234", "priority:>500": "",
		"start:<2027-03-02": "14", "start:2027-03-08": "2", "end:>2027-03-05": "23", "end:<=2027-03-05": "14", "is:unassigned": "14", "is:inactive": "",
		"budget_code:a12": "1", `"Budget code":A120`: "4", "drawings:>9": "4", "drawings:9.0": "1", "drawings:<100": "14", "-drawings:>9": "123",
		"drawings:*": "14", `drawings:""`: "23", "review:<2027-05-01": "1", "signed:yes": "1", "signed:no": "234",
		`"risk level":eleve`: "4", "risk_level:low": "2", "risk_level:>low": "14",
	} {
		if got := selected(t, a, text); got != want {
			t.Errorf("%q selects %q, want %q", text, got, want)
		}
	}
}

func TestAFilterTakesTheNamesThatFitBest(t *testing.T) {
	var commands []edit.Command
	for _, name := range []string{"Phase 1", "Phase 10", "G4", "Ada Byron", "Adam"} {
		commands = append(commands, edit.AddGroup{Name: name}, edit.AddBlock{NewBlock: edit.NewBlock{Label: "Work", Group: name}})
	}
	result, err := edit.Resolve(layout.Analyze(plan.New("Plan", plantest.Start)), commands, edit.Env{})
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		`group:"phase 1"`: "1", "group:phase": "12", "group:G4": "3", "group:g4": "4", "group:ada": "4", "group:ad": "45", "group:x": "",
	} {
		if got := selected(t, result.After, text); got != want {
			t.Errorf("%q selects %q, want %q", text, got, want)
		}
	}
}

func selected(t *testing.T, a *layout.Analysis, text string) (ids string) {
	t.Helper()
	filter, err := layout.ParseFilter(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	marked, err := a.Select(filter, layout.Facts{Today: plantest.Start + 3})
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	if plain, isPlain := a.SelectPlain(text, plantest.Start+3); isPlain && len(filter) > 0 && !slices.Equal(plain, marked) {
		t.Errorf("%q selects %v in the page, and %v on the server", text, plain, marked)
	}
	for id, kept := range marked {
		if kept {
			ids += string(rune('0' + id))
		}
	}
	return ids
}

func TestFilterRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"owner:ada": "group, line, member, tag, label, status, from, to, due, is", "is:slow": "critical, milestone", "status:": "todo, doing, done",
		"from:tomorrow": "not a date", "group: build": "right after the colon", strings.Repeat("a ", 40): "at most 32",
		"lot OR": "OR lacks a term", "OR lot": "OR lacks a term", `lot OR ""`: "OR lacks a term", "(NOT)": "NOT lacks a term", strings.Repeat("(", 40): "at most 32",
		"float:<soon": "working time", "percent:>half": "whole number", "status:>todo": "todo, doing, done", "budget_code:>A": "takes no comparison",
		"risk_level:hihg": "low, Élevé", "drawings:many": "takes a number", "drawings:": "right after the colon", "-(lot OR cost:>5)": "cannot be used here",
	} {
		if _, isPlain := filterable(t).SelectPlain(text, plantest.Start); isPlain {
			t.Errorf("%q is not left to the server, which words refusals", text)
		}
		filter, err := layout.ParseFilter(text)
		if err == nil {
			_, err = filterable(t).Select(filter, layout.Facts{})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzFilter(f *testing.F) {
	a := layout.Analyze(plantest.Random(1, 10))
	f.Add(`-"a b" group:x is:late from:2027-03-01 - " :`)
	f.Add(`NOT (a OR -(float:<5 AND "b c":>=x)) ) (work:1w`)
	f.Fuzz(func(t *testing.T, text string) {
		filter, _ := layout.ParseFilter(text)
		if kept, _ := a.Select(filter, layout.Facts{Today: plantest.Start}); len(kept) != len(a.Blocks) {
			t.Error("the selection does not cover the blocks")
		}
	})
}

func TestFoldEvensOutHowPeopleType(t *testing.T) {
	for text, want := range map[string]string{
		"  Été\u00a0 à\tŁódź ": "ete a lodz", "E\u0301te\u0301": "ete", "L’ŒUVRE": "l'oeuvre", "Straße": "strasse", "ПЛАН 設計": "план 設計",
	} {
		if got := layout.Fold(text); got != want {
			t.Errorf("%q folds to %q, want %q", text, got, want)
		}
	}
}

func TestAnIDOutranksANameOnlyOfItsOwnKind(t *testing.T) {
	draft := plantest.Large(3).Edit()
	for id, label := range map[plan.ID]string{1: "b2", 2: "g1", 3: "B1"} {
		b := *draft.Blocks[id]
		b.Label = label
		draft.Put(&b)
	}
	for text, want := range map[string]plan.ID{"b2": 2, "g1": 2, "B1": 3, "b1": 1} {
		if got, err := layout.Find(draft.Done(), text, plan.KindBlock); err != nil || got.ID != want {
			t.Errorf("%q: got %v, %v; want b%d", text, got, err, want)
		}
	}
}

func BenchmarkFilter(b *testing.B) {
	a := layout.Analyze(plantest.Large(100_000))
	for _, text := range []string{"review", "status:todo from:2027-06-01", "group:g2", "is:critical"} {
		filter, _ := layout.ParseFilter(text)
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				_, _ = a.Select(filter, layout.Facts{Today: plantest.Start})
			}
		})
	}
}
