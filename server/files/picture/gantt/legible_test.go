package gantt_test

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/files/picture/gantt"
)

var papers = []picture.Paper{picture.A4, picture.A3, picture.Letter, picture.Slide}

// inkOf lists the rectangles in which a shape paints: one for each step of a line, and for each side of a hollow box.
func inkOf(shape picture.Shape) []image.Rectangle {
	points := shape.Points
	switch {
	case shape.Kind == picture.Text:
		size := shape.Font.Size
		return []image.Rectangle{image.Rect(shape.X, shape.Y-size*3/4, shape.X+shape.Font.Width(shape.Text), shape.Y+size/5)}
	case shape.Kind == picture.Box && shape.Fill.A != 0:
		return []image.Rectangle{image.Rect(shape.X, shape.Y, shape.X+shape.W, shape.Y+shape.H)}
	case shape.Kind == picture.Box:
		right, bottom := shape.X+shape.W, shape.Y+shape.H
		points = []picture.Point{{X: shape.X, Y: shape.Y}, {X: right, Y: shape.Y}, {X: right, Y: bottom}, {X: shape.X, Y: bottom}, {X: shape.X, Y: shape.Y}}
	case shape.Kind == picture.Polygon:
		points = append(slices.Clone(points), points[0])
	}
	var steps []image.Rectangle
	for i := 1; i < len(points); i++ {
		step := image.Rect(points[i-1].X, points[i-1].Y, points[i].X, points[i].Y)
		step.Max = step.Max.Add(image.Pt(1, 1))
		steps = append(steps, step)
	}
	return steps
}

// flawsOf finds each text that is cut, off the page, too small, painted over, or on top of a line or of another text.
func flawsOf(page *picture.Page) (flaws []string) {
	inks := make([][]image.Rectangle, len(page.Shapes))
	for i, shape := range page.Shapes {
		inks[i] = inkOf(shape)
	}
	for i, text := range page.Shapes {
		if text.Kind != picture.Text {
			continue
		}
		flaw := func(what string) { flaws = append(flaws, fmt.Sprintf("%q %s", text.Text, what)) }
		area := inks[i][0]
		if strings.HasSuffix(text.Text, "…") || !area.In(image.Rect(0, 0, page.Width, page.Height)) {
			flaw("is cut")
		}
		if float64(text.Font.Size)*page.Scale() < 6.4 {
			flaw("is too small")
		}
		onBlank := false // a plain box hides all that was under the text
		for j, other := range slices.Backward(page.Shapes) {
			switch {
			case j == i || !slices.ContainsFunc(inks[j], area.Overlaps):
			case other.Kind == picture.Text:
				flaw("overlaps " + other.Text)
			case j > i:
				flaw("is painted over")
			case other.Kind == picture.Box && area.In(inks[j][0]):
				onBlank = true
			case !onBlank && other.Kind != picture.Box:
				flaw("is crossed")
			}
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

func TestFlawsAreFound(t *testing.T) {
	for want, spoil := range map[string]func(*picture.Page){
		"is crossed": func(p *picture.Page) {
			p.Line(picture.LinkStyle, picture.Point{X: 20}, picture.Point{X: 20, Y: 40})
			slices.Reverse(p.Shapes)
		},
		"is painted over": func(p *picture.Page) { p.Diamond(20, 15, 6, picture.Style{Fill: picture.Ink}) },
		"overlaps":        func(p *picture.Page) { p.Text(30, 24, "Cure", picture.Body) },
		"is cut":          func(p *picture.Page) { p.Width = 30 },
	} {
		page := picture.NewPage(picture.Pixels(200, 40))
		page.Text(0, 20, "Pour the slab", picture.Body)
		spoil(page)
		says(t, strings.Join(flawsOf(page), "\n"), want)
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
