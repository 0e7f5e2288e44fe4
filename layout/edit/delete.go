package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Delete removes items with everything inside them, and the links and assignments that refer to them.
type Delete struct {
	Items []string `json:"items" jsonschema:"IDs or names of blocks, lines, groups, links, actions, members, absences or calendars"`
	Mode  string   `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c Delete) run(e *editor) error {
	if len(c.Items) == 0 {
		return invalid("items", valueMissing.With())
	}
	refs := make([]plan.Ref, len(c.Items))
	for i, name := range c.Items {
		var err error
		refs[i], err = e.findOrLine("items", name, plan.KindBlock, plan.KindGroup, plan.KindLink, plan.KindAction,
			plan.KindMember, plan.KindAbsence, plan.KindCalendar)
		if err != nil {
			return err
		}
	}
	if err := e.useMode(c.Mode); err != nil {
		return err
	}
	return e.removeWithContents(refs)
}

// refSet is a set that keeps its order.
type refSet struct {
	refs []plan.Ref
	has  map[plan.Ref]bool
}

func newRefSet() *refSet { return &refSet{has: map[plan.Ref]bool{}} }

func (s *refSet) add(ref plan.Ref) {
	if !s.holds(ref) {
		s.refs = append(s.refs, ref)
		s.has[ref] = true
	}
}

func (s *refSet) holds(ref plan.Ref) bool { return s.has[ref] }

// withContents gives some items and the rows, blocks and actions inside them, each after its parent.
func (e *editor) withContents(refs []plan.Ref) *refSet {
	set := newRefSet()
	for _, ref := range refs {
		set.add(ref)
	}
	for i := 0; i < len(set.refs); i++ {
		for _, child := range e.children(set.refs[i]) {
			set.add(child)
		}
	}
	return set
}

// linksOf lists, by ID, the links with an end in a set.
func (e *editor) linksOf(set *refSet) []plan.Ref {
	var links []plan.Ref
	for _, ref := range set.refs {
		if ref.Kind == plan.KindGroup || ref.Kind == plan.KindBlock {
			for _, link := range e.linksAt(ref) {
				links = append(links, plan.RefOf(link))
			}
		}
	}
	return layout.Distinct(links)
}

// removeWithContents deletes items, all that they hold and their links, and makes the knock-on moves.
func (e *editor) removeWithContents(refs []plan.Ref) error {
	if err := e.propagate(); err != nil {
		return err
	}
	deleted := e.withContents(refs)
	e.addEmptiedLines(deleted)
	for _, link := range e.linksOf(deleted) {
		deleted.add(link)
	}
	if e.inAutoMode() {
		e.markWaitingBlocks(deleted)
	}
	for _, ref := range deleted.refs {
		if err := e.checkRemovable(ref, deleted); err != nil {
			return err
		}
	}
	for _, ref := range deleted.refs {
		if ref.Kind == plan.KindMember {
			if err := e.removeMemberReferences(ref.ID); err != nil {
				return err
			}
		}
	}
	for _, ref := range deleted.refs {
		e.Remove(ref)
		if ref.Kind == plan.KindBlock {
			e.markDated(ref.ID) // so that no later pass looks for it
		}
	}
	return e.propagate()
}

// addEmptiedLines also deletes the unnamed lines that lose all their blocks, as they were only there for those.
func (e *editor) addEmptiedLines(deleted *refSet) {
	blocksLeft := map[plan.Ref]int{}
	for _, ref := range deleted.refs {
		if ref.Kind != plan.KindBlock {
			continue
		}
		line := e.rowOf(ref)
		if e.Lines[line.ID].Name != "" {
			continue
		}
		if blocksLeft[line] == 0 {
			blocksLeft[line] = len(e.children(line))
		}
		blocksLeft[line]--
		if blocksLeft[line] == 0 {
			deleted.add(line)
		}
	}
}

// markWaitingBlocks lets the blocks that waited for the deleted items move earlier in the next pass.
func (e *editor) markWaitingBlocks(deleted *refSet) {
	shrunkGroups := newRefSet()
	for _, ref := range deleted.refs {
		switch ref.Kind {
		case plan.KindLink:
			e.makeContentsFitLinks(e.Links[ref.ID].To)
		case plan.KindGroup:
			if e.Groups[ref.ID].NotBefore != 0 {
				e.markLinksFromEmptyGroups(ref)
			}
		case plan.KindBlock:
			group := e.GroupOf(e.Blocks[ref.ID])
			for group != 0 && !shrunkGroups.holds(plan.GroupRef(group)) {
				shrunkGroups.add(plan.GroupRef(group))
				e.markLinksFromGroup(group)
				group = e.Groups[group].Parent
			}
		}
	}
	e.needsPass = true
}

func (e *editor) checkRemovable(ref plan.Ref, deleted *refSet) error {
	if ref.Kind == plan.KindBlock && !e.Blocks[ref.ID].IsMirror() {
		_, err := e.unlockedCopy(ref.ID)
		return plan.InField("items", err)
	}
	if ref.Kind != plan.KindCalendar {
		return nil
	}
	if ref.ID == e.Settings.Calendar {
		return plan.Refuse(plan.Conflict, calendarInUse.With(e.Mention(ref), e.Mention(plan.SettingsRef)))
	}
	for _, member := range e.Members {
		if member != nil && member.Calendar == ref.ID && !deleted.holds(plan.RefOf(member)) {
			return plan.Refuse(plan.Conflict, calendarInUse.With(e.Mention(ref), e.Mention(plan.RefOf(member))))
		}
	}
	for _, b := range e.Blocks {
		if b != nil && b.Calendar == ref.ID && !deleted.holds(plan.BlockRef(b.ID)) {
			return plan.Refuse(plan.Conflict, calendarInUse.With(e.Mention(ref), e.Mention(plan.BlockRef(b.ID))))
		}
	}
	return nil
}
