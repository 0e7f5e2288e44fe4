package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// WorkWeek says when a member works. Blocks planned by work follow it.
type WorkWeek struct {
	WorkingDays []string `json:"working_days,omitempty" jsonschema:"weekdays worked, mon to sun"`
	Hours       string   `json:"hours,omitempty" jsonschema:"such as 09:00-13:00"`
	Calendar    *string  `json:"calendar,omitempty" jsonschema:"a calendar of their own"`
}

// setWorkWeek changes a member's calendar and week. A week that is just their calendar's is not kept, so that it follows it.
func (w WorkWeek) setWorkWeek(e *editor, member *plan.Member) error {
	if w.Calendar != nil {
		calendar, err := e.findOptional("calendar", *w.Calendar, plan.KindCalendar)
		if err != nil {
			return err
		}
		var week plan.PersonWeek
		if member.Person != "" { // a calendar belongs to this schedule, and their week to all
			week = e.WeekOf(member)
		}
		member.Calendar = calendar
		member.Week = week.On(e.Calendar(calendar))
	}
	if w.WorkingDays == nil && w.Hours == "" {
		return nil
	}
	base := e.Calendar(member.Calendar)
	own := plan.Calendar{Week: base.Week}
	if member.HasWeek() {
		own.Week = member.Week
	}
	details := CalendarDetails{WorkingDays: w.WorkingDays, Hours: w.Hours}
	if err := details.setWeek(&own, own.UsualHours()); err != nil {
		return err
	}
	member.Week = own.Week
	if !member.HasWeek() {
		return invalid("working_days", memberNeverWorks.With(member.Name))
	}
	if plan.SameWeek(own.Week, base.Week) {
		member.Week = [7]plan.Hours{}
	}
	return nil
}

// followUsualHours gives members with a week of their own the new hours of their calendar, on the days that had the old ones.
func (e *editor) followUsualHours(before *plan.Schedule) {
	for _, old := range before.Members {
		if old == nil || !old.HasWeek() || e.Member(old.ID) != old {
			continue
		}
		member := *old
		was := before.Calendar(old.Calendar)
		now := e.Calendar(old.Calendar)
		for day, hours := range old.Week {
			switch {
			case len(hours) == 0:
			case slices.Equal(hours, was.Week[day]) && len(now.Week[day]) > 0:
				member.Week[day] = now.Week[day]
			case slices.Equal(hours, was.UsualHours()):
				member.Week[day] = now.UsualHours()
			}
		}
		if !plan.Equal(&member, old) {
			e.Put(&member)
		}
	}
}

// followCapacity gives a member's new default share to their unfinished blocks planned by work that had the old one.
// A share above the new capacity comes down to it.
func (e *editor) followCapacity(old, member *plan.Member) {
	for _, b := range e.Blocks {
		if b == nil || !b.ByWork() || b.Finished() || b.Locked || b.Pinned {
			continue
		}
		i := assignmentOf(b.Assignments, member.ID)
		if i < 0 || b.Assignments[i].HasLeft() {
			continue
		}
		share := min(b.Assignments[i].Percent, member.Capacity)
		if b.Assignments[i].Percent == min(old.Capacity, 100) {
			share = min(member.Capacity, 100)
		}
		if share != b.Assignments[i].Percent {
			changed := *b
			changed.Assignments = slices.Clone(b.Assignments)
			setShare(&changed.Assignments[i], share)
			e.restaff(&changed, b)
			e.Put(&changed)
		}
	}
}

// setShare changes an assignment's share, which then tells its length. Someone who had left is back.
func setShare(a *plan.Assignment, percent int32) {
	if a.Percent != percent {
		a.Length = 0
	}
	a.Percent = percent
	a.FormerPercent = 0
	a.Until = 0
}

// checkShares refuses a block planned by work that someone would never get through.
func (e *editor) checkShares(b *plan.Block) error {
	if !b.ByWork() || b.Finished() {
		return nil
	}
	for _, a := range e.Assignees(b) {
		member := e.Members[a.Member]
		if member.Kind == plan.Person && member.Capacity == 0 && a.Percent == 0 && a.Length == 0 && !a.HasLeft() {
			return plan.Refuse(plan.Invalid, noShare.With(member.Name, plan.Quoted(b.Label)))
		}
	}
	return nil
}
