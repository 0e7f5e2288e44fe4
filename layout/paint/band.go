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

// place goes on with a style.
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

// Band writes a band's part of the timeline.
func (p Painter) Band(band chart.Band) {
	for _, row := range band.Rows {
		if row.Ref.Kind == plan.KindGroup && row.Depth == 0 {
			p.Open("i").Class("divider").Attr("style", "").Number("top:", row.Y).More("px").Close()
		}
	}
	if len(band.Links)+len(band.Crowds) > 0 {
		p.Open("svg").Attr("aria-hidden", "true")
		p.Links(band.Links)
		for _, crowd := range band.Crowds {
			p.Open("path").Class("crowd").Attr("d", "")
			for _, run := range crowd.Runs {
				p.Number("M", run.X).Number(" ", crowd.Y+chart.RowHeight/2).Number("h", run.W)
			}
			p.Close()
		}
		p.Close()
	}
	for i := range band.Bars {
		p.bar(&band.Bars[i])
	}
}

// Links writes one SVG path for each class of link.
func (w *Writer) Links(links []chart.Link) {
	for class, name := range chart.LinkClassNames {
		opened := false
		for _, link := range links {
			if int(link.Class) != class {
				continue
			}
			if !opened {
				w.Open("path").Class("link ").More(name).Attr("d", "")
				opened = true
			}
			w.link(link)
		}
		if opened {
			w.Close()
		}
	}
}

func (w *Writer) link(link chart.Link) {
	last := len(link.Points) - 1
	w.point("M", link.Points[0])
	for i := 1; i < last; i++ {
		before, after := link.Corner(i)
		w.point("L", before).point("Q", link.Points[i]).point(" ", after)
	}
	left, right := link.Arrowhead()
	w.point("L", link.Points[last]).point("M", left).point(" ", link.Points[last]).point(" ", right)
}

// point is the middle of a pixel, which keeps thin lines sharp.
func (w *Writer) point(command string, p chart.Point) *Writer {
	return w.Number(command, p.X).Number(".5 ", p.Y).More(".5")
}

// longBar is the width from which a label follows the scroll along its bar.
const longBar = 360

func (p Painter) bar(bar *chart.Bar) {
	if bar.HasDeadline {
		p.Open("i").Class("deadline").Attr("style", "").place(chart.Run{X: bar.Deadline}, bar.Y).Close()
	}
	if bar.Shadow.W > 0 {
		if p.Open("i").Class("shadow"); bar.Traits&chart.Milestone != 0 {
			p.More(" milestone")
		}
		if bar.Traits&chart.Changed != 0 {
			p.More(" ghost")
		}
		p.Tint(bar.Color).place(bar.Shadow, bar.Y).Close()
	}
	name, spoken := plan.Shorten(bar.Name, maxName), ""
	if p.Open("div"); bar.Ref.Kind == plan.KindGroup {
		p.Class("bracket")
	} else {
		p.Class("bar")
	}
	if bar.W >= longBar {
		p.More(" long")
	}
	if bar.Percent > 0 && bar.Percent < 100 {
		p.More(" begun")
		spoken = ", " + percentage.With(bar.Percent).In(p.Lang)
	}
	for i, trait := range chart.TraitNames {
		if bar.Traits&(1<<i) != 0 {
			p.More(" ").More(trait)
			spoken += ", " + TraitWords[i].In(p.Lang)
		}
	}
	p.Attr("data-id", bar.Ref.String()).Attr("data-start", bar.Start.String()).Attr("data-end", bar.End.String())
	p.Attr("role", "button").Attr("tabindex", "-1").Attr("aria-label", name).More(", ").More(p.Dates(bar.Start, bar.End))
	if p.More(spoken).Tint(bar.Color).place(bar.Run, bar.Y); bar.Percent > 0 {
		p.Number(";--p:", bar.Percent).More("%")
	}
	for _, pause := range bar.Pauses {
		p.Open("i").Class("pause").Attr("style", "").place(chart.Run{X: pause.X - bar.X, W: pause.W}, 0).Close()
	}
	p.marks(bar.Traits & chart.Warnings)
	p.label(bar, name)
	p.Close()
}

func (p Painter) marks(warnings chart.Traits) {
	if warnings == 0 {
		return
	}
	p.Open("span").Class("marks")
	for i, trait := range chart.TraitNames {
		if warnings&(1<<i) != 0 {
			p.Open("i").Class("mark ").More(trait).Close()
		}
	}
	p.Close()
}

// label leaves a name unclipped where it has room to spare, since each clip costs the browser time on every scroll.
func (p Painter) label(bar *chart.Bar, name string) {
	p.Open("span").Class("label")
	beside, tight := !bar.Inside && bar.Ref.Kind != plan.KindGroup, mayExceed(name, bar.Label.W)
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
