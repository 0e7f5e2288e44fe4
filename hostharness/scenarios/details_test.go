package scenarios

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// These scenarios use the details pane, the list of commands and their forms.

func question(field string) string { return "#form [name=" + field + "]" }

func (v *view) waitForQuestions() {
	v.t.Helper()
	v.Wait(`document.activeElement.matches("#form *")`)
}

// command runs the first command that the search finds.
func (v *view) command(words string) {
	v.t.Helper()
	v.Press("k", browser.Ctrl)
	v.keyIn(words + kb.Enter)
}

// fill types in the form that is opening, and waits until it is written.
func (v *view) fill(keys string) {
	v.t.Helper()
	v.waitForQuestions()
	v.keyIn(keys + kb.Enter)
	v.Wait(`!$("#form").open`)
}

func (v *view) wantLinks(want string) {
	v.t.Helper()
	v.wantStored("the links", want, func(s *plan.Schedule) any {
		a := layout.Analyze(s)
		var links []string
		for _, link := range s.Links {
			if link != nil {
				links = append(links, a.Name(link.From)+" "+a.LinkText(link)+" "+a.Name(link.To))
			}
		}
		return strings.Join(links, ", ")
	})
}

func (v *view) wantPeople(block, want string) {
	v.t.Helper()
	v.wantStored("the people of "+block, want, func(s *plan.Schedule) any {
		return layout.Analyze(s).AssignmentsText(s.Block(idOf(block)).Assignments)
	})
}

func TestPaneTakesTheNextFieldAtAPersonsSpeedAndUndoesIt(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(nil)
		v.openDetails(training)
		v.Click(detail("end"))
		v.Retype("2027-03-12")
		v.Press(kb.Tab)
		time.Sleep(150 * time.Millisecond)
		v.keyIn("3" + kb.Enter)
		v.wantDates(training, "2027-03-08", "2027-03-10")
		v.Press("z", browser.Ctrl)
		v.wantDates(training, "2027-03-08", "2027-03-12")
		v.wantDetail("duration", "5d")
	})
}

func TestPaneWritesToTheBlockThatWasJustClicked(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.fullScreen()
		v.openDetails(training)
		v.Click(detail("label"))
		v.Retype("Coaching")
		release := s.host.Hold("view_frame")
		v.Click(bar(design))
		v.WaitText("#details h2", "Design")
		v.Click(detail("duration"))
		v.keyIn("2" + kb.Enter)
		release()
		v.wantStoredDates(design, "2027-03-01 2027-03-02")
		v.wantStoredDates(training, "2027-03-08 2027-03-11")
		v.wantLabel(training, "Coaching")
		v.wantDetail("label", "Design")
		v.wantDetail("duration", "2d")
		v.wantEntries(2)
	})
}

func TestPaneLeavesABarNearTheRightEdgeInSight(t *testing.T) {
	variants(t, map[string]hostharness.Profile{"inline": hostharness.Claude(), "phone": hostharness.Phone()}, func(s *stage, profile hostharness.Profile) {
		s.imitate(profile)
		v := s.show(nil)
		v.openDetails(test)
		v.Wait(`(box => document.elementFromPoint(box.right - 12, box.top + box.height / 2)?.closest(".bar") === $(%s))($(%s).getBoundingClientRect())`, bar(test), bar(test))
		v.Screenshot("pane")
	})
}

func TestPaneEditsLinksPeopleAndRareFields(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(nil)
		v.fullScreen()
		v.openDetails(test)
		v.WaitText("#details .why", "Build")
		v.Click(detail("lag"))
		v.keyIn("2d" + kb.Enter)
		v.Press(kb.Tab, browser.Shift)
		v.Press(kb.ArrowDown)
		v.wantLinks("Design FS Build, Build SS+2d Test, Test FS Go live")
		v.settle()

		v.typeInDetails("percent", "50")
		v.wantPeople(test, "Noor 50%")
		v.Click(`#details [data-value^="assign "]`)
		v.fill("Ada")
		v.wantPeople(test, "Noor 50%, Ada")
		v.Wait(`$$("#details [name=percent]").length === 2`)
		v.Screenshot("pane")
		v.wantAccessible()

		v.Click("#details summary")
		v.Click(detail("pinned"))
		v.wantStored("the pin", true, func(s *plan.Schedule) any { return s.Block(idOf(test)).Pinned })
		v.WaitText("#details summary", "pinned")
		v.wantShown(detail("pinned"))
		v.WaitText("#details .last", "in the view")
		v.Screenshot("more")
		v.wantEntries(5)
	})
}

