package xer

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// node is an element of a calendar's data, which nests as (0||name(key|value|…)(children)).
type node struct {
	name     string
	values   []string
	children []*node
}

func parseNodes(data string) *node {
	root := &node{}
	open := []*node{root} // for each bracket still open, the node that it belongs to
	for data != "" {
		at := strings.IndexAny(data, "()")
		if at < 0 {
			break
		}
		bracket := data[at]
		current := open[len(open)-1]
		data = data[at+1:]
		if bracket == ')' {
			open = open[:max(len(open)-1, 1)]
			continue
		}
		head := data
		if end := strings.IndexAny(data, "()"); end >= 0 {
			head = data[:end]
		}
		if _, name, isNode := strings.Cut(head, "||"); isNode {
			child := &node{name: strings.TrimSpace(name)}
			current.children = append(current.children, child)
			current = child
		} else if strings.Contains(head, "|") {
			current.values = strings.Split(head, "|")
		}
		open = append(open, current)
	}
	return root
}

// child finds a node by name; a missing one is empty.
func (n *node) child(name string) *node {
	for _, child := range n.children {
		if child.name == name {
			return child
		}
	}
	return &node{}
}

func (n *node) value(key string) string {
	for i := 0; i+1 < len(n.values); i += 2 {
		if n.values[i] == key {
			return strings.TrimSpace(n.values[i+1])
		}
	}
	return ""
}

func (n *node) hours(source record) plan.Hours {
	minute := func(text string) plan.Minutes {
		if t, err := time.Parse("3:04 PM", text); err == nil {
			text = t.Format("15:04")
		}
		minute, ok := plan.ParseTimeOfDay(text)
		if !ok {
			source.fail("clndr_data", intake.Invalid(&notATime, plan.Quoted(text)))
			return 0
		}
		return minute
	}
	var intervals []plan.Interval
	for _, shift := range n.children {
		from, to := shift.value("s"), shift.value("f")
		if from != "" && to != "" {
			intervals = append(intervals, plan.Interval{From: minute(from), To: minute(to)})
		}
	}
	return intake.Shifts(intervals)
}

// calendarContent is what a calendar's record says itself, without what it inherits.
type calendarContent struct {
	week       map[int]plan.Hours // by weekday, for those that it lists
	exceptions []plan.Exception
}

// contentOf parses a calendar's data once, however many calendars and resources draw on it.
func (r *reader) contentOf(source record) calendarContent {
	if content, known := r.parsed[source.text("clndr_id")]; known {
		return content
	}
	content := calendarContent{week: map[int]plan.Hours{}}
	text := source.text("clndr_data")
	if strings.Count(text, "(") > maxBrackets {
		source.fail("clndr_data", plan.Refuse(plan.TooLarge, calendarTooLong.With(plan.MaxExceptions)))
		text = ""
	}
	data := parseNodes(text).child("CalendarData")
	for _, entry := range data.child("Exceptions").children {
		serial, _ := strconv.ParseUint(entry.value("d"), 10, 20)
		if day := intake.SerialEpoch + plan.Day(serial); day.InRange() {
			content.exceptions = append(content.exceptions, plan.Exception{First: day, Last: day, Hours: entry.hours(source)})
		}
	}
	for _, day := range data.child("DaysOfWeek").children {
		if number, _ := strconv.Atoi(day.name); number >= 1 && number <= 7 {
			content.week[intake.Weekday(number)] = day.hours(source)
		}
	}
	r.parsed[source.text("clndr_id")] = content
	return content
}

// maxBrackets are enough for the fullest calendar: a day and each of its intervals is a node, which opens three.
const maxBrackets = 3 * (1 + plan.MaxIntervals) * (plan.MaxExceptions + 10)

func (r *reader) calendarIDOf(activity record) string {
	return cmp.Or(activity.text("clndr_id"), r.projectOf(activity).text("clndr_id"))
}

// use adds one of the file's calendars to the document, once.
func (r *reader) use(id string) (intake.UsedCalendar, error) {
	if used, ok := r.used[id]; ok {
		return used, nil
	}
	source := r.calendars[id]
	base := r.calendars[source.text("base_clndr_id")]
	calendar := &plan.Calendar{Name: source.text("clndr_name")}
	for _, content := range []calendarContent{r.contentOf(base), r.contentOf(source)} {
		if err := r.budget.SpendExceptions(len(content.exceptions)); err != nil {
			return intake.UsedCalendar{}, intake.AtLine(source.line, err)
		}
		calendar.Exceptions = append(calendar.Exceptions, content.exceptions...)
		for weekday, hours := range content.week {
			calendar.Week[weekday] = hours
		}
	}
	isAssumed := !hasHours(calendar.Week)
	if isAssumed {
		day := plan.Hours{{From: 8 * 60, To: 16 * 60}} // what Primavera assumes
		calendar.Week = [7]plan.Hours{day, day, day, day, day}
		r.Count(&calendarsEmpty, cmp.Or(calendar.Name, id))
	}
	calendar.DayLength = cmp.Or(source.hours("day_hr_cnt"), calendar.UsualHours().Total())
	if r.scheduledWithoutExceptions(id, calendar) {
		r.Count(&exceptionsSetAside, calendar.Name)
		complete := *calendar
		complete.Name += " +"
		calendar.Exceptions = nil
		r.setAside = append(r.setAside, &complete)
	}
	used, err := r.AddCalendar(calendar)
	if err != nil {
		return used, intake.AtLine(source.line, err)
	}
	r.used[id] = used
	r.datesFit[used.ID] = !isAssumed && r.scheduledOn(id, used.Clock)
	return used, nil
}

// scheduledOn reports whether a calendar's activities have dates that hold their durations, but for a few that were typed since.
// If they do not, the file was scheduled on other hours, and its durations say nothing that an audit could use.
func (r *reader) scheduledOn(id string, clock *plan.Clock) bool {
	const fewMisfits = 10
	fits := 0
	misfits := 0
	for activity := range r.rows("TASK") {
		if r.calendarIDOf(activity) != id || !isScheduled(activity) {
			continue
		}
		t := timingOf(activity, clock)
		switch {
		case t.Duration.Minutes == 0 || t.Start.Day == 0 || t.End.Day == 0: // it tells nothing
		case clock.Between(clock.StartOf(t.Start), clock.EndOf(t.End)) == t.Duration.Minutes:
			fits++
		default:
			misfits++
		}
	}
	return misfits <= fewMisfits || 4*misfits <= fits
}

// scheduledWithoutExceptions reports whether a calendar's exceptions are newer than the file's dates: most of the
// activities that cross one have the dates that they would have without it.
func (r *reader) scheduledWithoutExceptions(id string, calendar *plan.Calendar) bool {
	if len(calendar.Exceptions) == 0 || calendar.Check() != nil {
		return false
	}
	with := plan.NewClock(calendar, nil)
	without := plan.NewClock(&plan.Calendar{DayLength: calendar.DayLength, Week: calendar.Week}, nil)
	fits, misfits := 0, 0
	for activity := range r.rows("TASK") {
		if r.calendarIDOf(activity) != id {
			continue
		}
		t := timingOf(activity, with)
		start, end := with.StartOf(t.Start), with.EndOf(t.End)
		switch {
		case t.Duration.Minutes == 0 || t.Start.Day == 0 || with.Between(start, end) == without.Between(start, end):
			// The activity crosses no exception, and so tells nothing.
		case without.Between(start, end) == t.Duration.Minutes:
			fits++
		default:
			misfits++
		}
	}
	return fits >= 3 && fits > 4*misfits
}
