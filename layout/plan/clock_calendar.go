package plan

// AsCalendar gives a calendar whose own clock, with no holidays, works exactly when this one does.
func (c *Clock) AsCalendar() *Calendar {
	calendar := c.withHolidays()
	for _, away := range c.away {
		if away.lost > 0 { // the first skips nothing
			first := c.base.StartAt(away.from).Day()
			last := (c.base.EndAt(away.at+away.lost) - 1).Day()
			calendar.Exceptions = append(calendar.Exceptions, Exception{First: first, Last: last})
		}
	}
	return calendar
}
