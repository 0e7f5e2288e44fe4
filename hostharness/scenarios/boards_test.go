package scenarios

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// These scenarios use the update, the kanban's and the agenda's forms, and the reports.

func reported(block, column string) string {
	return "#update [data-block=" + block + "][name=" + column + "]"
}

func tab(panel string) string { return button("view") + "[data-value=" + panel + "]" }

func (v *view) wantValue(selector, want string) {
	v.t.Helper()
	v.WaitEqual(want, `$(%s)?.value`, selector)
}

// progressOf words each block's percentage and dates.
func progressOf(blocks ...string) func(*plan.Schedule) any {
	return func(s *plan.Schedule) any {
		var all []string
		for _, id := range blocks {
			all = append(all, fmt.Sprint(s.Block(idOf(id)).Progress.Percent(), "% ", datesOf(s, id)))
		}
		return strings.Join(all, ", ")
	}
}

// untilThursday goes from the opening to 11 March.
const untilThursday = 8 * 24 * time.Hour

func openUpdate(s *stage) *view {
	s.skip(untilThursday)
	s.patch(`[{"op": "set_settings", "status_date": "2027-03-09"}]`)
	return s.show(object{"view": "update"})
}

func playUpdate(v *view) {
	v.WaitEqual([]string{"Design", "Build", "Training"}, `$$("#update b").map(name => name.textContent)`)
	v.WaitText("#update-"+design, "Ada", "Should have finished")
	v.WaitText("#update-"+build, "Should have started")
	v.Click(reported(design, "progress"))
	v.keyIn("lots" + kb.Enter)
	v.WaitText("#toast", "lots")
	v.wantValue(reported(design, "progress"), "0%")
	v.wantEntries(0)
}

func TestAWeeklyUpdateIsTypedDownAColumn(t *testing.T) {
	withLatency(t, func(s *stage) {
		s.skip(untilThursday)
		s.patch(`[{"op": "set_settings", "status_date": "2027-03-02"}]`)
		v := s.show(nil)
		v.Click(tab("update"))
		v.wantValue(reported("status", "date"), "2 Mar 2027")
		v.Click(reported("status", "date"))
		v.keyIn("10 March" + kb.Enter)
		v.Click(reported(design, "progress"))
		v.wantShown(reported(training, "progress"))
		v.keyIn("100" + kb.Enter + "20" + kb.Enter + kb.Enter)
		v.wantValue(reported(build, "progress"), "20%")
		v.wantStored("the progress", "100% 2027-03-01 2027-03-05, 20% 2027-03-08 2027-03-12, 0% 2027-03-08 2027-03-11", progressOf(design, build, training))
		v.WaitText("#update-"+design, "Finished")
		v.WaitText("#update footer", "This moves 4 blocks", "19 Mar")
		v.Screenshot("update")

		v.Click(button("move-unfinished"))
		v.wantStored("the work left", "2027-03-08 2027-03-16, 2027-03-11 2027-03-16", func(s *plan.Schedule) any {
			return datesOf(s, build) + ", " + datesOf(s, training)
		})
		v.WaitText("#update footer", "No unfinished work")
		v.wantEntries(4)
	})
}

func TestAnUpdateTakesTimeLeftAndActualDates(t *testing.T) {
	withLatency(t, func(s *stage) {
		s.profile.Context.Locale = "fr-FR"
		v := openUpdate(s)
		v.wantValue(reported(build, "remaining"), "5j")
		v.Click(reported(design, "actual_end"))
		v.keyIn("4 mars" + kb.Enter)
		v.Click(reported(build, "remaining"))
		v.keyIn("2j" + kb.Enter + "9" + kb.Escape + kb.Tab + "9 mars" + kb.Enter)
		v.wantStored("the progress", "100% 2027-03-01 2027-03-04, 50% 2027-03-08 2027-03-11, 0% 2027-03-09 2027-03-12", progressOf(design, build, training))
		v.wantEntries(3)
		v.Press("z", browser.Ctrl)
		v.wantValue(reported(training, "actual_start"), "")
		v.wantEntries(4)
	})
}

func inForm(name string) string { return "#board-form [name=" + name + "]" }

// fillForm waits for the form, and replaces the texts of some fields, given as names and texts in turn.
func (v *view) fillForm(fields ...string) {
	v.t.Helper()
	for i := 0; i < len(fields); i += 2 {
		v.Click(inForm(fields[i]))
		v.Retype(fields[i+1])
	}
}

