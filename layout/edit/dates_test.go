package edit_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func TestPushMovesSuccessorsLaterOnlyAsFarAsNeeded(t *testing.T) {
	s := chain(t, "push")
	s.do(`move_periods "blocks":["C"],"by":"2d"`, `move_periods "blocks":["A"],"by":"3d"`).shows("A 03-04 03-10", "B 03-11 03-12", "C 03-15 03-15")
	s.do(`move_periods "blocks":["A"],"by":"-3d"`).shows("A 03-01 03-05", "B 03-11 03-12")
	s.do(`move_periods "blocks":["B"],"to":"2027-03-04"`).shows("B 03-04 03-05")
	s.same(s.risks(), "link “A” > “B” (k1) is violated by 2d")
}

func TestViolationsElsewhereStay(t *testing.T) {
	s := chain(t, "push").do(`move_periods "blocks":["B"],"by":"-3d"`, `add_block "label":"D"`, `add_link "from":"D","to":"B"`)
	s.do(`move_periods "blocks":["D"],"by":"2d"`).shows("D 03-03 03-03", "B 03-04 03-05")
	s.do(`resize_period "block":"A","duration":"4d"`).shows("B 03-04 03-05")
	s.do(`resize_period "block":"A","duration":"6d"`).shows("B 03-09 03-10", "C 03-11 03-11")
}

func TestManualMovesNothingElse(t *testing.T) {
	s := chain(t, "manual").do(`move_periods "blocks":["A"],"by":"1w"`).shows("A 03-08 03-12", "B 03-08 03-09")
	s.do(`move_periods "blocks":["A"],"by":"1d","mode":"push"`, `move_periods "blocks":["B"],"by":"1d"`).shows("B 03-17 03-18", "C 03-18 03-18")
}

func TestAutoBringsSuccessorsBackAndRemembersPlacing(t *testing.T) {
	s := chain(t, "auto").do(`move_periods "blocks":["B"],"by":"1w"`).shows("B 03-15 03-16", "C 03-17 03-17")
	s.same(s.block("B").Constraint.Kind, plan.StartNoEarlierThan)
	s.do(`resize_period "block":"A","duration":"1d"`).shows("B 03-15 03-16")
	s.do(`move_periods "blocks":["B"],"to":"2027-03-01"`).shows("B 03-02 03-03", "C 03-04 03-04")
	s.same(s.block("B").Constraint, plan.Constraint{})
	s.same(s.notes(), "“B” (b2) cannot start before 2027-03-02: it waits for “A” (b1).")
	s.do(`delete_link "from":"B","to":"C"`).shows("C 03-01 03-01")
	s.do(`delete "items":["A"]`).shows("B 03-01 03-02")
}

func TestFixedBlocksNeverMoveAsASideEffect(t *testing.T) {
	for _, fix := range []string{`update_block "block":"B","pinned":true`, `update_block "block":"B","locked":true`, `update_progress "block":"B","percent":100`} {
		for _, mode := range []string{"push", "auto"} {
			s := chain(t, mode).do(fix, `move_periods "blocks":["A"],"by":"1w"`, `reschedule`).shows("B 03-08 03-09", "C 03-10 03-10")
			s.do(`resize_period "block":"A","end":"2027-03-19"`).shows("B 03-08 03-09")
			if !s.block("B").Finished() {
				s.same(s.risks(), "link “A” > “B” (k1) is violated by 10d")
			}
		}
	}
}

func TestALockedBlockRefusesEveryChange(t *testing.T) {
	s := chain(t, "push").do(`add_member "name":"Ada"`, `add_group "name":"G"`, `reorder "item":"B","into":"G"`, `update_block "block":"B","locked":true`)
	for _, line := range []string{
		`move_periods "blocks":["A","B"],"by":"1d"`, `resize_period "block":"B","duration":"1d"`, `update_block "block":"B","label":"X"`,
		`update_progress "block":"B","percent":50`, `delete "items":["G"]`, `assign "blocks":["B"],"member":"Ada"`, `split_block "block":"B","from":"2027-03-09"`,
	} {
		s.refuses(plan.Locked, "“B” (b2) is locked", line)
	}
	s.do(`update_block "block":"B","locked":false,"label":"X"`, `move_periods "blocks":["X"],"by":"1d"`).shows("X 03-09 03-10")
}

