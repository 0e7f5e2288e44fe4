package fields

import (
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// The rows of work.
var (
	blockWork = &Field{
		Name: "work", Label: plan.Phrase{EN: "work", FR: "travail"}, Model: storedIn("Work"), Print: printing(work),
		SetBy: "update_block", Audience: Everyone, Change: Listed, Tools: InOutline, PaneHeading: &plan.Phrase{EN: "Work", FR: "Travail"},
	}
	blockPlanning = &Field{
		Name: "planned_by", Label: plan.Phrase{EN: "planned by", FR: "planifié par"}, Model: storedIn("Planning"), Print: printing(planning),
		SetBy: "update_block", Audience: Everyone, Change: Listed, QuietWhenNew: true, Tools: InOutline,
	}
	blockActualWork = &Field{
		Name: "actual_work", Label: plan.Phrase{EN: "actual work", FR: "travail réel"}, Model: storedIn("ActualWork"), Print: printing(actualWork),
		SetBy: "update_progress", Audience: Everyone, NotCopied: true, Change: Listed, Tools: InFull,
		PaneHeading: &plan.Phrase{EN: "Actual work", FR: "Travail réel"},
	}
	memberWeek = &Field{
		Name: "working_days", Label: plan.Phrase{EN: "working days", FR: "jours travaillés"}, Model: storedIn("Week"), Type: List, Print: printing(workingDays),
		SetBy: "update_member", Audience: Everyone, Change: Listed, Tools: InOutline,
	}
	memberCalendar = &Field{
		Name: "calendar", Label: calendarLabel, Model: storedIn("Calendar"), Type: Reference, Print: printing(calendarOfMember),
		SetBy: "update_member", Audience: Everyone, Change: Listed, Tools: InOutline,
	}
)

// WorkValue words some minutes of work in the schedule's days. It is empty for none.
func WorkValue(s *plan.Schedule, minutes int64) Value {
	clock := s.Clock(0)
	if minutes > plan.MaxWork { // a sum of many people's
		return Value{Text: strconv.FormatInt(minutes/60, 10) + "h " + clock.Text(plan.Minutes(minutes%60))}
	}
	return lengthIfAny(clock, plan.Minutes(minutes))
}

// asIfActive adds up the work that a block states, which an inactive one keeps.
func asIfActive(a *layout.Analysis, b *plan.Block) plan.Effort {
	active := *b
	active.Inactive = false
	return a.WorkOf(&active)
}

// work is empty for a block whose work is only its people's shares of its duration.
func work(a *layout.Analysis, b *plan.Block) Value {
	hasOwn := slices.ContainsFunc(b.Assignments, func(assignment plan.Assignment) bool { return assignment.Work != 0 })
	if b.Work == 0 && !hasOwn && !b.ByWork() {
		return Value{}
	}
	return WorkValue(a.Schedule, asIfActive(a, b).Work)
}

func planning(_ *layout.Analysis, b *plan.Block) Value {
	if b.Planning == plan.ByDuration {
		return Value{}
	}
	return Value{Text: plan.PlanningNames[b.Planning]}
}

func actualWork(a *layout.Analysis, b *plan.Block) Value {
	if total := asIfActive(a, b); total.Recorded {
		return WorkValue(a.Schedule, total.Actual)
	}
	return Value{}
}

// assignmentWork gives what follows an assignment's member: each length of time that it states.
func assignmentWork(a *layout.Analysis, assignment plan.Assignment) string {
	var text string
	add := func(name string, minutes plan.Minutes) {
		if minutes != 0 {
			text += " " + name + "=" + a.Clock(0).Text(minutes)
		}
	}
	add("work", assignment.Work)
	add("actual_work", assignment.ActualWork)
	add("overtime", assignment.Overtime)
	add("delay", assignment.Delay)
	add("over", assignment.Length)
	add("past_work", assignment.PastWork)
	add("joined_after", assignment.Joined)
	add("left_after", assignment.Until)
	if assignment.HasLeft() {
		text += " former_percent=" + strconv.Itoa(int(assignment.FormerPercent))
	}
	return text
}

// workingDays gives "mon, tue 08:00-12:00": hours follow a day only if they are not the calendar's usual ones.
func workingDays(a *layout.Analysis, m *plan.Member) Value {
	usual := a.Calendar(m.Calendar).UsualHours()
	var days []string
	for day, name := range strings.Fields("mon tue wed thu fri sat sun") {
		hours := m.Week[day]
		if len(hours) == 0 {
			continue
		}
		if !slices.Equal(hours, usual) {
			for _, interval := range hours {
				name += " " + interval.From.TimeOfDay() + "-" + interval.To.TimeOfDay()
			}
		}
		days = append(days, name)
	}
	return ListValue(days)
}

func calendarOfMember(a *layout.Analysis, m *plan.Member) Value {
	return referenceValue(a, plan.KindCalendar, m.Calendar)
}
