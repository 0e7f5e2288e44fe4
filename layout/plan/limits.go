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
	MaxShifts        = 20_000_000                // of members' work, as estimateShifts counts them
	MaxDepth         = 32                        // of nested groups
	MaxName          = 1_000                     // characters of a name, label or tag
	MaxNotes         = 50_000                    // characters
	MaxList          = 500                       // tags, assignments or pauses of one block
	MaxLength        = 100 * 366 * MinutesPerDay // minutes of a duration or lag
	MaxWork          = MaxLength                 // minutes of work of a block or an assignment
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
	for _, err := range [...]error{
		checkCount(s.Blocks, KindBlock, MaxBlocks),
		checkCount(s.Lines, KindLine, MaxBlocks),
		checkCount(s.Groups, KindGroup, MaxBlocks),
		checkCount(s.Actions, KindAction, MaxBlocks),
		checkCount(s.Absences, KindAbsence, MaxBlocks),
		checkCount(s.Links, KindLink, MaxLinks),
		checkCount(s.Members, KindMember, MaxMembers),
		checkCount(s.Calendars, KindCalendar, MaxCalendars),
	} {
		if err != nil {
			return err
		}
	}
	days := s.patternDays()
	for id := 1; id < len(s.clocks); id++ {
		if s.clocks[id] != nil {
			days += len(s.clocks[id].byDay)
		}
	}
	if err := CheckCalendarYears(days / 366); err != nil {
		return err
	}
	if s.estimateShifts() > MaxShifts {
		return Refuse(TooLarge, tooManyShifts.With(MaxShifts))
	}
	return CheckContent(s.Content())
}

// Content adds up ContentOf for all items.
func (s *Schedule) Content() int {
	return tableContent(s.Blocks) + tableContent(s.Lines) + tableContent(s.Groups) + tableContent(s.Actions) +
		tableContent(s.Absences) + tableContent(s.Members) + tableContent(s.Calendars)
}

// estimateShifts estimates how many pieces of work the members' load is added up from. An assignment makes one piece,
// and one more for each pause. If a member's blocks are on several calendars, each working interval makes one too.
// It skips blocks with dangling references, because it runs before those are checked.
func (s *Schedule) estimateShifts() (total int64) {
	if len(s.Members) == 0 {
		return 0
	}
	type tally struct {
		clock         *Clock // of the member's last block
		severalClocks bool
		intervals     int64
	}
	members := make([]tally, len(s.Members))
	for id, b := range s.Blocks {
		if b == nil || b.Finished() || !s.referencesExist(BlockRef(ID(id))) || !s.referencesExist(LineRef(b.Line)) {
			continue
		}
		clock := s.clocks[b.Calendar]
		// The clock's table serves as a sample: it has len(clock.stretches) intervals in this many minutes.
		sampleMinutes := int64(clock.total)
		if b.Elapsed {
			sampleMinutes = int64(clock.to - clock.from)
		}
		for _, assignment := range s.Assignees(b) {
			m := &members[assignment.Member]
			if m.clock != nil && m.clock != clock {
				m.severalClocks = true
			}
			m.clock = clock
			m.intervals += int64(b.Duration) * int64(len(clock.stretches)) / sampleMinutes
			total += int64(len(b.Pauses) + 1)
		}
	}
	for _, m := range members {
		if m.severalClocks {
			total += m.intervals
		}
	}
	return total
}

// checkCount refuses a table that holds, or has ever held, too many items.
func checkCount[T any](table []*T, kind Kind, limit int) error {
	if len(table) > limit && Live(table) > limit {
		return Refuse(TooLarge, tooManyItems.With(limit, kind.Noun(limit)))
	}
	if len(table)-1 > IDsPerItem*limit {
		return Refuse(TooLarge, tooManyIDs.With(IDsPerItem*limit, kind.Noun(limit)))
	}
	return nil
}

func tableContent[T any](table []*T) (bytes int) {
	for _, item := range table {
		if item != nil {
			bytes += ContentOf(item)
		}
	}
	return bytes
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
		bytes = customContent(item.Fields)
		for _, tag := range item.Tags {
			bytes += len(tag)
		}
		return bytes + len(item.Label) + len(item.Notes) + len(item.SourceID) + entryBytes*(len(item.Tags)+len(item.Assignments)+len(item.Pauses))
	case *Line:
		return len(item.Name)
	case *Group:
		return len(item.Name) + len(item.Notes) + len(item.SourceID) + entryBytes*len(item.Assignments) + customContent(item.Fields)
	case *Action:
		return len(item.Label)
	case *Member:
		return len(item.Name) + len(item.Role) + len(item.SourceID) + len(item.Unit) + len(item.Person) + len(item.PersonName) + entryBytes*len(item.Rates)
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
