package plan

// referencesExist reports whether everything that an item refers to exists.
func (s *Schedule) referencesExist(ref Ref) bool {
	if ref.Kind == KindDates {
		// A block has dates in range, and a deleted block has none.
		hasBlock := s.Block(ref.ID) != nil
		return hasBlock == s.Dates[ref.ID].InRange()
	}
	switch item := s.Get(ref).(type) {
	case nil:
		return ref != SettingsRef // any other item may be missing
	case *Settings:
		return item.Calendar != 0 && entryAt(s.clocks, item.Calendar) != nil
	case *Calendar:
		return s.clocks[item.ID] != nil
	case *Member:
		return entryAt(s.clocks, item.Calendar) != nil
	case *Absence:
		return s.Member(item.Member) != nil
	case *Group:
		return s.depth(item) <= MaxDepth && s.membersExist(item.Assignments)
	case *Line:
		return (item.Group == 0 || s.Group(item.Group) != nil) && (item.Member == 0 || s.Member(item.Member) != nil)
	case *Block:
		return s.membersExist(item.Assignments) && s.Line(item.Line) != nil && entryAt(s.clocks, item.Calendar) != nil
	case *Action:
		return s.Block(item.Block) != nil && (item.Member == 0 || s.Member(item.Member) != nil)
	case *Link:
		return s.linkEndExists(item.From) && s.linkEndExists(item.To)
	}
	return true
}

func (s *Schedule) membersExist(assignments []Assignment) bool {
	for i := range assignments {
		if s.Member(assignments[i].Member) == nil {
			return false
		}
	}
	return true
}

func (s *Schedule) linkEndExists(end Ref) bool {
	return (end.Kind == KindBlock && s.Block(end.ID) != nil) || (end.Kind == KindGroup && s.Group(end.ID) != nil)
}

// depth is 1 at the top, and beyond MaxDepth for a group inside itself or inside a missing one.
func (s *Schedule) depth(group *Group) int {
	for depth := 1; depth <= MaxDepth && group != nil; depth++ {
		if group.Parent == 0 {
			return depth
		}
		group = s.Group(group.Parent)
	}
	return MaxDepth + 1
}
