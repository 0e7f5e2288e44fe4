package gantt_test

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/files/picture/gantt"
	"github.com/palmaplan/palmaplan/server/sample"
)

var today = plan.DayOf(2027, 3, 3)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func says(t *testing.T, text string, facts ...string) {
	t.Helper()
	for _, fact := range facts {
		if !strings.Contains(text, fact) {
			t.Errorf("%q is not in %q", fact, text)
		}
	}
}

func omits(t *testing.T, text string, facts ...string) {
	t.Helper()
	for _, fact := range facts {
		if strings.Contains(text, fact) {
			t.Errorf("%q is in %q", fact, text)
		}
	}
}

// textOf gives each text on a line of its own.
func textOf(pages ...*picture.Page) string {
	text := "\n"
	for _, page := range pages {
		for _, shape := range page.Shapes {
			if shape.Kind == picture.Text {
				text += shape.Text + "\n"
			}
		}
	}
	return text
}

func sampleIn(t *testing.T, lang plan.Lang) gantt.Subject {
	demo, err := sample.Build(today, lang)
	must(t, err)
	baseline := layout.Analyze(demo.Baseline)
	view := gantt.View{Reference: baseline, Baseline: baseline, ReferenceName: demo.BaselineName}
	return gantt.Subject{Analysis: layout.Analyze(demo.Current), View: view, Lang: lang, Today: today}
}

func subjectOf(t *testing.T, file files.File) gantt.Subject {
	imported, err := files.Read(file, files.Options{Today: today})
	must(t, err)
	return gantt.Subject{Analysis: imported.Current, Today: today}
}

func table(t *testing.T, csv string) gantt.Subject {
	return subjectOf(t, files.File{Name: "Works.csv", Data: []byte(csv)})
}

const works = `name,group,start,duration,predecessors
Dig,Ground,2027-03-01,5,
Pour,Ground,2027-03-08,5,Dig
Frame,Walls,2027-03-15,20,Pour
`

// barsOf lists the tasks' bars, before the legend's samples.
func barsOf(page *picture.Page) []picture.Shape {
	return slices.DeleteFunc(slices.Clone(page.Shapes), func(s picture.Shape) bool {
		return s.Kind != picture.Box || s.H != picture.BarHeight || s.Fill.A == 0 || s.Stroke.A == 0 || s.W == picture.KeyWidth
	})
}

func TestTheSampleTakesOnePageAndNamesEachBlockOnce(t *testing.T) {
	subject := sampleIn(t, plan.English)
	pages := gantt.Pages(subject)
	if len(pages) != 1 {
		t.Fatalf("it takes %d pages", len(pages))
	}
	text := textOf(pages...)
	says(t, text, subject.Settings.Name, "Finish: "+picture.Date(subject.Finish().Day, plan.English), "Status date: ", "Printed 3 Mar 2027")
	says(t, text, "Finish in the reference ("+subject.ReferenceName, "\nStart\n", "\nEnd\n", "\nMilestone\n", "\nReference\n", "\nCritical\n")
	omits(t, text, "Partial", "\nInactive\n")
	for _, block := range subject.Blocks[1:] {
		if count := strings.Count(text, "\n"+block.Label+"\n"); count != 1 {
			t.Errorf("%q is printed %d times", block.Label, count)
		}
	}
}

func TestAPartSaysThatItIsOne(t *testing.T) {
	for name, c := range map[string]struct {
		narrow      func(*gantt.Subject)
		says, omits string
	}{
		"filter":   {func(s *gantt.Subject) { s.Filter, s.Kept = "dig", []bool{1: true, 3: false} }, "the filter “dig” keeps 1 of 3 blocks", "Pour"},
		"no match": {func(s *gantt.Subject) { s.Filter, s.Kept = "roof", make([]bool, 4) }, "No block matches the filter “roof”", "Ground"},
		"folded":   {func(s *gantt.Subject) { s.Folded = []bool{1: true} }, "folded groups are not shown (2)", "Pour"},
		"depth":    {func(s *gantt.Subject) { s.Depth = 1 }, "folded groups are not shown (3)", "Frame"},
		"window":   {func(s *gantt.Subject) { s.To = plan.DayOf(2027, 3, 10) }, "only from 1 Mar 2027 to 10 Mar 2027", "Frame"},
		"no dates": {func(s *gantt.Subject) { s.From = plan.DayOf(2028, 1, 1) }, "No block falls on the dates", "Dig"},
		"critical": {func(s *gantt.Subject) { s.NoCritical = true }, "\nLink\n", "Critical"},
		"columns":  {func(s *gantt.Subject) { s.Columns = []string{"progress", "cost"} }, "\nProgress\n", "Cost"},
	} {
		t.Run(name, func(t *testing.T) {
			subject := table(t, works)
			c.narrow(&subject)
			for _, text := range []string{textOf(gantt.Pages(subject)...), textOf(gantt.Image(subject))} {
				says(t, text, c.says)
				omits(t, text, c.omits)
			}
		})
	}
}

func TestAViolatedLinkHasTheScreensRedCross(t *testing.T) {
	subject := table(t, works)
	draft := subject.Edit()
	draft.SetDates(2, subject.Dates[1])
	subject.Analysis = layout.Analyze(draft.Done())
	page := gantt.Image(subject)
	says(t, textOf(page), "Violated link")
	discs := 0
	for _, shape := range page.Shapes {
		if shape.Fill == picture.Warning {
			t.Error("it has the sign of an absence")
		}
		if shape.Fill == picture.Danger && shape.Radius*2 == shape.W {
			discs++
		}
	}
	if discs != 2 {
		t.Errorf("%d red discs, for the bar and the legend", discs)
	}
}

