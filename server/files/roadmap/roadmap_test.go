package roadmap_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/files/picture/picturetest"
	"github.com/palmaplan/palmaplan/server/files/roadmap"
	"github.com/palmaplan/palmaplan/server/sample"
)

var papers = []picture.Paper{picture.Slide, picture.A4, picture.A3, picture.Letter}

// proofread gives the text of a roadmap, on whose page nothing may collide.
func proofread(t *testing.T, r roadmap.Roadmap, paper picture.Paper) string {
	t.Helper()
	page := r.Page(paper, picture.Heading{Title: r.Plan.Settings.Name})
	if faults := picturetest.Faults(page); len(faults) > 0 {
		t.Errorf("%s on %s: %s", r.Plan.Settings.Name, paper.Name, faults[0])
	}
	return picturetest.Text(page)
}

func TestTheSampleShowsEveryPhaseAndMilestoneWhole(t *testing.T) {
	for _, lang := range []plan.Lang{plan.English, plan.French} {
		demo, err := sample.Build(plantest.Start, lang)
		if err != nil {
			t.Fatal(err)
		}
		r := roadmap.Roadmap{Plan: layout.Analyze(demo.Current), Baseline: layout.Analyze(demo.Baseline), Lang: lang, Today: plantest.Start}
		var names []string
		for _, group := range demo.Current.Groups[1:] {
			names = append(names, group.Name)
		}
		for _, b := range demo.Current.Blocks[1:] {
			if b.Milestone() {
				names = append(names, b.Label)
			}
		}
		for _, paper := range papers {
			text := proofread(t, r, paper)
			for _, name := range names {
				if !strings.Contains(text, name) {
					t.Errorf("%q is missing on %s", name, paper.Name)
				}
			}
		}
	}
}

func sampleRoadmap(t *testing.T) roadmap.Roadmap {
	t.Helper()
	demo, err := sample.Build(plantest.Start, plan.English)
	if err != nil {
		t.Fatal(err)
	}
	return roadmap.Roadmap{Plan: layout.Analyze(demo.Current)}
}

func TestLabelsKeepClearOfTheStatusDate(t *testing.T) {
	r := sampleRoadmap(t)
	start, end := r.Plan.ExtentMoments(r.Plan.Extent())
	for r.StatusDate = start.Day; r.StatusDate <= end.Day; r.StatusDate++ {
		for _, width := range []int{790, 1140} {
			page, _ := r.Draw(width, 600)
			pieces := 0
			for _, shape := range page.Shapes {
				if shape.Style == picture.StatusDateStyle {
					pieces++
				}
			}
			if faults := picturetest.Faults(page); pieces != 1 || faults != nil {
				t.Errorf("on %s, across %d pixels, the line has %d pieces, and the faults are %q", r.StatusDate, width, pieces, faults)
			}
		}
	}
}

func TestEachFlagOfTheSampleStandsAtAnEndOfABar(t *testing.T) {
	r := sampleRoadmap(t)
	page, _ := r.Draw(1140, 600)
	ends := map[picture.Color][]int{}
	for _, shape := range page.Shapes {
		if shape.Kind == picture.Box && shape.W > picture.KeyWidth {
			ends[shape.Stroke] = append(ends[shape.Stroke], shape.X, shape.X+shape.W)
		}
	}
	var between []int
	for _, shape := range page.Shapes {
		isPole := shape.Kind == picture.Line && len(shape.Points) == 2 && ends[shape.Stroke] != nil
		if isPole && !slices.Contains(ends[shape.Stroke], shape.Points[0].X) {
			between = append(between, shape.Points[0].X)
		}
	}
	if len(between) != 1 { // "Go live" is in the middle of its phase
		t.Errorf("the flags at %v stand at no end of a bar", between)
	}
}

func TestTheLegendNamesWhatTheBarsAre(t *testing.T) {
	noGroups := roadmap.Roadmap{Plan: layout.Analyze(plantest.Chain(3))}
	for want, r := range map[string]roadmap.Roadmap{"Phase": sampleRoadmap(t), "Task": noGroups} {
		page, _ := r.Draw(1140, 600)
		var named []string
		for _, shape := range page.Shapes {
			if slices.Contains([]string{"Phase", "Task", "Phase or task"}, shape.Text) {
				named = append(named, shape.Text)
			}
		}
		if !slices.Equal(named, []string{want}) {
			t.Errorf("the legend has %q, want %q", named, want)
		}
	}
}

func TestNothingCollidesAndWhatIsLeftOutIsCounted(t *testing.T) {
	for seed := range uint64(60) {
		size := 1 + int(seed*seed/12)
		r := roadmap.Roadmap{Plan: layout.Analyze(plantest.Running(seed, size)), Lang: plan.Lang(seed / 4 % 2), Today: plantest.Start + 9, StatusDate: plantest.Start + 7}
		if seed%3 > 0 {
			r.Baseline = layout.Analyze(plantest.Random(seed, size))
		}
		text := proofread(t, r, papers[seed%4])
		shown, total := 0, 0
		for _, b := range r.Plan.Blocks[1:] {
			if !b.Milestone() {
				continue
			}
			total++
			if strings.Contains(text, b.Label+" ") {
				shown++
			}
		}
		note := " " + strconv.Itoa(shown) + " of the " + strconv.Itoa(total) + " milestones"
		if r.Lang == plan.English && shown < total != strings.Contains(text, note) {
			t.Errorf("seed %d: it shows%s, and reads %s", seed, note, text)
		}
	}
}

func TestEveryShapeOfPlanFitsASlide(t *testing.T) {
	for _, s := range []*plan.Schedule{
		plan.New("Empty", plantest.Start), plantest.TwentyYears(500), plantest.Chain(300), plantest.OneLine(300), plantest.Deep(500), plantest.Team(500),
	} {
		proofread(t, roadmap.Roadmap{Plan: layout.Analyze(s), Today: plantest.Start}, picture.Slide)
	}
}

func TestRealPlansAreWholeOnASlide(t *testing.T) {
	const corpus = "../../../../shared/corpus/"
	if _, err := os.Stat(corpus); err != nil {
		t.Skip("the corpus is not at", corpus)
	}
	for _, name := range []string{"mspdi/software.xml", "xer/harbour-progress.xer"} {
		file, err := files.Open(corpus + name)
		if err != nil {
			t.Fatal(err)
		}
		read, err := files.Read(file, files.Options{Today: plantest.Start})
		if err != nil {
			t.Fatal(err)
		}
		for _, paper := range papers {
			text := proofread(t, roadmap.Roadmap{Plan: read.Current, Baseline: read.Current}, paper)
			if strings.Contains(text, "…") || strings.Contains(text, "Partial") {
				t.Errorf("%s on %s: %s", name, paper.Name, text)
			}
		}
	}
}

func BenchmarkRoadmap(b *testing.B) {
	r := roadmap.Roadmap{Plan: layout.Analyze(plantest.Team(10_000)), Today: plantest.Start}
	for b.Loop() {
		r.Page(picture.Slide, picture.Heading{})
	}
}
