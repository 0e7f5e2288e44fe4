package scenarios

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func (v *view) typeInCell(block, field, text string) {
	v.t.Helper()
	v.DoubleClick(cell(block, field))
	v.Wait(`document.activeElement.matches("input")`)
	v.Retype(text)
	v.Press(kb.Enter)
}

func (v *view) typeInDetails(field, text string) {
	v.t.Helper()
	v.Click("#details [name=" + field + "]")
	v.Retype(text)
	v.Press(kb.Enter)
}

func (v *view) wantLabel(block, label string) {
	v.t.Helper()
	v.wantStored("the label", label, func(s *plan.Schedule) any {
		if found := s.Block(idOf(block)); found != nil {
			return found.Label
		}
		return nil
	})
	v.WaitEqual(label, `$(%s)?.textContent`, cell(block, "label"))
}

// editEveryField changes Training through one way of typing.
func (v *view) editEveryField(enter func(field, text string)) {
	v.t.Helper()
	enter("label", "Formation à l’outil")
	v.wantLabel(training, "Formation à l’outil")
	enter("duration", "7")
	v.wantStored(training, "2027-03-08 2027-03-16", func(s *plan.Schedule) any { return datesOf(s, training) })
	v.settle()
	enter("end", "2027-03-18")
	v.wantStored(training, "2027-03-08 2027-03-18", func(s *plan.Schedule) any { return datesOf(s, training) })
	v.settle()
	enter("start", "2027-03-09")
	v.wantStored("the start", "2027-03-09", func(s *plan.Schedule) any { return s.Dates[idOf(training)].Start.Day().String() })
	v.settle()
	enter("progress", "40")
	v.wantStored("the progress", 40, func(s *plan.Schedule) any { return s.Block(idOf(training)).Progress.Percent() })
	v.wantEntries(5)
}

func TestEditInTheGrid(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(object{"panel": "grid"})
		v.editEveryField(func(field, text string) { v.typeInCell(training, field, text) })
		v.WaitText(".row[data-id="+training+"]", "9 Mar", "40%")
	})
}

func TestEditInTheDetailsPane(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.Click(bar(training))
		v.Press(kb.Enter)
		v.WaitEqual("Training", `$("#details [name=label]").value`)
		v.editEveryField(v.typeInDetails)
		v.Wait(`$(%s).ariaLabel.includes("40%")`, bar(training))
	})
}

func TestABadValueIsRefusedAndEscapeWritesNothing(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(object{"panel": "grid"})
		v.DoubleClick(cell(training, "label"))
		v.Wait(`document.activeElement.matches("input")`)
		v.Retype("Never mind")
		v.Press(kb.Escape)
		v.wantWrites()

		v.typeInCell(training, "duration", "soon")
		v.WaitText("#toast", "soon")
		v.WaitText(cell(training, "duration"), "4d")
		v.wantEntries(0)
	})
}

const created = "b6"

// name types the label that a new block asks for.
func (v *view) name(label string) {
	v.t.Helper()
	v.Wait(`document.activeElement.matches("input")`)
	v.Press(label + kb.Enter)
}

func TestADoubleClickBesideABarMakesARowUnlessItsLineHasAName(t *testing.T) {
	variants(t, map[string]string{"no name": "", "named": "Room"}, func(s *stage, name string) {
		s.patch(`[{"op": "update_line", "line": "Test", "name": "` + name + `"}]`)
		v := s.show(nil)
		v.ClickAt(v.Reach(bar(test)).Left().Plus(14*day+day/2, 0), 2)
		v.name("Refresher")
		v.wantDates(created, "2027-03-29", "2027-03-29")
		v.wantWrites("apply_patch")
		rows := map[string]string{"": ".Test .Refresher", "Room": ".Room"}[name]
		v.wantStored("the outline", "Prepare .Design .Build Deliver "+rows+" .Go live .Training", outlineOf)
	})
}

func TestCreateABlockByDraggingAlongALine(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		from := v.Reach(bar(training)).Left().Plus(21*day+2, 0)
		v.Drag(from, from.Plus(4*day+2, 0))
		v.name("Refresher")
		v.wantDates(created, "2027-03-29", "2027-04-02")
		v.wantWrites("apply_patch")
	})
}

func TestCreateABlockWithTheButton(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.Click(button("add"))
		v.Wait(`document.activeElement.matches("input")`)
		v.Press(kb.Escape)
		v.wantWrites()

		v.Click(button("add"))
		v.name("Handover")
		v.wantLabel(created, "Handover")
		v.wantShown(bar(created))
		v.wantWrites("apply_patch")
	})
}

func TestChangeAnActionsStatusInTheDetailsPane(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.DoubleClick(bar(design))
		v.Reach("#details [name=a1]")
		v.Run(`$("#details [name=a1]").focus()`)
		v.Press(kb.ArrowDown)
		v.wantStored("the status of a1", "doing", func(s *plan.Schedule) any { return plan.StatusNames[s.Action(1).Status] })
		v.wantWrites("set_action_status")
	})
}

func TestTypingGoesOnWhileTheLastFieldIsWritten(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.DoubleClick(bar(training))
		v.Click("#details [name=label]")
		v.Retype("Coaching")
		release := s.host.Hold("apply_patch")
		v.Press(kb.Tab + "2027-03")
		release()
		v.wantLabel(training, "Coaching")
		v.settle()
		v.Press("-15" + kb.Enter)
		v.wantDates(training, "2027-03-15", "2027-03-18")
	})
}

func TestLongTextsAreCutOnScreenButNeverInTheSchedule(t *testing.T) {
	scenario(t, func(s *stage) {
		label := strings.Repeat("Long label. ", 80) + "The end"
		s.patch(`[{"op": "update_block", "block": "b5", "label": "` + label + `", "notes": "` + strings.Repeat("Long notes. ", 4000) + `"}]`)
		v := s.show(nil)
		v.DoubleClick(cell(training, "label"))
		v.WaitText("#details", "This text is cut")
		v.Click("#details [name=label]")
		v.Press(kb.Home + "A " + kb.Enter)
		v.wantStored("a label of the length", len(label)+2, func(s *plan.Schedule) any { return len(s.Block(idOf(training)).Label) })
	})
}
