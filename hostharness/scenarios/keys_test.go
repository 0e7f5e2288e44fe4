package scenarios

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// tabTo presses Tab, from the conversation's last control, until the focus is on a matching element.
func (v *view) tabTo(selector string) {
	v.t.Helper()
	v.Tab.Frame(browser.Top).Run(`$("[name=theme]").focus()`)
	for range 40 {
		v.Press(kb.Tab)
		if browser.Get[bool](v.Frame, `document.activeElement.matches(%s)`, selector) {
			return
		}
	}
	v.t.Fatalf("Tab never reaches %s", selector)
}

// chooseByKeys goes into the chart and down to a block, with the keyboard alone.
func (v *view) chooseByKeys(block string) {
	v.t.Helper()
	v.tabTo("#scroller, #scroller *")
	for range 10 {
		if browser.Get[bool](v.Frame, `document.activeElement.matches(%s)`, bar(block)+".on") {
			return
		}
		v.Press(kb.ArrowDown)
		v.Painted()
	}
	v.t.Fatalf("the down arrow never reaches %s", block)
}

func TestArrowsMoveByAUnitAndShiftByAWeek(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.chooseByKeys(training)
		v.Press(kb.ArrowRight)
		v.wantDates(training, "2027-03-09", "2027-03-12")
		v.Press(kb.ArrowRight, browser.Shift)
		v.wantDates(training, "2027-03-16", "2027-03-19")
		v.Press(kb.ArrowLeft)
		v.wantDates(training, "2027-03-15", "2027-03-18")
		v.Press(kb.ArrowLeft)
		v.wantDates(training, "2027-03-12", "2027-03-17")
		v.Press(kb.ArrowLeft, browser.Shift)
		v.wantDates(training, "2027-03-05", "2027-03-10")
		v.Press(kb.ArrowRight, browser.Alt)
		v.wantDates(training, "2027-03-05", "2027-03-11")
		v.wantWrites("move_periods", "move_periods", "move_periods", "move_periods", "move_periods", "resize_period")
	})
}

// In push mode a successor keeps the furthest place that it was pushed to, so it tells the order of the moves.
func TestQuickGesturesAreNeitherLostNorReordered(t *testing.T) {
	scenario(t, func(s *stage) {
		s.profile.Latency = 30 * time.Millisecond
		v := s.show(nil)
		v.Click(bar(design))
		release := s.host.Hold("move_periods")
		v.Press(strings.Repeat(kb.ArrowRight, 6) + strings.Repeat(kb.ArrowLeft, 4))
		v.Press(kb.ArrowRight, browser.Alt)
		release()
		v.wantDates(design, "2027-03-03", "2027-03-10")
		v.wantDates(build, "2027-03-16", "2027-03-22")
		v.wantEntries(11)
	})
}

func TestQuickDragsAddUp(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		release := s.host.Hold("move_periods")
		v.dragBy(training, 7)
		v.dragBy(training, 7)
		v.dragBy(training, 1)
		release()
		v.wantDates(training, "2027-03-23", "2027-03-26")
		v.wantWrites("move_periods", "move_periods", "move_periods")
	})
}

func TestUndoAndRedo(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.dragBy(design, 7)
		v.wantDates(build, "2027-03-15", "2027-03-19")
		v.Press("z", browser.Ctrl)
		v.wantDates(build, "2027-03-08", "2027-03-12")
		v.Press("Z", browser.Ctrl, browser.Shift)
		v.wantDates(build, "2027-03-15", "2027-03-19")
		v.Click(button("undo"))
		v.wantDates(design, "2027-03-01", "2027-03-05")
		v.Click(button("redo"))
		v.wantDates(design, "2027-03-08", "2027-03-12")
		v.Press("z", browser.Meta)
		v.wantDates(design, "2027-03-01", "2027-03-05")
		v.wantWrites("move_periods", "undo", "redo", "undo", "redo", "undo")
	})
}

func TestUndoBeforeTheGestureIsConfirmed(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		release := s.host.Hold("move_periods")
		v.dragBy(training, 7)
		v.dragBy(design, 7)
		v.Press("z", browser.Ctrl)
		release()
		v.wantWrites("move_periods", "move_periods", "undo")
		v.wantDates(design, "2027-03-01", "2027-03-05")
		v.wantDates(training, "2027-03-15", "2027-03-18")
	})
}

func TestUndoTakesBackOnlyTheViewsOwnGesture(t *testing.T) {
	variants(t, map[string]bool{"whole results": false, "no structuredContent": true}, func(s *stage, stripped bool) {
		s.profile.StripStructured = stripped
		v := s.show(nil)
		v.dragBy(training, 7)
		v.wantEntries(1)
		s.patch(`[{"op": "move_periods", "blocks": ["Design"], "by": "1d"}]`)
		v.Press("z", browser.Ctrl)
		v.wantDates(training, "2027-03-08", "2027-03-11")
		v.wantDates(design, "2027-03-02", "2027-03-08")
	})
}

func TestAConflictingUndoIsRefused(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.dragBy(training, 7)
		v.wantEntries(1)
		s.patch(`[{"op": "move_periods", "blocks": ["Training"], "by": "1d"}]`)
		v.Press("z", browser.Ctrl)
		v.WaitText("#toast", "Training")
		v.wantDates(training, "2027-03-16", "2027-03-19")
		v.wantEntries(1)
	})
}

func TestDeleteAsksFirst(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.Click(bar(training))
		v.Press(kb.Delete)
		v.Click(button("cancel"))
		v.wantWrites()

		v.Click(bar(training))
		v.Press(kb.Delete)
		v.Click(button("confirm"))
		v.wantStored(training, "none", func(s *plan.Schedule) any { return datesOf(s, training) })
		v.wantHidden(bar(training))
		v.Press("z", browser.Ctrl)
		v.wantDates(training, "2027-03-08", "2027-03-11")
		v.wantWrites("apply_patch", "undo")
	})
}

func TestKeysInAFieldLeaveTheScheduleAlone(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.fullScreen()
		v.dragBy(training, 7)
		v.Click("#filter")
		v.Press("train" + kb.ArrowLeft + kb.Delete + kb.ArrowRight)
		v.Press("z", browser.Ctrl)
		v.wantHidden(button("confirm"))
		v.wantWrites("move_periods")
	})
}

func TestKeysFollowABarToAnotherTile(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.Click(bar(test)) // the last row of the first tile
		s.patch(`[{"op": "add_block", "label": "Review", "group": "Prepare", "start": "2027-03-08"}]`)
		v.wantShown(bar(created))
		v.Press(kb.ArrowRight)
		v.wantDates(test, "2027-03-16", "2027-03-18")
	})
}
