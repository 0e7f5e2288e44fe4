package scenarios

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// These scenarios use the grid as a spreadsheet.

var latencies = map[string]time.Duration{"at once": 0, "400 ms": 400 * time.Millisecond}

// withLatency runs a scenario with a host that answers at once, and with a slow one.
func withLatency(t *testing.T, play func(*stage)) {
	variants(t, latencies, func(s *stage, latency time.Duration) {
		s.profile.Latency = latency
		play(s)
	})
}

// keyIn presses keys as fast as a quick typist, without waiting for the view.
func (v *view) keyIn(keys string) {
	v.t.Helper()
	for _, key := range keys {
		v.Press(string(key))
		time.Sleep(40 * time.Millisecond)
	}
}

// paste gives the page what the browser would. The real clipboard is shared by all the tabs under test.
func (v *view) paste(text string) {
	v.t.Helper()
	v.Run(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", %s);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true})) }`, text)
}

func (v *view) copied() string {
	v.t.Helper()
	return browser.Get[string](v.Frame, `(() => { const clipboardData = new DataTransfer();
		document.activeElement.dispatchEvent(new ClipboardEvent("copy", {clipboardData, bubbles: true, cancelable: true}));
		return clipboardData.getData("text/plain") })()`)
}

// outlineOf words the rows from top to bottom, each after a dot for every group around it.
func outlineOf(s *plan.Schedule) any {
	a := layout.Analyze(s)
	var rows []string
	for _, row := range a.Outline().Rows {
		rows = append(rows, strings.Repeat(".", int(row.Depth))+a.RowName(row.Ref))
	}
	return strings.Join(rows, " ")
}

const shownOutline = `$$("#cells .row").map(row => ".".repeat(row.ariaLevel - 1) + row.firstChild.textContent).join(" ")`

// wantOutline waits until the journal and the grid both have some rows.
func (v *view) wantOutline(want string) {
	v.t.Helper()
	v.wantStored("the outline", want, outlineOf)
	v.settle()
	v.WaitEqual(want, shownOutline)
}

func (v *view) wantStoredDates(block, dates string) {
	v.t.Helper()
	v.wantStored(block, dates, func(s *plan.Schedule) any { return datesOf(s, block) })
}

func (v *view) wantCursor(block, column string) {
	v.t.Helper()
	v.Wait(`document.getElementById(document.activeElement.getAttribute("aria-activedescendant"))?.matches(%s)`, cell(block, column))
}

const rolloutOutline = "Prepare .Design .Build Deliver .Test .Go live .Training"

func TestTypeAPlanFromNothing(t *testing.T) {
	withLatency(t, func(s *stage) {
		s.create(`[{"op": "add_member", "name": "Ada"}]`)
		v := s.show(object{"panel": "grid"})
		v.Click(button("add"))
		v.keyIn("Dig\t\t\t3\rPour\t\t\t2\t\tAda\tDig +1d\rCure\r" + kb.Escape)
		v.wantOutline("Dig Pour Cure")
		v.wantStoredDates("b1", "2027-03-01 2027-03-03")
		v.wantStoredDates("b2", "2027-03-05 2027-03-08")
		v.WaitText(".row[data-id=b2]", "Ada", "Dig FS+1d")
		v.wantEntries(7)
	})
}

func TestTypeDownAColumnPastTheRowsInThePage(t *testing.T) {
	withLatency(t, func(s *stage) {
		s.create(`[` + strings.Repeat(`{"op": "add_block", "label": "Step"},`, 199) + `{"op": "add_block", "label": "Last"}]`)
		v := s.show(object{"panel": "grid"})
		v.Click(cell("b1", "duration"))
		v.keyIn("2\r3" + kb.ArrowDown)
		v.Press(kb.ArrowDown, browser.Ctrl)
		v.keyIn("12" + kb.ArrowUp + "4\r")
		for block, end := range map[string]string{"b1": "02", "b2": "03", "b200": "16", "b199": "04"} {
			v.wantStoredDates(block, "2027-03-01 2027-03-"+end)
		}
		v.wantCursor("b200", "duration")
		v.wantEntries(4)
	})
}

func TestAnOpenCellStaysWithItsRow(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(`[` + strings.Repeat(`{"op": "add_block", "label": "Step"},`, 199) + `{"op": "add_block", "label": "Last"}]`)
		v := s.show(nil)
		v.fullScreen()
		v.Click(cell("b3", "duration"))
		v.keyIn("1")
		s.patch(`[{"op": "reorder", "item": "Last", "before": "b1"}]`)
		v.WaitText(".row[data-id=b200]", "Last")
		v.Wheel(v.Box("#timeline").Left().Plus(100, -2800), 0, 1500)
		v.Wait(`$("#scroller").scrollTop > 1000`)
		v.Wait(`$("#cell-editor").getBoundingClientRect().top === $(%s).getBoundingClientRect().top`, cell("b3", "duration"))
		v.keyIn("0\t")
		v.wantStoredDates("b3", "2027-03-01 2027-03-12")
		v.wantCursor("b4", "label")
	})
}

