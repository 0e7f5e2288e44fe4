package digest

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// clockTable turns clocks into texts and back, each once. Schedules with the same calendar thus share one clock,
// and their work adds up as quickly as that of one schedule.
type clockTable struct {
	texts  map[*plan.Clock]string
	clocks map[string]*plan.Clock
}

func newClockTable() *clockTable {
	return &clockTable{texts: map[*plan.Clock]string{}, clocks: map[string]*plan.Clock{}}
}

// codeCommitment leaves out the schedule's name, so that a rename rewrites no member's digest.
func (t *clockTable) codeCommitment(c *coder, commitment *workload.Commitment) {
	var clocks []*plan.Clock // the member's own first
	if !c.reading {
		clocks = clocksOf(commitment)
	}
	list(c, &clocks, t.codeClock)
	if len(clocks) == 0 {
		c.failed = true
		return
	}
	commitment.Clock = clocks[0]
	number(c, &commitment.Capacity)
	c.flags(&commitment.OwnHours)
	list(c, &commitment.Away, (*coder).span)
	list(c, &commitment.Labels, (*coder).text)
	list(c, &commitment.Bookings, func(c *coder, booking *workload.Booking) {
		c.span(&booking.Span)
		number(c, &booking.Percent)
		number(c, &booking.Block)
		number(c, &booking.Load)
		clock := slices.Index(clocks, booking.Clock)
		number(c, &clock)
		if clock < 0 || clock >= len(clocks) {
			c.failed = true
			return
		}
		booking.Clock = clocks[clock]
	})
}

func clocksOf(commitment *workload.Commitment) []*plan.Clock {
	clocks := []*plan.Clock{commitment.Clock}
	for _, booking := range commitment.Bookings {
		if !slices.Contains(clocks, booking.Clock) {
			clocks = append(clocks, booking.Clock)
		}
	}
	return clocks
}

func (t *clockTable) codeClock(c *coder, clock **plan.Clock) {
	text, known := t.texts[*clock]
	if !c.reading && !known {
		text = string(encode(func(c *coder) { codeCalendar(c, (*clock).AsCalendar()) }))
		t.texts[*clock] = text
	}
	c.text(&text)
	if !c.reading {
		return
	}
	if t.clocks[text] == nil {
		var calendar plan.Calendar
		if decode(text, func(c *coder) { codeCalendar(c, &calendar) }) != nil {
			c.failed = true
			return
		}
		t.clocks[text] = plan.NewClock(&calendar, nil)
	}
	*clock = t.clocks[text]
}

func codeCalendar(c *coder, calendar *plan.Calendar) {
	number(c, &calendar.DayLength)
	for day := range calendar.Week {
		list(c, &calendar.Week[day], codeInterval)
	}
	list(c, &calendar.Exceptions, func(c *coder, exception *plan.Exception) {
		number(c, &exception.First)
		number(c, &exception.Last)
		list(c, &exception.Hours, codeInterval)
	})
}

func codeInterval(c *coder, interval *plan.Interval) {
	number(c, &interval.From)
	number(c, &interval.To)
}
