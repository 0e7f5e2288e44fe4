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
	if c.Before != "" && c.After != "" || c.Into == nil && c.Before == "" && c.After == "" {
		return invalid("into", onePlace.With())
	}
	ref, err := e.findOrLine("item", c.Item, plan.KindBlock, plan.KindGroup, plan.KindAction)
	if err != nil {
		return err
	}
	parent, neighbour, err := c.destination(e, ref)
	if err != nil {
		return err
	}
	if ref.Kind == plan.KindAction {
		e.insert(ref, parent, neighbour, c.After != "")
		return nil
	}
	if ref.Kind == plan.KindGroup && e.Within(parent.ID, ref.ID) {
		return invalid("into", insideItself.With(e.Mention(ref)))
	}
	if err = e.settle(); err != nil {
		return err
	}
	moving, left := ref, e.parentOf(e.rowOf(ref))
	if ref.Kind == plan.KindBlock {
		if ref, err = e.detach(ref.ID, parent); err != nil {
			return err
		}
	}
	if parent.Kind == plan.KindGroup {
		e.insert(ref, parent, neighbour, c.After != "")
	}
	if joined := e.parentOf(ref); joined != left {
		e.regrouped(moving, left, joined)
	}
	return e.thenSettle(e.checkDepth(ref))
}

// checkDepth refuses a group that is nested too deep, or holds one that is.
func (e *editor) checkDepth(ref plan.Ref) error {
	if ref.Kind != plan.KindGroup {
		return nil
	}
	err := e.CheckItem(ref)
	for _, child := range e.children(ref) {
		if err == nil {
			err = e.checkDepth(child)
		}
	}
	return err
}

// destination gives the new parent and, unless the item goes last, the neighbour that it goes beside.
func (c Reorder) destination(e *editor, item plan.Ref) (parent, neighbour plan.Ref, err error) {
	field, name := "before", c.Before
	if name == "" {
		field, name = "after", c.After
	}
	switch {
	case name != "" && item.Kind == plan.KindAction:
		if neighbour, err = e.find(field, name, plan.KindAction); err == nil {
			parent = plan.BlockRef(e.parentOf(neighbour))
		}
	case name != "":
		if neighbour, err = e.findOrLine(field, name, plan.KindBlock, plan.KindGroup); err == nil {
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

func (e *editor) rowOf(ref plan.Ref) plan.Ref {
	if ref.Kind == plan.KindBlock {
		return plan.LineRef(e.Blocks[ref.ID].Line)
	}
	return ref
}

// detach moves a block to a line or, bound for a group, makes sure that it has a line of its own. It returns the line.
func (e *editor) detach(id plan.ID, parent plan.Ref) (plan.Ref, error) {
	b, err := e.unlocked(id)
	if err != nil {
		return parent, err
	}
	old := e.Lines[b.Line]
	alone := old.Name == "" && len(e.blocksOf(plan.LineRef(old.ID))) == 1
	if parent == plan.LineRef(old.ID) || parent.Kind == plan.KindGroup && alone {
		return plan.LineRef(old.ID), nil
	}
	// Whoever worked on it as the member of its old line goes on doing so.
	b.Assignments = e.Assignees(b)
	if b.Line = parent.ID; parent.Kind == plan.KindGroup {
		b.Line = e.ownLine(parent.ID)
	}
	e.Put(b)
	if alone {
		e.Remove(plan.LineRef(old.ID))
	}
	return plan.LineRef(b.Line), nil
}

// regrouped lets the links of the groups that an item left and joined act on the change.
func (e *editor) regrouped(item plan.Ref, left, joined plan.ID) {
	held := false
	for _, ends := range [...][2]plan.ID{{left, joined}, {joined, left}} {
		for group := ends[0]; !e.Within(ends[1], group); group = e.Groups[group].Parent {
			e.freshenLinksFrom(group)
			held = held || e.Groups[group].NotBefore != 0 || len(e.linksInto(plan.GroupRef(group))) > 0
		}
	}
	if e.unsettled = e.unsettled || held || e.auto(); held {
		e.regated = true
		e.refitContents(item)
	}
}
