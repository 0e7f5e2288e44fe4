package scenarios

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/hostharness/browser"
)

func TestAnotherWritersChangeKeepsScrollAndSelection(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(manyLines(200))
		v := s.show(nil)
		v.fullScreen()
		v.Wheel(v.Box("#scroller").Centre(), 0, 1200)
		v.WaitEqual(1200, `$("#scroller").scrollTop`)
		v.Click(bar("b50"))
		box := v.Box(bar("b50"))

		// The first move also extends the time axis to the left.
		s.patch(`[{"op": "move_periods", "blocks": ["b1"], "by": "-8w"}, {"op": "move_periods", "blocks": ["b51"], "to": "2027-04-05"}]`)
		v.wantDrawn("b51", "2027-04-05", "2027-04-09")
		v.wantSelected("b50")
		if after := v.Reach(bar("b50")); after != box {
			s.t.Errorf("the selected bar went from %v to %v", box, after)
		}
	})
}

func TestAnotherWritersChangeKeepsADragGoing(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		from := v.Reach(bar(training)).Centre()
		v.Grab(from, from.Plus(7*day, 0))
		s.patch(slip)
		polls := len(v.calls("get_changes_since"))
		v.waitForPolls(polls + 2)
		v.Carry(from.Plus(7*day, 0), from.Plus(14*day, 0))
		v.Drop(from.Plus(14*day, 0))
		v.wantDates(training, "2027-03-22", "2027-03-25")
		v.wantDates(design, "2027-03-08", "2027-03-12")
	})
}

func (v *view) waitForPolls(count int) {
	v.t.Helper()
	browser.Eventually(v.t, func() error { return holds(len(v.calls("get_changes_since")) >= count, "the view has stopped polling") })
}

// hurry makes the first view's timers of 2 to 60 seconds fire after 50 ms, and notes the delays that it asked for.
const hurry = `if (window.name === "view-0") {
	const wait = setTimeout;
	window.delays = [];
	window.setTimeout = (run, ms, ...rest) => wait(run, ms >= 2000 && ms <= 60000 ? (delays.push(ms), 50) : ms, ...rest);
}`

func TestPollingEasesOffAndPicksUpAgain(t *testing.T) {
	scenario(t, func(s *stage) {
		s.conversation().Inject(hurry)
		v := s.show(nil)
		const eased = `delays.slice(-3).join() === "15000,15000,15000"`
		v.Wait(eased)
		v.Run(`delays.length = 0`)
		s.patch(slip)
		v.wantDrawn(design, "2027-03-08", "2027-03-12")
		v.Wait(`delays.includes(2000) && ` + eased)
		if delays := browser.Get[[]float64](v.Frame, `delays.slice(delays.lastIndexOf(2000))`); !slices.IsSorted(delays) || delays[1] > 4000 {
			s.t.Errorf("the pauses between polls were %v ms, want them to rise gently from 2000 to 15000", delays)
		}
	})
}

// wantNoPolling lets ten hurried pauses go by, and allows only the poll that may have been under way.
func (v *view) wantNoPolling() {
	v.t.Helper()
	v.asHost(`bridge.ping()`)
	before := len(v.calls("get_changes_since"))
	v.Run(`new Promise(done => setTimeout(done, 500))`)
	v.asHost(`bridge.ping()`)
	if polls := len(v.calls("get_changes_since")) - before; polls > 1 {
		v.t.Errorf("the view polled %d more times", polls)
	}
}

func TestPollingStopsWhileHiddenAndAfterTeardown(t *testing.T) {
	scenario(t, func(s *stage) {
		s.conversation().Inject(hurry)
		v := s.show(nil)
		v.waitForPolls(2)
		v.SetHidden(true)
		v.wantNoPolling()
		s.patch(slip)
		v.SetHidden(false)
		v.wantDrawn(design, "2027-03-08", "2027-03-12")

		v.asHost(`bridge.teardownResource({})`)
		v.wantNoPolling()
	})
}

func TestAnOlderViewStandsDown(t *testing.T) {
	scenario(t, func(s *stage) {
		s.conversation().Inject(hurry)
		older := s.show(nil)
		proposal := s.propose(slip)
		first := s.schedule
		s.schedule, _ = s.call("create_schedule", object{"name": "Another", "commands": json.RawMessage(rollout)})["schedule_id"].(string)
		other := s.show(nil)
		older.wantRoot("state", "ready")
		s.schedule = first

		newer := s.show(nil)
		older.wantRoot("state", "superseded")
		older.WaitText("#notice", "newer")
		older.asHost(`frame.scrollIntoView()`)
		older.wantNoPolling()

		// A host may mount an old result again, after the newest.
		remounted := s.mount("show_schedule")
		remounted.asHost(`bridge.sendToolInput({arguments: %s})`, s.about(nil))
		remounted.asHost(`bridge.sendToolResult(%s)`, older.result)
		remounted.wantRoot("state", "superseded")
		for _, v := range []*view{newer, other, proposal} {
			v.wantRoot("state", "ready")
		}
		proposal.wantShown(button("accept"))
	})
}

func TestGesturesCrossBetweenTheViewAndEmbed(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		page := s.embed(s.link(object{"editable": true}), desktop)
		v.dragBy(design, 7)
		page.wantDates(build, "2027-03-15", "2027-03-19")
		page.dragBy(training, 14)
		v.wantDates(training, "2027-03-22", "2027-03-25")
		v.wantEntries(2)
		page.auditEmbed()
	})
}

func TestAViewOfADeletedScheduleSaysSo(t *testing.T) {
	scenario(t, func(s *stage) {
		s.conversation().Inject(hurry)
		v := s.show(nil)
		s.call("delete_schedule", s.about(nil))
		v.wantRoot("state", "notice")
		v.WaitText("#notice", "deleted")
	})
}
