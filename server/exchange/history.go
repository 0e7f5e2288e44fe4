package exchange

import (
	"context"
	"iter"
	"time"

	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// A history is read by pages, so that a slow download holds no connection to the database.
const (
	pageChanges = 50_000 // if each entry changes every item
	pageEntries = 50
)

// history gives a whole journal, as the caller may see it.
func (s *Service) history(ctx context.Context, caller planner.Caller, state *planner.State) iter.Seq2[intake.Entry, error] {
	perPage := min(pageChanges/int(state.Items()+1)+1, pageEntries)
	return func(yield func(intake.Entry, error) bool) {
		for rank := 0; rank < state.Rank; rank += perPage {
			page, err := s.historyPage(ctx, caller, state, rank, perPage)
			if err != nil {
				yield(intake.Entry{}, err)
				return
			}
			for _, e := range page {
				entry := intake.Entry{
					At: time.Unix(int64(e.At), 0), Author: e.Author, Via: e.Via, Kind: string(e.Kind), Reverts: e.Reverts, Reason: e.Reason,
					Import: ReportOf(e), Changes: e.Changes,
				}
				if !yield(entry, nil) {
					return
				}
			}
		}
	}
}

// historyPage gives some of the entries that follow a rank.
func (s *Service) historyPage(ctx context.Context, caller planner.Caller, state *planner.State, rank, count int) (page []store.Entry, err error) {
	err = s.planner.History(ctx, caller, state, rank, count, func(e store.Entry) { page = append(page, e) })
	if err != nil {
		return nil, err
	}
	// History leaves out what a creation changed. A backup needs that for all but the first, to get from one baseline to the next.
	for i, entry := range page {
		if entry.Kind != store.Creation || entry.Rank == 1 {
			continue
		}
		err := s.planner.Since(ctx, caller, state, entry.Rank-1, 1, func(whole store.Entry) { page[i].Changes = whole.Changes })
		if err != nil {
			return nil, err
		}
	}
	return page, nil
}
