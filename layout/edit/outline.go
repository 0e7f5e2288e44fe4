package edit

import (
	"github.com/palmaplan/palmaplan/layout/plan"
)

// GroupDetails are the properties that adding and updating a group share. An empty value clears one.
type GroupDetails struct {
	Color     *string `json:"color,omitempty" jsonschema:"for its blocks: blue, teal, green, yellow, orange, red, pink, purple, grey or #rrggbb"`
	Notes     *string `json:"notes,omitempty"`
	NotBefore *string `json:"not_before,omitempty" jsonschema:"none of its blocks starts before this date" as:"first"`
	Deadline  *string `json:"deadline,omitempty" jsonschema:"a date for all its blocks to finish by" as:"last"`
	FixedCost *string `json:"fixed_cost,omitempty" jsonschema:"an amount, beside what its blocks cost"`

	Fields FieldValues `json:"fields,omitempty" jsonschema:"custom fields' values, by name; a new name defines a field"`
}

func (d GroupDetails) store(e *editor, group *plan.Group) error {
	if err := e.setMoney(&group.FixedCost, "fixed_cost", d.FixedCost); err != nil {
		return err
	}
	setColor(&group.Color, d.Color)
	setText(&group.Notes, d.Notes)
	if err := setTime(&group.NotBefore, "not_before", d.NotBefore, e.Clock(0).StartOf); err != nil {
		return err
	}
	if err := setTime(&group.Deadline, "deadline", d.Deadline, e.Clock(0).EndOf); err != nil {
		return err
	}
	if err := e.setFields(&group.Fields, d.Fields); err != nil {
		return err
	}
	if group.NotBefore == 0 {
		group.PinnedEnd = 0
	}
	return e.putChecked(group)
}

// AddGroup adds a group at the end of its parent.
type AddGroup struct {
	Key    string `json:"key,omitempty" jsonschema:"a handle by which later commands of this patch can name it"`
	Name   string `json:"name"`
	Parent string `json:"parent,omitempty" jsonschema:"the group to nest it in; default: the top level"`
	GroupDetails
}

func (c AddGroup) run(e *editor) error {
	parent, err := e.findOptional("parent", c.Parent, plan.KindGroup)
	if err != nil {
		return err
	}
	id, err := e.create(plan.KindGroup, c.Key)
	if err != nil {
		return err
	}
	group := &plan.Group{ID: id, Parent: parent, Order: e.appendOrder(plan.GroupRef(parent)), Name: plan.CleanName(c.Name)}
	if err := c.store(e, group); err != nil {
		return err
	}
	if group.NotBefore != 0 {
		e.markLinksFromEmptyGroups(plan.RefOf(group))
	}
	return nil
}

// UpdateGroup changes a group's properties.
type UpdateGroup struct {
	Group     string    `json:"group" jsonschema:"ID or name"`
	Name      *string   `json:"name,omitempty"`
	Pinned    *bool     `json:"pinned,omitempty" jsonschema:"it keeps its present dates: links into it move nothing, and links out of it leave from them"`
	PinnedEnd *string   `json:"pinned_end,omitempty" jsonschema:"pins it from not_before to this date" as:"last"`
	Members   *[]string `json:"members,omitempty" jsonschema:"its own, such as Ada 10%, for as long as it lasts; they count in work and cost"`
	GroupDetails
}

func (c UpdateGroup) run(e *editor) error {
	ref, err := e.find("group", c.Group, plan.KindGroup)
	if err != nil {
		return err
	}
	if c.NotBefore != nil || c.Deadline != nil || c.Pinned != nil || c.PinnedEnd != nil {
		if err := e.propagate(); err != nil {
			return err
		}
	}
	old := e.Groups[ref.ID]
	group := *old
	setName(&group.Name, c.Name)
	if c.Pinned != nil && *c.Pinned != group.Pinned() {
		e.pinGroup(&group, *c.Pinned)
	}
	if err := setTime(&group.PinnedEnd, "pinned_end", c.PinnedEnd, e.Clock(0).EndOf); err != nil {
		return err
	}
	if c.Members != nil {
		holder := plan.Block{Assignments: group.Assignments}
		if err := (BlockDetails{Members: c.Members}).setMembers(e, &holder); err != nil {
			return err
		}
		group.Assignments = holder.Assignments
	}
	if err := c.store(e, &group); err != nil {
		return err
	}
	if group.NotBefore == old.NotBefore && group.PinnedEnd == old.PinnedEnd {
		return nil
	}
	if old.Pinned() || group.Pinned() {
		e.markLinksFromGroup(group.ID)
	}
	e.makeContentsFitLinks(ref)
	return e.propagate()
}

// pinGroup gives a group the dates of its blocks as its own, or takes its own away.
func (e *editor) pinGroup(group *plan.Group, pinned bool) {
	var own plan.Span
	if pinned {
		for _, id := range e.blocksOf(plan.RefOf(group)) {
			own = own.Union(e.Dates[id])
		}
	}
	group.NotBefore = own.Start
	group.PinnedEnd = own.End
}

// AddLine adds a named row that can hold several blocks, at the end of its group.
type AddLine struct {
	Key    string `json:"key,omitempty" jsonschema:"a handle by which later commands of this patch can name it"`
	Name   string `json:"name"`
	Group  string `json:"group,omitempty" jsonschema:"default: the top level"`
	Member string `json:"member,omitempty" jsonschema:"who works on those of its blocks that name nobody"`
}

func (c AddLine) run(e *editor) error {
	group, err := e.findOptional("group", c.Group, plan.KindGroup)
	if err != nil {
		return err
	}
	member, err := e.findOptional("member", c.Member, plan.KindMember)
	if err != nil {
		return err
	}
	id, err := e.create(plan.KindLine, c.Key)
	if err != nil {
		return err
	}
	order := e.appendOrder(plan.GroupRef(group))
	return e.putChecked(&plan.Line{ID: id, Group: group, Order: order, Name: plan.CleanName(c.Name), Member: member})
}

// UpdateLine changes a line's name or member.
type UpdateLine struct {
	Line   string  `json:"line" jsonschema:"ID or name"`
	Name   *string `json:"name,omitempty" jsonschema:"empty names it after its first block"`
	Member *string `json:"member,omitempty" jsonschema:"who works on those of its blocks that name nobody"`
}

func (c UpdateLine) run(e *editor) error {
	ref, err := e.find("line", c.Line, plan.KindLine)
	if err != nil {
		return err
	}
	line := *e.Lines[ref.ID]
	setName(&line.Name, c.Name)
	if c.Member != nil {
		line.Member, err = e.findOptional("member", *c.Member, plan.KindMember)
		if err != nil {
			return err
		}
	}
	return e.putChecked(&line)
}