func TestLinkTypesAndLags(t *testing.T) {
	for link, want := range map[string]string{
		"A": "B 03-15 03-16", "A+2d": "B 03-17 03-18", "A FS-1d": "B 03-12 03-15", "A SS": "B 03-08 03-09", "A SS+4h": "B 03-08T13:00 03-10T12:00",
		"A FF": "B 03-11 03-12", "A FF+1w": "B 03-18 03-19", "A SF": "B 03-04 03-05", "A SF+3d": "B 03-09 03-10",
		"A+2ed": "B 03-15 03-16", "A+4ed": "B 03-17 03-18", "A SS+60%": "B 03-11 03-12", "A-20%": "B 03-12 03-15",
	} {
		begin(t, `add_block "label":"A","start":"2027-03-08","duration":"1w"`, `add_block "label":"B","duration":"2d","after":["`+link+`"]`).shows(want)
	}
}

func TestALinkCanChangeAndIsNeverDoubled(t *testing.T) {
	s := chain(t, "auto").do(`add_link "from":"A","to":"B","lag":"2d"`).shows("B 03-10 03-11")
	s.same(s.Counts().Links, 2)
	s.do(`update_link "from":"A","to":"B","type":"ss"`).shows("B 03-03 03-04")
	s.do(`update_link "link":"k1","lag":"0"`).shows("B 03-01 03-02")
	s.do(`add_link "from":"A","to":"B","type":"FF"`).refuses(plan.Ambiguous, "k1 SS, k3 FF", `delete_link "from":"A","to":"B"`)
	s.refuses(plan.NotFound, "No link goes from “C”", `delete_link "from":"C","to":"A"`)
}

func TestTheEightConstraints(t *testing.T) {
	for _, c := range []struct{ constraint, date, dates, float string }{
		{"asap", "", "B 03-08 03-09", "12d"},
		{"alap", "", "B 03-24 03-25", "0d"},
		{"snet", "2027-03-15", "B 03-15 03-16", "7d"},
		{"snlt", "2027-03-10", "B 03-08 03-09", "2d"},
		{"fnet", "2027-03-15", "B 03-12 03-15", "8d"},
		{"fnlt", "2027-03-10", "B 03-08 03-09", "1d"},
		{"must_start_on", "2027-03-11", "B 03-11 03-12", "0d"},
		{"mfo", "2027-03-11", "B 03-10 03-11", "0d"},
	} {
		for _, mode := range []string{"push", "auto"} {
			s := chain(t, mode).do(`add_block "label":"Long","duration":"4w"`)
			s.do(`update_block "block":"B","constraint":"` + c.constraint + `","constraint_date":"` + c.date + `"`).shows(c.dates)
			s.same(s.float("B"), c.float)
			s.same(s.risks(), "")
		}
	}
}

func TestAConstraintOutranksLinksAndLeavesNegativeFloat(t *testing.T) {
	s := chain(t, "push").do(`update_block "block":"B","constraint":"snlt","constraint_date":"2027-03-09"`, `move_periods "blocks":["A"],"by":"3d"`)
	s.shows("B 03-09 03-10").same(s.float("A"), "-2d")
	s.same(s.risks(), "link “A” > “B” (k1) is violated by 2d")
	s.do(`move_periods "blocks":["B"],"by":"2d"`).same(s.risks(), "“B” (b2) breaks its snlt constraint by 2d")
}

