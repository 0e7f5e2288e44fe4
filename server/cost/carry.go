package cost

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Carry works out a state's total from that of the state before some changes, pricing only what they touch.
func Carry(before, after *layout.Analysis, changes []plan.Change) {
	if after.Attached(tallyKey{}) != nil {
		return
	}
	total := tallyOf(before)
	hasRates := anyRate(before.Schedule) || anyRate(after.Schedule)
	if total.gross > plan.MaxMoney || hasRates && slices.ContainsFunc(changes, repricesAll) {
		return // it is added up afresh when asked for
	}
	touched := touchedBy(changes, after.Schedule, hasRates)
	if hasRates { // only then does a group's own cost depend on what it holds
		touched.addGroupsAround(before.Schedule, after.Schedule)
	}
	removed := touched.tallyIn(before)
	added := touched.tallyIn(after)
	after.Attach(tallyKey{}, tally{net: plus(total.net-removed.net, added.net), gross: plus(total.gross-removed.gross, added.gross)})
}

func anyRate(s *plan.Schedule) bool {
	return slices.ContainsFunc(s.Members, func(m *plan.Member) bool { return m != nil && len(m.Rates) > 0 })
}

// repricesAll reports whether a change may alter the working time of any block or group.
func repricesAll(change plan.Change) bool {
	if old, isSettings := change.Before.(*plan.Settings); isSettings {
		now, _ := change.After.(*plan.Settings)
		return now != nil && (now.Calendar != old.Calendar || now.Start != old.Start) // an empty group lies at the start
	}
	return change.Ref.Kind == plan.KindCalendar || change.Ref.Kind == plan.KindHolidays
}

// touched are the items whose cost some changes may have altered. An ID may repeat.
type touched struct {
	blocks, lines, groups []plan.ID
}

func touchedBy(changes []plan.Change, after *plan.Schedule, hasRates bool) *touched {
	t := &touched{}
	members := map[plan.ID]bool{}
	restaffedLines := map[plan.ID]bool{}
	for _, change := range changes {
		id := change.Ref.ID
		switch kind := change.Ref.Kind; {
		case kind == plan.KindBlock, kind == plan.KindDates && hasRates:
			t.blocks = append(t.blocks, id)
		case kind == plan.KindGroup:
			t.groups = append(t.groups, id)
		case kind == plan.KindLine:
			t.lines = append(t.lines, id)
			if old, existed := change.Before.(*plan.Line); existed && change.After != nil && old.Member != after.Lines[id].Member {
				restaffedLines[id] = true
			}
		case kind == plan.KindMember && change.Before != nil:
			members[id] = true
		case kind == plan.KindAbsence && hasRates:
			for _, item := range []plan.Item{change.Before, change.After} {
				if absence, exists := item.(*plan.Absence); exists {
					members[absence.Member] = true
				}
			}
		}
	}
	if len(members)+len(restaffedLines) > 0 {
		t.addWorkOf(after, members, restaffedLines)
	}
	return t
}

// addWorkOf adds the blocks and groups of some members, and the blocks on some lines.
func (t *touched) addWorkOf(s *plan.Schedule, members, lines map[plan.ID]bool) {
	isTheirs := func(assignment plan.Assignment) bool { return members[assignment.Member] }
	for _, b := range s.Blocks {
		if b != nil && (lines[b.Line] || slices.ContainsFunc(s.Assignees(b), isTheirs)) {
			t.blocks = append(t.blocks, b.ID)
		}
	}
	for _, group := range s.Groups {
		if group != nil && slices.ContainsFunc(group.Assignments, isTheirs) {
			t.groups = append(t.groups, group.ID)
		}
	}
}

// addGroupsAround adds the groups with members of their own that hold a touched item in any of some states.
func (t *touched) addGroupsAround(states ...*plan.Schedule) {
	for _, s := range states {
		visited := make([]bool, len(s.Groups))
		climb := func(group plan.ID) {
			for ; group != 0 && !visited[group]; group = s.Groups[group].Parent {
				visited[group] = true
				if hasOwnMembers(s.Groups[group]) {
					t.groups = append(t.groups, group)
				}
			}
		}
		for _, id := range t.groups {
			if group := s.Group(id); group != nil {
				climb(group.Parent)
			}
		}
		for _, id := range t.lines {
			if line := s.Line(id); line != nil {
				climb(line.Group)
			}
		}
		for _, id := range t.blocks {
			if b := s.Block(id); b != nil {
				climb(s.GroupOf(b))
			}
		}
	}
}

// tallyIn adds up what the items cost in a state, which may lack some.
func (t *touched) tallyIn(a *layout.Analysis) (sum tally) {
	k := &biller{Schedule: a.Schedule}
	for _, id := range distinct(t.blocks) {
		sum.addBlock(k, id)
	}
	var groups []*plan.Group
	for _, id := range distinct(t.groups) {
		groups = append(groups, a.Group(id))
	}
	if groups != nil {
		sum.addGroups(groups, a.OwnWorkOf(groups))
	}
	return sum
}

func distinct(ids []plan.ID) []plan.ID { return slices.Compact(slices.Sorted(slices.Values(ids))) }
