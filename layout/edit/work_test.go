package edit_test

import (
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// team has Ada, Noor, and Hugo, who is off on Wednesdays.
func team(t *testing.T, mode string, lines ...string) *story {
	t.Helper()
	return begin(t,
		`set_settings "mode":"`+mode+`"`,
		`add_member "name":"Ada"`,
		`add_member "name":"Noor"`,
		`add_member "name":"Hugo","working_days":["mon","tue","thu","fri"]`,
	).do(lines...)
}

// work words each person's work on a block, then its duration.
func (s *story) work(label string) string {
	b := s.block(label)
	var parts []string
	for _, effort := range s.Efforts(b) {
		parts = append(parts, s.Clock(0).Text(plan.Minutes(effort.Work)))
	}
	return strings.Join(parts, "+") + " in " + s.Clock(0).Text(b.Duration)
}

const (
	tenDays = `add_block "label":"A","work":"10d","members":["Ada"]`
	thenB   = `add_block "label":"B","after":["A"]`
	adaAway = `set_absences "member":"Ada","add":[{"from":"2027-03-03","to":"2027-03-04"}]`
)

func TestABlockPlannedByWorkLastsAsLongAsItsPeopleNeed(t *testing.T) {
	for _, mode := range plan.ModeNames {
		s := team(t, mode, tenDays).shows("A 03-01 03-12")
		s.do(`assign "blocks":["A"],"member":"Noor"`).shows("A 03-01 03-05").same(s.work("A"), "5d+5d in 5d")
		s.do(`unassign "blocks":["A"],"member":"Noor"`, `update_member "member":"Ada","capacity":50`).shows("A 03-01 03-26")
		s.do(`update_member "member":"Ada","capacity":100`).shows("A 03-01 03-12")
		s.do(`update_block "block":"A","work":"8d","members":["Hugo"]`).shows("A 03-01 03-12").same(s.work("A"), "8d in 10d")
		s.do(`update_block "block":"A","work":"5d","members":["Ada"]`, adaAway).shows("A 03-01 03-09").same(s.risks(), "")
		s.do(`update_block "block":"A","work":""`, `resize_period "block":"A","duration":"5d"`).shows("A 03-01 03-05")
		s.same(strings.Contains(s.risks(), "Ada"), true)
	}
}

func TestWhatFollowsIsPlannedAgainByTheMode(t *testing.T) {
	for mode, want := range map[string][2]string{
		"push":   {"B 03-17 03-17", "B 03-17 03-17"},
		"auto":   {"B 03-17 03-17", "B 03-15 03-15"},
		"manual": {"B 03-15 03-15", "B 03-15 03-15"},
	} {
		s := team(t, mode, tenDays, thenB)
		s.do(adaAway).shows("A 03-01 03-16", want[0])
		s.do(`set_absences "member":"Ada","replace":true`).shows("A 03-01 03-12", want[1])
	}
}

func TestEveryCauseOfAnotherLengthPlansABlockAgain(t *testing.T) {
	for line, want := range map[string]string{
		`update_member "member":"Ada","working_days":["mon","tue","wed","thu","fri","sat"]`: "A 03-01 03-11",
		`update_member "member":"Ada","hours":"08:00-12:00"`:                                "A 03-01 03-26T12:00",
		`update_member "member":"Ada","calendar":"Always"`:                                  "A 03-01 03-10",
		`update_block "block":"A","calendar":"Always"`:                                      "A 03-01 03-12",
		`set_calendar "add_exceptions":[{"from":"2027-03-02"}]`:                             "A 03-01 03-15",
		`set_calendar "hours":"09:00-16:00"`:                                                "A 03-01 03-12",
		`assign "blocks":["A"],"member":"Ada","percent":50`:                                 "A 03-01 03-26",
		`assign "blocks":["A"],"member":"Ada","delay":"2d"`:                                 "A 03-01 03-16",
		`assign "blocks":["A"],"member":"Noor","work":"4d"`:                                 "A 03-01 03-08",
		`assign "blocks":["A"],"member":"Hugo"`:                                             "A 03-01 03-08",
		`update_block "block":"A","work":"+2d"`:                                             "A 03-01 03-16",
		`update_block "block":"A","constraint":"mfo","constraint_date":"2027-03-19"`:        "A 03-08 03-19",
		`split_block "block":"A","from":"2027-03-03"`:                                       "A 03-01 03-15",
		`delete "items":["Ada"]`:                                                            "A 03-01 03-12",
	} {
		s := team(t, "push", tenDays, `add_calendar "name":"Always","working_days":["mon","tue","wed","thu","fri","sat","sun"]`)
		s.do(line).shows(want)
		s.same(s.WorkOf(s.block("A")).Work >= 10*int64(s.Clock(0).DayLength), true)
		s.keep(edit.Revert(s.Analysis, s.last.Changes, s.env())).shows("A 03-01 03-12")
	}
}

func TestAMoveKeepsTheWorkAndAResizeChangesIt(t *testing.T) {
	s := team(t, "push", `add_block "label":"A","work":"2d","members":["Hugo"]`, thenB).shows("A 03-01 03-02")
	s.do(`move_periods "blocks":["A"],"by":"1d"`).shows("A 03-02 03-04", "B 03-05 03-05").same(s.work("A"), "2d in 3d")
	s.do(`move_periods "blocks":["A"],"by":"1d"`).shows("A 03-04 03-05").same(s.work("A"), "2d in 2d")
	s.do(`move_periods "blocks":["A"],"by":"-1d"`).shows("A 03-02 03-04")
	s.do(`resize_period "block":"A","end":"2027-03-11"`).shows("A 03-02 03-11").same(s.work("A"), "6d in 8d")
	s.same(strings.Contains(s.notes(), "now has 6d of work"), true)
	s.do(`update_block "block":"A","members":["Ada 50%","Noor"]`, `resize_period "block":"A","duration":"2d"`).same(s.work("A"), "1d+2d in 2d")
	s.do(`duplicate "item":"A","name":"Copy","by":"1w"`).shows("Copy 03-09 03-10").same(s.work("Copy"), "1d+2d in 2d")

	preview, err := edit.Preview(team(t, "push", `add_block "label":"A","work":"2d","members":["Hugo"]`).Analysis, edit.MovePeriods{Blocks: []string{"A"}, By: "1d"})
	s.same(err, nil)
	s.same(preview.Finish().String(), "2027-03-04")
}

func TestLinksAndFloatFollowPeoplesTime(t *testing.T) {
	s := team(t, "auto",
		`add_block "label":"P","duration":"2d"`,
		`add_block "label":"A","work":"2d","members":["Hugo"],"after":["P"]`,
		`add_block "label":"F","work":"1d","members":["Hugo"],"after":["P FF+1d"]`,
	).shows("A 03-04 03-05", "F 03-02 03-03")
	s.same(s.risks(), "")
	s.same(s.float("A"), "0d")
	s.same(s.float("P"), "1d") // Hugo could not start on Wednesday anyway
	s.same(s.Holds(s.id("A"))[0].Slack, plan.Minutes(0))
}

func TestAnEndIsHeldOnlyOverTimeOff(t *testing.T) {
	for mode, want := range map[string]string{"push": "F 03-03 03-03", "auto": "F 03-03 03-03", "manual": "F 03-02 03-02"} {
		s := team(t, mode, `add_block "label":"P","duration":"2d"`, `add_block "label":"F","work":"1d","members":["Hugo"],"after":["P FF+1d"]`)
		s.shows("F 03-02 03-03")
		s.do(`update_member "member":"Hugo","working_days":["mon","tue","wed","thu","fri"]`).shows(want).same(s.work("F"), "1d in 1d")
	}
}

func TestAnEndWithinAPauseDropsItFromABlockUnderWay(t *testing.T) {
	s := begin(t, `add_block "label":"A","duration":"5d"`, `split_block "block":"A","from":"2027-03-02"`, `update_progress "block":"A","percent":10`)
	s.do(`resize_period "block":"A","end":"2027-03-02"`).shows("A 03-01 03-02")
	s.same(s.block("A").Length(), 2*s.Clock(0).DayLength)
}

func TestProgressOfABlockPlannedByWork(t *testing.T) {
	s := team(t, "push", tenDays, thenB, adaAway).shows("A 03-01 03-16")
	s.do(`update_progress "block":"A","percent":40,"actual_work":"6d"`).shows("A 03-01 03-16")
	work := s.WorkOf(s.block("A"))
	s.same([3]int64{work.Work, work.Actual, work.Left}, [3]int64{4800, 2880, 2880})
	s.same(s.Wait(s.id("A")), plan.Minutes(0))
	s.do(`assign "blocks":["A"],"member":"Noor"`).shows("A 03-01 03-11")
	s.do(`unassign "blocks":["A"],"member":"Noor"`, `reschedule_unfinished "status_date":"2027-03-12"`).shows("A 03-01 03-22", "B 03-23 03-23")
	s.do(`set_absences "member":"Ada","add":[{"from":"2027-03-16"}]`).shows("A 03-01 03-23")
	s.do(`update_progress "block":"A","remaining":"2d"`).shows("A 03-01 03-17").same(s.WorkOf(s.block("A")).Left, int64(960))
	s.do(`update_progress "block":"A","percent":100`).shows("A 03-01 03-17")
	s.do(`update_progress "block":"A","actual_work":"9d","member":"Ada"`).same(s.WorkOf(s.block("A")).Actual, int64(9*480))
}

func TestAPinKeepsItsDatesAndIsThenAtRisk(t *testing.T) {
	s := team(t, "push", tenDays, `update_block "block":"A","pinned":true`).do(adaAway).shows("A 03-01 03-12")
	s.same(strings.Contains(s.risks(), "Ada"), true)
	s.do(`update_block "block":"A","pinned":false`).shows("A 03-01 03-16")
}

func TestWorkOnABlockPlannedByDuration(t *testing.T) {
	s := team(t, "push", `add_block "label":"A","duration":"5d","work":"3d","members":["Ada","Hugo 50%"]`).shows("A 03-01 03-05")
	s.same(s.work("A"), "2d+1d in 5d")
	s.do(`update_block "block":"A","planned_by":"work"`).shows("A 03-01 03-02")
}

func TestBadWorkGetsAClearAnswer(t *testing.T) {
	s := team(t, "push", `add_block "label":"N","work":"3d"`).shows("N 03-01 03-03")
	s.same(strings.Contains(s.notes(), "Nobody is assigned"), true)
	s.do(tenDays).same(s.notes(), "")
	s.refuses(plan.Invalid, "at least one working day", `update_member "member":"Ada","working_days":[]`)
	s.refuses(plan.Invalid, "never finish", `update_member "member":"Ada","capacity":0`)
	s.refuses(plan.Invalid, "above 0%", `update_block "block":"A","members":["Ada 0%"]`)
	s.refuses(plan.Invalid, "2149", `update_block "block":"A","work":"99999d","members":["Ada 1%"]`)
	s.refuses(plan.Invalid, "leaves none", `assign "blocks":["A"],"member":"Noor","work":"10d"`)
	s.refuses(plan.Invalid, "milestone", `add_milestone "label":"M"`, `update_block "block":"M","work":"1d"`)
	s.do(`update_block "block":"A","work":"0.001d","planned_by":"duration"`).same(strings.Contains(s.notes(), "rounded"), true)
}

func TestATemplateLaysItsWorkFromItsNewStart(t *testing.T) {
	s := team(t, "push", `add_block "label":"A","work":"2d","members":["Hugo"]`, `update_progress "block":"A","actual_work":"1d","member":"Hugo"`)
	s = s.keep(edit.Resolve(s.Analysis, []edit.Command{edit.StartAfresh{Start: plan.Moment{Day: plan.DayOf(2027, 3, 9)}}}, s.env())).shows("A 03-09 03-11")
	s.same(s.WorkOf(s.block("A")).Actual, int64(0))
}

func TestAReopenedBlockMakesRoomForItsWorkLeft(t *testing.T) {
	s := team(t, "push", `add_block "label":"A","work":"2d","members":["Ada","Noor"]`, `assign "blocks":["A"],"member":"Noor","delay":"3d"`)
	s.do(`update_progress "block":"A","actual_start":"2027-03-01","actual_end":"2027-03-01"`).shows("A 03-01 03-01")
	s.do(`update_progress "block":"A","percent":50`).shows("A 03-01 03-04T12:00")
}
