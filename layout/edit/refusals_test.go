package edit_test

import (
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

func TestRefusalsNameTheField(t *testing.T) {
	s := chain(t, "push").do(`add_member "name":"Ada"`, `add_group "name":"G"`, `add_block "label":"L","locked":true`,
		`add_link "from":"A","to":"B","type":"SS"`)
	long := strings.Repeat("x", plan.MaxName+1)
	for _, c := range []struct {
		code        plan.Code
		field, line string
	}{
		{plan.Invalid, "color", `update_block "block":"A","color":"mauve"`},
		{plan.Invalid, "label", `update_block "block":"A","label":""`},
		{plan.Invalid, "estimate", `update_block "block":"A","estimate":["3d","2d","1d"]`},
		{plan.Invalid, "estimate", `update_block "block":"A","estimate":["1ed","2ed","3ed"]`},
		{plan.Invalid, "remaining", `update_progress "block":"A","remaining":"2ed"`},
		{plan.TooLarge, "name", `add_group "name":"` + long + `"`},
		{plan.TooLarge, "tags", `add_block "label":"X","tags":["` + long + `"]`},
		{plan.Invalid, "actions", `add_block "label":"X","actions":[""]`},
		{plan.Invalid, "after", `add_block "label":"X","after":["A +999999w"]`},
		{plan.Cycle, "after", `add_block "label":"X","group":"G","after":["G"]`},
		{plan.Invalid, "capacity", `update_member "member":"Ada","capacity":-5`},
		{plan.Invalid, "percent", `assign "blocks":["A"],"member":"Ada","percent":-5`},
		{plan.Invalid, "type", `add_link "from":"A","to":"G","type":"FF"`},
		{plan.Conflict, "type", `update_link "link":"k1","type":"SS"`},
		{plan.Invalid, "working_days", `set_calendar "working_days":[]`},
		{plan.Conflict, "name", `duplicate "item":"Ada","name":"ada"`},
		{plan.Locked, "blocks", `move_periods "blocks":["L"],"by":"1d"`},
		{plan.Locked, "block", `resize_period "block":"L","duration":"2d"`},
		{plan.Locked, "items", `delete "items":["L"]`},
	} {
		s.refuses(c.code, "Command 1, field "+c.field+":", c.line)
	}
}

func TestUndoLeavesStartedWorkAtItsActualDates(t *testing.T) {
	s := chain(t, "push").do(`move_periods "blocks":["A"],"by":"1w"`)
	move := s.last.Changes
	s.do(`update_progress "block":"B","percent":50`)
	_, err := edit.Revert(s.Analysis, move, s.env())
	s.isRefusal(err, plan.Conflict, "Work on “B” (b2)")
	s.keep(edit.Revert(s.Analysis, s.last.Changes, s.env()))
	s.keep(edit.Revert(s.Analysis, move, s.env())).shows("A 03-01 03-05", "B 03-08 03-09")
}

func TestAMoveBeyondTheYearsIsRefusedEvenIfSomethingHoldsTheBlock(t *testing.T) {
	s := begin(t, `set_settings "mode":"auto"`, `add_group "name":"G","not_before":"2027-03-08"`, `add_block "label":"A","group":"G"`)
	s.refuses(plan.Invalid, "outside the years", `move_periods "blocks":["A"],"by":"-4000w"`)
}
