package planner

import (
	"cmp"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// BlankSpec describes a schedule with nothing in it yet, or nothing done yet. All but its name may be left out.
type BlankSpec struct {
	Name     string
	Start    string // a date; today if it is empty
	Holidays string // a country code
	Mode     string
	Template *State // a schedule to copy, as far as its reader sees it
}

// Blank gives a schedule that has not begun, for Create to store.
func (p *Planner) Blank(spec BlankSpec) (*layout.Analysis, error) {
	name := plan.CleanName(spec.Name)
	if name == "" {
		return nil, plan.InField("name", plan.Refuse(plan.Invalid, nameRequired.With()))
	}
	startText := cmp.Or(spec.Start, p.Today().String())
	start, err := plan.ParseMoment(startText)
	if err != nil {
		return nil, plan.InField("start", err)
	}
	base := layout.Analyze(plan.New(name, start.Day))
	settings := []edit.Command{edit.SetSettings{Start: &startText, Mode: spec.Mode}}
	if spec.Template != nil {
		base = spec.Template.Analysis
		settings = []edit.Command{edit.StartAfresh{Start: start}, edit.SetSettings{Name: &name, Mode: spec.Mode}}
	}
	if spec.Holidays != "" {
		settings = append(settings, edit.SetCalendar{CalendarDetails: edit.CalendarDetails{Holidays: &spec.Holidays}})
	}
	result, err := edit.Resolve(base, settings, p.Env())
	if err != nil {
		return nil, err
	}
	return result.After, nil
}
