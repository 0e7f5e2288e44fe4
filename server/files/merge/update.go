package merge

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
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
		r.exported = m.Base != nil && m.Base.Get(r.ref) != nil
		if r.exported {
			r.then = m.Base
		} else if m.gone[i+1] {
			r.then = m.Likely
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
	var name *string
	if r.Name != "" {
		name = r.take("name", plan.CleanName(r.Name), func(s *layout.Analysis) string { return plan.CleanName(s.Name(r.ref)) })
	}
	parent := r.group(r.Task)
	if (parent != "" || r.Parent == 0) && r.changed("group", parent, r.parent) {
		r.do(r.position, edit.Reorder{Item: r.ref.String(), Into: &parent})
	}
	if r.ref.Kind == plan.KindGroup {
		r.groupDetails(name)
	} else {
		r.blockDetails(name)
	}
}

func (r row) blockDetails(name *string) {
	line := r.then.RowName(plan.LineRef(r.block(r.then).Line))
	if r.Line != "" && !strings.HasPrefix(r.Line, line) {
		r.Count(&linesIgnored, r.then.Name(r.ref))
	}
	command := edit.UpdateBlock{Block: r.ref.String(), Label: name}
	r.plainFields(&command)
	if r.isSheet() { // any other file's are carried
		r.assignees(&command.BlockDetails)
	}
	r.constraint(&command.BlockDetails)
	r.work(&command)
	r.costs(&command)
	r.priority(&command)
	if name != nil || !reflect.ValueOf(command.BlockDetails).IsZero() {
		r.do(r.position, command)
	}
}

// plainFields makes a command set each field whose value is to be taken from the file.
func (r row) plainFields(command edit.Command) {
	for _, field := range fields.Columns(r.ref.Kind) {
		read := func(s *layout.Analysis) fields.Value { return evenedOut(field, field.Read(s, s.Get(r.ref))) }
		theirs := evenedOut(field, r.Value(field))
		if r.isCarried(field.Model[0]) || lostInSheet(field, theirs, read(r.then)) {
			continue
		}
		if r.changed(field.Name, theirs.Text, func(s *layout.Analysis) string { return read(s).Text }) {
			field.Fill(command, theirs)
		}
	}
	r.customFields(command)
}

// evenedOut evens out the line ends and outer spaces of a long text, which spreadsheets change.
func evenedOut(field *fields.Field, value fields.Value) fields.Value {
	if field.Type == fields.Paragraphs {
		value.Text = plan.CleanText(value.Text)
	}
	return value
}

// lostInSheet reports whether the file's value is ours, less what a spreadsheet drops: the time of a date, or the end of a long text.
func lostInSheet(field *fields.Field, theirs, ours fields.Value) bool {
	if field.Type.IsDate() {
		return sameDate(theirs.Date, ours.Date)
	}
	return len(theirs.Text) >= table.MaxCell-1 && strings.HasPrefix(ours.Text, theirs.Text)
}

func (r row) parent(s *layout.Analysis) string {
	if parent := parentOf(s, r.ref); parent != 0 {
		return plan.GroupRef(parent).String()
	}
	return ""
}

func (r row) groupDetails(name *string) {
	group := func(s *layout.Analysis) *plan.Group { return s.Groups[r.ref.ID] }
	command := edit.UpdateGroup{Group: r.ref.String(), Name: name}
	start, end := r.then.ExtentMoments(r.then.GroupExtent(r.ref.ID))
	if r.exported && (r.Start.Day != 0 && !sameDate(r.Start, start) || r.End.Day != 0 && !sameDate(r.End, end)) {
		r.Count(&groupDatesIgnored, r.then.Name(r.ref))
	}
	if r.Key != "" { // it has a row of its own
		r.plainFields(&command)
		r.cost(&command, "fixed_cost", r.FixedCost)
	}
	if r.Key != "" && (r.Constraint == plan.StartNoEarlierThan || r.ConstraintDate.Day == 0) {
		command.NotBefore = r.takeDate("constraint_date", r.ConstraintDate, func(s *layout.Analysis) plan.Moment { return s.Clock(0).StartMoment(group(s).NotBefore) })
	}
	if r.PinnedEnd.Day != 0 {
		command.PinnedEnd = r.takeDate("end", r.PinnedEnd, func(s *layout.Analysis) plan.Moment { return s.Clock(0).EndMoment(group(s).PinnedEnd) })
	}
	if name != nil || command.PinnedEnd != nil || !reflect.ValueOf(command.GroupDetails).IsZero() {
		r.do(r.position, command)
	}
}

func (r row) assignees(d *edit.BlockDetails) {
	var theirs []plan.Assignment
	members := []string{}
	for _, a := range r.Assignments {
		a.Member = r.members[a.Member]
		if a.Member != 0 {
			theirs = append(theirs, a)
			members = append(members, memberRef(a.Member)+" "+strconv.Itoa(max(int(a.Percent), 1))+"%")
		}
	}
	if r.changed("assignees", r.now.AssignmentsText(theirs), func(s *layout.Analysis) string { return s.AssignmentsText(s.Assignees(r.block(s))) }) {
		d.Members = &members
	}
}

func (r row) constraint(d *edit.BlockDetails) {
	read := func(s *layout.Analysis) string { return layout.ConstraintText(s.ClockOf(r.block(s)), r.block(s)) }
	kind := plan.ConstraintNames[r.Constraint]
	theirs := ""
	switch {
	case r.Constraint.Dated():
		_, date, _ := strings.Cut(read(r.then), " ")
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
