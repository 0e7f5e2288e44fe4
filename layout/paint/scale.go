package paint

import "github.com/palmaplan/palmaplan/layout/chart"

// Scale writes the two tiers of the time scale. The lower cells carry their days.
func (w *Writer) Scale(scale chart.Scale) {
	for _, tick := range scale.Upper {
		w.Open("div").Class("upper").Attr("style", "").place(tick.Run, 0).Leaf("span", "", tick.Label).Close()
	}
	for _, tick := range scale.Lower {
		if w.Open("div").Class("lower"); tick.Now {
			w.More(" now")
		}
		w.Attr("data-start", tick.First.String()).Attr("data-end", tick.Last.String())
		w.Attr("style", "").place(tick.Run, chart.ScaleHeight/2).Text(tick.Label).Close()
	}
}

// Backdrop writes the SVG paths that lie behind the bars. They are taller than any screen.
func (w *Writer) Backdrop(scale chart.Scale) {
	w.Open("path").Class("off").Attr("d", "")
	for _, off := range scale.Off {
		w.Number("M", off.X).Number(" 0h", off.W).Number("V9999H", off.X)
	}
	w.Close().Open("path").Class("rule").Attr("d", "")
	for _, x := range scale.Rules {
		w.Number("M", x).More(" 0h1V9999h-1")
	}
	w.Close().Open("path").Class("today").Attr("d", "").Number("M", scale.Today).More(" 0h1V9999h-1").Close()
}
