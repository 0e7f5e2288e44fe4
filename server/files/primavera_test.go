package files_test

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// hoursAndCosts lists each block's hours of work, cost and actual cost.
func hoursAndCosts(a *layout.Analysis) string {
	var lines []string
	for _, id := range a.Outline().BlocksIn(0) {
		b := a.Blocks[id]
		amounts := cost.OfBlock(a.Schedule, b)
		lines = append(lines, fmt.Sprintf("%s %dh %d %d", b.Label, a.WorkOf(b).Work/60, amounts.Cost/100, amounts.Actual/100))
	}
	return strings.Join(lines, "; ")
}

const (
	siteDates = `Manage 2027-03-01..2027-03-11 8d <Dig SS
Works > Dig 2027-03-01..2027-03-05 5d
Works > Pour “slab” 2027-03-10..2027-03-11 2d <Dig FS+1d
Works > Cured 2027-03-11..2027-03-11 0d <Pour “slab” <Manage FF`
	// Ada costs 50 an hour, and 60 from 10 March. Bo's hours have a price of their own.
	siteCosts = "Manage 0h 0 0; Dig 44h 2200 1000; Pour “slab” 24h 2660 0; Cured 0h 0 0"
)

func checkSite(t *testing.T, a *layout.Analysis) {
	t.Helper()
	same(t, "dates", listing(a.Recompute()), listing(a))
	same(t, "costs", hoursAndCosts(a), siteCosts)
	same(t, "settings", fmt.Sprintln(a.Settings.Name, a.Settings.Currency, a.Settings.Budget, a.Settings.StatusDate), "Site EUR 600000 2027-03-03T08:00\n")
	dig := named(t, a, "Dig")
	same(t, "details", fmt.Sprintln(dig.Tags[0], dig.Progress.Percent(), dig.Remaining(), dig.Priority, dig.Notes), "A10 30 1440 700 Rock & clay\n")
	same(t, "field", a.Settings.Fields[0].Name+"="+dig.Fields[0].Text, "Zone=North")
	same(t, "spanning", named(t, a, "Manage").Planning, plan.Spanning)
	same(t, "absences", absences(a), "Ada 2027-04-01..2027-04-01;")
}

func TestP6XML(t *testing.T) {
	imported := read(t, sample(t, "p6.xml"), files.Options{})
	a := imported.Current
	same(t, "dates", listing(a), siteDates)
	same(t, "source ID", named(t, a, "Dig").SourceID, "101")
	says(t, worded(imported.Reading), "P6 XML")
	says(t, worded(imported.Warnings), "kept as a fixed cost (1): Pour", "another file’s project, dropped (1): Dig", "Tables not read (1): Risk")
	checkSite(t, a)

	content, warnings := export(t, "xer", files.Subject{Analysis: a})
	says(t, content, "Pour \x93slab\x94")
	same(t, "UTF-8", strings.Contains(warnings, "UTF-8"), false)
	back := read(t, content, files.Options{}).Current
	same(t, "dates in XER", listing(back), listing(a))
	checkSite(t, back)
}

func TestXERKeepsATextInItsCell(t *testing.T) {
	a := read(t, "name,duration,notes\n\"Бетон \"\"B25\"\"\",2,\"one\n%E\n<b>\"\n", files.Options{}).Current
	content, warnings := export(t, "xer", files.Subject{Analysis: a})
	says(t, warnings, "UTF-8")
	b := read(t, content, files.Options{}).Current.Blocks[1]
	same(t, "texts", b.Label+"|"+b.Notes, "Бетон \"B25\"|one\n%E\n<b>")
}

func TestXERKeepsEveryBlocksDates(t *testing.T) {
	for seed := range uint64(150) {
		a := layout.Analyze(plantest.Any(seed, 12))
		content, _ := export(t, "xer", files.Subject{Analysis: a})
		back := read(t, content, files.Options{}).Current
		same(t, "blocks", plan.Live(back.Blocks), plan.Live(a.Blocks))
		for _, b := range back.Blocks[1:] {
			ref, _ := plan.ParseRef(b.Tags[0])
			if back.Dates[b.ID] != a.Dates[ref.ID] || b.Status() != a.Blocks[ref.ID].Status() {
				t.Errorf("seed %d: %s went from %v to %v", seed, ref, a.Dates[ref.ID], back.Dates[b.ID])
			}
		}
	}
}

func TestP6XMLHasTheDatesWorkAndCostsThatMPXJReads(t *testing.T) {
	type project struct {
		Tasks []struct {
			UID           json.Number
			Summary       bool
			Start, Finish string
			Work          float64 `json:"work_minutes"`
			Cost          float64
		}
	}
	corpusFile(t, "README.md")
	names, _ := filepath.Glob(corpus + "/pmxml/*.xml")
	for _, path := range names {
		name := strings.TrimSuffix(strings.TrimPrefix(path, corpus), ".xml")
		a := read(t, corpusFile(t, name+".xml"), files.Options{}).Current
		if strings.HasSuffix(name, "multiproject") { // its activities end before they start
			same(t, "blocks", plan.Live(a.Blocks), 10)
			continue
		}
		var answer struct {
			project
			Projects []project
		}
		if err := json.Unmarshal([]byte(corpusFile(t, name+".json")), &answer); err != nil {
			t.Fatal(err)
		}
		blocks := map[string]*plan.Block{}
		for _, b := range a.Blocks[1:] {
			blocks[b.SourceID] = b
		}
		for _, p := range append(answer.Projects, answer.project) {
			for _, task := range p.Tasks {
				b := blocks[task.UID.String()]
				if b == nil || task.Summary {
					continue
				}
				delete(blocks, b.SourceID)
				dates := a.Dates[b.ID]
				what := intake.Path(name, b.Label)
				same(t, what, dates.Start.String()+dates.End.String(), task.Start+task.Finish)
				work, amount := float64(a.WorkOf(b).Work), float64(cost.OfBlock(a.Schedule, b).Cost)/100
				// In these two, MPXJ leaves out the units of activities that have no resource, or misreads them.
				hasAnswer := !strings.HasSuffix(name, "aspose-primavera") && !strings.HasSuffix(name, "two-projects")
				if !hasAnswer {
					continue
				}
				if math.Abs(work-task.Work) > 2 || math.Abs(amount-task.Cost) > task.Cost/1000 {
					t.Errorf("%s has %v minutes and costs %v, want %v and %v", what, work, amount, task.Work, task.Cost)
				}
			}
		}
		same(t, name+": blocks with no answer", len(blocks), 0)
	}
}

