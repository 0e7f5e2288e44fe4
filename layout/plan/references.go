package plan

// sound reports whether the state is safe to compute with. It words no refusal, which keeps
// most checks on values out of the WASM module.
func (s *Schedule) sound() bool {
	for _, b := range s.Blocks {
		if b != nil && (!b.lengthInRange() || !b.pausesFit() || !b.Progress.inRange()) {
			return false
		}
	}
	for _, absence := range s.Absences {
		if absence != nil && (!absence.First.InRange() || !absence.Last.InRange() || absence.Last < absence.First) {
			return false
		}
	}
	for kind := range kindCount {
		for id, next := ID(1), s.NextID(kind); id < next; id++ {
			if !s.connected(Ref{kind, id}) {
				return false
			}
		}
	}
	return true
}

// connected reports whether everything that an item refers to exists.
func (s *Schedule) connected(ref Ref) bool {
	if ref.Kind == KindDates {
		return (s.Block(ref.ID) != nil) == s.Dates[ref.ID].InRange()
	}
	switch item := s.Get(ref).(type) {
	case nil:
		return ref != SettingsRef
	case *Settings:
		return item.Calendar != 0 && at(s.clocks, item.Calendar) != nil
	case *Calendar:
		return s.clocks[item.ID] != nil
	case *Absence:
		return s.Member(item.Member) != nil
	case *Group:
		return s.depth(item) <= MaxDepth
	case *Line:
		return (item.Group == 0 || s.Group(item.Group) != nil) && (item.Member == 0 || s.Member(item.Member) != nil)
	case *Block:
		for _, assignment := range item.Assignments {
			if s.Member(assignment.Member) == nil {
				return false
			}
		}
		return s.Line(item.Line) != nil && at(s.clocks, item.Calendar) != nil
	case *Action:
		return s.Block(item.Block) != nil && (item.Member == 0 || s.Member(item.Member) != nil)
	case *Link:
		return s.linkable(item.From) && s.linkable(item.To)
	}
	return true
}

func (s *Schedule) linkable(end Ref) bool {
	return end.Kind == KindBlock && s.Block(end.ID) != nil || end.Kind == KindGroup && s.Group(end.ID) != nil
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
