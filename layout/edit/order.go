package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func (e *editor) parentOf(ref plan.Ref) plan.ID {
	parent, _ := position(e.Get(ref))
	return parent.ID
}

func (e *editor) orderOf(ref plan.Ref) int32 {
	_, order := position(e.Get(ref))
	return order
}

func (e *editor) setPosition(ref plan.Ref, parent plan.ID, order int32) {
	switch old := e.Get(ref).(type) {
	case *plan.Group:
		group := *old
		group.Parent, group.Order = parent, order
		e.Put(&group)
	case *plan.Line:
		line := *old
		line.Group, line.Order = parent, order
		e.Put(&line)
	case *plan.Action:
		action := *old
		action.Block, action.Order = parent, order
		e.Put(&action)
	}
}

// ranking gives the keys of a parent's children in order, and from then on keeps them so.
func (e *editor) ranking(parent plan.Ref) []sortKey {
	keys, known := e.rankings[parent]
	if !known {
		keys = e.childKeys(parent)
		e.rankings[parent] = keys
	}
	return keys
}

// noteOrder keeps the rankings true as an item replaces another. Either may be nil.
func (e *editor) noteOrder(ref plan.Ref, old, item plan.Item) {
	was, oldOrder := position(old)
	parent, order := position(item)
	if was == parent && oldOrder == order {
		return
	}
	if keys, known := e.rankings[was]; known {
		at, _ := slices.BinarySearch(keys, keyOf(ref, oldOrder))
		e.rankings[was] = slices.Delete(keys, at, at+1)
	}
	if keys, known := e.rankings[parent]; known {
		at, _ := slices.BinarySearch(keys, keyOf(ref, order))
		e.rankings[parent] = slices.Insert(keys, at, keyOf(ref, order))
	}
}

// appendOrder gives an Order after all of a group's children, or a block's actions.
func (e *editor) appendOrder(parent plan.Ref) int32 {
	if keys := e.ranking(parent); len(keys) > 0 {
		return max(orderIn(keys[len(keys)-1]), 0) + plan.OrderStep
	}
	return plan.OrderStep
}

// insert puts an item under a parent, beside a neighbour or else last. Others are renumbered only when there is no room.
func (e *editor) insert(ref, parent, neighbour plan.Ref, below bool) {
	if ref == neighbour {
		return
	}
	low, high := e.gap(ref, parent, neighbour, below)
	if high-low < 2 {
		delete(e.rankings, parent)
		var order int32
		for _, sibling := range e.children(parent) {
			if sibling != ref {
				order += plan.OrderStep
				e.setPosition(sibling, parent.ID, order)
			}
		}
		low, high = e.gap(ref, parent, neighbour, below)
	}
	if order := e.orderOf(ref); e.parentOf(ref) != parent.ID || order <= low || order >= high {
		e.setPosition(ref, parent.ID, low+(high-low)/2)
	}
}

// gap gives the Orders on either side of where insert puts an item.
func (e *editor) gap(ref, parent, neighbour plan.Ref, below bool) (low, high int32) {
	keys := e.ranking(parent)
	next := len(keys)
	if neighbour.ID != 0 {
		if next, _ = slices.BinarySearch(keys, keyOf(neighbour, e.orderOf(neighbour))); below {
			next++
		}
	}
	previous, own := next-1, keyOf(ref, e.orderOf(ref))
	if previous >= 0 && keys[previous] == own {
		previous--
	} else if next < len(keys) && keys[next] == own {
		next++
	}
	switch {
	case previous < 0 && next == len(keys):
		return 0, 2 * plan.OrderStep
	case previous < 0:
		return orderIn(keys[next]) - 2*plan.OrderStep, orderIn(keys[next])
	case next == len(keys):
		return orderIn(keys[previous]), orderIn(keys[previous]) + 2*plan.OrderStep
	}
	return orderIn(keys[previous]), orderIn(keys[next])
}
