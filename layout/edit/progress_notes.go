package edit

import "github.com/palmaplan/palmaplan/layout/plan"

// This file tells what a report of progress implies, though nobody said it.

// noteWorkWhileAway tells of an absence that falls in the work that a block has done beyond its stored copy.
// No risk would: those are about the work left.
func (e *editor) noteWorkWhileAway(b *plan.Block, start plan.Time) {
	workedBefore := e.Blocks[b.ID].Worked()
	if e.inSeries || b.ByWork() || b.Worked() <= workedBefore {
		return
	}
	clock := e.ClockOf(b)
	workBy := func(day plan.Day) plan.Minutes { return workBefore(b, clock.Between(start, day.Midnight())) }
	for _, assignment := range b.Assignments {
		for _, away := range e.Absences {
			if away == nil || away.Member != assignment.Member {
				continue
			}
			if max(workBy(away.First), workedBefore) < min(workBy(away.Last+1), b.Worked()) {
				e.addNote(workedWhileAway.With(e.Mention(plan.BlockRef(b.ID)), plan.Quoted(e.Members[away.Member].Name), away.First, away.Last))
				return
			}
		}
	}
}

// lengthening sums up the blocks that a status date makes longer.
type lengthening struct {
	blocks int
	most   plan.ID
	by     plan.Minutes // what that one gains
}

func (l *lengthening) count(old, now *plan.Block) {
	gain := now.Duration - old.Duration
	if gain > 0 {
		l.blocks++
	}
	if gain > l.by {
		l.most = now.ID
		l.by = gain
	}
}

func (e *editor) noteLengthening(l lengthening) {
	if l.blocks == 0 {
		return
	}
	b := e.Blocks[l.most]
	clock := e.ClockOf(b)
	e.addNote(blocksLengthened.With(l.blocks, e.Mention(plan.BlockRef(b.ID)), clock.Spell(b.Duration-l.by), clock.Spell(b.Duration)))
}
