package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Standing says what part a block takes in the schedule.
type Standing struct {
	Spans    *[]string `json:"spans,omitempty" jsonschema:"blocks or groups, or all: it runs from their first start to their last end, and holds nothing back; replaces its links"`
	Inactive *bool     `json:"inactive,omitempty" jsonschema:"kept, but left out of dates, workload and cost"`
	Priority *int      `json:"priority,omitempty" jsonschema:"1 to 1000, 500 by default; levelling moves lower ones first, and never 1000"`
}

// changesPart reports whether the block may enter or leave the network.
func (s Standing) changesPart() bool { return s.Spans != nil || s.Inactive != nil }

// store sets the block's own fields. Once the block is stored, follow does the rest.
func (s Standing) store(e *editor, b *plan.Block) error {
	if s.Priority != nil {
		if *s.Priority < 0 || *s.Priority > plan.MaxPriority {
			return invalid("priority", priorityOutOfRange.With(plan.MaxPriority))
		}
		b.Priority = int32(*s.Priority)
		if b.Priority == plan.UsualPriority {
			b.Priority = 0
		}
	}
	if s.Inactive != nil && *s.Inactive && !b.Inactive && b.Started() {
		return invalid("inactive", startedStaysActive.With(e.Mention(plan.BlockRef(b.ID))))
	}
	setFlag(&b.Inactive, s.Inactive)
	switch {
	case s.Spans == nil:
	case len(*s.Spans) > 0:
		b.Planning = plan.Spanning
	case b.Planning == plan.Spanning:
		b.Planning = plan.ByDuration
	}
	return nil
}

// follow brings the links and the other blocks in line with a block that has just replaced old, which is nil for a new one.
func (s Standing) follow(e *editor, old *plan.Block, id plan.ID) error {
	b := e.Blocks[id]
	ref := plan.BlockRef(id)
	wasSpanning := old != nil && old.Planning == plan.Spanning
	switch {
	case old == nil || old.Passive() == b.Passive():
	case b.Passive():
		if err := e.leaveNetwork(ref); err != nil {
			return err
		}
	default:
		e.enterNetwork(ref)
	}
	if s.Spans == nil || !wasSpanning && b.Planning != plan.Spanning {
		return nil
	}
	for _, link := range e.linksAt(ref) {
		e.Remove(plan.RefOf(link))
	}
	return e.linkSpanned(ref, *s.Spans)
}

// linkSpanned ties a block's start and end to those of some items. With no link, it spans the whole schedule.
func (e *editor) linkSpanned(block plan.Ref, names []string) error {
	for _, name := range names {
		if layout.Fold(name) == "all" && !e.matchesAny(name, plan.KindBlock, plan.KindGroup) {
			return nil
		}
	}
	for _, name := range names {
		spanned, err := e.find("spans", name, plan.KindBlock, plan.KindGroup)
		if err != nil {
			return err
		}
		if spanned.Kind == plan.KindBlock && e.Blocks[spanned.ID].Planning == plan.Spanning {
			return invalid("spans", spansASpan.With(e.Mention(spanned)))
		}
		for _, kind := range [...]plan.LinkType{plan.SS, plan.FF} {
			if err := e.addLink("spans", predecessor{from: spanned, kind: kind}, block, ""); err != nil {
				return err
			}
		}
	}
	return nil
}

// leaveNetwork lets what waited for a block wait for its predecessors instead, as Microsoft Project does.
// The lag after a predecessor, such as its time to dry, still holds.
func (e *editor) leaveNetwork(block plan.Ref) error {
	var incoming []*plan.Link
	var successors []plan.Ref
	for _, link := range e.linksAt(block) {
		switch {
		case link.Type != plan.FS:
		case link.From == block:
			successors = append(successors, link.To)
		case link.From.Kind == plan.KindGroup || !e.Blocks[link.From.ID].Passive():
			incoming = append(incoming, link)
		}
	}
	for _, link := range incoming {
		from := link.From
		for _, to := range successors {
			if len(e.linksBetween(from, to)) > 0 {
				continue
			}
			around := &plan.Link{From: from, To: to, Type: plan.FS, Lag: link.Lag}
			around.ID, _ = e.create(plan.KindLink, "") // only a key can be refused
			if err := e.putLink(around, "inactive"); err != nil {
				return err
			}
			e.addNote(linkedAround.With(e.Mention(to), e.Mention(from), e.Mention(block)))
		}
	}
	if e.inAutoMode() {
		gone := newRefSet()
		gone.add(block)
		for _, link := range e.linksOf(gone) {
			gone.add(link)
		}
		e.markWaitingBlocks(gone)
	}
	return nil
}

// enterNetwork makes a block's links, and those of the groups around it, act again.
func (e *editor) enterNetwork(block plan.Ref) {
	for _, link := range e.linksAt(block) {
		e.markLinkChanged(link.ID, "inactive")
	}
	for group := e.GroupOf(e.Blocks[block.ID]); group != 0; group = e.Groups[group].Parent {
		e.markLinksFromGroup(group)
	}
	intent := layout.Fit
	if e.inAutoMode() && !e.Blocks[block.ID].Fixed() {
		intent = layout.Earliest
	}
	if e.pending.Mode != plan.Manual {
		e.setIntent(block.ID, intent)
	}
}

// fitSpans gives the blocks that span others their dates. Every patch ends with it.
func (e *editor) fitSpans() {
	blocks := slices.Concat(e.base.Spanning(), e.madeSpanning)
	if len(blocks) == 0 {
		return
	}
	for _, fitting := range e.analysis().Fittings(blocks) {
		id := fitting.Block.ID
		askedFor := slices.Contains(e.Placed, id) && !slices.Contains(e.madeSpanning, id)
		if askedFor && !e.overwritten {
			e.addNote(spanFollows.With(e.Mention(plan.BlockRef(id))))
		}
		e.Draft.Put(fitting.Block)
		e.Draft.SetDates(id, fitting.Dates)
	}
}

// fitSpansAmong brings the dates of spanning blocks up to date, if a command is about to change one.
func (e *editor) fitSpansAmong(selected []selection) error {
	if !slices.ContainsFunc(selected, func(s selection) bool { return isSpanning(e.Blocks[s.id]) }) {
		return nil
	}
	if err := e.propagate(); err != nil {
		return err
	}
	e.fitSpans()
	return nil
}

func isSpanning(item plan.Item) bool {
	b, _ := item.(*plan.Block)
	return b != nil && b.Planning == plan.Spanning
}

// onlyRefits reports whether a change did no more than fit a block to those that it spans.
// An undo need not take that back, since it ends by fitting them again.
func (e *editor) onlyRefits(change plan.Change) bool {
	if change.Before == nil || change.After == nil {
		return false
	}
	if change.Ref.Kind == plan.KindDates {
		return isSpanning(e.Get(plan.BlockRef(change.Ref.ID))) && !plan.Equal(e.Get(change.Ref), change.After)
	}
	if !isSpanning(change.Before) || plan.Equal(e.Get(change.Ref), change.After) {
		return false
	}
	before := *change.Before.(*plan.Block)
	after := change.After.(*plan.Block)
	if before.Worked() == after.Worked() {
		before.Progress = after.Progress
		before.Left = after.Left
	}
	before.Duration = after.Duration
	return plan.Equal(&before, after)
}