func TestIndentAndOutdent(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(nil)
		v.Click(cell(training, "label"))
		v.Press(kb.ArrowRight, browser.Alt, browser.Shift)
		v.wantOutline("Prepare .Design .Build Deliver .Test .Go live ..Training")
		v.Click(button("outdent"))
		v.Press(kb.ArrowUp, browser.Alt, browser.Shift)
		v.Press(kb.ArrowUp, browser.Alt, browser.Shift)
		v.wantOutline("Prepare .Design .Build Deliver .Training .Test .Go live")
		v.wantEntries(4)
	})
}

func TestDragRows(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(nil)
		v.Click(cell(goLive, "label"))
		v.Press(kb.ArrowDown, browser.Shift)
		v.Drag(v.Box(cell(goLive, "label")).Centre(), v.Box(cell(design, "label")).Centre().Plus(0, 8))
		v.wantOutline("Prepare .Design .Go live .Training .Build Deliver .Test")
		v.wantEntries(1)
	})
}

func TestCopyPasteFillAndClearCells(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(object{"panel": "grid"})
		v.Drag(v.Box(cell(design, "start")).Centre(), v.Box(cell(build, "end")).Centre())
		if got := v.copied(); got != "2027-03-01\t2027-03-05\n2027-03-08\t2027-03-12" {
			s.t.Errorf("copied %q", got)
		}
		v.Click(cell(training, "duration"))
		v.paste("2d\t50%\r\n")
		v.Click(cell(test, "people"))
		v.Click(cell(training, "people"), browser.Shift)
		v.Press("d", browser.Ctrl)
		v.Click(cell(design, "people"))
		v.Press(kb.Delete)
		v.wantEntries(3)
		v.wantStored("the people", "||Noor|Noor|Noor|", func(s *plan.Schedule) any {
			people := ""
			for _, b := range s.Blocks[1:] {
				people += layout.Analyze(s).AssignmentsText(b.Assignments) + "|"
			}
			return people
		})
		v.wantStoredDates(training, "2027-03-08 2027-03-09")
		v.WaitText(cell(training, "progress"), "50%")
	})
}

func TestRowsPastedFromExcelAreTasksAndOneUndo(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(nil)
		v.Click(cell(build, "label"))
		v.paste("ID\tTask name\tPhase\tDuration\tPredecessors\r\n1\tOrder\tBuy\t3 days\t\r\n2\tReceive\tBuy\t1 day\t1FS+2 days\r\n")
		v.wantOutline("Prepare .Design .Build .Buy ..Order ..Receive Deliver .Test .Go live .Training")
		v.wantStoredDates("b7", "2027-03-08 2027-03-08")
		v.Press("z", browser.Ctrl)
		v.wantOutline(rolloutOutline)
	})
}

func TestAddWhereTheUserIs(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(nil)
		v.Click(bar(build))
		v.Click(button("add-menu"))
		v.Click(button("add") + "[data-value=milestone]")
		v.keyIn("Built\r")
		v.Click(button("add-menu"))
		v.Click(button("add") + "[data-value=group]")
		v.keyIn("Extras\r" + kb.Insert + "Logo\r" + kb.Escape)
		v.wantOutline("Prepare .Design .Build .Built .Extras ..Logo Deliver .Test .Go live .Training")
		v.wantStoredDates(created, "2027-03-08 2027-03-08")
	})
}

func TestTheGridByKeyboardAlone(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.Click(bar(design))
		v.keyIn("g" + kb.F2 + kb.End + "s\r")
		v.wantLabel(design, "Designs")
		v.wantCursor(build, "label")
		v.settle()
		v.wantAccessible()
		v.Press(kb.Delete)
		v.Click(button("confirm"))
		v.wantOutline("Prepare .Designs Deliver .Test .Go live .Training")
		v.keyIn(kb.ArrowDown + kb.Escape)
		v.Wait(`document.activeElement.matches(%s)`, bar(test))
	})
}

func TestTheGridByTouchInFrench(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.Phone())
		s.profile.Context.Locale = "fr-FR"
		s.profile.Context.Theme = "dark"
		v := s.show(object{"panel": "grid"})
		v.Tap(cell(training, "end"))
		v.wantCursor(training, "end")
		v.Tap(cell(training, "end"))
		v.Retype("15 mars")
		v.Screenshot("cell")
		v.wantAccessible()
		v.Press(kb.Tab)
		v.wantStoredDates(training, "2027-03-08 2027-03-15")
		v.settle()
		v.Swipe(v.Box(cell(training, "label")).Centre(), v.Box(cell(test, "label")).Centre().Plus(0, -8))
		v.wantOutline("Prepare .Design .Build Deliver .Training .Test .Go live")
		v.settle()
		v.Tap(button("arrange"))
		v.WaitText("#more-columns", "Marge")
		v.Screenshot("menu")
		v.wantAccessible()
		v.WaitEqual(390, `document.documentElement.scrollWidth`)
	})
}
