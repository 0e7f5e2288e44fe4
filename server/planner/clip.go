package planner

import (
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// OnlyTheClip is the refusal of anything that a link limited by a filter may not have.
func OnlyTheClip() error { return plan.Refuse(plan.Forbidden, onlyTheClip.With()) }

// throughShare gives what a share link shows of a state. With a filter, that is a schedule of its own,
// so that nothing drawn or counted from it can depend on the rest.
func (p *Planner) throughShare(ctx context.Context, whole *State, id string) (*State, error) {
	share, err := p.store.Share(ctx, id, p.instant())
	if err != nil {
		return nil, orRefusal(err, plan.NotFound, shareEnded.With())
	} else if share.Filter == "" {
		return whole, nil
	}
	today := p.Today()
	key := cacheKey{id: share.ID + "@" + today.String()} // a filter such as is:late depends on the day
	part, found := p.cache.get(key)
	if !found || part.rank != whole.Rank {
		filter, err := layout.ParseFilter(share.Filter)
		if err != nil {
			return nil, err
		}
		var kept []bool
		// Once its "Client 1" is renamed or gone, a filter would settle for "Client 10", or stop hiding it.
		if whole.LooseName(filter) == "" {
			kept = whole.Select(filter, today)
		}
		part.analysis = layout.Analyze(clip(whole.Analysis, kept, today))
		p.cache.put(key.id, whole.Rank, part.analysis)
	}
	state := whole.with(whole.Rank, part.analysis)
	state.Clipped = true
	return state, nil
}

// clipper copies items field by field, so that a field added to the model stays out until it is named here.
// It numbers them afresh, since gaps between IDs would count what was left out.
type clipper struct {
	whole *layout.Analysis
	part  *plan.Draft
	ids   map[plan.Ref]plan.ID
}

// clip copies the kept blocks with their actions, the links between them, the names of the lines, groups and members
// that they belong to, and the absences that fall on them.
func clip(whole *layout.Analysis, kept []bool, today plan.Day) *plan.Schedule {
	c := clipper{whole, plan.Empty().Edit(), map[plan.Ref]plan.ID{}}
	settings := &plan.Settings{Name: whole.Settings.Name, Calendar: c.calendar(whole.Settings.Calendar), Start: today.Midnight()}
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
	for _, link := range whole.Links {
		if link != nil && link.From.Kind == plan.KindBlock && link.To.Kind == plan.KindBlock && kept[link.From.ID] && kept[link.To.ID] {
			from, to := plan.BlockRef(c.ids[link.From]), plan.BlockRef(c.ids[link.To])
			c.part.Put(&plan.Link{ID: c.part.NewID(plan.KindLink), From: from, To: to, Type: link.Type, Lag: link.Lag})
		}
	}
	c.absences()
	return c.part.Done()
}

// once copies an item the first time that it is needed, and gives its new ID. 0 stays 0.
func (c *clipper) once(kind plan.Kind, old plan.ID, copyAs func(id plan.ID) plan.Item) plan.ID {
	ref := plan.Ref{Kind: kind, ID: old}
	if old != 0 && c.ids[ref] == 0 {
		c.ids[ref] = c.part.NewID(kind)
		c.part.Put(copyAs(c.ids[ref]))
	}
	return c.ids[ref]
}

func (c *clipper) block(b *plan.Block) {
	id := c.once(plan.KindBlock, b.ID, func(id plan.ID) plan.Item {
		copied := &plan.Block{
			ID: id, Line: c.line(b.Line), Calendar: c.calendar(b.Calendar), Label: b.Label, Tags: b.Tags, Color: b.Color, Notes: b.Notes,
			Duration: b.Duration, Elapsed: b.Elapsed, Opens: b.Opens, Pauses: b.Pauses, Constraint: b.Constraint, Deadline: b.Deadline,
			Progress: b.Progress, ActualStart: b.ActualStart, ActualEnd: b.ActualEnd,
		}
		for _, assignment := range c.whole.Assignees(b) {
			copied.Assignments = append(copied.Assignments, plan.Assignment{Member: c.member(assignment.Member), Percent: assignment.Percent})
		}
		return copied
	})
	c.part.SetDates(id, c.whole.Dates[b.ID])
	for _, old := range c.whole.ActionsOf(b.ID) {
		a := c.whole.Actions[old]
		c.part.Put(&plan.Action{ID: c.part.NewID(plan.KindAction), Block: id, Order: a.Order, Label: a.Label, Status: a.Status, Member: c.member(a.Member)})
	}
}

func (c *clipper) line(old plan.ID) plan.ID {
	return c.once(plan.KindLine, old, func(id plan.ID) plan.Item {
		line := c.whole.Lines[old]
		return &plan.Line{ID: id, Group: c.group(line.Group), Order: line.Order, Name: line.Name}
	})
}

func (c *clipper) group(old plan.ID) plan.ID {
	return c.once(plan.KindGroup, old, func(id plan.ID) plan.Item {
		group := c.whole.Groups[old]
		return &plan.Group{ID: id, Parent: c.group(group.Parent), Order: group.Order, Name: group.Name, Color: group.Color}
	})
}

func (c *clipper) member(old plan.ID) plan.ID {
	return c.once(plan.KindMember, old, func(id plan.ID) plan.Item {
		return &plan.Member{ID: id, Name: c.whole.Members[old].Name, Capacity: c.whole.Members[old].Capacity}
	})
}

// calendar keeps working time, and drops the names that people gave it.
func (c *clipper) calendar(old plan.ID) plan.ID {
	return c.once(plan.KindCalendar, old, func(id plan.ID) plan.Item {
		calendar := c.whole.Calendars[old]
		if holidays := c.whole.HolidaysOf(calendar.Country); holidays != nil {
			c.once(plan.KindHolidays, holidays.ID, func(id plan.ID) plan.Item {
				return &plan.Holidays{ID: id, Country: holidays.Country, FirstYear: holidays.FirstYear, LastYear: holidays.LastYear, Days: holidays.Days}
			})
		}
		exceptions := slices.Clone(calendar.Exceptions)
		for i := range exceptions {
			exceptions[i].Name = ""
		}
		return &plan.Calendar{ID: id, Name: "-", DayLength: calendar.DayLength, Week: calendar.Week, Exceptions: exceptions, Country: calendar.Country}
	})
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
	for _, absence := range c.whole.Absences {
		if absence == nil {
			continue
		}
		member := c.ids[plan.Ref{Kind: plan.KindMember, ID: absence.Member}]
		if slices.ContainsFunc(worked[member], func(s plan.Span) bool { return s.Start.Day() <= absence.Last && s.End.Day() >= absence.First }) {
			c.part.Put(&plan.Absence{ID: c.part.NewID(plan.KindAbsence), Member: member, First: absence.First, Last: absence.Last})
		}
	}
}
