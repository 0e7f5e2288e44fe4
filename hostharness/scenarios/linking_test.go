package scenarios

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// wantNewLinks waits until the journal has some links after its first few.
func (v *view) wantNewLinks(after int, want string) {
	v.t.Helper()
	v.wantStored("the links", want, func(s *plan.Schedule) any {
		var links []string
		for id, link := range s.Links {
			if link != nil && id > after {
				links = append(links, link.From.String()+">"+link.To.String())
			}
		}
		return strings.Join(links, " ")
	})
}

const twoGroups = `[
	{"op": "add_group", "name": "First"}, {"op": "add_group", "name": "Second"},
	{"op": "add_block", "label": "A", "group": "First", "duration": "5d"}, {"op": "add_block", "label": "B", "group": "First", "duration": "5d"},
	{"op": "add_block", "label": "C", "group": "Second", "duration": "5d"}, {"op": "add_block", "label": "D", "group": "Second", "duration": "5d"}
]`

func TestLinkingAcrossAHeadingLeavesItsGroupAlone(t *testing.T) {
	ways := map[string]func(*view){
		"on the bars": func(v *view) {
			v.Click(bar("b2"))
			v.Press(kb.ArrowDown+kb.ArrowDown, browser.Shift)
			v.Press("l")
		},
		"in the grid": func(v *view) {
			v.Click(cell("b2", "label"))
			v.Press(kb.ArrowDown+kb.ArrowDown, browser.Shift)
			v.Click(button("link"))
		},
	}
	variants(t, ways, func(s *stage, link func(*view)) {
		s.create(twoGroups)
		v := s.show(nil)
		link(v)
		v.wantNewLinks(0, "b2>b3")
		v.wantWrites("apply_patch")
		v.wantDates("b4", "2027-03-01", "2027-03-05")
	})
}

func TestLinkDistantBlocksByKeyboardThenDeleteOne(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(twoGroups)
		v := s.show(nil)
		v.Click(bar("b1"))
		v.Press(strings.Repeat(kb.ArrowDown, 4), browser.Ctrl)
		v.Press(" l")
		v.wantNewLinks(0, "b1>b4")

		v.Click(bar("b3"))
		v.Press(kb.Delete)
		v.Click(button("confirm"))
		v.wantHidden(bar("b3"))
		v.settle()
		v.Press(kb.ArrowUp + kb.ArrowUp)
		v.wantSelected("b2")

		s.patch(`[{"op": "delete", "items": ["B"]}]`)
		v.wantHidden(bar("b2"))
		v.Press(kb.ArrowDown + kb.ArrowDown)
		v.wantSelected("b1")
	})
}

func TestLinkFromALongBarToAMilestoneNearTheEdge(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(`[{"op": "add_block", "label": "Long", "duration": "30d"}, {"op": "add_milestone", "label": "Gate", "date": "2027-05-12"},
			{"op": "add_block", "label": "Later", "start": "2028-03-01"}]`)
		v := s.show(object{"from": "2027-03-01"})
		v.Run(`$("#scroller").scrollLeft += $(%s).getBoundingClientRect().right - $("#scroller").getBoundingClientRect().right + 20`, bar("b2"))
		v.settle()
		long := v.Box(bar("b1"))
		from := long.Right().Plus(-100, 0)
		v.Hover(from)
		knob := v.Box("#knob").Centre()
		for step := 1.0; step <= 10; step++ {
			v.Hover(from.Plus((knob.X-from.X)*step/10, (knob.Y-from.Y)*step/10))
			if !v.Shows("#knob") {
				s.t.Fatalf("the dot vanished at step %v", step)
			}
		}
		gate := v.Box(bar("b2"))
		v.Grab(knob, gate.Centre())
		v.Run(`new Promise(done => setTimeout(done, 700))`)
		v.wantAt(bar("b2"), gate.X)
		v.Drop(gate.Centre())
		v.wantNewLinks(0, "b1>b2")
	})
}