func TestAResourceDependentActivityFollowsItsPeople(t *testing.T) {
	content := strings.NewReplacer("2027-04-01", "2027-03-10", "Task Dependent", "Resource Dependent").Replace(sample(t, "p6.xml"))
	imported := read(t, content, files.Options{})
	says(t, listing(imported.Current.Recompute()), "Pour “slab” 2027-03-10..2027-03-12")
	says(t, worded(imported.Warnings), "Resource-dependent activities under way")
}

func TestWhatIsLeftToSpendOnAnActivityIsWhatTheFileSays(t *testing.T) {
	expense := "<ActivityExpense><ActivityObjectId>101</ActivityObjectId><ActualCost>700</ActualCost><RemainingCost>100</RemainingCost></ActivityExpense><Risk>"
	a := read(t, strings.Replace(sample(t, "p6.xml"), "<Risk>", expense, 1), files.Options{}).Current
	says(t, hoursAndCosts(a), "Dig 44h 3000 1700")
}

func TestAnActivityKeepsItsDatesAndTheDurationThatTheyDoNotHold(t *testing.T) {
	content := strings.Replace(sample(t, "p6.xml"), "<RemainingDuration>16<", "<RemainingDuration>24<", 1)
	imported := read(t, content, files.Options{})
	says(t, listing(imported.Current), "Pour “slab” 2027-03-10..2027-03-11 2d")
	says(t, worded(imported.Warnings), "the dates were kept (1): Pour")

	before := read(t, sample(t, "p6.xml"), files.Options{}).Current
	says(t, audited(before, imported.Current), "Planned durations extended (1)", "duration 2d → 3d", "the file states 3d, and its dates hold 2d")
	merged := amendWith(t, sample(t, "p6.xml"), files.Target{Analysis: imported.Current}).After
	for _, after := range []*layout.Analysis{merged, updated(t, imported.Current, sample(t, "p6.xml"))} {
		says(t, audited(imported.Current, after), "Planned durations cut (1)", "duration 3d → 2d")
	}
	resized := amendWith(t, "name,duration\nPour “slab”,1d", files.Target{Analysis: imported.Current}).After
	says(t, audited(imported.Current, resized), "Planned durations cut (1)", "duration 3d → 1d")
}

func TestXERKeepsWhatWasSpentAndHoldsEachBlockInPlace(t *testing.T) {
	for seed := range uint64(150) {
		s := plantest.WithKinds(seed, plantest.Any(seed, 15))
		priced := *plantest.WithMoney(seed, s)
		priced.Groups = s.Groups // a group's own costs would be spent as its first activity goes
		a := layout.Analyze(&priced)
		content, _ := export(t, "xer", files.Subject{Analysis: a})
		back := read(t, content, files.Options{}).Current
		costsAlike(t, fmt.Sprint("spent, seed ", seed), cost.Of(back).Groups[0].Actual, cost.Of(a).Groups[0].Actual)
		recomputed := back.Recompute()
		followsAMove := func(hold layout.Hold) bool { return recomputed.Dates[hold.Source] != back.Dates[hold.Source] }
		for _, b := range back.Blocks[1:] {
			isFree := b.Constraint.Kind == plan.AsSoonAsPossible || b.Constraint.Kind == plan.FinishNoEarlierThan
			if !isFree || b.Passive() || slices.ContainsFunc(back.Holds(b.ID), followsAMove) {
				continue
			}
			if shift := back.ClockOf(b).Between(recomputed.Dates[b.ID].Start, back.Dates[b.ID].Start); shift > 0 {
				t.Errorf("seed %d: %s comes forward by %d minutes", seed, b.Tags[0], shift)
			}
		}
	}
}

func TestXERHoldsWhatAGroupsOwnPeopleCost(t *testing.T) {
	a := read(t, "name,group,duration,owner\nA,Lot,2,Ada", files.Options{}).Current
	draft := a.Edit()
	ada := *a.Members[1]
	ada.Rates = []plan.Rate{{Amount: 1000, Per: 60}}
	draft.Put(&ada)
	lot := *a.Groups[1]
	lot.Assignments = []plan.Assignment{{Member: ada.ID, Percent: 50}}
	draft.Put(&lot)
	content, warnings := export(t, "xer", files.Subject{Analysis: layout.Analyze(draft.Done())})
	says(t, warnings, "own costs became an expense")
	same(t, "16 hours and 8, at 10", cost.Total(read(t, content, files.Options{}).Current), 24000)
}
