package scenarios

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
)

// another makes a schedule beside the one under test, and gives its ID.
func (b *backend) another(name, start, commands string) string {
	b.t.Helper()
	id, _ := b.call("create_schedule", object{"name": name, "start": start, "commands": json.RawMessage(commands)})["schedule_id"].(string)
	return id
}

// fillPortfolio puts a schedule in each health beside the rollout, and gives the ID of the late one.
func (b *backend) fillPortfolio() string {
	b.t.Helper()
	b.about(nil)
	const phases = `[{"op":"add_block","label":"Study","duration":"15d"},{"op":"add_milestone","label":"Permit","after":["Study"]},
		{"op":"add_block","label":"Works","duration":"40d","after":["Permit"]},{"op":"add_milestone","label":"Handover","after":["Works"]}]`
	patch := func(id, commands string) {
		b.call("apply_patch", object{"schedule": id, "commands": json.RawMessage(commands)})
	}
	late := b.another("Warehouse extension", "2027-01-11", phases)
	b.call("save_version", object{"schedule": late, "name": "Agreed"})
	patch(late, `[{"op":"update_progress","blocks":["Study","Permit"],"percent":100},{"op":"resize_period","block":"Works","duration":"52d"},
		{"op":"update_progress","block":"Works","percent":35}]`)
	b.another("Move of the head office to the new campus in Saint-Étienne", "2027-02-01", phases)
	catalogue := b.another("Summer catalogue", "2027-04-05", phases)
	patch(catalogue, `[{"op":"link","from_schedule":"`+late+`","from":"Handover","to":"Works"}]`)
	patch(b.another("Audit 2025", "2025-03-03", phases), `[{"op":"update_progress","blocks":["Study","Permit","Works","Handover"],"percent":100}]`)
	b.another("Ideas", "2027-03-01", `[]`)
	return late
}

func scheduleRow(id string) string { return button("schedule") + "[data-value=" + id + "]" }

func openPortfolio(s *stage) *view {
	s.fillPortfolio()
	return s.open("show_schedule", object{"view": "portfolio"})
}

func playPortfolio(v *view) {
	v.WaitText(".pf-rows li:first-child", "Warehouse extension", "Late", "12 working days later", "Agreed")
	v.WaitText(scheduleRow(v.schedule), "Rollout", "On track", "Go live, 17 Mar")
	v.WaitText(".pf-rows .pf-done", "Audit 2025", "Done", "16 May")
	v.wantShown(".pf-late .pf-shadow", ".pf-late .pf-filled", ".pf-late .pf-reached", ".pf-late .pf-behind")
	today := v.Box(".pf-rules .pf-today").X
	if bar := v.Box(scheduleRow(v.schedule) + " .pf-bar"); today < bar.X || today > bar.X+bar.Width/4 {
		v.t.Errorf("the third of the rollout's 17 days is at %v, and its bar at %+v", today, bar)
	}
	arrow := v.Box(".pf-arrows .pf-arrow")
	if source := v.Box(".pf-late .pf-behind"); math.Abs(arrow.X+arrow.Width/2-source.X-source.Width/2) > 2 || math.Abs(arrow.Y-source.Y-source.Height/2) > 2 {
		v.t.Errorf("the link starts at %+v, and the milestone that is waited for is at %+v", arrow, source)
	}
	v.Click(".pf-links summary")
	v.WaitText(".pf-links li", "“Summer catalogue” waits for “Handover” of “Warehouse extension”, on 13 Apr.")
	v.Screenshot("portfolio")
	v.wantWrites()
}

func TestThePortfolioOpensEachScheduleAndKeepsTheirEditsApart(t *testing.T) {
	scenario(t, func(s *stage) {
		late := s.fillPortfolio()
		v := s.open("show_schedule", object{"view": "portfolio"})
		enter := func(id string, texts ...string) {
			v.Click(scheduleRow(id))
			v.wantRoot("panel", "gantt")
			v.wantRoot("engine", map[bool]string{true: "wasm", false: "server"}[v.wasm])
			v.WaitText("#cells", texts...)
		}
		leave := func() {
			v.Click(button("back"))
			v.wantRoot("panel", "portfolio")
		}
		enter(s.schedule, "Prepare", "Design")
		v.Click(bar(training))
		v.Press(kb.Delete)
		v.Click(button("confirm"))
		v.wantEntries(1)
		v.settle()
		leave()
		v.WaitEqual(s.schedule, `document.activeElement.dataset.value`)

		enter(late, "Works")
		v.Screenshot("entered")
		v.wantShown(button("undo") + "[aria-disabled=true]")
		leave()
		enter(s.schedule, "Design")
		v.Click(button("undo") + "[aria-disabled=false]")
		v.wantDates(training, "2027-03-08", "2027-03-11")
	})
}

