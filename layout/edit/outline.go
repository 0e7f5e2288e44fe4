package edit

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// GroupDetails are the properties that adding and updating a group share. An empty value clears one.
type GroupDetails struct {
	Color     *string `json:"color,omitempty" jsonschema:"for its blocks: blue, teal, green, yellow, orange, red, pink, purple, grey or #rrggbb"`
	Notes     *string `json:"notes,omitempty"`
	NotBefore *string `json:"not_before,omitempty" jsonschema:"none of its blocks starts before this date" as:"first"`
	Deadline  *string `json:"deadline,omitempty" jsonschema:"a date for all its blocks to finish by" as:"last"`
}

func (d GroupDetails) store(e *editor, group *plan.Group) error {
	setColor(&group.Color, d.Color)
	setText(&group.Notes, d.Notes)
	return firstError(
		setTime(&group.NotBefore, "not_before", d.NotBefore, e.Clock(0).StartOf),
		setTime(&group.Deadline, "deadline", d.Deadline, e.Clock(0).EndOf),
		e.put(group),
	)
}

// AddGroup adds a group at the end of its parent.
type AddGroup struct {
	Key    string `json:"key,omitempty" jsonschema:"a handle by which later commands of this patch can name it"`
	Name   string `json:"name"`
	Parent string `json:"parent,omitempty" jsonschema:"the group to nest it in; default: the top level"`
	GroupDetails
}

func (c AddGroup) run(e *editor) error {
	parent, err := e.optional("parent", c.Parent, plan.KindGroup)
	if err != nil {
		return err
	}
	group := &plan.Group{Parent: parent, Order: e.appendOrder(plan.GroupRef(parent)), Name: strings.TrimSpace(c.Name)}
	if group.ID, err = e.create(plan.KindGroup, c.Key); err != nil {
		return err
	}
	if err = c.store(e, group); err == nil && group.NotBefore != 0 {
		e.freshenPastEmpty(plan.RefOf(group))
	}
	return err
}

// UpdateGroup changes a group's properties.
type UpdateGroup struct {
	Group string  `json:"group" jsonschema:"ID or name"`
	Name  *string `json:"name,omitempty"`
	GroupDetails
}

func (c UpdateGroup) run(e *editor) error {
	ref, err := e.find("group", c.Group, plan.KindGroup)
	if err == nil && (c.NotBefore != nil || c.Deadline != nil) {
		err = e.settle()
	}
	if err != nil {
		return err
	}
	group := *e.Groups[ref.ID]
	notBefore := group.NotBefore
	setText(&group.Name, c.Name)
	if err = c.store(e, &group); err == nil && group.NotBefore != notBefore {
		e.refitContents(ref)
		return e.settle()
	}
	return err
}

// AddLine adds a named row that can hold several blocks, at the end of its group.
type AddLine struct {
	Key    string `json:"key,omitempty" jsonschema:"a handle by which later commands of this patch can name it"`
	Name   string `json:"name"`
	Group  string `json:"group,omitempty" jsonschema:"default: the top level"`
	Member string `json:"member,omitempty" jsonschema:"who works on those of its blocks that name nobody"`
}

func (c AddLine) run(e *editor) error {
	group, groupErr := e.optional("group", c.Group, plan.KindGroup)
	member, memberErr := e.optional("member", c.Member, plan.KindMember)
	id, keyErr := e.create(plan.KindLine, c.Key)
	if err := firstError(groupErr, memberErr, keyErr); err != nil {
		return err
	}
	return e.put(&plan.Line{ID: id, Group: group, Order: e.appendOrder(plan.GroupRef(group)), Name: strings.TrimSpace(c.Name), Member: member})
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
	setText(&line.Name, c.Name)
	if c.Member != nil {
		line.Member, err = e.optional("member", *c.Member, plan.KindMember)
	}
	return firstError(err, e.put(&line))
}
