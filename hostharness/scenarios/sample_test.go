package scenarios

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/sample"
)

// collisions lists the labels that lie over another label or another bar.
const collisions = `const boxes = selector => $$(selector).map(e => [e.closest("[data-id]").dataset.id, e.getBoundingClientRect()]);
	const things = boxes(".bar, .bar .label, .bracket .label");
	boxes(".bar .label, .bracket .label").flatMap(([id, a]) => things
		.filter(([other, b]) => other !== id && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
		.map(([other]) => id + " over " + other))`

// With -artifacts, this also leaves a screenshot at each width.
func TestTheSampleIsLegibleAtEveryWidth(t *testing.T) {
	variants(t, map[string]int{"390": 390, "720": 720, "1280": 1280}, func(s *stage, width int) {
		demo, err := sample.Build(s.app.Planner.Today(), plan.French)
		must(s.t, err)
		_, err = s.app.Planner.Create(s.t.Context(), planner.Local(planner.ViaCLI), planner.Creation{
			Baselines: []planner.Baseline{{Name: demo.BaselineName, Schedule: demo.Baseline}}, Current: demo.Current,
		})
		must(s.t, err)
		s.schedule, s.screen.Width = demo.Current.Settings.Name, width
		s.profile.Context.Container.Width, s.profile.Context.Locale = width, "fr-FR"

		v := s.open("show_schedule", object{"critical_path": true, "reference": demo.BaselineName})
		v.wantShown(".bar .label", ".shadow")
		v.Screenshot("inline")
		v.WaitEqual([]string{}, collisions)
		v.WaitEqual(width, `document.documentElement.scrollWidth`)
		v.wantNoBlankRows()
		v.wantAccessible()
	})
}
