package mpp

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/project"
)

var taskSchema = schema{folder: "TBkndTask/", number: 1, mapNumber: 0x14, uid: 86, leastRecord: 128}

const (
	taskWork              field = 0
	taskActualWork        field = 2
	taskRemainingWork     field = 4
	taskCost              field = 5
	taskActualCost        field = 7
	taskFixedCost         field = 8
	taskName              field = 14
	taskNotes             field = 15
	taskWBS               field = 16
	taskConstraint        field = 17
	taskConstraintDate    field = 18
	taskDelay             field = 20
	taskID                field = 23
	taskIsMilestone       field = 24
	taskPriority          field = 25
	taskActualDuration    field = 28
	taskDuration          field = 29
	taskRemainingDuration field = 31
	taskPercentComplete   field = 32
	taskStart             field = 35
	taskFinish            field = 36
	taskLateStart         field = 39
	taskLateFinish        field = 40
	taskActualStart       field = 41
	taskActualFinish      field = 42
	taskIsSummary         field = 92
	taskResume            field = 99
	taskStop              field = 100
	taskType              field = 128
	taskIsRecurring       field = 129
	taskIsEffortDriven    field = 132
	taskDelayFormat       field = 178
	taskDurationFormat    field = 181
	taskFixedCostAccrual  field = 200
	taskHyperlink         field = 215
	taskIsExternal        field = 232
	taskOutlineLevel      field = 249
	taskExternalID        field = 255
	taskIgnoresResources  field = 399 // their calendars
	taskCalendar          field = 401
	taskDeadline          field = 437
	taskSubprojectUIDs    field = 458 // where those of the inserted file's tasks start
	taskRank              field = 1145
	taskIsActive          field = 1279
	taskIsManual          field = 1280
	taskManualStart       field = 1283
	taskManualFinish      field = 1284
	taskManualDuration    field = 1288
	taskManualFormat      field = 1289
)

// baselineFields are by the baseline's number.
var baselineFields = [...]struct{ start, finish, cost, work, duration field }{
	{43, 44, 6, 1, 27},
	{482, 483, 484, 485, 487},
	{493, 494, 495, 496, 498},
	{504, 505, 506, 507, 509},
	{515, 516, 517, 518, 520},
	{526, 527, 528, 529, 531},
	{544, 545, 546, 547, 549},
	{555, 556, 557, 558, 560},
	{566, 567, 568, 569, 571},
	{577, 578, 579, 580, 582},
	{588, 589, 590, 591, 593},
}

func (r *reader) readTasks() error {
	tasks, err := r.readTable(taskSchema)
	if err != nil {
		return err
	}
	if len(tasks.rows) > intake.MaxTasks {
		return intake.TooManyTasks()
	}
	if tasks.has(taskIsActive) && slices.ContainsFunc(tasks.rows, func(r row) bool { return r.bits[1] == nil }) {
		return damage(taskSchema.folder + "Fixed2Meta") // or else every task would pass for inactive
	}
	slices.SortStableFunc(tasks.rows, inOutlineOrder)
	custom, err := r.readCustomFields(tasks, taskCustomFields)
	if err != nil {
		return err
	}
	r.file.Tasks = make([]project.Task, len(tasks.rows))
	for i := range tasks.rows {
		r.file.Tasks[i] = taskOf(&tasks.rows[i])
		r.file.Tasks[i].ID = i
		r.file.Tasks[i].ExtendedAttribute = custom[i]
	}
	return nil
}

// inOutlineOrder prefers the rank that MPP12 and later have, since the IDs that are stored may be out of date.
func inOutlineOrder(a, b row) int {
	return cmp.Or(
		cmp.Compare(a.value(taskRank).number(), b.value(taskRank).number()),
		cmp.Compare(a.value(taskID).integer(), b.value(taskID).integer()),
	)
}

