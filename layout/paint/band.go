package paint

import (
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// maxName is how many characters of a name the chart carries; the details pane has all of it.
const maxName = 200

// Painter writes a sheet's HTML.
type Painter struct {
	*Writer
	Lang  plan.Lang
	Today plan.Day
}

// Tint starts an element's style with a colour: a variable of the theme, or a user's own.
func (w *Writer) Tint(color string) *Writer {
	if color != "" && color[0] == '#' {
		return w.Attr("style", "--c:").More(Light.Color(color).legible().String())
	}
	return w.Attr("style", "--c:var(--").More(color).More(")")
}

// place adds a position and a width to the style attribute being written.
func (w *Writer) place(run chart.Run, y int) *Writer {
	return w.Number(";left:", run.X).Number("px;width:", run.W).Number("px;top:", y).More("px")
}

// Dates words when something happens.
func (p Painter) Dates(start, end plan.Moment) string {
	if start == end {
		return chart.LongDate(start, p.Lang)
	}
	return chart.LongDate(start, p.Lang) + " – " + chart.LongDate(end, p.Lang)
}

// Bars writes a band's bars, and the lines between its groups.
func (p Painter) Bars(band chart.Band) {
	for _, row := range band.Rows {
		if row.Ref.Kind == plan.KindGroup && row.Depth == 0 {
			p.Open("i").Class("divider").Attr("style", "").Number("top:", row.Y).More("px").Close()
		}
	}
	for i := range band.Bars {
		p.bar(&band.Bars[i])
	}
}

// longBar is the width from which a label follows the scroll along its bar.
const longBar = 360

func (p Painter) bar(bar *chart.Bar) {
	if bar.HasDeadline {
		p.Open("i").Class("deadline").Attr("style", "").place(chart.Run{X: bar.Deadline}, bar.Y).Close()
	}
	if bar.Shadow.W > 0 {
		p.Open("i").Class("shadow")
		if bar.Traits&chart.Milestone != 0 {
			p.More(" milestone")
		}
		if bar.Traits&chart.Changed != 0 {
			p.More(" ghost")
		}
		p.Tint(bar.Color).place(bar.Shadow, bar.Y).Close()
	}
	name := plan.Shorten(bar.Name, maxName)
	begun := bar.Percent > 0 && bar.Percent < 100
	p.Open("div")
	if bar.Ref.Kind == plan.KindGroup {
		p.Class("bracket")
	} else {
		p.Class("bar")
	}
	if bar.W >= longBar {
		p.More(" long")
	}
	if begun {
		p.More(" begun")
	}
	for i, trait := range chart.TraitNames {
		if bar.Traits&(1<<i) != 0 {
			p.More(" ").More(trait)
		}
	}
	p.Attr("data-id", bar.Ref.String()).Attr("data-start", bar.Start.String()).Attr("data-end", bar.End.String())
	p.Attr("role", "button").Attr("tabindex", "-1").Attr("aria-label", name).More(", ").More(p.Dates(bar.Start, bar.End))
	if begun {
		p.More(", ").More(percentage.With(bar.Percent).In(p.Lang))
	}
	for i := range chart.TraitNames {
		if bar.Traits&(1<<i) != 0 {
			p.More(", ").More(TraitWords[i].In(p.Lang))
		}
	}
	p.Tint(bar.Color).place(bar.Run, bar.Y)
	if bar.Percent > 0 {
		p.Number(";--p:", bar.Filled).More("%")
	}
	for _, pause := range bar.Pauses {
		p.Open("i").Class("pause").Attr("style", "").place(chart.Run{X: pause.X - bar.X, W: pause.W}, 0).Close()
	}
	p.marks(bar.Traits & chart.Marked)
	p.label(bar, name)
	p.Close()
}

func (p Painter) marks(marked chart.Traits) {
	if marked == 0 {
		return
	}
	p.Open("span").Class("marks")
	for i, trait := range chart.TraitNames {
		if marked&(1<<i) != 0 {
			p.Open("i").Class("mark ").More(trait).Close()
		}
	}
	p.Close()
}

// label leaves a name unclipped where it has room to spare, since each clip costs the browser time on every scroll.
func (p Painter) label(bar *chart.Bar, name string) {
	p.Open("span").Class("label")
	beside := !bar.Inside && bar.Ref.Kind != plan.KindGroup
	tight := mayExceed(name, bar.Label.W)
	if bar.Label.W <= 0 {
		p.More(" unseen")
	} else if beside {
		p.More(" beside")
	}
	if tight {
		p.More(" cut")
	}
	if tight || beside {
		p.Attr("style", "")
	}
	if beside {
		p.Number("margin-left:", bar.Label.X-bar.X).More("px;")
	}
	if tight {
		p.Number("max-width:", bar.Label.W).More("px")
	}
	p.Text(name).Close()
}

func mayExceed(text string, width int) bool { return chart.Generous(chart.TextWidth(text)) > width }
