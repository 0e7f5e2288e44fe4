package edit

import (
	"cmp"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Duplicate copies an item with everything inside it and the links among those. The copy is not started and not locked.
type Duplicate struct {
	Key  string `json:"key,omitempty" jsonschema:"a handle by which later commands of this patch can name the copy"`
	Item string `json:"item" jsonschema:"ID or name of a block, line, group, action, member or calendar"`
	Name string `json:"name" jsonschema:"the copy's name or label"`
	By   string `json:"by,omitempty" jsonschema:"how much later the copy is, in working time, such as 4w" as:"length"`
}

// smallCopy is the most items that a copy may have without the schedule's size being checked at once.
// After a smaller copy, the check waits for the end of the patch.
const smallCopy = 100

// copier makes the copies of one Duplicate command.
type copier struct {
	*editor
	ids    map[plan.Ref]plan.ID // of each original's copy
	series map[plan.ID]plan.ID  // of each series, that of its copies
	by     plan.Amount          // how much later the copies are

	blocks  []plan.ID   // the new blocks
	targets []plan.Span // where each of them was put
}

func (c Duplicate) run(e *editor) error {
	ref, err := e.findOrLine("item", c.Item, plan.KindBlock, plan.KindGroup, plan.KindAction, plan.KindMember, plan.KindCalendar)
	if err != nil {
		return err
	}
	k := copier{editor: e, ids: map[plan.Ref]plan.ID{}, series: map[plan.ID]plan.ID{}}
	if c.By != "" {
		k.by, err = parseAmount("by", c.By)
		if err != nil {
			return err
		}
	}
	if err := e.propagate(); err != nil {
		return err
	}
	name := plan.CleanName(c.Name)
	if name == "" {
		return invalid("name", valueMissing.With())
	}
	inOutline := ref.Kind != plan.KindMember && ref.Kind != plan.KindCalendar
	if !inOutline {
		if err := e.checkNameFree(plan.Ref{Kind: ref.Kind}, name); err != nil {
			return err
		}
	}
	originals := e.itemsToCopy(ref)
	k.ids[ref], err = e.create(ref.Kind, c.Key)
	if err != nil {
		return err
	}
	others := originals[1:]
	for _, original := range others {
		k.ids[original] = e.NewID(original.Kind)
	}
	for _, original := range others {
		k.copy(original, e.Name(original))
	}
	k.copy(ref, name)
	if row := e.rowOf(ref); inOutline && k.ids[row] != 0 {
		parent, _ := parentAndOrder(e.Get(row))
		e.insert(k.refOfCopy(row), parent, row, true)
	}
	if err := k.checkCopies(originals); err != nil {
		return err
	}
	e.markLinksFromEmptyGroups(k.refOfCopy(ref))
	return e.propagatePlacements(k.blocks, k.targets)
}

// itemsToCopy lists an item first, then its contents, a block's unnamed line, and the links among all those.
func (e *editor) itemsToCopy(ref plan.Ref) []plan.Ref {
	items := e.withContents([]plan.Ref{ref})
	if row := e.rowOf(ref); ref.Kind == plan.KindBlock && e.Lines[row.ID].Name == "" {
		items.add(row)
	}
	for _, linkRef := range e.linksOf(items) {
		if link := e.Links[linkRef.ID]; items.holds(link.From) && items.holds(link.To) {
			items.add(linkRef)
		}
	}
	return items.refs
}

func (k *copier) checkCopies(originals []plan.Ref) error {
	if len(originals) > smallCopy || originals[0].Kind == plan.KindCalendar {
		if err := k.CheckSize(); err != nil {
			return err
		}
	}
	for _, original := range originals {
		if err := k.CheckItem(k.refOfCopy(original)); err != nil {
			return err
		}
	}
	return nil
}

func (k *copier) refOfCopy(original plan.Ref) plan.Ref {
	return plan.Ref{Kind: original.Kind, ID: k.ids[original]}
}

// copyOf gives the copy of an item, or the item itself if it is not being copied.
func (k *copier) copyOf(kind plan.Kind, id plan.ID) plan.ID {
	if copied := k.ids[plan.Ref{Kind: kind, ID: id}]; copied != 0 {
		return copied
	}
	return id
}

// copy stores the copy of one item, with its own name, references and dates.
func (k *copier) copy(ref plan.Ref, name string) {
	id := k.ids[ref]
	switch item := k.env.Copy(k.Get(ref)).(type) {
	case *plan.Group:
		item.ID = id
		item.Name = name
		item.Parent = k.copyOf(plan.KindGroup, item.Parent)
		item.NotBefore = k.shiftDate(k.Clock(0), item.NotBefore)
		item.Deadline = k.shiftDate(k.Clock(0), item.Deadline)
		item.PinnedEnd = k.shiftDate(k.Clock(0), item.PinnedEnd)
		k.Put(item)
	case *plan.Line:
		item.ID = id
		item.Name = name
		item.Group = k.copyOf(plan.KindGroup, item.Group)
		k.Put(item)
	case *plan.Block:
		item.ID = id
		item.Label = name
		k.placeCopy(item, k.Blocks[ref.ID])
	case *plan.Action:
		item.ID = id
		item.Label = name
		item.Block = k.copyOf(plan.KindBlock, item.Block)
		k.Put(item)
	case *plan.Link:
		item.ID = id
		item.From = k.refOfCopy(item.From)
		item.To = k.refOfCopy(item.To)
		k.Put(item)
		k.markLinkChanged(id, "")
	case *plan.Member:
		item.ID = id
		item.Name = name
		k.Put(item)
	case *plan.Calendar:
		item.ID = id
		item.Name = name
		k.Put(item)
	}
}

// placeCopy puts a block's copy on its line, and shifts its dates from the original's.
func (k *copier) placeCopy(b, original *plan.Block) {
	clock := k.ClockOf(b)
	start := k.shiftedBy(original, k.Dates[original.ID], k.by).Start
	b.Line = k.copyOf(plan.KindLine, b.Line)
	b.Repeat = plan.Repeat{} // the copies need not fall on the rule's days
	if b.Series != 0 {
		k.series[b.Series] = cmp.Or(k.series[b.Series], b.ID)
		b.Series = k.series[b.Series]
	}
	b.Deadline = k.shiftDate(clock, b.Deadline)
	b.Constraint.At = k.shiftDate(clock, b.Constraint.At)
	span := spanFrom(clock, b, start)
	if b.Constraint.Kind == plan.AsSoonAsPossible && k.needsStartConstraint(b) {
		b.Constraint = notBefore(span.Start)
	}
	k.Put(b)
	k.setRequestedDates(b.ID, span, noIntent)
	k.blocks = append(k.blocks, b.ID)
	k.targets = append(k.targets, span)
}

// shiftDate shifts a date that may be 0, for none.
func (k *copier) shiftDate(clock *plan.Clock, t plan.Time) plan.Time {
	if t == 0 {
		return 0
	}
	if k.by.Elapsed {
		return t + plan.Time(k.by.On(clock))
	}
	return shifted(clock, &plan.Block{}, plan.Span{Start: t, End: t}, k.by.On(clock)).Start
}
