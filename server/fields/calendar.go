package fields

import (
	"fmt"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var holidaysFields = []*Field{structure("ID", "Country", "FirstYear", "LastYear", "Days")}

var absenceFields = []*Field{
	structure("ID"),
	{
		Name: "member", Label: memberLabel, Model: storedIn("Member"), Print: printing(absentMember),
		Audience: Everyone, QuietWhenNew: true,
	},
	{
		Name: "days", Label: plan.Phrase{EN: "days", FR: "jours"}, Model: storedIn("First", "Last"), Print: printing(daysAway),
		Audience: Everyone, QuietWhenNew: true,
	},
}

var calendarFields = []*Field{
	structure("ID"),
	{Name: "name", Label: nameLabel, Model: storedIn("Name"), SetBy: "set_calendar", QuietWhenNew: true},
	{
		Name: "week", Label: plan.Phrase{EN: "working hours", FR: "horaires"}, Model: storedIn("Week"), Type: List, Print: printing(calendarWeek),
		Audience: Everyone,
	},
	{
		Name: "day_length", Label: plan.Phrase{EN: "length of a day", FR: "durée d’un jour"}, Model: storedIn("DayLength"), Print: printing(dayLength),
		Audience: Everyone,
	},
	{
		Name: "exceptions", Label: plan.Phrase{EN: "days off and exceptions", FR: "jours chômés et exceptions"}, Model: storedIn("Exceptions"),
		Type: List, Print: printing(exceptions), Audience: Everyone,
	},
	{Name: "holidays", Label: plan.Phrase{EN: "holidays", FR: "jours fériés"}, Model: storedIn("Country"), Audience: Everyone},
}

func absentMember(a *layout.Analysis, absence *plan.Absence) Value {
	return memberName(a, absence.Member)
}

func daysAway(_ *layout.Analysis, absence *plan.Absence) Value {
	return Value{Text: DateRange(absence.First.String(), absence.Last.String())}
}

// calendarWeek gives each run of weekdays that have the same hours, as "mon..fri 08:00-12:00 13:00-17:00".
func calendarWeek(_ *layout.Analysis, c *plan.Calendar) Value {
	var runs []string
	first := 0
	for day, hours := range c.Week {
		text := HoursText(hours)
		if day+1 < len(c.Week) && HoursText(c.Week[day+1]) == text {
			continue
		}
		if text != "" {
			runs = append(runs, DateRange(spelledWeekday(first), spelledWeekday(day))+" "+text)
		}
		first = day + 1
	}
	return ListValue(runs)
}

// spelledWeekday counts from Monday, and spells a day as commands take it.
func spelledWeekday(day int) string {
	return strings.ToLower(time.Weekday((day + 1) % 7).String()[:3])
}

// HoursText spells a day's hours as commands read them.
func HoursText(hours plan.Hours) string {
	intervals := make([]string, len(hours))
	for i, interval := range hours {
		intervals[i] = timeOfDay(interval.From) + "-" + timeOfDay(interval.To)
	}
	return strings.Join(intervals, " ")
}

func timeOfDay(minute plan.Minutes) string { return fmt.Sprintf("%02d:%02d", minute/60, minute%60) }

func dayLength(_ *layout.Analysis, c *plan.Calendar) Value {
	return Value{Text: fmt.Sprintf("%.4gh", float64(c.DayLength)/60)}
}

func exceptions(_ *layout.Analysis, c *plan.Calendar) Value {
	list := make([]string, len(c.Exceptions))
	for i, exception := range c.Exceptions {
		days := DateRange(exception.First.String(), exception.Last.String())
		list[i] = strings.Join(strings.Fields(days+" "+HoursText(exception.Hours)+" "+exception.Name), " ")
	}
	return ListValue(list)
}
