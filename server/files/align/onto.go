package align

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Onto gives their schedule as a state of ours. An item that both have keeps our ID, and any other gets one that ours never used.
// With keepLines, blocks that share a line of ours stay on it for as long as they are in one group.
func Onto(ours, theirs *layout.Analysis, keepLines bool) *plan.Schedule {
	p := newPairing(ours, theirs, keepLines)
	draft := ours.Edit()
	for _, kind := range kinds {
		for id, taken := range p.taken[kind] {
			if ref := (plan.Ref{Kind: kind, ID: plan.ID(id)}); !taken && ours.Get(ref) != nil {
				draft.Remove(ref)
			}
		}
	}
	draft.Put(p.settings(*theirs.Settings))
	put(draft, theirs.Holidays, p.holidays)
	put(draft, theirs.Calendars, p.calendar)
	put(draft, theirs.Members, p.member)
	put(draft, theirs.Absences, p.absence)
	put(draft, theirs.Blocks, p.block)
	put(draft, theirs.Actions, p.action)
	put(draft, theirs.Links, p.link)
	for id, block := range theirs.Blocks {
		if block != nil {
			draft.SetDates(p.ids[plan.KindBlock][id], theirs.Dates[id])
		}
	}
	p.putRows(draft, 0)
	return draft.Done()
}

func put[T any](draft *plan.Draft, table []*T, convert func(T) *T) {
	for _, item := range table {
		if item != nil {
			draft.Put(any(convert(*item)).(plan.Item))
		}
	}
}

// putRows writes all that one of their groups holds.
func (p *pairing) putRows(draft *plan.Draft, theirGroup plan.ID) {
	parent := p.ids[plan.KindGroup][theirGroup]
	var rows []plan.Ref
	var places []place
	outline := p.theirs.Outline()
	first, end := outline.RowsIn(theirGroup)
	seen := map[plan.Ref]bool{}
	for row := first; row < end; row = int(outline.Rows[row].End) {
		theirs := outline.Rows[row].Ref
		if ours := p.ref(theirs); !seen[ours] { // several of their lines may be one of ours
			seen[ours] = true
			rows = append(rows, theirs)
			places = append(places, placeIn(parent, p.ours.Get(ours)))
		}
	}
	for i, order := range ordersFor(places) {
		theirs := rows[i]
		if theirs.Kind == plan.KindLine {
			draft.Put(p.line(*p.theirs.Lines[theirs.ID], order))
			continue
		}
		draft.Put(p.group(*p.theirs.Groups[theirs.ID], order))
		p.putRows(draft, theirs.ID)
	}
}

// placeIn gives where a group or a line is within a parent, if it is there.
func placeIn(parent plan.ID, row plan.Item) place {
	switch row := row.(type) {
	case *plan.Group:
		return place{row.Order, row.Parent == parent}
	case *plan.Line:
		return place{row.Order, row.Group == parent}
	}
	return place{}
}

// The methods below copy one of their items, with our IDs for it and for all that it refers to.

func (p *pairing) ref(theirs plan.Ref) plan.Ref {
	return plan.Ref{Kind: theirs.Kind, ID: p.ids[theirs.Kind][theirs.ID]}
}

func (p *pairing) settings(s plan.Settings) *plan.Settings {
	s.Calendar = p.ids[plan.KindCalendar][s.Calendar]
	s.RetiredField = p.ours.Settings.RetiredField
	s.Fields = slices.Clone(s.Fields)
	for i := range s.Fields {
		s.Fields[i].ID = p.fields[s.Fields[i].ID]
	}
	return &s
}

func (p *pairing) holidays(h plan.Holidays) *plan.Holidays {
	h.ID = p.ids[plan.KindHolidays][h.ID]
	return &h
}

func (p *pairing) calendar(c plan.Calendar) *plan.Calendar {
	c.ID = p.ids[plan.KindCalendar][c.ID]
	return &c
}

func (p *pairing) member(m plan.Member) *plan.Member {
	m.ID = p.ids[plan.KindMember][m.ID]
	m.Calendar = p.ids[plan.KindCalendar][m.Calendar]
	return &m
}

func (p *pairing) absence(a plan.Absence) *plan.Absence {
	a.ID = p.ids[plan.KindAbsence][a.ID]
	a.Member = p.ids[plan.KindMember][a.Member]
	return &a
}

func (p *pairing) group(g plan.Group, order int32) *plan.Group {
	g.ID = p.ids[plan.KindGroup][g.ID]
	g.Parent = p.ids[plan.KindGroup][g.Parent]
	g.Order = order
	g.Fields = p.values(g.Fields)
	g.Assignments = p.assignments(g.Assignments)
	return &g
}

func (p *pairing) line(l plan.Line, order int32) *plan.Line {
	l.ID = p.ids[plan.KindLine][l.ID]
	l.Group = p.ids[plan.KindGroup][l.Group]
	l.Member = p.ids[plan.KindMember][l.Member]
	l.Order = order
	return &l
}

func (p *pairing) block(b plan.Block) *plan.Block {
	b.ID = p.ids[plan.KindBlock][b.ID]
	b.Line = p.ids[plan.KindLine][b.Line]
	b.Calendar = p.ids[plan.KindCalendar][b.Calendar]
	b.Series = p.series[b.Series]
	b.Fields = p.values(b.Fields)
	b.Assignments = p.assignments(b.Assignments)
	return &b
}

func (p *pairing) assignments(theirs []plan.Assignment) []plan.Assignment {
	assignments := slices.Clone(theirs)
	for i := range assignments {
		assignments[i].Member = p.ids[plan.KindMember][assignments[i].Member]
	}
	return assignments
}

func (p *pairing) action(a plan.Action) *plan.Action {
	a.ID = p.ids[plan.KindAction][a.ID]
	a.Block = p.ids[plan.KindBlock][a.Block]
	a.Member = p.ids[plan.KindMember][a.Member]
	return &a
}

func (p *pairing) link(l plan.Link) *plan.Link {
	l.ID = p.ids[plan.KindLink][l.ID]
	l.From = p.ref(l.From)
	l.To = p.ref(l.To)
	return &l
}

func (p *pairing) values(theirs []plan.FieldValue) []plan.FieldValue {
	values := slices.Clone(theirs)
	for i := range values {
		values[i].Field = p.fields[values[i].Field]
	}
	slices.SortFunc(values, func(a, b plan.FieldValue) int { return cmp.Compare(a.Field, b.Field) })
	return values
}
