package planner

import (
	"context"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// RankBefore gives the rank that an opened schedule had just before an instant of the clock's zone, or 0 if it had none.
func (p *Planner) RankBefore(ctx context.Context, state *State, at plan.Time) (int, error) {
	if state.Clipped {
		return 0, OnlyTheClip()
	}
	year, month, day := at.Day().Date()
	instant := time.Date(year, time.Month(month), day, 0, int(at.MinuteOfDay()), 0, 0, p.now().Location())
	rank, err := p.store.RankBefore(ctx, state.ID, store.InstantOf(instant))
	return min(rank, state.Rank), err
}
