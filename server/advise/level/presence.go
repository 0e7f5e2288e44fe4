package level

import (
	"sort"
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Presence tells how absences stretch a block, without going through them one by one as a placement does.
type Presence struct {
	away []interval
	lost []plan.Minutes // to the absences before each one, and to them all
}

// Presences gives each block's, by ID. It is nil for one whose members are never away, or whose lanes leave that time out.
func Presences(a *layout.Analysis) []*Presence {
	type crewOnClock struct {
		members string
		clock   *plan.Clock
	}
	known := map[crewOnClock]*Presence{}
	absences := newAbsences(a)
	presences := make([]*Presence, len(a.Blocks))
	for id, b := range a.Blocks {
		if b == nil || b.Milestone() || b.ByWork() {
			continue
		}
		key := crewOnClock{clock: a.ClockOf(b)}
		for _, assignment := range a.Assignees(b) {
			key.members += strconv.Itoa(int(assignment.Member)) + " "
		}
		if _, found := known[key]; !found {
			known[key] = newPresence(absences.ofAny(a.Assignees(b), key.clock))
		}
		presences[id] = known[key]
	}
	return presences
}

func newPresence(away []interval) *Presence {
	if len(away) == 0 {
		return nil
	}
	p := &Presence{away: away, lost: make([]plan.Minutes, len(away)+1)}
	for i, absence := range away {
		p.lost[i+1] = p.lost[i] + absence.length()
	}
	return p
}

// Fit gives the offsets of some work that starts as soon as it can from an offset, and pauses during absences.
func (p *Presence) Fit(start, work plan.Minutes) layout.Offsets {
	next := len(p.away) - len(endingAfter(p.away, start))
	if next < len(p.away) && p.away[next].from <= start {
		start = p.away[next].to
		next++
	}
	presentByEnd := start - p.lost[next] + work
	crossed := sort.Search(len(p.away)-next, func(i int) bool { return p.away[next+i].from-p.lost[next+i] >= presentByEnd })
	return layout.Offsets{Start: start, End: presentByEnd + p.lost[next+crossed]}
}

// AwayDuring is how much of some working time is lost to absences.
func (p *Presence) AwayDuring(during layout.Offsets) plan.Minutes {
	return p.lostBefore(during.End) - p.lostBefore(during.Start)
}

func (p *Presence) lostBefore(offset plan.Minutes) plan.Minutes {
	next := len(p.away) - len(endingAfter(p.away, offset))
	if next == len(p.away) {
		return p.lost[next]
	}
	return p.lost[next] + max(offset-p.away[next].from, 0)
}
