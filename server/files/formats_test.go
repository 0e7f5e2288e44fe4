package files_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// readSample checks a sample's blocks, as the file has them and once recomputed.
func readSample(t *testing.T, name string, want ...string) (*intake.Imported, *layout.Analysis) {
	t.Helper()
	imported := read(t, sample(t, name), files.Options{})
	same(t, "as read", listing(imported.Current), strings.Join(want, "\n"))
	same(t, "recomputed", listing(imported.Current.Recompute()), strings.Join(want, "\n"))
	return imported, imported.Current
}

func absences(a *layout.Analysis) (text string) {
	for _, absence := range a.Absences {
		if absence != nil {
			text += fmt.Sprintf("%s %s..%s;", a.Members[absence.Member].Name, absence.First, absence.Last)
		}
	}
	return text
}

var firstMember = plan.Ref{Kind: plan.KindMember, ID: 1}

func TestMicrosoftProject(t *testing.T) {
	imported, a := readSample(t, "plan.xml",
		"Lot > Pack 2027-03-01..2027-03-05 4d", "Lot > Drive 2027-03-10..2027-03-13 4d <Pack FS+50%", "Unpack 2027-03-15..2027-03-17 3d <Lot FS+1ed")
	pack := named(t, a, "Pack")
	same(t, "details", fmt.Sprintln(a.Settings.Name, pack.SourceID, pack.Progress.Percent(), pack.ActualStart, pack.Notes), "Move 2 25 2027-03-01T08:00 Fragile\n")
	same(t, "deadline", named(t, a, "Drive").Deadline.String(), "2027-03-20T17:00")
	same(t, "assignees", a.AssignmentsText(named(t, a, "Unpack").Assignments), "Ada 50%")
	same(t, "absences", absences(a), "Ada 2027-03-16..2027-03-16;")
	same(t, "e-mail", imported.Private[firstMember], "ada@example.com")
	same(t, "baseline", listing(layout.Analyze(imported.Baselines[0].Schedule)), "Lot > Pack 2027-03-01..2027-03-02 2d")
	same(t, "work around the absence", a.WorkOf(named(t, a, "Unpack")).Work, 480)
	same(t, "material", a.Members[2].Kind, plan.Material)
}

func TestPrimavera(t *testing.T) {
	imported, a := readSample(t, "plan.xer",
		"Lot > Pack 2027-03-01..2027-03-05 4d", `Lot > Order "van" 2027-03-08..2027-03-08 1d`, `Lot > Drive 2027-03-09..2027-03-10 2d <Pack FS+1d <Order "van"`,
		"Lot > Arrived 2027-03-10..2027-03-10 0d <Drive", "Lot > Open 2027-03-11..2027-03-11 0d <Arrived")
	pack := named(t, a, "Pack")
	same(t, "details", fmt.Sprintln(a.Settings.Name, pack.Tags, pack.Notes, a.AssignmentsText(pack.Assignments)), "Move [A10] Fragile & heavy\nLift Ada 50%\n")
	same(t, "step", *a.Actions[1], plan.Action{ID: 1, Block: pack.ID, Order: plan.OrderStep, Label: "Buy boxes", Status: plan.Done})
	for _, id := range a.Outline().BlocksIn(0) {
		same(t, "float to the project's deadline", a.Clock(0).Text(a.Recompute().TotalFloat(id)), "2d")
	}
	says(t, worded(imported.Warnings), "PROJRISK")
}

func TestGanttProject(t *testing.T) {
	imported, a := readSample(t, "plan.gan",
		"Lot > Pack 2027-03-01..2027-03-05 4d", "Lot > Drive 2027-03-05..2027-03-05 1d <Pack SS+2d", "In 2027-03-08..2027-03-08 0d <Drive")
	pack := named(t, a, "Pack")
	same(t, "details", fmt.Sprintln(pack.Color, pack.Notes, pack.Progress.Percent(), a.AssignmentsText(pack.Assignments)), "#ff0066 Fragile 25 Ada 50%\n")
	same(t, "absences", absences(a), "Ada 2027-03-15..2027-03-16;")
	same(t, "e-mail", imported.Private[firstMember], "ada@example.com")
	same(t, "baseline", imported.Baselines[0].Name+": "+listing(layout.Analyze(imported.Baselines[0].Schedule)), "Signed: Lot > Pack 2027-03-01..2027-03-02 2d")
}

func TestMermaid(t *testing.T) {
	a := read(t, sample(t, "plan.mmd"), files.Options{}).Current
	same(t, "blocks", listing(a), "Lot > Step 1: pack 2027-03-01..2027-03-05 4d\nLot > Wait 2027-03-08..2027-03-09 2d <Step 1: pack\n"+
		"Lot > Drive #2 2027-03-10..2027-03-18 7d\nLot > In 2027-03-18..2027-03-18 0d <Drive #2")
	same(t, "done", a.Blocks[1].Finished(), true)

	hours := read(t, "gantt\ndateFormat HH:mm\nWeekend shift :22:30, 2h", files.Options{Start: "2027-06-05"})
	same(t, "hours", listing(hours.Current), "Weekend shift 2027-06-05T22:30..2027-06-06T00:30 2h")
	says(t, worded(hours.Warnings), "counted from 2027-06-05")
}

func TestPSPLIB(t *testing.T) {
	imported, a := readSample(t, "plan.sm",
		"Job 1 2027-03-01..2027-03-01 0d", "Job 2 2027-03-01..2027-03-03 3d <Job 1", "Job 3 2027-03-01..2027-03-08 6d <Job 1", "Job 4 2027-03-08..2027-03-08 0d <Job 2 <Job 3")
	same(t, "resources", fmt.Sprintln(a.Members[1].Capacity, a.AssignmentsText(a.Blocks[2].Assignments)), "500 R1 400%\n")
	says(t, worded(imported.Warnings), "N1")
}

func TestPrimaverasEarlyFinishOutranksItsRemainingOneUnlessLevelled(t *testing.T) {
	const head = "ERMHDR\n%T\tPROJECT\n%F\tproj_id\n%R\t1\n%T\tTASK\n%F\ttask_id\tproj_id\ttask_name\tearly_start_date\tearly_end_date\trestart_date\treend_date\n"
	a := read(t, head+"%R\t1\t1\tA\t2027-03-01 08:00\t2027-03-01 16:00\t2027-03-01 08:00\t2027-03-01 15:00\n"+
		"%R\t2\t1\tB\t2027-03-01 08:00\t2027-03-01 16:00\t2027-03-02 08:00\t2027-03-02 16:00\n%E", files.Options{}).Current
	same(t, "blocks", listing(a), "A 2027-03-01..2027-03-01 1d\nB 2027-03-02..2027-03-02 1d")
}

func TestAFileInAMarkdownFenceReadsAlike(t *testing.T) {
	for name, content := range seeds(t) {
		if !strings.HasSuffix(name, ".ics") {
			same(t, name, listing(read(t, "```text\n"+content+"\n```\n", files.Options{}).Current), listing(read(t, content, files.Options{}).Current))
		}
	}
}
