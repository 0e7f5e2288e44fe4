// Package picture writes the chart's drawing primitives as SVG, PNG and PDF.
package picture

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Sizes in pixels.
const (
	imageWidth   = 1600 // of a single picture, unless the schedule is too long for it
	minNameWidth = 160
	maxNameWidth = 400
	nameMargin   = 36 // around a name, besides its indentation
	nameIndent   = 16
)

// sheet is a Gantt laid out for pages of some width.
type sheet struct {
	*chart.Gantt
	names int       // the width of the column of names
	time  chart.Run // holds every bar and label, and fills the width
}

// layOut picks the closest zoom at which the whole schedule fits, or else the farthest.
func layOut(a *layout.Analysis, options chart.Options, width int) sheet {
	s := sheet{names: minNameWidth}
	for _, row := range a.Outline().Rows {
		s.names = min(max(s.names, chart.TextWidth(a.RowName(row.Ref))+int(row.Depth)*nameIndent+nameMargin), maxNameWidth)
	}
	var span plan.Span
	for id, dates := range a.Dates {
		if options.Kept == nil || options.Kept[id] {
			span = span.Union(dates)
		}
	}
	room := width - s.names
	for options.Zoom = min(chart.Fit(span, room), chart.Hour); ; options.Zoom = options.Zoom.Farther() {
		s.Gantt = chart.NewGantt(a, options)
		window := s.Window()
		s.time = chart.Run{X: s.X(window.Start), W: max(s.X(window.End)-s.X(window.Start), room)}
		if s.time.W == room || options.Zoom.Farther() == options.Zoom {
			return s
		}
	}
}

// Whole draws a schedule as one picture.
func Whole(a *layout.Analysis, options chart.Options) chart.Picture {
	s := layOut(a, options, imageWidth)
	return s.Picture(chart.Page{Window: s.Span(s.time), NameWidth: s.names})
}

// Pages cuts a schedule for A4 landscape, between lines. Only one too long for the farthest zoom is also cut in time.
func Pages(a *layout.Analysis, options chart.Options) []chart.Picture {
	s := layOut(a, options, pageWidth)
	room, perPage := pageWidth-s.names, (pageHeight-chart.ScaleHeight)/chart.RowHeight
	var pages []chart.Picture
	for first := 0; first == 0 || first < s.Slots; {
		next := s.Break(min(first+perPage, s.Slots))
		if next <= first { // one line has more lanes than a page holds
			next = first + perPage
		}
		for x := 0; x < s.time.W; x += room {
			window := s.Span(chart.Run{X: s.time.X + x, W: room})
			pages = append(pages, s.Picture(chart.Page{First: first, Count: next - first, Window: window, NameWidth: s.names}))
		}
		first = next
	}
	return pages
}
