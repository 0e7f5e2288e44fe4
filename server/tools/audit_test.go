package tools

import "testing"

func TestTheBusiestMemberIsFoundBeyondTheColumnsShown(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_block","label":"Early","duration":"10d","members":["Ada"]},
		{"op":"add_block","label":"Wait","duration":"300d","after":["Early"]},
		{"op":"add_block","label":"Late","duration":"30d","after":["Wait"],"members":["Noor"]}`)
	d.says(d.ok("get_workload", `{"schedule":"$S"}`), "busiest first: Noor 240 | Ada 80.")
	d.says(d.ok("get_workload", `{"schedule":"$S","to":"2027-03-05"}`), "busiest first: Ada 40.")
}

func TestAFilterFromTodayNamesAStatusDateLongPast(t *testing.T) {
	d := newDesk(t)
	const sheet = `name,start,duration\nDig,2020-03-02,5d`
	d.id = d.ok("import_schedule", `{"content":"`+sheet+`"}`).field("schedule_id")
	d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"reschedule_unfinished","status_date":"2020-03-03"}]}`)
	d.says(d.ok("find_items", `{"schedule":"$S","filter":"from:today"}`), "0 found", "status date is 2020-03-03")
}
