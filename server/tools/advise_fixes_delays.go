package tools

import (
	"cmp"
	"maps"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// How far back delays are looked for: in entries read, and in earlier states loaded.
const (
	delayEntries = 1_000
	delayStates  = 20
)

// delays finds the blocks that someone put later on purpose, as for a late delivery. The dates alone cannot tell
// such a gap from one left by a predecessor that got shorter; only the first was there when the block last moved.
func (c *call) delays(state *planner.State) (map[plan.ID]bool, error) {
	putBackAt, origin := map[plan.ID]int{}, map[plan.ID]plan.Time{}
	err := c.planner.History(c.ctx, c.caller, state, max(state.Rank-delayEntries, 0), delayEntries, func(entry store.Entry) {
		for _, change := range entry.Changes {
			before, moved := change.Before.(plan.Span)
			after, _ := change.After.(plan.Span)
			if id := change.Ref.ID; moved && after.Start != before.Start {
				origin[id], putBackAt[id] = cmp.Or(origin[id], before.Start), entry.Rank
				if after.Start <= origin[id] {
					delete(origin, id)
					delete(putBackAt, id)
				}
			}
		}
	})
	if err != nil {
		return nil, err
	}
	byRank := map[int][]plan.ID{}
	for _, id := range fixes.Adrift(state.Analysis, slices.Sorted(maps.Keys(putBackAt))) {
		byRank[putBackAt[id]] = append(byRank[putBackAt[id]], id)
	}
	delayed, ranks := map[plan.ID]bool{}, slices.Sorted(maps.Keys(byRank))
	for _, rank := range ranks[max(len(ranks)-delayStates, 0):] {
		then, err := c.planner.At(c.ctx, state, rank)
		if err != nil {
			return nil, err
		}
		for _, id := range fixes.Adrift(then.Analysis, byRank[rank]) {
			delayed[id] = true
		}
	}
	return delayed, nil
}
