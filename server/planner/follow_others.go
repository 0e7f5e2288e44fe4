package planner

import (
	"context"
	"errors"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// This file is the one way from the schedule that a caller came for to those at the other end of its links.

// SeesOthers reports whether a caller may learn anything of a schedule other than the one that they came for.
func (c Caller) SeesOthers() bool { return !c.Link && (c.Schedule == "" || c.SignedIn) }

// AsReaderOfOthers is for a caller who SeesOthers.
func (c Caller) AsReaderOfOthers() Caller {
	c.Schedule = ""
	c.Limit = min(c.Limit, Viewer)
	return c
}

// OpenOther is Open, for reading, of a schedule other than the one that the caller came for.
func (p *Planner) OpenOther(ctx context.Context, caller Caller, schedule string) (*State, error) {
	if !caller.SeesOthers() {
		return nil, plan.Refuse(plan.Forbidden, onlyThisSchedule.With())
	}
	return p.Open(ctx, caller.AsReaderOfOthers(), schedule)
}

// Others lists the schedules from which a caller may link into one.
func (p *Planner) Others(ctx context.Context, caller Caller, id string) ([]store.Listing, error) {
	if !caller.SeesOthers() {
		return nil, nil
	}
	listings, err := p.List(ctx, caller.AsReaderOfOthers(), false)
	return slices.DeleteFunc(listings, func(listing store.Listing) bool { return listing.ID == id }), err
}

// readable reports whether a caller can read a schedule other than the one that they came for.
func (p *Planner) readable(ctx context.Context, caller Caller, id string) (store.Listing, bool, error) {
	if !caller.SeesOthers() {
		return store.Listing{}, false, nil
	}
	listing, err := p.store.Listing(ctx, caller.User, id)
	if errors.Is(err, store.ErrNotFound) {
		return listing, false, nil
	}
	return listing, err == nil && caller.AsReaderOfOthers().sees(&listing, false), err
}

// LinksOut lists the live links from an open schedule into those that the caller can read.
func (p *Planner) LinksOut(ctx context.Context, caller Caller, state *State) ([]store.Tie, error) {
	if !caller.SeesOthers() {
		return nil, nil
	}
	ties, err := p.store.Followers(ctx, state.ID)
	if err != nil {
		return nil, err
	}
	var links []store.Tie
	readable := map[string]bool{}
	for _, tie := range ties {
		if _, known := readable[tie.Schedule]; !known {
			_, readable[tie.Schedule], err = p.readable(ctx, caller, tie.Schedule)
			if err != nil {
				return nil, err
			}
		}
		if readable[tie.Schedule] && !tie.Frozen {
			links = append(links, tie)
		}
	}
	return links, nil
}
