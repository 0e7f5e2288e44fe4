package intake

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
)

// maxBaselines bounds the copies of the plan that one file can ask for.
const maxBaselines = 50

func (b *builder) baselines() ([]Version, error) {
	var versions []Version
	for i, baseline := range b.doc.Baselines {
		if err := b.setting.Interrupted(); err != nil {
			return nil, err
		}
		name := cmp.Or(b.name(baseline.Name), "Baseline")
		if i >= maxBaselines {
			b.Count(&baselinesDropped, name)
			continue
		}
		schedule, err := b.baseline(baseline)
		if err != nil {
			return nil, Within(err, &inBaseline, plan.Quoted(name))
		}
		if _, statesCost := baseline.states(); !statesCost && cost.Total(layout.Analyze(schedule)) != 0 {
			b.Count(&baselinesPriced, name)
		}
		versions = append(versions, Version{Name: name, Schedule: schedule})
	}
	return versions, nil
}

// baseline is the current plan at a baseline's dates, with no progress, less the blocks that it does not list.
func (b *builder) baseline(baseline Baseline) (*plan.Schedule, error) {
	old := &builder{Draft: b.Done().Edit(), everyDay: b.everyDay}
	statesWork, statesCost := baseline.states()
	used := make([]bool, len(old.Lines))
	for p, ref := range b.refs {
		if ref.Kind != plan.KindBlock {
			continue
		}
		timing, listed := baseline.Tasks[Position(p)]
		if !listed {
			old.Remove(ref)
			continue
		}
		block := unstarted(b.Blocks[ref.ID])
		if err := old.placeAsItWas(block, timing); err != nil {
			return nil, err
		}
		if price, priced := baseline.Prices[Position(p)]; priced {
			old.priceAsItWas(block, price, statesWork, statesCost)
		}
		used[block.Line] = true
	}
	for _, line := range b.Lines {
		if line != nil && !used[line.ID] {
			old.Remove(plan.RefOf(line))
		}
	}
	for _, link := range b.Links {
		if link != nil && (old.Get(link.From) == nil || old.Get(link.To) == nil) {
			old.Remove(plan.RefOf(link))
		}
	}
	for _, action := range b.Actions {
		if action != nil && old.Block(action.Block) == nil {
			old.Remove(plan.RefOf(action))
		}
	}
	if old.everyDay != b.everyDay { // IDs are shared, so the current plan gets the calendar too
		b.everyDayCalendar()
	}
	layout.FitDurations(old.Draft)
	return old.Done(), old.Check()
}

// states reports whether a baseline holds any work, and any cost. Some programs save only dates.
func (baseline Baseline) states() (work, cost bool) {
	for _, price := range baseline.Prices {
		work = work || price.Work != 0
		cost = cost || price.Cost != 0
	}
	return work, cost
}

// unstarted copies a block without its progress.
func unstarted(current *plan.Block) *plan.Block {
	block := withoutActualWork(current)
	block.Progress = 0
	block.Left = 0
	block.ActualStart = 0
	block.ActualEnd = 0
	block.ActualCost = 0
	for i := range block.Assignments {
		block.Assignments[i].Paid = 0
	}
	return block
}

// placeAsItWas stores a block at a baseline's dates. Its people keep their own timing only if it gives those dates.
func (b *builder) placeAsItWas(block *plan.Block, timing Timing) error {
	clock := b.ClockOf(block)
	dates := plan.Span{Start: instant(timing.Start, clock.StartOf), End: instant(timing.End, clock.EndOf)}
	if lanes := b.Lanes(block); len(lanes) > 0 && dates.Start != 0 && lanes.From(dates.Start) == dates {
		b.fitDuration(block, dates)
		b.store(block, dates)
		return nil
	}
	if block.Planning == plan.ByWork {
		block.Planning = plan.ByDuration
	}
	if dates.End == 0 || clock.Between(dates.Start, dates.End) != block.Length() {
		block.Pauses = nil
		for i := range block.Assignments {
			block.Assignments[i].Delay = 0
			block.Assignments[i].Length = 0
		}
	}
	dates, err := b.place(block, timing)
	b.store(block, dates)
	return err
}

// store puts a copy, so that the block can still be changed.
func (b *builder) store(block *plan.Block, dates plan.Span) {
	stored := *block
	b.Put(&stored)
	b.SetDates(block.ID, dates)
}

// priceAsItWas gives a stored block a baseline's work and cost. A baseline keeps neither the people nor the rates of
// its time, so today's people share the work, and the fixed cost makes up what today's rates leave.
func (b *builder) priceAsItWas(block *plan.Block, price Price, statesWork, statesCost bool) {
	if today := b.WorkOf(block).Work; statesWork && !block.Inactive && today != int64(price.Work) {
		b.scaleWork(block, today, price.Work)
	}
	if statesCost && !block.Inactive {
		block.FixedCost += price.Cost - cost.OfBlock(&b.Schedule, block).Cost
	}
	b.store(block, b.Dates[block.ID])
}

func (b *builder) scaleWork(block *plan.Block, from int64, to plan.Minutes) {
	efforts := b.Efforts(block)
	if block.Planning == plan.ByWork {
		block.Planning = plan.ByDuration
	}
	block.Work = to
	block.Assignments = slices.Clone(block.Assignments)
	for _, effort := range efforts {
		if effort.Index < 0 {
			continue
		}
		assignment := &block.Assignments[effort.Index]
		assignment.Overtime = 0
		assignment.Work = plan.Minutes(effort.Work * int64(to) / max(from, 1))
		if to == 0 {
			assignment.Percent = 0
		}
	}
	if len(efforts) > 0 && efforts[0].Index >= 0 { // who shares what rounding leaves
		block.Assignments[efforts[0].Index].Work = 0
	}
}
