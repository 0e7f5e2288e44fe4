package delay

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// withoutPassive gives a state that lacks its inactive and spanning blocks, which bear on no date.
// One that is passive in only one of two states is thus removed or added.
func withoutPassive(a *layout.Analysis) *layout.Analysis {
	if !slices.ContainsFunc(a.Blocks, isPassive) {
		return a
	}
	draft := a.Edit()
	for _, link := range a.Links {
		if link != nil && a.PassiveLink(link) {
			draft.Remove(plan.RefOf(link))
		}
	}
	for _, b := range a.Blocks {
		if isPassive(b) {
			draft.SetDates(b.ID, plan.Span{})
			draft.Remove(plan.RefOf(b))
		}
	}
	return a.Next(draft.Done())
}

func isPassive(b *plan.Block) bool { return b != nil && b.Passive() }

// wordPassive says what really became of the blocks that withoutPassive made look added or removed.
func (s *Slip) wordPassive() {
	for _, cause := range s.Causes {
		if cause.Kind != Added && cause.Kind != Removed {
			continue
		}
		old := s.Before.Block(cause.subject.ID)
		now := s.After.Block(cause.subject.ID)
		switch {
		case old == nil || now == nil:
		case now.Inactive:
			cause.What = madeInactive.With(plan.Quoted(now.Label))
		case now.Passive():
			cause.What = madeSpanning.With(plan.Quoted(now.Label))
		default:
			cause.What = countsAgain.With(plan.Quoted(now.Label))
		}
	}
}
