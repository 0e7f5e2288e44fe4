package scenarios

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
)

// These scenarios hold that the view tells the truth about saving.

func (v *view) wantSaving(status string) {
	v.t.Helper()
	v.WaitEqual(status, `$("#saving").hidden ? "" : $("#saving").textContent`)
}

// wantWarning checks whether the page asks the browser to warn before it closes.
func (v *view) wantWarning(warns bool) {
	v.t.Helper()
	v.WaitEqual(warns, `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`)
}

// loseAnswers loses the next few answers of a tool, after the server has done its work.
func (s *stage) loseAnswers(tool string, count int) {
	s.host.Lose(func(call hostharness.Answered) bool {
		if call.Tool != tool {
			return false
		}
		count--
		return count >= 0
	})
}

func TestAHeldWriteShowsAsSavingAndWarnsBeforeClosing(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.wantSaving("")
		v.wantWarning(false)
		release := s.host.Hold("move_periods")
		v.dragBy(training, 7)
		v.wantSaving("Saving…")
		v.wantWarning(true)
		release()
		v.wantSaving("Saved")
		v.wantWarning(false)
		v.wantDates(training, "2027-03-15", "2027-03-18")
	})
}

func TestALostAnswerIsWrittenOnce(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		s.loseAnswers("move_periods", 2)
		v.dragBy(training, 7)
		v.WaitText("#stalled", "may not be saved", "connection was lost")
		v.wantSaving("Not saved")
		v.wantWarning(true)
		v.Screenshot("stalled")
		v.wantAccessible()
		v.Click(button("try-again"))
		v.wantSaving("Saved")
		v.wantDates(training, "2027-03-15", "2027-03-18")
		v.wantEntries(1)
		v.Click(button("undo"))
		v.wantDates(training, "2027-03-08", "2027-03-11")
	})
}

func TestALinkGoesOnTryingUntilItsServerAnswers(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	v := b.embed(b.link(object{"editable": true}), desktop)
	v.Run(`const send = fetch;
		window.cut = true;
		window.fetch = async (url, options) => {
			const response = await send(url, options);
			if (cut && options.body) throw new TypeError("Failed to fetch");
			return response;
		}`)
	v.dragBy(training, 7)
	v.dragBy(training, 7)
	v.WaitText("#stalled", "may not be saved", "does not answer")
	v.Run(`window.cut = false`)
	v.wantSaving("Saved")
	v.wantDates(training, "2027-03-22", "2027-03-25")
	v.wantEntries(2)
}

func TestARefusalShowsAsNotSavedAndSaysWhy(t *testing.T) {
	scenario(t, func(s *stage) {
		s.patch(`[{"op": "update_block", "block": "Training", "locked": true}]`)
		v := s.show(nil)
		v.dragBy(training, 7)
		v.wantSaving("Not saved")
		v.WaitText("#toast", "Not saved.", "locked")
		v.wantWarning(false)
		v.Run(`new Promise(done => setTimeout(done, 3100))`) // time to read it
		v.dragBy(design, 7)
		v.wantSaving("Saved")
	})
}

func TestADragOfABlockThatSomeoneHasJustMovedIsRefused(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		release := s.host.Hold("get_changes_since")
		defer release()
		s.patch(`[{"op": "move_periods", "blocks": ["Training"], "by": "5d"}]`)
		v.dragBy(training, 1)
		v.WaitText("#toast", "Someone else has just changed", "Training")
		v.wantDates(training, "2027-03-15", "2027-03-18")
		v.wantEntries(0)

		// Neither a change to another block nor the view's own earlier steps are in the way.
		s.patch(`[{"op": "move_periods", "blocks": ["Design"], "by": "1d"}]`)
		write := s.host.Hold("move_periods")
		v.Press(strings.Repeat(kb.ArrowRight, 3))
		write()
		v.wantDates(training, "2027-03-18", "2027-03-23")
	})
}

func TestMovingActualDatesAsksFirst(t *testing.T) {
	scenario(t, func(s *stage) {
		s.patch(`[{"op": "update_progress", "block": "Design", "actual_start": "2027-03-01", "actual_end": "2027-03-02"}]`)
		v := s.show(nil)
		v.dragBy(design, -7)
		v.WaitText("#question", "Design", "is finished")
		v.Click(button("cancel"))
		v.wantDates(design, "2027-03-01", "2027-03-02")
		v.wantWrites()

		v.Click(bar(design))
		v.Press(kb.ArrowLeft, browser.Shift)
		v.WaitText(button("confirm"), "Change them")
		v.Click(button("confirm"))
		v.wantDates(design, "2027-02-22", "2027-02-23")
		v.Press(kb.ArrowRight)
		v.wantDates(design, "2027-02-23", "2027-02-24")
		v.Press(kb.Delete)
		v.WaitText(button("confirm"), "Delete")
	})
}

func TestSavingAndMatchesOnAPhone(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.Phone())
		s.profile.Context.Locale = "fr-FR"
		s.profile.Context.Theme = "dark"
		v := s.show(object{"filter": "Deliver"})
		v.WaitText("#matches", "3 résultats")
		v.Tap(button("next-match"))
		v.wantSelected(test)
		s.loseAnswers("move_periods", 2)
		from := v.Box(bar(test)).Centre()
		v.Swipe(from, from.Plus(7*day, 0))
		v.WaitText("#stalled", "Réessayer")
		v.wantSaving("Non enregistré")
		v.Screenshot("phone")
		v.wantAccessible()
		v.WaitEqual(true, `document.documentElement.scrollWidth <= innerWidth`)
		v.Tap(button("try-again"))
		v.wantSaving("Enregistré")
		v.wantEntries(1)
	})
}

func TestAViewThatIsClosedWithUnsavedEditsSaysSo(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		s.loseAnswers("move_periods", 10)
		v.dragBy(training, 7)
		v.wantShown("#stalled p")
		v.asHost(`bridge.teardownResource({})`)
		v.WaitText("#notice", "may not have been saved")
	})
}
