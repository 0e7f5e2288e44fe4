// Package advisetest writes the small plans of the adviser's tests.
package advisetest

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/fields"
)

// The members of every Plan.
const (
	Ada plan.ID = 1 + iota
	Noor
	Hugo
)

// Plan starts on Monday 2027-03-01. Hugo is off on Wednesdays, and Cement is a material.
func Plan(t *testing.T, commands ...edit.Command) *layout.Analysis {
	t.Helper()
	members := Patched(t, layout.Analyze(plan.New("Plan", plantest.Start)),
		edit.AddMember{Name: "Ada"}, edit.AddMember{Name: "Noor"},
		edit.AddMember{Name: "Hugo", WorkWeek: edit.WorkWeek{WorkingDays: []string{"mon", "tue", "thu", "fri"}}},
		edit.AddMember{Name: "Cement", Pay: edit.Pay{Kind: "material"}})
	return Patched(t, members, commands...)
}

// Patched runs some commands.
func Patched(t *testing.T, a *layout.Analysis, commands ...edit.Command) *layout.Analysis {
	t.Helper()
	result, err := edit.Resolve(a, commands, edit.Env{Copy: fields.Copy})
	if err != nil {
		t.Fatal(err)
	}
	return result.After
}

// Lasting adds a block planned by duration.
func Lasting(label, duration string, members ...string) edit.AddBlock {
	return edit.AddBlock{Duration: duration, NewBlock: edit.NewBlock{Label: label, BlockDetails: edit.BlockDetails{Members: &members}}}
}

// Needing adds a block planned by work.
func Needing(label, work string, members ...string) edit.AddBlock {
	b := Lasting(label, "", members...)
	b.Work = &work
	return b
}

// Spanning adds a block that spans another, or all.
func Spanning(label, spanned string, members ...string) edit.AddBlock {
	b := Lasting(label, "", members...)
	b.Spans = &[]string{spanned}
	return b
}

// Link has one block follow another.
func Link(from, to string) edit.Command { return edit.AddLink{From: from, To: to} }

// Away gives a member an absence.
func Away(member, from, to string) edit.Command {
	return edit.SetAbsences{Member: member, Add: []edit.Days{{From: from, To: to}}}
}

// Inactive makes a block inactive, or active again.
func Inactive(label string, inactive bool) edit.Command {
	return edit.UpdateBlock{Block: label, BlockDetails: edit.BlockDetails{Standing: edit.Standing{Inactive: &inactive}}}
}

// Priority sets a block's.
func Priority(label string, priority int) edit.Command {
	return edit.UpdateBlock{Block: label, BlockDetails: edit.BlockDetails{Standing: edit.Standing{Priority: &priority}}}
}

// OwnWork gives a member some work of their own on a block, after a delay.
func OwnWork(label, member, work, delay string) edit.Command {
	return edit.Assign{Blocks: []string{label}, Member: member, OwnWork: edit.OwnWork{Work: &work, Delay: &delay}}
}

// WorkOf takes another schedule's members for those of the same IDs.
func WorkOf(other *plan.Schedule, a *layout.Analysis) *workload.Elsewhere {
	elsewhere := &workload.Elsewhere{}
	for id, commitment := range workload.Commitments(layout.Analyze(other)) {
		if commitment != nil && a.Member(plan.ID(id)) != nil {
			elsewhere.Add(plan.ID(id), commitment)
		}
	}
	return elsewhere
}