func TestALargePortfolioIsPagedAndSearchedInASideBar(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.VSCode())
		s.profile.Context.Locale = "fr-FR"
		s.fillPortfolio()
		for i := range 24 {
			s.another(fmt.Sprint("Shop ", 10+i), "2027-05-03", `[{"op":"add_block","label":"Fit","duration":"20d"}]`)
		}
		v := s.open("show_schedule", object{"view": "portfolio"})
		v.WaitText(".pf-pager", "1 à 25 sur 30")
		v.WaitEqual(true, `$("#board").scrollWidth <= $("#board").clientWidth`)
		v.Screenshot("side-bar")
		v.wantAccessible()
		v.Click(button("later-rows"))
		v.WaitText(".pf-rows", "Shop 33", "Ideas")
		v.Click("#filter")
		v.Retype("etienne")
		v.WaitEqual(1, `$$(".pf-row").length`)
		v.WaitText(".pf-row", "head office")
	})
}

func TestHomeDrawsThePortfolioAndOpensASchedule(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	late := b.fillPortfolio()
	b.account(ada)
	for name, screen := range map[string]browser.Screen{"desktop": desktop, "phone": darkPhone} {
		page := b.newTab(screen).Open(b.url)
		signIn(page, ada)
		page.WaitText("#portfolio li", "Warehouse extension", "Late", "Owner")
		page.WaitEqual(true, `document.documentElement.scrollWidth <= innerWidth`)
		page.Screenshot("home-" + name)
		(&view{Frame: page, backend: b}).wantAccessible()
		page.Click(`[href="/schedules/` + late + `"]`)
		b.framedView(page).WaitText("#name", "Warehouse extension")
		page.Click(".brand")
		page.WaitText("#portfolio", "Rollout")
		if violations := page.Violations(browser.Top); len(violations) > 0 {
			t.Errorf("CSP violations: %q", violations)
		}
	}
}

var darkPhone = browser.Screen{Width: 390, Height: 844, Touch: true, Media: map[string]string{"prefers-color-scheme": "dark"}}

// overloadLi gives her full-time work in two schedules in the week of 8 March.
func (b *backend) overloadLi() {
	for _, name := range []string{"Roof", "Garden"} {
		b.another(name, "2027-03-08", `[{"op":"add_member","name":"Li","person":"Li Wei"},{"op":"add_block","label":"Survey","duration":"5d","members":["Li"]}]`)
	}
}

func TestEveryonesWorkloadHasAPanelAndALink(t *testing.T) {
	scenario(t, func(s *stage) {
		s.overloadLi()
		v := s.open("get_workload", object{"schedule": ""})
		v.wantRoot("panel", "workload")
		v.WaitEqual([]string{"200"}, `$$(".cell.over[role]").map(cell => cell.dataset.load)`)
		v.Click(".cell.over[role]")
		v.wantShown(".cell.on")
		v.Click(button("ask"))
		v.wantSent("ui/message", "all my schedules", "Li Wei, week of 8 Mar: 80 h of 40 h, 40 h too many at once.")
		v.WaitText(".on + .blocks", "Survey", "Roof", "Garden")
		v.wantAccessible()
		v.Screenshot("everyones-workload")
		v.wantLinkTo("workload")
	})
}

func TestThePortfolioLeadsToEveryonesWorkloadAndBack(t *testing.T) {
	scenario(t, func(s *stage) {
		s.overloadLi()
		v := s.open("show_schedule", object{"view": "portfolio", "filter": "roof"})
		v.Click(button("workload"))
		v.WaitText(".map", "Li Wei")
		v.Press(kb.Enter)
		v.wantRoot("panel", "portfolio")
		v.WaitEqual([]string{"Roof"}, `$$(".pf-name").map(name => name.textContent)`)
	})
}
