package plan

import "bytes"

// Change is one item before and after an edit; nil means that it did not, or no longer does, exist.
// Nil on both sides records an ID that was drawn and given up within one patch.
type Change struct {
	Ref           Ref
	Before, After Item
}

// Invert returns the change that puts the recorded value back.
func (c Change) Invert() Change { return Change{c.Ref, c.After, c.Before} }

// Apply returns the state after some changes.
func (s *Schedule) Apply(changes []Change) *Schedule {
	draft := s.Edit()
	draft.Apply(changes)
	return draft.Done()
}

// Apply stores each change's After.
func (d *Draft) Apply(changes []Change) {
	for _, change := range changes {
		d.Set(change.Ref, change.After)
	}
}

// Diff returns the changes that turn one state into another, by kind and then by ID.
func Diff(before, after *Schedule) []Change {
	var changes []Change
	for kind := range kindCount {
		if sharesTable(before, after, kind) {
			continue
		}
		beforeNext, afterNext := before.NextID(kind), after.NextID(kind)
		for id := ID(1); id < max(beforeNext, afterNext); id++ {
			if kind == KindDates && id < min(beforeNext, afterNext) && before.Dates[id] == after.Dates[id] {
				continue
			}
			ref := Ref{kind, id}
			old, now := before.Get(ref), after.Get(ref)
			if !Equal(old, now) || id == afterNext-1 && afterNext > beforeNext && kind != KindDates {
				changes = append(changes, Change{ref, old, now})
			}
		}
	}
	return changes
}

// sharesTable spares Diff the large tables that an edit did not copy.
func sharesTable(a, b *Schedule, kind Kind) bool {
	switch kind {
	case KindGroup, KindLine, KindLink:
		return a.SameShape(b)
	case KindBlock:
		return len(a.Blocks) == len(b.Blocks) && (len(a.Blocks) == 0 || &a.Blocks[0] == &b.Blocks[0])
	}
	return false
}

// Equal reports whether two items of one kind, either of which may be nil, hold the same values.
func Equal(a, b Item) bool {
	if a == b || a == nil || b == nil {
		return a == b
	}
	if _, dates := a.(Span); dates {
		return false
	}
	var first, second coder
	a.code(&first)
	b.code(&second)
	return bytes.Equal(first.out, second.out)
}
