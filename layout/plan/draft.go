package plan

import "slices"

// Draft is a schedule being changed. It copies a table the first time it writes to it, so the state
// it came from stays valid. It checks nothing: see Schedule.Check.
type Draft struct {
	Schedule
	owned [kindCount]bool // by kind: the table is the draft's own copy

	Reshaped func(Ref) // unless nil, it hears of each write that gives the draft another shape
}

// Edit starts a draft of the next state.
func (s *Schedule) Edit() *Draft { return &Draft{Schedule: *s} }

// Done returns the draft's current state. The draft may go on without affecting it.
func (d *Draft) Done() *Schedule {
	d.owned = [kindCount]bool{}
	return d.Peek()
}

// Peek returns the current state without making later writes copy. It holds only until the next write.
func (d *Draft) Peek() *Schedule {
	state := d.Schedule
	return &state
}

// NewID draws the next ID of a kind.
func (d *Draft) NewID(kind Kind) ID {
	id := d.NextID(kind)
	d.Set(Ref{kind, id}, nil)
	return id
}

// Put adds or replaces an item under its own ID. For a block's dates, use SetDates.
func (d *Draft) Put(item Item) { d.Set(RefOf(item), item) }

// SetDates places a block.
func (d *Draft) SetDates(block ID, span Span) {
	setEntry(&d.Dates, &d.owned[KindDates], block, span)
}

// OwnDates gives the table of dates to write to, until the next call of Done.
func (d *Draft) OwnDates() []Span {
	if len(d.Dates) > 0 {
		d.SetDates(0, Span{}) // any write copies a shared table
	}
	return d.Dates
}

// SetAllDates shares a table of dates as long as the table of blocks; a later write copies it.
func (d *Draft) SetAllDates(dates []Span) {
	d.Dates = dates
	d.owned[KindDates] = false
}

// Remove deletes an item, and a block's dates with it, but nothing that refers to it.
func (d *Draft) Remove(ref Ref) {
	d.Set(ref, nil)
	if ref.Kind == KindBlock {
		d.SetDates(ref.ID, Span{})
	}
}

// Set stores an item of the reference's kind, or nil.
func (d *Draft) Set(ref Ref, item Item) {
	owned := &d.owned[ref.Kind]
	if ref.Kind != KindDates {
		d.stamps[ref.Kind] = new(byte)
	}
	switch ref.Kind {
	case KindSettings:
		d.Settings, _ = item.(*Settings)
		d.indexCalendars()
	case KindHolidays:
		putItem(&d.Holidays, owned, ref.ID, item)
		d.indexCalendars()
	case KindCalendar:
		putItem(&d.Calendars, owned, ref.ID, item)
		d.indexCalendars()
	case KindMember:
		putItem(&d.Members, owned, ref.ID, item)
		d.memberClocks = &memberClocks{}
	case KindAbsence:
		putItem(&d.Absences, owned, ref.ID, item)
		d.memberClocks = &memberClocks{}
	case KindGroup:
		putItem(&d.Groups, owned, ref.ID, item)
		d.reshape(ref)
	case KindLine:
		putItem(&d.Lines, owned, ref.ID, item)
		d.reshape(ref)
	case KindBlock:
		before := d.Block(ref.ID)
		putItem(&d.Blocks, owned, ref.ID, item)
		if after := d.Blocks[ref.ID]; before == nil || after == nil || before.Line != after.Line || before.Passive() != after.Passive() {
			d.reshape(ref)
		}
		if int(ref.ID) >= len(d.Dates) {
			d.SetDates(ref.ID, Span{})
		}
	case KindDates:
		span, _ := item.(Span)
		d.SetDates(ref.ID, span)
	case KindAction:
		putItem(&d.Actions, owned, ref.ID, item)
	case KindLink:
		putItem(&d.Links, owned, ref.ID, item)
		d.reshape(ref)
	}
}

func (d *Draft) reshape(ref Ref) {
	d.shape = new(byte)
	if d.Reshaped != nil {
		d.Reshaped(ref)
	}
}

func putItem[T any](table *[]*T, owned *bool, id ID, item Item) {
	value, _ := any(item).(*T)
	setEntry(table, owned, id, value)
}

// setEntry writes to a table, first copying it if it is shared and extending it if it is too short.
func setEntry[T any](table *[]T, owned *bool, id ID, value T) {
	if !*owned {
		const room = 16 // so that adding a few items does not copy the table twice
		*table = append(make([]T, 0, len(*table)+room), *table...)
		*owned = true
	}
	if missing := int(id) + 1 - len(*table); missing > 0 {
		*table = append(*table, make([]T, missing)...)
	}
	(*table)[id] = value
}

// indexCalendars gives each valid calendar a clock, reusing it if the calendar and its holidays are unchanged.
func (d *Draft) indexCalendars() {
	clocks := make([]*Clock, d.NextID(KindCalendar))
	for id, calendar := range d.Calendars {
		if calendar == nil {
			continue
		}
		holidays := d.HolidaysOf(calendar.Country)
		if old := entryAt(d.clocks, ID(id)); old != nil && old.calendar == calendar && old.holidays == holidays {
			clocks[id] = old
		} else if calendar.Check() == nil && holidays.inRange() {
			clocks[id] = NewClock(calendar, holidays)
		}
	}
	if d.Settings != nil {
		clocks[0] = entryAt(clocks, d.Settings.Calendar)
	}
	if !slices.Equal(clocks, d.clocks) {
		d.memberClocks = &memberClocks{}
	}
	d.clocks = clocks
}