func (v *view) waitForForm(name string) {
	v.t.Helper()
	v.Wait(`document.activeElement.matches(%s)`, inForm(name))
}

func (v *view) saveForm() {
	v.t.Helper()
	v.Press(kb.Enter)
	v.wantHidden("#board-form")
}

func cardOf(id string) func(*plan.Schedule) any {
	return func(s *plan.Schedule) any {
		a := s.Action(idOf(id))
		if a == nil {
			return "none"
		}
		person := s.Name(plan.Ref{Kind: plan.KindMember, ID: a.Member})
		return fmt.Sprint(a.Label, "|", s.Blocks[a.Block].Label, "|", person, "|", plan.Moment{Day: a.Due}, "|", plan.StatusNames[a.Status])
	}
}

func TestACardIsAddedChangedAndDeleted(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(object{"view": "kanban"})
		v.Click(".column[data-status=doing] " + button("board-form"))
		v.waitForForm("label")
		v.keyIn("Book a room" + kb.Tab + "Tr" + kb.Tab + "N" + kb.Tab + "someday" + kb.Enter)
		v.WaitText("#board-form-problem", "someday")
		v.wantAccessible()
		v.Screenshot("card")
		v.Retype("12 March")
		v.saveForm()
		v.wantStored("the card", "Book a room|Training|Noor|2027-03-12|doing", cardOf("a4"))

		v.Click(card("a4", "doing"))
		v.Press(kb.Enter)
		v.waitForForm("label")
		v.wantValue(inForm("due"), "12 Mar 2027")
		s.patch(`[{"op": "update_action", "action": "a4", "member": "Ada"}]`)
		v.keyIn("Book two rooms" + kb.Tab + "B")
		v.saveForm()
		v.wantStored("the card", "Book two rooms|Build|Ada|2027-03-12|doing", cardOf("a4"))
		v.Wait(`document.activeElement.matches(%s)`, card("a4", "doing"))

		v.Click(button("change"))
		v.Click(button("delete-in-board-form"))
		v.WaitText("#question", "Book two rooms")
		v.Click(button("confirm"))
		v.wantStored("the card", "none", cardOf("a4"))
		v.wantEntries(3)
	})
}

func absencesOf(s *plan.Schedule) any {
	var all []string
	for _, absence := range s.Absences {
		if absence != nil {
			all = append(all, fmt.Sprint(s.Members[absence.Member].Name, " ", absence.First, " ", absence.Last))
		}
	}
	return strings.Join(all, ", ")
}

func TestMembersAndAbsencesAreEditedInTheAgenda(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(object{"view": "agenda"})
		v.Click(button("board-form") + "[data-value=members]")
		v.WaitText("#board-form", "Ada", "Noor")
		v.Click(button("board-form") + "[data-value=member]")
		v.waitForForm("name")
		v.keyIn("Hugo" + kb.Tab + "Tester" + kb.Tab + "80")
		v.Click(inForm("days") + "[value=Wed]")
		v.fillForm("rate", "600/d")
		v.wantAccessible()
		v.Screenshot("member")
		v.saveForm()
		hugo := func(s *plan.Schedule) any {
			m := s.Member(3)
			return fmt.Sprint(m.Name, " ", m.Role, " ", m.Capacity, " ", len(m.Week[1]) > 0, " ", len(m.Week[2]) > 0, " ", m.Rates[0].Amount)
		}
		v.wantStored("the member", "Hugo Tester 80 true false 60000", hugo)

		v.Click(".row[data-row=m3]")
		v.wantValue(inForm("rate"), "600/d")
		v.fillForm("capacity", "50%")
		v.saveForm()
		v.wantStored("the member", "Hugo Tester 50 true false 60000", hugo)

		v.DoubleClick(".bar.away")
		v.wantValue(inForm("from"), "23 Mar 2027")
		v.fillForm("to", "26 March")
		v.saveForm()
		v.wantStored("the absences", "Noor 2027-03-23 2027-03-24, Noor 2027-03-25 2027-03-26", absencesOf)
		v.Click(".bar.away")
		v.Press(kb.Delete)
		v.Click(button("confirm"))
		v.wantStored("the absences", "", absencesOf)

		// Months after the finish, so the agenda must go and show it.
		v.Click(button("board-form") + "[data-value=absence]")
		v.waitForForm("member")
		v.keyIn("H" + kb.Tab + "2 August" + kb.Tab + "13 August")
		v.saveForm()
		v.wantStored("the absences", "Hugo 2027-08-02 2027-08-13", absencesOf)
		v.Wait(`$(".bar.away")?.getBoundingClientRect().right < innerWidth`)
		v.Screenshot("agenda")
		v.wantEntries(5)
	})
}

