package cells

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Edit is something done in the grid, or in any other field of the view. It is written as one patch.
type Edit interface {
	// Steps gives the patch in parts. Each is asked for once those before it have run.
	Steps() []Step
}

// Step makes some commands from the schedule as it then is.
type Step func(t *Table) ([]Command, error)

// NewEdit gives a blank edit to decode arguments into, or nil if the op is none of the view's.
func NewEdit(op string) Edit {
	switch op {
	case "type_cells":
		return &TypeCells{}
	case "add_row":
		return &AddRow{}
	case "move_rows":
		return &MoveRows{}
	case "paste_rows":
		return &PasteRows{}
	case "paste_cells":
		return &PasteCells{}
	}
	return newBoardEdit(op)
}

// TypeCells types in any number of cells.
type TypeCells struct {
	Cells []Typed `json:"cells"`
}

// Typed is a text for one cell.
type Typed struct {
	Item   string `json:"item"`
	Column string `json:"column"`
	Text   string `json:"text,omitempty"`
	Like   string `json:"like,omitempty"` // an item whose cell gives the text instead, as in filling down
}

// Steps implements Edit.
func (e TypeCells) Steps() []Step {
	return []Step{func(t *Table) ([]Command, error) { return t.typeAll(e.Cells) }}
}

// typeAll passes over the cells that cannot be typed in, as a spreadsheet does, unless there is only that one.
func (t *Table) typeAll(cells []Typed) ([]Command, error) {
	if len(cells) > edit.MaxCommands {
		return nil, plan.Refuse(plan.TooLarge, tooManyCells.With(edit.MaxCommands))
	}
	var commands []Command
	for _, cell := range cells {
		ref, err := t.Item(cell.Item)
		if err != nil {
			return nil, err
		}
		column, err := t.Column(cell.Column)
		if err != nil {
			return nil, err
		}
		if len(cells) > 1 && !column.Edits(ref.Kind) {
			continue
		}
		if cell.Like != "" {
			source, err := t.Item(cell.Like)
			if err != nil {
				return nil, err
			}
			cell.Text = t.Cell(source, column).Typed
		}
		typed, err := t.Type(ref, column, cell.Text)
		if err != nil {
			return nil, err
		}
		commands = append(commands, typed...)
	}
	return commands, nil
}

// Place is where rows go in the outline. With nothing given, it is the end of the schedule.
type Place struct {
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	Into   string `json:"into,omitempty"` // a group, in which they come first
}

// put gives the commands that bring some items to the place, in their order.
func (p Place) put(t *Table, items []string) ([]Command, error) {
	where := Command{"before": p.Before, "after": p.After}
	switch {
	case p.Into != "":
		ref, err := t.Item(p.Into)
		if err != nil {
			return nil, err
		}
		where = Command{"into": p.Into}
		if ref.Kind == group && len(t.Outline().Inside(ref.ID)) > 0 {
			where = Command{"before": t.Outline().Inside(ref.ID)[0].Ref.String()}
		}
	case p == Place{}:
		return nil, nil
	}
	var commands []Command
	for _, item := range items {
		where["op"] = "reorder"
		where["item"] = item
		commands = append(commands, where)
		where = Command{"after": item}
	}
	return commands, nil
}

// parent is the ID of the group that the place is in, or empty at the top level.
// A new row is made there, since the top level's dates may not be that group's.
func (p Place) parent(t *Table) (string, error) {
	neighbour := p.Before + p.After
	if neighbour == "" {
		return p.Into, nil
	}
	ref, err := t.Item(neighbour)
	if id := t.parentOf(ref); err == nil && id != 0 {
		return plan.GroupRef(id).String(), nil
	}
	return "", err
}

func (t *Table) parentOf(ref plan.Ref) plan.ID {
	switch item := t.Get(ref).(type) {
	case *plan.Group:
		return item.Parent
	case *plan.Line:
		return item.Group
	case *plan.Block:
		return t.GroupOf(item)
	}
	return 0
}

