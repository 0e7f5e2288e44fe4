package intake

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
)

// StaffLine is the one line of Staff, for a block that is tried out on it.
const StaffLine = 1

// Staff is a schedule that holds only the document's calendars and members, for a reader that must know when people work.
func (d *Document) Staff() *plan.Schedule {
	b := &builder{Draft: plan.Empty().Edit(), doc: d}
	for i, original := range d.Calendars {
		calendar := *original
		calendar.ID = plan.ID(i + 1)
		b.Put(&calendar)
	}
	b.Put(&plan.Settings{Calendar: 1})
	b.Put(&plan.Line{ID: StaffLine})
	b.addMembers()
	return b.Done()
}

// placeTask is place, for a task that may be planned by work or whose end may give way.
func (b *builder) placeTask(task *Task, block *plan.Block, t Timing) (plan.Span, error) {
	if block.Planning == plan.ByWork && t.Start.Day != 0 && len(block.Assignments) <= plan.MaxList {
		if dates, placed := b.placeByWork(task, block, t); placed {
			return dates, nil
		}
	}
	if task.DurationHolds && t.Duration.Given && t.Start.Day != 0 && t.End.Day != 0 {
		block.Elapsed = t.Duration.Written.Elapsed
		clock := b.ClockOf(block)
		block.Duration = t.Duration.On(clock)
		if holdsAnotherLength(clock, t.Start, t.End, block.Length()) {
			b.Count(&durationsOutrankEnds, withEnd(block.Label, t.End))
			t.End = plan.Moment{}
		}
	}
	return b.place(block, t)
}

// withEnd names a task with the finish that its file gave it, briefly enough for a report to keep both.
func withEnd(name string, end plan.Moment) string {
	const nameLength = 44
	return plan.Shorten(name, nameLength) + " (" + end.Day.String() + ")"
}

func holdsAnotherLength(clock *plan.Clock, start, end plan.Moment, length plan.Minutes) bool {
	stated := plan.Span{Start: clock.StartOf(start), End: clock.EndOf(end)}
	return stated.Start <= stated.End && clock.Between(stated.Start, stated.End) != length
}

// DropStaleEnds takes away the ends that give way to their durations, for a document that is merged and not built.
func (d *Document) DropStaleEnds() {
	if len(d.Calendars) == 0 {
		return
	}
	staff := d.Staff()
	for i := range d.Tasks {
		task := &d.Tasks[i]
		if !task.DurationHolds || task.Planning != plan.ByDuration || !task.Duration.Given || task.Start.Day == 0 || task.End.Day == 0 {
			continue
		}
		block := &plan.Block{Calendar: task.Calendar, Elapsed: task.Duration.Written.Elapsed, Pauses: task.Pauses}
		clock := staff.ClockOf(block)
		block.Duration = task.Duration.On(clock)
		if holdsAnotherLength(clock, task.Start, task.End, block.Length()) {
			d.Count(&durationsOutrankEnds, withEnd(task.Name, task.End))
			task.End = plan.Moment{}
		}
	}
}

// placeByWork places a block whose people have work, or have done it. It keeps the end that the file gives, which changes no work.
func (b *builder) placeByWork(task *Task, block *plan.Block, t Timing) (dates plan.Span, placed bool) {
	clock := b.ClockOf(block)
	dates = plan.Span{Start: clock.StartOf(t.Start), End: instant(t.End, clock.EndOf)}
	if lanes := b.Lanes(unstarted(block)); len(lanes) > 0 {
		needed := lanes.From(dates.Start)
		if dates.End <= dates.Start {
			dates = needed
		}
		if task.DurationHolds && lanes.Longest().Clock.Between(needed.End, dates.End) != 0 {
			b.Count(&workDisagrees, block.Label)
		}
	}
	if dates.End <= dates.Start {
		return dates, false
	}
	b.fitDuration(block, dates)
	return dates, true
}

// fitDuration gives a block that is planned by work the duration that its dates hold.
func (b *builder) fitDuration(block *plan.Block, dates plan.Span) {
	paused := block.Length() - block.Duration
	length := b.ClockOf(block).Between(dates.Start, dates.End)
	if lanes := b.Lanes(block); len(lanes) > 0 && !block.Started() {
		length = max(length, lanes.Longest().Length)
	}
	block.Duration = max(length-paused, 1)
	block.Pauses = slices.DeleteFunc(slices.Clone(block.Pauses), func(pause plan.Pause) bool { return pause.After >= block.Duration })
}

// settleActualWork drops the actual work that only repeats a block's progress, so that it goes on following it.
func (b *builder) settleActualWork() {
	isAlike := func(one, other plan.Effort) bool { return max(one.Actual-other.Actual, other.Actual-one.Actual) <= 1 }
	for _, recorded := range b.Blocks {
		if !b.doc.FillsActuals || recorded == nil || recorded.ActualWork == 0 {
			continue
		}
		block := withoutActualWork(recorded)
		if slices.EqualFunc(b.Efforts(block), b.Efforts(recorded), isAlike) {
			b.Put(block)
		}
	}
}

func withoutActualWork(recorded *plan.Block) *plan.Block {
	block := *recorded
	block.ActualWork = 0
	block.Assignments = slices.Clone(block.Assignments)
	for i := range block.Assignments {
		block.Assignments[i].ActualWork = 0
	}
	return &block
}

// checkCosts settles which actual costs to keep, and names the blocks whose cost is not the file's.
func (b *builder) checkCosts() {
	for i, ref := range b.refs[1:] {
		stated := b.doc.Tasks[i].StatedCost
		if ref.Kind != plan.KindBlock || stated == 0 || b.Blocks[ref.ID].Inactive {
			continue
		}
		b.settleActualCost(b.Blocks[ref.ID], stated)
		if !isNear(cost.OfBlock(&b.Schedule, b.Blocks[ref.ID]).Cost, stated) {
			b.Count(&costsDiffer, b.Blocks[ref.ID].Label)
		}
	}
}

// settleActualCost drops an actual cost that the file's program only worked out, so that it goes on following the work done.
// One that someone entered shows by having changed the total.
func (b *builder) settleActualCost(recorded *plan.Block, statedCost plan.Money) {
	if recorded.ActualCost == 0 {
		return
	}
	block := *recorded
	block.ActualCost = 0
	byRates := cost.OfBlock(&b.Schedule, &block)
	asRecorded := cost.OfBlock(&b.Schedule, recorded)
	switch {
	case isNear(byRates.Actual, recorded.ActualCost):
	case distance(byRates.Cost, statedCost) < distance(asRecorded.Cost, statedCost):
		b.Count(&actualCostsDiffer, block.Label)
	default:
		return
	}
	b.Put(&block)
}

// isNear allows for the fractions of a minute and of a cent that other programs keep.
func isNear(amount, stated plan.Money) bool {
	const parts = 1000
	return distance(amount, stated) <= distance(stated, 0)/parts+1
}

func distance(one, other plan.Money) plan.Money { return max(one-other, other-one) }
