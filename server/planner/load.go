package planner

import (
	"context"
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// load gives a schedule at a rank that it has reached, from the cache if it can.
func (p *Planner) load(ctx context.Context, schedule string, rank int) (*layout.Analysis, error) {
	latest, found := p.cache.get(cacheKey{schedule, 0})
	if found && latest.rank == rank {
		return latest.analysis, nil
	}
	if earlier, found := p.cache.get(cacheKey{schedule, rank}); found {
		return earlier.analysis, nil
	}
	loaded, err, _ := p.cache.loads.Do(schedule+"@"+strconv.Itoa(rank), func() (any, error) {
		// Others may be waiting for this load, so one caller's cancellation must not end it.
		analysis, err := p.read(context.WithoutCancel(ctx), schedule, rank, latest)
		if err == nil {
			p.cache.put(schedule, rank, analysis)
		}
		return analysis, err
	})
	analysis, _ := loaded.(*layout.Analysis)
	return analysis, err
}

// read takes a state from the store. If this process knows another, it starts from that one, and shares what it can with it.
func (p *Planner) read(ctx context.Context, schedule string, rank int, known cached) (*layout.Analysis, error) {
	var state *plan.Schedule
	var err error
	switch {
	case known.rank > rank:
		state, err = p.store.Rewind(ctx, schedule, rank, known.analysis.Schedule, known.rank)
	case known.rank > 0:
		state, err = p.store.Load(ctx, schedule, rank, known.analysis.Schedule, known.rank)
	}
	if state == nil && err == nil {
		state, err = p.store.Load(ctx, schedule, rank, plan.Empty(), 0)
	}
	switch {
	case err != nil:
		return nil, err
	case known.analysis == nil:
		return layout.Analyze(state), nil
	}
	return known.analysis.Next(state.Sharing(known.analysis.Schedule)), nil
}