func TestAsLateAsPossibleFollowsTheFinishInAuto(t *testing.T) {
	s := begin(t, `set_settings "mode":"auto"`, `add_block "label":"Long","duration":"2w"`, `add_block "label":"B","constraint":"alap"`).shows("B 03-12 03-12")
	s.do(`resize_period "block":"Long","duration":"3w"`).shows("B 03-19 03-19")
	s.do(`resize_period "block":"Long","duration":"1w"`).shows("B 03-05 03-05")
}

func TestALateBlockPushesOnlyFromItsLateDates(t *testing.T) {
	s := begin(t, `set_settings "mode":"push","from_finish":true,"deadline":"2027-03-12"`,
		`add_block "label":"Order","constraint":"alap"`,
		`add_block "label":"Fit","start":"2027-03-10","duration":"2d"`,
		`add_block "label":"Open","after":["Fit"]`)
	s.do(`add_link "from":"Order","to":"Fit","lag":"3w"`).shows("Order 02-16 02-16", "Fit 03-10 03-11", "Open 03-12 03-12")
	s.do(`update_link "from":"Order","to":"Fit","lag":"4w"`).shows("Order 02-09 02-09", "Fit 03-10 03-11", "Open 03-12 03-12")
	s.same(s.risks(), "")
}

func TestDeadlinesLowerFloatAndMoveNothing(t *testing.T) {
	s := chain(t, "auto").do(`update_block "block":"B","deadline":"2027-03-08"`).shows("B 03-08 03-09")
	s.same(s.float("A")+s.float("B")+s.float("C"), "-1d-1d0d")
	s.same(s.risks(), "“B” (b2) misses its deadline by 1d")
	s.do(`update_block "block":"B","deadline":""`, `set_settings "deadline":"2027-03-05"`).same(s.float("C"), "-3d")
	s.same(s.risks(), "the schedule misses its deadline by 3d")
}

func TestFreeFloat(t *testing.T) {
	s := chain(t, "push").do(`move_periods "blocks":["B"],"by":"2d"`, `add_block "label":"Long","duration":"3w"`)
	clock := s.Clock(0)
	s.same(clock.Text(s.FreeFloat(1))+clock.Text(s.FreeFloat(2))+clock.Text(s.FreeFloat(3)), "2d0d5d")
	s.same(s.float("A"), "7d")
}

func TestResize(t *testing.T) {
	for arguments, want := range map[string]string{
		`"duration":"4h"`: "B 03-08 03-08T12:00", `"end":"2027-03-13"`: "B 03-08 03-12", `"start":"2027-03-04"`: "B 03-04 03-09",
		`"start":"2027-03-11","duration":"3d"`: "B 03-11 03-15", `"end":"2027-03-15","duration":"3d"`: "B 03-11 03-15",
		`"duration":"+8d"`: "B 03-08 03-19", `"duration":"-1d"`: "B 03-08 03-08", `"duration":"+8ed"`: "B 03-08 03-17",
		`"duration":"0"`: "B 03-08 03-08", `"duration":"6ed"`: "B 03-08T08:00 03-14T08:00", `"end":"2027-03-09T10:30"`: "B 03-08 03-09T10:30",
	} {
		chain(t, "push").do(`resize_period "block":"B",` + arguments).shows(want)
	}
	s := chain(t, "push")
	s.refuses(plan.Invalid, "The end, 2027-03-04, comes before the start, 2027-03-08", `resize_period "block":"B","end":"2027-03-04"`)
	s.refuses(plan.Invalid, "no working time", `resize_period "block":"B","start":"2027-03-13","end":"2027-03-14"`)
	s.refuses(plan.Invalid, "which is 5d", `resize_period "block":"B","start":"2027-03-08","end":"2027-03-12","duration":"4d"`)
	s.refuses(plan.Invalid, "2d changed by “-3d”", `resize_period "block":"B","duration":"-3d"`)
	s.refuses(plan.Invalid, "years 1970 to 2149", `move_periods "blocks":["A"],"by":"9000w"`)
	s.refuses(plan.Invalid, "years 1970 to 2149", `move_periods "blocks":["A"],"by":"-9000w"`)
}

