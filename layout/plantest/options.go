package plantest

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// WithOptions is a Random schedule with Microsoft Project's options drawn at random, and no regard for its dates:
// the settings' rules, pinned groups, levelling delays, and lags in elapsed percent.
func WithOptions(seed uint64, blocks int) *plan.Schedule {
	return addOptions(seed, Random(seed, blocks))
}

// Any is, by turns, a Random schedule, a Running one, one WithOptions, and one that is both.
// The turn is drawn from the seed, so it does not follow a caller's own use of the seed's remainders.
// One in three is also WithWork.
func Any(seed uint64, blocks int) *plan.Schedule {
	dice := Dice(seed*7 + 3)
	if dice.OneIn(3) {
		return WithWork(seed, AnyByDuration(seed, blocks))
	}
	return AnyByDuration(seed, blocks)
}

// AnyByDuration is Any with no block planned by work.
func AnyByDuration(seed uint64, blocks int) *plan.Schedule {
	dice := Dice(seed + 1)
	switch dice.Roll(4) {
	case 0:
		return Random(seed, blocks)
	case 1:
		return Running(seed, blocks)
	case 2:
		return WithOptions(seed, blocks)
	}
	return addOptions(seed+1, Running(seed, blocks))
}

func addOptions(seed uint64, s *plan.Schedule) *plan.Schedule {
	random := layout.Analyze(s)
	b := &builder{Draft: random.Edit(), dice: Dice(^seed)}
	b.drawOptions()
	for _, group := range random.Groups {
		if group != nil && b.dice.OneIn(3) {
			b.pin(*group, random.GroupExtent(group.ID).Span)
		}
	}
	for _, old := range random.Blocks {
		if old == nil {
			continue
		}
		block := *old
		switch {
		case block.Started() || block.Constraint.Kind == plan.AsLateAsPossible:
		case b.dice.OneIn(4):
			block.Delay = Pick[plan.Minutes](&b.dice, 90, plan.MinutesPerDay, 3*plan.MinutesPerDay)
		case b.Settings.FromFinish && !block.Constraint.Kind.Dated():
			block.Constraint.Kind = plan.AsLateAsPossible
		}
		b.Put(&block)
	}
	for _, old := range random.Links {
		if old != nil && b.dice.OneIn(10) {
			link := *old
			link.Lag = plan.Lag{Amount: 150, Unit: plan.ElapsedPercentLag}
			b.Put(&link)
		}
	}
	return b.Done()
}

func (b *builder) drawOptions() {
	settings := *b.Settings
	settings.LinksFirst = b.dice.OneIn(2)
	settings.OpenEndsCritical = b.dice.OneIn(3)
	settings.CriticalFloat = Pick[plan.Minutes](&b.dice, 0, 2*day)
	if b.dice.OneIn(4) {
		settings.FromFinish = true
		settings.Deadline = b.Clock(0).Closing(b.someDay() + 20)
	}
	b.Put(&settings)
}

// pin gives a group dates near those of its blocks.
func (b *builder) pin(group plan.Group, blocks plan.Span) {
	clock := b.Clock(0)
	start := clock.Offset(blocks.Start) - plan.Minutes(b.dice.Roll(3))*day
	end := clock.Offset(blocks.End) + plan.Minutes(b.dice.Roll(5)-2)*day
	group.NotBefore = clock.StartAt(start)
	group.PinnedEnd = clock.EndAt(max(end, start+day))
	b.Put(&group)
}
