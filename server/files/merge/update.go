package merge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/table"
)

// row compares one task of the file with the item that it stands for, then and now.
type row struct {
	*merger
	*intake.Task
	position  intake.Position
	ref       plan.Ref
	then, now *layout.Analysis
	exported  bool // it was in the export, so an emptied cell means something
}

// update goes from the earliest task to the latest, so that the file's dates have the last word over knock-on moves.
func (m *merger) update() error {
	rows := make([]row, 0, len(m.Tasks))
	for i := range m.Tasks {
		r := row{merger: m, Task: &m.Tasks[i], position: intake.Position(i + 1), ref: m.refs[i+1], then: m.current, now: m.current}
		if r.exported = m.base != nil && m.base.Get(r.ref) != nil; r.exported {
			r.then = m.base
		}
		rows = append(rows, r)
	}
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(a.Start.Day, b.Start.Day) })
	if err := m.updateLinks(rows); err != nil {
		return err
	}
	for _, stage := range []func(row){row.details, row.timing, row.progress} {
		for _, r := range rows {
			stage(r)
		}
		if err := m.flush("", nil); err != nil {
			return err
		}
	}
	return nil
}

// changed decides one field three ways. The file's value is taken if it differs from the export's and today's does not.
func (r row) changed(field, theirs string, read func(s *layout.Analysis) string) bool {
	if r.Elsewhere || theirs == "" && (!r.exported || !r.Columns[field]) {
		return false
	}
	return r.decide(field, theirs, read)
}

func (r row) decide(field, theirs string, read func(s *layout.Analysis) string) bool {
	then := read(r.then)
	if theirs == then {
		return false
	}
	if r.gone[r.position] {
		r.conflict(&deletedSince, field, theirs)
		return false
	}
	switch now := read(r.now); {
	case now == theirs:
	case now != then:
		r.conflict(&changedOnBothSides, field, theirs, plan.Quoted(now), plan.Quoted(then))
	case r.ref.Kind == plan.KindBlock && r.now.Blocks[r.ref.ID].Locked:
		r.conflict(&lockedHere, field, theirs)
	default:
		return true
	}
	return false
}

func (r row) conflict(phrase *plan.Phrase, field, theirs string, others ...any) {
	r.conflicts = append(r.conflicts, phrase.With(append([]any{r.then.Mention(r.ref), field, plan.Quoted(theirs)}, others...)...))
}

// take is the file's value if it is to be taken, and otherwise nil.
func (r row) take(field, theirs string, read func(s *layout.Analysis) string) *string {
	if r.changed(field, theirs, read) {
		return &theirs
	}
	return nil
}

// takeDate compares days alone where the file has no time, which a spreadsheet may have dropped.
func (r row) takeDate(field string, theirs plan.Moment, read func(s *layout.Analysis) plan.Moment) *string {
	if sameDate(theirs, read(r.then)) {
		return nil
	}
	return r.take(field, theirs.String(), func(s *layout.Analysis) string { return read(s).String() })
}

func sameDate(theirs, ours plan.Moment) bool {
	return theirs.Day == ours.Day && (!theirs.HasTime || !ours.HasTime || theirs == ours)
}

func (r row) block(s *layout.Analysis) *plan.Block { return s.Blocks[r.ref.ID] }

func (r row) details() {
	id := r.ref.String()
	var name *string
	if r.Name != "" {
		name = r.take("name", intake.OneLine(r.Name), func(s *layout.Analysis) string { return intake.OneLine(s.Name(r.ref)) })
	}
	if parent := r.group(r.Task); (parent != "" || r.Parent == 0) && r.changed("group", parent, r.parent) {
		r.do(r.position, edit.Reorder{Item: id, Into: &parent})
	}
	if r.ref.Kind == plan.KindGroup {
		r.groupDetails(name)
		return
	}
	if line := r.then.RowName(plan.LineRef(r.block(r.then).Line)); r.Line != "" && !strings.HasPrefix(r.Line, line) {
		r.Count(&linesIgnored, r.then.Name(r.ref))
	}
	command := edit.UpdateBlock{Block: id, Label: name}
	d := &command.BlockDetails
	d.Color = r.take("color", r.Color, func(s *layout.Analysis) string { return r.block(s).Color })
	d.Notes = r.notes(func(s *layout.Analysis) string { return r.block(s).Notes })
	d.Deadline = r.takeDate("deadline", r.Deadline, func(s *layout.Analysis) plan.Moment { return s.ClockOf(r.block(s)).EndMoment(r.block(s).Deadline) })
	if r.changed("tags", strings.Join(r.Tags, ", "), func(s *layout.Analysis) string { return strings.Join(r.block(s).Tags, ", ") }) {
		d.Tags = &r.Tags
	}
	if r.changed("pinned", yes(r.Pinned), func(s *layout.Analysis) string { return yes(r.block(s).Pinned) }) {
		d.Pinned = &r.Pinned
	}
	r.assignees(d)
	r.constraint(d)
	if name != nil || *d != (edit.BlockDetails{}) {
		r.do(r.position, command)
	}
}

