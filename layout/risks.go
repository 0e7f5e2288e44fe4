package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// RiskKind says what is wrong.
type RiskKind uint8

// The kinds of risk. None concerns finished work.
const (
	ViolatedLink     RiskKind = iota // Ref's successor is earlier than the link allows
	AbsentMember                     // Member is away while the block Ref is worked on
	MissedDeadline                   // the block, group or schedule Ref ends after its deadline
	BrokenConstraint                 // the block Ref is on the wrong side of its constraint's date
	FrozenLink                       // the mirror Ref no longer follows its source
)

// RiskNames spells each RiskKind.
var RiskNames = [...]string{"violated_link", "absence", "missed_deadline", "broken_constraint", "frozen_link"}

// Risk is something in the schedule that cannot be kept to as it stands.
type Risk struct {
	Kind   RiskKind
	Ref    plan.Ref
	Member plan.ID
	By     plan.Minutes // working time short or lost, on RiskClock; 0 for a milestone that is early only by time off
}

// kindsAtRisk are the kinds of item that can be at risk, in the order in which risks are listed.
var kindsAtRisk = [...]plan.Kind{plan.KindLink, plan.KindBlock, plan.KindGroup, plan.KindSettings}

// Risks lists every risk: links by ID, then blocks by ID, then groups and the schedule.
func (a *Analysis) Risks() []Risk {
	a.risks.once.Do(func() {
		var risks []Risk
		for _, kind := range kindsAtRisk {
			end := a.NextID(kind)
			for id := plan.ID(1); id < end; id++ {
				risks = a.appendRisks(risks, plan.Ref{Kind: kind, ID: id})
			}
		}
		a.risks.value = risks
	})
	return a.risks.value
}

// appendRisks appends an item's own risks. A deleted one has none.
func (a *Analysis) appendRisks(risks []Risk, ref plan.Ref) []Risk {
	id := ref.ID
	switch {
	case ref.Kind == plan.KindLink && a.Links[id] != nil:
		if slack, violated := a.standing().linkSlack(a.Links[id], true); violated {
			return append(risks, Risk{Kind: ViolatedLink, Ref: ref, By: -slack})
		}
	case ref.Kind == plan.KindBlock && a.Blocks[id] != nil:
		return a.AppendBlockRisks(risks, id)
	case ref.Kind == plan.KindGroup && a.Groups[id] != nil && a.Groups[id].Deadline != 0,
		ref.Kind == plan.KindSettings && a.Settings.Deadline != 0:
		return a.appendMissedDeadline(risks, ref)
	}
	return risks
}

// AppendBlockRisks appends a block's absence risks, missed deadline, broken constraint and frozen link.
func (a *Analysis) AppendBlockRisks(risks []Risk, id plan.ID) []Risk {
	b, span := a.Blocks[id], a.Dates[id]
	if b.Finished() || b.Inactive {
		return risks
	}
	ref := plan.BlockRef(id)
	if len(a.Absences) > 0 && !a.MakesWayForAbsences(b) {
		for _, assignment := range a.Assignees(b) {
			if lost := a.TimeAway(assignment.Member, id); lost > 0 && !assignment.HasLeft() {
				risks = append(risks, Risk{Kind: AbsentMember, Ref: ref, Member: assignment.Member, By: lost})
			}
		}
	}
	if b.Mirror.Frozen != plan.Following {
		risks = append(risks, Risk{Kind: FrozenLink, Ref: ref})
	}
	risks = a.appendMissedDeadline(risks, ref)
	if ConstraintApplies(b) && !b.Passive() {
		after := a.ClockOf(b).Between(b.Constraint.At, ConstrainedDate(b, span))
		tooLate := after > 0 && b.Constraint.Kind.Ceiling()
		tooEarly := after < 0 && b.Constraint.Kind.Floor()
		if tooLate || tooEarly {
			risks = append(risks, Risk{Kind: BrokenConstraint, Ref: ref, By: max(after, -after)})
		}
	}
	return risks
}

func (a *Analysis) appendMissedDeadline(risks []Risk, ref plan.Ref) []Risk {
	deadline, extent := a.DeadlineOf(ref)
	if deadline == 0 || extent.End <= deadline {
		return risks
	}
	last := a.Blocks[extent.Last]
	if last.Finished() || last.Inactive || !precedes(a.ClockOf(last), last, deadline, extent.End) {
		return risks
	}
	risk := Risk{Kind: MissedDeadline, Ref: ref}
	risk.By = a.RiskClock(risk).Between(deadline, extent.End)
	return append(risks, risk)
}

// RiskClock is the clock on which a risk's By is counted.
func (a *Analysis) RiskClock(risk Risk) *plan.Clock {
	ref := risk.Ref
	if ref.Kind == plan.KindLink {
		ref = a.Links[ref.ID].To
	}
	if ref.Kind == plan.KindBlock {
		return a.ClockOf(a.Blocks[ref.ID])
	}
	return a.Clock(0)
}

// DescribeRisk words a risk.
func (a *Analysis) DescribeRisk(risk Risk) plan.Message {
	subject := a.Mention(risk.Ref)
	by := a.RiskClock(risk).Spell(risk.By)
	switch risk.Kind {
	case ViolatedLink:
		if risk.By == 0 {
			return riskViolatedOff.With(subject)
		}
		return riskViolated.With(subject, by)
	case AbsentMember:
		return riskAbsence.With(subject, by, a.Members[risk.Member].Name)
	case FrozenLink:
		return DescribeFreeze(subject, a.Blocks[risk.Ref.ID].Mirror.Frozen)
	case BrokenConstraint:
		return riskConstraint.With(subject, by, plan.ConstraintNames[a.Blocks[risk.Ref.ID].Constraint.Kind])
	}
	if risk.Ref == plan.SettingsRef {
		subject = theSchedule.With()
	}
	if risk.By == 0 {
		deadline, extent := a.DeadlineOf(risk.Ref)
		_, end := a.ExtentMoments(extent)
		return riskDeadlineOff.With(subject, a.RiskClock(risk).EndMoment(deadline), end)
	}
	return riskDeadline.With(subject, by)
}

// DeadlineOf gives the deadline of a block, a group or the schedule, and what must meet it.
func (a *Analysis) DeadlineOf(ref plan.Ref) (plan.Time, Extent) {
	switch ref.Kind {
	case plan.KindBlock:
		return a.Blocks[ref.ID].Deadline, Extent{Span: a.Dates[ref.ID], First: ref.ID, Last: ref.ID}
	case plan.KindGroup:
		return a.Groups[ref.ID].Deadline, a.GroupExtent(ref.ID)
	}
	return a.Settings.Deadline, a.Extent()
}
