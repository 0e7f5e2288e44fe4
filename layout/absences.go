package layout

import (
	"sync"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// absenceIndex holds every member's time away.
type absenceIndex struct {
	spans [][]plan.Span // by member: in order, and neither touching nor overlapping

	mutex  sync.Mutex
	totals map[memberOnClock][]plan.Minutes // the working time lost before each span, and after the last
}

type memberOnClock struct {
	member plan.ID
	clock  *plan.Clock
}

func newAbsenceIndex(s *plan.Schedule) *absenceIndex {
	byMember := newIndex(len(s.Members), len(s.Absences), func(id plan.ID) (plan.ID, int32) {
		if absence := s.Absences[id]; absence != nil && s.Members[absence.Member].Kind == plan.Person {
			return absence.Member, int32(absence.First)
		}
		return noOwner, 0
	})
	x := &absenceIndex{spans: make([][]plan.Span, len(s.Members)), totals: map[memberOnClock][]plan.Minutes{}}
	for member := range s.Members {
		var spans []plan.Span
		for _, id := range byMember.of(plan.ID(member)) {
			absence := s.Absences[id]
			span := plan.Span{Start: absence.First.Midnight(), End: (absence.Last + 1).Midnight()}
			if last := len(spans) - 1; last >= 0 && span.Start <= spans[last].End {
				spans[last] = spans[last].Union(span)
			} else {
				spans = append(spans, span)
			}
		}
		x.spans[member] = spans
	}
	return x
}

func (a *Analysis) absenceIndex() *absenceIndex {
	absences := &a.undated.absences
	absences.once.Do(func() { absences.value = newAbsenceIndex(a.Schedule) })
	return absences.value
}

// Away gives a member's time away, from midnight to midnight, in order and merged.
func (a *Analysis) Away(member plan.ID) []plan.Span { return a.absenceIndex().spans[member] }

// TimeAway is how much of a block's work left falls while a member is absent.
func (a *Analysis) TimeAway(member, block plan.ID) plan.Minutes {
	away := a.Away(member)
	if firstEndingAfter(away, a.Dates[block].Start) == len(away) {
		return 0
	}
	var room [4]plan.Span // spares most blocks an allocation
	stretches := a.AppendWorkLeft(room[:0], block)
	if len(stretches) == 0 {
		return 0
	}
	if next := firstEndingAfter(away, stretches[0].Start); next == len(away) || away[next].Start >= stretches[len(stretches)-1].End {
		return 0
	}
	clock := a.ClockOf(a.Blocks[block])
	totals := a.absenceIndex().totalsOf(member, clock)
	lostBefore := func(t plan.Time) plan.Minutes {
		i := firstEndingAfter(away, t)
		if i < len(away) && away[i].Start < t {
			return totals[i] + clock.Between(away[i].Start, t)
		}
		return totals[i]
	}
	var lost plan.Minutes
	for _, stretch := range stretches {
		lost += max(lostBefore(stretch.End)-lostBefore(stretch.Start), 0)
	}
	return lost
}

// totalsOf gives running totals of the time that a member loses on a clock.
// They spare each long block a walk through all the absences that it covers.
func (x *absenceIndex) totalsOf(member plan.ID, clock *plan.Clock) []plan.Minutes {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	totals := x.totals[memberOnClock{member, clock}]
	if totals == nil {
		totals = make([]plan.Minutes, len(x.spans[member])+1)
		for i, span := range x.spans[member] {
			totals[i+1] = totals[i] + clock.Between(span.Start, span.End)
		}
		x.totals[memberOnClock{member, clock}] = totals
	}
	return totals
}

// firstEndingAfter gives the index of the first of some ordered spans that ends after an instant, or their number.
func firstEndingAfter(spans []plan.Span, t plan.Time) int {
	low, high := 0, len(spans)
	for low < high {
		middle := (low + high) / 2
		if spans[middle].End <= t {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// MakesWayForAbsences reports whether a block's dates already leave out its members' absences.
// That is so of a block planned by work, unless a pin or a lock has kept dates that no longer hold its work.
func (a *Analysis) MakesWayForAbsences(b *plan.Block) bool {
	if !b.ByWork() || !b.Pinned && !b.Locked {
		return b.ByWork()
	}
	lanes := a.Lanes(b)
	dates := a.Dates[b.ID]
	return len(lanes) > 0 && a.DatesOn(lanes, b, dates.Start, 0).End <= dates.End
}
