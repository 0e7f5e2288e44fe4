// Package plan is the model of a schedule: its items, working-time calendars, changes and their
// inverses, refusals, and the binary codec. Like everything under layout, it has no clock and no I/O.
package plan

// Schedule is one immutable state of a plan; a Draft makes the next one.
// Each table is indexed by ID, with nil at 0 and wherever an item was deleted. Tables never shrink,
// so their lengths are the counters that keep IDs from being reused.
type Schedule struct {
	Settings  *Settings
	Holidays  []*Holidays
	Calendars []*Calendar
	Members   []*Member
	Absences  []*Absence
	Groups    []*Group
	Lines     []*Line
	Blocks    []*Block
	Dates     []Span // by block ID
	Actions   []*Action
	Links     []*Link

	clocks []*Clock         // by calendar ID; at 0, the schedule's own
	shape  *byte            // only its address matters: any change to the outline or the links makes a new one
	stamps [kindCount]*byte // likewise, for any change to each table except Dates

	memberClocks *memberClocks
}

// Empty is the state before a journal's first entry. It has no settings and no calendar yet.
func Empty() *Schedule { return &Schedule{} }

// New returns a schedule with the standard calendar and nothing planned.
func New(name string, start Day) *Schedule {
	draft := Empty().Edit()
	calendar := StandardCalendar()
	calendar.ID = draft.NewID(KindCalendar)
	draft.Put(calendar)
	draft.Put(&Settings{Name: name, Calendar: calendar.ID, Start: draft.Clock(calendar.ID).Opening(start)})
	return draft.Done()
}

func entryAt[T any](table []*T, id ID) *T {
	if id < 0 || int(id) >= len(table) {
		return nil
	}
	return table[id]
}

// Calendar returns a calendar, or nil. 0 is the schedule's own.
func (s *Schedule) Calendar(id ID) *Calendar {
	if id == 0 {
		id = s.Settings.Calendar
	}
	return entryAt(s.Calendars, id)
}

// Member returns a member, or nil.
func (s *Schedule) Member(id ID) *Member { return entryAt(s.Members, id) }

// Group returns a group, or nil.
func (s *Schedule) Group(id ID) *Group { return entryAt(s.Groups, id) }

// Line returns a line, or nil.
func (s *Schedule) Line(id ID) *Line { return entryAt(s.Lines, id) }

// Block returns a block, or nil.
func (s *Schedule) Block(id ID) *Block { return entryAt(s.Blocks, id) }

// Action returns an action, or nil.
func (s *Schedule) Action(id ID) *Action { return entryAt(s.Actions, id) }

// Link returns a link, or nil.
func (s *Schedule) Link(id ID) *Link { return entryAt(s.Links, id) }

// HolidaysOf returns a country's stored holidays, or nil.
func (s *Schedule) HolidaysOf(country string) *Holidays {
	for _, holidays := range s.Holidays {
		if holidays != nil && holidays.Country == country {
			return holidays
		}
	}
	return nil
}

// Clock returns a calendar's clock. 0 is the schedule's own.
func (s *Schedule) Clock(calendar ID) *Clock { return s.clocks[calendar] }

// ClockOf returns the clock on which a block's duration runs.
func (s *Schedule) ClockOf(b *Block) *Clock {
	if b.Elapsed {
		return always
	}
	return s.clocks[b.Calendar]
}

// LagClock returns the clock on which a link's lag runs.
func (s *Schedule) LagClock(link *Link) *Clock {
	end := link.To
	if link.Lag.Unit == PredecessorLag {
		end = link.From
	}
	switch {
	case link.Lag.Unit.Elapsed():
		return always
	case end.Kind == KindBlock:
		return s.clocks[s.Blocks[end.ID].Calendar]
	}
	return s.clocks[0]
}

// LagText words a link's lag so that ParseAmount reads it back, or is empty for none.
func (s *Schedule) LagText(link *Link) string {
	switch {
	case link.Lag.Amount == 0:
		return ""
	case link.Lag.Unit == PercentLag:
		return itoa(link.Lag.Amount) + "%"
	case link.Lag.Unit == ElapsedPercentLag:
		return itoa(link.Lag.Amount) + "e%"
	}
	return s.LagClock(link).Text(Minutes(link.Lag.Amount))
}

// Moments words a block's dates as people read them. The end is the last day worked.
func (s *Schedule) Moments(id ID) (start, end Moment) { return s.MomentsAt(s.Blocks[id], s.Dates[id]) }

// MomentsAt words other dates for a block, such as its late dates.
func (s *Schedule) MomentsAt(b *Block, span Span) (start, end Moment) {
	clock := s.ClockOf(b)
	switch {
	case span.Start != span.End:
		start, end = clock.StartMoment(span.Start), clock.EndMoment(span.End)
		if end.Day < start.Day {
			end = MomentAt(span.End)
		}
		return start, end
	case span.Start == s.Settings.Start: // a milestone there never reads as the evening before
		start = clock.StartMoment(span.Start)
	default:
		start = clock.PointMoment(span.Start)
	}
	return start, start
}

// ActualMoments words a block's actual dates; either may be no date.
func (s *Schedule) ActualMoments(b *Block) (start, end Moment) {
	if b.Milestone() && b.ActualEnd != 0 {
		return s.MomentsAt(b, Span{b.ActualEnd, b.ActualEnd})
	}
	return s.ClockOf(b).StartMoment(b.ActualStart), s.ClockOf(b).EndMoment(b.ActualEnd)
}

// GroupOf returns the ID of the group that directly holds a block, or 0.
func (s *Schedule) GroupOf(b *Block) ID { return s.Lines[b.Line].Group }

// Within reports whether a group is the ancestor itself or nested in it.
func (s *Schedule) Within(group, ancestor ID) bool {
	for group != 0 && group != ancestor {
		group = s.Groups[group].Parent
	}
	return group == ancestor
}

// Assignees are the members who work on a block: its own, or else its line's, full time.
func (s *Schedule) Assignees(b *Block) []Assignment {
	if member := s.Lines[b.Line].Member; len(b.Assignments) == 0 && member != 0 {
		return []Assignment{{Member: member, Percent: min(s.Members[member].Capacity, 100)}}
	}
	return b.Assignments
}

// SameShape reports whether two states are known to have the same groups, lines, links and
// blocks per line, so that what was derived from those for one serves the other.
func (s *Schedule) SameShape(other *Schedule) bool { return s.shape == other.shape }

// SameBut reports whether two states are known to differ only by dates and by items of some kinds.
func (s *Schedule) SameBut(other *Schedule, kinds ...Kind) bool {
	stamps := s.stamps
	for _, kind := range kinds {
		stamps[kind] = other.stamps[kind]
	}
	return stamps == other.stamps
}

// Live counts the items of a table.
func Live[T any](table []*T) int {
	count := 0
	for _, item := range table {
		if item != nil {
			count++
		}
	}
	return count
}

// Name returns an item's name or label. It is empty for a missing item, an unnamed line, and kinds without names.
func (s *Schedule) Name(ref Ref) string {
	switch item := s.Get(ref).(type) {
	case *Settings:
		return item.Name
	case *Calendar:
		return item.Name
	case *Member:
		return item.Name
	case *Group:
		return item.Name
	case *Line:
		return item.Name
	case *Block:
		return item.Label
	case *Action:
		return item.Label
	}
	return ""
}
