package merge

import (
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// addDaysOff gives each calendar the days off of its namesake in the file. It comes before any date is read,
// or a block that spans a new holiday would seem to have grown by a day.
func (m *merger) addDaysOff() error {
	if m.Base != nil {
		return nil // our own export, whose calendars may be older than the schedule's
	}
	for _, theirs := range m.Calendars {
		ours := Namesake(m.current.Schedule, theirs)
		if ours == nil || theirs.Check() != nil {
			continue
		}
		command := edit.SetCalendar{Calendar: plan.RefOf(ours).String()}
		command.AddExceptions = missingDaysOff(m.current.Clock(ours.ID), theirs)
		if len(command.AddExceptions) > 0 {
			m.do(0, command)
		}
	}
	return m.flush("", nil)
}

// Namesake is the schedule's calendar that has the name of one of the file's, or nil.
func Namesake(s *plan.Schedule, theirs *plan.Calendar) *plan.Calendar {
	for _, ours := range s.Calendars {
		if ours != nil && ours.Name == plan.CleanName(theirs.Name) {
			return ours
		}
	}
	return nil
}

// missingDaysOff lists a calendar's exceptions during which it rests and a clock runs.
func missingDaysOff(ours *plan.Clock, theirs *plan.Calendar) []edit.Exception {
	theirClock := plan.NewClock(theirs, nil)
	var missing []edit.Exception
	for i, days := range ranges(theirs.Exceptions) {
		exception := theirs.Exceptions[i]
		from := exception.First.Midnight()
		to := (exception.Last + 1).Midnight()
		if theirClock.Between(from, to) == 0 && ours.Between(from, to) > 0 {
			missing = append(missing, edit.Exception{Days: days, Name: exception.Name})
		}
	}
	return missing
}