func yes(is bool) string { return map[bool]string{true: "yes"}[is] }

func (r row) parent(s *layout.Analysis) string {
	if parent := parentOf(s, r.ref); parent != 0 {
		return plan.GroupRef(parent).String()
	}
	return ""
}

func (r row) notes(read func(s *layout.Analysis) string) *string {
	tidy := func(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")) }
	theirs := tidy(r.Notes)
	if len(theirs) >= table.MaxCell-1 && strings.HasPrefix(tidy(read(r.then)), theirs) { // as a workbook cut them
		return nil
	}
	return r.take("notes", theirs, func(s *layout.Analysis) string { return tidy(read(s)) })
}

func (r row) groupDetails(name *string) {
	group := func(s *layout.Analysis) *plan.Group { return s.Groups[r.ref.ID] }
	command := edit.UpdateGroup{Group: r.ref.String(), Name: name}
	start, end := r.then.ExtentMoments(r.then.GroupExtent(r.ref.ID))
	if r.exported && (r.Start.Day != 0 && !sameDate(r.Start, start) || r.End.Day != 0 && !sameDate(r.End, end)) {
		r.Count(&groupDatesIgnored, r.then.Name(r.ref))
	}
	if r.Key != "" { // it has a row of its own
		command.Color = r.take("color", r.Color, func(s *layout.Analysis) string { return group(s).Color })
		command.Notes = r.notes(func(s *layout.Analysis) string { return group(s).Notes })
		command.Deadline = r.takeDate("deadline", r.Deadline, func(s *layout.Analysis) plan.Moment { return s.Clock(0).EndMoment(group(s).Deadline) })
	}
	if r.Key != "" && (r.Constraint == plan.StartNoEarlierThan || r.ConstraintDate.Day == 0) {
		command.NotBefore = r.takeDate("constraint_date", r.ConstraintDate, func(s *layout.Analysis) plan.Moment { return s.Clock(0).StartMoment(group(s).NotBefore) })
	}
	if name != nil || command.GroupDetails != (edit.GroupDetails{}) {
		r.do(r.position, command)
	}
}

func (r row) assignees(d *edit.BlockDetails) {
	var theirs []plan.Assignment
	members := []string{}
	for _, a := range r.Assignments {
		if a.Member = r.members[a.Member]; a.Member != 0 {
			theirs, members = append(theirs, a), append(members, memberRef(a.Member)+" "+strconv.Itoa(max(int(a.Percent), 1))+"%")
		}
	}
	if r.changed("assignees", r.now.AssignmentsText(theirs), func(s *layout.Analysis) string { return s.AssignmentsText(s.Assignees(r.block(s))) }) {
		d.Members = &members
	}
}

func (r row) constraint(d *edit.BlockDetails) {
	read := func(s *layout.Analysis) string { return layout.ConstraintText(s.ClockOf(r.block(s)), r.block(s)) }
	kind, theirs := plan.ConstraintNames[r.Constraint], ""
	switch _, date, _ := strings.Cut(read(r.then), " "); {
	case r.Constraint.Dated():
		then, _ := plan.ParseMoment(date)
		if r.ConstraintDate.Day == 0 || r.Constraint == r.block(r.then).Constraint.Kind && sameDate(r.ConstraintDate, then) {
			return
		}
		theirs = kind + " " + r.ConstraintDate.String()
	case r.Constraint == plan.AsLateAsPossible:
		theirs = kind
	}
	if r.changed("constraint", theirs, read) {
		_, d.ConstraintDate, _ = strings.Cut(theirs, " ")
		d.Constraint = &kind
	}
}
