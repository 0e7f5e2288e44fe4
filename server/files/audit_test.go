package files_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/files"
)

// audited words the whole audit of two states.
func audited(before, after *layout.Analysis) string {
	findings := advise.Audit(layout.Compare(before, after))
	var lines []plan.Message
	for _, finding := range findings {
		lines = append(lines, finding.Heading())
		lines = append(lines, finding.Cases...)
	}
	return worded(append(lines, advise.NotFound(findings)))
}

func TestAnAuditTellsAnInsertedTaskFromLogicThatIsGone(t *testing.T) {
	const heading = "id,name,start,duration,predecessors\n1,Dig,2027-03-01,2,\n"
	before := read(t, heading+"2,Pour,,2,1\n3,Roof,,2,2", files.Options{}).Current
	after := updated(t, before, heading+"4,Drain,,1,1\n5,Inspect,,1,4\n2,Pour,,2,5\n3,Roof,,2,")
	says(t, audited(before, after), "Logic removed (1)", "“Pour” > “Roof”", "Links replaced by an inserted task (1)", "now goes through “Inspect”",
		"Checked: no planned duration cut, no actual rewritten, no constraint added")
}

func TestAContractorsUpdateIsBlamedOnlyForWhatItsFileHolds(t *testing.T) {
	before := read(t, contentOf(t, filepath.Join(corpus, "xer-updates", "dcp03-update-1.xer")), files.Options{}).Current
	second := contentOf(t, filepath.Join(corpus, "xer-updates", "dcp03-update-2.xer"))
	says(t, worded(read(t, second, files.Options{}).Warnings), "has not started, counted as work left")
	after := updated(t, before, second)
	same(t, "start", after.Settings.Start.Day().String(), "2024-01-08")
	says(t, listing(after), "Snag Rectification Works 2025-09-03..2025-10-06", "Approval 2025-10-23..2025-11-21", "Documentation 2025-11-24..2025-12-12")
	for _, b := range after.Blocks {
		if b != nil && !b.Started() {
			same(t, "actual work of "+b.Label, after.WorkOf(b).Actual, 0)
		}
	}
	says(t, audited(before, after), "Logic removed (1)", "Links replaced by an inserted task (2)", "no planned duration cut",
		"Dates that disagree with their duration (3)", "the file states 20d, and its dates hold 29d", "duration 30d → 32d")

	slip, err := delay.Explain(t.Context(), before, after, delay.Finish)
	if err != nil {
		t.Fatal(err)
	}
	days := map[delay.Kind]float64{}
	for _, cause := range slip.Causes {
		days[cause.Kind] += cause.Days.Float()
	}
	same(t, "kinds of cause", len(days), 2)
	same(t, "days from added tasks", days[delay.Added], 12)
	same(t, "days from durations", days[delay.Duration], 54)
}

func TestTheHarboursUpdateHasTheDatesThatPrimaveraStored(t *testing.T) {
	content := contentOf(t, filepath.Join(corpus, "xer", "harbour-progress.xer"))
	a := read(t, content, files.Options{}).Current
	activities := activitiesIn(content)
	compared := 0
	for _, b := range a.Blocks[1:] {
		if activity := activities[b.SourceID]; !b.Finished() && !b.Milestone() && !b.Passive() {
			end, _ := plan.ParseMoment(strings.Replace(activity["early_end_date"], " ", "T", 1))
			clock := a.ClockOf(b)
			same(t, "minutes from the stored finish of "+b.Label, clock.Between(clock.EndOf(end), a.Dates[b.ID].End), 0)
			compared++
		}
	}
	if compared < 90 {
		t.Errorf("only %d activities were compared", compared)
	}
}

// activitiesIn gives the cells of an XER file's activities, by task_id and by column.
func activitiesIn(content string) map[string]map[string]string {
	_, table, _ := strings.Cut(strings.ReplaceAll(content, "\r", ""), "%T\tTASK\n")
	table, _, _ = strings.Cut(table, "\n%T")
	rows := strings.Split(table, "\n")
	columns := strings.Split(rows[0], "\t")
	activities := map[string]map[string]string{}
	for _, row := range rows[1:] {
		cells := map[string]string{}
		for i, cell := range strings.Split(row, "\t") {
			cells[columns[i]] = cell
		}
		activities[cells["task_id"]] = cells
	}
	return activities
}
