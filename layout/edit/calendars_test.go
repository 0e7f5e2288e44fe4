package edit_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func TestADayOffKeepsDurationsAndPushes(t *testing.T) {
	s := chain(t, "auto").do(`set_calendar "add_exceptions":[{"from":"2027-03-03","to":"2027-03-04"}]`).shows("A 03-01 03-09", "C 03-12 03-12")
	s.do(`set_calendar "remove_exceptions":[{"from":"2027-03-04"}]`).shows("A 03-01 03-08", "C 03-11 03-11")
	s.do(`set_calendar "add_exceptions":[{"from":"2027-03-06","hours":"08:00-16:00"}]`).shows("A 03-01 03-06", "B 03-08 03-09")
	s.refuses(plan.NotFound, "no exception", `set_calendar "remove_exceptions":[{"from":"2027-05-04"}]`)
}

func TestADayOffWithinALagPushes(t *testing.T) {
	s := chain(t, "push").do(`update_link "link":"k1","lag":"2d"`, `set_calendar "add_exceptions":[{"from":"2027-03-08"}]`)
	s.shows("A 03-01 03-05", "B 03-11 03-12").same(s.risks(), "")
}

func TestShorterDaysKeepWholeDaysWhole(t *testing.T) {
	s := chain(t, "push").do(`update_link "link":"k1","lag":"1d"`, `add_milestone "label":"M","after":["C"],"deadline":"2027-03-11"`)
	for _, hours := range []string{"09:00-16:00", "07:00-12:00,13:00-19:00", "00:00-24:00", "08:00-12:00"} {
		s.do(`set_calendar "hours":"`+hours+`"`).shows("A 03-01 03-05", "B 03-09 03-10", "C 03-11 03-11", "M 03-11 03-11")
		s.same(s.risks()+s.LagText(s.Links[1])+s.float("A"), "1d0d")
	}
}

func TestWorkingDays(t *testing.T) {
	s := chain(t, "push").do(`set_calendar "working_days":["lundi","Tue","wed","thursday"]`).shows("A 03-01 03-08", "B 03-09 03-10")
	s.do(`set_calendar "day_hours":[{"day":"mon","hours":"13:00-17:00"}]`).shows("A 03-01 03-09")
	s.refuses(plan.Invalid, "at least one weekday", `set_calendar "working_days":[]`)
	s.refuses(plan.Invalid, "field hours", `set_calendar "hours":"9 to 5"`)
	s.refuses(plan.Invalid, "without overlap", `set_calendar "hours":"09:00-12:00,11:00-15:00"`)
	s.refuses(plan.Invalid, "field holidays", `set_calendar "holidays":"Narnia"`)
}

func TestFixedDatesSurviveACalendarChange(t *testing.T) {
	s := chain(t, "push").do(`update_block "block":"A","pinned":true`, `set_calendar "add_exceptions":[{"from":"2027-03-03"}]`).shows("A 03-01 03-05")
	s.same(s.Clock(0).Text(s.block("A").Duration), "4d")
}

func TestHolidaysGrowWithTheSchedule(t *testing.T) {
	s := begin(t, `set_calendar "holidays":"fr"`, `add_block "label":"A","duration":"3d"`)
	s.do(`move_periods "blocks":["A"],"to":"2038-07-13"`).shows("A 2038-07-13 2038-07-16")
	s.do(`move_periods "blocks":["A"],"to":"2015-07-13"`).shows("A 2015-07-13 2015-07-16")
	s.same(len(s.HolidaysOf("FR").Days) >= 26*10, true)

	long := begin(t, `set_calendar "holidays":"FR"`, `add_block "label":"A","duration":"3000d"`)
	long.same(long.Clock(0).Between(long.Dates[1].Start, long.Dates[1].End), plan.Minutes(3000*480))
	long.same(int(long.HolidaysOf("FR").LastYear) > long.Finish().Day.Year(), true)
}

func TestABlockChangesCalendar(t *testing.T) {
	s := chain(t, "auto").do(`add_calendar "name":"Weekend","working_days":["sat","sun"]`, `update_block "block":"B","calendar":"Weekend"`)
	s.shows("B 03-06 03-07", "C 03-08 03-08")
	s.refuses(plan.Conflict, "is used by “B”", `delete "items":["Weekend"]`)
	s.refuses(plan.Conflict, "already has that name", `add_calendar "name":"weekend"`)
	s.do(`update_block "block":"B","calendar":""`, `delete "items":["Weekend"]`).shows("B 03-08 03-09")
}
