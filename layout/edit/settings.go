package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// SetSettings changes what applies to the whole schedule. An empty value clears a date or the notes.
type SetSettings struct {
	Name       *string `json:"name,omitempty"`
	Start      *string `json:"start,omitempty" jsonschema:"where blocks with no date or predecessor start; a later one pushes the blocks before it" as:"first"`
	Mode       string  `json:"mode,omitempty" jsonschema:"push (successors move later), auto (they also come back) or manual (nothing else moves)"`
	Calendar   string  `json:"calendar,omitempty" jsonschema:"the calendar of blocks that have none of their own"`
	StatusDate *string `json:"status_date,omitempty" jsonschema:"the day up to which progress is reported" as:"until"`
	Deadline   *string `json:"deadline,omitempty" jsonschema:"a date for everything to finish by" as:"last"`
	Notes      *string `json:"notes,omitempty"`
}

func (c SetSettings) run(e *editor) error {
	calendar, err := e.optional("calendar", c.Calendar, plan.KindCalendar)
	if err = firstError(err, e.settleIn(c.Mode)); err == nil && calendar != 0 {
		err = e.reclock(func() error {
			settings := *e.Settings
			settings.Calendar = calendar
			return e.put(&settings)
		})
	}
	if err != nil {
		return err
	}
	settings, oldStart, clock := *e.Settings, e.Settings.Start, e.Clock(0)
	settings.Mode = e.pending.Mode
	setText(&settings.Name, c.Name)
	setText(&settings.Notes, c.Notes)
	err = firstError(
		setTime(&settings.Start, "start", c.Start, clock.StartOf),
		setTime(&settings.StatusDate, "status_date", c.StatusDate, clock.EndOf),
		setTime(&settings.Deadline, "deadline", c.Deadline, clock.EndOf),
	)
	if err = firstError(err, e.put(&settings)); err == nil && settings.Start != oldStart {
		e.restart(oldStart)
		return e.settle()
	}
	return err
}

// restart moves the blocks that the schedule's new start concerns.
func (e *editor) restart(oldStart plan.Time) {
	e.unsettled = true
	start := e.Settings.Start
	for _, b := range e.Blocks {
		if b == nil || b.Fixed() || e.pending.Mode == plan.Manual {
			continue
		}
		clock, span := e.ClockOf(b), e.Dates[b.ID]
		if e.auto() && clock.Between(oldStart, span.Start) == 0 {
			e.intend(b.ID, layout.Earliest)
		} else if start > oldStart && span.Start < start {
			e.SetDates(b.ID, layout.Place(clock, b, plan.Span{Start: start}))
		}
	}
}
