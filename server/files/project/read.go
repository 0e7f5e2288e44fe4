package project

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// reader turns a project into a document. Its maps are keyed by the file's UIDs, and baselines by their numbers.
type reader struct {
	*intake.Document
	ctx           context.Context
	budget        *intake.Budget
	file          *File
	calendars     map[int]*Calendar
	used          map[int]intake.UsedCalendar
	ownExceptions map[*Calendar][]plan.Exception
	resources     map[int]*Resource
	members       map[int]plan.ID
	assignments   map[int][]*Assignment // by task
	positions     map[int]intake.Position
	baselines     map[int]intake.Baseline
}

// Read turns a file's records into a document. It may change them.
func Read(ctx context.Context, file *File) (*intake.Document, error) {
	r := &reader{
		Document:      &intake.Document{},
		calendars:     map[int]*Calendar{},
		used:          map[int]intake.UsedCalendar{},
		ownExceptions: map[*Calendar][]plan.Exception{},
		ctx:           ctx,
		budget:        intake.NewBudget(ctx, file.Size),
		file:          file,
		resources:     map[int]*Resource{},
		members:       map[int]plan.ID{},
		assignments:   map[int][]*Assignment{},
		positions:     map[int]intake.Position{},
		baselines:     map[int]intake.Baseline{},
	}
	r.Name = cmp.Or(r.file.Title, strings.TrimSuffix(r.file.Name, filepath.Ext(r.file.Name)))
	r.Start = r.file.StartDate.moment()
	r.StatusDate = r.file.StatusDate.moment()
	r.readOptions()
	for _, readPart := range []func() error{r.readCalendars, r.readResources, r.readTasks} {
		if err := readPart(); err != nil {
			return nil, err
		}
	}
	r.readLinks()
	r.readCriticalLimit()
	r.readConstraintPriority()
	if !file.IsOwnExport { // which states every deadline that it has
		r.capManualSummaries()
	}
	for _, number := range slices.Sorted(maps.Keys(r.baselines)) {
		r.Baselines = append(r.Baselines, r.baselines[number])
	}
	return r.Document, nil
}

// readCalendars takes the project's calendar and the other base ones. Resources' own come in only where a task needs one.
func (r *reader) readCalendars() error {
	for i := range r.file.Calendars {
		r.calendars[r.file.Calendars[i].UID] = &r.file.Calendars[i]
	}
	if r.calendars[r.file.CalendarUID] == nil && len(r.file.Calendars) > 0 {
		r.file.CalendarUID = r.file.Calendars[0].UID
	}
	if _, err := r.use(r.file.CalendarUID); err != nil {
		return err
	}
	for _, c := range r.file.Calendars {
		if !c.IsBaseCalendar {
			continue
		}
		if len(r.Calendars) >= plan.MaxCalendars/2 || !r.budget.Ample() { // the other half is kept for those that tasks need
			r.Count(&calendarsOnDemand, c.Name)
			continue
		}
		if _, fault := r.use(c.UID); fault != nil {
			delete(r.used, c.UID)
			r.Count(&calendarsOnDemand, c.Name)
		}
	}
	return nil
}

func (r *reader) readResources() error {
	for i := range r.file.Resources {
		res := &r.file.Resources[i]
		switch {
		case bool(res.IsNull) || res.Name == "" && res.UID <= 0:
			continue
		case bool(res.IsCostResource) || res.Type != nil && *res.Type != 1:
			r.Count(&materialsDropped, res.Name)
			continue
		}
		member := intake.Member{Key: strconv.Itoa(res.UID), Name: res.Name, Role: res.Group, Email: res.EmailAddress, Capacity: percent(res.MaxUnits)}
		if own := r.calendars[res.CalendarUID]; own != nil && !own.IsBaseCalendar {
			changes, err := r.copyOfExceptions(own)
			if err != nil {
				return intake.Within(err, &inCalendar, plan.Quoted(own.Name))
			}
			member.Absences = slices.DeleteFunc(changes, func(e plan.Exception) bool { return e.Hours != nil })
			if len(member.Absences) < len(changes) || slices.ContainsFunc(own.days(), func(d WeekDay) bool { return d.DayType != 0 }) {
				r.Count(&resourceHours, res.Name)
			}
		}
		if res.Notes != "" || res.AvailabilityPeriods != nil && len(res.AvailabilityPeriods.AvailabilityPeriod) > 1 {
			r.Count(&resourceDetails, res.Name)
		}
		r.resources[res.UID] = res
		r.members[res.UID] = r.AddMember(member)
	}
	for i := range r.file.Assignments {
		a := &r.file.Assignments[i]
		r.assignments[a.TaskUID] = append(r.assignments[a.TaskUID], a)
	}
	return nil
}

