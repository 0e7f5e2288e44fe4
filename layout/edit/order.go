package edit

import (
	"math/bits"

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

// rankingOf gives a parent's children in order, and from then on keeps them so.
func (e *editor) rankingOf(parent plan.Ref) *ranking {
	if e.rankings[parent] == nil {
		e.rankings[parent] = newRanking(e.childKeys(parent))
	}
	return e.rankings[parent]
}

// noteOrder keeps the rankings true as an item replaces another. Either may be nil.
func (e *editor) noteOrder(ref plan.Ref, old, item plan.Item) {
	was, oldOrder := position(old)
	parent, order := position(item)
	if was == parent && oldOrder == order {
		return
	}
	if siblings := e.rankings[was]; siblings != nil {
		siblings.remove(keyOf(ref, oldOrder))
	}
	if siblings := e.rankings[parent]; siblings != nil {
		siblings.add(keyOf(ref, order))
	}
}

// appendOrder gives an Order after all of a group's children, or a block's actions.
func (e *editor) appendOrder(parent plan.Ref) int32 {
	return max(orderIn(e.rankingOf(parent).before(afterAll)), 0) + plan.OrderStep
}

// insert puts an item under a parent, beside a neighbour or else last.
func (e *editor) insert(ref, parent, neighbour plan.Ref, below bool) {
	if ref == neighbour {
		return
	}
	siblings, own := e.rankingOf(parent), keyOf(ref, e.orderOf(ref))
	previous := siblings.before(afterAll)
	if neighbour.ID != 0 {
		if previous = keyOf(neighbour, e.orderOf(neighbour)); !below {
			previous = siblings.before(previous)
		}
	}
	if previous == own {
		previous = siblings.before(own)
	}
	next := siblings.after(previous)
	if next == own {
		if next = siblings.after(own); orderIn(previous) < orderIn(own) && (next == 0 || orderIn(own) < orderIn(next)) {
			return
		}
	}
	var low int32
	if previous != 0 {
		low = orderIn(previous)
	} else if next != 0 {
		low = orderIn(next) - 2*plan.OrderStep
	}
	crowded, step := siblings.roomAfter(previous, own, low)
	e.setPosition(ref, parent.ID, low+step)
	for i, key := range crowded {
		e.setPosition(childAt(parent, key), parent.ID, low+int32(i+2)*step)
	}
}

// roomAfter gives the siblings, usually none, that must be renumbered for an item to follow one of Order low, and the
// step between the new Orders. The more there are, the wider the step must be, so that renumbering stays rare.
func (r *ranking) roomAfter(previous, own sortKey, low int32) (crowded []sortKey, step int32) {
	for key := r.after(previous); key != 0; key = r.after(key) {
		if key == own {
			continue
		}
		steps := int32(len(crowded)) + 2
		if step = (orderIn(key) - low) / steps; step > plan.OrderStep/20*int32(bits.Len(uint(len(crowded)))) {
			return crowded, step
		}
		crowded = append(crowded, key)
	}
	return crowded, plan.OrderStep
}
