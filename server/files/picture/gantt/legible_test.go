package gantt_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/files/picture/gantt"
	"github.com/palmaplan/palmaplan/server/files/picture/picturetest"
)

var papers = []picture.Paper{picture.A4, picture.A3, picture.Letter, picture.Slide}

// flawsOf adds to a page's faults each text that is cut short or too small to read.
func flawsOf(page *picture.Page) []string {
	const leastPoints = 6.4 // of the time scale's labels
	flaws := picturetest.Faults(page)
	for _, shape := range page.Shapes {
		if shape.Kind != picture.Text {
			continue
		}
		if strings.HasSuffix(shape.Text, "…") || float64(shape.Font.Size)*page.Scale() < leastPoints {
			flaws = append(flaws, fmt.Sprintf("%q is cut or too small", shape.Text))
		}
	}
	return flaws
}

func checkLegible(t *testing.T, name string, subject gantt.Subject) {
	t.Helper()
	pages := gantt.Pages(subject)
	for i, page := range append(pages, gantt.Image(subject)) {
		if flaws := flawsOf(page); flaws != nil {
			t.Errorf("%s on %s, page %d of %d: %q", name, subject.Paper.Name, i+1, len(pages), flaws[:min(len(flaws), 5)])
		}
	}
}

// checkNamed holds that every block can be told by its name, which may be wrapped.
func checkNamed(t *testing.T, name string, subject gantt.Subject) {
	t.Helper()
	packed := func(text string) string { return strings.Join(strings.Fields(text), "") }
	printed := packed(textOf(gantt.Pages(subject)...))
	for _, block := range subject.Blocks {
		if block != nil && !strings.Contains(printed, packed(block.Label)) {
			t.Errorf("%s on %s lacks %q", name, subject.Paper.Name, block.Label)
		}
	}
}

func TestTheSampleIsLegibleOnEveryPaper(t *testing.T) {
	for _, lang := range []plan.Lang{plan.English, plan.French} {
		for _, paper := range papers {
			subject := sampleIn(t, lang)
			subject.Paper = paper
			checkLegible(t, "the sample", subject)
			checkNamed(t, "the sample", subject)
			subject.Columns = []string{"start", "end", "duration", "progress", "people", "predecessors", "end variance"}
			checkLegible(t, "the sample's grid", subject)
		}
	}
}

func TestAnyScheduleIsLegible(t *testing.T) {
	for seed := range uint64(60) {
		dice := plantest.Dice(seed)
		a := layout.Analyze(plantest.Any(seed, 5+dice.Roll(70)))
		subject := gantt.Subject{Analysis: a, Today: plantest.Start + 20, Lang: plantest.Pick(&dice, plan.English, plan.French)}
		subject.Paper = plantest.Pick(&dice, papers...)
		name := fmt.Sprint("seed ", seed)
		checkLegible(t, name, subject)
		checkNamed(t, name, subject)

		subject.Reference = a
		subject.Depth = dice.Roll(3)
		subject.GroupBy = plantest.Pick(&dice, "", "", "people")
		subject.From = plantest.Start + plan.Day(dice.Roll(30))
		subject.To = subject.From + plantest.Pick[plan.Day](&dice, 0, 2, 9, 40, 400, 4000, 20000)
		checkLegible(t, name+" in part", subject)
	}
}

func TestRealPlansAreLegible(t *testing.T) {
	const corpus = "../../../../../shared/corpus/"
	if _, err := os.Stat(corpus); err != nil {
		t.Skip("the corpus is not at", corpus)
	}
	for _, name := range []string{"mspdi/software.xml", "xer/harbour-progress.xer"} {
		file, err := files.Open(corpus + name)
		must(t, err)
		for _, paper := range papers {
			subject := subjectOf(t, file)
			subject.Paper = paper
			checkLegible(t, name, subject)
			checkNamed(t, name, subject)
		}
	}
}