func percent(units *float64) int32 {
	if units == nil {
		return 100
	}
	return min(intake.Round[int32](*units*100), plan.MaxPercent)
}

func (r *reader) readTasks() error {
	for i := range r.file.Tasks {
		if t := &r.file.Tasks[i]; t.isProjectSummary() {
			r.Notes = t.Notes
			r.Deadline = cmp.Or(r.Deadline, t.Deadline.moment())
		}
	}
	r.file.Tasks = slices.DeleteFunc(r.file.Tasks, func(t Task) bool { return t.isProjectSummary() || bool(t.IsNull) })
	if !slices.ContainsFunc(r.file.Tasks, func(t Task) bool { return t.ID == 0 }) {
		slices.SortStableFunc(r.file.Tasks, func(a, b Task) int { return cmp.Compare(a.ID, b.ID) })
	}
	r.setInactiveAside()
	tasks := r.file.Tasks
	var nesting intake.Nesting
	for i := range tasks {
		t := &tasks[i]
		if r.positions[t.UID] != 0 {
			return intake.AtLine(t.line, intake.Invalid(&repeatedUID, t.UID))
		}
		position := r.Add(intake.Task{At: t.line, Key: strconv.Itoa(t.UID), Name: t.Name})
		r.positions[t.UID] = position
		r.Task(position).Parent = nesting.Parent(position, valueOr(t.OutlineLevel, 1))
	}
	r.MarkGroups()
	for i := range tasks {
		if err := r.ctx.Err(); err != nil {
			return err
		}
		if err := r.readTask(&tasks[i], intake.Position(i+1)); err != nil {
			return intake.AtLine(tasks[i].line, err)
		}
	}
	return nil
}

// isProjectSummary reports whether the task is the row that stands for the whole project.
func (t *Task) isProjectSummary() bool {
	if t.OutlineLevel == nil {
		return t.UID == 0 && t.ID == 0
	}
	return t.UID == 0 && *t.OutlineLevel == 0
}

// valueOr reads an element that may be missing.
func valueOr(element *int, missing int) int {
	if element == nil {
		return missing
	}
	return *element
}

func (r *reader) readLinks() {
	for i, t := range r.file.Tasks {
		for _, l := range t.PredecessorLink {
			from := r.positions[l.PredecessorUID]
			kind := valueOr(l.Type, finishToStart)
			if from == 0 || kind < 0 || kind >= len(LinkTypes) {
				r.Count(&linksDropped, t.Name)
				continue
			}
			r.Links = append(r.Links, intake.Link{From: from, To: intake.Position(i + 1), Type: LinkTypes[kind], Lag: l.lag()})
		}
	}
}

func (l Link) lag() plan.Lag {
	lag := plan.Lag{Amount: int32(l.LinkLag.minutes())}
	format := l.LagFormat % estimated
	switch {
	case l.LinkLag == 0: // no lag has no unit
	case format == InElapsedPercent:
		lag = plan.Lag{Amount: intake.Round[int32](float64(l.LinkLag)), Unit: plan.ElapsedPercentLag}
	case format == InPercent:
		lag = plan.Lag{Amount: intake.Round[int32](float64(l.LinkLag)), Unit: plan.PercentLag}
	case isElapsed(format):
		lag.Unit = plan.ElapsedLag
	}
	return lag
}
