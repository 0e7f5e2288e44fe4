package scenarios

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func heading(column string) string { return "[data-column=" + column + "]" }

func (v *view) wantHeadings(names string) {
	v.t.Helper()
	v.WaitEqual(names, `$$("#headings > *").filter(heading => heading.offsetWidth).map(({dataset}) => dataset.column).join(" ")`)
}

func (v *view) addColumns(names ...string) {
	v.t.Helper()
	v.Click(button("arrange"))
	for _, name := range names {
		v.Click(button("add-column") + "[data-value=" + name + "]")
	}
	v.Screenshot("menu")
	v.Press(kb.Escape)
}

func TestChooseColumnsAndTypePredecessorsByNumber(t *testing.T) {
	withLatency(t, func(s *stage) {
		s.call("save_version", s.about(object{"name": "Baseline"}))
		v := s.show(nil)
		v.fullScreen()
		v.addColumns("id", "predecessors", "variance", "float")
		v.WaitEqual("2", `$(%s)?.textContent`, cell(test, "predecessors"))
		v.Click(cell(training, "predecessors"))
		v.keyIn("2FS+2d\r" + kb.Escape)
		v.wantStoredDates(training, "2027-03-17 2027-03-22")
		v.WaitText(cell(training, "variance"), "+7d")
		v.WaitText(cell(goLive, "float"), "3d")
		v.Screenshot("columns")
		v.wantEntries(1)
	})
}

func TestMoveResizeAndSortByTheHeadings(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.fullScreen()
		v.Drag(v.Box(heading("duration")).Centre(), v.Box(heading("start")).Centre())
		v.wantHeadings("label duration start end")
		edge := v.Box(heading("label") + " .edge").Centre()
		v.Drag(edge, edge.Plus(60, 0))
		v.WaitEqual(232, `$(%s).offsetWidth`, cell(design, "label"))
		v.Click(heading("duration"))
		v.WaitEqual("Deliver .Go live .Test .Training Prepare .Design .Build", shownOutline)
		v.dragBy(training, 7)
		v.wantDates(training, "2027-03-15", "2027-03-18")
		v.Click(heading("duration"))
		v.Wait(`$("[aria-sort=descending]")`)
		v.Click(heading("duration"))
		v.WaitEqual(rolloutOutline, shownOutline)
		v.ready()
		v.wantDrawn(training, "2027-03-15", "2027-03-18")
	})
}

func TestANamedViewIsKeptForEveryone(t *testing.T) {
	scenario(t, func(s *stage) {
		const byPerson = "Ada .Design Noor .Test People: none .Build .Go live .Training"
		v := s.show(nil)
		v.addColumns("float")
		v.Click(button("arrange"))
		v.settle()
		v.WaitEqual("Outline", `$("#group-by").selectedOptions[0].text`)
		v.Run(`$("#group-by").focus()`)
		v.Press("Peo")
		v.WaitEqual(byPerson, shownOutline)
		v.Click("#view-name")
		v.Press("By person" + kb.Enter)
		v.wantStored("the views", 1, func(s *plan.Schedule) any { return len(s.Settings.Views) })
		v.WaitText("#named-views", "By person")
		v.wantAccessible()
		v.Click(button("named-view") + "[data-value='']")
		v.WaitEqual(rolloutOutline, shownOutline)

		// The server draws a grouped chart, so this page never turns to WebAssembly.
		reader := &view{Frame: s.newTab(desktop).Open(s.link(object{"named_view": "by person"})), backend: s.backend}
		reader.WaitEqual(byPerson, shownOutline)
		reader.WaitText(cell(training, "float"), "4d")
		reader.Screenshot("grouped")
		reader.auditEmbed()
	})
}

func TestDeleteANamedView(t *testing.T) {
	scenario(t, func(s *stage) {
		s.patch(`[{"op": "save_view", "name": "Noor’s", "filter": "member:Noor", "columns": ["tags", "finish"]}]`)
		v := s.show(nil)
		v.Click(button("arrange"))
		v.Click(button("named-view") + "[data-value^=Noor]")
		v.WaitEqual("Deliver .Test", shownOutline)
		v.wantHeadings("label tags end")
		v.Click(button("arrange"))
		v.Click(button("delete-view"))
		v.wantStored("the views", 0, func(s *plan.Schedule) any { return len(s.Settings.Views) })
		v.wantHidden(button("delete-view"))
	})
}

func TestTypeInTheGridOfAnEditableLink(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	v := b.embed(b.link(object{"editable": true}), desktop)
	v.Click(cell(design, "label"))
	v.keyIn(kb.Insert + "Review\t\t\t2\r")
	v.wantOutline("Prepare .Design .Review .Build Deliver .Test .Go live .Training")
	v.wantDates(created, "2027-03-01", "2027-03-02")
	v.Screenshot("cursor")
	v.auditEmbed()
}
