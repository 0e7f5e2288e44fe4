package frames

import (
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// maxLabel is how many characters of a name a list shows.
const maxLabel = 200

// icons are strokes on a 16-pixel square.
var icons = map[string]string{
	"gantt":      "M2.5 4h6M5.5 8h7M9 12h4.5",
	"kanban":     "M3.5 3v10M8 3v5.5M12.5 3v8",
	"agenda":     "M4 3.5h8a1.5 1.5 0 0 1 1.5 1.5v7a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 12V5A1.5 1.5 0 0 1 4 3.5M2.5 7h11M5.5 2v2.5M10.5 2v2.5",
	"update":     "M2.3 4.2l1.4 1.4L6 3M2.3 10.7l1.4 1.4L6 9.5M8.5 4.5h5M8.5 11h5",
	"reports":    "M2.5 13.5h11M4.5 11V8M8 11V3M11.5 11V6",
	"workload":   "M8 2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M3 13.5a5 4 0 0 1 10 0",
	"forecast":   "M2 13c6 0 5-10 12-10",
	"report":     "M4.5 2h7A1.5 1.5 0 0 1 13 3.5v9a1.5 1.5 0 0 1-1.5 1.5h-7A1.5 1.5 0 0 1 3 12.5v-9A1.5 1.5 0 0 1 4.5 2M5.5 5.5h5M5.5 8h5M5.5 10.5h3",
	"change":     "M2.5 13.5l.7-3.2 7.6-7.6 2.5 2.5-7.6 7.6z",
	"grid":       "M2.5 4h2M7 4h6.5M2.5 8h2M7 8h6.5M2.5 12h2M7 12h6.5",
	"both":       "M2 4h2M2 8h2M2 12h2M6.5 2.5v11M9 5.5h3M11 10.5h3",
	"timeline":   "M2 4h6M5 8h6.5M9 12h5",
	"filter":     "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.5 10.5l3 3",
	"critical":   "M9 1.8 3.5 9h4L7 14.2 12.5 7h-4z",
	"fold-all":   "M5 2.5l3 3 3-3M5 13.5l3-3 3 3M2.5 8h11",
	"zoom-in":    "M3.5 8h9M8 3.5v9",
	"zoom-out":   "M3.5 8h9",
	"fit":        "M2 3.5v9M14 3.5v9M4.5 8h7M6.5 6l-2 2 2 2M9.5 6l2 2-2 2",
	"today":      "M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M8 1.5V4M8 12v2.5M1.5 8H4M12 8h2.5M8 8h.01",
	"undo":       "M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",
	"redo":       "M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 0 0 0 7H9",
	"add":        "M4 2.5h8A1.5 1.5 0 0 1 13.5 4v8a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 12V4A1.5 1.5 0 0 1 4 2.5M5.5 8h5M8 5.5v5",
	"add-menu":   "M4.5 6.5 8 10l3.5-3.5",
	"milestone":  "M8 2.5 13.5 8 8 13.5 2.5 8z",
	"group":      "M2.5 11V5.5h11V11M2.5 8h11",
	"arrange":    "M4 2.5h8A1.5 1.5 0 0 1 13.5 4v8a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 12V4A1.5 1.5 0 0 1 4 2.5M6.2 2.5v11M9.8 2.5v11",
	"reverse":    "M5 3v10M2.5 10.5 5 13l2.5-2.5M11 13V3M8.5 5.5 11 3l2.5 2.5",
	"indent":     "M2.5 3.5h11M8 8h5.5M2.5 12.5h11M2.5 6l2.5 2-2.5 2",
	"outdent":    "M2.5 3.5h11M8 8h5.5M2.5 12.5h11M5 6 2.5 8 5 10",
	"help":       "M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M6.3 6.4a1.75 1.75 0 1 1 2.5 1.6c-.5.25-.8.6-.8 1.1M8 11.3h.01",
	"browser":    "M7 3.5H4A1.5 1.5 0 0 0 2.5 5v7A1.5 1.5 0 0 0 4 13.5h7a1.5 1.5 0 0 0 1.5-1.5V9M9.5 2.5h4v4M13.5 2.5l-6 6",
	"fullscreen": "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
	"ask":        "M4 2.8h8A1.8 1.8 0 0 1 13.8 4.6v4.8A1.8 1.8 0 0 1 12 11.2H8L5 13.8v-2.6H4A1.8 1.8 0 0 1 2.2 9.4V4.6A1.8 1.8 0 0 1 4 2.8",
	"details":    "M4 2.5h8A1.5 1.5 0 0 1 13.5 4v8a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 12V4A1.5 1.5 0 0 1 4 2.5M9.5 2.5v11",
	"delete":     "M2.8 4.5h10.4M6.2 4.5v-2h3.6v2M4.2 4.5l.6 9h6.4l.6-9",
	"link":       "M3.5 3v6a2 2 0 0 0 2 2h7M10 8.5l2.5 2.5-2.5 2.5",
	"files":      "M8 2.5v8M4.8 7.5 8 10.7l3.2-3.2M2.8 11v1.2a1.3 1.3 0 0 0 1.3 1.3h7.8a1.3 1.3 0 0 0 1.3-1.3V11",
	"up":         "M4.5 9.5 8 6l3.5 3.5",
	"down":       "M4.5 6.5 8 10l3.5-3.5",
	"commands":   "M3 7.4a.6.6 0 1 0 0 1.2.6.6 0 0 0 0-1.2M8 7.4a.6.6 0 1 0 0 1.2.6.6 0 0 0 0-1.2M13 7.4a.6.6 0 1 0 0 1.2.6.6 0 0 0 0-1.2",
	"back":       "M10 3 5 8l5 5",
	"close":      "M4 4l8 8M12 4l-8 8",
	"accept":     "M3 8.5l3.2 3.2L13 4.8",
}

// form writes the page's controls in one language.
type form struct {
	*paint.Writer
	lang plan.Lang
}

func (d *drawing) form() form { return form{&paint.Writer{}, d.lang} }

func text(content string) string { return new(paint.Writer).Text(content).String() }

// box opens an element with an ID, for the caller to close.
func (f form) box(tag, id string) *paint.Writer { return f.Open(tag).Attr("id", id) }

func (f form) icon(name string) {
	f.Open("svg").Class("icon").Attr("viewBox", "0 0 16 16").Attr("aria-hidden", "true").Open("path").Attr("d", icons[name]).Close().Close()
}

// button is something that wasmview/shell/input/buttons.ts can do.
type button struct {
	action, value string
	label         *plan.Phrase
	icon          string // the default is the action's, if it has one
	// worded is the class that says from which width the label shows beside the icon: "always", "medium" or "wide".
	worded  string
	pressed string
}

func (f form) button(b button) {
	label := b.label.In(f.lang)
	f.Open("button").Attr("type", "button").Attr("data-do", b.action).Attr("aria-label", label).Attr("title", label)
	if b.value != "" {
		f.Attr("data-value", b.value)
	}
	if b.pressed != "" {
		f.Attr("aria-pressed", b.pressed)
	}
	if b.icon == "" {
		b.icon = b.action
	}
	if icons[b.icon] != "" {
		f.icon(b.icon)
	}
	if b.worded != "" {
		f.Leaf("span", b.worded, label)
	}
	f.Close()
}

// group writes buttons that belong together.
func (f form) group(class string, label *plan.Phrase, buttons ...button) {
	f.Open("div").Class(class).Attr("role", "group").Attr("aria-label", label.In(f.lang))
	for _, b := range buttons {
		f.button(b)
	}
	f.Close()
}
