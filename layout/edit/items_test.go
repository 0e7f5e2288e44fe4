package edit_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
)

func TestEveryExampleOfTheCatalogueWorks(t *testing.T) {
	for _, spec := range edit.Catalogue() {
		t.Run(spec.Op, func(t *testing.T) {
			s := begin(t, `add_member "name":"Ada"`, `add_block "label":"Design","duration":"4d"`)
			if spec.Op != "add_group" {
				s.do(`add_group "name":"Build"`, `add_line "name":"Test rig"`)
			}
			if spec.Op != "add_group" && spec.Op != "add_block" {
				s.do(`add_block "label":"Configure","group":"Build","start":"2027-03-09","duration":"5d","after":["Design"],"members":["Ada"],"actions":["Order licences"]`)
			}
			s.do(`add_block "label":"Site meeting","repeat":"weekly","until":"2027-03-31"`)
			if spec.Op != "add_field" {
				s.do(`add_field "name":"Risk level","choices":["low","medium"]`)
			}
			if spec.Op == "delete_view" {
				s.do(`save_view "name":"By person"`)
			}
			if len(s.do(spec.Op+" "+spec.Example[1:len(spec.Example)-1]).last.Changes) == 0 {
				t.Error("nothing changed")
			}
		})
	}
}

func TestAPatchRefersToWhatItCreated(t *testing.T) {
	s := begin(t,
		`add_block "key":"late","label":"Test"`, `add_block "key":"early","label":"Test","duration":"3d"`,
		`add_link "from":"early","to":"late"`, `update_block "block":"late","label":"Retest"`,
	).shows("Test 03-01 03-03", "Retest 03-04 03-04")
	s.same(s.last.Created[1], edit.Created{Command: 2, Key: "early", Ref: plan.BlockRef(2)})
	s.refuses(plan.Invalid, "Command 2, field key", `add_group "key":"k","name":"G"`, `add_block "key":"k","label":"X"`)
}

func TestNamesMeanTheSameLateInALongPatch(t *testing.T) {
	s := chain(t, "push")
	patch := slices.Repeat([]string{`update_block "block":"A","notes":"Enough look-ups to index the names"`}, 12)
	patch = append(patch, `update_block "block":"A","label":"Z"`, `update_block "block":"z","label":"A"`, `update_block "block":"B","label":"a"`,
		`delete "items":["C"]`, `add_block "label":"C"`, `move_periods "blocks":["C"],"by":"1d"`, `update_line "line":"C","name":"L"`)
	s.refuses(plan.NotFound, "Command 20", append(patch, `delete "items":["Z"]`)...)
	s.refuses(plan.Ambiguous, "“A” (b1) from 2027-03-01, “a” (b2)", append(patch, `delete "items":["à"]`)...)
	s.do(append(patch, `delete "items":["A"]`)...).shows("C 03-02 03-02").same(s.outline(), "a L")
}

func TestRefusalsNameTheCommandTheFieldAndTheFix(t *testing.T) {
	s := begin(t, `add_group "name":"G"`, `add_block "label":"Réception"`, `add_block "label":"Test"`, `add_block "label":"Test","group":"G"`)
	s.do(`move_periods "blocks":["reception"],"by":"1d"`).shows("Réception 03-02 03-02")
	s.refuses(plan.NotFound, "Command 2, field blocks: No block has the name or ID “Recepton”. Did you mean “Réception” (b1)",
		`add_block "label":"X"`, `move_periods "blocks":["Recepton"],"by":"1d"`)
	s.refuses(plan.Ambiguous, "“Test” (b2) from 2027-03-01, “Test” (b3) from 2027-03-01 in “G”", `resize_period "block":"Test","duration":"2d"`)
	s.refuses(plan.NotFound, "field after", `add_block "label":"X","after":["Nothing+2d"]`)
	s.refuses(plan.Invalid, "field to: There is no day 30 in month 2", `move_periods "blocks":["b1"],"to":"2027-02-30"`)
	s.refuses(plan.Invalid, "push, auto, manual", `move_periods "blocks":["b1"],"by":"1d","mode":"fast"`)
	s.refuses(plan.Invalid, "must be FS or SS", `add_link "from":"b1","to":"G","type":"FF"`)
	s.refuses(plan.Invalid, "is not a colour", `update_block "block":"b1","color":"url(x)"`)
	s.refuses(plan.TooLarge, "longer than 1000", `add_block "label":"`+strings.Repeat("é", 1001)+`"`)
}

