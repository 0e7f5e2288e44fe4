package picture

import (
	"iter"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Sizes in pixels.
const (
	imageWidth   = 1600 // of a single picture, unless the schedule is too long for it
	minTimeWidth = 400
	minNameWidth = 160
	maxNameWidth = 400
	nameMargin   = 36 // around a name, besides its indentation
	nameIndent   = 16
)

// sheet is a Gantt laid out for pages of some width.
type sheet struct {
	*chart.Gantt
	namesWidth int       // the width of the column of names
	time       chart.Run // holds every bar and label
}

// layOut picks the closest zoom at which the whole schedule fits, or else the farthest.
func layOut(a *layout.Analysis, options chart.Options, width int) sheet {
	s := sheet{namesWidth: minNameWidth}
	for _, row := range a.Outline().Rows {
		needed := chart.TextWidth(a.RowName(row.Ref)) + int(row.Depth)*nameIndent + nameMargin
		s.namesWidth = min(max(s.namesWidth, needed), maxNameWidth)
	}
	var span plan.Span
	for id, dates := range a.Dates {
		if options.Kept == nil || options.Kept[id] {
			span = span.Union(dates)
		}
	}
	room := width - s.namesWidth
	options.Zoom = chart.Fit(span, room)
	for {
		s.Gantt = chart.NewGantt(a, options)
		window := s.Window()
		left := max(s.X(window.Start), s.X(span.Start.Day().Midnight())-2*chart.Diamond) // a filter may leave out the beginning
		s.time = chart.Run{X: left, W: max(s.X(window.End)-left, minTimeWidth)}
		// Zoom out in proportion to the excess. Labels do not shrink with the bars, so this never goes too far.
		inProportion := chart.Zoom((int(options.Zoom)*room + s.time.W - 1) / s.time.W)
		farther := min(options.Zoom-1, inProportion).AtMost()
		if s.time.W <= room || farther == options.Zoom {
			return s
		}
		options.Zoom = farther
	}
}

// Whole draws a schedule as one picture.
func Whole(a *layout.Analysis, options chart.Options) chart.Picture {
	return layOut(a, options, imageWidth).whole()
}

func (s sheet) whole() chart.Picture {
	return s.Picture(chart.Page{Window: s.Span(s.time), NameWidth: s.namesWidth})
}

// Pages cuts a schedule for A4 landscape, between lines. Only one too long for the farthest zoom is also cut in time.
// Each page is drawn when it is asked for.
func Pages(a *layout.Analysis, options chart.Options) (count int, pages iter.Seq[chart.Picture]) {
	s := layOut(a, options, pageWidth)
	cuts := s.cutIntoPages()
	return len(cuts), func(yield func(chart.Picture) bool) {
		for _, cut := range cuts {
			page := s.Picture(cut)
			page.Width = pageWidth // a narrow one would be printed upright
			if !yield(page) {
				return
			}
		}
	}
}

func (s sheet) cutIntoPages() []chart.Page {
	const slotsPerPage = (pageHeight - chart.ScaleHeight) / chart.RowHeight
	room := pageWidth - s.namesWidth
	var cuts []chart.Page
	for first := 0; first == 0 || first < s.Slots; {
		next := s.Break(min(first+slotsPerPage, s.Slots))
		if next <= first { // one line has more lanes than a page holds
			next = first + slotsPerPage
		}
		for x := 0; x < s.time.W; x += room {
			window := s.Span(chart.Run{X: s.time.X + x, W: min(room, s.time.W-x)})
			cuts = append(cuts, chart.Page{First: first, Count: next - first, Window: window, NameWidth: s.namesWidth})
		}
		first = next
	}
	return cuts
}
