package level

import (
	"math"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// freedom is how much of a block's dates may change.
type freedom uint8

const (
	fixed      freedom = iota
	fixedStart         // only its end may change, and it gets its members before any free block
	free
)

// task is a node as levelling sees it.
type task struct {
	block     *plan.Block // nil for a group node
	work      *plan.Block // what it has left to do
	standing  interval    // where that lies as the schedule stands
	left      plan.Span   // the same, as instants
	overdue   bool        // its dates put that before the status date
	clock     *plan.Clock // that its duration runs on
	byWork    bool        // it has lanes, and by_work.go places it
	freedom   freedom
	floor     plan.Time    // the first start of its work left
	deadline  plan.Time    // the first among its own and its groups'; 0 for none
	tolerated int64        // by how much it already falls short of its links
	cut       plan.Minutes // what Shorten has taken off it
	crews     []crew
}

// workOf gives what one of the task's crews has left to do.
func (t *task) workOf(crew int) *plan.Block {
	if t.byWork {
		return t.crews[crew].work
	}
	return t.work
}

// anyShortfall is tolerated of finished work and of work begun out of sequence that cannot move.
const anyShortfall = math.MaxInt32

// newTask prepares a block, given the bounds that its links set as the schedule stands.
func (p *Problem) newTask(b *plan.Block, bounds plan.Span) task {
	dated := p.linkedDates(b, p.Dates[b.ID])
	left := workload.WorkLeft(p.Schedule, b.ID)
	clock := p.ClockOf(b)
	t := task{
		block:    b,
		work:     workLeftOf(b),
		standing: interval{clock.Offset(left.Start), clock.Offset(left.End)},
		overdue:  !b.Finished() && clock.Between(dated.Start, left.Start) > 0,
		clock:    clock,
		left:     left,
		byWork:   len(p.Lanes(b)) > 0,
		floor:    dated.Start,
		deadline: p.firstDeadline(b),
	}
	if t.byWork { // its people may work while its calendar does not
		t.overdue = dated.Start < left.Start
	}
	t.freedom = p.freedomOf(b, t.overdue)
	switch {
	case t.overdue:
		t.floor = left.Start
	case t.freedom == free && p.mayComeEarlier(b, bounds):
		t.floor = min(dated.Start, p.firstStart(b, t.standing.from))
	}
	t.tolerated = t.linkShortfall(dated, bounds)
	if b.Finished() || b.Started() && t.freedom == fixed && t.tolerated > 0 {
		t.tolerated = anyShortfall
	}
	return t
}

func (p *Problem) freedomOf(b *plan.Block, overdue bool) freedom {
	switch {
	case b.Pinned || b.Locked || b.Finished() || p.rules.Keep[b.ID] || b.Priority == plan.MaxPriority || b.Constraint.Kind == plan.MustFinishOn:
		return fixed
	case b.UnderWay() && p.mayWaitForLinks(b):
		return free
	case b.UnderWay():
		return fixedStart
	case !b.Started() && b.Constraint.Kind != plan.MustStartOn:
		return free
	case b.Milestone() || overdue:
		return fixed
	}
	return fixedStart
}

// firstStart is how far back work that stands at an offset may come. That of a block under way only gives up its wait.
func (p *Problem) firstStart(b *plan.Block, standing plan.Minutes) plan.Time {
	first := max(p.rules.Past, p.Settings.StatusDate, p.Settings.Start, p.rules.Delayed[b.ID])
	if b.UnderWay() {
		return max(first, p.ClockOf(b).StartAt(standing-p.Wait(b.ID)))
	}
	return first
}

func (p *Problem) mayComeEarlier(b *plan.Block, bounds plan.Span) bool {
	// A milestone that follows nothing is an outside event, which no plan can bring forward.
	outsideEvent := b.Milestone() && bounds == plan.Span{}
	return p.rules.Earlier && b.Constraint.Kind != plan.AsLateAsPossible && !outsideEvent
}

func (p *Problem) firstDeadline(b *plan.Block) plan.Time {
	first := b.Deadline
	for group := p.GroupOf(b); group != 0; group = p.Groups[group].Parent {
		deadline := p.Groups[group].Deadline
		if deadline != 0 && (first == 0 || deadline < first) {
			first = deadline
		}
	}
	return first
}

// shortfall is by how much one instant comes before another, for this task.
func (t *task) shortfall(date, required plan.Time) int64 {
	return int64(layout.Shortfall(t.clock, t.block, date, required))
}

// linkShortfall is by how much some dates come before the bounds that the task's links set.
func (t *task) linkShortfall(span, bounds plan.Span) int64 {
	return max(t.shortfall(span.Start, bounds.Start), t.shortfall(span.End, bounds.End))
}

// pastConstraint is by how much some dates are later than the task's constraint allows.
func (t *task) pastConstraint(span plan.Span) int64 {
	if !t.block.Constraint.Kind.Ceiling() {
		return 0
	}
	return t.shortfall(t.block.Constraint.At, layout.ConstrainedDate(t.block, span))
}
