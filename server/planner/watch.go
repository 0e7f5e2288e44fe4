package planner

import "context"

// Watch signals that a schedule may have changed, until stop is called. It tells nothing more, so it authorises nothing: see Rank.
func (p *Planner) Watch(id string) (wake <-chan struct{}, stop func()) { return p.store.Watch(id) }

// Rank gives a schedule's current rank without loading it.
func (p *Planner) Rank(ctx context.Context, caller Caller, schedule string) (int, error) {
	listing, err := p.authorize(ctx, caller, schedule, Viewer, false)
	if err != nil {
		return 0, err
	}
	return listing.Rank, nil
}
