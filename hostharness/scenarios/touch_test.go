package scenarios

import (
	"testing"

	"github.com/palmaplan/palmaplan/hostharness"
)

func TestAPhoneHasRoomForFingers(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.Phone())
		v := s.show(nil)
		for _, name := range []string{"help", "fullscreen"} {
			if box := v.Reach(button(name)); box.Width < 44 || box.Width > 48 || box.Height < 44 {
				s.t.Errorf("the %s button is %v by %v px, want an icon that a finger can hit", name, box.Width, box.Height)
			}
		}
		v.Tap(bar(training))
		v.wantSelected(training)
		v.Tap(button("details"))
		v.wantShown("#details")
		v.Tap(button("delete"))
		v.Tap(button("confirm"))
		v.wantHidden(bar(training))
		v.wantWrites("apply_patch")
	})
}

func TestAVerticalSwipeOverAnInlineViewScrollsTheConversation(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.Phone())
		v := s.show(nil)
		from := v.Reach(bar(training)).Centre()
		v.Swipe(from, from.Plus(0, -120))
		s.page.Wait(`scrollY > 0`)
		v.wantWrites()
	})
}

func TestMoveACardByTouch(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.Phone())
		v := s.show(object{"view": "kanban"})
		from := v.Reach(card("a1", "todo")).Centre()
		v.Swipe(from, from.Plus(v.Box(".column[data-status=doing]").Centre().X-from.X, 0))
		v.wantStatus("a1", "doing")
		v.wantWrites("set_action_status")
	})
}
