package scenarios

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/frames"
)

// panels says how to open each of the server's panels on the rollout, and what must then hold.
var panels = map[string]struct {
	open func(*stage) *view
	play func(*view)
}{
	"gantt":      {func(s *stage) *view { return s.show(object{"critical_path": true}) }, playGantt},
	"kanban":     {func(s *stage) *view { return s.show(object{"view": "kanban"}) }, playKanban},
	"agenda":     {openAgenda, playAgenda},
	"update":     {openUpdate, playUpdate},
	"proposal":   {func(s *stage) *view { return s.propose(slip) }, playProposal},
	"comparison": {openComparison, playComparison},
	"workload":   {openWorkload, playWorkload},
	"forecast":   {openForecast, playForecast},
	"report":     {openReport, playReport},
	"portfolio":  {openPortfolio, playPortfolio},
}

// everyPanel runs a scenario on each panel in the server's own table.
func everyPanel(t *testing.T, play func(s *stage, name string)) {
	names := map[string]string{frames.PortfolioPanel: frames.PortfolioPanel}
	for _, panel := range frames.Panels {
		if _, known := panels[panel.Name]; !known {
			t.Errorf("the panel %s has no scenario: add it to panels", panel.Name)
			continue
		}
		names[panel.Name] = panel.Name
	}
	variants(t, names, play)
}

func TestPanel(t *testing.T) {
	everyPanel(t, func(s *stage, name string) {
		v := panels[name].open(s)
		v.wantRoot("panel", name)
		v.wantAccessible()
		panels[name].play(v)
		if shown := slices.Compact(v.Panels(v.Name)); !slices.Equal(shown, []string{name}) {
			s.t.Errorf("the view showed the panels %v", shown)
		}
		v.wantLinkTo(name)
	})
}

func playGantt(v *view) {
	v.wantDates(design, "2027-03-01", "2027-03-05")
	v.wantShown(bar(goLive)+".milestone", ".bracket[data-id=g1]", "path.link", "path.today")
	v.WaitEqual([]string{design, build, test, goLive}, `$$(".bar.critical").map(bar => bar.dataset.id)`)
	v.WaitText(".row", "Prepare", "Design", "Build", "Deliver", "Test", "Go live", "Training")
	if design, build := v.Box(bar(design)), v.Box(bar(build)); design.Width != 5*day || build.X-design.X != 7*day {
		v.t.Errorf("five days are %v px wide and a week %v, want %v and %v", design.Width, build.X-design.X, 5*day, 7*day)
	}
	v.wantWrites()
}

func card(action, status string) string {
	return ".column[data-status=" + status + "] .card[data-id=" + action + "]"
}

func (v *view) wantStatus(action, status string) {
	v.t.Helper()
	v.wantStored("the status of "+action, status, func(s *plan.Schedule) any { return plan.StatusNames[s.Action(idOf(action)).Status] })
	v.wantShown(card(action, status))
}

func playKanban(v *view) {
	v.WaitText(card("a1", "todo"), "Sketch screens", "Design")
	v.WaitText(card("a3", "todo"), "Order licences", "Build")
	v.Drag(v.Reach(card("a1", "todo")).Centre(), v.Box(".column[data-status=done]").Centre())
	v.wantStatus("a1", "done")
	v.settle()

	v.tabTo(".card")
	focused := browser.Get[string](v.Frame, `document.activeElement.closest("[data-status=todo] .card")?.dataset.id`)
	if focused == "" {
		v.Press(kb.ArrowLeft)
		v.wantStatus("a1", "doing")
	} else {
		v.Press(kb.ArrowRight)
		v.wantStatus(focused, "doing")
	}
	v.settle()
	v.Wait(`document.activeElement.matches("[data-status=doing] .card")`)
	v.wantWrites("set_action_status", "set_action_status")
}

const absenceReason = "Knee surgery"

func openAgenda(s *stage) *view {
	s.call("set_absences", s.about(object{"member": "Ada", "add": []object{{"from": "2027-03-10", "to": "2027-03-12"}}, "reason": absenceReason}))
	return s.show(object{"view": "agenda"})
}

func playAgenda(v *view) {
	v.WaitText(".row", "Ada", "Noor")
	v.WaitEqual([]string{"2027-03-10 2027-03-12", "2027-03-23 2027-03-24"}, `$$(".bar.away").map(({dataset}) => dataset.start + " " + dataset.end)`)
	from := v.Reach(".bar.away").Centre()
	v.Drag(from, from.Plus(7*day, 0))
	v.wantWrites()
	result, _ := json.Marshal(v.result)
	if strings.Contains(browser.Get[string](v.Frame, `document.body.innerHTML`)+string(result), absenceReason) {
		v.t.Error("the reason for an absence reached the view")
	}
}

func playProposal(v *view) {
	v.wantDrawn(test, "2027-03-22", "2027-03-24")
	v.wantShown(".shadow", button("accept"), button("reject"))
	v.WaitText("#changes", "Design", "Build", "Test", "17 Mar", "24 Mar", "Noor")
	v.dragBy(test, 7)
	v.wantWrites()
}

func openComparison(s *stage) *view {
	s.call("save_version", s.about(object{"name": "Agreed"}))
	s.patch(slip)
	return s.open("diff_versions", object{"from": "Agreed"})
}

func playComparison(v *view) {
	v.wantDrawn(test, "2027-03-22", "2027-03-24")
	v.wantShown(".shadow")
	v.WaitText("#changes", "Design", "Build", "Test", "17 Mar", "24 Mar", "Noor")
	v.wantHidden(button("accept"), button("reject"))
	v.dragBy(test, 7)
	v.wantWrites()
}

func TestSwitchBetweenViews(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		for _, next := range [][2]string{{"kanban", card("a1", "todo")}, {"agenda", ".bar.away"}, {"gantt", bar(design)}} {
			v.Click(button("view") + "[data-value=" + next[0] + "]")
			v.wantRoot("panel", next[0])
			v.wantShown(next[1])
			v.wantSent("ui/update-model-context", next[0])
		}
		v.wantWrites()
	})
}
