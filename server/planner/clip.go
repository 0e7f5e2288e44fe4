package planner

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
)

// OnlyTheClip is the refusal of anything that a share link with a filter may not have.
func OnlyTheClip() error { return plan.Refuse(plan.Forbidden, onlyTheClip.With()) }

// clipper copies what everyone may see of each item that it keeps.
// It numbers them afresh, since gaps between IDs would count what was left out.
type clipper struct {
	whole  *layout.Analysis
	part   *plan.Draft
	newIDs map[plan.Ref]plan.ID
}

// clip copies the kept blocks with their actions, the links between them, the lines, groups and members
// that they belong to, and the absences that fall on them. It keeps every custom field, so the state must hold only those that the link shows.
func clip(whole *layout.Analysis, kept []bool, today plan.Day) *plan.Schedule {
	c := clipper{whole: whole, part: plan.Empty().Edit(), newIDs: map[plan.Ref]plan.ID{}}
	settings := fields.Redact(whole.Settings, fields.Everyone)
	settings.Calendar = c.calendar(settings.Calendar)
	settings.Fields = whole.Settings.Fields
	settings.Start = today.Midnight()
	for id, keep := range kept {
		if !keep {
			continue
		}
		c.block(whole.Blocks[id])
		if whole.Dates[id].Start == whole.Settings.Start {
			settings.Start = whole.Settings.Start // it decides how a milestone there is dated
		}
	}
	c.part.Put(settings)
	c.links()
	c.absences()
	return c.part.Done()
}

// once copies an item the first time that it is needed, and gives its new ID. 0 stays 0.
func (c *clipper) once(kind plan.Kind, old plan.ID, copyAs func(id plan.ID) plan.Item) plan.ID {
	ref := plan.Ref{Kind: kind, ID: old}
	if old != 0 && c.newIDs[ref] == 0 {
		c.newIDs[ref] = c.part.NewID(kind)
		c.part.Put(copyAs(c.newIDs[ref]))
	}
	return c.newIDs[ref]
}

func (c *clipper) block(original *plan.Block) {
	id := c.once(plan.KindBlock, original.ID, func(id plan.ID) plan.Item {
		block := fields.Redact(original, fields.Everyone)
		block.ID = id
		block.Fields = original.Fields
		block.Line = c.line(block.Line)
		block.Calendar = c.calendar(block.Calendar)
		block.Assignments = slices.Clone(c.whole.Assignees(original)) // its line's member is not shown
		for i := range block.Assignments {
			block.Assignments[i].Member = c.member(block.Assignments[i].Member)
		}
		return block
	})
	c.part.SetDates(id, c.whole.Dates[original.ID])
	for _, old := range c.whole.ActionsOf(original.ID) {
		action := fields.Redact(c.whole.Actions[old], fields.Everyone)
		action.ID = c.part.NewID(plan.KindAction)
		action.Block = id
		action.Member = c.member(action.Member)
		c.part.Put(action)
	}
}

func (c *clipper) line(old plan.ID) plan.ID {
	return c.once(plan.KindLine, old, func(id plan.ID) plan.Item {
		line := fields.Redact(c.whole.Lines[old], fields.Everyone)
		line.ID = id
		line.Group = c.group(line.Group)
		return line
	})
}

func (c *clipper) group(old plan.ID) plan.ID {
	return c.once(plan.KindGroup, old, func(id plan.ID) plan.Item {
		group := fields.Redact(c.whole.Groups[old], fields.Everyone)
		group.ID = id
		group.Fields = c.whole.Groups[old].Fields
		group.Parent = c.group(group.Parent)
		return group
	})
}

func (c *clipper) member(old plan.ID) plan.ID {
	return c.once(plan.KindMember, old, func(id plan.ID) plan.Item {
		member := fields.Redact(c.whole.Members[old], fields.Everyone)
		member.ID = id
		member.Calendar = c.calendar(member.Calendar)
		return member
	})
}

// calendar keeps working time, and drops the names that people gave it.
func (c *clipper) calendar(old plan.ID) plan.ID {
	return c.once(plan.KindCalendar, old, func(id plan.ID) plan.Item {
		calendar := fields.Redact(c.whole.Calendars[old], fields.Everyone)
		calendar.ID = id
		calendar.Name = "-" // a calendar must have one
		calendar.Exceptions = slices.Clone(calendar.Exceptions)
		for i := range calendar.Exceptions {
			calendar.Exceptions[i].Name = ""
		}
		c.holidays(calendar.Country)
		return calendar
	})
}

func (c *clipper) holidays(country string) {
	original := c.whole.HolidaysOf(country)
	if original == nil {
		return
	}
	c.once(plan.KindHolidays, original.ID, func(id plan.ID) plan.Item {
		holidays := fields.Redact(original, fields.Everyone)
		holidays.ID = id
		return holidays
	})
}

// links copies those that join two kept blocks.
func (c *clipper) links() {
	copied := func(end plan.Ref) bool { return end.Kind == plan.KindBlock && c.newIDs[end] != 0 }
	for _, original := range c.whole.Links {
		if original == nil || !copied(original.From) || !copied(original.To) {
			continue
		}
		link := fields.Redact(original, fields.Everyone)
		link.ID = c.part.NewID(plan.KindLink)
		link.From.ID = c.newIDs[original.From]
		link.To.ID = c.newIDs[original.To]
		c.part.Put(link)
	}
}

func (c *clipper) absences() {
	worked := map[plan.ID][]plan.Span{}
	for id, b := range c.part.Blocks {
		if b != nil {
			for _, assignment := range b.Assignments {
				worked[assignment.Member] = append(worked[assignment.Member], c.part.Dates[id])
			}
		}
	}
	for _, original := range c.whole.Absences {
		if original == nil {
			continue
		}
		member := c.newIDs[plan.Ref{Kind: plan.KindMember, ID: original.Member}]
		overlaps := func(span plan.Span) bool {
			return span.Start.Day() <= original.Last && span.End.Day() >= original.First
		}
		if slices.ContainsFunc(worked[member], overlaps) {
			absence := fields.Redact(original, fields.Everyone)
			absence.ID = c.part.NewID(plan.KindAbsence)
			absence.Member = member
			c.part.Put(absence)
		}
	}
}
