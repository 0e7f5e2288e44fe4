package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// What an item holds and is linked to is read from the base's indexes and from what has joined it since,
// less what has left. Indexing the draft instead would cost the whole schedule at each command.

// position gives the parent and Order of a group, a line, a block or an action. For anything else, the parent is of no kind that holds items.
func position(item plan.Item) (parent plan.Ref, order int32) {
	switch item := item.(type) {
	case *plan.Group:
		return plan.GroupRef(item.Parent), item.Order
	case *plan.Line:
		return plan.GroupRef(item.Group), item.Order
	case *plan.Block:
		return plan.LineRef(item.Line), 0
	case *plan.Action:
		return plan.BlockRef(item.Block), item.Order
	}
	return plan.Ref{}, 0
}

// noteJoining files an item that is about to replace another, or nil.
func (e *editor) noteJoining(ref plan.Ref, old, item plan.Item) {
	was, _ := position(old)
	wasLink, _ := old.(*plan.Link)
	if parent, _ := position(item); parent != was {
		e.joined[parent] = append(e.joined[parent], ref)
	} else if link, ok := item.(*plan.Link); ok && (wasLink == nil || wasLink.From != link.From || wasLink.To != link.To) {
		e.linked[link.From], e.linked[link.To] = append(e.linked[link.From], ref), append(e.linked[link.To], ref)
	}
}

// childKeys lists in order a group's groups and lines, a line's blocks or a block's actions.
func (e *editor) childKeys(parent plan.Ref) (keys []sortKey) {
	try := func(ref plan.Ref) {
		if now, order := position(e.Get(ref)); now == parent {
			keys = append(keys, keyOf(ref, order))
		}
	}
	for _, ref := range e.joined[parent] {
		try(ref)
	}
	switch {
	case parent.ID != 0 && e.base.Get(parent) == nil:
	case parent.Kind == plan.KindGroup:
		rows := e.base.Outline().Rows
		for row, end := e.base.Outline().RowsIn(parent.ID); row < end; row = int(rows[row].End) {
			try(rows[row].Ref)
		}
	case parent.Kind == plan.KindLine:
		for _, id := range e.base.Outline().BlocksOn(parent.ID) {
			try(plan.BlockRef(id))
		}
	case parent.Kind == plan.KindBlock:
		for _, id := range e.base.ActionsOf(parent.ID) {
			try(plan.Ref{Kind: plan.KindAction, ID: id})
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// children is childKeys as references.
func (e *editor) children(parent plan.Ref) (refs []plan.Ref) {
	for _, key := range e.childKeys(parent) {
		refs = append(refs, childAt(parent, key))
	}
	return refs
}

// blocksOf lists a block, or those on a line or in a group.
func (e *editor) blocksOf(ref plan.Ref) []plan.ID {
	switch {
	case ref.Kind == plan.KindBlock:
		return []plan.ID{ref.ID}
	case !e.SameShape(e.base.Schedule):
		return e.reshaper.gatherBlocks(ref)
	case ref.Kind == plan.KindLine:
		return e.base.Outline().BlocksOn(ref.ID)
	}
	return e.base.Outline().BlocksIn(ref.ID)
}

func (e reshaping) gatherBlocks(ref plan.Ref) (blocks []plan.ID) {
	for _, child := range e.children(ref) {
		blocks = append(blocks, e.blocksOf(child)...)
	}
	return blocks
}

// linksAt lists, by ID, the links into and out of a block or group.
func (e *editor) linksAt(end plan.Ref) (links []*plan.Link) {
	var refs []plan.Ref
	if e.base.Get(end) != nil {
		for _, id := range append(e.base.LinksInto(end), e.base.LinksOutOf(end)...) {
			refs = append(refs, plan.Ref{Kind: plan.KindLink, ID: id})
		}
	}
	for _, ref := range layout.Distinct(append(refs, e.linked[end]...)) {
		if link, ok := e.Get(ref).(*plan.Link); ok && (link.From == end || link.To == end) {
			links = append(links, link)
		}
	}
	return links
}

// linksInto lists, by ID, the links whose successor is a block or group.
func (e *editor) linksInto(to plan.Ref) []plan.ID {
	if e.SameShape(e.base.Schedule) {
		return e.base.LinksInto(to)
	}
	return e.reshaper.gatherLinksInto(to)
}

func (e reshaping) gatherLinksInto(to plan.Ref) (ids []plan.ID) {
	for _, link := range e.linksAt(to) {
		if link.To == to {
			ids = append(ids, link.ID)
		}
	}
	return ids
}
