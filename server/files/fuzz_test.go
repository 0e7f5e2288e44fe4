package files_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/analysis"
)

var fuzzBase = randomSchedule(9)

// seeds has a small file for each parser.
func seeds(t testing.TB) map[string]string {
	all := map[string]string{
		"clean":                cleanTable,
		"French":               "Nom;Début;Fin;Durée;Prédécesseurs;% achevé;Ressources\nLot;;;;;;\n  A;lun 01/03/27 08:00;5 mars 2027;1 sem;;0,5;Ada[50%]\n  B;;;2,5 jours;2DD+1 j;1;\n",
		"unknown headings":     "Plan\nLp,Zadanie,Od,Do,Po,Ile\n1,A,2027-03-01,2027-03-03,,50%\n1.1,B,04/03/2027,15/03/2027,1,0%\n\nUwaga,,,2019-01-01,,\n",
		"periods and sections": "Lot\nName,Start,Days,Owner,Actual end\nA,1,3,[Ada],2\nSubitems,Name,Days,Zone\n,B,2,x\n,4,2,,\n\nNext\nName,Start,Days,Owner,Actual end\nC,4,1,,\n",
		"work and money":       "Task,Level,Work,Who,Cost (EUR),Actual cost,Priority,Area,\"Risk [choice, money: a, b]\"\nG,1,,,900,,,,\nA,2,16h,Ada[50%],12.50,3,High,1.5,a\n",
		"Jira":                 "Summary,Issue key,Issue id,Parent,Due date,Status,Blocks\nA,P-1,1,,05/Mar/27 12:00 AM,Done,P-3\nB,P-2,2,1,,In Progress,\nC,P-3,3,,,,\n",
	}
	for _, name := range []string{"plan.xml", "plan.xer", "p6.xml", "plan.gan", "plan.mmd", "plan.sm", "days.ics"} {
		all[name] = sample(t, name)
	}
	for _, format := range []string{"csv", "mermaid"} {
		all[format], _ = export(t, format, files.Subject{Analysis: fuzzBase, Origin: origin})
	}
	added := resolve(t, fuzzBase, edit.AddBlock{NewBlock: edit.NewBlock{Label: "Added"}})
	moved := resolve(t, added, edit.MovePeriods{Blocks: []string{"Added"}, By: "1w"})
	all["json"] = backupOf(t, moved.Schedule, plan.Diff(fuzzBase.Schedule, added.Schedule), plan.Diff(added.Schedule, moved.Schedule))
	return all
}

// survives checks that any content is either refused in words or gives a sound schedule, alone and merged into another.
func survives(t *testing.T, content string) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("panic on:\n%s", content)
			panic(cause)
		}
	}()
	sound := func(a *layout.Analysis, err error) {
		var refusal *plan.Refusal
		if errors.As(err, &refusal) {
			worded([]plan.Message{refusal.Message})
			return
		} else if err == nil {
			_, cycle := a.CheckLinks()
			err = errors.Join(a.Check(), cycle)
		}
		if err != nil {
			t.Fatalf("%v on:\n%s", err, content)
		}
		analysis.Of(a.Recompute(), nil)
	}
	if imported, err := tryRead(content, files.Options{}); err != nil {
		sound(nil, err)
	} else {
		worded(append(imported.Reading, imported.Warnings...))
		sound(imported.Current, nil)
	}
	if result, err := tryAmend(content, fuzzBase, fuzzBase, ""); err != nil {
		sound(nil, err)
	} else {
		worded(slices.Concat(result.Reading, result.Warnings, conflictsOf(result)))
		sound(result.After, nil)
	}
}

func FuzzRead(f *testing.F) {
	for _, content := range seeds(f) {
		f.Add(content)
	}
	f.Fuzz(survives)
}

const mutations = 300

var pieces = []string{"", "0", "1", "2", "-1", "9", "99999999999", "1e308", "NaN", "\n", "\t", ",", ";", `"`, " ", "(", ")", ":", "<", "b1", "g1", "2149", "1970", "\xff"}

func mutate(dice *plantest.Dice, mutant string) string {
	for range 1 + dice.Roll(3) {
		at := dice.Roll(len(mutant))
		for tries := dice.Roll(2) * 40; tries > 0 && (mutant[at] < '0' || mutant[at] > '9'); tries-- { // numbers matter most
			at = dice.Roll(len(mutant))
		}
		from := dice.Roll(len(mutant))
		piece := plantest.Pick(dice, append(pieces, mutant[from:min(from+dice.Roll(80), len(mutant))])...)
		mutant = mutant[:at] + piece + mutant[min(at+dice.Roll(3), len(mutant)):]
	}
	return mutant
}

// Go's fuzzer takes no seed, so this is the short, repeatable run.
func TestMutatedFilesNeverBreakAReader(t *testing.T) {
	for name, content := range seeds(t) {
		t.Run(name, func(t *testing.T) {
			dice := plantest.Dice(1)
			for range mutations {
				survives(t, mutate(&dice, content))
			}
		})
	}
}

// A change to the archive's own bytes would only fail its checksum, so one part is changed and zipped again.
func TestMutatedWorkbooksNeverBreakTheReader(t *testing.T) {
	content, _ := export(t, "xlsx", files.Subject{Analysis: fuzzBase, Origin: origin})
	for _, workbook := range []string{content, workbookOf(t, [][]any{{"Phase", "Task", "Start", "Days"}, {"Lot", "A", 46447, 2}, {nil, "B", 46449, 1.5}})} {
		dice := plantest.Dice(1)
		for range mutations / 3 {
			const sheet = "xl/worksheets/sheet1.xml"
			part := plantest.Pick(&dice, sheet, sheet, sheet, "xl/workbook.xml", "xl/styles.xml", "xl/sharedStrings.xml")
			survives(t, rezipped(t, workbook, part, func(text string) string { return mutate(&dice, text) }))
		}
	}
}
