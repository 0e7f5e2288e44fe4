package plantest

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// WithWork plans about half of a Random schedule's blocks by work, with no regard for their links.
// Some members get a week or a calendar of their own, and some blocks a second member, own work or a delay.
func WithWork(seed uint64, s *plan.Schedule) *plan.Schedule {
	b := &builder{Draft: s.Edit(), dice: Dice(seed*31 + 7)}
	office := plan.OfficeHours()
	late := plan.Hours{{From: 14 * 60, To: 20 * 60}}
	for _, old := range s.Members[1:] {
		member := *old
		switch b.dice.Roll(6) {
		case 0, 1:
			member.Week = [7]plan.Hours{office, office, nil, office, office}
		case 2:
			member.Week = [7]plan.Hours{1: late, 2: office, 3: late, 5: office}
		case 3:
			member.Calendar = 2
		}
		b.Put(&member)
	}
	for _, block := range s.Blocks {
		if block != nil && !block.Milestone() && !block.Elapsed && !block.Passive() && b.dice.OneIn(2) {
			b.planByWork(*block)
		}
	}
	layout.FitDurations(b.Draft)
	return b.Done()
}

func (b *builder) planByWork(block plan.Block) {
	block.Planning = plan.ByWork
	block.Work = block.Duration
	if len(block.Assignments) > 0 && b.dice.OneIn(2) {
		second := plan.Assignment{Member: block.Assignments[0].Member%3 + 1, Percent: Pick[int32](&b.dice, 100, 30)}
		if b.dice.OneIn(3) {
			second.Work = block.Work / 3
			second.Delay = Pick[plan.Minutes](&b.dice, 0, day)
		}
		block.Assignments = []plan.Assignment{block.Assignments[0], second}
	}
	span := b.Dates[block.ID]
	var resume plan.Time
	if b.Wait(block.ID) > 0 {
		resume = b.Resume(b.Blocks[block.ID], span)
	}
	b.Put(&block)
	if lanes := b.Lanes(&block); len(lanes) > 0 {
		b.SetDates(block.ID, b.DatesOn(lanes, &block, span.Start, resume))
	}
}

// LargeByWork is Large with every other block planned by work. It has a member for every 50 blocks, each with
// five absences. One member in four is off on Wednesdays, and one in four of those blocks has two members.
func LargeByWork(blocks int) *plan.Schedule {
	b := phases("Large", blocks, twoYears)
	office := plan.OfficeHours()
	members := max(blocks/50, 3)
	for range members {
		member := &plan.Member{ID: b.NewID(plan.KindMember), Capacity: 100}
		member.Name = plan.RefOf(member).String()
		if member.ID%4 == 0 {
			member.Week = [7]plan.Hours{office, office, nil, office, office}
		}
		b.Put(member)
		for range 5 {
			first := Start + plan.Day(b.dice.Roll(twoYears))
			b.Put(&plan.Absence{ID: b.NewID(plan.KindAbsence), Member: member.ID, First: first, Last: first + 6})
		}
	}
	for _, block := range b.Blocks[1:] {
		if block.ID%2 == 1 {
			continue
		}
		member := plan.ID(1 + b.dice.Roll(members))
		block.Planning = plan.ByWork
		block.Work = block.Duration
		block.Assignments = []plan.Assignment{{Member: member, Percent: 100}}
		if block.ID%8 == 0 {
			block.Assignments = append(block.Assignments, plan.Assignment{Member: member%plan.ID(members) + 1, Percent: 50})
		}
	}
	return b.dated()
}
