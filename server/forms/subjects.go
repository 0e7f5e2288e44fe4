package forms

import (
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cells"
	"github.com/palmaplan/palmaplan/server/fields"
)

const (
	block = plan.KindBlock
	group = plan.KindGroup
)

var rows = []plan.Kind{block, group}

// What forms are about.
var (
	someRows     = having(block, group)
	someBlocks   = having(block)
	oneRow       = About{Fits: func(s Subject) bool { return len(s.Refs(rows...)) == 1 }}
	oneBlock     = oneRow.where(someBlocks.Fits)
	anOccurrence = oneBlock.where(func(s Subject) bool { return s.block().Series != 0 })
	anAssignment = someBlocks.where(having(plan.KindMember).Fits)
	aCalendar    = About{Fits: having(plan.KindCalendar).Fits, Each: calendarIDs}
	aField       = About{Fits: func(s Subject) bool { return s.field() != nil }, Each: fieldNames, Name: asNamed}
	aVersion     = About{Each: func(*cells.Table) []string { return nil }, Name: asNamed}
)

func having(kinds ...plan.Kind) About {
	return About{Fits: func(s Subject) bool { return len(s.Refs(kinds...)) > 0 }}
}

// where narrows the subjects.
func (a About) where(also func(Subject) bool) About {
	fits := a.Fits
	a.Fits = func(s Subject) bool { return fits(s) && also(s) }
	return a
}

// one gives an argument the subject's item.
func one(argument string, kinds ...plan.Kind) func(Subject, cells.Command) {
	return func(s Subject, command cells.Command) { command[argument] = s.first(kinds...).String() }
}

// all gives an argument the subject's blocks and groups.
func all(argument string) func(Subject, cells.Command) {
	return func(s Subject, command cells.Command) { command[argument] = s.ids(rows...) }
}

// named gives an argument the subject's name.
func named(argument string) func(Subject, cells.Command) {
	return func(s Subject, command cells.Command) { command[argument] = s.Text }
}

func asNamed(s Subject) string { return s.Text }

func blocksAndMember(s Subject, command cells.Command) {
	command["blocks"] = s.ids(block)
	command["member"] = s.first(plan.KindMember).String()
}

func selectedName(index int) func(Subject) string {
	return func(s Subject) string {
		if refs := s.Refs(rows...); index < len(refs) {
			return spell(s.Table, refs[index], rows)
		}
		return ""
	}
}

// groupAround names the selected group, or that of the selected block.
func groupAround(s Subject) string {
	refs := s.Refs(rows...)
	if len(refs) == 0 {
		return ""
	}
	ref := refs[0]
	if ref.Kind == block {
		ref = plan.GroupRef(s.GroupOf(s.Blocks[ref.ID]))
	}
	if ref.ID == 0 {
		return ""
	}
	return spell(s.Table, ref, []plan.Kind{group})
}

func copyName(s Subject) string { return copyOf.With(s.Name(s.first(rows...))).In(s.Lang) }

func percentDone(s Subject) string { return strconv.Itoa(chart.Percent(s.block())) }

func constraintKind(s Subject) string { return plan.ConstraintNames[s.block().Constraint.Kind] }

func constraintDate(s Subject) string {
	_, date, _ := strings.Cut(layout.ConstraintText(s.ClockOf(s.block()), s.block()), " ")
	return date
}

func lineMember(s Subject) string { return idOrNone(plan.KindMember, s.Lines[s.block().Line].Member) }

func actionMember(s Subject) string {
	return idOrNone(plan.KindMember, s.Actions[s.first(plan.KindAction).ID].Member)
}

func groupPinned(s Subject) string {
	return fields.FlagValue(s.Groups[s.first(group).ID].PinnedEnd != 0).Text
}

func groupPeople(s Subject) string { return s.AssignmentsText(s.Groups[s.first(group).ID].Assignments) }

// assignment is that of the subject's member on its first block.
func (s Subject) assignment() plan.Assignment {
	for _, assignment := range s.Assignees(s.block()) {
		if assignment.Member == s.first(plan.KindMember).ID {
			return assignment
		}
	}
	return plan.Assignment{Percent: 100}
}

func (s Subject) length(minutes plan.Minutes) string {
	if minutes == 0 {
		return ""
	}
	return chart.Length(s.Clock(0), minutes, s.Lang)
}

func memberIs(kind plan.MemberKind) func(Subject) bool {
	return func(s Subject) bool { return s.Members[s.first(plan.KindMember).ID].Kind == kind }
}

func rateTables(Subject) []Option { return asTyped(strings.Fields("A B C D E")) }

// field is the custom field that the subject names, if the user may see it.
func (s Subject) field() *plan.CustomField {
	field := layout.FieldNamed(s.Settings, s.Text)
	if field == nil || field.Money && !s.SeesMoney {
		return nil
	}
	return field
}

func fieldNames(t *cells.Table) []string {
	var names []string
	for _, field := range t.Settings.Fields {
		names = append(names, field.Name)
	}
	return names
}

func calendarIDs(t *cells.Table) []string {
	var ids []string
	for _, option := range calendars(Subject{Table: t}) {
		ids = append(ids, option.Value)
	}
	return ids
}

func (s Subject) calendar() *plan.Calendar { return s.Calendars[s.first(plan.KindCalendar).ID] }

func workingDays(s Subject) string {
	var days []string
	for day, hours := range s.calendar().Week {
		if len(hours) > 0 {
			days = append(days, weekdays[day])
		}
	}
	return strings.Join(days, ",")
}

func hoursText(hours plan.Hours) string {
	var intervals []string
	for _, interval := range hours {
		intervals = append(intervals, interval.From.TimeOfDay()+"-"+interval.To.TimeOfDay())
	}
	return strings.Join(intervals, ", ")
}

// maxExceptions is how many of a calendar's exceptions are offered for removal: the latest.
const maxExceptions = 200

// exceptions gives each as its first and last days, apart by a space.
func exceptions(s Subject) []Option {
	list := slices.SortedFunc(slices.Values(s.calendar().Exceptions), func(a, b plan.Exception) int { return int(a.First - b.First) })
	var options []Option
	for _, exception := range list[max(len(list)-maxExceptions, 0):] {
		days := chart.LongDate(plan.Moment{Day: exception.First}, s.Lang)
		if exception.Last != exception.First {
			days += " – " + chart.LongDate(plan.Moment{Day: exception.Last}, s.Lang)
		}
		label := strings.Join(strings.Fields(days+" "+hoursText(exception.Hours)+" "+plan.Shorten(exception.Name, 60)), " ")
		options = append(options, Option{exception.First.String() + " " + exception.Last.String(), label})
	}
	return options
}

// gather takes some answers out of a command, as an object.
func gather(command cells.Command, names ...string) cells.Command {
	object := cells.Command{}
	for _, name := range names {
		if value, given := command[name]; given {
			object[name] = value
			delete(command, name)
		}
	}
	return object
}
