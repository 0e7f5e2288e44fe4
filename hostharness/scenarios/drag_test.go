package scenarios

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// dragPushes is also played under other hosts.
func dragPushes(s *stage) {
	v := s.show(nil)
	before := v.Box(bar(build))
	v.dragBy(design, 7)
	v.wantDates(design, "2027-03-08", "2027-03-12")
	v.wantDates(build, "2027-03-15", "2027-03-19")
	v.wantDates(goLive, "2027-03-24", "2027-03-24")
	v.wantDates(training, "2027-03-08", "2027-03-11")
	v.wantWrites("move_periods")
	if moved := v.Box(bar(build)).X - before.X; moved != 7*day {
		s.t.Errorf("the successor's bar moved by %v px, want %v", moved, 7*day)
	}
}

func TestDragMovesABarAndPushesItsSuccessors(t *testing.T) { scenario(t, dragPushes) }

func TestDragInFullScreen(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.fullScreen()
		v.dragBy(training, -7)
		v.wantDates(training, "2027-03-01", "2027-03-04")
		v.wantWrites("move_periods")
	})
}

func TestDraggedBarFollowsThePointerWithoutTheServer(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		box := v.Reach(bar(design))
		release := s.host.Hold("view_frame", "view_load", "move_periods")
		to := box.Centre().Plus(7*day, 0)
		v.Grab(box.Centre(), to)
		v.wantAt(bar(design), box.X+7*day)
		if s.profile.WASM {
			v.wantDrawn(build, "2027-03-15", "2027-03-19")
			v.WaitText("#hint", "8 Mar", "12 Mar", "24 Mar")
		}
		v.Drop(to)
		v.wantRoot("pending", "1")
		v.wantAt(bar(design), box.X+7*day)
		release()
		v.wantDates(design, "2027-03-08", "2027-03-12")
		v.wantWrites("move_periods")
	})
}

func TestASlowPreviewWaitsForTheHandToPause(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.profile.WASM = true
	v := s.show(nil)
	box := v.Reach(bar(design))
	v.Run(`const now = performance.now.bind(performance);
		let late = 0;
		performance.now = () => now() + (late += 30);
		new MutationObserver(() => (window.waited ||= !$("#hint").textContent)).observe($("#hint"), { childList: true })`)
	at := box.Centre().Plus(7*day, 0)
	v.Grab(box.Centre(), at)
	for week := 2.0; week <= 5; week++ {
		v.Carry(at, at.Plus(7*day, 0))
		at = at.Plus(7*day, 0)
		v.wantAt(bar(design), box.X+week*7*day)
	}
	v.wantDrawn(build, "2027-04-12", "2027-04-16")
	v.wantAt(bar(design), box.X+5*7*day)
	v.Wait(`window.waited`)
	v.Drop(at)
	v.wantDates(design, "2027-04-05", "2027-04-09")
	v.wantWrites("move_periods")
}

func TestEscapeAbandonsADrag(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		box := v.Reach(bar(design))
		to := box.Centre().Plus(7*day, 0)
		v.Grab(box.Centre(), to)
		v.wantAt(bar(design), box.X+7*day)
		v.WaitText("#hint", "8 Mar", "12 Mar")
		v.Press(kb.Escape)
		v.Drop(to)
		v.wantAt(bar(design), box.X)
		v.wantDates(build, "2027-03-08", "2027-03-12")
		v.wantWrites()
	})
}

func TestDragMovesTheWholeSelection(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.Click(bar(test))
		v.Click(bar(training), browser.Ctrl)
		v.wantSelected(test, training)
		v.dragBy(training, 14)
		v.wantDates(training, "2027-03-22", "2027-03-25")
		v.wantDates(test, "2027-03-29", "2027-03-31")
		v.wantWrites("move_periods")
		v.wantSelected(test, training)
		v.Press(kb.Escape)
		v.wantSelected()
	})
}