func TestPaneEditsSeveralBlocksAsOneUndo(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(nil)
		v.fullScreen()
		v.openDetails(test)
		v.Click(bar(training), browser.Ctrl)
		v.WaitEqual("Mixed", `$(%s).placeholder`, detail("duration"))
		v.Screenshot("several")
		v.typeInDetails("duration", "2")
		v.wantDates(test, "2027-03-15", "2027-03-16")
		v.wantDates(training, "2027-03-08", "2027-03-09")
		v.wantEntries(1)
		v.Press("z", browser.Ctrl)
		v.wantDates(test, "2027-03-15", "2027-03-17")
		v.wantDates(training, "2027-03-08", "2027-03-11")
	})
}

func TestCommandLinksDistantBlocksByKeyboardAndKeepsARefusedForm(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(nil)
		v.Click(bar(test))
		v.command("link")
		v.waitForQuestions()
		v.keyIn("design\t\t1d" + kb.Enter)
		v.WaitText("#refusal", "Design", "Build")
		v.WaitEqual("1d", `$(%s).value`, question("lag"))
		v.Screenshot("refused")
		v.wantAccessible()
		v.Press(kb.Tab+kb.Tab, browser.Shift)
		v.fill("train")
		v.wantLinks("Design FS Build, Build FS Test, Test FS Go live, Test FS+1d Training")
		v.wantEntries(1)

		v.Press(kb.Delete)
		v.Click(button("confirm"))
		v.wantLinks("Design FS Build")
		v.settle()
		v.Press(kb.ArrowDown)
		v.Wait(`document.activeElement.matches(".bar.on,.bracket.on")`)
	})
}

func TestCommandMenuOpensByMouseAndByKey(t *testing.T) {
	withLatency(t, func(s *stage) {
		v := s.show(nil)
		v.RightClick(bar(training))
		v.wantShown(`#offers [data-value="duplicate b5"]`)
		v.Screenshot("menu")
		v.wantAccessible()
		v.Click(`#offers [data-value="duplicate b5"]`)
		v.fill("Refresher")
		v.wantOutline(rolloutOutline + " .Refresher")

		v.Click(bar(design))
		v.Press(kb.F10, browser.Shift)
		v.keyIn(kb.ArrowDown + kb.ArrowDown + kb.Enter)
		v.name("Signed")
		v.wantOutline("Prepare .Design .Signed .Build Deliver .Test .Go live .Training .Refresher")
	})
}

func TestCommandMenuOpensByLongPressInFrenchInTheDark(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.Phone())
		s.profile.Context.Theme = "dark"
		s.profile.Context.Locale = "fr-FR"
		v := s.show(nil)
		v.Hold(bar(design), "#offers .near")
		v.Screenshot("menu")
		v.Tap("#offers " + button("commands"))
		v.Wait(`document.activeElement.id === "command-search"`)
		v.keyIn("feries")
		v.Tap(`#offers [data-value="set_calendar c1"]`)
		v.waitForQuestions()
		v.Tap(question("working_days") + "[value=wed]")
		v.Screenshot("form")
		v.wantAccessible()
		v.Tap(button("send-form"))
		v.wantStoredDates(design, "2027-03-01 2027-03-08")
		v.Wait(`!$("#form").open`)
		v.Tap("#choice " + button("details"))
		v.wantDetail("label", "Design")
		v.Screenshot("pane")
		v.wantAccessible()
		v.WaitEqual(390, `document.documentElement.scrollWidth`)
	})
}

func TestCommandSavesShowsAndRestoresABaseline(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.Click(button("commands"))
		v.wantShown("#offers [data-value=set_settings]")
		v.Screenshot("search")
		v.wantAccessible()
		v.keyIn("save base" + kb.Enter)
		v.fill("Agreed plan")
		v.WaitEqual("true", `$(%s).ariaDisabled`, "#toolbar "+button("undo"))
		v.dragBy(training, 7)
		v.wantDates(training, "2027-03-15", "2027-03-18")
		v.command("show agreed")
		v.Wait(`$(".legend .for-reference")`)
		v.ready()
		v.wantShown("#tiles .shadow")
		v.Click(bar(training))
		v.command("restore")
		v.fill("")
		v.wantDates(training, "2027-03-08", "2027-03-11")
	})
}

func TestCommandFormWritesOnlyWhatWasChanged(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.Click(bar(design))
		v.command("mode")
		v.waitForQuestions()
		v.Screenshot("settings")
		s.patch(`[{"op": "set_settings", "mode": "manual"}]`)
		v.fill("Launch")
		v.wantStored("the settings", "Launch manual", func(s *plan.Schedule) any { return s.Settings.Name + " " + plan.ModeNames[s.Settings.Mode] })
	})
}
