package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// SetDates gives a block other dates, which the next forward pass passes on.
func (e *editor) SetDates(id plan.ID, span plan.Span) {
	e.Draft.SetDates(id, span)
	e.touched = append(e.touched, id)
}

// intend tells the next forward pass how to treat a block.
func (e *editor) intend(id plan.ID, intent layout.Intent) {
	e.pending.Intents = grown(e.pending.Intents, id)
	e.pending.Intents[id], e.touched, e.unsettled = intent, append(e.touched, id), true
}

// refit makes blocks answer to all their links again, unless a command has just placed them.
func (e *editor) refit(blocks []plan.ID) {
	for _, id := range blocks {
		if e.pending.IntentOf(id) == 0 {
			e.intend(id, layout.Fit)
		}
	}
}

// freshen makes a link act on its successor in the next forward pass.
func (e *editor) freshen(link plan.ID, field string) {
	e.pending.Links, e.linkedAt = append(e.pending.Links, link), append(e.linkedAt, origin{e.position, field})
	e.unsettled = true
}

// freshenLinksFrom makes a group's successors answer to a change in what it holds.
func (e *editor) freshenLinksFrom(group plan.ID) {
	for _, link := range e.linksAt(plan.GroupRef(group)) {
		if link.From == plan.GroupRef(group) {
			e.freshen(link.ID, "")
		}
	}
}

// refitContents makes all that an item holds answer to its links again.
func (e *editor) refitContents(ref plan.Ref) {
	e.refit(e.blocksOf(ref))
	e.freshenPastEmpty(ref)
}

// freshenPastEmpty passes on a change to the empty groups that an item is or holds, which have no block to do so.
func (e *editor) freshenPastEmpty(ref plan.Ref) {
	if ref.Kind == plan.KindGroup && e.freshenAroundEmpty(ref) {
		for group := e.Groups[ref.ID].Parent; group != 0; group = e.Groups[group].Parent {
			e.freshenLinksFrom(group)
		}
	}
}

// freshenAroundEmpty does so inside a group, and reports whether it is or holds an empty one.
func (e *editor) freshenAroundEmpty(group plan.Ref) (found bool) {
	for _, child := range e.children(group) {
		found = child.Kind == plan.KindGroup && e.freshenAroundEmpty(child) || found
	}
	if found = found || len(e.blocksOf(group)) == 0; found {
		e.freshenLinksFrom(group.ID)
	}
	return found
}

// float makes a new block wait for the patch's links.
func (e *editor) float(id plan.ID) {
	made := id - e.base.NextID(plan.KindBlock)
	e.floating = grown(e.floating, made)
	e.floating[made] = true
}

// ground ends a new block's wait for the patch's links.
func (e *editor) ground(id plan.ID) {
	if made := id - e.base.NextID(plan.KindBlock); made >= 0 && int(made) < len(e.floating) {
		e.floating[made] = false
	}
}

// date gives a block the dates that a command asked for.
func (e *editor) date(id plan.ID, span plan.Span, intent layout.Intent) {
	e.ground(id)
	e.Draft.SetDates(id, span)
	e.intend(id, intent)
	e.Placed = append(e.Placed, id)
}

// useMode runs the rest of the command in the mode that it names, if it names one.
func (e *editor) useMode(name string) error {
	if name == "" {
		return nil
	}
	mode, err := choice("mode", name, plan.ModeNames[:])
	if err != nil {
		return err
	}
	return e.switchMode(plan.Mode(mode))
}

func (e *editor) switchMode(mode plan.Mode) error {
	if mode == e.pending.Mode {
		return nil
	}
	err := e.settle()
	e.pending.Mode = mode
	return err
}

func (e *editor) auto() bool { return e.pending.Mode == plan.Auto }
