package mspdi

import (
	"cmp"
	"encoding/xml"
	"io"
	"math"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// outgoing is a project whose lists are made as they are written.
type outgoing struct {
	XMLName xml.Name `xml:"Project"`
	project.Settings
	ExtendedAttributes []project.FieldDefinition         `xml:"ExtendedAttributes>ExtendedAttribute"`
	Calendars          intake.Stream[project.Calendar]   `xml:"Calendars>Calendar"`
	Tasks              intake.Stream[project.Task]       `xml:"Tasks>Task"`
	Resources          intake.Stream[project.Resource]   `xml:"Resources>Resource"`
	Assignments        intake.Stream[project.Assignment] `xml:"Assignments>Assignment"`
}

type writer struct {
	*layout.Analysis
	rows        []taskRow // the task with the UID n is rows[n-1]
	uids        map[plan.Ref]int
	baselines   []savedTimings
	groupTotals []totals
	fieldIDs    map[plan.ID]int // by custom field
	report      *intake.Report

	// finishHolds is false if only blocks that are as late as possible reach the finish. Project would then move them earlier.
	finishHolds bool
	// startHolds is false if the schedule is planned from its finish, and Project would work out another start.
	startHolds bool
}

// taskRow is a group or a block, at its depth in the outline.
type taskRow struct {
	ref   plan.Ref
	depth int32
}

// Write prints a schedule so that Project, which recalculates on opening, arrives at the same dates.
// The last eleven versions become its baselines.
func Write(w io.Writer, a *layout.Analysis, versions []intake.SavedVersion, report *intake.Report) error {
	baselines, err := loadBaselines(versions, report)
	if err != nil {
		return err
	}
	a = withProjectsLinks(unspan(a), report)
	x := &writer{Analysis: a, baselines: baselines, groupTotals: totalsOfGroups(a), report: report}
	x.numberTasks()
	x.finishHolds = a.Settings.EndsAtDeadline() || slices.ContainsFunc(a.Blocks, func(b *plan.Block) bool {
		return b != nil && b.Constraint.Kind != plan.AsLateAsPossible && a.Dates[b.ID].End == a.Extent().End
	})
	x.startHolds = !a.Settings.EndsAtDeadline() || a.Recompute().Extent().Start == a.Extent().Start
	if _, err := io.WriteString(w, xml.Header+signature+"\n"); err != nil {
		return err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("", "\t")
	return encoder.Encode(&outgoing{
		Settings: x.settings(), ExtendedAttributes: x.defineFields(), Calendars: x.calendars, Tasks: x.tasks, Resources: x.resources, Assignments: x.assignments,
	})
}

// mostCurrencyDigits is how many decimals Project can show.
const mostCurrencyDigits = 2

func (x *writer) settings() project.Settings {
	out := project.Settings{
		Namespace:             "http://schemas.microsoft.com/project",
		SaveVersion:           14,
		Title:                 x.Settings.Name,
		ScheduleFromStart:     new(project.Flag(!x.Settings.EndsAtDeadline())),
		StartDate:             project.Instant(x.start()),
		FinishDate:            project.Instant(x.Extent().End),
		CurrencyDigits:        new(min(money.Decimals(x.Settings.Currency), mostCurrencyDigits)),
		CurrencySymbol:        x.Settings.Currency,
		CurrencyCode:          x.Settings.Currency,
		EditableActualCosts:   project.Flag(slices.ContainsFunc(x.Blocks, func(b *plan.Block) bool { return b != nil && b.ActualCost != 0 })),
		CalendarUID:           int(x.Settings.Calendar),
		MinutesPerDay:         float64(x.Clock(0).DayLength),
		MinutesPerWeek:        float64(x.Clock(0).WeekLength),
		SplitsInProgressTasks: new(project.Flag(x.Settings.OutOfSequence == plan.Retained)),
		StatusDate:            project.Instant(x.Settings.StatusDate),
		MultipleCriticalPaths: project.Flag(x.Settings.OpenEndsCritical),
		CriticalSlackLimit:    float64(x.Settings.CriticalFloat / x.Clock(0).DayLength),
	}
	if x.Settings.CriticalFloat%x.Clock(0).DayLength != 0 {
		x.report.Warn(criticalLimitRounded.With())
	}
	if x.Settings.EndsAtDeadline() {
		out.FinishDate = project.Instant(x.Settings.Deadline)
	}
	if x.Settings.LinksFirst {
		out.HonorConstraints = new(project.Flag(false))
	}
	return out
}

// start is where Project starts a task that nothing holds.
func (x *writer) start() plan.Time {
	if x.Settings.EndsAtDeadline() {
		return cmp.Or(x.Extent().Start, x.Settings.Start)
	}
	return x.Settings.Start
}

// numberTasks gives out UIDs from top to bottom before any task is written, since a link may name a later one.
func (x *writer) numberTasks() {
	x.uids = make(map[plan.Ref]int, len(x.Blocks)+len(x.Groups))
	add := func(ref plan.Ref, depth int32) {
		x.rows = append(x.rows, taskRow{ref, depth})
		x.uids[ref] = len(x.rows)
	}
	for _, row := range x.Outline().Rows {
		if row.Ref.Kind == plan.KindGroup {
			add(row.Ref, row.Depth)
			continue
		}
		for _, id := range x.Outline().BlocksOn(row.Ref.ID) {
			add(plan.BlockRef(id), row.Depth)
		}
	}
}

func (x *writer) tasks(write func(project.Task) error) error {
	whole := x.summary(x.Extent(), x.Settings.Deadline)
	whole.Name = x.Settings.Name
	whole.Notes = x.Settings.Notes
	whole.OutlineLevel = new(0)
	x.setTotals(&whole, x.groupTotals[0])
	whole.Baseline = x.baselinesOf(plan.GroupRef(0))
	if err := write(whole); err != nil {
		return err
	}
	for _, row := range x.rows {
		var t project.Task
		if row.ref.Kind == plan.KindGroup {
			t = x.groupTask(x.Groups[row.ref.ID])
		} else {
			t = x.blockTask(x.Blocks[row.ref.ID])
		}
		t.UID = x.uids[row.ref]
		t.ID = t.UID
		t.Name = x.Name(row.ref)
		t.ExtendedAttribute = x.fieldValues(plan.FieldValues(x.Get(row.ref)))
		t.Baseline = x.baselinesOf(row.ref)
		t.OutlineLevel = new(int(row.depth) + 1)
		for _, id := range x.LinksInto(row.ref) {
			t.PredecessorLink = append(t.PredecessorLink, x.link(x.Links[id]))
		}
		if err := write(t); err != nil {
			return err
		}
	}
	return nil
}

func (x *writer) groupTask(group *plan.Group) project.Task {
	extent := x.GroupExtent(group.ID)
	if group.Pinned() {
		extent.Span = plan.Span{Start: group.NotBefore, End: max(group.NotBefore, group.PinnedEnd)}
	}
	t := x.summary(extent, group.Deadline)
	t.Notes = group.Notes
	t.FixedCost = cents(x.Schedule, group.FixedCost)
	t.PercentComplete = float64(x.Progress(group.ID).Percent())
	x.setTotals(&t, x.groupTotals[group.ID])
	if group.Pinned() {
		makeManual(&t)
	} else if group.NotBefore != 0 {
		t.ConstraintType = new(int(plan.StartNoEarlierThan))
		t.ConstraintDate = project.Instant(group.NotBefore)
	}
	return t
}

func (x *writer) summary(extent layout.Extent, deadline plan.Time) project.Task {
	return project.Task{
		FixedCostAccrual: project.Prorated, Summary: true, ConstraintType: new(int(plan.AsSoonAsPossible)), Type: project.FixedDuration, CalendarUID: -1, DurationFormat: project.InDays, Deadline: project.Instant(deadline),
		Start: project.Instant(extent.Start), Finish: project.Instant(extent.End), Duration: new(project.Length(x.Clock(0).Between(extent.Start, extent.End))),
	}
}

func (x *writer) blockTask(b *plan.Block) project.Task {
	span := x.Dates[b.ID]
	t := project.Task{
		Active:            new(project.Flag(!b.Inactive)),
		Type:              project.FixedDuration,
		Start:             project.Instant(span.Start),
		Finish:            project.Instant(span.End),
		Duration:          new(project.Length(b.Duration)),
		DurationFormat:    project.InDays,
		Milestone:         project.Flag(b.Milestone()),
		PercentComplete:   float64(b.Progress.Percent()),
		ActualDuration:    new(project.Length(b.Worked())),
		RemainingDuration: new(project.Length(b.Remaining())),
		ConstraintType:    new(int(b.Constraint.Kind)),
		ConstraintDate:    project.Instant(b.Constraint.At),
		CalendarUID:       cmp.Or(int(b.Calendar), -1),
		Deadline:          project.Instant(b.Deadline),
		Notes:             b.Notes,
		Priority:          new(cmp.Or(int(b.Priority), plan.UsualPriority)),
		Recurring:         b.Series != 0,
		FixedCost:         cents(x.Schedule, b.FixedCost),
		FixedCostAccrual:  project.Accruals[b.Accrual],
	}
	if b.Elapsed {
		t.DurationFormat = project.InElapsedDays
	}
	if b.Delay != 0 {
		t.LevelingDelay = project.Tenths(b.Delay) * 10
		t.LevelingDelayFormat = project.InElapsedDays
	}
	if b.Started() {
		t.ActualStart = project.Instant(cmp.Or(b.ActualStart, span.Start))
	}
	if b.UnderWay() {
		clock := x.ClockOf(b)
		t.Stop = project.Instant(max(clock.EndAt(clock.Offset(span.Start)+b.Length()-b.LengthLeft()), span.Start))
		t.Resume = max(project.Instant(x.Resume(b, span)), t.Stop)
	}
	if b.Finished() {
		t.ActualFinish = project.Instant(cmp.Or(b.ActualEnd, span.End))
		t.PercentComplete = 100
	}
	x.setType(&t, b)
	x.setTotals(&t, totalsOfBlock(x.Schedule, active(b)))
	if b.Inactive && !b.Pinned {
		return t
	}
	x.holdInPlace(&t, b)
	return t
}

// setType says what decides how long a task lasts. Project follows its people's calendars unless told not to.
func (x *writer) setType(t *project.Task, b *plan.Block) {
	t.EffortDriven = b.Work != 0
	if b.ByWork() {
		t.Type = project.FixedUnits
		if b.Work != 0 {
			t.Type = project.FixedWork
		}
		x.setDurationOfWork(t, b)
		return
	}
	hasOwnTime := func(a plan.Assignment) bool {
		m := x.Members[a.Member]
		return m.Kind == plan.Person && (m.Calendar != 0 || m.HasWeek() || b.Calendar != 0 || len(x.Away(m.ID)) > 0)
	}
	if !b.Elapsed && slices.ContainsFunc(x.Assignees(b), hasOwnTime) {
		t.CalendarUID = int(cmp.Or(b.Calendar, x.Settings.Calendar))
		t.IgnoreResourceCalendar = true
	}
}

// setDurationOfWork counts a duration as Project does, in the working time of the person who needs the most.
func (x *writer) setDurationOfWork(t *project.Task, b *plan.Block) {
	lanes := x.Lanes(&plan.Block{Line: b.Line, Calendar: b.Calendar, Planning: plan.ByWork, Work: b.Work, Assignments: b.Assignments})
	if len(lanes) == 0 {
		return
	}
	duration := project.Length(lanes.Longest().Length)
	done := project.Length(math.Round(float64(duration) * shareDone(b)))
	t.Duration = &duration
	t.ActualDuration = &done
	t.RemainingDuration = new(duration - done)
}

// holdInPlace keeps Project from moving a block that is not where its links would put it.
func (x *writer) holdInPlace(t *project.Task, b *plan.Block) {
	clock := x.ClockOf(b)
	kind := b.Constraint.Kind
	var bounds plan.Span
	// Project starts nothing before the project does, unless a constraint on its start or a link other than FF places it.
	anchored := kind.Floor() && kind != plan.FinishNoEarlierThan
	violated := false
	for _, hold := range x.Holds(b.ID) {
		violated = violated || hold.Violated
		anchored = anchored || hold.Link.Type != plan.FF
		if hold.Link.Type.ToFinish() {
			bounds.End = max(bounds.End, hold.Required)
		} else {
			bounds.Start = max(bounds.Start, hold.Required)
		}
	}
	floor, pinned := x.groupFloor(b)
	if !anchored && !pinned {
		floor = max(floor, x.start())
	}
	bounds.Start = max(bounds.Start, layout.Delayed(clock, b, plan.Span{Start: floor}).Start)
	earliest := layout.PlaceByLinks(x.Schedule, b, bounds).Start
	late := clock.Between(earliest, x.Dates[b.ID].Start)
	if len(x.Lanes(b)) > 0 { // its people may work while its calendar does not
		late = plan.Always().Between(earliest, x.Dates[b.ID].Start)
	}
	wouldGoLater := kind == plan.AsLateAsPossible && x.TotalFloat(b.ID) > 0
	followsOtherStart := !anchored && !pinned && !x.startHolds
	switch {
	case b.Pinned || b.Locked:
		makeManual(t)
	case b.UnderWay() && violated, // Project would make its work left wait
		!b.Started() && (wouldGoLater || followsOtherStart):
		makeManual(t)
		x.report.Count(&heldManually, b.Label)
	case late == 0 || b.Started(): // Project leaves it where it is
	case late > 0 && kind == plan.AsLateAsPossible && x.TotalFloat(b.ID) == 0 && x.finishHolds: // Project puts it there too
	case late > 0 && (kind == plan.AsSoonAsPossible || kind == plan.StartNoEarlierThan):
		t.ConstraintType = new(int(plan.StartNoEarlierThan))
		t.ConstraintDate = t.Start
		t.LevelingDelay = 0 // Project would add it to that date
		x.report.Count(&heldByConstraint, b.Label)
	default:
		makeManual(t)
		x.report.Count(&heldManually, b.Label)
	}
}

// groupFloor gives the first start that a block's groups allow, and whether a pinned one gives it.
func (x *writer) groupFloor(b *plan.Block) (floor plan.Time, pinned bool) {
	for group := x.Group(x.GroupOf(b)); group != nil; group = x.Group(group.Parent) {
		floor = max(floor, group.NotBefore)
		if group.Pinned() {
			return floor, true
		}
	}
	return floor, false
}

func makeManual(t *project.Task) {
	t.Manual = true
	t.ManualStart = t.Start
	t.ManualFinish = t.Finish
	t.ManualDuration = t.Duration
}