func TestPagesShowEveryLineOnceUnderTheTimeScale(t *testing.T) {
	csv := "name,start,duration\n"
	for i := range 120 {
		csv += fmt.Sprintf("Line %d,%s,%d\n", i, plan.DayOf(2027, 1, 4)+plan.Day(i/3*7), 65)
	}
	subject := table(t, csv)
	pages := gantt.Pages(subject)
	for i, page := range pages {
		says(t, textOf(page), "Works", "\n2027\n", "\nJun\n", fmt.Sprintf("Page %d of %d", i+1, len(pages)))
		if rows := len(barsOf(page)); rows < 120/len(pages)-3 {
			t.Errorf("page %d has only %d rows", i+1, rows)
		}
	}
	text := textOf(pages...)
	for i := range 120 {
		if count := strings.Count(text, fmt.Sprintf("\nLine %d\n", i)); count != 1 {
			t.Errorf("line %d is printed %d times", i, count)
		}
	}
	for paper, box := range map[picture.Paper]string{{}: "841.89 595.28", picture.Letter: "792 612", picture.Slide: "960 540"} {
		subject.Paper = paper
		var pdf bytes.Buffer
		_, err := gantt.PDF(&pdf, subject)
		must(t, err)
		if count := strings.Count(pdf.String(), "/MediaBox [0 0 "+box+"]"); count != len(gantt.Pages(subject)) {
			t.Errorf("%d pages of %s", count, box)
		}
	}
}

func TestTheScaleEndsWithThePlanAndFillsThePage(t *testing.T) {
	for days := 8; days < 3000; days += 1 + days/5 {
		subject := table(t, fmt.Sprintf("name,start,duration\nEarly,2026-01-05,1\nA,2027-03-01,%d\nB,2027-03-01,1", days))
		subject.Kept = []bool{2: true, 3: true}
		page := gantt.Pages(subject)[0]
		if bar := barsOf(page)[0]; bar.X > page.Width*2/5 || bar.X+bar.W < page.Width-40 {
			t.Errorf("a bar of %d days covers %d to %d of %d pixels", days, bar.X, bar.X+bar.W, page.Width)
		}
	}
}

func TestAWeeksNumberDoesNotReadAsADay(t *testing.T) {
	says(t, textOf(gantt.Image(table(t, "name,start,duration\nA,2027-03-01,140"))), "\nW10\n", "\nApril 2027\n")
	says(t, textOf(gantt.Image(table(t, "name,start,duration\nA,2027-03-01,60"))), "\n8 Mar\n")
}

func TestALinkEndsOnItsBar(t *testing.T) {
	subject := table(t, works+"Far,Walls,2027-09-01,5,\n") // at this scale a weekend is too narrow for the screen's bend
	page := gantt.Pages(subject)[0]
	bars := barsOf(page)
	lines := 0
	for _, shape := range page.Shapes {
		if shape.Kind != picture.Line || shape.Stroke != picture.Faint || shape.Points[0].Y > bars[3].Y || shape.Points[0].X != shape.Points[1].X {
			continue
		}
		lines++
		tip := shape.Points[len(shape.Points)-1]
		if bar := bars[lines]; tip.X < bar.X-1 || tip.X > bar.X+bar.W {
			t.Errorf("a link ends at %d, and its bar starts at %d", tip.X, bar.X)
		}
	}
	if lines != 2 {
		t.Errorf("%d links", lines)
	}
}

func TestAPNGPaintsTheChartsShapes(t *testing.T) {
	subject := table(t, works)
	var file bytes.Buffer
	_, err := gantt.PNG(t.Context(), &file, subject)
	must(t, err)
	painted, err := png.Decode(&file)
	must(t, err)
	page := gantt.Image(subject)
	bars := barsOf(page)
	if width, _ := page.Outer(); painted.Bounds().Dx() != 2*width || len(bars) != 3 {
		t.Fatalf("%d bars in %v", len(bars), painted.Bounds())
	}
	for _, bar := range bars {
		got := painted.At(2*(page.Margin()+bar.X+bar.W-10), 2*(page.Margin()+bar.Y+bar.H/2))
		if color.RGBAModel.Convert(got) != bar.Fill {
			t.Errorf("a bar is %v, not %v", got, bar.Fill)
		}
	}
}

func TestAnImageKeepsToItsPaperOrSaysSo(t *testing.T) {
	subject := sampleIn(t, plan.English)
	subject.Paper = picture.Slide
	warnings, err := gantt.SVG(io.Discard, subject)
	if err != nil || len(warnings) != 1 {
		t.Errorf("47 rows on a slide: %v %v", warnings, err)
	}
	subject.Depth = 1
	width, height := gantt.Image(subject).Outer()
	if warnings := gantt.CheckSVG(subject); warnings != nil || (width*9+8)/16 != height {
		t.Errorf("its phases take %d by %d: %v", width, height, warnings)
	}
}

func TestACriticalMirrorStaysHollow(t *testing.T) {
	s := table(t, "name,duration,predecessors\nPermit,0d,\nSlab,5d,Permit\n")
	mirror := *s.Blocks[1]
	mirror.Mirror.Schedule = "site"
	draft := s.Edit()
	draft.Put(&mirror)
	s.Analysis = layout.Analyze(draft.Done())
	page := gantt.Pages(s)[0]
	says(t, textOf(page), "From another schedule", "Critical")
	ring := slices.IndexFunc(page.Shapes, func(shape picture.Shape) bool { return shape.Kind == picture.Polygon && shape.Stroke == picture.Danger })
	if ring < 0 || page.Shapes[ring+1].Kind == picture.Polygon {
		t.Error("the mirror is not an empty red ring")
	}
}
