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

	OutOfSequence string `json:"out_of_sequence,omitempty" jsonschema:"retained (what is left of a started block waits for its unfinished predecessors) or override (it goes on)"`
	Rules
	Funds
}

func (c SetSettings) run(e *editor) error {
	calendar, err := e.findOptional("calendar", c.Calendar, plan.KindCalendar)
	if err != nil {
		return err
	}
	if err := e.propagateAndUseMode(c.Mode); err != nil {
		return err
	}
	if calendar != 0 {
		if err := e.setDefaultCalendar(calendar); err != nil {
			return err
		}
	}
	if err := c.storeFunds(e); err != nil {
		return err
	}
	old := e.Settings
	settings := *old
	settings.Mode = e.pending.Mode
	setName(&settings.Name, c.Name)
	setText(&settings.Notes, c.Notes)
	clock := e.Clock(0)
	if err := setTime(&settings.Start, "start", c.Start, clock.StartOf); err != nil {
		return err
	}
	if err := setTime(&settings.StatusDate, "status_date", c.StatusDate, clock.EndOf); err != nil {
		return err
	}
	if err := setTime(&settings.Deadline, "deadline", c.Deadline, clock.EndOf); err != nil {
		return err
	}
	if c.OutOfSequence != "" {
		rule, err := parseChoice("out_of_sequence", c.OutOfSequence, plan.OutOfSequenceNames[:])
		if err != nil {
			return err
		}
		settings.OutOfSequence = plan.OutOfSequence(rule)
	}
	if err := c.store(&settings, clock); err != nil {
		return err
	}
	if err := e.putChecked(&settings); err != nil {
		return err
	}
	e.followRules(old)
	if c.OutOfSequence != "" {
		e.applyOutOfSequence(settings.OutOfSequence != old.OutOfSequence)
	}
	if settings.Start != old.Start {
		e.followNewStart(old.Start)
	}
	return e.propagate()
}

// applyOutOfSequence puts every block under the schedule's rule. Where that is new, the next pass decides afresh how long it waits.
func (e *editor) applyOutOfSequence(ruleChanged bool) {
	for _, b := range e.Blocks {
		if b == nil || b.Locked {
			continue
		}
		if b.UnderWay() && (ruleChanged || b.GoesOn) && e.pending.Mode != plan.Manual {
			e.setIntent(b.ID, layout.Earliest)
		}
		if b.GoesOn {
			following := *b
			following.GoesOn = false
			e.Put(&following)
		}
	}
}

func (e *editor) setDefaultCalendar(calendar plan.ID) error {
	return e.changeClocks(func() error {
		settings := *e.Settings
		settings.Calendar = calendar
		return e.putChecked(&settings)
	})
}

// followNewStart pushes the blocks that begin before the schedule's new start.
// In auto mode, those that began at the old start follow it in either direction.
func (e *editor) followNewStart(oldStart plan.Time) {
	e.needsPass = true
	start := e.Settings.Start
	for _, b := range e.Blocks {
		if b == nil || b.Fixed() || e.pending.Mode == plan.Manual {
			continue
		}
		clock := e.ClockOf(b)
		span := e.Dates[b.ID]
		if e.inAutoMode() && clock.Between(oldStart, span.Start) == 0 {
			e.setIntent(b.ID, layout.Earliest)
		} else if start > oldStart && span.Start < start {
			e.SetDates(b.ID, layout.PlaceAlone(&e.Schedule, b, plan.Span{Start: start}))
		}
	}
}
