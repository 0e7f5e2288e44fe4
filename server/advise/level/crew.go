package level

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// crew is one way to staff a block.
type crew struct {
	block   *plan.Block // as they would do it
	demands []demand
	away    []interval // when any of them is absent, on the block's clock; lanes leave that out by themselves
	standIn StandIn    // zero for the block's own members

	// These are for a block planned by work.
	lanes plan.Lanes
	work  *plan.Block // what its longest part has left to do
}

// demand is what a crew asks of one member.
type demand struct {
	workload.Demand
	beside int32 // their load on the spanning blocks that follow this one wherever it goes, in percent
	meets  []int // their other spanning blocks, as indexes among the problem's
}

// during cuts a stretch of a block, which begins once some of its work is done, to the member's part.
func (d *demand) during(stretch interval, done plan.Minutes) interval {
	if d.Length == 0 {
		return stretch
	}
	first := stretch.from - done + d.Delay
	return interval{max(stretch.from, first), min(stretch.to, first+d.Length)}
}

// ownCrew is the index, among a task's crews, of the one made of its own members.
const ownCrew = 0

// affords reports whether each of a crew's members has the capacity for their share.
func (p *Problem) affords(c crew) bool {
	return !slices.ContainsFunc(c.demands, func(d demand) bool { return d.Percent > p.capacities[d.Member] })
}

// staffing works out the crews of one task after another.
type staffing struct {
	*Problem
	lastClocks []*plan.Clock // by member: the work clock of their last block seen
	absences   absences
	asked      []workload.Demand // scratch space
}

func (p *Problem) newStaffing() *staffing {
	return &staffing{Problem: p, lastClocks: make([]*plan.Clock, len(p.Members)), absences: newAbsences(p.Analysis)}
}

// crews lists a task's own crew, then one for each member whom a stand-in may replace.
func (s *staffing) crews(t *task) []crew {
	if t.block.Milestone() || t.block.Finished() {
		return []crew{{}}
	}
	crews := []crew{s.newCrew(t, t.block, StandIn{})}
	if t.block.Locked || t.byWork && t.freedom == fixed { // other people would give that one other dates
		return crews
	}
	for i, replaced := range s.Assignees(t.block) {
		for _, standIn := range s.rules.StandIns {
			if restaffed := s.withStandIn(t, i, standIn); restaffed != nil {
				crews = append(crews, s.newCrew(t, restaffed, StandIn{Member: standIn.Member, For: replaced.Member}))
			}
		}
	}
	return crews
}

// withStandIn gives a task's block with a stand-in on the work of one of its assignees, or nil if they cannot take it.
func (s *staffing) withStandIn(t *task, index int, standIn StandIn) *plan.Block {
	own := s.Assignees(t.block)
	replaced := s.Members[own[index].Member]
	member := s.Members[standIn.Member]
	alreadyOnIt := slices.ContainsFunc(own, func(a plan.Assignment) bool { return a.Member == member.ID })
	if alreadyOnIt || standIn.For != 0 && standIn.For != replaced.ID || replaced.Kind != plan.Person || member.Kind != plan.Person {
		return nil
	}
	taken := own[index]
	taken.Member = member.ID
	taken.RateTable = 0
	if t.byWork && taken.Length == 0 { // the work stays, and goes at their own pace
		if taken.Percent == min(replaced.Capacity, 100) {
			taken.Percent = 100
		}
		taken.Percent = min(taken.Percent, member.Capacity)
	}
	if taken.Percent == 0 || taken.Percent > member.Capacity || taken.ActualWork|taken.PastWork != 0 || taken.HasLeft() { // recorded work stays with who did it
		return nil
	}
	restaffed := *t.block
	restaffed.Assignments = slices.Clone(own)
	restaffed.Assignments[index] = taken
	return &restaffed
}

func (s *staffing) newCrew(t *task, b *plan.Block, standIn StandIn) crew {
	c := crew{block: b, standIn: standIn}
	s.asked = workload.AppendDemands(s.asked[:0], s.Schedule, b)
	for _, asked := range s.asked {
		c.demands = append(c.demands, s.amongSpans(b.ID, asked))
		s.noteClock(asked.Member, asked.Clock)
	}
	if t.byWork {
		c.lanes = s.Lanes(b)
		c.work = longestPart(b, c.demands)
	} else {
		c.away = s.absences.ofAny(s.Assignees(b), t.clock)
	}
	return c
}

// noteClock finds the members whose blocks are on several calendars.
func (s *staffing) noteClock(member plan.ID, clock *plan.Clock) {
	if last := s.lastClocks[member]; last != nil && last != clock {
		s.onSeveralCalendars[member] = true
	}
	s.lastClocks[member] = clock
}
