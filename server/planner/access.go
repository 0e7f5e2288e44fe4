package planner

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// maxOffered bounds the schedules that a refusal names.
const maxOffered = 8

// List gives the schedules that a caller can see, or else those that they can restore, last changed first.
func (p *Planner) List(ctx context.Context, caller Caller, deleted bool) ([]store.Listing, error) {
	all, err := p.store.Listings(ctx, caller.User)
	var seen []store.Listing
	for _, listing := range all {
		if !caller.sees(&listing, deleted) {
			continue
		}
		listing, err := p.upToDate(ctx, caller.User, listing)
		if err != nil {
			return nil, err
		}
		seen = append(seen, listing)
	}
	return seen, err
}

// sees lowers a listing's role to the caller's limit, and reports whether the schedule exists for them.
func (c Caller) sees(listing *store.Listing, deleted bool) bool {
	listing.Role = min(listing.Role, c.Limit)
	return listing.Role >= Viewer && (c.Schedule == "" || c.Schedule == listing.ID) && c.scope.holds(listing) &&
		deleted == (listing.DeletedAt != 0) && (!deleted || listing.Role == Owner)
}

// authorize finds a schedule by ID or name. One that the caller cannot see does not exist.
func (p *Planner) authorize(ctx context.Context, caller Caller, schedule string, needed Role, deleted bool) (store.Listing, error) {
	schedule = strings.TrimSpace(schedule)
	listing, err := p.store.Listing(ctx, caller.User, schedule)
	if errors.Is(err, store.ErrNotFound) || err == nil && !caller.sees(&listing, deleted) {
		listing, err = p.findByName(ctx, caller, schedule, deleted)
	} else if err == nil {
		listing, err = p.upToDate(ctx, caller.User, listing)
	}
	switch {
	case err != nil || listing.Role >= needed:
		return listing, err
	case needed == Owner:
		return listing, plan.Refuse(plan.Forbidden, ownersOnly.With())
	case caller.Link:
		return listing, plan.Refuse(plan.Forbidden, readOnlyLink.With())
	}
	return listing, plan.Refuse(plan.Forbidden, readOnly.With())
}

func (p *Planner) findByName(ctx context.Context, caller Caller, name string, deleted bool) (store.Listing, error) {
	listings, err := p.List(ctx, caller, deleted)
	if err != nil {
		return store.Listing{}, err
	}
	found := named(listings, name)
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return store.Listing{}, plan.Refuse(plan.Ambiguous, ambiguousSchedule.With(plan.Quoted(name), len(found), offer(found)))
	case deleted:
		return store.Listing{}, plan.Refuse(plan.NotFound, noDeletedSchedule.With(plan.Quoted(name)))
	}
	binned, err := p.List(ctx, caller, true)
	if err != nil {
		return store.Listing{}, err
	}
	if found := named(binned, name); len(found) > 0 {
		return store.Listing{}, plan.Refuse(plan.NotFound, scheduleDeleted.With(offer(found[:1])))
	}
	if len(listings) == 0 {
		return store.Listing{}, plan.Refuse(plan.NotFound, noSchedules.With(plan.Quoted(name)))
	}
	return store.Listing{}, plan.Refuse(plan.NotFound, noSuchSchedule.With(plan.Quoted(name), offer(nearestFirst(listings, name))))
}

// named keeps the listings with this ID or exact name or, failing that, with this name but for case and accents.
func named(listings []store.Listing, name string) []store.Listing {
	exact := slices.DeleteFunc(slices.Clone(listings), func(l store.Listing) bool { return l.Name != name && l.ID != name })
	if len(exact) > 0 {
		return exact
	}
	folded := layout.Fold(name)
	return slices.DeleteFunc(slices.Clone(listings), func(l store.Listing) bool { return layout.Fold(l.Name) != folded })
}

// nearestFirst keeps the listings that a mistyped name may mean, or all of them if none is near.
func nearestFirst(listings []store.Listing, name string) []store.Listing {
	names := make([]string, len(listings))
	for i, listing := range listings {
		names[i] = listing.Name
	}
	var near []store.Listing
	for _, i := range layout.Nearest(name, names) {
		near = append(near, listings[i])
	}
	if near == nil {
		return listings
	}
	return near
}

func offer(listings []store.Listing) []plan.Message {
	var offered []plan.Message
	for _, listing := range listings[:min(len(listings), maxOffered)] {
		offered = append(offered, namedSchedule.With(plan.Quoted(listing.Name), listing.ID))
	}
	return offered
}

func (c Caller) mayCreate() error {
	if c.Limit < Editor || c.Schedule != "" || c.Link {
		return plan.Refuse(plan.Forbidden, cannotCreate.With())
	}
	return nil
}

// mayMake judges a patch by what it changes, which covers each of its commands, and undos and proposals too.
// A link's holder does not manage members, and neither locks nor unlocks.
func (c Caller) mayMake(before *State, write resolvedWrite) error {
	if !c.Link {
		return nil
	}
	for _, change := range write.Changes {
		subject := write.After.Mention
		if change.After == nil {
			subject = before.Mention
		}
		kind := change.Ref.Kind
		switch {
		case (kind == plan.KindMember || kind == plan.KindAbsence) && !write.bringsNewcomer(before, change):
			return plan.Refuse(plan.Forbidden, noMembersByLink.With(subject(change.Ref)))
		case locked(change.Before) != locked(change.After):
			return plan.Refuse(plan.Forbidden, noLocksByLink.With(subject(change.Ref)))
		}
	}
	return nil
}

// bringsNewcomer reports whether a change to a member or an absence is that of an import which adds the member,
// or undoes that. The link's holder typed that person in their own file.
func (w resolvedWrite) bringsNewcomer(before *State, change plan.Change) bool {
	member := change.Ref.ID
	if absence, isAbsence := cmp.Or(change.After, change.Before).(*plan.Absence); isAbsence {
		member = absence.Member
	}
	if w.kind == store.Undo {
		return w.source != "" && w.After.Member(member) == nil
	}
	return w.source != "" && before.Member(member) == nil
}

func locked(item plan.Item) bool {
	block, ok := item.(*plan.Block)
	return ok && block.Locked && !block.IsMirror()
}
