package portfolio

import "github.com/palmaplan/palmaplan/layout/plan"

// Health sums up a schedule's dates. Money has no part in it, so it is the same for every reader.
type Health uint8

// The states of health, from the one that most needs attention.
const (
	Late      Health = iota // it misses a deadline, or ends after its latest version did
	AtRisk                  // work is overdue, a milestone to come has slipped, or it ends after its first plan did
	OnTrack                 // none of those
	Done                    // all its work is done
	Unplanned               // it has no block
)

// HealthNames spells each Health.
var HealthNames = [...]string{"late", "at_risk", "on_track", "done", "empty"}

// Describe words a health, in lower case.
func (h Health) Describe() plan.Message { return healths[h].With() }

// judge gives the health, with the gravest reason for it.
func (s *Standing) judge() (Health, plan.Message) {
	switch {
	case s.Finish.Day == 0:
		return Unplanned, nothingPlanned.With()
	case s.Progress == plan.Whole && s.Next == nil:
		return Done, endedOn.With(s.Finish)
	case len(s.Missed) > 0:
		return Late, describeMissed(s.Missed[0])
	case s.Slip > 0 && s.Baseline != "":
		return Late, endsLater.With(s.Slip.Describe(), s.Against())
	case s.LateBlocks == 1:
		return AtRisk, oneOverdue.With()
	case s.LateBlocks > 1:
		return AtRisk, manyOverdue.With(s.LateBlocks)
	case s.Slip > 0: // nobody has committed to a first plan, which may have been only half written
		return AtRisk, endsLater.With(s.Slip.Describe(), s.Against())
	}
	for _, milestone := range s.Milestones {
		if milestone.Slip > 0 && !milestone.Reached {
			return AtRisk, milestoneLater.With(plan.Quoted(milestone.Label), milestone.Slip.Describe(), s.Against())
		}
	}
	return OnTrack, nothingLate.With()
}

func describeMissed(missed MissedDeadline) plan.Message {
	if missed.Ref == plan.SettingsRef {
		return endsPastDeadline.With(missed.End, missed.Deadline)
	}
	return itemPastDeadline.With(plan.Quoted(missed.Label), missed.End, missed.Deadline)
}
