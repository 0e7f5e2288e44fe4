// Faults that users have reported in other Gantt tools.

package scenarios

import (
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
)

// wideDay is the width of a day in pixels at the zoom "day".
const wideDay = 32

// wantColumns checks that a bar covers exactly the time scale's cells from one day to another.
func (v *view) wantColumns(block, first, last string) {
	v.t.Helper()
	box := v.Reach(bar(block))
	left, right := v.Box(`.lower[data-start="`+first+`"]`).X, v.Box(`.lower[data-end="`+last+`"]`).Right().X
	if box.X != left || box.Right().X != right {
		v.t.Errorf("%s covers %v to %v px, but %s to %s is %v to %v", block, box.X, box.Right().X, first, last, left, right)
	}
}

func TestTheEndShownIsTheLastDayWorked(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(`[{"op": "add_block", "label": "A", "duration": "5d"}, {"op": "add_block", "label": "B", "duration": "1d", "after": ["A"]}]`)
		v := s.show(object{"zoom": "day", "from": "2027-03-01"})
		v.fullScreen()
		v.wantColumns("b1", "2027-03-01", "2027-03-05")
		v.wantColumns("b2", "2027-03-08", "2027-03-08")
		v.WaitEqual([]string{"1 Mar", "5 Mar", "8 Mar", "8 Mar"}, `$$(".row [data-field=start], .row [data-field=end]").filter(e => e.closest("[data-id]")).map(e => e.textContent)`)
		if text := textOf(v.result); !strings.Contains(text, "2027-03-08") || strings.Contains(text, "2027-03-09") {
			s.t.Errorf("the text does not end on 8 March: %s", text)
		}
	})
}

func TestADateIsTheSameInEveryZone(t *testing.T) {
	variants(t, map[string]string{"west": "America/Los_Angeles", "east": "Pacific/Auckland"}, func(s *stage, zone string) {
		s.profile.Context.TimeZone = zone
		s.create(`[{"op": "add_block", "label": "A", "start": "2027-07-15", "duration": "1d"}]`)
		v := s.show(object{"zoom": "day", "from": "2027-07-12"})
		v.wantColumns("b1", "2027-07-15", "2027-07-15")
		from := v.Reach(bar("b1")).Centre()
		v.Drag(from, from.Plus(wideDay, 0))
		v.wantDates("b1", "2027-07-16", "2027-07-16")
	})
}

func TestABarKeepsItsDaysOverAClockChange(t *testing.T) {
	scenario(t, func(s *stage) {
		s.profile.Context.TimeZone = "Europe/Paris"
		s.create(`[{"op": "set_calendar", "holidays": "FR"}, {"op": "add_block", "label": "A", "start": "2027-03-26", "end": "2027-03-30"}]`)
		v := s.show(object{"zoom": "day", "from": "2027-03-24"})
		v.wantColumns("b1", "2027-03-26", "2027-03-30")
		v.WaitEqual([]any{5 * wideDay, "2d"}, `[$(%s).offsetWidth, $(%s).textContent]`, bar("b1"), cell("b1", "duration"))
	})
}

func TestClicksAloneWriteNothing(t *testing.T) {
	scenario(t, func(s *stage) {
		s.profile.Context.TimeZone = "Australia/Sydney"
		s.create(`[{"op": "add_block", "label": "First", "start": "2027-08-02"}, {"op": "add_block", "label": "A", "start": "2027-11-18", "duration": "2d"}]`)
		v := s.show(object{"zoom": "day", "from": "2027-11-15"})
		box := v.Reach(bar("b2"))
		for _, at := range []browser.Point{box.Centre(), box.Left().Plus(2, 0), box.Right().Plus(-2, 0)} {
			v.ClickAt(at, 1)
		}
		// A hand is never quite still.
		v.Drag(box.Centre(), box.Centre().Plus(2, 1))
		v.wantSelected("b2")
		v.wantWrites()
		v.wantDates("b2", "2027-11-18", "2027-11-19")
	})
}

func TestAMilestoneSitsAtTheCloseOfItsDay(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(object{"zoom": "day", "from": "2027-03-12"})
		v.wantDrawn(goLive, "2027-03-17", "2027-03-17")
		if diamond, end := v.Reach(bar(goLive)).Centre().X, v.Box(bar(test)).Right().X; diamond != end {
			s.t.Errorf("the milestone is at %v px, and its predecessor ends at %v", diamond, end)
		}
	})
}

func TestWeeksAreNumberedAsInISO8601(t *testing.T) {
	variants(t, map[string][2]string{"en": {"en-US", "W"}, "fr": {"fr-FR", "S"}}, func(s *stage, language [2]string) {
		s.profile.Context.Locale = language[0]
		s.create(`[{"op": "add_block", "label": "Year", "start": "2027-01-01", "end": "2027-12-31"}]`)
		v := s.show(object{"from": "2027-01-01"})
		const week = `$$(".lower").find(({dataset}) => dataset.start <= %s && %s <= dataset.end)?.textContent`
		v.WaitEqual(language[1]+"53", week, "2027-01-01", "2027-01-01")
		v.WaitEqual(language[1]+"01", week, "2027-01-04", "2027-01-04")
		v.Wheel(v.Box("#scroller").Centre(), 49*50, 0)
		v.WaitEqual(language[1]+"52", week, "2027-12-31", "2027-12-31")
	})
}

