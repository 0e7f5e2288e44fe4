package edit_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func TestIndentingUnderABlockMakesItAGroupWithItsLinks(t *testing.T) {
	for _, mode := range []string{"push", "auto"} {
		s := chain(t, mode).do(`add_block "label":"D","duration":"4d"`, `reorder "item":"D","after":"B"`, `update_block "block":"B","notes":"Kept"`)
		s.do(`indent "items":["D"]`).shows("B 03-08 03-11", "D 03-08 03-11", "C 03-12 03-12")
		s.same(s.outline(), "A B .D C")
		s.same(s.Groups[1].Notes, "Kept")

		s.do(`outdent "items":["D"]`).shows("B 03-08 03-08")
		s.same(s.outline(), "A B D C")
		s.same(s.block("B").Notes, "Kept")
		s.same(plan.Live(s.Links), 2)
	}
}

func TestIndentingDropsTheLinkBetweenARowAndItsNewGroup(t *testing.T) {
	s := chain(t, "push").do(`indent "items":["B","C"]`)
	s.same(s.outline(), "A .B .C")
	s.same(plan.Live(s.Links), 1)
	s.same(s.do(`indent "items":["C"]`).outline(), "A .B ..C")
}

func TestRowsInsideAnotherGoAlongWithIt(t *testing.T) {
	s := begin(t, `add_group "name":"G"`, `add_group "name":"H"`, `add_block "label":"A","group":"H"`, `add_block "label":"B","group":"H"`)
	s.same(s.do(`indent "items":["H","A","B"]`).outline(), "G .H ..A ..B")
	s.same(s.do(`outdent "items":["A","B"]`).outline(), "G .H .A .B")
}

func TestIndentingNeverLosesARecord(t *testing.T) {
	s := chain(t, "push").do(`update_progress "block":"A","percent":20`, `update_block "block":"B","locked":true`)
	s.refuses(plan.Invalid, "first row", `indent "items":["A"]`)
	s.refuses(plan.Invalid, "would lose its progress", `indent "items":["B"]`)
	s.refuses(plan.Locked, "B", `indent "items":["C"]`)
	s.refuses(plan.Invalid, "top level", `outdent "items":["C"]`)
}
