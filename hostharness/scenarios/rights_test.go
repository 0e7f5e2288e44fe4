package scenarios

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/server/frames"
)

// wantReadOnly tries every way of editing.
func (v *view) wantReadOnly() {
	v.t.Helper()
	v.wantRoot("editable", "false")
	v.dragBy(design, 7)
	v.Click(bar(design))
	v.wantSelected(design)
	v.Press(kb.ArrowRight + kb.Delete)
	v.wantHidden(button("confirm"), button("add"), button("undo"), button("redo"), "#knob")
	v.Press(kb.Enter)
	v.wantShown("#details")
	v.wantHidden("#details input:read-write", button("delete"))
	v.Press(kb.Escape)
	v.DoubleClick(cell(design, "label"))
	v.Wait(`!document.activeElement.matches("input:read-write")`)
	v.wantWrites()
	v.wantDates(design, "2027-03-01", "2027-03-05")
}

func TestEditableFalseOnlyReads(t *testing.T) {
	scenario(t, func(s *stage) { s.show(object{"editable": false}).wantReadOnly() })
}

func TestEditableNeverExceedsTheRole(t *testing.T) {
	scenario(t, func(s *stage) {
		s.token.ReadOnly = true
		s.show(object{"editable": true}).wantReadOnly()
	})
}

// reply is the host's answer to a call.
type reply struct {
	Result *mcp.CallToolResult
	Error  struct{ Message string }
}

// callFromAnExtraView sends tools/call through the sandbox, as a faulty view would. The audit leaves that view out.
func (s *stage) callFromAnExtraView(tool string, arguments object) reply {
	s.t.Helper()
	s.page.Run(`conversation.mount("show_schedule")`)
	last := s.page.Frame(browser.Get[string](s.page, `conversation.views.at(-1).frame.id`))
	return browser.Get[reply](last, `new Promise(answered => {
		addEventListener("message", ({data}) => data.id === "extra" && answered(data));
		parent.postMessage({jsonrpc: "2.0", id: "extra", method: "tools/call", params: {name: %s, arguments: %s}}, "*");
	})`, tool, s.about(arguments))
}

func TestToolsAreVisibleOnlyToTheirAudience(t *testing.T) {
	scenario(t, func(s *stage) {
		s.show(nil)
		if _, err := s.host.Call(s.t.Context(), hostharness.Model, "view_load", s.about(nil)); err == nil {
			s.t.Error("the model could call view_load")
		}
		if answer := s.callFromAnExtraView("delete_schedule", nil); !strings.Contains(answer.Error.Message, "not visible") {
			s.t.Errorf("the view's call to delete_schedule got %+v", answer)
		}
		visible := s.host.Tools(hostharness.App)
		for _, panel := range frames.Panels {
			for _, tool := range panel.Tools {
				if !slices.Contains(visible, tool) {
					s.t.Errorf("the %s panel needs %s, which hosts will refuse it", panel.Name, tool)
				}
			}
		}
	})
}

func TestAToolBeyondTheRoleIsRefusedToTheView(t *testing.T) {
	scenario(t, func(s *stage) {
		s.token.ReadOnly = true
		v := s.show(nil)
		answer := s.callFromAnExtraView("move_periods", object{"blocks": []string{design}, "by": "1w"})
		if answer.Result == nil || !answer.Result.IsError || !strings.Contains(textOf(answer.Result), "forbidden") {
			s.t.Errorf("a viewer's move got %+v", answer)
		}
		v.wantDates(design, "2027-03-01", "2027-03-05")
	})
}

func TestMessagesFromAnotherWindowAreIgnored(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		// The conversation page can reach the view's window, but only the sandbox is its parent.
		v.asHost(`frame.contentWindow[0].postMessage({jsonrpc: "2.0", method: "ui/notifications/host-context-changed", params: {theme: "dark"}}, "*")`)
		v.asHost(`frame.contentWindow[0].postMessage({jsonrpc: "2.0", id: "stranger", method: "ui/resource-teardown", params: {}}, "*")`)
		browser.Eventually(s.t, func() error {
			return holds(slices.ContainsFunc(v.Messages(), func(m browser.Message) bool {
				return m.To == v.Name && strings.Contains(string(m.Data), "stranger")
			}), "the message never arrived")
		})
		v.settle()
		v.wantRoot("theme", "light")
		v.wantRoot("state", "ready")
	})
}

const markup = `</script><img id=injected src=x onerror="window.injected=1">"'&amp;<!--`

func TestMarkupInUsersTextStaysText(t *testing.T) {
	scenario(t, func(s *stage) {
		text, _ := json.Marshal(markup)
		s.patch(fmt.Sprintf(`[{"op": "set_settings", "name": %[1]s}, {"op": "update_group", "group": "g1", "name": %[1]s},
			{"op": "update_block", "block": "b1", "label": %[1]s, "notes": %[1]s}, {"op": "update_action", "action": "a1", "label": %[1]s},
			{"op": "update_member", "member": "Noor", "name": %[1]s}]`, text))
		wantText := func(v *view, selector string) {
			s.t.Helper()
			v.WaitText(selector, markup)
			v.Wait(`!window.injected && !$("#injected")`)
		}
		v := s.show(nil)
		wantText(v, cell(design, "label"))
		v.dragBy(design, 1)
		v.Press(kb.Enter)
		v.WaitEqual(markup, `$("#details [name=label]").value`)
		v.Press(kb.Escape)
		v.drawLink(test, design)
		wantText(v, "#toast")
		v.Click(button("view") + "[data-value=kanban]")
		wantText(v, card("a1", "todo"))
		v.Click(button("view") + "[data-value=agenda]")
		wantText(v, ".row")

		wantText(s.propose(`[{"op": "move_periods", "blocks": ["b1"], "by": "1w"}]`), "body")
		page := s.embed(s.link(nil), desktop)
		wantText(page, cell(design, "label"))
		page.Wait(`document.title.includes(%s)`, markup)
		page.auditEmbed()
	})
}
