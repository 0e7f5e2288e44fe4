package edit

import "github.com/palmaplan/palmaplan/layout/plan"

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

// appendOrder gives an Order after all of a group's children.
func (e *editor) appendOrder(group plan.ID) int32 {
	if e.lastOrder = grown(e.lastOrder, group); e.lastOrder[group] == 0 {
		e.eachChild(plan.GroupRef(group), func(_ plan.Ref, order int32) { e.lastOrder[group] = max(e.lastOrder[group], order) })
	}
	return e.lastOrder[group] + plan.OrderStep
}

// noteOrder keeps lastOrder true as an item replaces another. Either may be nil.
func (e *editor) noteOrder(old, item plan.Item) {
	known := func(parent plan.Ref) bool {
		return parent.Kind == plan.KindGroup && int(parent.ID) < len(e.lastOrder) && e.lastOrder[parent.ID] != 0
	}
	if parent, order := position(old); known(parent) && order == e.lastOrder[parent.ID] {
		e.lastOrder[parent.ID] = 0
	}
	if parent, order := position(item); known(parent) {
		e.lastOrder[parent.ID] = max(e.lastOrder[parent.ID], order)
	}
}

// insert puts an item under a parent, beside a neighbour or else last. Others are renumbered only when there is no room.
func (e *editor) insert(ref, parent, neighbour plan.Ref, below bool) {
	if ref == neighbour {
		return
	}
	low, high := e.gap(ref, parent, neighbour, below)
	if high-low < 2 {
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
	const none = ^sortKey(0)
	split := none // the siblings below this key go above the item
	if neighbour.ID != 0 {
		if split = keyOf(neighbour, e.orderOf(neighbour)); below {
			split++
		}
	}
	above, beneath := sortKey(0), none
	e.eachChild(parent, func(sibling plan.Ref, order int32) {
		switch key := keyOf(sibling, order); {
		case sibling == ref:
		case key < split && key > above:
			above, low = key, order
		case key >= split && key < beneath:
			beneath, high = key, order
		}
	})
	switch {
	case beneath == none:
		return low, low + 2*plan.OrderStep
	case above == 0:
		return high - 2*plan.OrderStep, high
	}
	return low, high
}
