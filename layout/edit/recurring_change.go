package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// UpdateSeries changes the occurrences of a recurring block that have not started.
type UpdateSeries struct {
	Series   string `json:"series" jsonschema:"its name, or any of its occurrences"`
	Label    string `json:"label,omitempty"`
	Duration string `json:"duration,omitempty" as:"length"`
	Start    string `json:"start,omitempty" jsonschema:"of the next occurrence; the others follow from it" as:"first"`
	Recurrence
	BlockDetails
}

func (c UpdateSeries) run(e *editor) error {
	series, err := e.findSeries(c.Series)
	if err != nil {
		return err
	}
	if c.Spans != nil {
		return invalid("spans", seriesCannotSpan.With())
	}
	coming := e.notStarted(series)
	if len(coming) > 0 {
		if err := c.change(e, coming); err != nil {
			return err
		}
	}
	if c.Label != "" {
		if err := e.renameSeries(series, c.Label); err != nil {
			return err
		}
	}
	if c.Repeat == "" && c.Until == "" && c.Start == "" {
		return nil
	}
	return c.layOut(e, series, coming)
}

// notStarted gives the occurrences that a change to their series reaches, and notes the others.
func (e *editor) notStarted(series []plan.ID) []plan.ID {
	coming := slices.DeleteFunc(slices.Clone(series), func(id plan.ID) bool { return e.Blocks[id].Started() })
	if started := len(series) - len(coming); started > 0 {
		e.addNote(startedOccurrencesStay.With(started))
	}
	return coming
}

func (c UpdateSeries) change(e *editor, coming []plan.ID) error {
	names := make([]string, len(coming))
	for i, id := range coming {
		names[i] = plan.BlockRef(id).String()
	}
	if err := (UpdateBlock{Blocks: names, BlockDetails: c.BlockDetails}).run(e); err != nil || c.Duration == "" {
		return err
	}
	for _, name := range names {
		if err := (ResizePeriod{Block: name, Duration: c.Duration}).run(e); err != nil {
			return err
		}
	}
	return nil
}

// renameSeries also renames the occurrences that have started, and the line that is named after them.
func (e *editor) renameSeries(series []plan.ID, label string) error {
	first := e.Blocks[series[0]]
	if line := *e.Lines[first.Line]; line.Name == unnumbered(first.Label) {
		line.Name = plan.CleanName(label)
		e.Put(&line)
	}
	for i, id := range series {
		b, err := e.unlockedCopy(id)
		if err != nil {
			return err
		}
		b.Label = numbered(label, i+1)
		if err := e.putChecked(b); err != nil {
			return err
		}
	}
	return nil
}

// layOut dates the occurrences again. A new rule or start keeps only the next one, and a new end only those up to it.
func (c UpdateSeries) layOut(e *editor, series, coming []plan.ID) error {
	last := series[len(series)-1]
	until := plan.Moment{Day: e.Dates[last].Start.Day()}
	if c.Until != "" {
		var err error
		until, err = parseOptionalDate("until", c.Until)
		if err != nil {
			return err
		}
	}
	startsAgain := c.Repeat != "" || c.Start != ""
	if startsAgain && len(coming) == 0 {
		return invalid("series", seriesOver.With())
	}
	var dropped []plan.Ref
	for i, id := range coming {
		if startsAgain && i > 0 || !startsAgain && e.Dates[id].Start.Day() > until.Day {
			dropped = append(dropped, plan.BlockRef(id))
		}
	}
	if len(dropped) == len(series) {
		return invalid("until", endBeforeStart.With(until, e.Dates[series[0]].Start.Day()))
	}
	if err := e.removeWithContents(dropped); err != nil {
		return err
	}
	series = slices.DeleteFunc(series, func(id plan.ID) bool { return e.Blocks[id] == nil })
	if startsAgain {
		if err := c.startAgain(e, coming[0]); err != nil {
			return err
		}
		series = append(slices.DeleteFunc(series, func(id plan.ID) bool { return id == coming[0] }), coming[0])
	}
	hasRule := e.Blocks[series[len(series)-1]].Repeat != plan.Repeat{}
	switch {
	case hasRule:
		return e.extendSeries(series, until.Day)
	case len(dropped) == 0 || startsAgain:
		return invalid("repeat", seriesHasNoRule.With())
	}
	return nil
}

// startAgain makes an occurrence the first of a new rule.
func (c UpdateSeries) startAgain(e *editor, id plan.ID) error {
	if c.Start != "" {
		if err := (MovePeriods{Blocks: []string{plan.BlockRef(id).String()}, To: c.Start}).run(e); err != nil {
			return asField("start", err)
		}
	}
	b := *e.Blocks[id]
	if c.Repeat != "" {
		var err error
		b.Repeat, err = parseRepeat(c.Repeat)
		if err != nil {
			return err
		}
	}
	if b.Repeat != (plan.Repeat{}) {
		b.Repeat.From = e.Dates[id].Start.Day()
	}
	if b.Constraint.Kind == plan.StartNoEarlierThan {
		b.Constraint.At = e.Dates[id].Start
	}
	e.Put(&b)
	return nil
}

// DeleteSeries removes the occurrences of a recurring block that have not started.
type DeleteSeries struct {
	Series string `json:"series" jsonschema:"its name, or any of its occurrences"`
}

func (c DeleteSeries) run(e *editor) error {
	series, err := e.findSeries(c.Series)
	if err != nil {
		return err
	}
	coming := e.notStarted(series)
	if len(coming) == 0 {
		return invalid("series", seriesOver.With())
	}
	first := e.Blocks[series[0]]
	var refs []plan.Ref
	for _, id := range coming {
		refs = append(refs, plan.BlockRef(id))
	}
	if err := e.removeWithContents(refs); err != nil {
		return err
	}
	line := e.Line(first.Line)
	if line != nil && line.Name == unnumbered(first.Label) && len(e.children(plan.RefOf(line))) == 0 {
		e.Remove(plan.RefOf(line))
	}
	return nil
}
