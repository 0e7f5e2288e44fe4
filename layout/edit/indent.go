package edit

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Indent puts rows inside the row above them. A block that gains rows this way becomes a group, as in Microsoft Project.
type Indent struct {
	Items []string `json:"items" jsonschema:"IDs or names of blocks, lines or groups, from top to bottom"`
}

// Outdent takes rows out of their group, to just below it. A group that this leaves empty becomes a block.
type Outdent struct {
	Items []string `json:"items" jsonschema:"IDs or names of blocks, lines or groups, from top to bottom"`
}

// outermost finds some items, less those that lie inside another of them, since they go along with it.
func (e *editor) outermost(names []string) ([]plan.Ref, error) {
	if len(names) == 0 {
		return nil, invalid("items", valueMissing.With())
	}
	named := newRefSet()
	for _, name := range names {
		ref, err := e.findOrLine("items", name, plan.KindBlock, plan.KindGroup)
		if err != nil {
			return nil, err
		}
		named.add(ref)
	}
	return slices.DeleteFunc(named.refs, func(ref plan.Ref) bool {
		group := e.parentOf(e.rowOf(ref))
		for group != 0 && !named.holds(plan.GroupRef(group)) {
			group = e.Groups[group].Parent
		}
		return group != 0
	}), nil
}

func (c Indent) run(e *editor) error {
	items, err := e.outermost(c.Items)
	if err != nil {
		return err
	}
	for _, item := range items {
		if err := e.indent(item); err != nil {
			return err
		}
	}
	return nil
}

func (e *editor) indent(item plan.Ref) error {
	if e.Get(item) == nil { // it was named along with its line, and has become a group
		return nil
	}
	row := e.rowOf(item)
	parent := plan.GroupRef(e.parentOf(row))
	key := e.siblingsIn(parent).before(keyOf(row, e.orderOf(row)))
	if key == 0 {
		return invalid("items", nothingAbove.With(plan.Quoted(e.rowName(item))))
	}
	above := childAt(parent, key)
	if above.Kind == plan.KindLine {
		var err error
		above, err = e.makeGroup(above)
		if err != nil {
			return err
		}
	}
	if err := e.unlinkFromContents(above, item); err != nil {
		return err
	}
	return Reorder{Item: item.String(), Into: new(above.String())}.run(e)
}

// rowName names a line with no name after its first block.
func (e *editor) rowName(ref plan.Ref) string {
	if blocks := e.blocksOf(ref); e.Name(ref) == "" && len(blocks) > 0 {
		return e.Blocks[blocks[0]].Label
	}
	return e.Name(ref)
}

// makeGroup replaces a line's only block with a group, which takes over its links and what else a group can hold.
func (e *editor) makeGroup(line plan.Ref) (plan.Ref, error) {
	blocks := e.blocksOf(line)
	if len(blocks) != 1 || e.Name(line) != "" {
		return line, invalid("items", lineCannotHoldRows.With(plan.Quoted(e.rowName(line))))
	}
	b := e.Blocks[blocks[0]]
	ref := plan.BlockRef(b.ID)
	hasRecord := b.Status() != plan.ToDo || b.ActualCost != 0 || len(e.children(ref)) > 0
	if hasRecord {
		return line, invalid("items", recordWouldBeLost.With(plan.Quoted(b.Label)))
	}
	if len(b.Assignments) > 0 || len(b.Tags) > 0 || b.Constraint.Kind != plan.AsSoonAsPossible {
		e.addNote(groupHoldsLess.With(plan.Quoted(b.Label)))
	}
	id, _ := e.create(plan.KindGroup, "") // only a key can be refused
	group := &plan.Group{
		ID: id, Parent: e.parentOf(line), Order: e.orderOf(line), Name: b.Label, SourceID: b.SourceID,
		Deadline: b.Deadline, Color: b.Color, Notes: b.Notes, FixedCost: b.FixedCost, Fields: b.Fields,
	}
	if err := e.putChecked(group); err != nil {
		return line, err
	}
	e.insert(plan.RefOf(group), plan.GroupRef(group.Parent), line, true)
	return plan.RefOf(group), e.replace(ref, plan.RefOf(group))
}

// replace gives a block's or group's links to another, and deletes it.
func (e *editor) replace(old, successor plan.Ref) error {
	if err := e.propagate(); err != nil {
		return err
	}
	for _, link := range e.linksAt(old) {
		moved := *link
		moved.ID = e.NewID(plan.KindLink)
		if moved.From == old {
			moved.From = successor
		} else {
			moved.To = successor
		}
		if err := e.putLink(&moved, "items"); err != nil {
			return asField("items", err)
		}
	}
	return e.removeWithContents([]plan.Ref{old})
}

// unlinkFromContents removes the links between a group and an item that is about to join it, which would be cycles.
func (e *editor) unlinkFromContents(group, item plan.Ref) error {
	joining := e.withContents([]plan.Ref{item})
	var links []plan.Ref
	for _, link := range e.linksAt(group) {
		if joining.holds(link.From) || joining.holds(link.To) {
			links = append(links, plan.RefOf(link))
		}
	}
	if links == nil {
		return nil
	}
	return e.removeWithContents(links)
}

func (c Outdent) run(e *editor) error {
	items, err := e.outermost(c.Items)
	if err != nil {
		return err
	}
	// Each goes just below its group, so the last goes first.
	for _, item := range slices.Backward(items) {
		if err := e.outdent(item); err != nil {
			return err
		}
	}
	return nil
}

func (e *editor) outdent(item plan.Ref) error {
	if e.Get(item) == nil { // a line that was named along with its block
		return nil
	}
	group := plan.GroupRef(e.parentOf(e.rowOf(item)))
	if group.ID == 0 {
		return invalid("items", alreadyAtTheTop.With(plan.Quoted(e.rowName(item))))
	}
	var start plan.Time
	for _, id := range e.blocksOf(group) {
		start = min(cmp.Or(start, e.Dates[id].Start), e.Dates[id].Start)
	}
	if err := (Reorder{Item: item.String(), After: group.String()}).run(e); err != nil {
		return err
	}
	if len(e.children(group)) > 0 {
		return nil
	}
	return e.makeBlock(e.Groups[group.ID], start)
}

// makeBlock replaces an empty group with a block of one day. It starts where the group did, unless the mode dates it.
func (e *editor) makeBlock(group *plan.Group, start plan.Time) error {
	add := AddBlock{NewBlock: NewBlock{Label: group.Name}}
	if start != 0 && !e.inAutoMode() {
		add.Start = e.Clock(0).StartMoment(start).String()
	}
	if group.Parent != 0 {
		add.Group = plan.GroupRef(group.Parent).String()
	}
	id := e.NextID(plan.KindBlock)
	if err := add.run(e); err != nil {
		return err
	}
	b := *e.Blocks[id]
	b.SourceID = group.SourceID
	b.Deadline = group.Deadline
	b.Color = group.Color
	b.Notes = group.Notes
	b.FixedCost = group.FixedCost
	b.Fields = group.Fields
	if err := e.putChecked(&b); err != nil {
		return err
	}
	e.insert(plan.LineRef(b.Line), plan.GroupRef(group.Parent), plan.RefOf(group), true)
	return e.replace(plan.RefOf(group), plan.BlockRef(id))
}
