package panel

import (
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// PrintStyle goes with PrintControl. It hides the control from a host that cannot hand over a file.
const PrintStyle = ".print{display:flex;gap:8px}.print button{padding:0 12px;box-shadow:inset 0 0 0 1px var(--line)}" +
	":root:not([data-can~='export']) .print{display:none}"

// PrintControl offers a panel as a PDF, on the paper that the reader picks.
func PrintControl(w *paint.Writer, lang plan.Lang) {
	w.Open("div").Class("print")
	w.Open("select").Attr("id", "paper").Attr("aria-label", paperWord.In(lang))
	for _, paper := range []struct{ name, label string }{{"a4", "A4"}, {"a3", "A3"}, {"letter", "Letter"}, {"slide", slideWord.In(lang)}} {
		w.Open("option").Attr("value", paper.name).Text(paper.label).Close()
	}
	w.Close()
	w.Open("button").Attr("type", "button").Attr("data-do", "print").Text(printWord.In(lang)).Close()
	w.Close()
}
