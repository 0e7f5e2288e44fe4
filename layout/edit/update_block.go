package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// UpdateBlock changes the properties of blocks, but not their dates or durations.
type UpdateBlock struct {
	Block      string   `json:"block,omitempty" jsonschema:"ID or name"`
	Blocks     []string `json:"blocks,omitempty" jsonschema:"several blocks, lines or groups instead"`
	Label      *string  `json:"label,omitempty"`
	AddTags    []string `json:"add_tags,omitempty"`
	RemoveTags []string `json:"remove_tags,omitempty"`
	BlockDetails
	Mode string `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c UpdateBlock) run(e *editor) error {
	selected, err := c.selection(e)
	if err == nil {
		err = e.useMode(c.Mode)
	}
	if err == nil && (c.constrains() || c.Pinned != nil || c.Locked != nil) {
		err = e.settle()
	}
	if err == nil && c.Calendar != nil {
		err = e.reclock(func() error { return c.setCalendar(e, selected) })
	}
	for i := 0; i < len(selected) && err == nil; i++ {
		err = c.update(e, selected[i].id)
	}
	if c.constrains() {
		return e.thenSettle(err)
	}
	return err
}

func (c UpdateBlock) selection(e *editor) ([]selection, error) {
	if c.Blocks == nil {
		ref, err := e.find("block", c.Block, plan.KindBlock)
		return []selection{{id: ref.ID}}, err
	}
	if c.Block != "" {
		c.Blocks = append([]string{c.Block}, c.Blocks...)
	}
	return e.selectBlocks("blocks", c.Blocks)
}

// open returns a copy of a block to change. A lock gives way to a command that lifts it.
func (c UpdateBlock) open(e *editor, id plan.ID) (*plan.Block, error) {
	if c.Locked == nil || *c.Locked {
		return e.unlocked(id)
	}
	b := *e.Blocks[id]
	b.Locked = false
	return &b, nil
}

func (c UpdateBlock) setCalendar(e *editor, selected []selection) error {
	calendar, err := e.optional("calendar", *c.Calendar, plan.KindCalendar)
	for i := 0; i < len(selected) && err == nil; i++ {
		var b *plan.Block
		if b, err = c.open(e, selected[i].id); err == nil {
			b.Calendar = calendar
			e.Put(b)
		}
	}
	return err
}

func (c UpdateBlock) update(e *editor, id plan.ID) error {
	b := *e.Blocks[id]
	setText(&b.Label, c.Label)
	if err := c.apply(e, &b); err != nil {
		return err
	}
	if c.AddTags != nil || c.RemoveTags != nil {
		b.Tags = retag(b.Tags, c.AddTags, c.RemoveTags)
	}
	if _, err := c.open(e, id); err != nil && !plan.Equal(&b, e.Blocks[id]) {
		return plan.InField("block", err)
	}
	wasFixed := e.Blocks[id].Fixed() && b.Fixed()
	if b.Fixed() && (c.Pinned != nil || c.Locked != nil) {
		e.ground(id)
	}
	if err := e.put(&b); err != nil || !c.constrains() || wasFixed {
		return err
	}
	if !b.Constraint.Kind.Dated() || e.auto() || int(id) < len(e.floating) && e.floating[id] {
		e.intend(id, layout.Earliest)
		e.Placed = append(e.Placed, id)
	} else {
		e.date(id, layout.Place(e.ClockOf(&b), &b, plan.Span{Start: e.Dates[id].Start}), 0)
	}
	return nil
}
