package scenarios

// With server frames, every row and preview is an answer that takes time. These scenarios hold the answers back.

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness/browser"
)

// withServerFrames plays a scenario under the strict policy alone.
func withServerFrames(t *testing.T, play func(*stage)) {
	t.Parallel()
	s := newStage(t)
	play(s)
	for _, fault := range s.audit() {
		t.Error(fault)
	}
}

// gesturesAsked lists the gestures that the view has asked the server about.
func (v *view) gesturesAsked() (gestures []string) {
	v.t.Helper()
	for _, call := range v.calls("view_frame") {
		for line := range strings.Lines(fmt.Sprint(call.Arguments["state"])) {
			if gesture, found := strings.CutPrefix(line, "gesture="); found {
				gestures = append(gestures, strings.TrimSpace(gesture))
			}
		}
	}
	return gestures
}

// previewAWeekLater takes Design a week on, and keeps hold of it. It gives the bar's first place, and the pointer's.
func (v *view) previewAWeekLater() (left float64, pointer browser.Point) {
	v.t.Helper()
	box := v.Reach(bar(design))
	pointer = box.Centre().Plus(7*day, 0)
	v.Grab(box.Centre(), pointer)
	v.wantDrawn(build, "2027-03-15", "2027-03-19")
	v.WaitText("#hint", "8 Mar", "12 Mar", "24 Mar")
	v.wantAt(bar(design), box.X+7*day)
	v.settle()
	return box.X, pointer
}

// showKept saves a view with some settings and opens it, whichever engine then draws it.
func (s *stage) showKept(settings string, options object) *view {
	s.t.Helper()
	s.patch(`[{"op": "save_view", "name": "Mine", ` + settings + `}]`)
	options["named_view"] = "Mine"
	v := s.mount("show_schedule")
	s.deliver(v, "show_schedule", s.about(options))
	v.Wait(`["ready", "refused"].includes(document.documentElement.dataset.wasm)`)
	v.settle()
	return v
}

func TestADragPreviewsItsKnockOnMoves(t *testing.T) {
	variants(t, map[string]string{
		"plain":    `"columns": ["start"]`,
		"sorted":   `"sort": "-start"`,
		"grouped":  `"group_by": "people"`,
		"filtered": `"filter": "Design OR Build"`,
	}, func(s *stage, kept string) {
		v := s.showKept(kept, weekly(nil))
		_, pointer := v.previewAWeekLater()
		v.wantShown(".ghost")
		v.wantWrites()
		v.Drop(pointer)
		v.wantDates(build, "2027-03-15", "2027-03-19")
		v.wantHidden(".ghost")
		v.wantWrites("move_periods")
	})
}

func TestAResizePreviewsItsKnockOnMoves(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		end := v.Reach(bar(design)).Right().Plus(-2, 0)
		v.Grab(end, end.Plus(4*day, 0))
		v.wantDrawn(design, "2027-03-01", "2027-03-09")
		v.wantDrawn(build, "2027-03-10", "2027-03-16")
		v.wantWrites()
	})
}

func TestTheBarRunsAheadOfThePreviewWhichSkipsToItsLatestPlace(t *testing.T) {
	withServerFrames(t, func(s *stage) {
		v := s.show(nil)
		left, pointer := v.previewAWeekLater()
		asked := len(v.gesturesAsked())
		release := s.host.Hold("view_frame")
		for week := 2.0; week <= 4; week++ {
			v.Carry(pointer, pointer.Plus(7*day, 0))
			pointer = pointer.Plus(7*day, 0)
			v.wantAt(bar(design), left+week*7*day)
			v.wantDrawn(build, "2027-03-15", "2027-03-19")
		}
		release()
		v.wantDrawn(build, "2027-04-05", "2027-04-09")
		v.wantAt(bar(design), left+4*7*day)
		v.settle()
		if since := v.gesturesAsked()[asked:]; len(since) != 2 || since[1] != "move 28 b1" {
			s.t.Errorf("the view asked about %q, want the gesture that was held and then the latest", since)
		}
	})
}

func TestEscapeEndsAPreviewWithoutTheServer(t *testing.T) {
	withServerFrames(t, func(s *stage) {
		v := s.show(nil)
		left, pointer := v.previewAWeekLater()
		release := s.host.Hold("view_frame")
		v.Carry(pointer, pointer.Plus(7*day, 0))
		v.wantAt(bar(design), left+14*day)
		v.Press(kb.Escape)
		v.wantAt(bar(design), left)
		v.wantDrawn(build, "2027-03-08", "2027-03-12")
		v.Run(`new MutationObserver(() => (window.redrawn = true)).observe($("#stage"), { subtree: true, childList: true, attributes: true })`)
		release()
		v.wantWrites()
		if browser.Get[bool](v.Frame, `Boolean(window.redrawn)`) {
			s.t.Error("an answer was drawn after Escape")
		}
	})
}

