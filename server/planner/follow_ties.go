package planner

import (
	"cmp"
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// sourceOf gives what an item is a copy of: the ID of a person, or that of a schedule with one of its items.
// Both are empty for any other item, and for nil.
func sourceOf(item plan.Item) (source, sourceItem string) {
	if b, isBlock := item.(*plan.Block); isBlock && b.IsMirror() {
		return b.Mirror.Schedule, b.Mirror.Item.String()
	}
	if member, isMember := item.(*plan.Member); isMember {
		return member.Person, ""
	}
	return "", ""
}

func isCopy(item plan.Item) bool {
	source, _ := sourceOf(item)
	return source != ""
}

// tiesOf lists what a state follows, with no makers.
func tiesOf(id string, s *plan.Schedule) (ties []store.Tie) {
	for _, kind := range []plan.Kind{plan.KindMember, plan.KindBlock} {
		for ref := (plan.Ref{Kind: kind, ID: 1}); ref.ID < s.NextID(kind); ref.ID++ {
			source, sourceItem := sourceOf(s.Get(ref))
			if source == "" {
				continue
			}
			tie := store.Tie{Schedule: id, Item: ref.String(), Source: source, SourceItem: sourceItem}
			if tie.IsLink() {
				tie.At = s.Dates[ref.ID].Start
				tie.Frozen = s.Blocks[ref.ID].Mirror.Frozen != plan.Following
			}
			ties = append(ties, tie)
		}
	}
	return ties
}

// touchesCopy reports whether a change adds, alters or removes a copy, so that it may no longer match its source.
func touchesCopy(after *plan.Schedule, change plan.Change) bool {
	if change.Ref.Kind == plan.KindDates {
		b := after.Block(change.Ref.ID)
		return b != nil && b.IsMirror()
	}
	if absence, isAbsence := cmp.Or(change.After, change.Before).(*plan.Absence); isAbsence {
		return isCopy(after.Get(plan.Ref{Kind: plan.KindMember, ID: absence.Member}))
	}
	if link, isLink := cmp.Or(change.After, change.Before).(*plan.Link); isLink { // its lag decides whether a mirror holds a length
		return isCopy(after.Get(link.From))
	}
	if change.Ref.Kind == plan.KindCalendar || change.Ref.Kind == plan.KindSettings { // a person's week is laid over a calendar's
		return slices.ContainsFunc(after.Members, func(member *plan.Member) bool { return personOf(member) != "" })
	}
	return isCopy(change.Before) || isCopy(change.After)
}

// retying is what a write does to its schedule's ties. The zero value does nothing.
type retying struct {
	schedule string
	changed  []retied
	recheck  bool // the schedule must be compared with its sources again
	serial   *int // under which the search for a cycle was made, if there was one
}

// retied is a tie before and after a write. One that is new has a zero before.
type retied struct{ before, after store.Tie }

// begins reports whether the schedule starts to follow a source through this tie.
func (r retied) begins() bool {
	return !r.after.Removed && (r.before.Removed || !sameSource(r.before, r.after))
}

func sameSource(a, b store.Tie) bool { return a.Source == b.Source && a.SourceItem == b.SourceItem }

// retie makes stored ties match a state. Each keeps its maker for as long as it keeps its source.
func retie(id string, stored []store.Tie, s *plan.Schedule) retying {
	left := map[string]store.Tie{}
	for _, tie := range stored {
		left[tie.Item] = tie
	}
	r := retying{schedule: id}
	for _, tie := range tiesOf(id, s) {
		old := left[tie.Item]
		delete(left, tie.Item)
		if sameSource(old, tie) {
			tie.Maker = old.Maker
		}
		if tie != old {
			r.changed = append(r.changed, retied{old, tie})
		}
	}
	for _, old := range stored {
		if _, gone := left[old.Item]; gone && !old.Removed {
			removed := old
			removed.Removed = true
			r.changed = append(r.changed, retied{old, removed})
		}
	}
	slices.SortFunc(r.changed, func(a, b retied) int { return cmp.Compare(a.after.Item, b.after.Item) }) // racing writers lock them alike
	return r
}

// retieAfter gives what a caller's write does to the ties. It refuses a link that they may not make, and a cycle across schedules.
// A write that touches no copy, and opens no path from one, costs no query.
func (p *Planner) retieAfter(ctx context.Context, caller Caller, before *State, write resolvedWrite) (r retying, err error) {
	after := write.After.Schedule
	if slices.ContainsFunc(write.Changes, func(change plan.Change) bool { return touchesCopy(after, change) }) {
		stored, err := p.store.Ties(ctx, before.ID)
		if err != nil {
			return r, err
		}
		r = retie(before.ID, stored, after)
		r.recheck = true
	}
	if err := p.vouchFor(ctx, caller, before, write, r); err != nil || !mayCloseCycle(after, write.Changes) {
		return r, err
	}
	serial, err := p.store.TieSerial(ctx)
	if err != nil {
		return r, err
	}
	r.serial = &serial
	return r, p.checkNoCycle(ctx, before.ID, write.After)
}

// retieNew is retieAfter for a new schedule, which nothing follows yet. Its links stay live only if the caller could make them.
func (p *Planner) retieNew(ctx context.Context, caller Caller, state *State) (retying, error) {
	r := retie(state.ID, nil, state.stored().Schedule)
	r.recheck = len(r.changed) > 0
	for i, tie := range r.changed {
		if !tie.after.IsLink() || tie.after.Frozen {
			continue
		}
		_, readable, err := p.readable(ctx, caller, tie.after.Source)
		if err != nil {
			return r, err
		}
		if readable {
			r.changed[i].after.Maker = caller.User
		}
	}
	return r, nil
}

// write comes before the schedule's own entry, so that every transaction takes its locks in the same order.
func (r retying) write(tx store.Tx) error {
	if err := r.lock(tx); err != nil {
		return err
	}
	for _, tie := range r.changed {
		if err := tx.PutTie(tie.after); err != nil {
			return err
		}
	}
	for _, tie := range r.changed {
		if !tie.begins() || !tie.after.IsLink() {
			continue
		}
		if err := tx.NoteFollowed(tie.after.Source); err != nil {
			return err
		}
	}
	if r.recheck {
		return tx.MarkBehind(r.schedule)
	}
	return nil
}

func (r retying) lock(tx store.Tx) error {
	switch {
	case r.serial != nil:
		return tx.AdvanceTieSerial(*r.serial)
	case slices.ContainsFunc(r.changed, retied.begins):
		return tx.LockTies()
	}
	return nil
}
