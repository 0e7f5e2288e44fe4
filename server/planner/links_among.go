package planner

import (
	"context"

	"github.com/palmaplan/palmaplan/store"
)

// LinksAmong lists the links that have both ends in schedules that a caller can read.
func (p *Planner) LinksAmong(ctx context.Context, caller Caller) ([]store.Tie, error) {
	listings, err := p.List(ctx, caller, false)
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(listings))
	for i := range listings {
		ids[i] = listings[i].ID
	}
	return p.store.LinksBetween(ctx, ids)
}