func TestADatedMilestoneFitsTheWorkAroundIt(t *testing.T) {
	for _, mode := range []string{"push", "auto", "manual"} {
		s := begin(t, `set_settings "mode":"`+mode+`"`, `add_milestone "label":"Start","date":"2027-03-08"`,
			`add_block "label":"A","duration":"5d","after":["Start"]`, `add_milestone "label":"End","date":"2027-03-12","after":["A"]`)
		s.shows("Start 03-08 03-08", "A 03-08 03-12", "End 03-12 03-12").same(s.risks(), "")
		s.do(`move_periods "blocks":["End"],"by":"1d"`).shows("End 03-15 03-15")
		s.do(`move_periods "blocks":["End"],"to":"2027-03-12"`).shows("End 03-12 03-12").same(s.risks(), "")
		s.do(`move_periods "blocks":["Start","A","End"],"by":"1w"`).shows("Start 03-15 03-15", "A 03-15 03-19", "End 03-19 03-19").same(s.risks(), "")
	}
}

func TestMovingSeveralKeepsTheirDistance(t *testing.T) {
	s := chain(t, "push").do(`move_periods "blocks":["C","A","A"],"to":"2027-03-13"`).shows("A 03-15 03-19", "B 03-22 03-23", "C 03-24 03-24")
	s.same(s.notes(), "2027-03-13 is not working time, so “A” (b1) starts on 2027-03-15.")
	s.same(len(s.do(`move_periods "blocks":["A"],"to":"2027-03-15"`).last.Changes), 0)
}

func TestProgress(t *testing.T) {
	s := chain(t, "push").do(`update_progress "block":"A","actual_start":"2027-03-02","percent":40`).shows("A 03-02 03-08", "B 03-09 03-10")
	s.do(`update_progress "block":"A","remaining":"+3d"`).shows("A 03-02 03-11").same(s.block("A").Progress.Percent(), 25)
	s.do(`update_progress "block":"A","actual_end":"2027-03-15"`).shows("A 03-02 03-15", "B 03-16 03-17")
	s.same(s.Critical(s.id("A")), false)
	s.same(s.Clock(0).Text(s.block("A").Duration), "10d")
	s.same(s.Progress(0).Percent(), 77)
	s.do(`update_progress "block":"A","percent":0`).same(s.block("A").Started(), false)
	s.do(`update_progress "block":"B","actual_end":"2027-03-05"`).shows("B 03-04 03-05")
	s.refuses(plan.Invalid, "comes before the start", `update_progress "block":"B","actual_end":"2027-03-01"`)
	s.refuses(plan.Invalid, "0 to 100", `update_progress "block":"C","percent":101`)
}

// Today is Thursday 2027-03-11.
func TestWhatRemainsIsCountedFromToday(t *testing.T) {
	s := chain(t, "push").do(`update_progress "block":"A","remaining":"2d"`).shows("A 03-01 03-12", "B 03-15 03-16")
	s.same(s.block("A").Progress.Percent(), 80)
	s.do(`update_progress "block":"A","actual_start":"2027-03-08","remaining":"3d"`).shows("A 03-08 03-15")
	s.do(`reschedule_unfinished `).shows("A 03-08 03-15").same(len(s.Stretches(s.id("A"))), 1)
	// Work that has not begun, or that still needs all of its time, only gets a new duration.
	s.do(`update_progress "block":"B","remaining":"1d"`).shows("B 03-16 03-16").same(s.block("B").Started(), false)
	s = chain(t, "push").do(`update_progress "block":"A","remaining":"7d"`).shows("A 03-01 03-09")
	s.same(s.block("A").Started(), false)
	chain(t, "push").do(`update_progress "block":"A","percent":40,"remaining":"6d"`).shows("A 03-01 03-10")
}

