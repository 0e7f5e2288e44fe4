package files_test

import (
	"bytes"
	"fmt"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

func TestAPNGPaintsTheChartsShapes(t *testing.T) {
	a := read(t, cleanTable, files.Options{}).Current
	content, _ := export(t, "png", files.Subject{Analysis: a})
	image, err := png.Decode(strings.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	whole, bars := picture.Whole(a, chart.Options{Today: today, Critical: true}), 0
	same(t, "width", image.Bounds().Dx(), 2*(whole.Width+48))
	for _, shape := range whole.Shapes {
		if shape.Class == chart.BarFill {
			r, g, b, _ := image.At(2*(24+shape.X+shape.W-10), 2*(24+shape.Y+shape.H/2)).RGBA()
			same(t, "a bar's colour", paint.RGB{R: uint8(r), G: uint8(g), B: uint8(b)}, paint.Light.Style(shape).Fill)
			bars++
		}
	}
	same(t, "bars", bars, 2)
	format, _ := files.FormatNamed("png")
	_, err = format.Write(t.Context(), io.Discard, files.Subject{Analysis: layout.Analyze(plantest.Large(2000)), Today: today})
	refused(t, err, plan.TooLarge, "pdf")
}

func TestPagesShowEveryLineOnceUnderTheTimeScale(t *testing.T) {
	table := "name,start,duration\n"
	for i := range 120 {
		table += fmt.Sprintf("Line %d,%s,%d\n", i, plan.DayOf(2027, 1, 4)+plan.Day(i/3*7), 65)
	}
	a := read(t, table, files.Options{}).Current
	same(t, "finish", a.Finish().String(), "2027-12-31")
	pages := pagesOf(a, chart.Options{Today: today})
	names := map[string]int{}
	for _, page := range pages {
		scale := ""
		for _, shape := range page.Shapes {
			switch style := paint.Light.Style(shape); {
			case shape.Kind != chart.Text:
			case shape.Y > page.Height || float64(style.FontSize)*picture.UsualScale < 8:
				t.Errorf("%q is off the page, or smaller than 8 points", shape.Text)
			case shape.Y < chart.ScaleHeight:
				scale += shape.Text + " "
			case shape.X < 100:
				names[shape.Text]++
			}
		}
		says(t, scale, "2027")
	}
	for i := range 120 {
		same(t, fmt.Sprint("showings of line ", i), names[fmt.Sprint("Line ", i)], 1)
	}
	content, _ := export(t, "pdf", files.Subject{Analysis: a})
	same(t, "pages", bytes.Count([]byte(content), []byte("/Type /Page\n")), len(pages))
	says(t, content, "/MediaBox [0 0 841.89 595.28]")
}

func TestTheScaleEndsWithThePlanAndFillsThePage(t *testing.T) {
	for days := 8; days < 800; days += 1 + days/10 {
		a := read(t, fmt.Sprintf("name,start,duration\nEarly,2026-01-05,1\nA,2027-03-01,%d\nB,2027-03-01,1", days), files.Options{}).Current
		page := pagesOf(a, chart.Options{Today: today, Kept: []bool{2: true, 3: true}})[0]
		for _, shape := range page.Shapes {
			if shape.Class == chart.BarFill && shape.Y < chart.ScaleHeight+chart.RowHeight && shape.W < (page.Width-shape.X)*3/4 || shape.Class == chart.BarFill && shape.X > 200 {
				t.Errorf("a bar of %d days covers %d to %d of %d pixels", days, shape.X, shape.X+shape.W, page.Width)
			}
		}
	}
}

func TestChineseJapaneseAndKoreanAreDrawn(t *testing.T) {
	drawn := func(format, label string) string {
		content, warnings := export(t, format, files.Subject{Analysis: read(t, "name,start,duration\n"+label+",2027-03-01,5", files.Options{}).Current})
		same(t, label, warnings, "")
		return content
	}
	images := map[string]bool{}
	for _, label := range []string{"設", "测", "レ", "기", "□", "É"} {
		images[drawn("png", label)] = true
	}
	same(t, "different images", len(images), 6)
	same(t, "an accent typed apart", images[drawn("png", "E\u0301")], true)
}

func pagesOf(a *layout.Analysis, options chart.Options) []chart.Picture {
	_, pages := picture.Pages(a, options)
	return slices.Collect(pages)
}
