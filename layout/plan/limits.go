package plan

// The limits of a schedule, well above real use. docs/limits.md states them.
const (
	FirstYear        = 1970
	LastYear         = 2149
	MaxBlocks        = 200_000 // and as many lines, groups, actions and absences
	MaxLinks         = 1_000_000
	MaxMembers       = 10_000
	MaxCalendars     = 200
	IDsPerItem       = 4                         // times a kind's limit: how many a schedule may ever make, since a deleted one keeps its slot
	MaxContent       = 50 << 20                  // bytes of all items together, as ContentOf counts them
	MaxExceptions    = 10_000                    // per calendar
	MaxIntervals     = 8                         // of work in a day
	MaxCalendarYears = 10_000                    // from first to last exception or holiday, all calendars together: a clock indexes each of those days
	MaxShifts        = 20_000_000                // of members' work, as shifts counts them
	MaxDepth         = 32                        // of nested groups
	MaxName          = 1_000                     // characters of a name, label or tag
	MaxNotes         = 50_000                    // characters
	MaxList          = 500                       // tags, assignments or pauses of one block
	MaxLength        = 100 * 366 * MinutesPerDay // minutes of a duration or lag
	MaxPercent       = 100_000                   // of a capacity, an assignment or a lag
)

var firstDay, lastDay = DayOf(FirstYear, 1, 1), DayOf(LastYear, 12, 31)

// InRange reports whether the day is within the supported years.
func (d Day) InRange() bool { return d >= firstDay && d <= lastDay }

// InRange reports whether the span is in order and within the supported years.
func (s Span) InRange() bool {
	return s.Start <= s.End && s.Start.Day().InRange() && s.End.Day().InRange()
}

// CheckSize refuses a state that is too large as a whole.
func (s *Schedule) CheckSize() error {
	var content, days int
	for _, err := range [...]error{
		checkTable(s.Blocks, KindBlock, MaxBlocks, &content), checkTable(s.Lines, KindLine, MaxBlocks, &content),
		checkTable(s.Groups, KindGroup, MaxBlocks, &content), checkTable(s.Actions, KindAction, MaxBlocks, &content),
		checkTable(s.Absences, KindAbsence, MaxBlocks, &content), checkTable(s.Links, KindLink, MaxLinks, nil),
		checkTable(s.Members, KindMember, MaxMembers, &content), checkTable(s.Calendars, KindCalendar, MaxCalendars, &content),
	} {
		if err != nil {
			return err
		}
	}
	for id := 1; id < len(s.clocks); id++ {
		if s.clocks[id] != nil {
			days += len(s.clocks[id].byDay)
		}
	}
	if err := CheckCalendarYears(days / 366); err != nil {
		return err
	}
	if s.shifts() > MaxShifts {
		return Refuse(TooLarge, tooManyShifts.With(MaxShifts))
	}
	return CheckContent(content)
}

// shifts estimates the pieces of work that members' load is added up from: each stretch of each assignment or,
// for a member whose blocks are on several calendars, each working interval. It bears dangling references.
func (s *Schedule) shifts() (total int64) {
	type tally struct {
		clock     *Clock
		mixed     bool
		intervals int64
	}
	members := make([]tally, len(s.Members))
	for i := 0; i < len(s.Blocks) && len(members) > 0; i++ {
		b := s.Blocks[i]
		if b == nil || b.Finished() || !s.connected(BlockRef(ID(i))) || !s.connected(Ref{KindLine, b.Line}) {
			continue
		}
		clock := s.clocks[b.Calendar]
		minutes := int64(clock.total)
		if b.Elapsed {
			minutes = int64(clock.to - clock.from)
		}
		for _, assignment := range s.Assignees(b) {
			m := &members[assignment.Member]
			m.clock, m.mixed = clock, m.mixed || m.clock != nil && m.clock != clock
			m.intervals += int64(b.Duration) * int64(len(clock.stretches)) / minutes
			total += int64(len(b.Pauses) + 1)
		}
	}
	for _, m := range members {
		if m.mixed {
			total += m.intervals
		}
	}
	return total
}

// checkTable also adds the items' content to a total, unless that is nil.
func checkTable[T any](table []*T, kind Kind, limit int, content *int) error {
	if len(table) > limit && Live(table) > limit {
		return Refuse(TooLarge, tooManyItems.With(limit, kind.Noun(limit)))
	}
	if len(table)-1 > IDsPerItem*limit {
		return Refuse(TooLarge, tooManyIDs.With(IDsPerItem*limit, kind.Noun(limit)))
	}
	for i := 0; i < len(table) && content != nil; i++ {
		if table[i] != nil {
			*content += ContentOf(table[i])
		}
	}
	return nil
}

// CheckContent refuses more bytes of content than a schedule may hold.
func CheckContent(bytes int) error {
	if bytes > MaxContent {
		return Refuse(TooLarge, tooMuchContent.With(MaxContent>>20))
	}
	return nil
}

// CheckCalendarYears refuses more years than a schedule's calendars may span together.
func CheckCalendarYears(years int) error {
	if years > MaxCalendarYears {
		return Refuse(TooLarge, calendarsTooLong.With(MaxCalendarYears))
	}
	return nil
}

// entryBytes is what a tag, assignment, pause, exception or absence counts for, beside its text.
const entryBytes = 16

// ContentOf counts the bytes of an item's texts and lists. Copies share them in memory, but each is stored and exported whole.
func ContentOf(item any) (bytes int) {
	switch item := item.(type) {
	case *Block:
		for _, tag := range item.Tags {
			bytes += len(tag)
		}
		return bytes + len(item.Label) + len(item.Notes) + len(item.SourceID) + entryBytes*(len(item.Tags)+len(item.Assignments)+len(item.Pauses))
	case *Line:
		return len(item.Name)
	case *Group:
		return len(item.Name) + len(item.Notes) + len(item.SourceID)
	case *Action:
		return len(item.Label)
	case *Member:
		return len(item.Name) + len(item.Role) + len(item.SourceID)
	case *Absence:
		return entryBytes
	case *Calendar:
		for _, exception := range item.Exceptions {
			bytes += entryBytes + len(exception.Name)
		}
		return bytes + len(item.Name)
	}
	return 0
}
