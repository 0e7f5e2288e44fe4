package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// absenceIndex holds each member's time away as spans in order that neither touch nor overlap.
type absenceIndex [][]plan.Span

// Away gives a member's time away, from midnight to midnight, in order and merged.
func (a *Analysis) Away(member plan.ID) []plan.Span {
	a.absences.once.Do(func() {
		byMember := newIndex(len(a.Members), len(a.Absences), func(id plan.ID) (plan.ID, int32) {
			if absence := a.Absences[id]; absence != nil {
				return absence.Member, int32(absence.First)
			}
			return -1, 0
		})
		a.absences.value = make(absenceIndex, len(a.Members))
		for member := range a.Members {
			var spans []plan.Span
			for _, id := range byMember.of(plan.ID(member)) {
				span := plan.Span{Start: a.Absences[id].First.Midnight(), End: (a.Absences[id].Last + 1).Midnight()}
				if last := len(spans) - 1; last >= 0 && span.Start <= spans[last].End {
					spans[last] = spans[last].Union(span)
				} else {
					spans = append(spans, span)
				}
			}
			a.absences.value[member] = spans
		}
	})
	return a.absences.value[member]
}

// TimeAway is how much of a block's working time a member is absent for.
// Time up to the status date is past and does not count for a block under way.
func (a *Analysis) TimeAway(member, block plan.ID) plan.Minutes {
	away, b, dates := a.Away(member), a.Blocks[block], a.Dates[block]
	from := dates.Start
	if b.Started() {
		from = max(from, a.Settings.StatusDate)
	}
	low, high := 0, len(away)
	for low < high {
		if middle := (low + high) / 2; away[middle].End <= from {
			low = middle + 1
		} else {
			high = middle
		}
	}
	var lost plan.Minutes
	for ; low < len(away) && away[low].Start < dates.End; low++ {
		for _, stretch := range a.Stretches(block) {
			lost += max(a.ClockOf(b).Between(max(from, stretch.Start, away[low].Start), min(stretch.End, away[low].End)), 0)
		}
	}
	return lost
}
