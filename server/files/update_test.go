package files_test

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/merge"
)

// amendWith works a file into a schedule that has no history.
func amendWith(t testing.TB, content string, target files.Target) *merge.Result {
	t.Helper()
	target.Env = env
	target.MayUnlock = true
	if target.At == nil {
		target.Origin = origin
		target.At = func(intake.Origin) (*layout.Analysis, error) { return target.Analysis, nil }
	}
	result, err := files.Amend(files.File{Name: "plan.txt", Data: []byte(content)}, files.Options{Today: today}, target)
	if err != nil {
		t.Fatalf("%v\n%.200s", err, content)
	}
	if err := result.After.Check(); err != nil {
		t.Fatal(err)
	}
	return result
}

func updated(t testing.TB, current *layout.Analysis, content string) *layout.Analysis {
	t.Helper()
	return amendWith(t, content, files.Target{Analysis: current, Update: true}).After
}

// withoutIDs spells all that a schedule holds but its name, with places and names for IDs, so that it needs no matching.
func withoutIDs(a *layout.Analysis) []string {
	places := map[plan.Ref]int{}
	spell := func(item plan.Item) string {
		text := fmt.Sprint(places[plan.RefOf(item)])
		for _, field := range fields.For(a.Schedule, plan.RefOf(item).Kind) {
			stored := len(field.Model) > 0 && field.Type != fields.Structure && field.Change != fields.Untold
			if (stored || field.Custom != nil) && !field.Read(a, item).Empty() {
				text += fmt.Sprintf(" %s=%q", field.Name, field.Read(a, item).Text)
			}
		}
		return text
	}
	settings := *a.Settings
	settings.Name = ""
	settings.Fields = nil
	lines := []string{spell(&settings)}
	for i, row := range a.Outline().Rows {
		places[row.Ref] = i
		lines = append(lines, fmt.Sprint(row.Depth, " ", spell(a.Get(row.Ref))))
	}
	for i, id := range a.Outline().BlocksIn(0) {
		block := a.Blocks[id]
		places[plan.RefOf(block)] = i
		lines = append(lines, fmt.Sprint(spell(block), a.Dates[id], block.Work, block.ActualWork, block.Planning, block.Opens, a.TotalFloat(id)))
	}
	for _, kind := range []plan.Kind{plan.KindCalendar, plan.KindMember, plan.KindAbsence, plan.KindAction, plan.KindLink} {
		for id := range a.NextID(kind) {
			switch item := a.Get(plan.Ref{Kind: kind, ID: id}).(type) {
			case nil:
			case *plan.Link:
				lines = append(lines, fmt.Sprint(item.From.Kind, places[item.From], item.To.Kind, places[item.To], item.Type, item.Lag))
			default:
				lines = append(lines, spell(item))
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func wantEqual(t *testing.T, what string, got, want *layout.Analysis) {
	t.Helper()
	gotLines := withoutIDs(got)
	wantLines := withoutIDs(want)
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s:\n got %.1500s\nwant %.1500s", what, gotLines[i], wantLines[i])
		}
	}
	same(t, what+": items", len(gotLines), len(wantLines))
}

// wantUpdate holds that an update gives what the file alone does, that it can be undone, and that a second one changes nothing.
func wantUpdate(t *testing.T, what string, before *layout.Analysis, content string) *layout.Analysis {
	t.Helper()
	after := updated(t, before, content)
	wantEqual(t, what, after, read(t, content, files.Options{}).Current)
	if again := layout.Compare(after, updated(t, after, content)); len(again.Changes) > 0 {
		t.Fatalf("%s: a second update changes %v\n%s", what, again.Changes[0], worded(fields.Describe(again)))
	}
	undone, err := edit.Revert(after, plan.Diff(before.Schedule, after.Schedule), env)
	if err != nil {
		t.Fatalf("%s: %v", what, err)
	}
	wantEqual(t, what+", undone", undone.After, before)
	worded(fields.Describe(layout.Compare(before, after)))
	return after
}

func TestAnUpdateEndsEqualToItsFileAlone(t *testing.T) {
	for seed := range uint64(40) {
		var current *layout.Analysis
		for edition := range uint64(3) { // unrelated plans whose names recur are the hardest to match
			content, _ := export(t, "mspdi", files.Subject{Analysis: randomSchedule(seed + 100*edition)})
			if current == nil {
				current = read(t, content, files.Options{}).Current
				continue
			}
			// What Project has no place for would be kept.
			settings := *current.Settings
			alone := read(t, content, files.Options{}).Current
			settings.Mode = alone.Settings.Mode
			current = layout.Analyze(current.Apply([]plan.Change{{Ref: plan.SettingsRef, After: &settings}}))
			current = wantUpdate(t, fmt.Sprint("seed ", seed), current, content)
		}
	}
}

func TestEachUpdateSeriesOfTheCorpusEndsEqualToItsLastFile(t *testing.T) {
	firsts, _ := filepath.Glob(filepath.Join(corpus, "*", "*-update-1.*"))
	series := [][]string{{filepath.Join(corpus, "xer", "harbour-baseline.xer"), filepath.Join(corpus, "xer", "harbour-progress.xer")}}
	if len(firsts) == 0 {
		t.Skip("the corpus is not there")
	}
	for _, first := range firsts {
		if filepath.Ext(first) != ".json" {
			paths, _ := filepath.Glob(strings.Replace(first, "-update-1", "-update-?", 1))
			series = append(series, paths)
		}
	}
	for _, paths := range series {
		t.Run(filepath.Base(paths[0]), func(t *testing.T) {
			current := read(t, contentOf(t, paths[0]), files.Options{}).Current
			for _, path := range paths[1:] {
				before := current
				current = wantUpdate(t, filepath.Base(path), current, contentOf(t, path))
				t.Logf("%d of %d blocks are new", len(current.Blocks)-len(before.Blocks), plan.Live(current.Blocks))
			}
		})
	}
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if os.IsNotExist(err) {
		t.Skip("the corpus is not there")
	} else if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheAuditOfTheHarboursUpdate(t *testing.T) {
	before := read(t, contentOf(t, filepath.Join(corpus, "xer", "harbour-baseline.xer")), files.Options{}).Current
	progress := contentOf(t, filepath.Join(corpus, "xer", "harbour-progress.xer"))
	audit := func(after *layout.Analysis) map[string]int {
		counts := map[string]int{}
		for _, finding := range advise.Audit(layout.Compare(before, after)) {
			counts[finding.Kind] = len(finding.Cases)
		}
		return counts
	}
	counts := audit(updated(t, before, progress))
	same(t, "activities removed", counts["work_removed"], 1)
	same(t, "links removed", counts["logic_removed"], 4)
	// Primavera was not run after five durations were lengthened, so their dates do not show it.
	same(t, "durations extended", counts["durations_extended"], 5)
	same(t, "durations cut", counts["durations_cut"], 1)
	merged := amendWith(t, progress, files.Target{Analysis: before})
	same(t, "what a merge misses", len(merged.Missing), 5)
	same(t, "durations that a merge extends", audit(merged.After)["durations_extended"], 5)
	same(t, "durations that a merge cuts", audit(merged.After)["durations_cut"], 1)
}

func TestASheetIntoAnEmptyScheduleIsANewImport(t *testing.T) {
	empty := layout.Analyze(plan.New("Mine", today))
	for _, content := range []string{cleanTable, contentOf(t, filepath.Join(corpus, "xlsx", "task-table.xlsx"))} {
		after := amendWith(t, content, files.Target{Analysis: empty}).After
		wantEqual(t, "merged", after, read(t, content, files.Options{}).Current)
		same(t, "name", after.Settings.Name, "Mine")
	}
}

// activity is a row of a small XER file: its WBS, code, name and days.
type activity struct {
	wbs, code, name string
	days            int
}

// primaveraFile numbers everything from firstID, as each export from Primavera may. Each activity follows the one before.
func primaveraFile(firstID int, activities ...activity) string {
	var wbs, tasks, links strings.Builder
	ids := map[string]int{}
	for i, a := range activities {
		if ids[a.wbs] == 0 {
			ids[a.wbs] = firstID + i
			fmt.Fprintf(&wbs, "%%R\t%d\t1\t%s\t1\tN\n", ids[a.wbs], a.wbs)
		}
		fmt.Fprintf(&tasks, "%%R\t%d\t1\t%d\t%s\t%s\tTT_Task\t%d\n", firstID+i, ids[a.wbs], a.code, a.name, 8*a.days)
		if i > 0 {
			fmt.Fprintf(&links, "%%R\t%d\t%d\tPR_FS\t0\n", firstID+i, firstID+i-1)
		}
	}
	return "ERMHDR\t19.12\n%T\tPROJECT\n%F\tproj_id\tproj_short_name\tplan_start_date\n%R\t1\tSite\t2027-03-01 08:00\n" +
		"%T\tPROJWBS\n%F\twbs_id\tproj_id\twbs_name\tparent_wbs_id\tproj_node_flag\n%R\t1\t1\tSite\t\tY\n" + wbs.String() +
		"%T\tTASK\n%F\ttask_id\tproj_id\twbs_id\ttask_code\ttask_name\ttask_type\ttarget_drtn_hr_cnt\n" + tasks.String() +
		"%T\tTASKPRED\n%F\ttask_id\tpred_task_id\tpred_type\tlag_hr_cnt\n" + links.String() + "%E\n"
}

func TestActivitiesKeepTheirIDsThroughNewKeysRenamesAndRegrouping(t *testing.T) {
	for seed := range uint64(100) {
		dice := plantest.Dice(seed)
		var first, second []activity
		for i := range 12 + dice.Roll(20) {
			a := activity{fmt.Sprint("Floor ", i/4), fmt.Sprint("A", 10*i), plantest.Pick(&dice, "Form", "Pour", "Cure"), 1 + dice.Roll(9)}
			first = append(first, a)
			switch dice.Roll(8) {
			case 0:
				a.name += " again"
			case 1:
				a.wbs = "Elsewhere"
			case 2:
				continue
			case 3:
				second = append(second, activity{a.wbs, a.code + "5", "Inspect", 1})
			}
			second = append(second, a)
		}
		before := read(t, primaveraFile(100, first...), files.Options{}).Current
		content := primaveraFile(100+dice.Roll(3), second...)
		for _, after := range []*layout.Analysis{wantUpdate(t, fmt.Sprint("seed ", seed), before, content), amendWith(t, content, files.Target{Analysis: before}).After} {
			for _, block := range after.Blocks {
				if block == nil {
					continue
				}
				was := slices.IndexFunc(before.Blocks, func(b *plan.Block) bool { return b != nil && b.Tags[0] == block.Tags[0] })
				if was != int(block.ID) && (was >= 0 || before.Block(block.ID) != nil) {
					t.Fatalf("seed %d: %s was b%d and is b%d", seed, block.Tags[0], was, block.ID)
				}
			}
		}
	}
}

func TestAnUpdateKeepsAndNamesWhatItsFileCannotHold(t *testing.T) {
	dig := activity{"Works", "A1", "Dig", 2}
	pour := activity{"Works", "A2", "Pour", 3}
	before := resolve(t, read(t, primaveraFile(10, dig, pour, activity{"Late", "A3", "Paint", 1}), files.Options{}).Current,
		edit.AddMember{Name: "Ada"}, edit.AddAction{Block: "Dig", Label: "Call", Member: "Ada"},
		edit.SetCalendar{CalendarDetails: edit.CalendarDetails{Holidays: new("FR")}},
		edit.UpdateBlock{Block: "Dig", BlockDetails: edit.BlockDetails{Color: new("red"), Fields: edit.FieldValues{"Risk": "high"}}},
		edit.UpdateBlock{Block: "Paint", BlockDetails: edit.BlockDetails{Locked: new(true)}})
	dig.days = 4
	result := amendWith(t, primaveraFile(50, dig, pour), files.Target{Analysis: before, Update: true})
	after := result.After
	same(t, "kept", fmt.Sprintf("%s %v %d %s", after.Blocks[1].Color, after.Blocks[1].Fields, after.Actions[1].Member, after.Calendar(0).Country), "red [{1 high}] 1 FR")
	says(t, worded(result.Reading), "colour", "actions", "Risk")
	says(t, worded(conflictsOf(result)), "[b3.locked]", "no longer has it")
	says(t, listing(after), "Dig 2027-03-01..2027-03-04", "Late > Paint")

	taken := amendWith(t, primaveraFile(50, dig, pour), files.Target{Analysis: before, Update: true, Settlement: files.Settlement{Take: []string{"b3"}}})
	same(t, "blocks", plan.Live(taken.After.Blocks), 2)
}

func TestARowInsertedByAnUpdateMovesNoOther(t *testing.T) {
	const heading = "name,start,duration\n"
	before := read(t, heading+"A,2027-03-01,1\nB,2027-03-02,2\nC,2027-03-04,3", files.Options{}).Current
	after := wantUpdate(t, "inserted", before, heading+"New,2027-03-01,5\nA,2027-03-01,1\nOther,2027-03-08,1\nBee,2027-03-02,2\nC,2027-03-04,3")
	same(t, "changes", worded(fields.Describe(layout.Compare(before, after))), "“Bee” (b2): label B → Bee")
}

func TestOurOwnSheetAsAnUpdateChangesOnlyWhatItSays(t *testing.T) {
	for seed := range uint64(30) {
		base := randomSchedule(seed)
		content, _ := export(t, "xlsx", files.Subject{Analysis: base, Origin: origin})
		same(t, "changes", len(plan.Diff(base.Schedule, updated(t, base, content).Schedule)), 0)
	}
	base := read(t, "id,name,group,start,duration,predecessors\n1,A,Lot,2027-03-01,5,\n2,B,Lot,,2,1\n3,C,,2027-03-15,1,", files.Options{}).Current
	content, _ := export(t, "csv", files.Subject{Analysis: base, Origin: origin})
	rows := slices.DeleteFunc(strings.Split(content, "\n"), func(row string) bool { return strings.HasPrefix(row, "b1,") })
	current := resolve(t, base, edit.MovePeriods{Blocks: []string{"C"}, By: "1w"}, edit.AddBlock{NewBlock: edit.NewBlock{Label: "Since"}})
	same(t, "blocks", listing(updated(t, current, strings.Join(rows, "\n"))), "Lot > B 2027-03-08..2027-03-09 2d\nC 2027-03-15..2027-03-15 1d")
}

func TestAMergeCarriesFiguresAndNamesWhatTheFileLacks(t *testing.T) {
	const heading = "id,name,start,duration,predecessors,Risk\n"
	before := read(t, heading+"1,A,2027-03-01,1,,low\n2,B,,2,1,low\n3,C,,3,2,low", files.Options{}).Current
	result := amendWith(t, heading+"1,A,2027-03-01,1,,high\n4,D,2027-03-01,1,,\n2,B,,2,,low", files.Target{Analysis: before})
	same(t, "missing", fmt.Sprint(result.Missing), "[b3 k1 k2]")
	same(t, "risk", result.After.Blocks[1].Fields[0].Text, "high")
	same(t, "order", fmt.Sprint(result.After.Outline().BlocksIn(0)), "[1 4 2 3]")

	project := func(figures string) string {
		return `<Project xmlns="http://schemas.microsoft.com/project"><StartDate>2027-03-01T08:00:00</StartDate><Tasks><Task><UID>1</UID><Name>Dig</Name>
			<OutlineLevel>1</OutlineLevel><Duration>PT8H0M0S</Duration>` + figures + `</Task></Tasks></Project>`
	}
	content := project("<Priority>800</Priority><FixedCost>120000</FixedCost>")
	after := amendWith(t, content, files.Target{Analysis: read(t, project(""), files.Options{}).Current}).After
	alone := read(t, content, files.Options{}).Current
	same(t, "the block", plan.Equal(after.Blocks[1], alone.Blocks[1]), true)
}

func TestEditedCellsOfWorkAndCostAreMerged(t *testing.T) {
	base := resolve(t, layout.Analyze(plan.New("Plan", today)), edit.AddMember{Name: "Ada"}, edit.AddBlock{NewBlock: edit.NewBlock{Label: "A"}, Duration: "1d"})
	command := edit.UpdateBlock{Block: "A", BlockDetails: edit.BlockDetails{Members: &[]string{"Ada"}}}
	command.Work = new("16h")
	command.FixedCost = new("10.5")
	base = resolve(t, base, command, edit.UpdateProgress{Block: "A", ActualCost: new("3")})
	untouched, _ := export(t, "csv", files.Subject{Analysis: base, Origin: origin})
	same(t, "changes", len(plan.Diff(base.Schedule, amend(t, untouched, base, base).After.Schedule)), 0)

	after := amend(t, "id,name,work,actual_work,fixed_cost,actual_cost,palmaplan\nb1,A,32h,1.5h,120,7,s1@1", base, base).After
	same(t, "dates", listing(after), "A 2027-03-01..2027-03-04 4d")
	same(t, "figures", fmt.Sprint(after.Blocks[1].ActualWork, after.Blocks[1].FixedCost, after.Blocks[1].ActualCost), "90 12000 700")
}

// A reference that align does not renumber would point at another item after an update.
func TestEveryReferenceOfTheModelIsKnownToAlign(t *testing.T) {
	known := "Settings.Calendar Settings.RetiredField CustomField.ID Holidays.ID Calendar.ID Member.ID Member.Calendar Absence.ID Absence.Member Group.ID Group.Parent " +
		"FieldValue.Field Line.ID Line.Group Line.Member Block.ID Block.Line Block.Calendar Block.Series Assignment.Member " +
		"Action.ID Action.Block Action.Member Link.ID Ref.ID"
	var visit func(model reflect.Type)
	visit = func(model reflect.Type) {
		for model.Kind() == reflect.Pointer || model.Kind() == reflect.Slice || model.Kind() == reflect.Array {
			model = model.Elem()
		}
		if model.Kind() != reflect.Struct {
			return
		}
		for _, field := range reflect.VisibleFields(model) {
			name := model.Name() + "." + field.Name
			if field.Type == reflect.TypeFor[plan.ID]() && !slices.Contains(strings.Fields(known), name) {
				t.Errorf("align does not renumber %s", name)
			}
			if field.IsExported() {
				visit(field.Type)
			}
		}
	}
	visit(reflect.TypeFor[plan.Schedule]())
}

// sheetsOf gives a large plan, its export with every block put in the group above, and the same as another schedule's export.
func sheetsOf(b *testing.B, blocks int) (current *layout.Analysis, regrouped, foreign string) {
	current = layout.Analyze(plantest.Large(blocks))
	draft := current.Edit()
	for _, group := range current.Groups[1:] {
		bound := *group
		bound.NotBefore = current.Settings.Start // so a row that enters it may have to move
		draft.Put(&bound)
	}
	current = layout.Analyze(draft.Done())
	content, _ := export(b, "csv", files.Subject{Analysis: current, Origin: origin})
	rows, err := csv.NewReader(strings.NewReader(content)).ReadAll()
	if err != nil {
		b.Fatal(err)
	}
	const groupColumn = 2
	previousGroup := ""
	group := ""
	for _, row := range rows[1:] {
		if row[0][0] != 'b' {
			previousGroup = group
			continue
		}
		group = row[groupColumn]
		row[groupColumn] = cmp.Or(previousGroup, group)
	}
	var text strings.Builder
	if err := csv.NewWriter(&text).WriteAll(rows); err != nil {
		b.Fatal(err)
	}
	return current, text.String(), strings.ReplaceAll(text.String(), "s1@1", "other@1")
}

func BenchmarkAmend(b *testing.B) {
	for _, blocks := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(blocks), func(b *testing.B) {
			current, regrouped, foreign := sheetsOf(b, blocks)
			untouched, _ := export(b, "csv", files.Subject{Analysis: current, Origin: origin})
			run := func(name, content string, update bool) {
				b.Run(name, func(b *testing.B) {
					var result *merge.Result
					for b.Loop() {
						result = amendWith(b, content, files.Target{Analysis: current, Update: update})
					}
					b.ReportMetric(float64(len(plan.Diff(current.Schedule, result.After.Schedule))), "changes")
				})
			}
			run("merge-untouched", untouched, false)
			run("merge-regrouped", regrouped, false)
			run("update-regrouped", foreign, true)
		})
	}
}
