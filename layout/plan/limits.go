package plan

// The limits of a schedule, well above real use.
const (
	FirstYear     = 1970
	LastYear      = 2149
	MaxBlocks     = 200_000
	MaxLinks      = 1_000_000
	MaxMembers    = 10_000
	MaxCalendars  = 200
	MaxExceptions = 10_000                    // per calendar
	MaxDepth      = 32                        // of nested groups
	MaxName       = 1_000                     // characters of a name, label or tag
	MaxNotes      = 50_000                    // characters
	MaxList       = 500                       // tags, assignments or pauses of one block
	MaxLength     = 100 * 366 * MinutesPerDay // minutes of a duration or lag
	MaxPercent    = 100_000                   // of a capacity, an assignment or a lag
)

var firstDay, lastDay = DayOf(FirstYear, 1, 1), DayOf(LastYear, 12, 31)

// InRange reports whether the day is within the supported years.
func (d Day) InRange() bool { return d >= firstDay && d <= lastDay }

// InRange reports whether the span is in order and within the supported years.
func (s Span) InRange() bool {
	return s.Start <= s.End && s.Start.Day().InRange() && s.End.Day().InRange()
}