// looseEnds lists the links whose first point touches no bar or bracket.
const looseEnds = `const shapes = $$(".bar, .bracket").map(e => e.getBoundingClientRect());
	$$("path.link").flatMap(path => {
		const {x, y} = new DOMPoint(path.getPointAtLength(0).x, path.getPointAtLength(0).y).matrixTransform(path.getScreenCTM());
		return shapes.some(box => x >= box.left - 4 && x <= box.right + 4 && y >= box.top - 4 && y <= box.bottom + 4) ? [] : [path.getAttribute("d")];
	})`

func TestAFoldedGroupLeavesNoLooseArrow(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(`[{"op": "add_group", "name": "G"}, {"op": "add_milestone", "label": "M", "group": "G", "date": "2027-03-05"},
			{"op": "add_block", "label": "B", "after": ["M"]}]`)
		v := s.show(nil)
		v.fullScreen()
		const links = `$$("path.link").map(path => path.getAttribute("d"))`
		v.wantShown("path.link")
		unfolded := browser.Get[[]string](v.Frame, links)
		v.Click(button("fold"))
		v.wantHidden(bar("b1"))
		v.WaitEqual([]string{}, looseEnds)
		v.Click(button("fold"))
		v.wantDates("b1", "2027-03-05", "2027-03-05")
		v.WaitEqual(unfolded, links)
		v.wantWrites()
	})
}

func TestTwoMilestonesOnOneDateKeepTheirLabelsApart(t *testing.T) {
	variants(t, map[string]int{"390": 390, "1280": 1280}, func(s *stage, width int) {
		s.profile.Context.Container.Width = width
		s.create(`[{"op": "add_line", "name": "Jalons"},
			{"op": "add_milestone", "label": "Go/No-Go comité de pilotage", "line": "Jalons", "date": "2027-09-30"},
			{"op": "add_milestone", "label": "Gel des développements", "line": "Jalons", "date": "2027-09-30"}]`)
		v := s.open("show_schedule", nil)
		if first, second := v.Box(bar("b1")+" .label"), v.Box(bar("b2")+" .label"); first.Overlaps(second) {
			s.t.Errorf("the labels overlap: %v and %v", first, second)
		}
		for _, milestone := range [][2]string{{"b1", "Go/No-Go comité de pilotage"}, {"b2", "Gel des développements"}} {
			v.Click(bar(milestone[0]))
			v.Wait(`document.activeElement.ariaLabel.includes(%s)`, milestone[1])
		}
	})
}

func TestAFingerDragsABarAndASwipeScrolls(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.Phone())
		s.create(`[{"op": "add_block", "label": "A", "duration": "2d"}, {"op": "add_block", "label": "Later", "start": "2027-06-01"}]`)
		v := s.show(object{"zoom": "day", "from": "2027-03-01"})
		from := v.Reach(bar("b1")).Centre()
		v.Swipe(from, from.Plus(2*wideDay, 0))
		v.wantDates("b1", "2027-03-03", "2027-03-04")

		left := browser.Get[float64](v.Frame, `$("#scroller").scrollLeft`)
		empty := browser.Point{X: 350, Y: from.Y}
		v.Swipe(empty, empty.Plus(-150, 0))
		v.Wait(`$("#scroller").scrollLeft > %s`, left+50)
		v.wantWrites("move_periods")
	})
}

func TestABarIsNamedMovedAndAnnouncedByKeyboard(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(`[{"op": "add_block", "label": "Recette", "duration": "3d"}]`)
		v := s.show(nil)
		v.chooseByKeys("b1")
		v.WaitEqual("Recette, Mon 1 Mar 2027 – Wed 3 Mar 2027", `document.activeElement.ariaLabel.split(", ", 2).join(", ")`)
		v.Press(kb.ArrowRight, browser.Shift)
		v.wantDates("b1", "2027-03-08", "2027-03-10")
		v.wantWrites("move_periods")
		v.Wait(`$("#live").textContent.includes("Recette") && /8 Mar|03-08/.test($("#live").textContent)`)
		v.WaitEqual("Recette, Mon 8 Mar 2027 – Wed 10 Mar 2027", `document.activeElement.ariaLabel.split(", ", 2).join(", ")`)
	})
}

func TestTheTextStandsAloneWhenNoFrameIsMounted(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(`[{"op": "add_block", "label": "A", "duration": "5d"}]`)
		result, err := s.connected().Call(s.t.Context(), hostharness.Model, "show_schedule", s.about(nil))
		must(s.t, err)
		text := textOf(result)
		for _, fact := range []string{"Rollout", "2027-03-01", "2027-03-05", "1 block", "isk"} {
			if !strings.Contains(text, fact) {
				s.t.Errorf("the text lacks %q: %s", fact, text)
			}
		}
		page := s.embed(regexp.MustCompile(`http\S+`).FindString(text), desktop)
		page.wantDrawn("b1", "2027-03-01", "2027-03-05")
		page.auditEmbed()
	})
}
