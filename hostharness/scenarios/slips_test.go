package scenarios

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
)

// These scenarios hold that the view writes what was meant, and nothing else.

func (v *view) openDetails(block string) {
	v.t.Helper()
	v.Click(bar(block))
	v.Press(kb.Enter)
	v.Wait(`document.activeElement.matches("#details h2")`)
}

func TestAnEditThatChangesNothingLeavesNothingToUndo(t *testing.T) {
	variants(t, map[string]bool{"whole results": false, "no structuredContent": true}, func(s *stage, stripped bool) {
		s.profile.StripStructured = stripped
		v := s.show(nil)
		v.openDetails(training)
		release := s.host.Hold("get_changes_since")
		s.patch(`[{"op": "move_periods", "blocks": ["Design"], "by": "1d"}]`)
		v.typeInDetails("duration", "4")
		v.wantDrawn(design, "2027-03-02", "2027-03-08")
		release()
		v.settle()
		v.Click(bar(training))
		v.Press("z", browser.Ctrl)
		v.wantEntries(0)
	})
}

func TestEscapeInTheDetailsPaneDropsWhatWasTyped(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.openDetails(training)
		v.Click("#details [name=label]")
		v.Retype("Oops")
		v.Press(kb.Escape)
		v.wantRoot("details", "false")
		v.wantWrites()
	})
}

func TestTypingAMilestonesEndMovesIt(t *testing.T) {
	variants(t, map[string]bool{"in a cell": false, "in the details": true}, func(s *stage, details bool) {
		v := s.show(object{"panel": "grid"})
		if details {
			v.Click(cell(goLive, "label"))
			v.Press(kb.Enter, browser.Alt)
			v.typeInDetails("end", "2027-03-19")
		} else {
			v.typeInCell(goLive, "end", "2027-03-19")
		}
		v.wantWrites("apply_patch")
		if stored := v.stored(); datesOf(stored, goLive) != "2027-03-19 2027-03-19" || !stored.Block(idOf(goLive)).Milestone() {
			s.t.Errorf("the milestone is at %s", datesOf(stored, goLive))
		}
	})
}

func TestASwipeFromALabelScrollsAndATapOnItSelects(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.Phone())
		s.create(`[{"op": "add_block", "label": "A name that is longer than its bar"}, {"op": "add_block", "label": "Later", "start": "2027-06-01"}]`)
		v := s.show(object{"zoom": "day", "from": "2027-03-01"})
		left := browser.Get[float64](v.Frame, `$("#scroller").scrollLeft`)
		from := v.Box(bar("b1") + " .label").Centre()
		v.ClickAt(from, 1)
		v.wantSelected("b1")
		v.Press(kb.Escape)
		v.wantSelected()
		v.Swipe(from, from.Plus(-70, 0))
		v.Wait(`$("#scroller").scrollLeft > %s`, left+20)
		v.wantWrites()
	})
}

func TestAnUndoThatFailsOnTheWayCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	v := b.embed(b.link(object{"editable": true}), desktop)
	v.dragBy(design, 1)
	v.wantEntries(1)
	v.dragBy(training, 7)
	v.wantEntries(2)
	v.Run(`const send = fetch;
		window.cut = true;
		window.fetch = (url, options) => cut && options.body?.includes('"undo"') ? Promise.reject(new TypeError("Failed to fetch")) : send(url, options)`)
	v.Press("z", browser.Ctrl)
	v.WaitText("#stalled", "does not answer")
	v.Click(button("give-up"))
	v.settle()
	v.Run(`window.cut = false`)
	v.Press("z", browser.Ctrl)
	v.wantDates(training, "2027-03-08", "2027-03-11")
	v.wantDates(design, "2027-03-02", "2027-03-08")
}

func TestADragWhoseReleaseIsLostIsCalledOff(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		from := v.Reach(bar(training)).Centre()
		v.Grab(from, from.Plus(7*day, 0))
		v.Hover(from.Plus(14*day, 0)) // as after a context menu
		v.wantRoot("dragging", "false")
		v.ClickAt(from.Plus(14*day, 0), 1)
		v.wantWrites()
	})
}

func TestClosingTheViewDropsWhatWasHalfTyped(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.openDetails(training)
		v.Click("#details [name=label]")
		v.Retype("Trai")
		v.asHost(`bridge.teardownResource({})`)
		v.wantRoot("state", "closed")
		v.wantWrites()
	})
}

func TestAHiddenBlockLeavesTheSelection(t *testing.T) {
	variants(t, waysToHideBuild, func(s *stage, hide func(*view)) {
		v := s.show(nil)
		v.Click(bar(build))
		hide(v)
		v.wantRoot("chosen", "none")
		v.Click(bar(test), browser.Ctrl)
		v.Press(kb.ArrowRight)
		v.wantDates(test, "2027-03-16", "2027-03-18")
		v.wantWrites("move_periods")
		if got := datesOf(v.stored(), build); got != "2027-03-08 2027-03-12" {
			s.t.Errorf("the hidden block went to %s", got)
		}
	})
}
