package portfolio

import (
	"context"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// Dependency says that one schedule waits for a block or group of another.
type Dependency struct {
	From, To string // the schedules' IDs
	Label    string // of what is waited for
	Day      plan.Day
	Frozen   bool // it no longer follows its source
}

// Dependencies lists the active links between the schedules of a caller's overview.
func (s *Service) Dependencies(ctx context.Context, caller planner.Caller, overview *Overview) ([]Dependency, error) {
	ties, err := s.planner.LinksAmong(ctx, caller)
	if err != nil {
		return nil, err
	}
	standings := map[string]*Standing{}
	for i := range overview.Schedules {
		standings[overview.Schedules[i].ID] = &overview.Schedules[i]
	}
	var all []Dependency
	for _, tie := range ties {
		source := standings[tie.Source]
		follower := standings[tie.Schedule]
		if source == nil || follower == nil { // it was made or shared since the overview
			continue
		}
		ref, _ := plan.ParseRef(tie.Item)
		at := slices.IndexFunc(follower.Milestones, func(m Milestone) bool { return m.Block == ref.ID })
		if at < 0 { // it is inactive
			continue
		}
		mirror := follower.Milestones[at]
		label := strings.TrimPrefix(mirror.Label, source.Name+layout.MirrorSeparator)
		all = append(all, Dependency{From: source.ID, To: follower.ID, Label: label, Day: mirror.Date.Day, Frozen: tie.Frozen})
	}
	return all, nil
}