func taskOf(row *row) project.Task {
	t := project.Task{
		UID:                    row.uid,
		Name:                   row.value(taskName).text(),
		Active:                 new(project.Flag(row.is(taskIsActive) || !row.table.has(taskIsActive))),
		Type:                   row.value(taskType).integer(),
		WBS:                    row.value(taskWBS).text(),
		OutlineLevel:           new(row.value(taskOutlineLevel).integer()),
		Priority:               new(row.value(taskPriority).integer()),
		Start:                  row.value(taskStart).instant(),
		StartSeconds:           row.value(taskStart).seconds(),
		Finish:                 row.value(taskFinish).instant(),
		Duration:               row.value(taskDuration).length(),
		DurationFormat:         row.value(taskDurationFormat).durationFormat(),
		Work:                   new(row.value(taskWork).work()),
		Stop:                   row.value(taskStop).instant(),
		Resume:                 row.value(taskResume).instant(),
		EffortDriven:           project.Flag(row.is(taskIsEffortDriven)),
		Recurring:              project.Flag(row.is(taskIsRecurring)),
		Milestone:              project.Flag(row.is(taskIsMilestone)),
		Summary:                project.Flag(row.is(taskIsSummary)),
		IsSubproject:           row.value(taskSubprojectUIDs).integer() != 0,
		ExternalTask:           project.Flag(row.is(taskIsExternal) || row.value(taskExternalID).integer() != 0),
		LateFinish:             row.value(taskLateFinish).instant(),
		FixedCost:              row.value(taskFixedCost).cents(),
		FixedCostAccrual:       row.value(taskFixedCostAccrual).integer(),
		PercentComplete:        float64(row.value(taskPercentComplete).integer()),
		Cost:                   row.value(taskCost).cents(),
		ActualStart:            row.value(taskActualStart).instant(),
		ActualFinish:           row.value(taskActualFinish).instant(),
		ActualDuration:         row.value(taskActualDuration).length(),
		ActualCost:             row.value(taskActualCost).cents(),
		ActualWork:             new(row.value(taskActualWork).work()),
		RemainingDuration:      row.value(taskRemainingDuration).length(),
		RemainingWork:          new(row.value(taskRemainingWork).work()),
		ConstraintType:         new(row.value(taskConstraint).integer()),
		CalendarUID:            row.value(taskCalendar).integer(),
		ConstraintDate:         row.value(taskConstraintDate).instant(),
		Deadline:               row.value(taskDeadline).instant(),
		LevelingDelay:          project.Tenths(row.value(taskDelay).integer()),
		LevelingDelayFormat:    row.value(taskDelayFormat).durationFormat(),
		HyperlinkAddress:       hyperlinkAddress(row.value(taskHyperlink)),
		IgnoreResourceCalendar: project.Flag(row.is(taskIgnoresResources)),
		Notes:                  plainText(row.value(taskNotes)),
		Baseline:               baselinesOf(row),
	}
	switch {
	case row.is(taskIsManual):
		takeManualDates(&t, row)
	case *t.ConstraintType == int(plan.AsLateAsPossible): // Project shows its late dates
		t.Start = max(t.Start, row.value(taskLateStart).instant())
		t.Finish = max(t.Finish, t.LateFinish)
	}
	t.IsNull = t.Name == "" && (t.Start == 0 || t.Finish == 0) && t.UID != 0 // a blank row that is not marked as one
	return t
}

// takeManualDates prefers what was typed to what Project would have scheduled.
func takeManualDates(t *project.Task, row *row) {
	t.Manual = true
	t.ManualStart = row.value(taskManualStart).instant()
	t.ManualFinish = row.value(taskManualFinish).instant()
	t.ManualDuration = row.value(taskManualDuration).length()
	t.Start = cmp.Or(t.ManualStart, t.Start)
	t.Finish = cmp.Or(t.ManualFinish, t.Finish)
	if t.ManualDuration != nil {
		t.Duration = t.ManualDuration
		t.DurationFormat = row.value(taskManualFormat).durationFormat()
	}
}

func baselinesOf(row *row) (baselines []project.Baseline) {
	for number, fields := range baselineFields {
		b := project.Baseline{
			Number: number,
			Start:  row.value(fields.start).instant(),
			Finish: row.value(fields.finish).instant(),
			Cost:   row.value(fields.cost).cents(),
		}
		work := row.value(fields.work).work()
		duration := row.value(fields.duration)
		if b.Start != 0 || b.Finish != 0 || b.Cost != 0 || work != 0 || duration.integer() > 0 {
			b.Work = new(work)
			b.Duration = duration.length()
			baselines = append(baselines, b)
		}
	}
	return baselines
}

// hyperlinkAddress skips a header and the text to show. Each text has a header of its own.
func hyperlinkAddress(b blob) string {
	const headerSize = 12
	_, afterLabel := cutText(b.from(2 * headerSize))
	return afterLabel.from(headerSize).text()
}

// cutText gives the text that some bytes open with, and what follows its final zero.
func cutText(b blob) (text string, rest blob) {
	end := 0
	for b.uint16At(end) != 0 {
		end += 2
	}
	return b.text(), b.from(end + 2)
}

// tasksByUID indexes the tasks that have been read.
func (r *reader) tasksByUID() map[int]*project.Task {
	tasks := make(map[int]*project.Task, len(r.file.Tasks))
	for i := range r.file.Tasks {
		tasks[r.file.Tasks[i].UID] = &r.file.Tasks[i]
	}
	return tasks
}
