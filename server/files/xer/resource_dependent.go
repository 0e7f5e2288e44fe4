package xer

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// followResourceCalendars plans by work the resource-dependent activities that have not started.
// Their people then work on their own calendars, as in Primavera.
func (r *reader) followResourceCalendars() error {
	resources := byID(r.tables["RSRC"], "rsrc_id")
	for activity := range r.rows("TASK") {
		position := r.positions[activity.text("task_id")]
		if position == 0 || activity.text("task_type") != "TT_Rsrc" {
			continue
		}
		task := r.Task(position)
		if task.ActualEnd.Day != 0 || !slices.ContainsFunc(task.Assignments, r.isOfPerson) {
			continue
		}
		if task.ActualStart.Day != 0 || task.Duration.Minutes == 0 {
			r.Count(&resourceDependent, task.Name)
			continue
		}
		task.Planning = plan.ByWork
		task.Calendar = 1 // the schedule's, so that only its people's count
		for i := range task.Assignments {
			assignment := &task.Assignments[i]
			if !r.isOfPerson(*assignment) {
				continue
			}
			if assignment.Work == 0 {
				assignment.Work = plan.Minutes(int64(task.Duration.Minutes-assignment.Delay) * int64(assignment.Percent) / 100)
			}
			member := &r.Members[assignment.Member-1]
			if err := r.giveCalendar(member, resources[member.Key]); err != nil {
				return err
			}
		}
	}
	return nil
}

// giveCalendar puts a member on their resource's calendar. The days off of a personal one are already absences.
func (r *reader) giveCalendar(member *intake.Member, resource record) error {
	own, known := r.calendars[resource.text("clndr_id")]
	if !known {
		return nil
	}
	shared := own.text("clndr_id")
	if own.text("clndr_type") == "CA_Rsrc" {
		shared = own.text("base_clndr_id")
		for weekday, hours := range r.contentOf(own).week {
			member.Week[weekday] = hours
		}
	}
	if _, exists := r.calendars[shared]; !exists {
		return nil
	}
	calendar, err := r.use(shared)
	member.Calendar = calendar.ID
	return err
}
