package table

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

// periods date a table whose starts and ends are numbers of days or weeks from the start of the project.
type periods struct {
	clock  *plan.Clock
	origin plan.Minutes // the clock's offset where the first period starts
	length plan.Minutes
	first  float64 // the number of the first period: 0 or 1
}

// settlePeriods finds whether the table counts in periods.
func (r *reader) settlePeriods() error {
	starts := r.sample(r.of(fieldStart))
	numbers := slices.Concat(starts, r.sample(r.of(fieldEnd)))
	if r.dated || len(numbers) == 0 || !numbers.allows(isCount) || numbers.all(isZero) && !r.has(fieldDuration) {
		return nil
	}
	setting := r.options.Setting
	if setting.Start.Day == 0 && r.options.Partial {
		return plan.InField("start", intake.Invalid(&periodsNeedStart))
	}
	start := cmp.Or(setting.Start.Day, setting.Today)
	clock, err := setting.StandardClock(start)
	if err != nil {
		return err
	}
	r.unit = cmp.Or(r.unit, informal.UnitIn(r.header.text(r.of(fieldStart))))
	period, err := amount("1", r.unit)
	if err != nil {
		return err
	}
	r.periods = &periods{clock: clock, origin: clock.Offset(start.Midnight()), length: period.On(clock), first: 1}
	if starts.count(isZero) > 0 {
		r.periods.first = 0
	}
	r.Start = plan.Moment{Day: start}
	r.Say(countedInPeriods.With(clock.Text(r.periods.length), start))
	return nil
}

func isZero(text string) bool {
	number, ok := plainNumber(text)
	return ok && number == 0
}

// moment gives where a period starts or, for a field that ends something, where it ends.
func (p *periods) moment(number float64, f field) plan.Moment {
	offset := func(periods float64) plan.Minutes {
		return p.origin + intake.Round[plan.Minutes](periods*float64(p.length))
	}
	switch {
	case f == fieldStart || f == fieldBaselineStart || f == fieldActualStart && number > 0:
		return p.clock.StartMoment(p.clock.StartAt(offset(number - p.first)))
	case number == 0:
		return plan.Moment{}
	}
	return p.clock.EndMoment(p.clock.EndAt(offset(number)))
}