func TestADropKeepsItsPreviewAndDrawsNoLaterOne(t *testing.T) {
	withServerFrames(t, func(s *stage) {
		v := s.show(nil)
		left, pointer := v.previewAWeekLater()
		releaseFrames := s.host.Hold("view_frame")
		releaseWrite := s.host.Hold("move_periods")
		v.Carry(pointer, pointer.Plus(7*day, 0))
		v.wantAt(bar(design), left+14*day)
		v.Drop(pointer.Plus(7*day, 0))
		releaseFrames()
		browser.Eventually(s.t, func() error {
			_, open := v.requests()
			return holds(open == 1 && slices.Contains(v.writes(), "move_periods"), "more than the write is unanswered")
		})
		v.Painted()
		v.wantAt(bar(design), left+14*day)
		v.wantDrawn(build, "2027-03-15", "2027-03-19")
		v.WaitEqual("", `$("#hint").textContent`)
		releaseWrite()
		v.wantDates(build, "2027-03-22", "2027-03-26")
		v.wantAt(bar(design), left+14*day)
	})
}

// showLongPlan opens 1,100 steps in full screen.
func (s *stage) showLongPlan() *view {
	s.t.Helper()
	s.create(longPlan(1100))
	v := s.show(object{"from": "2027-03-01"})
	v.fullScreen()
	return v
}

// wantRowsOf waits until the chart is scrolled to a place, and shows the rows that belong there.
func (v *view) wantRowsOf(y int) {
	v.t.Helper()
	v.WaitEqual(y, `$("#scroller").scrollTop`)
	v.wantTopRow(y)
}

// wantTopRow waits until rows cover the grid, from the one that is some pixels down the chart.
func (v *view) wantTopRow(y int) {
	v.t.Helper()
	v.WaitEqual(y/30, `document.elementFromPoint(100, $("#head").getBoundingClientRect().bottom + 1).closest(".row")?.ariaRowIndex - 2`)
	v.Wait(rowsCover)
}

// outrunTheServer turns the wheel while no answer comes: first from rest, then at 30,000 pixels a second for a tenth of a second.
func (v *view) outrunTheServer(s *stage) {
	v.t.Helper()
	middle := v.Box("#scroller").Centre()
	y := 0
	for _, notches := range []int{2, 5, 5, -1, -5} {
		release := s.host.Hold("view_frame")
		for range max(notches, -notches) {
			step := 600 * notches / max(notches, -notches)
			y += step
			v.Wheel(middle, 0, float64(step))
			v.wantRowsOf(y)
		}
		release()
		v.settle()
	}
}

func TestRowsAreFetchedAheadOfAFastWheel(t *testing.T) {
	withServerFrames(t, func(s *stage) { s.showLongPlan().outrunTheServer(s) })
}

func TestArrangedRowsAreFetchedAheadOfAFastWheel(t *testing.T) {
	variants(t, map[string]string{"sorted": `"sort": "label"`, "grouped": `"group_by": "people"`}, func(s *stage, kept string) {
		s.create(longPlan(400))
		v := s.showKept(kept, object{"from": "2027-03-01"})
		v.fullScreen()
		v.scrollTo(0, 0)
		v.settle()
		v.outrunTheServer(s)
	})
}

func TestPageDownNeedsNoAnswerEvenJustAfterARedraw(t *testing.T) {
	withServerFrames(t, func(s *stage) {
		v := s.showLongPlan()
		release := s.host.Hold("view_frame")
		v.Click(bar("b1")) // it outdates every tile
		v.Click(cell("b2", "label"))
		page := browser.Get[int](v.Frame, `Math.floor($("#scroller").clientHeight / 30) - 2`)
		for pages := 1; pages <= 2; pages++ {
			v.Press(kb.PageDown)
			v.wantShown(cell(fmt.Sprintf("b%d", 2+pages*page), "label") + "[data-cursor]")
			v.Wait(rowsCover)
		}
		release()
		v.settle()
	})
}

func TestRowsStayOnScreenWhileTheScrollbarOutrunsTheServer(t *testing.T) {
	withServerFrames(t, func(s *stage) {
		v := s.showLongPlan()
		release := s.host.Hold("view_frame")
		for _, y := range []int{9000, 15_000, 21_000, 27_000, 32_100} {
			if !v.scrollTo(0, y) {
				s.t.Errorf("rows are blank at %d", y)
			}
		}
		v.wantTopRow(0)
		v.wantShown(bar("b1"))
		release()
		v.wantRowsOf(32_100)
		v.settle()
		v.wantHidden(".waiting")
	})
}
