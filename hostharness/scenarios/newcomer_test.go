package scenarios

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness/browser"
)

// These scenarios do what someone who has not read the manual does.

func TestTabToAColumnAndTypeDownIt(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(object{"panel": "grid"})
		v.Click(cell(design, "label"))
		v.keyIn("\t\t\t2\r3\r")
		v.wantEntries(2)
		v.wantOutline(rolloutOutline)
		v.WaitText(cell(build, "duration"), "3d")
	})
}

func TestAssignSomeoneNew(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(object{"panel": "grid"})
		v.Click(cell(build, "people"))
		v.keyIn("Kim 50%\t")
		v.wantPeople(build, "Kim 50%")
		v.WaitText("#toast", "“Kim” is a new member.")
		v.Press(kb.Enter, browser.Alt)
		v.Click(`#details [data-value^="assign "]`)
		v.fill("Lou")
		v.wantPeople(build, "Kim 50%, Lou")
		v.wantEntries(2)
	})
}

func TestRowsTypedBelowARefusedOneAreKept(t *testing.T) {
	scenario(t, func(s *stage) {
		s.profile.Latency = 2 * latencies["400 ms"]
		v := s.show(object{"panel": "grid"})
		v.Click(cell(design, "label"))
		v.Press(kb.Insert)
		v.Run(`$("#cell-editor").value = %s`, strings.Repeat("Too long ", 200))
		v.Press("\t\t\t3\t" + kb.Insert + "Dig\rPour\r" + kb.Escape)
		v.wantOutline("Prepare .Design .Dig .Pour .Build Deliver .Test .Go live .Training")
		v.Click(button("why-unsaved"))
		v.WaitText("#toast", "Not saved", "lost too")
	})
}

func TestSortingKeepsTheSelectedRowInSight(t *testing.T) {
	scenario(t, func(s *stage) {
		s.createPhases(2)
		s.patch(`[{"op": "update_block", "block": "b3", "label": "Zinc"}]`)
		v := s.show(object{"panel": "grid"})
		v.fullScreen()
		v.Click(cell("b3", "label"))
		for _, order := range []string{"ascending", "descending"} {
			v.Click(heading("label"))
			v.Wait(`$(%s)`, "[aria-sort="+order+"]")
			v.wantInSight(cell("b3", "label"))
		}
	})
}
