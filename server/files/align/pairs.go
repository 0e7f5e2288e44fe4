package align

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// kinds are those of the items that are paired.
var kinds = []plan.Kind{
	plan.KindHolidays, plan.KindCalendar, plan.KindMember, plan.KindAbsence,
	plan.KindGroup, plan.KindLine, plan.KindBlock, plan.KindAction, plan.KindLink,
}

// pairing gives each of their items an ID in our schedule: that of the same item, or a new one.
type pairing struct {
	ours, theirs *layout.Analysis
	ids          map[plan.Kind][]plan.ID // by their ID
	taken        map[plan.Kind][]bool    // by our ID
	fields       map[plan.ID]plan.ID     // custom fields, by their ID
	series       map[plan.ID]plan.ID     // of recurring blocks, by their number
}

// newPairing goes through the kinds in an order in which each refers only to those before it.
func newPairing(ours, theirs *layout.Analysis, keepLines bool) *pairing {
	p := &pairing{ours: ours, theirs: theirs, ids: map[plan.Kind][]plan.ID{}, taken: map[plan.Kind][]bool{}}
	for _, kind := range kinds {
		p.ids[kind] = make([]plan.ID, theirs.NextID(kind))
		p.taken[kind] = make([]bool, ours.NextID(kind))
	}
	pairBy(p, ours.Holidays, theirs.Holidays, func(h *plan.Holidays) string { return h.Country })
	p.pairCalendars()
	p.pairEntries(membersOf)
	p.pairEntries(outlineOf)
	p.number(plan.KindHolidays, plan.KindCalendar, plan.KindMember, plan.KindGroup, plan.KindBlock)

	p.pairLines(keepLines)
	p.pairFields()
	p.pairSeries()
	p.pairDependents()
	p.number(plan.KindAbsence, plan.KindLine, plan.KindAction, plan.KindLink)
	return p
}

func (p *pairing) pair(kind plan.Kind, ours, theirs plan.ID) {
	p.ids[kind][theirs] = ours
	p.taken[kind][ours] = true
}

// number gives new IDs to the items that have no partner.
func (p *pairing) number(kinds ...plan.Kind) {
	for _, kind := range kinds {
		next := p.ours.NextID(kind)
		for id, given := range p.ids[kind] {
			if given == 0 && p.theirs.Get(plan.Ref{Kind: kind, ID: plan.ID(id)}) != nil {
				p.ids[kind][id] = next
				next++
			}
		}
	}
}

func (p *pairing) pairEntries(list func(*layout.Analysis) ([]Entry, []plan.Ref)) {
	ours, ourRefs := list(p.ours)
	theirs, theirRefs := list(p.theirs)
	for i := range theirs {
		theirs[i].OwnID = "" // their IDs count from 1 as ours do, and prove nothing
	}
	for i, place := range Match(ours, theirs, true) {
		if place != 0 {
			p.pair(ourRefs[place].Kind, ourRefs[place].ID, theirRefs[i+1].ID)
		}
	}
}

// pairBy pairs, in order, the items that have no partner yet and share a key. Both tables must refer to other items by our IDs.
func pairBy[T any, Key comparable](p *pairing, ours, theirs []*T, key func(*T) Key) {
	kind := plan.RefOf(any(new(T)).(plan.Item)).Kind
	free := map[Key][]plan.ID{}
	for id, item := range ours {
		if item != nil && !p.taken[kind][id] {
			free[key(item)] = append(free[key(item)], plan.ID(id))
		}
	}
	for id, item := range theirs {
		if item == nil || p.ids[kind][id] != 0 {
			continue
		}
		if candidates := free[key(item)]; len(candidates) > 0 {
			p.pair(kind, candidates[0], plan.ID(id))
			free[key(item)] = candidates[1:]
		}
	}
}

