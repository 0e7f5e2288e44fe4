package scenarios

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
)

// manyLines gives the commands for some one-week blocks, each on its own line, spread over March 2027.
func manyLines(count int) string {
	commands := make([]string, count)
	for i := range commands {
		commands[i] = fmt.Sprintf(`{"op": "add_block", "label": "Step %d", "start": "2027-03-%02d", "duration": "5d"}`, i+1, 1+i%4*7)
	}
	return "[" + strings.Join(commands, ",") + "]"
}

// wantNoBlankRows waits until the grid has a row at every height of the scroller, below the time scale.
func (v *view) wantNoBlankRows() {
	v.t.Helper()
	v.WaitEqual([]int{}, `const scroller = $("#scroller"), top = scroller.getBoundingClientRect().top, blank = [];
		const rows = $$(".row").map(row => row.getBoundingClientRect());
		for (let y = top + 60; y < top + scroller.clientHeight - 60; y += 15) if (!rows.some(row => row.top <= y && y <= row.bottom)) blank.push(y);
		blank`)
}

// wantInView waits until the middle of an element is on screen and uncovered, with no scrolling.
func (v *view) wantInView(selector string) {
	v.t.Helper()
	v.Wait(`$$(%s).some(e => {
		const {x, y, width, height} = e.getBoundingClientRect();
		return e.contains(document.elementFromPoint(x + width / 2, y + height / 2));
	})`, selector)
}

func TestScrollingReachesEveryRow(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(manyLines(1000))
		v := s.show(nil)
		v.fullScreen()
		at := v.Box("#scroller").Centre()
		v.Wheel(at, 0, 15_000)
		v.wantInView(bar("b510"))
		v.wantNoBlankRows()
		v.Wheel(at, 0, 100_000)
		v.wantInView(bar("b1000"))
		if bars := browser.Get[int](v.Frame, `$$(".bar").length`); bars > 300 {
			s.t.Errorf("the page holds %d bars, want only those near the screen", bars)
		}
	})
}

func TestTheFilterBox(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(object{"filter": "member:Noor"})
		const bars = `$$(".bar").map(bar => bar.dataset.id)`
		v.WaitEqual([]string{test}, bars)
		v.WaitEqual("member:Noor", `$("#filter").value`)
		v.Click("#filter")
		v.Retype("group:prepare -BUILD")
		v.WaitEqual([]string{design}, bars)
		v.Retype("colour:red")
		v.WaitText("body", "colour", "member")
		v.Retype(" ")
		v.WaitEqual([]string{design, build, test, goLive, training}, bars)
		v.wantWrites()
	})
}

func TestGridTimelineOrBoth(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(object{"panel": "timeline"})
		v.wantShown(bar(design))
		v.wantHidden(cell(design, "label"))
		v.fullScreen()
		v.Click(button("layout") + "[data-value=grid]")
		v.wantShown(cell(design, "progress"))
		v.wantHidden(bar(design))
		v.Click(button("layout") + "[data-value=both]")
		v.wantShown(bar(design), cell(design, "label"))
	})
}

func TestZoomFromHoursToYears(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(object{"zoom": "hour", "from": "2027-03-01"})
		v.fullScreen()
		v.WaitText(".lower", "09", "10")
		const cellDays = `const cell = $(".lower").dataset; (Date.parse(cell.end) - Date.parse(cell.start)) / 864e5 + 1`
		for clicks := 0; browser.Get[int](v.Frame, cellDays) < 90; clicks++ {
			if clicks == 30 {
				s.t.Fatal("zooming out never reaches quarters")
			}
			before := browser.Get[int](v.Frame, `$("#scroller").scrollWidth + $(".lower").offsetWidth`)
			v.Click(button("zoom-out"))
			v.Wait(`$("#scroller").scrollWidth + $(".lower").offsetWidth !== %s`, before)
		}
		v.Click(button("fit"))
		v.Wait(`$(%s).offsetWidth > %s`, bar(design), 5*day)
		v.wantInView(bar(design))
		v.wantInView(bar(goLive))
	})
}

