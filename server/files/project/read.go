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
	members       map[int]plan.ID
	assignments   map[int][]*Assignment // by task
	positions     map[int]intake.Position
	baselines     map[int]intake.Baseline
	fields        map[int]customField // by FieldID
	lookups       map[string]string   // the choices of lookup tables, by number and by GUID

	staff        *plan.Schedule      // the calendars and members, once they are all read
	clocksPaid   map[[2]plan.ID]bool // by member and calendar
	statesPrices bool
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
		members:       map[int]plan.ID{},
		assignments:   map[int][]*Assignment{},
		positions:     map[int]intake.Position{},
		baselines:     map[int]intake.Baseline{},
		fields:        map[int]customField{},
		lookups:       map[string]string{},
		clocksPaid:    map[[2]plan.ID]bool{},
	}
	r.Name = cmp.Or(r.file.Title, strings.TrimSuffix(r.file.Name, filepath.Ext(r.file.Name)))
	r.Start = r.file.StartDate.moment()
	r.StatusDate = r.file.StatusDate.moment()
	r.readOptions()
	r.readCurrency()
	whole := r.takeProjectSummary()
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
	r.readBudget()
	if whole != nil {
		r.readWholeProject(whole)
	}
	for _, number := range slices.Sorted(maps.Keys(r.baselines)) {
		r.Baselines = append(r.Baselines, r.baselines[number])
	}
	return r.Document, nil
}

// readCalendars takes the project's calendar and the other base ones.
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

// takeProjectSummary leaves only the tasks in the file, in order. It gives the row of the whole project, or nil.
func (r *reader) takeProjectSummary() (whole *Task) {
	for i := range r.file.Tasks {
		if r.file.Tasks[i].isProjectSummary() {
			whole = new(r.file.Tasks[i])
			r.Notes = whole.Notes
			r.Deadline = cmp.Or(r.Deadline, whole.Deadline.moment())
		}
	}
	r.file.Tasks = slices.DeleteFunc(r.file.Tasks, func(t Task) bool { return t.isProjectSummary() || bool(t.IsNull) })
	if !slices.ContainsFunc(r.file.Tasks, func(t Task) bool { return t.ID == 0 }) {
		slices.SortStableFunc(r.file.Tasks, func(a, b Task) int { return cmp.Compare(a.ID, b.ID) })
	}
	return whole
}

func (r *reader) readTasks() error {
	r.bridgeInactive()
	tasks := r.file.Tasks
	var nesting intake.Nesting
	for i := range tasks {
		t := &tasks[i]
		if r.positions[t.UID] != 0 {
			return intake.AtLine(t.line, intake.Invalid(&repeatedUID, t.UID))
		}
		position := r.Add(intake.Task{At: t.line, Key: strconv.Itoa(t.UID), Name: t.Name})
		r.positions[t.UID] = position
		parent := nesting.Parent(position, valueOr(t.OutlineLevel, 1))
		r.Task(position).Parent = parent
		if parent != 0 {
			tasks[parent-1].hasChildren = true
		}
		if err := r.readCalendarOf(t, r.Task(position)); err != nil {
			return intake.AtLine(t.line, err)
		}
	}
	r.staff = r.Staff()
	r.statesPrices = r.hasPrices()
	r.readFields()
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
			if r.isInactiveSummary(from) || r.isInactiveSummary(intake.Position(i+1)) { // which would pass the link on
				r.Count(&inactiveLinks, t.Name)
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
