package chart_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var update = flag.Bool("update", false, "rewrite the goldens in testdata/golden")

const (
	goldenFolder = "testdata/golden"
	updateHint   = "Run: go test ./layout/chart -update, and review the difference."
	nameWidth    = 150 // pixels
)

// drawing is a whole chart, as geometry and as a picture.
type drawing struct {
	window  chart.Run
	scale   chart.Scale
	band    chart.Band
	picture chart.Picture
}

func drawGantt(a *layout.Analysis, options chart.Options) drawing {
	g := chart.NewGantt(a, options)
	window := pixelsOf(g.Axis, g.Window())
	band := g.Band(chart.Region{Count: g.Slots, Window: window})
	return drawing{window, g.Scale(window), band, g.Picture(chart.Page{NameWidth: nameWidth})}
}

func drawAgenda(a *layout.Analysis, options chart.Options, shown plan.Span) drawing {
	g := chart.NewAgenda(a, options)
	region := chart.Region{Count: g.Slots, Window: pixelsOf(g.Axis, shown)}
	band := g.Band(region)
	return drawing{region.Window, g.Scale(region.Window), band, g.Draw(band, region, nameWidth)}
}

func pixelsOf(axis chart.Axis, span plan.Span) chart.Run {
	return chart.Run{X: axis.X(span.Start), W: axis.X(span.End) - axis.X(span.Start)}
}

func TestGoldens(t *testing.T) {
	for name, draw := range goldens {
		t.Run(name, func(t *testing.T) {
			d := draw(t)
			matchGolden(t, name+".txt", []byte(d.geometry()))
			// One shape on each line keeps the differences readable.
			svg := bytes.ReplaceAll(svgOf(d.picture), []byte("><rect"), []byte(">\n<rect"))
			for _, tag := range []string{"<text", "<poly"} {
				svg = bytes.ReplaceAll(svg, []byte(">"+tag), []byte(">\n"+tag))
			}
			matchGolden(t, name+".svg", append(svg, '\n'))
		})
	}
}

func matchGolden(t *testing.T, name string, got []byte) {
	t.Helper()
	path := filepath.Join(goldenFolder, name)
	if *update {
		if err := os.WriteFile(path, got, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Errorf("%v. %s", err, updateHint)
	} else if !bytes.Equal(got, want) {
		t.Errorf("%s is not current. %s", path, updateHint)
	}
}

func TestNoGoldenIsOrphaned(t *testing.T) {
	files, err := os.ReadDir(goldenFolder)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		name, extension, _ := strings.Cut(file.Name(), ".")
		if goldens[name] != nil && (extension == "txt" || extension == "svg") {
			continue
		}
		path := filepath.Join(goldenFolder, file.Name())
		if !*update {
			t.Errorf("%s belongs to no chart. %s", path, updateHint)
		} else if err := os.Remove(path); err != nil {
			t.Error(err)
		}
	}
}

// geometry lists a drawing's parts, one on each line. Pixels count along the chart's axis, and "10..20" excludes 20.
func (d drawing) geometry() string {
	lines := []string{"window " + runText(d.window), fmt.Sprint("today ", d.scale.Today)}
	for _, tick := range d.scale.Upper {
		lines = append(lines, fmt.Sprintf("upper tick %s %q", runText(tick.Run), tick.Label))
	}
	for _, tick := range d.scale.Lower {
		lines = append(lines, fmt.Sprintf("lower tick %s %q", runText(tick.Run), tick.Label))
	}
	for _, off := range d.scale.Off {
		lines = append(lines, "time off "+runText(off))
	}
	lines = append(lines, "")
	for _, row := range d.band.Rows {
		lines = append(lines, rowText(row))
	}
	lines = append(lines, "")
	for _, bar := range d.band.Bars {
		lines = append(lines, barText(bar))
	}
	for _, link := range d.band.Links {
		lines = append(lines, fmt.Sprint("link ", chart.LinkClassNames[link.Class], " ", link.Points))
	}
	return strings.Join(lines, "\n") + "\n"
}

func runText(run chart.Run) string { return fmt.Sprintf("%d..%d", run.X, run.Right()) }

func rowText(row chart.Row) string {
	text := fmt.Sprintf("row %v %q y=%d depth=%d", row.Ref, row.Name, row.Y, row.Depth)
	if row.Start.Day != 0 {
		text += fmt.Sprintf(" %v to %v", row.Start, row.End)
	}
	if row.Duration != "" {
		text += " " + row.Duration
	}
	if row.Percent != 0 {
		text += fmt.Sprintf(" %d%%", row.Percent)
	}
	if row.Folded {
		text += " folded"
	}
	return text
}

func barText(bar chart.Bar) string {
	text := fmt.Sprintf("bar %v %q x=%s y=%d %s label=%s", bar.Ref, bar.Name, runText(bar.Run), bar.Y, bar.Color, runText(bar.Label))
	if bar.Inside {
		text += " inside"
	}
	if bar.Percent != 0 {
		text += fmt.Sprintf(" %d%%", bar.Percent)
	}
	for _, pause := range bar.Pauses {
		text += " pause=" + runText(pause)
	}
	if bar.Shadow.W != 0 {
		text += " shadow=" + runText(bar.Shadow)
	}
	if bar.HasDeadline {
		text += fmt.Sprint(" deadline=", bar.Deadline)
	}
	for bit, trait := range chart.TraitNames {
		if bar.Traits&(1<<bit) != 0 {
			text += " " + trait
		}
	}
	return text
}
