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
	return e.remove(refs)
}

// refSet is a set that keeps its order.
type refSet struct {
	refs []plan.Ref
	has  map[plan.Ref]int
}

func (s *refSet) add(ref plan.Ref) {
	if !s.holds(ref) {
		s.refs = append(s.refs, ref)
		s.has[ref] = len(s.refs)
	}
}

func (s *refSet) holds(ref plan.Ref) bool { return s.has[ref] != 0 }

// withContents gives some items and the rows, blocks and actions inside them, each after its parent.
func (e *editor) withContents(refs []plan.Ref) *refSet {
	set := &refSet{has: map[plan.Ref]int{}}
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

func (e *editor) remove(refs []plan.Ref) error {
	if err := e.settle(); err != nil {
		return err
	}
	doomed := e.withContents(refs)
	e.addEmptiedLines(doomed)
	for _, link := range e.linksOf(doomed) {
		doomed.add(link)
	}
	if e.auto() {
		e.release(doomed)
	}
	for _, ref := range doomed.refs {
		if err := e.checkRemovable(ref, doomed); err != nil {
			return err
		}
	}
	for _, ref := range doomed.refs {
		e.Remove(ref)
		if ref.Kind == plan.KindBlock {
			e.ground(ref.ID)
		}
	}
	for _, ref := range doomed.refs {
		if ref.Kind == plan.KindMember {
			if err := e.forget(ref.ID); err != nil {
				return err
			}
		}
	}
	return e.settle()
}

// addEmptiedLines dooms the unnamed lines that lose all their blocks, as they were only there for those.
func (e *editor) addEmptiedLines(doomed *refSet) {
	left := map[plan.Ref]int{}
	for _, ref := range doomed.refs {
		if ref.Kind != plan.KindBlock {
			continue
		}
		line := e.rowOf(ref)
		if e.Lines[line.ID].Name != "" {
			continue
		}
		if left[line] == 0 {
			left[line] = len(e.children(line))
		}
		if left[line]--; left[line] == 0 {
			doomed.add(line)
		}
	}
}

// release lets whatever waited for the doomed items come back.
func (e *editor) release(doomed *refSet) {
	shrunk := refSet{has: map[plan.Ref]int{}}
	for _, ref := range doomed.refs {
		if ref.Kind == plan.KindLink {
			e.refitContents(e.Links[ref.ID].To)
		}
		if ref.Kind == plan.KindGroup && e.Groups[ref.ID].NotBefore != 0 {
			e.freshenPastEmpty(ref)
		}
		if ref.Kind == plan.KindBlock {
			for group := e.GroupOf(e.Blocks[ref.ID]); group != 0 && !shrunk.holds(plan.GroupRef(group)); group = e.Groups[group].Parent {
				shrunk.add(plan.GroupRef(group))
				e.freshenLinksFrom(group)
			}
		}
	}
	e.unsettled = true
}

func (e *editor) checkRemovable(ref plan.Ref, doomed *refSet) error {
	if ref.Kind == plan.KindBlock {
		_, err := e.unlocked(ref.ID)
		return plan.InField("items", err)
	}
	if ref.Kind != plan.KindCalendar {
		return nil
	}
	if ref.ID == e.Settings.Calendar {
		return plan.Refuse(plan.Conflict, calendarInUse.With(e.Mention(ref), e.Mention(plan.SettingsRef)))
	}
	for _, b := range e.Blocks {
		if b != nil && b.Calendar == ref.ID && !doomed.holds(plan.BlockRef(b.ID)) {
			return plan.Refuse(plan.Conflict, calendarInUse.With(e.Mention(ref), e.Mention(plan.BlockRef(b.ID))))
		}
	}
	return nil
}
