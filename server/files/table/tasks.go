package table

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

func (r *reader) readTasks() error {
	if r.workbook != nil && r.has(fieldGroup) && !r.has(fieldOrigin) {
		r.workbook.fillMerged(r.rows, r.of(fieldGroup))
	}
	r.Tasks = make([]intake.Task, 0, len(r.rows)+len(r.rows)/8)
	r.positions = make([]intake.Position, len(r.rows))
	groups := groupPaths{reader: r, byPath: map[string]intake.Position{}, implied: map[intake.Position]bool{}}
	baseline := intake.Baseline{Tasks: map[intake.Position]intake.Timing{}}
	people := r.people()
	for i := range r.rows {
		if err := r.options.Context.Err(); err != nil {
			return err
		}
		t := taskReader{reader: r, row: &r.rows[i]}
		task, planned := t.read()
		if r.faults.Full() {
			return r.faults.Err()
		}
		people.assign(&task, t.row)
		t.readWork(&task)
		if len(r.Members) > plan.MaxMembers {
			return intake.AtLine(t.row.line, plan.Refuse(plan.TooLarge, tooManyMembers.With(plan.MaxMembers)))
		}
		if task.Name == "" && !r.worthKeeping(&task) {
			if !groups.open(t.row) {
				r.CountLine(&rowsSkipped, task.At)
			}
			continue
		}
		r.positions[i] = groups.add(task, t.row)
		if planned.Start.Day != 0 || planned.End.Day != 0 {
			baseline.Tasks[r.positions[i]] = planned
		}
	}
	if len(baseline.Tasks) > 0 {
		r.Baselines = append(r.Baselines, baseline)
	}
	if len(r.Tasks) == 0 {
		return intake.Invalid(&emptyTable)
	}
	r.nest()
	r.nestInnerRows()
	return nil
}

// worthKeeping reports whether a row with no name is more than a template's blank line or a footnote.
func (r *reader) worthKeeping(task *intake.Task) bool {
	return task.Start.Day != 0 || task.End.Day != 0 || task.Duration.Written != plan.Amount{} && task.Key != "" ||
		task.Key != "" && r.options.Partial
}

// taskReader reads one row.
type taskReader struct {
	*reader
	row *row
}

func (t *taskReader) text(f field) string  { return t.row.text(t.of(f)) }
func (t *taskReader) value(f field) string { return t.row.value(t.of(f)) }

func (t *taskReader) fail(f field, err error) {
	if err != nil {
		t.faults.Add(t.at(cell{t.row, t.of(f)}, err))
	}
}

func (t *taskReader) read() (task intake.Task, baseline intake.Timing) {
	task = intake.Task{
		At: t.row.line, Key: cmp.Or(t.text(fieldID), t.text(fieldUniqueID)), Name: t.text(fieldName), Line: t.text(fieldLine),
		Start: t.date(fieldStart), End: t.date(fieldEnd), Duration: t.duration(),
		ActualStart: t.date(fieldActualStart), ActualEnd: t.date(fieldActualEnd),
		Constraint: choose(t, fieldConstraint, constraints, &notAConstraint), ConstraintDate: t.date(fieldConstraintDate),
		Progress: t.share(fieldProgress, t.progressScale), Priority: t.priority(),
	}
	t.readPlainFields(&task)
	if t.value(fieldActive) != "" {
		task.Inactive = !choose(t, fieldActive, answers, &notAnAnswer)
	}
	if !t.has(fieldName) && !t.options.Partial {
		task.Name = task.Key
	}
	kind := rowTypes[layout.Fold(t.value(fieldType))]
	task.Group = kind == groupRow
	if choose(t, fieldMilestone, answers, &notAnAnswer) || kind == milestoneRow {
		task.Duration.Given = true
	}
	t.checkFormulas()
	t.readActualMarks(&task)
	t.readStatus(&task)
	baseline = intake.Timing{Start: t.date(fieldBaselineStart), End: t.date(fieldBaselineEnd)}
	if task.ActualEnd.Day != 0 && task.End.Day != 0 && task.ActualEnd.Day != task.End.Day && !t.has(fieldOrigin) {
		baseline = cmp.Or(baseline, intake.Timing{Start: task.Start, End: task.End})
		moveToActualDates(&task)
	}
	return task, baseline
}

// moveToActualDates ends a task on the day when it was done, and not when it was due.
func moveToActualDates(task *intake.Task) {
	task.End = task.ActualEnd
	task.Start = cmp.Or(task.ActualStart, task.Start)
	if task.Start.Day > task.End.Day {
		task.Start = plan.Moment{Day: task.End.Day}
	}
	isMilestone := task.Duration == intake.Duration{Given: true}
	if isMilestone {
		task.Start = task.End
	} else if task.Start.Day != 0 {
		task.Duration = intake.Duration{}
	}
}