func TestDragAMilestone(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.dragBy(goLive, 2)
		v.wantDates(goLive, "2027-03-19", "2027-03-19")
		v.wantWrites("move_periods")
	})
}

func TestResizeByEitherEdge(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		end := v.Reach(bar(design)).Right().Plus(-2, 0)
		v.Drag(end, end.Plus(4*day, 0))
		v.wantDates(design, "2027-03-01", "2027-03-09")
		v.wantDates(build, "2027-03-10", "2027-03-16")

		start := v.Reach(bar(training)).Left().Plus(2, 0)
		v.Drag(start, start.Plus(-4*day, 0))
		v.wantDates(training, "2027-03-04", "2027-03-11")
		v.wantWrites("resize_period", "resize_period")
	})
}

func (v *view) drawLink(from, to string) {
	v.t.Helper()
	v.Click(bar(from))
	v.Drag(v.Reach("#knob").Centre(), v.Box(bar(to)).Centre())
}

func TestDrawALink(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.drawLink(build, training)
		v.wantDates(training, "2027-03-15", "2027-03-18")
		v.wantWrites("apply_patch")
		links := s.stored().Links
		if link := links[len(links)-1]; link.From.String() != build || link.To.String() != training || link.Type != plan.FS {
			s.t.Errorf("the new link is %+v", link)
		}
	})
}

func TestALinkThatClosesACycleIsRefused(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.drawLink(test, design)
		v.WaitText("#toast", "Design", "Build", "Test")
		v.wantDates(design, "2027-03-01", "2027-03-05")
		v.wantEntries(0)
	})
}

func TestARefusedDragIsPutBackWithItsReason(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		box := v.Reach(bar(design))
		release := s.host.Hold("move_periods", "get_changes_since", "view_load", "view_frame")
		v.dragBy(design, 7)
		v.wantAt(bar(design), box.X+7*day)
		s.patch(`[{"op": "update_block", "block": "Design", "locked": true}]`)
		release()
		v.WaitText("#toast", "Design", "locked")
		v.wantAt(bar(design), box.X)
		v.wantDates(build, "2027-03-08", "2027-03-12")
		v.wantEntries(0)
	})
}

func TestALockedBarStaysPut(t *testing.T) {
	scenario(t, func(s *stage) {
		s.patch(`[{"op": "update_block", "block": "Design", "locked": true}]`)
		v := s.show(nil)
		box := v.Reach(bar(design))
		v.dragBy(design, 7)
		v.WaitText("#toast", "locked")
		v.wantAt(bar(design), box.X)
		v.wantEntries(0)
	})
}

func TestZoomingCallsADragOff(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		box := v.Reach(bar(training))
		to := box.Centre().Plus(7*day, 0)
		v.Grab(box.Centre(), to)
		v.wantAt(bar(training), box.X+7*day)
		v.Press("+")
		v.wantRoot("dragging", "false")
		v.Carry(to, to.Plus(day, 0))
		v.Drop(to.Plus(day, 0))
		v.wantWrites()
		v.wantDates(training, "2027-03-08", "2027-03-11")
	})
}

func TestTheChosenBarStaysWhenItsLineIsMerged(t *testing.T) {
	scenario(t, func(s *stage) {
		commands := `[{"op": "add_block", "label": "Lead", "duration": "5d"}`
		for i := 1; i <= 200; i++ {
			commands += fmt.Sprintf(`, {"op": "add_block", "label": "Step %d", "line": "l1", "duration": "10d", "after": ["b%d"]}`, i, i)
		}
		s.create(commands + "]")
		v := s.show(object{"from": "2027-03-01"})
		v.fullScreen()
		v.Click(bar("b1"))
		v.Press("0")
		v.Wait(`$(".crowd") && !$(%s)`, bar("b2"))
		v.Press(kb.ArrowRight)
		v.wantDates("b1", "2027-03-08", "2027-03-12")
	})
}
