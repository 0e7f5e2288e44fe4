// Package gan reads GanttProject's files.
package gan

import (
	"cmp"
	"context"
	"encoding/xml"
	"net/url"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

type reader struct {
	*intake.Document
	file      project
	positions map[string]intake.Position
	tasks     []*task // by position, from 0
}

// Read reads a project from UTF-8 text.
func Read(ctx context.Context, text []byte) (*intake.Document, error) {
	r := &reader{Document: &intake.Document{}, positions: map[string]intake.Position{}}
	if err := intake.DecodeXML(ctx, text, "task", &r.file); err != nil {
		return nil, err
	}
	r.Name = r.file.Name
	r.Notes = r.file.Description
	if err := r.readTasks(r.file.Tasks, 0); err != nil {
		return nil, err
	}
	if _, err := r.AddCalendar(r.calendar()); err != nil {
		return nil, err
	}
	r.readLinks()
	r.readResources()
	r.readCosts()
	r.readProperties()
	for _, previous := range r.file.Baselines {
		baseline := intake.Baseline{Name: previous.Name, Tasks: map[intake.Position]intake.Timing{}}
		for _, t := range previous.Tasks {
			if position := r.positions[t.ID]; position != 0 {
				baseline.Tasks[position] = t.timing()
			} else {
				r.Count(&deletedTasks, t.ID)
			}
		}
		r.Baselines = append(r.Baselines, baseline)
	}
	return r.Document, nil
}

// days is a number of working days in minutes.
func days(count float64) plan.Minutes {
	return intake.Round[plan.Minutes](count * float64(plan.OfficeHours().Total()))
}

func (t *task) timing() intake.Timing {
	timing := intake.Timing{Start: plan.Moment(t.Start), Duration: intake.Minutes(days(t.Duration), false)}
	if t.Meeting {
		timing.Duration.Minutes = 0
	}
	return timing
}

// UnmarshalXML also records the task's line.
func (t *task) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	type fields task
	t.line, _ = decoder.InputPos()
	return decoder.DecodeElement((*fields)(t), &start)
}

func (r *reader) readTasks(tasks []task, parent intake.Position) error {
	for i := range tasks {
		t := &tasks[i]
		if r.positions[t.ID] != 0 {
			return intake.AtLine(t.line, intake.Invalid(&repeatedID, plan.Quoted(t.ID)))
		}
		address, _ := url.QueryUnescape(t.WebLink)
		timing := t.timing()
		out := intake.Task{
			At: t.line, Key: t.ID, Name: t.Name, Parent: parent, Start: timing.Start, Duration: timing.Duration, Opens: true,
			Priority: priorities[t.Priority], Progress: intake.Share(t.Complete), Notes: strings.TrimSpace(t.Notes) + "\n" + cmp.Or(address, t.WebLink),
		}
		if color := strings.ToLower(t.Color); plan.ValidColor(color) && color != "#000000" { // black is its default for milestones
			out.Color = color
		}
		if t.Constrained == 1 {
			var earliest date
			if err := earliest.UnmarshalText([]byte(t.ThirdDate)); err != nil {
				return intake.AtField(t.line, "thirdDate", err)
			}
			out.Constraint = plan.StartNoEarlierThan
			out.ConstraintDate = plan.Moment(earliest)
		}
		r.positions[t.ID] = r.Add(out)
		r.tasks = append(r.tasks, t)
		if err := r.readTasks(t.Tasks, r.positions[t.ID]); err != nil {
			return err
		}
	}
	return nil
}

var linkTypes = map[int]plan.LinkType{1: plan.SS, 2: plan.FS, 3: plan.FF, 4: plan.SF}

func (r *reader) readLinks() {
	for i, t := range r.tasks {
		for _, depend := range t.Successors {
			if r.positions[depend.ID] == 0 {
				r.Count(&linksDropped, t.Name)
				continue
			}
			lag := plan.Lag{Amount: int32(days(depend.Difference))}
			r.Links = append(r.Links, intake.Link{From: intake.Position(i + 1), To: r.positions[depend.ID], Type: linkTypes[depend.Type], Lag: lag})
		}
	}
}

