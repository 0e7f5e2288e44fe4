package edit

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Duplicate copies an item with everything inside it and the links among those. The copy is not started and not locked.
type Duplicate struct {
	Key  string `json:"key,omitempty" jsonschema:"a handle by which later commands of this patch can name the copy"`
	Item string `json:"item" jsonschema:"ID or name of a block, line, group, action, member or calendar"`
	Name string `json:"name" jsonschema:"the copy's name or label"`
	By   string `json:"by,omitempty" jsonschema:"how much later the copy is, in working time, such as 4w" as:"length"`
}

// smallCopy is how many items a copy may have and leave the schedule's size to be checked once, as the patch ends.
const smallCopy = 100

// copier maps each original to its copy.
type copier struct {
	*editor
	ids map[plan.Ref]plan.ID
	by  plan.Amount

	blocks  []plan.ID // the copies, and where each was put
	targets []plan.Span
}

func (c Duplicate) run(e *editor) error {
	ref, err := e.findOrLine("item", c.Item, plan.KindBlock, plan.KindGroup, plan.KindAction, plan.KindMember, plan.KindCalendar)
	k := copier{editor: e, ids: map[plan.Ref]plan.ID{}}
	if err == nil && c.By != "" {
		k.by, err = amount("by", c.By)
	}
	if err = firstError(err, e.settle()); err != nil {
		return err
	}
	name := strings.TrimSpace(c.Name)
	if name == "" {
		return invalid("name", valueMissing.With())
	}
	if ref.Kind == plan.KindMember || ref.Kind == plan.KindCalendar {
		if err = e.checkNameFree(plan.Ref{Kind: ref.Kind}, name); err != nil {
			return err
		}
	}
	originals, row := e.withContents([]plan.Ref{ref}), e.rowOf(ref)
	if ref.Kind == plan.KindBlock && e.Lines[row.ID].Name == "" {
		originals.add(row)
	}
	for _, found := range e.linksOf(originals) {
		if link := e.Links[found.ID]; originals.holds(link.From) && originals.holds(link.To) {
			originals.add(found)
		}
	}
	if k.ids[ref], err = e.create(ref.Kind, c.Key); err != nil {
		return err
	}
	for _, original := range originals.refs[1:] {
		k.ids[original] = e.NewID(original.Kind)
	}
	for _, original := range originals.refs[1:] {
		k.copy(original, e.Name(original))
	}
	k.copy(ref, name)
	if id := k.ids[row]; id != 0 && row.Kind != plan.KindMember && row.Kind != plan.KindCalendar {
		parent, _ := position(e.Get(row))
		e.insert(plan.Ref{Kind: row.Kind, ID: id}, parent, row, true)
	}
	if len(originals.refs) > smallCopy || ref.Kind == plan.KindCalendar {
		err = e.CheckSize()
	}
	for i := 0; i < len(originals.refs) && err == nil; i++ {
		err = e.CheckItem(plan.Ref{Kind: originals.refs[i].Kind, ID: k.ids[originals.refs[i]]})
	}
	if err != nil {
		return err
	}
	e.freshenPastEmpty(plan.Ref{Kind: ref.Kind, ID: k.ids[ref]})
	return e.settlePlaced(k.blocks, k.targets)
}

// mapped gives the copy of an item, or the item itself if it is not being copied.
func (k *copier) mapped(kind plan.Kind, id plan.ID) plan.ID {
	if copied := k.ids[plan.Ref{Kind: kind, ID: id}]; copied != 0 {
		return copied
	}
	return id
}

func (k *copier) copy(ref plan.Ref, name string) {
	id := k.ids[ref]
	switch original := k.Get(ref).(type) {
	case *plan.Group:
		group := *original
		group.ID, group.Name, group.SourceID, group.Parent = id, name, "", k.mapped(plan.KindGroup, group.Parent)
		group.NotBefore, group.Deadline = k.later(k.Clock(0), group.NotBefore), k.later(k.Clock(0), group.Deadline)
		k.Put(&group)
	case *plan.Line:
		k.Put(&plan.Line{ID: id, Group: k.mapped(plan.KindGroup, original.Group), Order: original.Order, Name: name, Member: original.Member})
	case *plan.Block:
		k.copyBlock(*original, id, name)
	case *plan.Action:
		k.Put(&plan.Action{ID: id, Block: k.mapped(plan.KindBlock, original.Block), Order: original.Order, Label: name, Member: original.Member})
	case *plan.Link:
		link := *original
		link.ID, link.From.ID, link.To.ID = id, k.mapped(link.From.Kind, link.From.ID), k.mapped(link.To.Kind, link.To.ID)
		k.Put(&link)
		k.freshen(id, "")
	case *plan.Member:
		k.Put(&plan.Member{ID: id, Name: name, Capacity: original.Capacity, Role: original.Role})
	case *plan.Calendar:
		calendar := *original
		calendar.ID, calendar.Name = id, name
		k.Put(&calendar)
	}
}

func (k *copier) copyBlock(b plan.Block, id plan.ID, label string) {
	span, clock := k.shiftedBy(&b, k.Dates[b.ID], k.by), k.ClockOf(&b)
	b.ID, b.Label, b.SourceID, b.Line = id, label, "", k.mapped(plan.KindLine, b.Line)
	b.Progress, b.ActualStart, b.ActualEnd, b.Locked = 0, 0, 0, false
	b.Deadline, b.Constraint.At = k.later(clock, b.Deadline), k.later(clock, b.Constraint.At)
	span = spanFrom(clock, &b, span.Start)
	if b.Constraint.Kind == plan.AsSoonAsPossible {
		k.anchor(&b, span.Start)
	}
	k.Put(&b)
	k.date(id, span, 0)
	k.blocks, k.targets = append(k.blocks, id), append(k.targets, span)
}

// later shifts a date that may be 0, for none.
func (k *copier) later(clock *plan.Clock, t plan.Time) plan.Time {
	if t == 0 {
		return 0
	}
	if k.by.Elapsed {
		return t + plan.Time(k.by.On(clock))
	}
	return shifted(clock, &plan.Block{}, plan.Span{Start: t, End: t}, k.by.On(clock)).Start
}
