package scenarios

import (
	"fmt"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness/browser"
)

// gestures are what the random walk can do. To add one, give it a name here.
// It must do nothing if what it needs is not in the page, and close whatever it opens.
var gestures = map[string]func(*walk){
	"drag a bar": func(w *walk) {
		w.dragOneOf(".bar,.bracket", browser.Box.Centre, pick(w, -7.0, 7, 14, 49), 0)
	},
	"drag an edge": func(w *walk) {
		w.dragOneOf(".bar:not(.milestone)", func(box browser.Box) browser.Point { return box.Right().Plus(-1, 0) }, pick(w, -7.0, 14, 21), 0)
	},
	"nudge": func(w *walk) {
		if w.clickIfShown(".bar") {
			w.Press(pick(w, kb.ArrowLeft, kb.ArrowRight, kb.ArrowRight+kb.ArrowRight+kb.ArrowRight))
			w.confirm()
		}
	},
	"draw a link": func(w *walk) {
		w.clickIfShown(".bar")
		knob, hasKnob := w.anyOf("#knob")
		target, hasTarget := w.anyOf(".bar:not(.on)")
		if hasKnob && hasTarget {
			w.Drag(knob.Centre(), target.Centre())
		}
	},
	"link the selection": func(w *walk) {
		if w.clickIfShown(".bar") && w.clickIfShown(".bar:not(.on)", browser.Ctrl) {
			w.Press("l")
		}
	},
	"delete": func(w *walk) {
		if w.clickIfShown(".bar") {
			w.Press(kb.Delete)
			w.confirm()
		}
	},
	"undo":          func(w *walk) { w.clickIfShown(button("undo")) },
	"undo and redo": func(w *walk) { _ = w.clickIfShown(button("undo")) && w.clickIfShown(button("redo")) },
	"fold and unfold": func(w *walk) {
		w.clickIfShown(".row " + button("fold"))
		w.clickIfShown(".row [aria-expanded=false]")
	},
	"filter": func(w *walk) {
		w.filterBy(pick(w, "N", "e", "is:critical"))
		w.appears("#matches")
		w.Press(kb.Enter)
		w.filterBy("")
	},
	"critical path": func(w *walk) { w.clickIfShown(button("critical")) },

	"add rows": func(w *walk) {
		if w.clickIfShown(button("add")) {
			w.Press(w.newName() + kb.Enter + kb.Escape)
		}
	},
	"rename in a cell": func(w *walk) { w.typeInAnyCell("label", w.newName()) },
	"type durations":   func(w *walk) { w.typeInAnyCell("duration", fmt.Sprint(1+w.IntN(6), kb.Enter, 1+w.IntN(6))) },
	"type a start":     func(w *walk) { w.typeInAnyCell("start", fmt.Sprint("2027-03-", 15+w.IntN(5))) },
	"fill down": func(w *walk) {
		if w.clickIfShown(anyCell("duration")) {
			w.Press("d", browser.Ctrl)
		}
	},
	"paste rows": func(w *walk) {
		if w.clickIfShown(anyCell("label")) {
			w.paste(w.newName() + "\n" + w.newName())
		}
	},
	"indent or outdent": func(w *walk) {
		if w.clickIfShown(anyCell("label")) {
			w.Press(pick(w, "]", "["), browser.Ctrl)
		}
	},
	"drag a row": func(w *walk) { w.dragOneOf(anyCell("label"), browser.Box.Centre, 0, pick(w, -50.0, 50)) },

	"type in the details": func(w *walk) {
		const field = "#details [name=label]"
		if !w.clickIfShown(".bar") {
			return
		}
		w.Press(kb.Enter)
		if w.appears(field) && w.clickIfShown(field) {
			w.Retype(w.newName() + kb.Enter)
		}
		w.Press(kb.Escape)
	},
	"assign someone new": func(w *walk) {
		if w.clickIfShown(".bar") {
			w.Press(kb.Enter)
			w.answer(`#details [data-value^="assign "]`, "#form [name=member]", w.newName())
			w.Press(kb.Escape)
		}
	},
	"change a lag in the details": func(w *walk) {
		const field = "#details [name=lag]"
		if !w.clickIfShown(".bar") {
			return
		}
		w.Press(kb.Enter)
		if w.appears("#details h2") && w.clickIfShown(field) {
			w.Retype(fmt.Sprint(w.IntN(4), "d", kb.Enter))
		}
		w.Press(kb.Escape)
	},

	"add a card": func(w *walk) {
		w.visit("kanban", func() { w.answer(".column "+button("board-form"), inForm("label"), w.newName()) })
	},
	"report progress": func(w *walk) {
		const field = "#update [name=progress]"
		w.visit("update", func() {
			if w.appears(field) && w.clickIfShown(field) {
				w.Retype(fmt.Sprint(10*w.IntN(10), kb.Enter))
			}
		})
	},
}

// visit does something in another panel, and comes back to the Gantt however many answers are lost.
func (w *walk) visit(panel string, do func()) {
	w.t.Helper()
	w.open(panel)
	do()
	w.open("gantt")
}

func (w *walk) open(panel string) {
	w.t.Helper()
	browser.Eventually(w.t, func() error {
		w.clickIfShown(button("try-again"))
		w.clickIfShown(tab(panel) + "[aria-pressed=false]")
		return holds(w.appears(tab(panel)+"[aria-pressed=true]"), "the panel has not opened")
	})
}

// answer opens a form, types in one field and sends it. It does not wait to hear how that went.
func (w *walk) answer(opener, field, text string) {
	w.t.Helper()
	if !w.appears(opener) || !w.clickIfShown(opener) {
		return
	}
	if w.appears(field) {
		w.Press(text + kb.Enter)
	}
	w.Press(kb.Escape)
}

func anyCell(column string) string { return "#cells .row:not(.group) [data-field=" + column + "]" }

func (w *walk) dragOneOf(selector string, grip func(browser.Box) browser.Point, right, down float64) {
	w.t.Helper()
	if box, found := w.anyOf(selector); found {
		w.Drag(grip(box), grip(box).Plus(right, down))
		w.confirm()
	}
}

// confirm says yes, if the view asks.
func (w *walk) confirm() {
	w.t.Helper()
	w.clickIfShown("dialog[open] " + button("confirm"))
}

func (w *walk) typeInAnyCell(column, text string) {
	w.t.Helper()
	if w.clickIfShown(anyCell(column)) {
		w.Press(text + kb.Enter + kb.Escape)
	}
}

// showEverything unfolds the groups that the walk has left folded.
func (w *walk) showEverything() {
	w.t.Helper()
	w.Click(button("fold-all"))
	w.Click(button("fold-all"))
}
