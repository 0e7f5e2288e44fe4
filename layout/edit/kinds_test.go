package edit_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

func TestASpanningBlockFollowsWhatItSpans(t *testing.T) {
	s := chain(t, "auto").do(
		`add_block "label":"Manage","spans":["all"]`,
		`add_block "label":"Hut","spans":["B","C"]`,
	).shows("Manage 03-01 03-10", "Hut 03-08 03-10")
	s.same(s.Critical(s.id("Manage")), false)
	s.do(`resize_period "block":"A","duration":"7d"`).shows("Manage 03-01 03-12", "Hut 03-10 03-12")
	s.same(s.block("Manage").Duration, plan.Minutes(10*480))
	s.do(`resize_period "block":"A","duration":"1d"`).shows("Manage 03-01 03-04", "Hut 03-02 03-04")
	s.same(s.Finish().String(), "2027-03-04")
	s.same(s.risks(), "")
	s.refuses(plan.Invalid, "spans other blocks", `move_periods "blocks":["Hut"],"by":"1d"`)
	s.refuses(plan.Invalid, "spans other blocks", `resize_period "block":"Hut","duration":"9d"`)
	s.refuses(plan.Invalid, "itself spans", `add_block "label":"Over","spans":["Hut"]`)
	s.do(`update_block "block":"Hut","spans":[]`, `resize_period "block":"C","duration":"3d"`).shows("Hut 03-01 03-03", "Manage 03-01 03-08")
}

func TestABlockMaySpanItsOwnGroup(t *testing.T) {
	begin(t, `add_group "name":"Build"`,
		`add_block "label":"Lead","group":"Build","spans":["Build"]`,
		`add_block "label":"A","group":"Build","duration":"5d"`,
		`add_block "label":"Next","after":["Build"]`,
	).shows("Lead 03-01 03-05", "Next 03-08 03-08").
		do(`resize_period "block":"A","duration":"2d","mode":"auto"`).shows("Lead 03-01 03-02", "Next 03-03 03-03")
}

func TestASpanningBlockKeepsItsWorkDone(t *testing.T) {
	s := chain(t, "push").do(`add_block "label":"Manage","spans":["all"]`).do(`update_progress "block":"Manage","percent":50`)
	s.do(`resize_period "block":"C","duration":"3d"`).shows("Manage 03-01 03-12")
	s.same(s.block("Manage").Worked(), plan.Minutes(4*480))
}

func TestRefittingStandsInTheWayOfNoUndo(t *testing.T) {
	s := begin(t, `add_block "label":"A"`, `add_block "label":"B"`, `add_block "label":"Manage","spans":["all"]`)
	first := s.do(`resize_period "block":"A","duration":"3d"`).last.Changes
	second := s.do(`resize_period "block":"B","duration":"4d"`).last.Changes
	s.keep(edit.Revert(s.Analysis, first, s.env())).shows("A 03-01 03-01", "Manage 03-01 03-04")
	s.keep(edit.Revert(s.Analysis, second, s.env())).shows("Manage 03-01 03-01")
}

func TestAnInactiveBlockBearsOnNoDate(t *testing.T) {
	s := chain(t, "auto").do(`update_block "block":"B","inactive":true`).shows("B 03-08 03-09", "C 03-08 03-08")
	s.same(s.notes(), "“C” (b3) now follows “A” (b1), since “B” (b2) no longer holds it back.")
	s.same(s.Finish().String(), "2027-03-08")
	s.same(s.float("C"), "0d")
	s.same(s.Critical(s.id("B")), false)
	s.same(s.Overdue(s.id("B"), plantest.Start+100), false)
	s.do(`resize_period "block":"A","duration":"10d"`).shows("B 03-08 03-09", "C 03-15 03-15")
	s.same(s.risks(), "")
	s.do(`update_block "block":"B","inactive":false`).shows("B 03-15 03-16", "C 03-17 03-17")
	s.do(`update_progress "block":"A","percent":10`).refuses(plan.Invalid, "has started", `update_block "block":"A","inactive":true`)
}

