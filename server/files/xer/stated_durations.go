package xer

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
)

// keepStatedDurations keeps, in a custom field, each unstarted activity's duration that its dates do not hold.
// The dates win, and a duration that was typed after Primavera last ran would otherwise be lost to an audit.
func (r *reader) keepStatedDurations() {
	for activity := range r.rows("TASK") {
		position := r.positions[activity.text("task_id")]
		if position == 0 || !isScheduled(activity) {
			continue
		}
		task := r.Task(position)
		calendar := r.used[r.calendarIDOf(activity)]
		isSizedByDates := task.Planning == plan.ByDuration && !task.DurationHolds && task.Start.Day != 0 && task.End.Day != 0
		if !isSizedByDates || !task.Duration.Given || !r.datesFit[calendar.ID] {
			continue
		}
		held := calendar.Clock.Between(calendar.Clock.StartOf(task.Start), calendar.Clock.EndOf(task.End))
		if held != task.Duration.Minutes {
			r.SetField(task, r.StatedHoursField(), fields.SpellStatedHours(task.Duration.Minutes, held))
		}
	}
}