func TestProgressOfAGroup(t *testing.T) {
	s := begin(t, `add_group "name":"G"`, `add_block "label":"A","group":"G"`, `add_block "label":"B","group":"G","after":["A DD+1j"]`,
		`add_milestone "label":"M","group":"G","after":["B"]`, `update_progress "blocks":["A"],"percent":100`)
	s.do(`update_progress "block":"G","percent":50`).shows("B 03-02 03-02")
	s.same([3]int{s.block("A").Progress.Percent(), s.block("B").Progress.Percent(), s.block("M").Progress.Percent()}, [3]int{100, 50, 0})
	s.do(`update_progress "blocks":["G"],"percent":100`).same(s.block("M").Finished() && s.block("B").Finished(), true)
	s.refuses(plan.Invalid, "only percent", `update_progress "block":"G","remaining":"1d"`)
	s.refuses(plan.Invalid, "“G” is a group, and takes its dates from its blocks", `resize_period "block":"G","duration":"1d"`)
}

func TestUnfinishedWorkMovesPastTheStatusDate(t *testing.T) {
	for _, mode := range []string{"push", "auto"} {
		s := chain(t, mode).do(`add_block "label":"D"`, `add_milestone "label":"M"`, `update_progress "block":"A","percent":40`)
		s.do(`reschedule_unfinished "status_date":"2027-03-05"`).shows("A 03-01 03-10", "B 03-11 03-12", "D 03-08 03-08", "M 03-08 03-08")
		s.same(len(s.Stretches(s.id("A"))), 1)
		s.same(len(s.do(`reschedule_unfinished "status_date":"2027-03-05"`).last.Changes), 0)
		s.do(`reschedule_unfinished "status_date":"2027-03-08"`, `reschedule`, `add_block "label":"E"`).shows("A 03-01 03-11", "D 03-09 03-09", "E 03-09 03-09")
	}
}

func TestANewStart(t *testing.T) {
	chain(t, "push").do(`set_settings "start":"2027-03-08"`).shows("A 03-08 03-12", "C 03-17 03-17")
	chain(t, "auto").do(`set_settings "start":"2027-02-22"`).shows("A 02-22 02-26", "C 03-03 03-03")
	chain(t, "manual").do(`set_settings "start":"2027-03-08"`).shows("A 03-01 03-05")
}

func TestACopyKeepsItsDatesInAutoMode(t *testing.T) {
	s := begin(t, `set_settings "mode":"auto"`, `add_group "name":"G"`,
		`add_block "label":"A","group":"G","duration":"5d"`, `add_block "label":"B","group":"G","after":["A"]`)
	s.do(`duplicate "item":"G","name":"H","by":"4w"`).do(`reschedule`).shows("H 03-29 04-05")
	s.do(`resize_period "block":"b3","duration":"2d"`).shows("H 03-29 03-31")
}

func TestAMilestoneHasAllOfItsLatestDay(t *testing.T) {
	s := chain(t, "push").do(`add_milestone "label":"M","after":["A"],"constraint":"snlt","constraint_date":"2027-03-05"`).shows("M 03-05 03-05")
	s.same(s.risks(), "")
	s.same(s.float("A"), "0d")
}

func TestPredecessorsAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{"A SS+2d", "A ss+2d", "A SS + 2d", "A SS +2 days"} {
		chain(t, "push").do(`add_block "label":"X","after":["` + text + `"]`).shows("X 03-03 03-03")
	}
}

func TestAKeyNamesALinkThatWasAlreadyThere(t *testing.T) {
	chain(t, "push").do(`add_link "key":"it","from":"A","to":"B"`, `update_link "link":"it","lag":"1d"`).shows("B 03-09 03-10")
}

func TestAPredecessorsUnreadableLagIsRefusedAsSuch(t *testing.T) {
	chain(t, "push").refuses(plan.Invalid, "“+2 sprints” is not a duration", `add_block "label":"X","after":["A FS+2 sprints"]`)
}
