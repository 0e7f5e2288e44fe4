package tools

import "testing"

func TestExplainLooksThroughAnEmptyGroup(t *testing.T) {
	d := newDesk(t).planned(twoBlocks + `,{"op":"add_group","name":"G"},{"op":"add_link","from":"B","to":"G"},{"op":"add_block","label":"C","after":["G"]}`)
	d.says(d.ok("explain", `{"schedule":"$S","block":"C"}`), "“G” (g1)", "The chain begins with “A”")
	d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"update_group","group":"G","not_before":"2027-04-01"}]}`)
	d.says(d.ok("explain", `{"schedule":"$S","block":"C"}`), "has no block but a date to wait for", "2027-04-01")
}