func (r *reader) calendar() *plan.Calendar {
	calendar := plan.StandardCalendar()
	if week := cmp.Or(r.file.Week, r.file.OldWeek); week != nil {
		for weekday, off := range [...]bool{week.Mon, week.Tue, week.Wed, week.Thu, week.Fri, week.Sat, week.Sun} {
			calendar.Week[weekday] = plan.OfficeHours()
			if off && !r.file.OnlyShown.Value {
				calendar.Week[weekday] = nil
			}
		}
	}
	// A day with no year recurs every year. One with a year outranks it, and so is added later.
	firstYear, lastYear := r.yearsOfWork()
	for _, event := range r.file.Dates {
		// A date that no year has, such as 30 February, is not looked for in each.
		if _, err := plan.CheckDate(leapYear, event.Month, event.Day); event.Year == 0 && err == nil {
			event.addTo(calendar, firstYear, lastYear)
		}
	}
	for _, event := range r.file.Dates {
		if event.Year != 0 {
			event.addTo(calendar, event.Year, event.Year)
		}
	}
	return calendar
}

// yearsOfWork gives the years in which recurring holidays matter.
func (r *reader) yearsOfWork() (first, last int) {
	first, last = plan.LastYear, plan.FirstYear
	for _, t := range r.tasks {
		if t.Start.Day != 0 {
			first = min(first, t.Start.Day.Year()-1)
			last = max(last, t.Start.Day.Year()+yearsAhead)
		}
	}
	return first, last
}

// addTo makes the event an exception in each of some years, up to one more than a calendar can hold.
func (e event) addTo(calendar *plan.Calendar, firstYear, lastYear int) {
	if e.Type == "NEUTRAL" {
		return
	}
	exception := plan.Exception{Name: plan.Shorten(strings.TrimSpace(e.Name), 200)}
	if e.Type == "WORKING_DAY" {
		exception.Hours = plan.OfficeHours()
	}
	for year := firstYear; year <= lastYear && len(calendar.Exceptions) <= plan.MaxExceptions; year++ {
		day, err := plan.CheckDate(year, e.Month, e.Day)
		if err != nil {
			continue // 29 February, or a year out of range
		}
		exception.First, exception.Last = day, day
		calendar.Exceptions = append(calendar.Exceptions, exception)
	}
}

const leapYear = 2000

// yearsAhead is how long after the last task's start recurring holidays are kept.
const yearsAhead = 15

func (r *reader) readResources() {
	roles := map[string]string{"Default:1": "Project manager"}
	members := map[string]plan.ID{}
	for _, role := range r.file.Roles {
		roles[role.ID] = role.Name
	}
	for _, resource := range r.file.Resources {
		members[resource.ID] = r.AddMember(intake.Member{
			Key: resource.ID, Name: resource.Name, Role: roles[resource.Role], Email: resource.Email, Capacity: 100, Rates: r.rates(resource),
		})
		if resource.Phone != "" || len(resource.Properties) > 0 {
			r.Count(&resourceDetails, resource.Name)
		}
	}
	for _, allocation := range r.file.Allocations {
		position := r.positions[allocation.Task]
		member := members[allocation.Resource]
		if position != 0 && member != 0 {
			r.Task(position).Assign(member, intake.Round[int32](allocation.Load))
		}
	}
	for _, vacation := range r.file.Vacations {
		if member := members[vacation.Resource]; member != 0 && vacation.Start.Day != 0 {
			away := plan.Exception{First: vacation.Start.Day, Last: max(vacation.End.Day-1, vacation.Start.Day)} // its end is the day of return
			r.Members[member-1].Absences = append(r.Members[member-1].Absences, away)
		}
	}
}
