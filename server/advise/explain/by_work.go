package explain

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/fields"
)

// Part is one person's work left on a block planned by work.
type Part struct {
	plan.Effort
	Dates plan.Span
}

// Parts lists those of a block, the one that ends last first. A block that is not planned by work has none.
func Parts(a *layout.Analysis, b *plan.Block) []Part {
	var parts []Part
	for _, effort := range a.Efforts(b) {
		if b.ByWork() && effort.Left > 0 {
			stretches := a.WorkLeft(b.ID, effort).Stretches
			parts = append(parts, Part{effort, plan.Span{Start: stretches[0].Start, End: stretches[len(stretches)-1].End}})
		}
	}
	slices.SortStableFunc(parts, func(x, y Part) int { return cmp.Compare(y.Dates.End, x.Dates.End) })
	return parts
}

// Length says why a block planned by work lasts as it does, given its Parts. With none, the message has no phrase.
func Length(a *layout.Analysis, b *plan.Block, parts []Part) plan.Message {
	if len(parts) == 0 {
		return plan.Message{}
	}
	left := fields.WorkValue(a.Schedule, a.WorkOf(b).Left).Text
	if parts[0].Member == 0 {
		return nobodyWorks.With(left)
	}
	var last []plan.Message
	for _, part := range parts {
		if part.Dates.End == parts[0].Dates.End && len(last) < maxDrivers {
			last = append(last, asItIs.With(plan.Quoted(a.Members[part.Member].Name)))
		}
	}
	return lastsAsNeeded.With(left, last, len(last))
}

// Describe words a part, with what sets its pace.
func (p Part) Describe(a *layout.Analysis, b *plan.Block) plan.Message {
	member := a.Members[p.Member]
	clock, delay, _ := a.PartLeft(b, p.Effort)
	facts := []plan.Message{worksAt.With(fields.WorkValue(a.Schedule, p.Left).Text, int(cmp.Or(p.Percent, 100)))}
	if delay > 0 {
		facts = append(facts, joinsAfter.With(clock.Spell(delay)))
	}
	if member.HasWeek() {
		facts = append(facts, ownWeek.With(fields.Find(plan.KindMember, "working_days").Read(a, member).Text))
	}
	if member.Calendar != 0 {
		facts = append(facts, ownCalendar.With(plan.Quoted(a.Calendars[member.Calendar].Name)))
	}
	facts = append(facts, absencesDuring(a, member.ID, plan.Span{Start: awaitedFrom(a, b), End: p.Dates.End})...)
	return partIs.With(plan.Quoted(member.Name), facts, clock.EndMoment(p.Dates.End))
}

// awaitedFrom is when a block's work left could begin if its people were there.
func awaitedFrom(a *layout.Analysis, b *plan.Block) plan.Time {
	from := workload.WorkLeft(a.Schedule, b.ID).Start
	var required plan.Time
	for _, hold := range a.Holds(b.ID) {
		if Drives(hold) && !hold.Link.Type.ToFinish() {
			required = max(required, hold.Required)
		}
	}
	return min(from, cmp.Or(required, from))
}

func absencesDuring(a *layout.Analysis, member plan.ID, during plan.Span) (told []plan.Message) {
	count := 0
	for _, away := range a.Away(member) {
		if away.End <= during.Start || away.Start >= during.End {
			continue
		}
		count++
		if count <= maxDrivers {
			told = append(told, isAway.With(away.Start.Day(), away.End.Day()-1))
		}
	}
	if count > maxDrivers {
		told = append(told, others.With(count-maxDrivers))
	}
	return told
}