func TestFromAndToSetTheWindow(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(`[{"op": "add_block", "label": "Spring", "duration": "5d"},
			{"op": "add_block", "label": "Early", "start": "2027-10-04", "duration": "5d"},
			{"op": "add_block", "label": "Late", "start": "2027-11-22", "duration": "5d"}]`)
		v := s.open("show_schedule", object{"from": "2027-10-01", "to": "2027-11-30"})
		v.wantInView(bar("b2"))
		v.wantInView(bar("b3"))
		v.Wait(`$(%s).offsetWidth >= 20`, bar("b2"))
		v.wantSent("ui/update-model-context", "2027-12-")
		v.fullScreen()
		v.Click(button("today"))
		v.wantInView(bar("b1"))
	})
}

func TestCriticalPathAndReference(t *testing.T) {
	scenario(t, func(s *stage) {
		s.call("save_version", s.about(object{"name": "Agreed"}))
		s.patch(`[{"op": "move_periods", "blocks": ["Design"], "by": "1w", "mode": "manual"}]`)
		v := s.show(object{"reference": "Agreed", "critical_path": false})
		v.wantAt(".shadow", v.Box(bar(design)).X-7*day)
		v.wantHidden(".bar.critical")
		v.fullScreen()
		v.Click(button("critical"))
		v.wantShown(bar(test) + ".critical")
		v.wantHidden(bar(training) + ".critical")
		v.dragBy(training, 14)
		v.wantShown(bar(training) + ".critical")
	})
}

func TestOverlappingBlocksOfALineTakeLanes(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(`[{"op": "add_line", "name": "Test rig"},
			{"op": "add_block", "label": "Soak", "line": "Test rig", "start": "2027-03-01", "duration": "10d", "deadline": "2027-03-19"},
			{"op": "add_block", "label": "Vibration", "line": "Test rig", "start": "2027-03-08", "duration": "10d"}]`)
		v := s.show(nil)
		v.wantShown(".deadline")
		if soak, vibration := v.Reach(bar("b1")), v.Box(bar("b2")); soak.Overlaps(vibration) {
			s.t.Errorf("the bars overlap: %v and %v", soak, vibration)
		}
	})
}

func TestInlineShowsTheOccupiedLinesAndFullScreenAll(t *testing.T) {
	scenario(t, func(s *stage) {
		s.patch(`[{"op": "add_block", "label": "Review", "start": "2028-03-06"}]`)
		v := s.show(nil)
		review := cell("b6", "label")
		v.wantShown(cell(design, "label"))
		v.wantHidden(review)
		v.WaitText("#hidden", "1")
		v.fullScreen()
		v.wantShown(review)
		v.Click(button("fullscreen"))
		v.wantHidden(review)
		v.Click("#hidden")
		v.wantShown(review)
	})
}

func TestEveryLineCanBeReachedWithoutFullScreen(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(manyLines(200))
		s.imitate(hostharness.Profiles["vscode"]())
		v := s.show(nil)
		v.Click(bar("b1"))
		v.Wheel(v.Box("#scroller").Centre(), 0, 3000)
		v.wantInView(bar("b105"))
		v.Press(kb.End)
		v.wantSelected("b200")
		v.wantInView(bar("b200"))
	})
}

func TestAFilterOnValuesIsDrawnByTheServerForAsLongAsItIsInUse(t *testing.T) {
	scenario(t, func(s *stage) {
		s.patch(`[{"op":"update_block","block":"` + design + `","fixed_cost":"2000"},{"op":"update_block","block":"` + test + `","fields":{"Risk level":"high"}}]`)
		v := s.show(nil)
		usualEngine := v.root("engine")
		const bars = `$$(".bar").map(bar => bar.dataset.id)`
		v.Click("#filter")
		v.Retype("cost:>1000")
		v.WaitEqual([]string{design}, bars)
		v.wantRoot("engine", "server")
		s.patch(`[{"op":"update_block","block":"` + build + `","fixed_cost":"3000","fields":{"Risk level":"low"}}]`)
		v.WaitEqual([]string{design, build}, bars)
		v.Retype("is:slipped")
		v.WaitText("body", "saved version")
		v.Retype(`"Risk level":high OR risk_level:low`)
		v.WaitEqual([]string{build, test}, bars)
		v.Retype(test)
		v.WaitEqual([]string{test}, bars)
		v.wantRoot("engine", usualEngine)
		v.wantWrites()
	})
}