// pairCalendars goes by name. The schedule's own calendar is recognised under a new name too.
func (p *pairing) pairCalendars() {
	pairBy(p, p.ours.Calendars, p.theirs.Calendars, func(c *plan.Calendar) string { return layout.Fold(c.Name) })
	ours := p.ours.Settings.Calendar
	theirs := p.theirs.Settings.Calendar
	if !p.taken[plan.KindCalendar][ours] && p.ids[plan.KindCalendar][theirs] == 0 {
		p.pair(plan.KindCalendar, ours, theirs)
	}
}

// pairLines gives each line that of its first block. With keepLines, blocks that shared a line go on sharing it within a group.
func (p *pairing) pairLines(keepLines bool) {
	groups := make([]plan.ID, p.ours.NextID(plan.KindLine)) // by our line: where it now is
	for _, id := range p.theirs.Outline().BlocksIn(0) {
		ours := p.ours.Block(p.ids[plan.KindBlock][id])
		line := p.theirs.Lines[p.theirs.Blocks[id].Line]
		if ours == nil || p.ids[plan.KindLine][line.ID] != 0 {
			continue
		}
		group := p.ids[plan.KindGroup][line.Group]
		if !p.taken[plan.KindLine][ours.Line] || keepLines && groups[ours.Line] == group {
			p.pair(plan.KindLine, ours.Line, line.ID)
			groups[ours.Line] = group
		}
	}
}

func (p *pairing) pairFields() {
	byName := map[string]plan.ID{}
	last := p.ours.Settings.RetiredField
	for _, field := range p.ours.Settings.Fields {
		byName[layout.Fold(field.Name)] = field.ID
		last = max(last, field.ID)
	}
	p.fields = map[plan.ID]plan.ID{}
	for _, field := range p.theirs.Settings.Fields {
		id := byName[layout.Fold(field.Name)]
		if id == 0 {
			last++
			id = last
		}
		p.fields[field.ID] = id
	}
}

// pairSeries gives each series the number of one that its blocks were in, or else a new one.
func (p *pairing) pairSeries() {
	p.series = map[plan.ID]plan.ID{}
	taken := map[plan.ID]bool{0: true}
	for id, block := range p.theirs.Blocks {
		if block == nil || block.Series == 0 || p.series[block.Series] != 0 {
			continue
		}
		if ours := p.ours.Block(p.ids[plan.KindBlock][id]); ours != nil && !taken[ours.Series] {
			p.series[block.Series] = ours.Series
			taken[ours.Series] = true
		}
	}
	for id, block := range p.theirs.Blocks {
		if block == nil || block.Series == 0 || p.series[block.Series] != 0 {
			continue
		}
		number := p.ids[plan.KindBlock][id]
		for taken[number] {
			number++
		}
		p.series[block.Series] = number
		taken[number] = true
	}
}

// pairDependents pairs the items that are known by what they belong to.
func (p *pairing) pairDependents() {
	type days struct {
		member      plan.ID
		first, last plan.Day
	}
	pairBy(p, p.ours.Absences, each(p.theirs.Absences, p.absence), func(a *plan.Absence) days { return days{a.Member, a.First, a.Last} })

	type step struct {
		block plan.ID
		label string
	}
	pairBy(p, p.ours.Actions, each(p.theirs.Actions, p.action), func(a *plan.Action) step { return step{a.Block, a.Label} })

	links := each(p.theirs.Links, p.link)
	pairBy(p, p.ours.Links, links, func(l *plan.Link) plan.Link { return plan.Link{From: l.From, To: l.To, Type: l.Type, Lag: l.Lag} })
	pairBy(p, p.ours.Links, links, func(l *plan.Link) plan.Link { return plan.Link{From: l.From, To: l.To, Type: l.Type} })
	pairBy(p, p.ours.Links, links, func(l *plan.Link) plan.Link { return plan.Link{From: l.From, To: l.To} })
}

// each converts the items of a table, which keep their places.
func each[T any](table []*T, convert func(T) *T) []*T {
	converted := make([]*T, len(table))
	for id, item := range table {
		if item != nil {
			converted[id] = convert(*item)
		}
	}
	return converted
}
