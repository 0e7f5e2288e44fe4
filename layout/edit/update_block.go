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
	if err != nil {
		return err
	}
	if err := e.fitSpansAmong(selected); err != nil {
		return err
	}
	if err := e.useMode(c.Mode); err != nil {
		return err
	}
	if c.Effort != (Effort{}) || c.setsConstraint() || c.Pinned != nil || c.Locked != nil || c.changesPart() { // these act on the block's current dates
		if err := e.propagate(); err != nil {
			return err
		}
	}
	if c.Calendar != nil {
		if err := e.changeClocks(func() error { return c.setCalendar(e, selected) }); err != nil {
			return err
		}
	}
	for _, s := range selected {
		if err := c.update(e, s.id); err != nil {
			return err
		}
	}
	if c.setsConstraint() {
		return e.propagate()
	}
	return nil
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

// editableCopy returns a copy of a block to change. It refuses a locked block, unless the command unlocks it.
func (c UpdateBlock) editableCopy(e *editor, id plan.ID) (*plan.Block, error) {
	if c.Locked == nil || *c.Locked || e.Blocks[id].IsMirror() {
		return e.unlockedCopy(id)
	}
	b := *e.Blocks[id]
	b.Locked = false
	return &b, nil
}

func (c UpdateBlock) setCalendar(e *editor, selected []selection) error {
	calendar, err := e.findOptional("calendar", *c.Calendar, plan.KindCalendar)
	if err != nil {
		return err
	}
	for _, s := range selected {
		b, err := c.editableCopy(e, s.id)
		if err != nil {
			return err
		}
		b.Calendar = calendar
		e.Put(b)
	}
	return nil
}

func (c UpdateBlock) update(e *editor, id plan.ID) error {
	old := e.Blocks[id]
	b := *old
	setName(&b.Label, c.Label)
	if err := c.apply(e, &b); err != nil {
		return err
	}
	if c.AddTags != nil || c.RemoveTags != nil {
		b.Tags = retag(b.Tags, c.AddTags, c.RemoveTags)
	}
	// A lock refuses only a command that would change something.
	if _, err := c.editableCopy(e, id); err != nil && !plan.Equal(&b, old) && !onlyAnnotates(old, &b) {
		return plan.InField("block", err)
	}
	if b.Fixed() && (c.Pinned != nil || c.Locked != nil) {
		e.markDated(id)
	}
	if err := e.putChecked(&b); err != nil {
		return err
	}
	if err := c.follow(e, old, id); err != nil {
		return err
	}
	staysFixed := old.Fixed() && b.Fixed()
	if c.setsConstraint() && !staysFixed {
		e.followConstraint(&b)
	}
	return nil
}

// followConstraint moves a block to where its new constraint puts it.
func (e *editor) followConstraint(b *plan.Block) {
	if !b.Constraint.Kind.Dated() || e.inAutoMode() || e.isUndated(b.ID) {
		e.setIntent(b.ID, layout.Earliest)
		e.Placed = append(e.Placed, b.ID)
		return
	}
	span := layout.PlaceAlone(&e.Schedule, b, plan.Span{Start: e.Dates[b.ID].Start})
	intent := noIntent
	if e.Settings.LinksFirst {
		intent = layout.Fit
	}
	e.setRequestedDates(b.ID, span, intent)
}
