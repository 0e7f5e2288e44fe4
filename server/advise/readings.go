package advise

import (
	"context"
	"maps"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/status"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// maxReadings is how many earlier states a milestone's trend goes through, beside the reference. Each is a state to load.
const maxReadings = 6

type readingsKey struct {
	schedule  string
	position  store.Position
	reference int
}

// recentReadings spares a panel and a PDF the states that their tool has just loaded. They hold only dates.
var recentReadings, _ = lru.New[readingsKey, []status.Reading](8)

// readings gives what the reference, and the latest versions and status dates before a state, forecast. The oldest is first.
func (s *Service) readings(ctx context.Context, state *planner.State, versions []store.Version, reference int) ([]status.Reading, error) {
	if !state.HasPast() {
		return nil, nil
	}
	key := readingsKey{state.ID, state.Position(), reference}
	if known, found := recentReadings.Get(key); found {
		return known, nil
	}
	ranks, err := s.lastRanksOfStatusDates(ctx, state)
	if err != nil {
		return nil, err
	}
	versionAt := map[int]store.Version{}
	for _, version := range versions {
		if version.Rank < state.Rank {
			versionAt[version.Rank] = version
			ranks = append(ranks, version.Rank)
		}
	}
	ranks = distinct(ranks)
	ranks = ranks[max(len(ranks)-maxReadings, 0):]
	if reference < state.Rank {
		ranks = distinct(append(ranks, reference))
	}
	var readings []status.Reading
	for _, rank := range ranks {
		then, err := s.planner.At(ctx, state, rank)
		if err != nil {
			return nil, err
		}
		reading := status.Read(then.Analysis)
		if version, found := versionAt[rank]; found {
			reading.Version = version.Name
			reading.Saved = planner.DayOf(time.Unix(int64(version.At), 0).In(s.planner.Now().Location()))
		}
		readings = append(readings, reading)
	}
	recentReadings.Add(key, readings)
	return readings, nil
}

func distinct(ranks []int) []int {
	slices.Sort(ranks)
	return slices.Compact(ranks)
}

// lastRanksOfStatusDates finds, for each status date earlier than a state's, the last rank that had it.
func (s *Service) lastRanksOfStatusDates(ctx context.Context, state *planner.State) ([]int, error) {
	if state.Settings.StatusDate == 0 {
		return nil, nil
	}
	lastRanks := map[plan.Time]int{}
	err := s.planner.Mentions(ctx, state, 1, []plan.Ref{plan.SettingsRef}, func(entry store.Entry) {
		for _, change := range entry.Changes {
			before, isSettings := change.Before.(*plan.Settings)
			if isSettings && before.StatusDate != 0 && before.StatusDate < state.Settings.StatusDate {
				lastRanks[before.StatusDate] = entry.Rank - 1
			}
		}
	})
	return slices.Collect(maps.Values(lastRanks)), err
}
