package merge

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// A file states its figures, such as work, costs and priorities, beside dates that already follow from them.
// So they are copied as they are: a command would plan the block again.

// figure is a number or a flag that a file's record and the model's item hold under one name.
type figure struct {
	name         string
	record, item int // its index in each struct
}

var (
	blockFigures  = figuresOf[intake.Task, plan.Block]("Progress", "Left", "GoesOn", "Delay", "Opens", "Pinned")
	groupFigures  = figuresOf[intake.Task, plan.Group]()
	memberFigures = figuresOf[intake.Member, plan.Member]("Capacity")
)

// figuresOf finds the figures that two structs share, other than references and those with rules of their own.
func figuresOf[Record, Item any](byHand ...string) (figures []figure) {
	for _, held := range reflect.VisibleFields(reflect.TypeFor[Item]()) {
		stated, found := reflect.TypeFor[Record]().FieldByName(held.Name)
		isFigure := held.Type.Kind() >= reflect.Bool && held.Type.Kind() <= reflect.Uint64 && held.Type != reflect.TypeFor[plan.ID]()
		if found && isFigure && stated.Type == held.Type && !slices.Contains(byHand, held.Name) {
			figures = append(figures, figure{held.Name, stated.Index[0], held.Index[0]})
		}
	}
	return figures
}

// copyFigures copies those that a record states.
func copyFigures(figures []figure, record, item any) {
	for _, f := range figures {
		if stated := reflect.ValueOf(record).Elem().Field(f.record); !stated.IsZero() {
			reflect.ValueOf(item).Elem().Field(f.item).Set(stated)
		}
	}
}

// isSheet reports whether the file is a table, whose cells were typed one by one and go through commands.
func (m *merger) isSheet() bool { return m.Columns != nil }

// isCarried reports whether carry copies a field of the model, so that no command need set it.
func (m *merger) isCarried(name string) bool {
	return !m.isSheet() && slices.ContainsFunc(blockFigures, func(f figure) bool { return f.name == name })
}

// carriesFigures reports whether a task is new, or comes with dates of its own and outranks the schedule.
func (m *merger) carriesFigures(position intake.Position) bool {
	task := m.Task(position)
	outranks := m.exportedState() == nil && (!m.isSheet() || task.End.Day != 0)
	return !task.Elsewhere && (m.added[position] || outranks)
}

// carry copies a file's figures, assignments, rates and keys.
func (m *merger) carry() error {
	draft := m.current.Edit()
	if m.exportedState() == nil {
		m.carrySettings(draft)
	}
	var changed []plan.Ref
	put := func(item plan.Item) {
		if ref := plan.RefOf(item); !plan.Equal(item, draft.Get(ref)) {
			draft.Put(item)
			changed = append(changed, ref)
		}
	}
	for i := range m.Members {
		if id := m.members[i+1]; id != 0 && !m.isSheet() {
			put(m.carriedMember(&m.Members[i], *draft.Members[id]))
		}
	}
	for i := range m.Tasks {
		task := &m.Tasks[i]
		if !m.carriesFigures(intake.Position(i + 1)) {
			continue
		}
		switch item := draft.Get(m.refs[i+1]).(type) {
		case *plan.Group:
			group := *item
			copyFigures(groupFigures, task, &group)
			group.SourceID = m.keyToKeep(i, group.SourceID)
			if assignments := m.assignmentsOf(task); !m.isSheet() && len(assignments) > 0 {
				group.Assignments = assignments
			}
			put(&group)
		case *plan.Block:
			if block := m.carriedBlock(i, *item); m.mayCarry(block) {
				put(block)
			}
		}
	}
	for _, ref := range append(changed, plan.SettingsRef) {
		if err := draft.CheckItem(ref); err != nil {
			return err
		}
	}
	m.current = m.current.Next(draft.Done())
	_, err := m.current.CheckLinks()
	return err
}

// keyToKeep gives a new item the file's key, so that the next edition finds it.
func (m *merger) keyToKeep(task int, ours string) string {
	if m.added[task+1] && m.Base == nil {
		return m.Tasks[task].Key
	}
	return ours
}

func (m *merger) carriedBlock(index int, block plan.Block) *plan.Block {
	task := &m.Tasks[index]
	block.SourceID = m.keyToKeep(index, block.SourceID)
	copyFigures(blockFigures, task, &block)
	if assignments := m.assignmentsOf(task); !m.isSheet() && len(assignments) > 0 && !slices.Equal(assignments, m.current.Assignees(&block)) {
		block.Assignments = assignments
	}
	return &block
}

// mayCarry makes a conflict of a locked block whose figures change. A mirror takes none.
func (m *merger) mayCarry(block *plan.Block) bool {
	if !block.Locked || plan.Equal(block, m.current.Blocks[block.ID]) {
		return true
	}
	if block.IsMirror() {
		return false
	}
	conflict := m.Settle(LockedBlock(m.current, block.ID, false))
	m.conflicts = append(m.conflicts, conflict)
	return conflict.Taken
}

// assignmentsOf gives a task's assignments with our members' IDs. Namesakes in the file are one member here.
func (m *merger) assignmentsOf(task *intake.Task) (assignments []plan.Assignment) {
	for _, assignment := range task.Assignments {
		assignment.Member = m.members[assignment.Member]
		assigned := slices.ContainsFunc(assignments, func(other plan.Assignment) bool { return other.Member == assignment.Member })
		if assignment.Member != 0 && !assigned {
			assignments = append(assignments, assignment)
		}
	}
	return assignments
}

func (m *merger) carriedMember(theirs *intake.Member, member plan.Member) *plan.Member {
	copyFigures(memberFigures, theirs, &member)
	member.Unit = cmp.Or(plan.CleanName(theirs.Unit), member.Unit)
	if len(theirs.Rates) > 0 {
		member.Rates = theirs.Rates
	}
	if slices.ContainsFunc(theirs.Week[:], func(hours plan.Hours) bool { return len(hours) > 0 }) {
		member.Week = theirs.Week
	}
	member.Calendar = cmp.Or(m.calendarFor(theirs.Calendar), member.Calendar)
	return &member
}

func (m *merger) carrySettings(draft *plan.Draft) {
	settings := *draft.Settings
	settings.Currency = cmp.Or(settings.Currency, m.Currency)
	settings.Budget = cmp.Or(m.Budget, settings.Budget)
	if m.Currency != "" && m.Currency != settings.Currency {
		m.Warn(otherCurrency.With(m.Currency, settings.Currency))
	}
	draft.Put(&settings)
}
