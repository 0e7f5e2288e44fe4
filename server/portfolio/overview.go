package portfolio

import (
	"context"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio/digest"
	"github.com/palmaplan/palmaplan/store"
)

// The parts of a Standing.
type (
	Milestone      = digest.Milestone
	MissedDeadline = digest.MissedDeadline
	Money          = digest.Money
)

// Overview is the standing of every schedule that a caller can read.
type Overview struct {
	Today     plan.Day
	Schedules []Standing // last changed first
	Damaged   []Schedule // those that cannot be opened, and so have no standing
}

// Standing is how one schedule stands. Each figure is the one that its status report gives.
type Standing struct {
	Schedule
	digest.Summary
	UpdatedAt store.Instant

	Next       *Milestone // the earliest that is not reached; nil if none
	LateBlocks int        // overdue, or past their deadline
	Health     Health
	Reason     plan.Message // for its health; a short sentence with no ID and no amount
}

// Overview gives the standing of each of a caller's schedules.
func (s *Service) Overview(ctx context.Context, caller planner.Caller) (*Overview, error) {
	all, err := digest.Summaries(ctx, s.planner, caller)
	if err != nil {
		return nil, err
	}
	overview := &Overview{Today: s.planner.Today(), Schedules: make([]Standing, 0, len(all))}
	for _, one := range all {
		if one.Summary == nil {
			overview.Damaged = append(overview.Damaged, scheduleOf(one.Listing))
		} else {
			overview.Schedules = append(overview.Schedules, standingOf(one.Listing, *one.Summary, overview.Today))
		}
	}
	return overview, nil
}

func scheduleOf(listing store.Listing) Schedule {
	return Schedule{ID: listing.ID, Name: listing.Name, Rank: listing.Rank, Role: listing.Role}
}

func standingOf(listing store.Listing, summary digest.Summary, today plan.Day) Standing {
	standing := Standing{Schedule: scheduleOf(listing), Summary: summary, UpdatedAt: listing.UpdatedAt, LateBlocks: summary.Late(today)}
	for i, milestone := range summary.Milestones {
		if !milestone.Reached {
			standing.Next = &summary.Milestones[i]
			break
		}
	}
	standing.Health, standing.Reason = standing.judge()
	return standing
}

// Against names the baseline in a sentence.
func (s *Standing) Against() plan.Message {
	if s.Baseline == "" {
		return theFirstPlan.With()
	}
	return theVersion.With(plan.Quoted(s.Baseline))
}

// Count gives how many schedules are in some health.
func (o *Overview) Count(health Health) int {
	count := 0
	for i := range o.Schedules {
		if o.Schedules[i].Health == health {
			count++
		}
	}
	return count
}
