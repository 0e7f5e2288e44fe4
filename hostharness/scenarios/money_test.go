package scenarios

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/sample"
)

// With -artifacts, this also leaves screenshots of the S-curve, and of a proposal's cost.
func TestTheSamplesMoneyIsDrawn(t *testing.T) {
	type look struct {
		lang   plan.Lang
		locale string
		theme  string
		width  int
	}
	looks := map[string]look{"light": {plan.English, "en-GB", "light", 1100}, "dark": {plan.French, "fr-FR", "dark", 420}}
	variants(t, looks, func(s *stage, l look) {
		demo, err := sample.Build(s.app.Planner.Today(), l.lang)
		must(s.t, err)
		_, err = s.app.Planner.Create(s.t.Context(), planner.Local(planner.ViaCLI), planner.Creation{
			Baselines: []planner.Baseline{{Name: demo.BaselineName, Schedule: demo.Baseline}}, Current: demo.Current,
		})
		must(s.t, err)
		s.schedule = demo.Current.Settings.Name
		s.screen.Width = l.width
		s.profile.Context.Container.Width = l.width
		s.profile.Context.Locale = l.locale
		s.profile.Context.Theme = l.theme

		report := s.open("status_report", object{})
		report.wantShown(".spending .stroke.planned", ".spending .stroke.earned", ".spending .stroke.spent", ".costs .line")
		report.Screenshot("figures")
		report.WaitEqual(true, `$(".spending").scrollIntoView(); true`)
		report.Screenshot("curve")
		report.WaitEqual(l.width, `document.documentElement.scrollWidth`)
		report.wantAccessible()

		proposal := s.open("what_if", object{"commands": []object{{"op": "resize_period", "block": "b12", "duration": "+2d"}}})
		proposal.WaitEqual(true, `/\(\+1.400 (GBP|EUR)\)/.test($("#outcome").textContent)`)
		proposal.Screenshot("proposal")
	})
}
