package scenarios

import (
	"fmt"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// longPlan is Lead, a block of twelve weeks, then a chain of one-day steps in a second group.
func longPlan(steps int) string {
	var commands strings.Builder
	commands.WriteString(`[{"op": "add_group", "name": "Opening"}, {"op": "add_group", "name": "Steps"},
		{"op": "add_block", "label": "Lead", "group": "Opening", "duration": "60d"}`)
	for i := 1; i <= steps; i++ {
		fmt.Fprintf(&commands, `, {"op": "add_block", "label": "Step %d", "group": "Steps", "duration": "1d", "after": ["b%d"]}`, i, i)
	}
	return commands.String() + "]"
}

func TestNamesStayInSightAsTheChartScrolls(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(longPlan(300))
		v := s.show(object{"from": "2027-03-01"})
		v.fullScreen()
		middle, edge := v.Box("#scroller").Centre(), v.Box("#grid").Right().X
		v.Wheel(middle, 200, 0)
		v.wantAt(bar("b1")+" .label", edge+8)
		v.wantAt(".bracket[data-id=g1] .label", edge+8)
		v.Wheel(middle, 0, 3000)
		v.WaitText("#within", "Steps")
		v.WaitText("#grid", "Step 110")
	})
}

func TestAnEditReachesTheRowsThatAreOutOfSight(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(longPlan(80))
		v := s.show(object{"from": "2027-03-01"})
		v.fullScreen()
		v.dragBy("b1", 7)
		v.wantDates("b1", "2027-03-08", "2027-05-28")
		v.Wheel(v.Box("#scroller").Centre(), 600, 3000)
		v.wantDates("b81", "2027-09-17", "2027-09-17")
	})
}

// scrollTo moves the chart as its scrollbars do. It reports whether rows cover the grid in the frame that follows.
func (v *view) scrollTo(x, y int) (covered bool) {
	v.t.Helper()
	return browser.Get[bool](v.Frame, `new Promise((resolve) => {
		document.getElementById("scroller").scrollTo(%s, %s);
		requestAnimationFrame(() => resolve(`+rowsCover+`));
	})`, x, y)
}

const rowsCover = `$$("#scroller").map((scroller) => scroller.getBoundingClientRect()).every(({left, top, height}) =>
	[0.2, 0.4, 0.6, 0.8, 0.95].every((share) => document.elementFromPoint(left + 100, top + share * height).closest(".row")))`

func TestRowsShowOnComingBackFromAfar(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(longPlan(1100))
		v := s.show(object{"from": "2027-03-01"})
		v.fullScreen()
		for y := 1200; y <= 30_000; y += 1200 {
			v.scrollTo(0, y)
			v.Wait(rowsCover)
		}
		// The view forgets the rows that are some 800 above.
		for y := 7800; y > 3000; y -= 900 {
			v.scrollTo(0, y)
			v.Wait(rowsCover)
		}
	})
}

func TestNoRowIsBlankOnScrollingDownAfterSideways(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(longPlan(300))
		v := s.show(object{"from": "2027-03-01"})
		v.fullScreen()
		for y := range 20 { // idle frames, which draw ahead
			v.scrollTo(0, y)
		}
		v.scrollTo(1100, 20)
		if !v.scrollTo(1100, 900) && s.profile.WASM {
			s.t.Error("rows are blank for a frame")
		}
		v.Wait(rowsCover)
	})
}

func TestANewBlockJoinsTheChosenOneAfterScrolling(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(longPlan(300))
		v := s.show(object{"from": "2027-03-01"})
		v.fullScreen()
		v.Click(bar("b1"))
		v.settle()
		v.Wheel(v.Box("#scroller").Centre(), 0, 3000)
		v.WaitText("#grid", "Step 110")
		v.Click(button("add"))
		v.name("Kick-off")
		v.wantSelected("b302")
		v.wantStored("the new block's group", "Opening", func(s *plan.Schedule) any { return s.Group(s.GroupOf(s.Block(302))).Name })
	})
}

func TestALinkEndsOnTheBarThatScrollingBringsUnderIt(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(longPlan(30))
		v := s.show(object{"from": "2027-03-01", "zoom": "month"})
		v.fullScreen()
		v.Click(bar("b1"))
		over := v.Box(bar("b4")+" .label").Right().Plus(-2, 0)
		v.Grab(v.Reach("#knob").Centre(), over)
		v.wantShown(bar("b4") + ".target")
		v.Run(`$("#scroller").scrollBy(0, 120)`)
		v.wantShown(bar("b8") + ".target")
		v.Drop(over)
		v.wantWrites("apply_patch")
		v.wantStored("the new link's end", "b8", func(s *plan.Schedule) any { return s.Links[len(s.Links)-1].To.String() })
	})
}

func TestABarCanBeTakenAsAFastScrollEnds(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		// The cover of a fast scroll lasts too short a time to aim at.
		from := v.Reach(bar(training)).Centre()
		v.Run(`document.getElementById("timeline").classList.add("rushing")`)
		v.Drag(from, from.Plus(7*day, 0))
		v.wantDates(training, "2027-03-15", "2027-03-18")
	})
}
