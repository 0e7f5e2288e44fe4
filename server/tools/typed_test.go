package tools

import (
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

const twoBlocks = `{"op":"add_member","name":"Sam Reyes"},{"op":"add_member","name":"Sam Walker"},` +
	`{"op":"add_block","label":"A","duration":"5d","members":["Reyes"]},{"op":"add_block","label":"B","after":["A"]}`

func (d *desk) refusesWith(tool, arguments string, code plan.Code, facts ...string) {
	d.Helper()
	d.refuses(tool, arguments, code)
	d.says(d.do(tool, arguments), facts...)
}

func TestADateThatIsNotPlainIsRefusedWithItsCause(t *testing.T) {
	d := newDesk(t).planned(twoBlocks)
	for date, cause := range map[string]string{
		"03/04/2027": "may be 2027-04-03 or 2027-03-04", "15 March": "Today is Monday 2027-03-01", "Friday 1 March 2027": "not a date",
		"46000": "not a date", "1 March 2027 14:00 UTC": "not a date", "2027-02-30": "Field to",
	} {
		d.refusesWith("move_periods", `{"schedule":"$S","blocks":["B"],"to":"`+date+`"}`, plan.Invalid, cause)
	}
	d.refusesWith("what_if", `{"schedule":"$S","commands":[{"op":"reschedule"},{"op":"update_progress","block":"A","actual_end":"last week"}]}`,
		plan.Invalid, "Command 2, field actual_end", "2027-02-22 to 2027-02-28")
	d.says(d.ok("move_periods", `{"schedule":"$S","blocks":["B"],"to":"02/04/2027","lang":"fr"}`), "vendredi 2027-04-02")
	d.says(d.ok("set_absences", `{"schedule":"$S","member":"walker","add":[{"from":"next week","to":"next week"}]}`), "Sam Walker, 2027-03-08 to 2027-03-14")
	d.refusesWith("set_absences", `{"schedule":"$S","member":"Sam","add":[{"from":"today"}]}`, plan.Ambiguous, "Sam Reyes", "Sam Walker")
}

func TestALinkKeepsTheDatesThatItsFilterMeant(t *testing.T) {
	d := newDesk(t).planned(twoBlocks)
	d.says(d.ok("share_schedule", `{"schedule":"$S","link":"L","filter":"-from:\"next week\" -\"to:friday\""}`), "-from:2027-03-08", "to:friday", "1 of 2 blocks")
}

func TestALinkNeedsAWholeNameAndIsOfferedIt(t *testing.T) {
	d := newDesk(t).planned(twoBlocks)
	d.refusesWith("share_schedule", `{"schedule":"$S","link":"L","filter":"member:Reyes"}`, plan.Invalid, `Did you mean member:"Sam Reyes"?`)
}

func TestAVersionOutranksADateOfTheSameName(t *testing.T) {
	d := newDesk(t).planned(twoBlocks)
	d.ok("move_periods", `{"schedule":"$S","blocks":["B"],"by":"1d"}`)
	d.ok("save_version", `{"schedule":"$S","name":"Friday"}`)
	d.says(d.ok("diff_versions", `{"schedule":"$S","from":"friday"}`), "(rank 2)")
	d.says(d.ok("status_report", `{"schedule":"$S","reference":"thursday"}`), "rank 1")
}

func TestAFilterCountsDeadlinesAndSaysWhyItKeepsNothing(t *testing.T) {
	d := newDesk(t).planned(twoBlocks)
	d.says(d.ok("find_items", `{"schedule":"$S","filter":"due:thursday"}`), "0 found")
	d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"update_block","block":"B","deadline":"thursday"}]}`)
	d.says(d.ok("find_items", `{"schedule":"$S","filter":"due:thursday"}`), "1 found", "b2")
	d.says(d.ok("find_items", `{"schedule":"$S","filter":"member:\"Sam Rayes\""}`), "Did you mean “Sam Reyes”")
	d.says(d.ok("get_schedule", `{"schedule":"$S","filter":"tag:x"}`), "No block matches “tag:x”")
}

func TestAWriteTellsItsSurprisesOnce(t *testing.T) {
	d := newDesk(t).planned(twoBlocks)
	d.says(d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"add_group","name":"G"},{"op":"add_link","from":"G","to":"B"},`+
		`{"op":"add_block","label":"C","members":["Reyes"]}]}`), "“G” (g1) holds no block", "1 new or worse overload", "“A” (b1), “C” (b3)")
	again := d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"add_link","from":"C","to":"B"},{"op":"move_periods","blocks":["A","C"],"by":"1d"}]}`)
	if strings.Contains(again.text, "holds no block") || strings.Contains(again.text, "overload") {
		t.Errorf("nothing is new, yet: %s", again.text)
	}
	d.says(d.ok("update_progress", `{"schedule":"$S","block":"B","percent":100}`), "still to come, 2027-03-09")
}

func TestFixesCloseAGapLeftBehindButNotADelay(t *testing.T) {
	const fix = `{"schedule":"$S","goal":"date","iterations":50}`
	d := newDesk(t).planned(twoBlocks)
	d.refuses("propose_fixes", fix, plan.Invalid)
	d.ok("save_version", `{"schedule":"$S","name":"Baseline"}`)
	d.ok("resize_period", `{"schedule":"$S","block":"A","duration":"+3d"}`)
	d.ok("resize_period", `{"schedule":"$S","block":"A","duration":"-3d"}`)
	d.says(d.ok("propose_fixes", fix), "for a target of 2027-03-08", "Finish 2027-03-11 → 2027-03-08")

	d.ok("move_periods", `{"schedule":"$S","blocks":["B"],"by":"4d"}`)
	d.ok("move_periods", `{"schedule":"$S","blocks":["B"],"by":"-1d"}`)
	d.says(d.ok("propose_fixes", fix), "No proposal", "was put back to 2027-03-16")
}
