package merge

import (
	"cmp"
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// key names what the next command creates.
func (m *merger) key() string { return "new-" + strconv.Itoa(len(m.pending)) }

// addMembers finds members by name and adds the others.
func (m *merger) addMembers() error {
	known := map[string]plan.ID{}
	for _, member := range m.current.Members {
		if member != nil {
			known[layout.Fold(member.Name)] = member.ID
		}
	}
	asked := map[string]bool{}
	for _, member := range m.Members {
		if name := layout.Fold(member.Name); known[name] == 0 && !asked[name] && name != "" {
			asked[name] = true
			m.do(0, edit.AddMember{Key: m.key(), Name: member.Name, Capacity: new(int(member.Capacity)), Role: member.Role})
		}
	}
	err := m.flush("", func(_ intake.Position, ref plan.Ref) { known[layout.Fold(m.current.Name(ref))] = ref.ID })
	m.members = make([]plan.ID, len(m.Members)+1)
	for i, member := range m.Members {
		m.members[i+1] = known[layout.Fold(member.Name)]
		if len(member.Absences) > 0 && m.members[i+1] != 0 {
			m.do(0, edit.SetAbsences{Member: memberRef(m.members[i+1]), Add: ranges(member.Absences)})
		}
	}
	return err
}

func memberRef(id plan.ID) string { return plan.Ref{Kind: plan.KindMember, ID: id}.String() }

// noteAdded records the item that was made for a task.
func (m *merger) noteAdded(task intake.Position, ref plan.Ref) {
	m.refs[task] = ref
	m.added[task] = true
}

// group is the ID of the group that a task is in, or nothing at the top and where that group is no more.
func (m *merger) group(task *intake.Task) string {
	if ref := m.refs[task.Parent]; ref.Kind == plan.KindGroup && !m.gone[task.Parent] {
		return ref.String()
	}
	return ""
}

// addGroups goes a level at a time, since a group needs its parent's ID.
func (m *merger) addGroups() error {
	for range plan.MaxDepth + 1 {
		for i := range m.Tasks {
			if task := &m.Tasks[i]; task.Group && m.refs[i+1].ID == 0 && (task.Parent == 0 || m.refs[task.Parent].ID != 0) {
				m.do(intake.Position(i+1), edit.AddGroup{Key: m.key(), Name: plan.CleanName(cmp.Or(task.Name, task.Key)), Parent: m.group(task)})
			}
		}
		if len(m.pending) == 0 {
			break
		}
		if err := m.flush("", m.noteAdded); err != nil {
			return err
		}
	}
	return nil
}

// calendarFor is the namesake of one of the file's calendars. It is 0, for the schedule's own, if there is no other of that name.
func (m *merger) calendarFor(place plan.ID) plan.ID {
	if place == 0 {
		return 0
	}
	ours := Namesake(m.current.Schedule, m.Calendars[place-1])
	if ours == nil || ours.ID == m.current.Settings.Calendar {
		return 0
	}
	return ours.ID
}

// everyDayCalendar finds the calendar of tasks that work on days off, or adds it.
func (m *merger) everyDayCalendar() plan.ID {
	everyDay := intake.EveryDayCalendar(m.current.Schedule)
	if ours := Namesake(m.current.Schedule, everyDay); ours != nil {
		return ours.ID
	}
	draft := m.current.Edit()
	draft.Put(everyDay)
	m.current = m.current.Next(draft.Done())
	return everyDay.ID
}

func (m *merger) addBlocks() error {
	for i := range m.Tasks {
		task := &m.Tasks[i]
		if m.refs[i+1].ID != 0 {
			continue
		}
		command := edit.AddBlock{NewBlock: edit.NewBlock{Key: m.key(), Label: plan.CleanName(task.Name), Group: m.group(task)}}
		if command.Label == "" {
			return intake.AtLine(task.At, plan.Refuse(plan.NotFound, unknownRow.With(plan.Quoted(task.Key))))
		}
		calendar := m.calendarFor(task.Calendar)
		timing := intake.Timing{Start: task.Start, End: task.End, Duration: task.Duration}
		if timing.WorksDaysOff(m.current.Clock(calendar)) {
			calendar = m.everyDayCalendar()
			m.Count(&intake.OnEveryDayCalendar, task.Name)
		}
		if calendar != 0 {
			command.Calendar = new(plan.Ref{Kind: plan.KindCalendar, ID: calendar}.String())
		}
		command.Start, command.End, command.Duration = spell(m.current.Clock(calendar), task.Start, task.End, task.Duration)
		if clock := m.current.Clock(calendar); command.Duration == "" && task.Duration.Given {
			if clock.Between(clock.StartOf(task.Start), clock.EndOf(task.End)) != task.Duration.On(clock) {
				m.Count(&datesOutrankDuration, task.Name)
			}
		}
		if command.Duration == "" && (command.Start == "" || command.End == "") {
			command.Duration = "0"
			m.Count(&addedAsMilestones, task.Name)
		}
		m.do(intake.Position(i+1), command)
	}
	return m.flush("", m.noteAdded)
}

// placeAdded puts each new row under the one that it follows in the file.
func (m *merger) placeAdded() error {
	lastChildren := map[intake.Position]plan.Ref{}
	for i := range m.Tasks {
		task := &m.Tasks[i]
		ref := m.refs[i+1]
		if task.Elsewhere || m.gone[i+1] {
			continue
		}
		previous := lastChildren[task.Parent]
		lastChildren[task.Parent] = ref
		if m.added[i+1] && previous.ID != 0 && parentOf(m.current, previous) == parentOf(m.current, ref) {
			m.do(intake.Position(i+1), edit.Reorder{Item: ref.String(), After: previous.String()})
		}
	}
	return m.flush("", nil)
}

// spell gives a command at most two of start, end and duration. Two dates outrank a duration, as in any import.
func spell(clock *plan.Clock, start, end plan.Moment, duration intake.Duration) (startText, endText, durationText string) {
	if duration.Given {
		if duration.Written.Elapsed {
			clock = plan.Always()
		}
		durationText = clock.Text(duration.On(clock))
	}
	if start.Day == 0 || end.Day == 0 {
		return start.String(), end.String(), durationText
	}
	from, to := clock.StartOf(start), clock.EndOf(end)
	switch {
	case duration.Given && duration.On(clock) == 0 && start.Day == end.Day:
		return start.String(), "", "0"
	case to >= from && (clock.Between(from, to) == 0 || clock == plan.Always()):
		from, to = plan.Always().StartOf(start), plan.Always().EndOf(end)
		return start.String(), "", plan.Always().Text(plan.Minutes(to - from))
	}
	return start.String(), end.String(), ""
}
