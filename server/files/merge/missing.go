package merge

import (
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// listedItems gives the blocks and groups that have a row in the file.
func (m *merger) listedItems() map[plan.Ref]bool {
	listed := make(map[plan.Ref]bool, len(m.Tasks))
	for i := range m.Tasks {
		listed[m.refs[i+1]] = listed[m.refs[i+1]] || !m.Tasks[i].Elsewhere
	}
	return listed
}

// missing lists the groups, blocks and links that the file no longer has. It never had what was added since its export.
func (m *merger) missing() []plan.Ref {
	listed := m.listedItems()
	var missing []plan.Ref
	for _, kind := range []plan.Kind{plan.KindBlock, plan.KindGroup} {
		for id := range m.Current.NextID(kind) {
			ref := plan.Ref{Kind: kind, ID: id}
			if m.current.Get(ref) != nil && !listed[ref] && (m.Base == nil || m.Base.Get(ref) != nil) {
				missing = append(missing, ref)
			}
		}
	}
	listsLinks := m.StatesRules || m.Columns["predecessors"] || len(m.Links) > 0
	if m.Base != nil || !listsLinks { // a link that was taken out of an exported cell is removed
		return missing
	}
	linked := make(map[[2]plan.Ref]bool, len(m.Links))
	for _, link := range m.Links {
		linked[[2]plan.Ref{m.refs[link.From], m.refs[link.To]}] = true
	}
	for _, link := range m.Current.Links {
		if link != nil && m.current.Link(link.ID) != nil && !linked[[2]plan.Ref{link.From, link.To}] {
			missing = append(missing, plan.RefOf(link))
		}
	}
	return missing
}

// removeMissing deletes what a whole sheet no longer lists, but no group that still holds something.
func (m *merger) removeMissing() error {
	if !m.Whole {
		return nil
	}
	missing := m.missing()
	removed := map[plan.Ref]bool{}
	for _, ref := range missing {
		removed[ref] = true
		if ref.Kind == plan.KindBlock && m.current.Blocks[ref.ID].Locked && !m.current.Blocks[ref.ID].IsMirror() {
			conflict := m.Settle(LockedBlock(m.current, ref.ID, true))
			m.conflicts = append(m.conflicts, conflict)
			removed[ref] = conflict.Taken
			m.unlocked[ref.ID] = conflict.Taken
		}
	}
	for _, block := range m.current.Blocks {
		if block != nil && !removed[plan.BlockRef(block.ID)] {
			m.spareGroupsAround(m.current.GroupOf(block), removed)
		}
	}
	for _, group := range m.current.Groups {
		if group != nil && !removed[plan.RefOf(group)] {
			m.spareGroupsAround(group.Parent, removed)
		}
	}
	var command edit.Delete
	for _, ref := range missing {
		if removed[ref] {
			command.Items = append(command.Items, ref.String())
		}
	}
	if command.Items != nil {
		m.do(0, command)
	}
	return m.flush("", nil)
}

func (m *merger) spareGroupsAround(group plan.ID, removed map[plan.Ref]bool) {
	for ; group != 0; group = m.current.Groups[group].Parent {
		delete(removed, plan.GroupRef(group))
	}
}