// checkFormulas refuses a row that lacks a date or a duration only because a formula was never worked out.
func (t *taskReader) checkFormulas() {
	timing := []field{fieldStart, fieldEnd, fieldDuration}
	if t.workbook == nil || t.text(fieldName) == "" {
		return
	}
	if missing := slices.DeleteFunc(timing, func(f field) bool { return t.text(f) != "" }); len(missing) > 1 {
		for _, f := range missing {
			if formula := t.workbook.uncalculated(cell{t.row, t.of(f)}); formula != "" {
				t.fail(f, intake.Invalid(&notCalculated, plan.Quoted("="+formula)))
			}
		}
	}
}

// readActualMarks follows the A that Primavera writes after a date that has happened.
func (t *taskReader) readActualMarks(task *intake.Task) {
	if strings.HasSuffix(t.value(fieldStart), " A") {
		task.ActualStart = cmp.Or(task.ActualStart, task.Start)
	}
	if strings.HasSuffix(t.value(fieldEnd), " A") {
		task.ActualEnd = cmp.Or(task.ActualEnd, task.End)
	}
}

func choose[T any](t *taskReader, f field, words map[string]T, refusal *plan.Phrase) (meaning T) {
	text := t.value(f)
	if text == "" {
		return meaning
	}
	meaning, known := words[layout.Fold(text)]
	if !known {
		t.fail(f, intake.Invalid(refusal, plan.Quoted(text)))
	}
	return meaning
}

func (t *taskReader) date(f field) plan.Moment {
	if f == fieldEnd && t.ranges {
		_, end := cutRange(t.value(fieldStart))
		moment, err := t.moment(end, t.row.line)
		t.fail(fieldStart, err)
		return moment
	}
	if !t.has(f) {
		return plan.Moment{}
	}
	if t.periods != nil && isNumber(t.value(f)) && isCount(t.value(f)) {
		number, _ := plainNumber(t.value(f))
		return t.periods.moment(number, f)
	}
	text, _ := t.datesIn(cell{t.row, t.of(f)})
	moment, err := t.moment(text, t.row.line)
	t.fail(f, err)
	return moment
}

func (t *taskReader) duration() intake.Duration {
	text := t.value(fieldDuration)
	if text == "" {
		return intake.Duration{}
	}
	if t.workbook != nil {
		text = t.workbook.shownDuration(cell{t.row, t.of(fieldDuration)})
	}
	written, err := amount(informal.Amount(text), cmp.Or(informal.UnitIn(t.row.text(t.unitColumn)), t.unit))
	switch {
	case t.foreignUnit && !strings.ContainsFunc(text, unicode.IsLetter) && (t.value(fieldStart) == "" || t.value(fieldEnd) == ""):
		err = intake.Invalid(&unitUnknown, plan.Quoted(text))
	case t.decimalComma && thousands.MatchString(text):
		err = plan.Refuse(plan.Ambiguous, pointOrThousands.With(plan.Quoted(text)))
	case err == nil && (written.Percent || written.On(plan.Always()) < 0):
		err = intake.Invalid(&notADuration, plan.Quoted(text))
	}
	t.fail(fieldDuration, err)
	return intake.Duration{Given: true, Written: written}
}

// share reads a percentage. A number with no sign is multiplied by bareScale first.
func (t *taskReader) share(f field, bareScale float64) plan.Fraction {
	text := t.value(f)
	if text == "" {
		return 0
	}
	value, bare, ok := percentage(text)
	if bare {
		value *= bareScale
	}
	if !ok || value < 0 || value > 100 {
		t.fail(f, intake.Invalid(&notAProgress, plan.Quoted(text)))
	}
	return intake.Share(value)
}

func (t *taskReader) color(f field) string {
	text := layout.PlainColor(t.value(f))
	if text != "" && !plan.ValidColor(text) {
		t.Count(&colorsDropped, text)
		return ""
	}
	return text
}

// readStatus turns a status into progress where the row has none, and keeps an unknown one as a tag.
func (t *taskReader) readStatus(task *intake.Task) {
	text := t.value(fieldStatus)
	switch status, ok := statuses[layout.Fold(text)]; {
	case text == "" || ok && task.Progress > 0:
	case status == plan.Done:
		task.Progress = plan.Whole
	case status == plan.Doing && task.Start.Day != 0:
		task.ActualStart = cmp.Or(task.ActualStart, task.Start)
	case status == plan.Doing || !ok:
		task.Tags = append(task.Tags, text)
	}
}
