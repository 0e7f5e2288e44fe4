package tools

import "testing"

const threeBlocks = `{"op":"add_block","label":"A","duration":"5d"},{"op":"add_block","label":"B","after":["A"]},{"op":"add_block","label":"Apart"},
	{"op":"add_block","label":"Manage","spans":["all"]}`

func (d *desk) proposal(commands string) string {
	d.Helper()
	return d.ok("what_if", `{"schedule":"$S","commands":[`+commands+`]}`).field("proposal")
}

func (d *desk) decide(proposal, more string) answer {
	d.Helper()
	return d.do("apply_patch", `{"schedule":"$S","proposal":"`+proposal+`"`+more+`}`)
}

func (d *desk) refusedAs(a answer, code, fact string) {
	d.Helper()
	if got := a.field("code"); got != code {
		d.Errorf("the code is %q, want %q", got, code)
	}
	d.says(a, fact)
}

const lengthen = `{"op":"resize_period","block":"A","duration":"7d"}`

func TestARejectedProposalStaysRejected(t *testing.T) {
	d := newDesk(t).planned(threeBlocks)
	id := d.proposal(lengthen)
	d.says(d.decide(id, `,"reject":true`), "was rejected")
	d.says(d.decide(id, `,"reject":true`), "was rejected")
	d.refusedAs(d.decide(id, ""), "conflict", "was rejected")
	d.refusedAs(d.decide(id, `,"refresh":true`), "conflict", "was rejected")
	d.says(d.ok("diff_versions", `{"schedule":"$S","proposal":"`+id+`"}`), "was rejected")
	if d.rank() != "1" {
		t.Error("something was written")
	}
}

func TestAnAcceptedProposalSaysWhetherItStands(t *testing.T) {
	d := newDesk(t).planned(threeBlocks)
	id := d.proposal(lengthen)
	d.says(d.decide(id, ""), "rank 2")
	d.refusedAs(d.decide(id, `,"expected_rank":1`), "stale", "already applied")
	d.refusedAs(d.decide(id, `,"reject":true`), "conflict", "already applied")
	d.ok("undo", `{"schedule":"$S"}`)
	d.refusedAs(d.decide(id, ""), "stale", "then undone")
	d.ok("redo", `{"schedule":"$S"}`)
	d.refusedAs(d.decide(id, ""), "stale", "already applied")
}

func TestAProposalIsRefreshedPastUnrelatedEdits(t *testing.T) {
	d := newDesk(t).planned(threeBlocks)
	id := d.proposal(`{"op":"resize_period","block":"A","duration":"7d"},{"op":"add_group","name":"G"},
		{"op":"add_block","label":"C","group":"G","after":["B"],"actions":["Call"]}`)
	d.patch(`{"op":"add_group","name":"H"},{"op":"add_block","label":"D","group":"H","after":["Apart"],"duration":"6d","actions":["Write"]}`)
	fresh := d.decide(id, `,"refresh":true`).field("proposal")
	if again := d.decide(id, `,"refresh":true`).field("proposal"); fresh == id || again != fresh || d.rank() != "2" {
		t.Errorf("%s became %s, then %s, at rank %s", id, fresh, again, d.rank())
	}
	d.refusedAs(d.decide(id, ""), "stale", fresh)
	d.says(d.decide(fresh, ""), "rank 3")
	d.says(d.ok("explain", `{"schedule":"$S","block":"C"}`), "2027-03-11", "“B”")
	d.says(d.ok("explain", `{"schedule":"$S","block":"D"}`), "2027-03-09", "“Apart”")
	d.says(d.ok("explain", `{"schedule":"$S","block":"Manage"}`), "2027-03-11")
}

func TestAProposalIsNotRefreshedPastEditsThatBearOnIt(t *testing.T) {
	for _, edit := range []string{
		`{"op":"move_periods","blocks":["B"],"by":"1d"}`,
		`{"op":"update_block","block":"B","locked":true}`,
		`{"op":"add_block","label":"C","after":["B"]}`,
		`{"op":"set_calendar","add_exceptions":[{"from":"2027-03-09"}]}`,
		`{"op":"delete","items":["B"]}`,
	} {
		d := newDesk(t).planned(threeBlocks)
		id := d.proposal(lengthen)
		d.patch(edit)
		d.refusedAs(d.decide(id, `,"refresh":true`), "stale", "cannot be refreshed")
	}
}
