package tools

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/sample"
)

func TestTheForecastSaysTheSameCausesEverywhere(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_member","name":"Ada"},{"op":"set_absences","member":"Ada","add":[{"from":"2027-03-15","to":"2027-03-17"}]},
		{"op":"add_block","label":"A","duration":"10d","members":["Ada"],"estimate":["12d","12d","12d"]},
		{"op":"add_block","label":"B","duration":"5d","members":["Ada"],"estimate":["5d","5d","5d"]}`)
	a := d.ok("forecast", `{"schedule":"$S"}`)
	d.says(a, "P80 2027-03-26", "planned finish to P80: 10 (Overloads: 5, Absences: 3, Uncertain durations: 2)")
	if got := *decoded[forecastOutput](d, a).Delay; got != (delayDays{Total: 10, Overloads: 5, Absences: 3, Uncertainty: 2}) {
		t.Errorf("%+v", got)
	}
	if shown := shownText(d.board(a)); !strings.Contains(shown, "Overloads 5 Absences 3 Uncertain durations 2 In all 10") {
		t.Error(shown)
	}
}

var markupTag = regexp.MustCompile(`(?s)<style>.*?</style>|<[^>]*>`)

func shownText(markup string) string {
	return strings.Join(strings.Fields(markupTag.ReplaceAllString(markup, " ")), " ")
}

func TestTheCutsForAMissedDateMeetItOnceAccepted(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_block","label":"A","duration":"10d"},{"op":"add_block","label":"B","duration":"10d","after":["A"]}`)
	d.ok("resize_period", `{"schedule":"$S","block":"A","duration":"+1w"}`)
	d.ok("resize_period", `{"schedule":"$S","block":"A","duration":"-1w"}`)
	a := d.ok("propose_fixes", `{"schedule":"$S","goal":"date","date":"2027-03-22"}`)
	d.says(a, "The closest is proposed", "The best date found is 2027-03-26", "Shortening 2 blocks would meet the date")
	out := decoded[struct {
		Finish string
		Cuts   neededCuts `json:"must_shorten"`
	}](d, a)
	if !slices.Equal(out.Cuts.Blocks, []cutEntry{{"b1", "A", "2d", "10d", "8d"}, {"b2", "B", "2d", "10d", "8d"}}) || !strings.Contains(a.text, "b2 B: by 2d, from 10d to 8d") {
		t.Error(a.text)
	}
	if got := d.ok("apply_patch", `{"schedule":"$S","proposal":"`+out.Cuts.Proposal+`"}`).field("finish"); got != "2027-03-22" || out.Finish != "2027-03-26" {
		t.Errorf("with the cuts it ends on %s, and without on %s", got, out.Finish)
	}
}

func TestTheSamplesWorkloadHasOneCount(t *testing.T) {
	demo, err := sample.Build(plantest.Start, plan.English)
	if err != nil {
		t.Fatal(err)
	}
	d := newDesk(t).with(demo.Current)
	a := d.ok("get_workload", `{"schedule":"$S"}`)
	out := decoded[workloadOutput](d, a)
	counts := fmt.Sprintf("%d overloads, %d blocks lose time to an absence", out.OverloadCount, out.AbsenceCount)
	d.says(a, counts)
	board := d.board(a)
	// Each of the sample's overloads and absences lies within a week, and the key has one more cell of each kind.
	over, missed := strings.Count(board, "cell over")-1, strings.Count(board, "cell missed")-1
	if over != out.OverloadCount || missed != out.AbsenceCount || missed == 0 || !strings.Contains(board, counts) {
		t.Errorf("%s, yet %d cells are painted as overloads and %d as absences", counts, over, missed)
	}
}

func TestAShortenedListOfOverloadsSaysSo(t *testing.T) {
	commands := `{"op":"add_member","name":"Ada"}`
	for week := range plan.Day(30) {
		commands += strings.Repeat(`,{"op":"add_block","label":"Day","members":["Ada"],"start":"`+(plantest.Start+7*week).String()+`"}`, 2)
	}
	d := newDesk(t).planned(commands)
	a := d.ok("get_workload", `{"schedule":"$S"}`)
	d.says(a, "30 overloads", "10 more not shown. To get them: check_schedule check=overloads")
	if out := decoded[workloadOutput](d, a); out.OverloadCount != 30 || len(out.Overloads) != 20 || out.MoreOverloads == "" {
		t.Error(a.data)
	}
}

func (d *desk) importing(name string) *desk {
	d.Helper()
	content, err := os.ReadFile(filepath.Join("..", "files", "testdata", name))
	if err != nil {
		d.Fatal(err)
	}
	d.id = d.ok("import_schedule", `{"content":`+asJSON(string(content))+`,"file_name":"`+name+`"}`).field("schedule_id")
	return d
}

func TestOnlyTheWorkLeftIsLoad(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_member","name":"Ada"},{"op":"add_block","label":"A","duration":"20d","members":["Ada"]},{"op":"update_progress","block":"A","percent":90}`)
	if got := d.firstLoad(d.ok("get_workload", `{"schedule":"$S"}`)); !slices.Equal(got, []float64{16}) {
		t.Errorf("a block that is 90%% done weighs %v", got)
	}
	d = newDesk(t).importing("suspended.xer")
	if got := d.firstLoad(d.ok("get_workload", `{"schedule":"$S","from":"2027-03-08"}`)); !slices.Equal(got, []float64{0, 0, 24}) {
		t.Errorf("a suspended block weighs %v", got)
	}
}

func TestTheForecastFollowsRetainedLogic(t *testing.T) {
	d := newDesk(t).importing("retained-logic.xer")
	before := d.ok("get_schedule", `{"schedule":"$S"}`).field("finish")
	// In manual mode the stored dates stay, so only the forecast can pass the delay on.
	d.ok("resize_period", `{"schedule":"$S","block":"Dig","duration":"+4d","mode":"manual"}`)
	d.says(d.ok("forecast", `{"schedule":"$S","shorter_percent":0,"longer_percent":0,"date":"`+before+`"}`), "P50 2027-03-25", "by "+before+": 0%")
}

// firstLoad reads the first member's hours of work from a line such as "m1 Ada (100%) | 16/40 0/40".
func (d *desk) firstLoad(a answer) []float64 {
	cells := strings.Split(decoded[workloadOutput](d, a).Members[0], " | ")[1]
	return mapped(strings.Fields(cells), func(cell string) (hours float64) {
		if _, err := fmt.Sscanf(cell, "%g/", &hours); err != nil {
			d.Fatal(err)
		}
		return hours
	})
}