func TestReorder(t *testing.T) {
	s := chain(t, "push").do(`add_group "name":"G"`, `add_group "name":"H","parent":"G"`, `add_line "name":"L"`)
	s.do(`reorder "item":"C","before":"A"`).same(s.outline(), "C A B G .H L")
	s.same(len(s.last.Changes), 1)
	s.do(`reorder "item":"A","into":"H"`, `reorder "item":"B","after":"A"`).same(s.outline(), "C G .H ..A ..B L")
	s.do(`reorder "item":"A","into":"L"`, `reorder "item":"H","into":""`).same(s.outline(), "C G L H .B")
	s.do(`reorder "item":"A","into":"G"`).same(s.outline(), "C G .A L H .B")
	s.refuses(plan.Invalid, "inside itself", `reorder "item":"G","before":"A"`)
	for range 12 { // more often than one gap can be halved
		s.do(`reorder "item":"H","after":"C"`, `reorder "item":"G","after":"C"`).same(s.outline(), "C G .A H .B L")
	}
}

func TestJoiningALinkedGroupObeysItsLinks(t *testing.T) {
	s := chain(t, "push").do(`add_group "name":"G"`, `add_block "label":"X","duration":"2d"`, `add_block "label":"Y"`,
		`add_link "from":"C","to":"G"`, `add_link "from":"G","to":"Y"`)
	s.do(`reorder "item":"X","into":"G"`).shows("X 03-11 03-12", "Y 03-15 03-15")
	s.do(`add_block "label":"Z","group":"G","start":"2027-03-01","duration":"4d"`).shows("Z 03-11 03-16", "Y 03-17 03-17")
	s.do(`delete "items":["Z"],"mode":"auto"`).shows("Y 03-15 03-15")
	s.do(`update_group "group":"G","not_before":"2027-03-22"`).shows("X 03-22 03-23", "Y 03-24 03-24")
}

func TestDuplicate(t *testing.T) {
	s := begin(t, `add_group "name":"G"`, `add_block "label":"A","group":"G","actions":["Do"]`, `add_block "label":"B","group":"G","after":["A"]`,
		`add_block "label":"Z","after":["B"]`, `update_progress "block":"A","percent":100`)
	s.do(`duplicate "item":"G","name":"H","by":"1w"`).shows("H 03-08 03-09").same(s.outline(), "G .A .B H .A .B Z")
	s.same(s.Counts().Links, 3)
	s.same(s.Progress(2), plan.Fraction(0))
	s.same(plan.Live(s.Actions), 2)
	s.do(`duplicate "item":"b1","name":"A2"`).same(s.outline(), "G .A .A2 .B H .A .B Z")
}

func TestDeletingLeavesNothingDangling(t *testing.T) {
	s := chain(t, "push").do(`add_member "name":"Ada"`, `add_line "name":"L","member":"Ada"`, `assign "blocks":["A"],"member":"Ada"`,
		`add_action "block":"B","label":"Do"`, `add_action "block":"A","label":"Check","member":"Ada"`, `set_absences "member":"Ada","add":[{"from":"2027-03-02"}]`)
	s.do(`delete "items":["B","Ada"]`).shows("C 03-10 03-10").same(s.outline(), "A C L")
	s.same(s.Counts().Links+plan.Live(s.Absences)+len(s.block("A").Assignments), 0)
	s.same(plan.Live(s.Actions), 1)
	s.same(s.do(`add_block "label":"D"`).block("D").ID, plan.ID(4))
}

