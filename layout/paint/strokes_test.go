package paint_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
)

func TestALinkIsDrawnOnlyAsFarAsItsBand(t *testing.T) {
	for name, c := range map[string]struct {
		points []chart.Point
		want   string
	}{
		"inside":   {[]chart.Point{{X: 10, Y: 25}, {X: 10, Y: 45}, {X: 50, Y: 45}}, "M10 25m.5.5l0 17q0 3 3 3l37 0m-3 -3l3 3 -3 3"},
		"crossing": {[]chart.Point{{X: 10, Y: -500}, {X: 10, Y: 900}, {X: 50, Y: 900}}, "M10 -6m.5.5l0 132"},
		"upwards":  {[]chart.Point{{X: 10, Y: 900}, {X: 10, Y: -500}, {X: 50, Y: -500}}, "M10 126m.5.5l0 -132"},
		"arriving": {[]chart.Point{{X: 90, Y: -90}, {X: 90, Y: -40}, {X: 10, Y: -40}, {X: 10, Y: 4}}, "M10 -6m.5.5l0 10m-3 -3l3 3 3 -3"},
	} {
		var w paint.Writer
		w.Strokes([]chart.Link{{Points: c.points}}, nil, 120)
		if want := `[["link quiet","` + c.want + `"]]`; w.String() != want {
			t.Errorf("%s: got %s, want %s", name, w.String(), want)
		}
	}
}