func (v *view) openReport(name string) {
	v.t.Helper()
	v.Click(button("reports"))
	v.Click(button("report") + "[data-value=" + name + "]")
	v.wantRoot("panel", name)
	v.wantShown("#board :is(.advice,.heat)")
}

func TestReportsOpenFromTheViewAndLeadBack(t *testing.T) {
	scenario(t, func(s *stage) {
		s.call("save_version", s.about(object{"name": "Agreed"}))
		s.patch(slip)
		v := s.show(object{"filter": "Test"})
		for _, name := range []string{"workload", "forecast", "report"} {
			v.openReport(name)
		}
		v.WaitText("#board", "Agreed", "+5d")
		s.call("save_version", s.about(object{"name": "Later"}))
		s.patch(`[{"op": "move_periods", "blocks": ["Test"], "by": "1w"}]`)
		v.fullScreen()
		v.WaitText("#board", "Agreed", "+5d")

		v.Click(button("back"))
		v.wantRoot("panel", "gantt")
		v.wantValue("#filter", "Test")
		v.wantDrawn(test, "2027-03-29", "2027-03-31")
		v.wantWrites()
	})
}

func TestALinkOpensReportsOfTodayAndEditsNoMember(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	b.call("save_version", b.about(object{"name": "Agreed"}))
	b.patch(slip)
	v := b.embed(b.link(object{"editable": true}), desktop)
	v.Screenshot("gantt")
	for _, name := range []string{"workload", "forecast", "report"} {
		v.openReport(name)
	}
	if text := v.WaitText("#board", "no earlier version", "24 Mar"); strings.Contains(text, "Agreed") || strings.Contains(text, "17 Mar") {
		t.Errorf("a link's report tells of the past: %s", text)
	}
	v.Screenshot("report")
	v.Click(button("back"))
	v.Click(tab("agenda"))
	v.wantRoot("panel", "agenda")
	v.wantHidden(button("board-form"))
	v.Click(tab("update"))
	v.WaitText("#update", "Nothing is under way", "2 Mar 2027")
	v.auditEmbed()
}

var englishUnits = regexp.MustCompile(`\de?d\b|\b(FS|SS|SF)\b`)

func TestFrenchIsReadableOnAPhone(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.imitate(hostharness.Phone())
	s.profile.Context.Locale = "fr-FR"
	s.call("save_version", s.about(object{"name": "Accord"}))
	s.patch(`[{"op": "resize_period", "block": "Design", "duration": "219.5d"}, {"op": "update_link", "from": "Build", "to": "Test", "lag": "2d"},
		{"op": "add_link", "from": "Design", "to": "Training", "type": "SS"}, {"op": "split_block", "block": "Design", "from": "2027-03-03", "to": "2027-03-09"},
		{"op": "update_block", "block": "Go live", "deadline": "2027-04-01"}]`)
	wantFrench := func(v *view, name string) {
		v.Screenshot(name)
		if found := englishUnits.FindString(browser.Get[string](v.Frame, `document.body.innerText`)); found != "" {
			t.Errorf("the %s says %q", name, found)
		}
	}
	v := s.show(nil)
	wantFrench(v, "gantt")
	v.Wait(`(({left, top}) => document.elementFromPoint(left + 20, top + 8).matches(".label"))($(%s).getBoundingClientRect())`, bar(design)+" .label")
	v.Tap(tab("update"))
	v.wantShown("#update")
	wantFrench(v, "update")
	v.Tap(tab("agenda"))
	v.Tap(".row[data-row=m1]")
	v.waitForForm("name")
	wantFrench(v, "member")
	v.Tap(button("close-board-form"))
	v.openReport("report")
	v.WaitText("#board", "219,5j")
	v.Run(`$(".variance").scrollIntoView()`)
	wantFrench(v, "report")
	v.Wait(`$$(".variance .line > span").every(fact => fact.scrollWidth <= fact.clientWidth)`)

	comparison := s.open("diff_versions", object{"from": "Accord"})
	comparison.WaitText("#changes", "FD+2j", "DD")
	wantFrench(comparison, "comparison")
}
