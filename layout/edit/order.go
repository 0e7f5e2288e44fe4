package edit

import "github.com/palmaplan/palmaplan/layout/plan"

// position gives the parent and Order of a group, a line or an action.
func position(item plan.Item) (parent plan.ID, order int32) {
	switch item := item.(type) {
	case *plan.Group:
		return item.Parent, item.Order
	case *plan.Line:
		return item.Group, item.Order
	case *plan.Action:
		return item.Block, item.Order
	}
	return 0, 0
}

func (e *editor) parentOf(ref plan.Ref) plan.ID {
	parent, _ := position(e.Get(ref))
	return parent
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

// siblings lists a block's actions, or a group's children, in order.
func (e *editor) siblings(kind plan.Kind, parent plan.ID) []plan.Ref {
	var refs []plan.Ref
	if kind == plan.KindAction {
		for _, id := range e.analysis().ActionsOf(parent) {
			refs = append(refs, plan.Ref{Kind: kind, ID: id})
		}
		return refs
	}
	rows := e.analysis().Outline().Inside(parent)
	for _, row := range rows {
		if row.Depth == rows[0].Depth {
			refs = append(refs, row.Ref)
		}
	}
	return refs
}

// insert puts an item under a parent, beside a neighbour or else last. Others are renumbered only when there is no room.
func (e *editor) insert(ref plan.Ref, parent plan.ID, neighbour plan.Ref, below bool) {
	if ref == neighbour {
		return
	}
	var others []plan.Ref
	at := -1
	for _, sibling := range e.siblings(ref.Kind, parent) {
		if sibling == neighbour {
			if at = len(others); below {
				at++
			}
		}
		if sibling != ref {
			others = append(others, sibling)
		}
	}
	if at < 0 {
		at = len(others)
	}
	e.lastOrder = nil
	low, high := e.gap(others, at)
	if high-low < 2 {
		for i, sibling := range others {
			e.setPosition(sibling, parent, int32(i+1)*plan.OrderStep)
		}
		low, high = e.gap(others, at)
	}
	if order := e.orderOf(ref); e.parentOf(ref) != parent || order <= low || order >= high {
		e.setPosition(ref, parent, low+(high-low)/2)
	}
}

// gap gives the Orders on either side of a position among siblings.
func (e *editor) gap(siblings []plan.Ref, at int) (low, high int32) {
	if at > 0 {
		low = e.orderOf(siblings[at-1])
	} else if len(siblings) > 0 {
		low = e.orderOf(siblings[0]) - 2*plan.OrderStep
	}
	if at < len(siblings) {
		return low, e.orderOf(siblings[at])
	}
	return low, low + 2*plan.OrderStep
}
