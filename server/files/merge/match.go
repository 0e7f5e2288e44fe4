package merge

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/align"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// index finds blocks and groups by a text. Several may share one, in the order of their IDs.
type index map[string][]plan.Ref

func (m *merger) indexBy(text func(ref plan.Ref, source string) string) index {
	found := index{}
	add := func(ref plan.Ref, source string) {
		// What the export already had is known by its ID alone.
		if key := text(ref, source); key != "" && (m.Base == nil || m.Whole || m.Base.Get(ref) == nil) {
			found[key] = append(found[key], ref)
		}
	}
	for _, g := range m.current.Groups {
		if g != nil {
			add(plan.GroupRef(g.ID), g.SourceID)
		}
	}
	for _, b := range m.current.Blocks {
		if b != nil {
			add(plan.BlockRef(b.ID), b.SourceID)
		}
	}
	return found
}

func ownRef(s *layout.Analysis, key string) (plan.Ref, bool) {
	ref, ok := plan.ParseRef(key)
	return ref, ok && (ref.Kind == plan.KindBlock || ref.Kind == plan.KindGroup) && s.Get(ref) != nil
}

// match finds the item that each task stands for: by our own ID in an export, and else as an update does.
// A sheet may list only a few rows and columns, so what is left is then looked for by key or name alone.
func (m *merger) match() error {
	if m.Base == nil {
		m.refs = align.Tasks(m.current, m.Document)
	}
	m.matchOwnIDs()
	taken := map[plan.Ref]bool{}
	for _, ref := range m.refs {
		taken[ref] = true
	}
	byName := m.indexBy(func(ref plan.Ref, _ string) string { return layout.Fold(m.current.Name(ref)) })
	bySource := m.indexBy(func(_ plan.Ref, source string) string { return source })
	matched := 0
	for i := range m.Tasks {
		task := &m.Tasks[i]
		position := intake.Position(i + 1)
		if m.refs[position].ID == 0 && m.Base == nil {
			m.refs[position] = m.byKey(task, bySource[task.Key], taken)
		}
		switch {
		case m.refs[position].ID != 0 || m.revived[position]:
		case task.Elsewhere:
			ref, err := layout.Find(m.current.Schedule, task.Key, plan.KindBlock, plan.KindGroup)
			m.refs[position] = ref
			if err != nil {
				return intake.Within(err, &linkedElsewhere, plan.Quoted(task.Key))
			}
		case m.isSheet():
			name := layout.Fold(task.Name)
			for !task.Group && len(byName[name]) > 1 && taken[byName[name][0]] { // keeps many rows of one name linear
				byName[name] = byName[name][1:]
			}
			m.refs[position] = m.byName(position, byName[name], taken)
		}
		taken[m.refs[position]] = true
		if m.refs[position].ID != 0 && !task.Elsewhere {
			matched++
		}
	}
	m.Say(rowsMatched.With(matched))
	return nil
}

// matchOwnIDs finds the rows of an export, even those whose items were deleted since.
func (m *merger) matchOwnIDs() {
	exported := m.exportedState()
	if exported == nil {
		return
	}
	for i := range m.Tasks {
		position := intake.Position(i + 1)
		if ref, own := ownRef(exported, m.Tasks[i].Key); own && !m.revived[position] && m.refs[position].ID == 0 {
			m.refs[position] = ref
			m.gone[position] = m.current.Get(ref) == nil
		}
	}
}

// byKey finds the item of a row that cannot tell whether it is a group, since the file lists nothing inside it.
func (m *merger) byKey(task *intake.Task, imported []plan.Ref, taken map[plan.Ref]bool) plan.Ref {
	ref, found := ownRef(m.current, task.Key)
	if len(imported) == 1 {
		ref = imported[0]
		found = true
	}
	agrees := task.Elsewhere || task.Name == "" || layout.Fold(task.Name) == layout.Fold(m.current.Name(ref))
	if found && agrees && m.isSheet() && !task.Group && !taken[ref] {
		return ref
	}
	return plan.Ref{}
}

// byName picks the first free item of that name in the same group or, where the task names no group, in any.
func (m *merger) byName(position intake.Position, candidates []plan.Ref, taken map[plan.Ref]bool) plan.Ref {
	task := m.Task(position)
	if task.Group && m.Base != nil && task.Key == "" { // named by a group cell, its own row being left out
		candidates = nil
		for _, g := range m.Base.Groups {
			if g != nil && g.Name == task.Name && m.current.Group(g.ID) != nil {
				candidates = append(candidates, plan.GroupRef(g.ID))
			}
		}
	}
	for _, ref := range candidates {
		if taken[ref] && (!task.Group || task.Key != "") || task.Group != (ref.Kind == plan.KindGroup) {
			continue
		}
		parent := parentOf(m.current, ref)
		if parent == m.refs[task.Parent].ID && (parent != 0 || task.Parent == 0) || task.Parent == 0 && (len(candidates) == 1 || !task.Group) {
			return ref
		}
	}
	return plan.Ref{}
}

func parentOf(s *layout.Analysis, ref plan.Ref) plan.ID {
	if ref.Kind == plan.KindGroup {
		return s.Groups[ref.ID].Parent
	}
	return s.GroupOf(s.Blocks[ref.ID])
}
