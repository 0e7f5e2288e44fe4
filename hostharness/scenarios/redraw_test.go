package scenarios

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func detail(field string) string { return "#details [name=" + field + "]" }

func (v *view) wantDetail(field, value string) {
	v.t.Helper()
	v.WaitEqual(value, `$(%s)?.value`, detail(field))
}

func TestTheFieldAfterAnEditIsStillSelectedWhole(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.openDetails(training)
		v.Click(detail("end"))
		v.Retype("2027-03-12")
		v.Press(kb.Tab)
		v.wantDetail("duration", "5d")
		v.Press("3" + kb.Enter)
		v.wantDates(training, "2027-03-08", "2027-03-10")
		v.wantDetail("duration", "3d")
		v.wantWrites("apply_patch", "apply_patch")
	})
}

func TestTheFirstClickAfterAnEditCounts(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.openDetails(training)
		v.Click(detail("end"))
		v.Retype("2027-03-12")
		closer := v.Box("#details " + button("details")).Centre()
		v.Grab(closer, closer)
		v.wantDetail("duration", "5d")
		v.Drop(closer)
		v.wantRoot("details", "false")
		v.wantWrites("apply_patch")
	})
}

func TestHalfTypedTextAndItsCaretSurviveSomeoneElsesEdit(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.openDetails(training)
		v.Click(detail("label"))
		v.Press(kb.Home + "Us")
		s.patch(`[{"op": "update_block", "block": "b5", "label": "Coaching"}, {"op": "resize_period", "block": "b5", "duration": "2d"}]`)
		v.wantDetail("duration", "2d")
		v.Press("er " + kb.Enter)
		v.wantLabel(training, "User Training")
	})
}

func TestARefusedValueGivesWayInTheFieldThatHasTheFocus(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.openDetails(training)
		v.typeInDetails("duration", "soon")
		v.WaitText("#toast", "soon")
		v.wantDetail("duration", "4d")
		v.Wait(`document.activeElement.matches(%s)`, detail("duration"))
		v.wantEntries(0)
	})
}

func TestSelectedNotesSurviveARedraw(t *testing.T) {
	scenario(t, func(s *stage) {
		s.patch(`[{"op": "update_block", "block": "b5", "notes": "Projector"}]`)
		v := s.show(nil)
		v.openDetails(training)
		v.ClickAt(v.Reach("#details .notes").Left().Plus(10, 0), 2)
		v.WaitEqual("Projector", `getSelection().toString()`)
		s.patch(`[{"op": "resize_period", "block": "b5", "duration": "2d"}]`)
		v.wantDetail("duration", "2d")
		v.WaitEqual("Projector", `getSelection().toString()`)
	})
}

func TestTheFocusStaysOnItsCardWhenAnotherLeaves(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(object{"view": "kanban"})
		v.Click(card("a2", "todo"))
		s.patch(`[{"op": "set_action_status", "action": "a1", "status": "done"}]`)
		v.wantStatus("a1", "done")
		v.Press(kb.ArrowRight)
		v.wantStatus("a2", "doing")
		v.wantStored("the status of a3", "todo", func(s *plan.Schedule) any { return plan.StatusNames[s.Action(3).Status] })
	})
}
