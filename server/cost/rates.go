package cost

import (
	"cmp"
	"math"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// use is what a block takes of a member: minutes of a person, or thousandths of a material's unit.
type use struct {
	member        plan.ID
	all, overtime int64
	per           int64 // how much a price is for; 0 leaves it to each rate
	percent       int32 // of the cost per use: a team of three is used three times

	doneIsKnown bool // otherwise it follows the block's progress
	done        int64
	progress    plan.Fraction

	when plan.WorkSpread // set if the biller is timed, or the rates are dated
}

func isDated(rates []plan.Rate) bool { return len(rates) > 1 || rates[0].From != 0 }

const forever plan.Time = math.MaxInt32

// billUse charges each part of a use at the rate in force on its days. The earliest part is the one that is done.
func (k *biller) billUse(used use, rates []plan.Rate) {
	start := k.Dates[k.block.ID]
	if used.when.Stretches != nil {
		start = used.when.Stretches[0]
	}
	perUse := Share(plan.RateOn(rates, start.Start.Day()).PerUse, int64(used.percent), 100)
	k.addOnce(used.member, perUse, firstMinute(start), k.block.Started() || used.done > 0)
	if !isDated(rates) {
		k.add(used.part(rates[0], 0, used.all))
		return
	}
	used.when.Work = used.all
	for i, rate := range rates {
		period := plan.Span{Start: rate.Start(), End: forever}
		if i+1 < len(rates) {
			period.End = rates[i+1].Start()
		}
		c := used.part(rate, used.when.Before(period.Start), used.when.Before(period.End))
		if k.timed {
			c.when.Stretches = within(used.when.Stretches, period)
		}
		k.add(c)
	}
}

// part prices a use from one point of it to another. Overtime lies evenly through it.
func (u use) part(rate plan.Rate, from, to int64) charge {
	price := func(to int64) plan.Money {
		overtime := int64(Share(plan.Money(u.overtime), to, u.all) - Share(plan.Money(u.overtime), from, u.all))
		per := cmp.Or(u.per, int64(rate.Per))
		return plus(Share(rate.Amount, to-from-overtime, per), Share(rate.Overtime, overtime, per))
	}
	c := charge{member: u.member, when: u.when, Amounts: Amounts{Cost: price(to)}}
	switch {
	case u.doneIsKnown:
		c.Actual = price(min(max(u.done, from), to))
	case to-from == u.all: // no need to round the progress to a minute
		c.Actual = Share(c.Cost, int64(u.progress), int64(plan.Whole))
	default:
		done := int64(Share(plan.Money(u.all), int64(u.progress), int64(plan.Whole)))
		c.Actual = price(min(max(done, from), to))
	}
	return c
}

// within cuts stretches to a period.
func within(stretches []plan.Span, period plan.Span) []plan.Span {
	var kept []plan.Span
	for _, stretch := range stretches {
		if stretch.End > period.Start && stretch.Start <= period.End {
			kept = append(kept, plan.Span{Start: max(stretch.Start, period.Start), End: min(stretch.End, period.End)})
		}
	}
	return kept
}
