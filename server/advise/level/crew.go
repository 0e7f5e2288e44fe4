package level

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// crew is one way to staff a block.
type crew struct {
	demands []plan.Assignment
	away    []interval // when any of them is absent, on the block's clock
	standIn StandIn    // zero for the block's own members
}

// ownCrew is the index, among a task's crews, of the one made of its own members.
const ownCrew = 0

// affords reports whether each of a crew's members has the capacity for their share.
func (p *Problem) affords(c crew) bool {
	return !slices.ContainsFunc(c.demands, func(d plan.Assignment) bool { return d.Percent > p.capacities[d.Member] })
}

// staffing works out the crews of one task after another.
type staffing struct {
	*Problem
	lastClocks []*plan.Clock // by member: the work clock of their last block seen
	absences   absences
}

func (p *Problem) newStaffing() staffing {
	return staffing{Problem: p, lastClocks: make([]*plan.Clock, len(p.Members)), absences: newAbsences(p.Analysis)}
}

// crews lists a task's own crew, then one for each member whom a stand-in may replace.
func (s staffing) crews(t *task) []crew {
	if t.block.Milestone() || t.block.Finished() {
		return []crew{{}}
	}
	own := s.Assignees(t.block)
	crews := []crew{s.newCrew(t, own, StandIn{})}
	if t.block.Locked || len(t.lanes) > 0 {
		return crews
	}
	for i, replaced := range own {
		for _, standIn := range s.rules.StandIns {
			if s.canReplace(standIn, replaced, own) {
				others := slices.Clone(own)
				others[i].Member = standIn.Member
				crews = append(crews, s.newCrew(t, others, StandIn{Member: standIn.Member, For: replaced.Member}))
			}
		}
	}
	return crews
}

func (s staffing) canReplace(standIn StandIn, replaced plan.Assignment, own []plan.Assignment) bool {
	if standIn.For != 0 && standIn.For != replaced.Member {
		return false
	}
	alreadyOnIt := slices.ContainsFunc(own, func(a plan.Assignment) bool { return a.Member == standIn.Member })
	return !alreadyOnIt && replaced.Percent > 0 && replaced.Percent <= s.Members[standIn.Member].Capacity
}

func (s staffing) newCrew(t *task, assignments []plan.Assignment, standIn StandIn) crew {
	c := crew{standIn: standIn, away: s.absences.ofAny(assignments, t.clock)}
	for _, assignment := range assignments {
		if assignment.Percent > 0 {
			c.demands = append(c.demands, assignment)
			s.noteClock(assignment.Member, t.workClock)
		}
	}
	return c
}

// noteClock finds the members whose blocks are on several calendars.
func (s staffing) noteClock(member plan.ID, clock *plan.Clock) {
	if last := s.lastClocks[member]; last != nil && last != clock {
		s.onSeveralCalendars[member] = true
	}
	s.lastClocks[member] = clock
}
