package explain

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// verdictUnderWay says whether a block's work left waits, and for what.
func verdictUnderWay(a *layout.Analysis, b *plan.Block, holds []layout.Hold) plan.Message {
	clock := a.ClockOf(b)
	left := clock.Spell(b.Remaining())
	resume := a.Resume(b, a.Dates[b.ID])
	var drivers []plan.Message
	for _, hold := range holds {
		switch {
		case hold.Violated:
			return resumesTooEarly.With(left, a.Mention(hold.Link.From))
		case Drives(hold) && !hold.Spent && len(drivers) < maxDrivers:
			drivers = append(drivers, driverIs.With(a.Mention(hold.Link.From), a.SpellLink(hold.Link)))
		}
	}
	wait := a.Wait(b.ID)
	status := a.Settings.StatusDate
	switch {
	case wait == 0 && isOutOfSequence(a, holds):
		return goesOn.With(left)
	case wait == 0:
		return heldByStart.With(left)
	case len(drivers) > 0:
		return waitsForLinks.With(left, clock.Spell(wait), drivers, clock.StartMoment(resume))
	case status != 0 && clock.Between(status, resume) <= 0:
		return waitedUntil.With(left, clock.Spell(wait), clock.StartMoment(resume))
	}
	return waitsForNothing.With(left, clock.StartMoment(resume))
}

// isOutOfSequence reports whether a block goes on ahead of an unfinished predecessor.
func isOutOfSequence(a *layout.Analysis, holds []layout.Hold) bool {
	for _, hold := range holds {
		if hold.Spent && hold.Slack < 0 && hold.Source != 0 && !a.Blocks[hold.Source].Finished() {
			return true
		}
	}
	return false
}