// MoveRows brings rows to another place in the outline.
type MoveRows struct {
	Items []string `json:"items"`
	Place
	Step int `json:"step,omitempty"` // instead of a place: -1 passes the row above them in their group, and 1 the row below
}

// Steps implements Edit.
func (e MoveRows) Steps() []Step { return []Step{e.commands} }

func (e MoveRows) commands(t *Table) ([]Command, error) {
	var outermost []string
	for _, item := range e.Items {
		ref, err := t.Item(item)
		if err != nil {
			return nil, err
		}
		around := t.parentOf(ref)
		for around != 0 && !slices.Contains(e.Items, plan.GroupRef(around).String()) {
			around = t.Groups[around].Parent
		}
		if around == 0 { // any other goes along with its group
			outermost = append(outermost, item)
		}
	}
	if e.Step != 0 && len(outermost) > 0 {
		return t.pastNeighbour(outermost, e.Step < 0).put(t, outermost)
	}
	return e.put(t, outermost)
}

// pastNeighbour gives the place beyond the sibling above or below some existing rows, or no place if there is none.
func (t *Table) pastNeighbour(items []string, upwards bool) Place {
	edge, _ := t.Item(items[len(items)-1])
	if upwards {
		edge, _ = t.Item(items[0])
	}
	if edge.Kind == block {
		edge = plan.LineRef(t.Blocks[edge.ID].Line)
	}
	siblings := t.childrenOf(t.parentOf(edge))
	at := slices.Index(siblings, edge)
	switch {
	case upwards && at > 0:
		return Place{Before: siblings[at-1].String()}
	case !upwards && at+1 < len(siblings):
		return Place{After: siblings[at+1].String()}
	}
	return Place{}
}

// childrenOf lists the groups and lines that are directly in a group.
func (t *Table) childrenOf(id plan.ID) []plan.Ref {
	var children []plan.Ref
	rows := t.Outline().Rows
	first, end := t.Outline().RowsIn(id)
	for i := first; i < end; i = int(rows[i].End) {
		children = append(children, rows[i].Ref)
	}
	return children
}

// AddRow adds a block, a milestone or a group at a place.
type AddRow struct {
	Key   string `json:"key"`
	Kind  string `json:"kind,omitempty" enum:"block,milestone,group"`
	Label string `json:"label"`
	Place
	Beside string `json:"beside,omitempty"` // an item to start with, where the mode leaves dates to the user
	Start  string `json:"start,omitempty"`
	End    string `json:"end,omitempty"`
}

// Steps implements Edit.
func (e AddRow) Steps() []Step { return []Step{e.commands} }

func (e AddRow) commands(t *Table) ([]Command, error) {
	parent, err := e.parent(t)
	if err != nil {
		return nil, err
	}
	if e.Start == "" {
		e.Start = t.startBeside(e.Beside)
	}
	add := Command{"op": "add_block", "key": e.Key, "label": e.Label, "group": parent, "start": e.Start, "end": e.End}
	switch e.Kind {
	case "group":
		add = Command{"op": "add_group", "key": e.Key, "name": e.Label, "parent": parent}
	case "milestone":
		add = Command{"op": "add_milestone", "key": e.Key, "label": e.Label, "group": parent, "date": e.Start}
	}
	placing, err := e.put(t, []string{e.Key})
	return append([]Command{add}, placing...), err
}

// startBeside gives an item's start for a new block. It gives none, for the plan's own start, where a date
// would become a constraint or lie in what has been reported on.
func (t *Table) startBeside(item string) string {
	ref, err := t.Item(item)
	if err != nil || ref.Kind == plan.KindLine || t.Settings.Mode == plan.Auto {
		return ""
	}
	if _, span := placeOf(t.Analysis, ref); span.Start <= t.Settings.StatusDate {
		return ""
	}
	return t.start(ref).Typed
}
