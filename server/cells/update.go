package cells

import "github.com/palmaplan/palmaplan/layout/plan"

// reportedFields tell a block's progress in other ways than its percentage.
var reportedFields = []string{"remaining", "actual_start", "actual_end"}

func report(ref plan.Ref, field, text string) ([]Command, error) {
	if text == "" {
		return nil, plan.Refuse(plan.Invalid, progressNotCleared.With())
	}
	return []Command{{"op": "update_progress", "block": ref.String(), field: text}}, nil
}

// SetStatusDate sets the last day reported on, or clears it.
type SetStatusDate struct {
	Date string `json:"date,omitempty"`
}

// Steps implements Edit.
func (e SetStatusDate) Steps() []Step {
	return []Step{func(*Table) ([]Command, error) { return []Command{{"op": "set_settings", "status_date": e.Date}}, nil }}
}

// MoveUnfinished moves the work that is not done past the status date, which may have been typed only just before.
type MoveUnfinished struct {
	Otherwise string `json:"otherwise"` // the date to use if the schedule has none
}

// Steps implements Edit.
func (e MoveUnfinished) Steps() []Step { return []Step{e.commands} }

func (e MoveUnfinished) commands(t *Table) ([]Command, error) {
	date := e.Otherwise
	if t.Settings.StatusDate != 0 {
		date = t.Clock(0).EndMoment(t.Settings.StatusDate).String()
	}
	return []Command{{"op": "reschedule_unfinished", "status_date": date}}, nil
}
