package roadmap_test

import (
	"os"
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
