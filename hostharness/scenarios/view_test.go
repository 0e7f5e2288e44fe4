package scenarios

import (
	"fmt"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// view is the product's page, in the conversation or at /embed.
type view struct {
	*browser.Frame
	*backend
	wasm    bool
	mounted string // the conversation page's expression for it; empty at /embed
	result  *mcp.CallToolResult
}

func bar(id string) string      { return ".bar[data-id=" + id + "]" }
func button(name string) string { return "[data-do=" + name + "]" }
func cell(id, field string) string {
	return ".row[data-id=" + id + "] [data-field=" + field + "]"
}

// wantRoot waits for a data attribute of the root element.
func (v *view) wantRoot(name, value string) {
	v.t.Helper()
	v.WaitEqual(value, `document.documentElement.dataset[%s]`, name)
}

func (v *view) root(name string) string {
	v.t.Helper()
	return browser.Get[string](v.Frame, `document.documentElement.dataset[%s]`, name)
}

// ready waits until the view is drawn, by the engine that it will keep.
func (v *view) ready() {
	v.t.Helper()
	v.wantRoot("state", "ready")
	v.Wait(`(document.documentElement.dataset.wasm ?? "loading") !== "loading"`)
	engine := "server"
	if v.wasm && v.root("wasm") != "unused" {
		engine = "wasm"
	}
	v.wantRoot("engine", engine)
	v.settle()
}

// settle waits until the view has dealt with all input and answers so far, and the record has all that it sent.
func (v *view) settle() {
	v.t.Helper()
	browser.Eventually(v.t, func() error {
		before, open := v.requests()
		v.Painted()
		v.wantRoot("pending", "0")
		if v.mounted != "" {
			v.asHost(`bridge.ping()`)
		}
		after, _ := v.requests()
		return holds(open == 0 && after == before, "the view is still waiting for its host")
	})
}

// asHost runs a script on the conversation page's object for this view.
func (v *view) asHost(script string, args ...any) {
	v.t.Helper()
	v.Tab.Frame(browser.Top).Run(v.mounted+"."+script, args...)
}

// dragBy drags a bar by some day columns.
func (v *view) dragBy(block string, days float64) {
	v.t.Helper()
	from := v.Reach(bar(block)).Centre()
	v.Drag(from, from.Plus(days*day, 0))
}

// wantDrawn waits until a bar says that it has some dates.
func (v *view) wantDrawn(block, start, end string) {
	v.t.Helper()
	v.WaitEqual(start+" "+end, `$$(%s).map(({dataset}) => dataset.start + " " + dataset.end).join()`, bar(block))
}

// wantDates waits until a block has some dates, both in the journal and on screen.
func (v *view) wantDates(block, start, end string) {
	v.t.Helper()
	v.wantStored(block, start+" "+end, func(s *plan.Schedule) any { return datesOf(s, block) })
	v.wantDrawn(block, start, end)
}

// wantWrites checks which writing tools the view has called, and that each left one entry in the journal.
func (v *view) wantWrites(tools ...string) {
	v.t.Helper()
	v.settle()
	if called := v.writes(); !slices.Equal(called, tools) {
		v.t.Errorf("the view wrote through %v, want %v", called, tools)
	}
	v.wantEntries(len(tools))
}

// wantEntries checks how many entries of the journal came through a view.
func (v *view) wantEntries(want int) {
	v.t.Helper()
	v.settle()
	entries := 0
	for _, entry := range v.journal() {
		if entry.Via == string(planner.ViaView) {
			entries++
		}
	}
	if entries != want {
		v.t.Errorf("the journal has %d entries from the view, want %d", entries, want)
	}
}

func (v *view) wantShown(selectors ...string) {
	v.t.Helper()
	for _, selector := range selectors {
		v.Box(selector)
	}
}

func (v *view) wantHidden(selectors ...string) {
	v.t.Helper()
	for _, selector := range selectors {
		browser.Eventually(v.t, func() error {
			if v.Shows(selector) {
				return fmt.Errorf("%s is shown", selector)
			}
			return nil
		})
	}
}

func (v *view) fullScreen() {
	v.t.Helper()
	v.Click(button("fullscreen"))
	v.wantRoot("mode", "fullscreen")
	v.settle()
}

// wantAt waits until an element's left edge is at a place in the tab.
func (v *view) wantAt(selector string, x float64) {
	v.t.Helper()
	browser.Eventually(v.t, func() error {
		if got := v.Box(selector).X; got != x {
			return fmt.Errorf("%s is at %v px, want %v", selector, got, x)
		}
		return nil
	})
}

func (v *view) wantSelected(blocks ...string) {
	v.t.Helper()
	v.WaitEqual(strings.Join(blocks, " "), `$$(".bar.on").map(bar => bar.dataset.id).sort().join(" ")`)
}
