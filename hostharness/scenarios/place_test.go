package scenarios

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/sample"
)

// These scenarios hold that the user keeps their place, and finds what they look for.

// createPhases makes groups of 100 blocks, each group a week after the last. Block 1 is "Task 1x".
func (b *backend) createPhases(count int) {
	b.t.Helper()
	b.create(`[]`)
	var commands []string
	for phase := range count {
		commands = append(commands, fmt.Sprintf(`{"op": "add_group", "key": "p%d", "name": "Phase %dx"}`, phase, phase+1))
		start := plan.DayOf(2027, 3, 1) + plan.Day(7*phase)
		for task := range 100 {
			commands = append(commands, fmt.Sprintf(`{"op": "add_block", "label": "Task %dx", "group": "p%d", "start": "%s", "duration": "3d"}`, 100*phase+task+1, phase, start))
		}
		if phase%9 == 8 || phase == count-1 { // a patch has a limit
			b.patch("[" + strings.Join(commands, ",") + "]")
			commands = nil
		}
	}
}

// wantInSight waits until nothing covers an element, without scrolling to it.
func (v *view) wantInSight(selector string) {
	v.t.Helper()
	v.settle()
	v.Wait(`$$(%s).some(item => { const {left, top, width, height} = item.getBoundingClientRect();
		return [2, width - 2].some(x => item.contains(document.elementFromPoint(left + x, top + height / 2))) })`, selector)
}

func (v *view) filterBy(text string) {
	v.t.Helper()
	v.Click("#filter")
	v.Press("a", browser.Ctrl)
	v.Press(kb.Backspace + text)
}

func TestTheSelectionStaysInSightAmongTenThousandTasks(t *testing.T) {
	scenario(t, func(s *stage) {
		const sought = ".bar.on[data-id=b7050]"
		s.createPhases(100)
		v := s.show(nil)
		v.fullScreen()
		v.filterBy("7050x")
		v.WaitText("#matches", "1 match")
		v.Press(kb.Enter)
		v.wantInSight(sought)

		v.filterBy("")
		v.wantShown(bar("b7051"))
		v.wantInSight(sought)
		box := v.Box(sought)

		v.Click(button("fold-all"))
		v.wantHidden(".bar")
		v.wantInSight(".bracket[data-id=g71]")
		v.Click(button("fold-all"))
		v.wantInSight(sought)

		v.filterBy("12x")
		v.wantInSight(bar("b12"))
		v.filterBy("")
		v.wantInSight(sought)
		if now := v.Box(sought); now != box {
			s.t.Errorf("the selected bar went from %v to %v", box, now)
		}

		for _, mode := range []string{"inline", "fullscreen"} {
			v.Click(button("fullscreen"))
			v.wantRoot("mode", mode)
			v.wantInSight(sought)
		}
		v.Click(button("layout") + "[data-value=grid]")
		v.wantInSight(cell("b7050", "label"))
		v.Click(button("layout") + "[data-value=both]")
		v.wantInSight(sought)
	})
}

func TestEnterLeadsToAMatchThatIsStillOnItsWay(t *testing.T) {
	scenario(t, func(s *stage) {
		const sought = ".bar.on[data-id=b250]"
		s.createPhases(3)
		v := s.show(nil)
		v.Click("#filter")
		v.settle()
		release := s.host.Hold("view_frame")
		v.Retype("250x")
		browser.Eventually(s.t, func() error {
			_, open := v.requests()
			return holds(v.wasm || open > 0, "the server has not been asked for the matches")
		})
		v.Press(kb.Enter)
		release()
		v.wantInSight(sought)

		v.filterBy("")
		v.wantShown(bar("b251"))
		v.wantInSight(sought)
	})
}

func TestAFilterCountsItsMatchesAndLeadsToThem(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.Click(button("fold-all"))
		v.wantHidden(".bar")
		for filter, want := range map[string][2]string{"Deliver": {"3 matches", test}, "b2": {"1 match", build}, "sketches": {"1 match", design}} {
			v.filterBy(filter)
			v.WaitText("#matches", want[0])
			v.wantInSight(bar(want[1]))
		}
		v.filterBy("Deliver")
		v.Press(kb.Enter)
		v.wantSelected(test)
		v.Click(button("previous-match"))
		v.wantSelected(training)
		v.Screenshot("matches")
		v.wantAccessible()

		// The groups fold again, but for the one that the user is in.
		v.filterBy("")
		v.wantShown(".bracket[data-id=g1]")
		v.wantHidden(bar(design), "#matches")
		v.wantInSight(bar(training) + ".on")
	})
}

func TestTheCriticalPathIsCountedAndBroughtIntoSight(t *testing.T) {
	scenario(t, func(s *stage) {
		s.createPhases(3)
		v := s.show(nil)
		v.Click(button("critical"))
		v.WaitText("#matches", "100 critical blocks")
		v.wantInSight(bar("b201") + ".critical")
		v.Click(button("next-match"))
		v.wantSelected("b202")
	})
}

func TestTheSampleOpensOnWorkThatIsLeft(t *testing.T) {
	scenario(t, func(s *stage) {
		demo, err := sample.Build(s.app.Planner.Today(), plan.English)
		must(s.t, err)
		_, err = s.app.Planner.Create(s.t.Context(), planner.Local(planner.ViaCLI), planner.Creation{Current: demo.Current})
		must(s.t, err)
		s.schedule = demo.Current.Settings.Name
		v := s.open("show_schedule", nil)
		const firstInSight = `$$(".bar").find(bar => bar.getBoundingClientRect().top > $("#head").getBoundingClientRect().bottom)`
		v.Screenshot("inline")
		v.WaitEqual(false, firstInSight+`.matches(".finished")`)
		v.fullScreen()
		v.Screenshot("full")
	})
}
