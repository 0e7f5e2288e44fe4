package planner

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

const (
	// summaryEvery is how many writes pass before the summary is brought up to date, and so the most that a reader adds to it.
	summaryEvery = 256
	// maxCatchUp is the most entries that a write reads for that. A longer journal with no summary is left to its first reader.
	maxCatchUp = 4 * summaryEvery
	// creationRank is that of the first entry. It moves nothing, so its summary is empty and is never stored.
	creationRank = 1
)

// Postponed gives the blocks that were put later on purpose, however long ago, each with the start that it was given.
// A state with no past has none.
func (p *Planner) Postponed(ctx context.Context, state *State) (map[plan.ID]plan.Time, error) {
	if !state.HasPast() {
		return nil, nil
	}
	stored, err := p.storedSummary(ctx, state)
	if err != nil {
		return nil, err
	}
	known, err := p.extendSummary(ctx, state, stored)
	if err != nil {
		return nil, err
	}
	starts := map[plan.ID]plan.Time{}
	for id, noted := range known {
		if state.Block(id) == nil {
			continue
		}
		if left, stands := noted.leftAt(state.Dates[id].Start); stands {
			starts[id] = left.To
		}
	}
	return starts, nil
}

// keepSummaryFresh follows a write. That is already committed, so a failure is only logged: the next reader catches up.
func (p *Planner) keepSummaryFresh(ctx context.Context, state *State) {
	if state.Rank%summaryEvery != 0 {
		return
	}
	stored, err := p.storedSummary(ctx, state)
	if err == nil && state.Rank-stored.Rank <= maxCatchUp {
		_, err = p.extendSummary(ctx, state, stored)
	}
	if err != nil {
		slog.Warn("bringing a journal's summary up to date", "schedule", state.ID, "error", err)
	}
}

// storedSummary gives the summary that a state can start from, which may be that of the creation.
func (p *Planner) storedSummary(ctx context.Context, state *State) (store.Summary, error) {
	stored, err := p.store.Summary(ctx, state.ID)
	if errors.Is(err, store.ErrNotFound) || stored.Rank > state.Rank {
		return store.Summary{Position: store.Position{Rank: creationRank}, Data: "{}"}, nil
	}
	return stored, err
}

// extendSummary adds to a summary the entries that lead on to a state.
// It stores the result if they were many, or if none was stored yet.
func (p *Planner) extendSummary(ctx context.Context, state *State, stored store.Summary) (postponements, error) {
	known := postponements{}
	if err := json.Unmarshal([]byte(stored.Data), &known); err != nil || stored.Rank == state.Rank {
		return known, err
	}
	then, err := p.readAt(ctx, state, stored.Rank)
	if err != nil {
		return nil, err
	}
	replayed := then.stored()
	err = p.store.Entries(ctx, state.ID, stored.Rank, state.Rank, func(entry store.Entry) {
		replayed = replayed.Next(replayed.Apply(entry.Changes))
		known.note(entry, replayed)
	})
	isFresh := stored.Rank > creationRank && state.Rank/summaryEvery == stored.Rank/summaryEvery
	if err != nil || isFresh {
		return known, err
	}
	data, err := json.Marshal(known)
	if err != nil {
		return nil, err
	}
	return known, p.store.Write(ctx, func(tx store.Tx) error {
		return tx.PutSummary(state.ID, store.Summary{Position: state.Position(), Data: string(data)})
	})
}
