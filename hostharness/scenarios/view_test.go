package scenarios

import (
	"encoding/json"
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
}

// settle waits until the view has dealt with all input so far, and the record has all that it sent.
func (v *view) settle() {
	v.t.Helper()
	v.Painted()
	v.wantRoot("pending", "0")
	if v.mounted != "" {
		v.asHost(`bridge.ping()`)
	}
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

// rpc is a JSON-RPC message.
type rpc struct {
	ID     json.RawMessage
	Method string
	Params json.RawMessage
	Result json.RawMessage
}

// sent lists what the view has sent to its host under a method, or everything for "".
func (v *view) sent(method string) []rpc {
	v.t.Helper()
	var found []rpc
	for _, message := range v.Messages() {
		if message.From == v.Name {
			if decoded := recast[rpc](v.t, message.Data); method == "" || decoded.Method == method {
				found = append(found, decoded)
			}
		}
	}
	return found
}

type toolCall struct {
	Name      string
	Arguments object
}

// calls lists the view's calls to a tool, or to any for "".
func (v *view) calls(tool string) []toolCall {
	v.t.Helper()
	var found []toolCall
	for _, message := range v.sent("tools/call") {
		if call := recast[toolCall](v.t, message.Params); tool == "" || call.Name == tool {
			found = append(found, call)
		}
	}
	return found
}

var readingTools = []string{"view_load", "view_frame", "get_changes_since", "export_schedule"}

func (v *view) writes() []string {
	v.t.Helper()
	var tools []string
	for _, call := range v.calls("") {
		if !slices.Contains(readingTools, call.Name) {
			tools = append(tools, call.Name)
		}
	}
	return tools
}

// wantSent waits until the parameters of the last message under a method hold every phrase, and returns them.
func (v *view) wantSent(method string, phrases ...string) (params json.RawMessage) {
	v.t.Helper()
	browser.Eventually(v.t, func() error {
		messages := v.sent(method)
		if len(messages) == 0 {
			return fmt.Errorf("the view has sent no %s", method)
		}
		params = messages[len(messages)-1].Params
		for _, phrase := range phrases {
			if !strings.Contains(string(params), phrase) {
				return fmt.Errorf("the last %s lacks %q: %s", method, phrase, params)
			}
		}
		return nil
	})
	return params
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
