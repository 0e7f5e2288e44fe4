package mpp

import "github.com/palmaplan/palmaplan/server/files/project"

var assignmentSchema = schema{folder: "TBkndAssn/", number: 4, mapNumber: 0x17, uid: 0, leastRecord: 96}

const (
	assignmentTask           field = 1
	assignmentResource       field = 2
	assignmentUnits          field = 7
	assignmentWork           field = 8
	assignmentOvertime       field = 9
	assignmentActualWork     field = 10
	assignmentRemainingWork  field = 12
	assignmentActualOvertime field = 13
	assignmentStart          field = 20
	assignmentFinish         field = 21
	assignmentResume         field = 24
	assignmentDelay          field = 25
	assignmentCost           field = 26
	assignmentActualCost     field = 28
	assignmentIsContoured    field = 40
	assignmentIsStarted      field = 41
	assignmentIsFinished     field = 42
	assignmentRemainingCurve field = 49
	assignmentActualCurve    field = 50
	assignmentOvertimeCurve  field = 51
	assignmentLevelingFormat field = 55
	assignmentNotes          field = 71
	assignmentRateTable      field = 80
	assignmentExtraHours     field = 87 // that were worked outside the calendar
	assignmentLevelingDelay  field = 145
	assignmentStop           field = 264
	assignmentRateScale      field = 270
	assignmentBudgetWork     field = 669
	assignmentBudgetCost     field = 670
)

func (r *reader) readAssignments() error {
	assignments, err := r.readTable(assignmentSchema)
	if err != nil {
		return err
	}
	tasks := r.tasksByUID()
	resources := make(map[int]*project.Resource, len(r.file.Resources))
	for i := range r.file.Resources {
		resources[r.file.Resources[i].UID] = &r.file.Resources[i]
	}
	hours := project.NewWorkingHours(r.ctx, r.file)
	r.file.Assignments = make([]project.Assignment, 0, len(assignments.rows))
	for i := range assignments.rows {
		row := &assignments.rows[i]
		a := assignmentOf(row)
		task := tasks[a.TaskUID]
		if task == nil {
			continue
		}
		res := resources[a.ResourceUID]
		if res != nil && *res.Type == project.MaterialResource {
			a.FixedMaterial = a.RateScale == 0
			a.HasFixedRateUnits = new(a.FixedMaterial)
		}
		if res != nil && res.IsCostResource {
			dropWork(&a)
		} else if err := readTimephased(&a, row, hours.Of(task, res)); err != nil {
			return err
		}
		r.file.Assignments = append(r.file.Assignments, a)
	}
	return nil
}

func assignmentOf(row *row) project.Assignment {
	a := project.Assignment{
		UID:                 row.uid,
		TaskUID:             row.value(assignmentTask).integer(),
		ResourceUID:         row.value(assignmentResource).integer(),
		ActualCost:          row.value(assignmentActualCost).cents(),
		ActualOvertimeWork:  new(row.value(assignmentActualOvertime).work()),
		ActualWork:          new(row.value(assignmentActualWork).work()),
		Cost:                row.value(assignmentCost).cents(),
		CostRateTable:       row.value(assignmentRateTable).integer(),
		RateScale:           int(row.value(assignmentRateScale).byteAt(0)),
		Delay:               project.Tenths(row.value(assignmentDelay).integer()),
		Finish:              row.value(assignmentFinish).instant(),
		LevelingDelay:       project.Tenths(row.value(assignmentLevelingDelay).integer()),
		LevelingDelayFormat: row.value(assignmentLevelingFormat).durationFormat(),
		Notes:               plainText(row.value(assignmentNotes)),
		OvertimeWork:        new(row.value(assignmentOvertime).work()),
		RemainingWork:       new(row.value(assignmentRemainingWork).work()),
		Start:               row.value(assignmentStart).instant(),
		Units:               new(row.value(assignmentUnits).units()),
		Work:                new(row.value(assignmentWork).work()),
		BudgetCost:          row.value(assignmentBudgetCost).cents(),
		BudgetWork:          new(row.value(assignmentBudgetWork).work()),
		WorkContour:         contourOf(row),
	}
	if row.is(assignmentIsStarted) {
		a.ActualStart = a.Start
		a.Stop = row.value(assignmentStop).instant()
		a.Resume = row.value(assignmentResume).instant()
	}
	if row.is(assignmentIsFinished) {
		a.ActualFinish = a.Finish
	}
	return a
}

// dropWork clears the fields in which Project spreads a cost resource's amount over time.
func dropWork(a *project.Assignment) {
	a.Units = nil
	a.Work = new(project.Work(0))
	a.ActualWork = new(project.Work(0))
	a.RemainingWork = new(project.Work(0))
}
