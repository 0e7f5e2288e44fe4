package update

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/merge"
)

// keepItems gives back the kinds of item that the file has no say on, unless what they belong to is gone.
func (u *updater) keepItems() {
	// Stored holidays stay as they are, so that a correction to our rules moves nothing.
	for _, holidays := range itemsOf(u.ours.Schedule, plan.KindHolidays) {
		u.Put(holidays)
	}
	if plan.Live(u.theirs.Actions) == 0 {
		u.keepAll(plan.KindAction)
	}
	if u.speaksOfEverything() {
		return
	}
	u.keepAll(plan.KindCalendar)
	u.keepAll(plan.KindMember)
	if plan.Live(u.theirs.Absences) == 0 || u.Fill {
		u.keepAll(plan.KindAbsence)
	}
	if plan.Live(u.theirs.Links) == 0 && !u.Doc.Columns["predecessors"] {
		u.keepAll(plan.KindLink)
	}
}

func (u *updater) keepAll(kind plan.Kind) {
	for ref, item := range itemsOf(u.ours.Schedule, kind) {
		if u.Get(ref) == nil && u.hasItsOwners(item) {
			u.Put(item)
			u.noteKept(kind.Noun(2))
		}
	}
}

func (u *updater) hasItsOwners(item plan.Item) bool {
	switch item := item.(type) {
	case *plan.Action:
		return u.Block(item.Block) != nil
	case *plan.Link:
		return u.Get(item.From) != nil && u.Get(item.To) != nil
	}
	return true
}

// keepLockedBlocks makes a conflict of each locked block that the file changes or lacks.
func (u *updater) keepLockedBlocks() {
	for _, ours := range u.ours.Blocks {
		if ours == nil || !ours.Locked || ours.IsMirror() {
			continue
		}
		kept := *ours
		theirs := u.Block(ours.ID)
		if theirs != nil {
			// Its place and its key are not its own to keep.
			kept.Line = theirs.Line
			kept.SourceID = theirs.SourceID
			if plan.Equal(&kept, theirs) && u.Dates[ours.ID] == u.ours.Dates[ours.ID] {
				continue
			}
		}
		conflict := u.Settle(merge.LockedBlock(u.ours, ours.ID, theirs == nil))
		u.conflicts = append(u.conflicts, conflict)
		if conflict.Taken {
			continue
		}
		u.Put(&kept)
		u.SetDates(ours.ID, u.ours.Dates[ours.ID])
		if theirs == nil {
			u.keepWhatGoesWith(ours.ID)
		}
	}
}

// keepWhatGoesWith gives back the line, groups and actions of a block that stays though the file lacks it.
func (u *updater) keepWhatGoesWith(block plan.ID) {
	for _, action := range u.ours.ActionsOf(block) {
		u.Put(u.ours.Actions[action])
	}
	line := u.ours.Blocks[block].Line
	u.giveBack(plan.KindLine, line)
	for group := u.Lines[line].Group; group != 0 && u.Group(group) == nil; group = u.Groups[group].Parent {
		u.giveBack(plan.KindGroup, group)
	}
}

// keepWhatIsReferredTo gives back the members and calendars that the file lacks and something kept needs.
func (u *updater) keepWhatIsReferredTo() {
	for _, block := range u.Blocks {
		if block == nil {
			continue
		}
		u.giveBack(plan.KindCalendar, block.Calendar)
		u.giveBackMembers(block.Assignments)
	}
	for _, group := range u.Groups {
		if group != nil {
			u.giveBackMembers(group.Assignments)
		}
	}
	for _, line := range u.Lines {
		if line != nil {
			u.giveBack(plan.KindMember, line.Member)
		}
	}
	for _, action := range u.Actions {
		if action != nil {
			u.giveBack(plan.KindMember, action.Member)
		}
	}
	for _, member := range u.Members {
		if member != nil {
			u.giveBack(plan.KindCalendar, member.Calendar)
		}
	}
}

func (u *updater) giveBackMembers(assignments []plan.Assignment) {
	for _, assignment := range assignments {
		u.giveBack(plan.KindMember, assignment.Member)
	}
}

// giveBack puts back one of our items, if it is missing.
func (u *updater) giveBack(kind plan.Kind, id plan.ID) {
	if ref := (plan.Ref{Kind: kind, ID: id}); id != 0 && u.Get(ref) == nil {
		u.Put(u.ours.Get(ref))
	}
}
