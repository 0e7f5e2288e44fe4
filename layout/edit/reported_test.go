package edit_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// These are faults that users reported in other planning tools.

func TestTheEndIsTheLastDayWorked(t *testing.T) {
	begin(t, `add_block "label":"A","start":"2027-03-01","duration":"5d"`, `add_block "label":"B","after":["A"]`).
		shows("A 03-01 03-05", "B 03-08 03-08")
}

func TestAClockChangeAndAHolidayLoseNoDay(t *testing.T) {
	s := begin(t, `set_calendar "holidays":"FR"`, `add_block "label":"A","start":"2027-03-26","end":"2027-03-30"`).shows("A 03-26 03-30")
	s.same(s.Clock(0).Text(s.block("A").Duration), "2d")
}

func TestOneBlockWorksAWeekendWhileOthersRest(t *testing.T) {
	begin(t,
		`add_calendar "name":"Every day","working_days":["mon","tue","wed","thu","fri","sat","sun"]`,
		`add_block "label":"Freeze","end":"2027-10-01"`,
		`add_block "label":"Cutover","duration":"2d","calendar":"Every day","after":["Freeze"]`,
		`add_block "label":"Hypercare","duration":"5d","after":["Cutover"]`,
		`add_block "label":"Other","duration":"2d","start":"2027-10-01"`,
	).shows("Cutover 10-02 10-03", "Hypercare 10-04 10-08", "Other 10-01 10-04")
}

func TestAnAbsenceIsARiskAndMovesNothing(t *testing.T) {
	s := begin(t, `add_member "name":"Ada"`, `add_block "label":"A","start":"2027-10-25","duration":"5d","members":["Ada"]`)
	s.do(`set_absences "member":"Ada","add":[{"from":"2027-10-26"},{"from":"2027-10-30","to":"2027-10-31"}]`).shows("A 10-25 10-29")
	s.same(s.risks(), "“A” (b1) loses 1d to the absence of Ada")
	s.do(`split_block "block":"A","from":"2027-10-26"`).shows("A 10-25 11-01")
	s.same(s.risks(), "")
}

func TestAMilestoneTakesNoTime(t *testing.T) {
	begin(t, `add_block "label":"A","duration":"5d"`, `add_milestone "label":"M","after":["A"]`, `add_block "label":"B","duration":"2d","after":["M"]`).
		shows("M 03-05 03-05", "B 03-08 03-09")
}

func TestACycleIsSpelledOut(t *testing.T) {
	s := chain(t, "push")
	s.refuses(plan.Cycle, "Command 1, field to: These links would form a cycle: A > B > C > A.", `add_link "from":"C","to":"A"`, `add_block "label":"D"`)
	s.refuses(plan.Cycle, "A > A", `add_link "from":"A","to":"A"`)
	s.do(`add_group "name":"G"`, `add_block "label":"X","group":"G"`, `add_group "name":"Empty"`)
	s.refuses(plan.Cycle, "X > G > X", `add_link "from":"G","to":"X"`)
	s.refuses(plan.Cycle, "X > G > X", `add_link "from":"X","to":"G"`)
	s.refuses(plan.Cycle, "A > B > C > G > X > A", `add_link "from":"C","to":"G"`, `add_link "from":"X","to":"A"`)
	s.refuses(plan.Cycle, "Empty > Empty", `add_link "from":"Empty","to":"Empty"`)
	s.do(`add_link "from":"C","to":"G"`).refuses(plan.Cycle, "A > B > C > G > A", `reorder "item":"A","into":"G"`)
	s.refuses(plan.Cycle, "A > B > C > A", `add_link "from":"C","to":"A","mode":"manual"`)
}

func TestAGroupComesBackWhenItsPredecessorShortens(t *testing.T) {
	for _, shorten := range [][]string{
		{`resize_period "block":"A","duration":"5d"`, `reschedule`},
		{`resize_period "block":"A","duration":"5d","mode":"auto"`},
	} {
		s := begin(t, `add_block "label":"A","duration":"10d"`, `add_group "name":"G"`, `add_link "from":"A","to":"G"`,
			`add_block "label":"X","group":"G","duration":"3d"`, `add_block "label":"Y","group":"G","duration":"2d","after":["X"]`)
		s.shows("G 03-15 03-19").do(shorten...).shows("G 03-08 03-12", "X 03-08 03-10", "Y 03-11 03-12")
		s.same(s.float("A")+s.float("X")+s.float("Y"), "0d0d0d")
	}
}

func TestEveryDrivingLinkIsNamed(t *testing.T) {
	s := begin(t, `add_block "label":"A","duration":"5d"`, `add_block "label":"B","duration":"8d"`,
		`add_block "label":"C","duration":"3d","after":["A","B FF"]`).shows("C 03-08 03-10")
	holds := s.Holds(s.id("C"))
	s.same(len(holds), 2)
	s.same(holds[0].Slack|holds[1].Slack, plan.Minutes(0))
	s.do(`resize_period "block":"A","duration":"4d","mode":"auto"`).shows("C 03-08 03-10")
	s.do(`resize_period "block":"B","duration":"7d","mode":"auto"`).shows("C 03-05 03-09")
}