func TestAssignmentsAndAbsences(t *testing.T) {
	s := begin(t, `add_member "name":"Ada"`, `add_member "name":"Noor","capacity":80`, `add_line "name":"L","member":"Ada"`,
		`add_block "label":"A","line":"L","duration":"2w"`, `add_block "label":"B","members":["Noor","Ada 25%"]`)
	s.same(s.AssignmentsText(s.block("B").Assignments), "Noor 80%, Ada 25%")
	s.refuses(plan.Conflict, "member of its line", `unassign "blocks":["A"],"member":"Ada"`)
	s.do(`assign "blocks":["A"],"member":"Noor","percent":50`).same(s.AssignmentsText(s.block("A").Assignments), "Ada, Noor 50%")
	s.do(`set_absences "member":"Ada","add":[{"from":"2027-03-02","to":"2027-03-09"},{"from":"2027-03-08","to":"2027-03-10"}]`)
	s.same(s.risks(), "“A” (b1) loses 7d to the absence of Ada")
	s.do(`set_absences "member":"Ada","remove":[{"from":"2027-03-04","to":"2027-03-05"}]`).same(s.risks(), "“A” (b1) loses 5d to the absence of Ada")
	s.do(`set_absences "member":"Ada","replace":true`).same(s.risks(), "")
}

func TestUndoIsRefusedOnlyWhenTheSameThingsChanged(t *testing.T) {
	s := chain(t, "push")
	move := s.do(`move_periods "blocks":["A"],"by":"1d"`).last.Changes
	s.do(`update_block "block":"B","label":"Renamed"`)
	s.keep(edit.Revert(s.Analysis, move, s.env())).shows("A 03-01 03-05", "Renamed 03-08 03-09")

	for _, c := range []struct {
		undone, later string
		code          plan.Code
		words         string
	}{
		{`move_periods "blocks":["A"],"by":"1d"`, `move_periods "blocks":["C"],"by":"1d"`, plan.Conflict, "the dates of “C”"},
		{`move_periods "blocks":["A"],"by":"1d"`, `update_block "block":"B","locked":true`, plan.Locked, "“B” (b2) is locked"},
		{`move_periods "blocks":["A"],"by":"2w"`, `set_calendar "add_exceptions":[{"from":"2027-03-02"}]`, plan.Conflict, "fit its calendar"},
		{`delete_link "link":"k1"`, `add_link "from":"C","to":"A","mode":"manual"`, plan.Conflict, "A > B > C > A"},
		{`add_block "label":"D"`, `add_action "block":"D","label":"Do"`, plan.Conflict, "would no longer exist"},
	} {
		s = chain(t, "push")
		changes := s.do(c.undone).last.Changes
		_, err := edit.Revert(s.do(c.later).Analysis, changes, s.env())
		s.isRefusal(err, c.code, c.words)
	}
}

func TestRestoringAVersionKeepsIDsSpent(t *testing.T) {
	s := chain(t, "push").do(`delete "items":["B"]`, `add_block "label":"D"`, `move_periods "blocks":["A"],"by":"1w"`)
	s.do(`restore_version "version":"1"`, `add_block "label":"E"`).shows("A 03-01 03-05", "B 03-08 03-09").same(s.outline(), "A B C E")
	s.same(s.block("E").ID, plan.ID(5))
}

func TestAReachedMilestoneIsWordedOnItsOwnDay(t *testing.T) {
	s := begin(t, `add_milestone "label":"M"`)
	before := s.Analysis
	described := fields.Describe(layout.Compare(before, s.do(`update_progress "block":"M","percent":100`).Analysis))
	s.same(described[2].In(plan.English), "“M” (b1): actual end none → 2027-03-01")
}

func TestChangesThatTheChartCannotShowAreListed(t *testing.T) {
	s := chain(t, "push").do(`add_member "name":"Ada"`)
	before := s.Analysis
	s.do(`set_settings "mode":"auto"`, `update_line "line":"A","member":"Ada"`, `update_block "block":"B","notes":"Secret","label":"B2"`, `delete_link "link":"k2"`)
	described := fields.Describe(layout.Compare(before, s.Analysis))
	list := plan.Phrase{EN: "{0}"}
	s.same(list.With(described).In(plan.English),
		"the settings: mode push → auto, line l1: member none → Ada, “B2” (b2): label B → B2, “B2” (b2): notes none → Secret, removed link “B” > “C” (k2)")
}
