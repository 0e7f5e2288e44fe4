package edit_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
)

const (
	halfDone = `update_progress "block":"A","percent":50`
	addNoor  = `assign "blocks":["A"],"member":"Noor"`
	dropAda  = `unassign "blocks":["A"],"member":"Ada"`
)

// paidTeam has Ada at 600 a day, half way through ten days of work, and Noor at 400.
func paidTeam(t *testing.T) *story {
	t.Helper()
	return team(t, "auto", `update_member "member":"Ada","rate":"600/d"`, `update_member "member":"Noor","rate":"400/d"`, tenDays, halfDone)
}

// costs wants what block A costs, and what it has cost so far, in the main unit.
func (s *story) costs(all, spent plan.Money) *story {
	s.Helper()
	s.same(cost.OfBlock(s.Schedule, s.block("A")), cost.Amounts{Cost: 100 * all, Actual: 100 * spent})
	return s
}

func TestANewcomerSharesOnlyTheWorkLeft(t *testing.T) {
	s := paidTeam(t).do(addNoor).shows("A 03-01 03-10T12:00").costs(5500, 3000)
	s.same(s.work("A"), "7.5d+2.5d in 7.5d")
	s.do(`update_progress "block":"A","percent":70`).shows("A 03-01 03-10T12:00").costs(5500, 4000)
	s.do(`unassign "blocks":["A"],"member":"Noor"`).shows("A 03-01 03-11").costs(5800, 4000)
	s.do(`update_progress "block":"A","percent":100`).costs(5800, 5800)
}

func TestWhoLeavesKeepsTheirWorkAndCost(t *testing.T) {
	s := paidTeam(t).do(`update_block "block":"A","members":["Noor"]`).shows("A 03-01 03-12").costs(5000, 3000)
	s.same(s.AssignmentsText(s.block("A").Assignments), "Noor")
	s.do(`update_block "block":"A","members":["Noor"]`, dropAda).costs(5000, 3000)
	s.do(`set_absences "member":"Ada","add":[{"from":"2027-03-08","to":"2027-03-12"}]`).shows("A 03-01 03-12")
	s.do(`update_block "block":"A","work":"12d"`).shows("A 03-01 03-16").costs(5800, 3000)
	s.do(`resize_period "block":"A","duration":"11d"`).costs(5400, 3000)

	// Each is paid at the rates of their own days.
	s.do(`update_member "member":"Ada","rate":"900/d","rate_from":"2027-03-08"`, `update_member "member":"Noor","rate":"500/d","rate_from":"2027-03-08"`)
	s.costs(6000, 3000)

	s.do(`update_progress "block":"A","percent":0`).costs(5000, 0)
	s.same(s.work("A"), "11d in 11d")
}

func TestTheLastToLeaveLeavesTheRestUnstaffed(t *testing.T) {
	s := paidTeam(t).do(dropAda).shows("A 03-01 03-12").costs(3000, 3000)
	s.same(s.work("A"), "5d+5d in 10d")
	s.do(`assign "blocks":["A"],"member":"Ada"`).shows("A 03-01 03-12").costs(6000, 3000)
}

func TestOtherChangesOfPeopleKeepThePast(t *testing.T) {
	paidTeam(t).do(addNoor+`,"work":"1d"`).shows("A 03-01 03-11").costs(5800, 3000)
	paidTeam(t).do(addNoor, `update_member "member":"Noor","capacity":25`).shows("A 03-01 03-11").costs(5800, 3000)
	paidTeam(t).do(`update_progress "block":"A","actual_work":"6d"`, addNoor).costs(5500, 3600)
	paidTeam(t).do(addNoor, `update_progress "block":"A","percent":20`).costs(5200, 1200)

	s := paidTeam(t).do(`update_block "block":"A","members":["Noor"]`, `duplicate "item":"A","name":"Copy"`)
	s.same(s.work("Copy"), "10d in 10d")
}

func TestAnEstimateFollowsThePeople(t *testing.T) {
	s := team(t, "auto", tenDays+`,"estimate":["8d","10d","16d"]`, addNoor)
	const day = 480
	s.same(s.block("A").Estimate, plan.Estimate{Optimistic: 4 * day, Likely: 5 * day, Pessimistic: 8 * day})
	s.do(dropAda, `update_member "member":"Noor","capacity":50`)
	s.same(s.block("A").Estimate, plan.Estimate{Optimistic: 16 * day, Likely: 20 * day, Pessimistic: 32 * day})
}

func TestFinishingCompletesTheWorkRecordedOnTheWay(t *testing.T) {
	const finish = `update_progress "block":"A","percent":100`
	paidTeam(t).do(`update_progress "block":"A","actual_work":"6d"`, finish).costs(6000, 6000)
	paidTeam(t).do(`update_progress "block":"A","actual_work":"6d","member":"Ada"`, finish).costs(6000, 6000)
	paidTeam(t).do(`update_progress "block":"A","actual_work":"11d"`, finish).costs(6600, 6600)
	paidTeam(t).do(finish+`,"actual_work":"6d"`).costs(3600, 3600)
}

func TestNamedViewsFollowTheirFields(t *testing.T) {
	s := begin(t,
		`add_field "name":"Risk level"`,
		`save_view "name":"V","filter":"(-risk_level:low OR tag:a) \"Risk level\":\"x y\"","columns":["end","field1"],"sort":"-field1","group_by":"field1"`,
		`update_field "field":"Risk level","name":"Danger"`,
	)
	s.same(s.Settings.Views[0].Filter, `(-danger:low OR tag:a) danger:"x y"`)
	s.do(`delete_field "field":"Danger"`)
	view := s.Settings.Views[0]
	s.same(len(view.Columns), 1)
	s.same(view.Filter+view.Sort+view.GroupBy, "")
}

func TestACommandSeesTheDatesThatItsPatchGaveASpan(t *testing.T) {
	s := begin(t, `add_block "label":"A","duration":"5d"`, `add_block "label":"Manage","spans":["A"]`)
	s.do(`resize_period "block":"A","duration":"10d"`, `update_progress "block":"Manage","percent":50`)
	s.same(s.block("Manage").Progress.Percent(), 50)
	s.do(`resize_period "block":"A","duration":"15d"`, `update_block "block":"Manage","pinned":true`).shows("Manage 03-01 03-19")
}
