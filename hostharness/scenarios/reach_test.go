package scenarios

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness"
)

// These scenarios hold that what the user asks for comes into sight.

func TestTheGridOpensOnItsNamesOnAPhone(t *testing.T) {
	variants(t, map[string]bool{"asked for": false, "switched to": true}, func(s *stage, switched bool) {
		s.imitate(hostharness.Phone())
		v := s.show(object{"panel": map[bool]string{false: "grid", true: "both"}[switched]})
		if switched {
			v.Tap(button("layout") + "[data-value=grid]")
		}
		v.Wait(`$("#cells .row")`)
		v.settle()
		v.WaitEqual(0.0, `$("#scroller").scrollLeft`)
		v.Wait(`$(%s).getBoundingClientRect().right <= innerWidth`, cell(design, "end"))
	})
}

var waysToHideBuild = map[string]func(*view){
	"folded": func(v *view) { v.Click(".row[data-row=g1] " + button("fold")) },
	"filtered": func(v *view) {
		v.Click("#filter")
		v.Retype("Test")
	},
}

func TestALinkInTheDetailsLeadsToAHiddenBlock(t *testing.T) {
	variants(t, waysToHideBuild, func(s *stage, hide func(*view)) {
		v := s.show(nil)
		hide(v)
		v.wantHidden(bar(build))
		v.openDetails(test)
		v.Click("#details " + button("show") + "[data-value=" + build + "]")
		v.wantSelected(build)
		v.WaitText("#chosen", "Build")
	})
}

func TestANewBlockIsSelectedAndInSight(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(object{"filter": "Design"})
		v.Click(button("add"))
		v.Wait(`document.activeElement.matches("#cell-editor")`)
		v.Retype("Review")
		v.Press(kb.Enter)
		v.wantSelected("b6")
		v.wantWrites("apply_patch")
	})
}

func TestKeysReachABlockFarAlongItsLine(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(`[{"op": "add_line", "name": "Audits"},
			{"op": "add_block", "label": "Spring", "line": "Audits"}, {"op": "add_block", "label": "Winter", "line": "Audits", "start": "2027-12-01"}]`)
		v := s.show(object{"zoom": "day"})
		v.Click(bar("b1"))
		v.Press(kb.ArrowDown)
		v.wantSelected("b2")
	})
}

func TestTheGridShowsTimesWhole(t *testing.T) {
	scenario(t, func(s *stage) {
		s.profile.Context.Locale = "fr-FR"
		s.create(`[{"op": "add_block", "label": "Bascule", "start": "2027-04-28T10:00", "duration": "4h"}]`)
		v := s.show(nil)
		v.fullScreen()
		v.WaitText(cell("b1", "end"), "28 avr. 15:00")
		v.Wait(`$$("#grid .row > *").every(cell => cell.scrollWidth <= cell.clientWidth)`)
	})
}

func TestAFilterShowsItsMatchesHoweverFarAway(t *testing.T) {
	variants(t, map[string]bool{"asked for": false, "typed": true}, func(s *stage, typed bool) {
		s.create(`[{"op": "add_block", "label": "Spring"}, {"op": "add_block", "label": "Winter", "start": "2027-12-01"}]`)
		v := s.show(object{"filter": map[bool]string{false: "Winter"}[typed]})
		if typed {
			v.Click("#filter")
			v.Retype("Winter")
		}
		v.Wait(`$$(%s).map(bar => bar.getBoundingClientRect()).some(box => box.left > 180 && box.right < innerWidth)`, bar("b2"))
	})
}

func TestAMonthThatIsLeavingEndsInAnEllipsis(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(object{"from": "2027-02-22"})
		v.Wait(`$$(".upper span").filter(label => label.textContent === "February 2027").some(label =>
			getComputedStyle(label).textOverflow === "ellipsis" && label.scrollWidth > label.clientWidth &&
			label.getBoundingClientRect().right <= label.parentElement.getBoundingClientRect().right + 1)`)
		v.Run(`$("#scroller").scrollLeft -= 100`)
		v.Wait(`$$(".upper span").every(label => label.textContent !== "February 2027" || label.scrollWidth <= label.clientWidth)`)
	})
}
