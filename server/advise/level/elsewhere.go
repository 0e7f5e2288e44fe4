package level

import "github.com/palmaplan/palmaplan/layout/plan"

// diariesElsewhere gives, by member, the load that other schedules put on them. It is nil if there is none.
// It must follow the making of the crews, which finds each member's calendars.
func (p *Problem) diariesElsewhere() []diary {
	var diaries []diary
	for member, clock := range p.staff.lastClocks {
		if clock == nil || !p.rules.Elsewhere.Takes(plan.ID(member)) {
			continue
		}
		if diaries == nil {
			diaries = make([]diary, len(p.Members))
		}
		taken := &diaries[member]
		taken.empty()
		shifts := p.rules.Elsewhere.Shifts(plan.ID(member))
		for i, shift := range shifts {
			// A night in which none of their blocks can be worked is booked too, so that a search steps over weeks at once.
			if i+1 < len(shifts) && !p.onSeveralCalendars[member] && clock.Between(shift.End, shifts[i+1].Start) == 0 {
				shift.End = shifts[i+1].Start
			}
			taken.book(shift.Span, shift.Percent)
		}
	}
	return diaries
}

// openDiary leaves a member's diary with only their work elsewhere.
func (c *calendarPlacer) openDiary(member int) {
	if c.elsewhere == nil || c.elsewhere[member] == nil {
		c.diaries[member].empty()
		return
	}
	c.diaries[member] = append(c.diaries[member][:0], c.elsewhere[member]...)
}