func TestASeries(t *testing.T) {
	s := begin(t, `set_calendar "holidays":"FR"`,
		`add_block "label":"Meet","duration":"1h","start":"2027-03-15T10:00","repeat":"weekly","until":"2027-04-05"`)
	// 29 March is Easter Monday.
	s.same(s.starts(), "03-15T10:00 03-22T10:00 03-30T10:00 04-05T10:00")
	s.same(s.outline(), "Meet")
	s.do(`update_progress "block":"Meet 1","percent":100`, `update_series "series":"Meet","duration":"2h","until":"2027-04-12"`)
	s.same(s.starts(), "03-15T10:00 03-22T10:00 03-30T10:00 04-05T10:00 04-12T10:00")
	s.same(s.block("Meet 1").Duration, plan.Minutes(60))
	s.same(s.block("Meet 5").Duration, plan.Minutes(120))
	s.do(`update_series "series":"Meet 3","label":"Review","start":"2027-03-24T14:00","repeat":"every 2 weeks"`)
	s.same(s.starts(), "03-15T10:00 03-24T14:00 04-07T14:00")
	s.same(s.outline(), "Review")
	s.do(`delete_series "series":"Review"`)
	s.same(s.starts(), "03-15T10:00")
}

func TestMonthlyAndDailySeries(t *testing.T) {
	s := begin(t, `add_milestone "label":"Invoice","date":"2027-03-31","repeat":"monthly","until":"2027-06-30"`)
	var days []string
	for id := range plan.ID(4) {
		day, _ := s.Moments(id + 1)
		days = append(days, day.String())
	}
	s.same(days[1]+" "+days[2]+" "+days[3], "2027-04-30 2027-05-31 2027-06-30")
	s = begin(t, `add_block "label":"Tour","start":"2027-03-04","repeat":"daily","until":"2027-03-08"`)
	s.same(s.starts(), "03-04T08:00 03-05T08:00 03-08T08:00")
	s.do(`delete_series "series":"Tour"`)
	s.same(s.outline(), "")
	s.refuses(plan.Invalid, "until when", `add_block "label":"X","repeat":"weekly"`)
	s.refuses(plan.Invalid, "not a way to repeat", `add_block "label":"X","repeat":"often","until":"2027-04-01"`)
	s.refuses(plan.TooLarge, "at most", `add_block "label":"X","repeat":"daily","until":"2040-04-01"`)
}

// starts lists every block's start, in 2027.
func (s *story) starts() (text string) {
	for _, span := range s.Dates {
		if span.Start != 0 {
			text += " " + span.Start.String()[len("2027-"):]
		}
	}
	return text[min(1, len(text)):]
}

func TestATemplateStartsAfresh(t *testing.T) {
	afresh := func(s *story) *story {
		return s.keep(edit.Resolve(s.Analysis, []edit.Command{edit.StartAfresh{Start: plan.Moment{Day: plan.DayOf(2031, 7, 7)}}}, s.env()))
	}
	planned := func() *story {
		return chain(t, "push").do(`set_calendar "holidays":"FR"`, `move_periods "blocks":["C"],"by":"1d"`, `update_block "block":"C","deadline":"2027-03-12"`)
	}
	// 14 July is a holiday.
	s := afresh(planned()).shows("A 2031-07-07 2031-07-11", "B 2031-07-15 2031-07-16", "C 2031-07-18 2031-07-18")
	s.same(s.block("C").Deadline.String(), "2031-07-21T17:00")

	s = planned().do(`update_progress "block":"A","percent":100`, `update_block "block":"A","locked":true`, `reschedule_unfinished "status_date":"2027-03-19"`)
	afresh(s).shows("A 2031-07-07 2031-07-11", "B 2031-07-15 2031-07-16", "C 2031-07-17 2031-07-17")
	s.same(s.block("A").Started() || s.block("A").Locked || s.Settings.StatusDate != 0, false)
}

func TestAMilestoneOnADayOffBeginsItsSeriesOnce(t *testing.T) {
	s := begin(t, `add_milestone "label":"Invoice","date":"2027-03-07","repeat":"monthly","until":"2027-05-07"`)
	s.same(s.starts(), "03-07T08:00 04-07T08:00 05-07T08:00")
	s.same(s.notes(), "Occurrences of “Invoice”: 3, the last on 2027-05-07.")
}

func TestTheLagBeforeAnInactiveBlockStillHolds(t *testing.T) {
	s := begin(t, `add_block "label":"Plaster"`, `add_block "label":"Paint","after":["Plaster FS+3ed"]`, `add_block "label":"Inspect","after":["Paint"]`)
	s.do(`update_block "block":"Paint","inactive":true`, `reschedule "blocks":["Inspect"]`).shows("Inspect 03-05 03-05")
}
