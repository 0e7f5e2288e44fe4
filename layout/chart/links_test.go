package chart_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/sample"
)

// linksThroughLabels lists the texts of a picture that a link is drawn across, where no bar is painted over the link.
func linksThroughLabels(picture chart.Picture) (crossed []string) {
	var lines, bars, texts []chart.Shape
	for _, shape := range picture.Shapes {
		switch {
		case shape.Class >= chart.LinkLine && shape.Kind == chart.Polyline:
			lines = append(lines, shape)
		case shape.Class == chart.BarFill:
			bars = append(bars, shape)
		case shape.Kind == chart.Text && shape.Y > chart.ScaleHeight:
			texts = append(texts, shape)
		}
	}
	for _, text := range texts {
		const capitals = 7 // their height, less the tip of an arrow that comes down on a group
		left, right := text.X, text.X+chart.TextWidth(text.Text)
		onABar := false
		for _, bar := range bars {
			onABar = onABar || (bar.X <= left && right <= bar.X+bar.W && bar.Y < text.Y && text.Y < bar.Y+bar.H)
		}
		for _, line := range lines {
			for i := 1; i < len(line.Points) && !onABar; i++ {
				a, b := line.Points[i-1], line.Points[i]
				if max(a.X, b.X) > left && min(a.X, b.X) < right && max(a.Y, b.Y) > text.Y-capitals && min(a.Y, b.Y) < text.Y {
					crossed = append(crossed, text.Text)
				}
			}
		}
	}
	return crossed
}

func TestNoLinkRunsThroughALabel(t *testing.T) {
	demo, err := sample.Build(plan.DayOf(2027, 3, 3), plan.French)
	if err != nil {
		t.Fatal(err)
	}
	schedules := []*plan.Schedule{demo.Current}
	for seed := range uint64(40) {
		schedules = append(schedules, plantest.Any(seed, 25))
	}
	for i, schedule := range schedules {
		for _, zoom := range []chart.Zoom{chart.Month, chart.Week, chart.Day} {
			g := chart.NewGantt(layout.Analyze(schedule), chart.Options{Zoom: zoom})
			if crossed := linksThroughLabels(g.Picture(chart.Page{})); len(crossed) > 0 {
				t.Errorf("schedule %d, zoom %d: links run through %q", i, zoom, crossed)
			}
		}
	}
}
