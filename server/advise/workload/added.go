package workload

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Added lists the overloads that a change makes or worsens, for members who are worse off in all.
// One that only moves with its blocks is not new.
func Added(d *layout.Difference) []Overload {
	touched := touchedMembers(d)
	if !slices.Contains(touched, true) {
		return nil
	}
	var added []Overload
	var earlier [][]Booking
	for member, bookings := range bookingsOf(d.After, touched) {
		if len(bookings) == 0 {
			continue
		}
		after := overloadsOf(d.After, d.After.Members[member], bookings, steps(bookings))
		if after != nil && earlier == nil {
			earlier = bookingsOf(d.Before, touched)
		}
		var before []Overload
		if after != nil && member < len(earlier) && earlier[member] != nil {
			before = overloadsOf(d.Before, d.Before.Members[member], earlier[member], steps(earlier[member]))
		}
		added = append(added, worse(before, after)...)
	}
	return added
}

// worse compares one member's overloads. Each is known by its first and last block.
func worse(before, after []Overload) []Overload {
	key := func(o Overload) [2]Share { return [2]Share{o.Blocks[0], o.Blocks[len(o.Blocks)-1]} }
	var growth int64
	known := map[[2]Share]int64{}
	for _, o := range before {
		growth, known[key(o)] = growth-o.Excess, max(known[key(o)], o.Excess)
	}
	for _, o := range after {
		growth += o.Excess
	}
	return slices.DeleteFunc(after, func(o Overload) bool { return growth <= 0 || o.Excess <= known[key(o)] })
}

// touchedMembers marks, by ID, those whose load a difference may have raised.
func touchedMembers(d *layout.Difference) []bool {
	touched := make([]bool, max(len(d.Before.Members), len(d.After.Members)))
	for _, change := range d.Changes {
		switch item := change.After.(type) {
		case *plan.Member:
			touched[item.ID] = true
		case *plan.Line:
			if item.Member != 0 {
				touched[item.Member] = true
			}
		case *plan.Block, plan.Span:
			if b := d.After.Block(change.Ref.ID); b != nil {
				for _, assignment := range d.After.Assignees(b) {
					touched[assignment.Member] = true
				}
			}
		}
	}
	return touched
}
