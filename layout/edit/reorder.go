package edit

import "github.com/palmaplan/palmaplan/layout/plan"

// Reorder moves a group, line, block or action to another place in the outline. Dates stay, unless
// the links of a group that it joins or leaves say otherwise.
type Reorder struct {
	Item   string  `json:"item" jsonschema:"ID or name of a group, line, block or action"`
	Into   *string `json:"into,omitempty" jsonschema:"put it last in this group (empty: the top level); for a block also a line; for an action a block"`
	Before string  `json:"before,omitempty" jsonschema:"or just above this item"`
	After  string  `json:"after,omitempty" jsonschema:"or just below this item"`
}

func (c Reorder) run(e *editor) error {
	bothSides := c.Before != "" && c.After != ""
	noPlace := c.Into == nil && c.Before == "" && c.After == ""
	if bothSides || noPlace {
		return invalid("into", onePlace.With())
	}
	item, err := e.findOrLine("item", c.Item, plan.KindBlock, plan.KindGroup, plan.KindAction)
	if err != nil {
		return err
	}
	parent, neighbour, err := c.destination(e, item)
	if err != nil {
		return err
	}
	below := c.After != ""
	if item.Kind == plan.KindAction {
		e.insert(item, parent, neighbour, below)
		return nil
	}
	if item.Kind == plan.KindGroup && e.Within(parent.ID, item.ID) {
		return invalid("into", insideItself.With(e.Mention(item)))
	}
	if err := e.propagate(); err != nil {
		return err
	}
	row := e.rowOf(item)
	oldGroup := e.parentOf(row)
	if item.Kind == plan.KindBlock {
		row, err = e.moveToLine(item.ID, parent)
		if err != nil {
			return err
		}
	}
	if parent.Kind == plan.KindGroup {
		e.insert(row, parent, neighbour, below)
	}
	if newGroup := e.parentOf(row); newGroup != oldGroup {
		e.markGroupChange(item, oldGroup, newGroup)
	}
	if err := e.checkDepth(row); err != nil {
		return err
	}
	return e.propagate()
}

// checkDepth refuses a group that is nested too deep, or holds one that is.
func (e *editor) checkDepth(ref plan.Ref) error {
	if ref.Kind != plan.KindGroup {
		return nil
	}
	if err := e.CheckItem(ref); err != nil {
		return err
	}
	for _, child := range e.children(ref) {
		if err := e.checkDepth(child); err != nil {
			return err
		}
	}
	return nil
}

// destination gives the new parent and, unless the item goes last, the neighbour that it goes beside.
func (c Reorder) destination(e *editor, item plan.Ref) (parent, neighbour plan.Ref, err error) {
	field, name := "before", c.Before
	if name == "" {
		field, name = "after", c.After
	}
	switch {
	case name != "" && item.Kind == plan.KindAction:
		neighbour, err = e.find(field, name, plan.KindAction)
		if err == nil {
			parent = plan.BlockRef(e.parentOf(neighbour))
		}
	case name != "":
		neighbour, err = e.findOrLine(field, name, plan.KindBlock, plan.KindGroup)
		if err == nil {
			neighbour = e.rowOf(neighbour)
			parent = plan.GroupRef(e.parentOf(neighbour))
		}
	case item.Kind == plan.KindAction:
		parent, err = e.find("into", *c.Into, plan.KindBlock)
	case *c.Into == "":
		parent = plan.GroupRef(0)
	case item.Kind == plan.KindBlock:
		parent, err = e.findOrLine("into", *c.Into, plan.KindGroup)
	default:
		parent, err = e.find("into", *c.Into, plan.KindGroup)
	}
	return parent, neighbour, err
}

// rowOf gives a block's line, and any other item itself.
func (e *editor) rowOf(ref plan.Ref) plan.Ref {
	if ref.Kind == plan.KindBlock {
		return plan.LineRef(e.Blocks[ref.ID].Line)
	}
	return ref
}

// moveToLine puts a block on the line that is its new parent, and returns that line.
// If the parent is a group, the block gets an unnamed line of its own, or keeps the one that it has.
func (e *editor) moveToLine(id plan.ID, parent plan.Ref) (plan.Ref, error) {
	b, err := e.unlockedCopy(id)
	if err != nil {
		return parent, err
	}
	old := e.Lines[b.Line]
	alone := old.Name == "" && len(e.blocksOf(plan.LineRef(old.ID))) == 1
	if parent == plan.LineRef(old.ID) || (parent.Kind == plan.KindGroup && alone) {
		return plan.LineRef(old.ID), nil
	}
	// Whoever worked on it as the member of its old line goes on doing so.
	b.Assignments = e.Assignees(b)
	if parent.Kind == plan.KindGroup {
		b.Line = e.addUnnamedLine(parent.ID)
	} else {
		b.Line = parent.ID
	}
	e.Put(b)
	if alone {
		e.Remove(plan.LineRef(old.ID))
	}
	return plan.LineRef(b.Line), nil
}

// markGroupChange lets the links of the groups that an item left and joined act in the next pass.
func (e *editor) markGroupChange(item plan.Ref, oldGroup, newGroup plan.ID) {
	left := e.groupsNotAround(oldGroup, newGroup)
	joined := e.groupsNotAround(newGroup, oldGroup)
	startMayChange := false
	for _, group := range append(left, joined...) {
		e.markLinksFromGroup(group)
		if e.Groups[group].NotBefore != 0 || len(e.linksInto(plan.GroupRef(group))) > 0 {
			startMayChange = true
		}
	}
	if startMayChange || e.inAutoMode() {
		e.needsPass = true
	}
	if startMayChange {
		e.makeContentsFitLinks(item)
	}
}

// groupsNotAround lists a group and its ancestors, innermost first, stopping before the first that contains another group.
func (e *editor) groupsNotAround(group, other plan.ID) (groups []plan.ID) {
	for !e.Within(other, group) {
		groups = append(groups, group)
		group = e.Groups[group].Parent
	}
	return groups
}
