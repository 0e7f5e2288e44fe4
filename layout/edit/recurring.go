package edit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// maxOccurrences bounds a series.
const maxOccurrences = 1_000

// Recurrence makes a block a series of occurrences.
type Recurrence struct {
	Repeat string `json:"repeat,omitempty" jsonschema:"daily, weekly, monthly, yearly, or such as every 2 weeks"`
	Until  string `json:"until,omitempty" jsonschema:"with repeat: the last day on which one may start" as:"last"`
}

// repeatUnits has the intervals, by the words for them.
var repeatUnits = []struct {
	words string
	every plan.Repeat
}{
	{"daily day days d quotidien jour jours j", plan.Repeat{Days: 1}},
	{"weekly week weeks w hebdomadaire semaine semaines s", plan.Repeat{Days: 7}},
	{"fortnightly fortnight biweekly", plan.Repeat{Days: 14}},
	{"monthly month months mo mensuel mois", plan.Repeat{Months: 1}},
	{"quarterly quarter quarters trimestriel trimestre trimestres", plan.Repeat{Months: 3}},
	{"yearly annually year years y annuel an ans", plan.Repeat{Months: 12}},
}

// parseRepeat reads "weekly", "every 2 weeks" or "2w".
func parseRepeat(text string) (plan.Repeat, error) {
	rest := strings.TrimSpace(layout.Fold(text))
	for _, lead := range []string{"every", "each", "toutes les", "tous les", "chaque"} {
		rest = strings.TrimSpace(strings.TrimPrefix(rest, lead))
	}
	unit := strings.TrimLeft(rest, "0123456789")
	count := 1
	if digits := strings.TrimSuffix(rest, unit); digits != "" {
		count, _ = strconv.Atoi(digits) // too many digits give a count that is refused below
	}
	for _, known := range repeatUnits {
		if count >= 1 && count <= maxOccurrences && slices.Contains(strings.Fields(known.words), strings.TrimSpace(unit)) {
			return plan.Repeat{Days: known.every.Days * int32(count), Months: known.every.Months * int32(count)}, nil
		}
	}
	return plan.Repeat{}, invalid("repeat", notARepeat.With(plan.Quoted(text)))
}

// addSeries adds a block's occurrences, on a line named after them. Only the first follows the links.
func (c AddBlock) addSeries(e *editor) error {
	if c.Repeat == "" {
		return invalid("repeat", valueMissing.With())
	}
	if c.Until == "" {
		return invalid("until", repeatNeedsUntil.With())
	}
	if c.Spans != nil {
		return invalid("spans", seriesCannotSpan.With())
	}
	rule, err := parseRepeat(c.Repeat)
	if err != nil {
		return err
	}
	until, err := parseOptionalDate("until", c.Until)
	if err != nil {
		return err
	}
	first := c
	first.Recurrence = Recurrence{}
	first.Label = numbered(c.Label, 1)
	id := e.NextID(plan.KindBlock)
	if err := first.run(e); err != nil {
		return err
	}
	if err := e.propagate(); err != nil {
		return err
	}
	b := *e.Blocks[id]
	if c.Line == "" {
		line := *e.Lines[b.Line]
		line.Name = plan.CleanName(c.Label)
		e.Put(&line)
	}
	b.Series = id
	b.Repeat = rule
	b.Repeat.From = e.Dates[id].Start.Day()
	if asked, _ := plan.ParseMoment(c.Start); asked.Day != 0 && len(c.After) == 0 {
		b.Repeat.From = asked.Day // even a day off, which only moves that occurrence
	}
	if c.Priority == nil {
		b.Priority = plan.MaxPriority // levelling works around a meeting
	}
	if until.Day < b.Repeat.From {
		return invalid("until", endBeforeStart.With(until, b.Repeat.From))
	}
	e.Put(&b)
	e.markDated(id)
	return e.extendSeries([]plan.ID{id}, until.Day)
}

func numbered(label string, number int) string {
	if plan.CleanName(label) == "" {
		return ""
	}
	return plan.CleanName(label) + " " + strconv.Itoa(number)
}

// unnumbered is the label that a series' occurrences share.
func unnumbered(label string) string {
	if stem, isNumbered := strings.CutSuffix(strings.TrimRight(label, "0123456789"), " "); isNumbered {
		return stem
	}
	return label
}

// extendSeries adds copies of a series' last occurrence, after it and up to a day.
// One that falls on a day off goes to the next working day, unless another is already there.
func (e *editor) extendSeries(series []plan.ID, until plan.Day) error {
	model := e.Blocks[series[len(series)-1]]
	modelStart := e.Dates[model.ID].Start
	clock := e.ClockOf(model)
	lastDay := modelStart.Day()
	count := len(series)
	for step := 0; model.Repeat.Day(step) <= until; step++ {
		day := model.Repeat.Day(step)
		worked := firstDayWorked(clock, day)
		if day <= lastDay || worked > until {
			continue
		}
		lastDay = worked
		count++
		if count > maxOccurrences {
			return plan.InField("until", plan.Refuse(plan.TooLarge, tooManyOccurrences.With(maxOccurrences)))
		}
		if err := e.addOccurrence(model, atSameTime(clock, lastDay, modelStart), count); err != nil {
			return err
		}
		if lastDay != day && model.Repeat.Days != 1 {
			e.addNote(occurrenceMoved.With(day, lastDay))
		}
	}
	e.addNote(seriesHas.With(plan.Quoted(unnumbered(model.Label)), count, lastDay))
	return nil
}

// firstDayWorked is a day or, if it is off, the next working day.
func firstDayWorked(clock *plan.Clock, day plan.Day) plan.Day {
	return clock.StartAt(clock.Offset(day.Midnight())).Day()
}

// atSameTime gives the start on a day that matches one on another: its opening, or the same time of day.
func atSameTime(clock *plan.Clock, day plan.Day, other plan.Time) plan.Time {
	if other == clock.Opening(other.Day()) {
		return clock.Opening(day)
	}
	return day.Midnight() + plan.Time(other.MinuteOfDay())
}

func (e *editor) addOccurrence(model *plan.Block, start plan.Time, number int) error {
	b := e.env.Copy(model).(*plan.Block)
	b.ID, _ = e.create(plan.KindBlock, "") // only a key can be refused
	b.Label = numbered(unnumbered(model.Label), number)
	b.Deadline = 0
	span := spanFrom(e.ClockOf(b), b, start)
	b.Constraint = notBefore(span.Start)
	if err := e.putChecked(b); err != nil {
		return err
	}
	e.setRequestedDates(b.ID, span, layout.Fit)
	for _, ref := range e.children(plan.BlockRef(model.ID)) {
		action := e.env.Copy(e.Get(ref)).(*plan.Action)
		action.ID = e.NewID(plan.KindAction)
		action.Block = b.ID
		action.Due = 0
		e.Put(action)
	}
	return nil
}

// findSeries lists in order of time the occurrences of the series that a name means: one of them, their line or their group.
func (e *editor) findSeries(name string) ([]plan.ID, error) {
	selected, err := e.selectBlocks("series", []string{name})
	if err != nil {
		return nil, err
	}
	var series plan.ID
	for _, s := range selected {
		found := e.Blocks[s.id].Series
		if found != 0 && series != 0 && found != series {
			return nil, plan.InField("series", plan.Refuse(plan.Ambiguous, severalSeries.With(plan.Quoted(name))))
		}
		series = max(series, found)
	}
	if series == 0 {
		return nil, invalid("series", notASeries.With(plan.Quoted(name)))
	}
	if err := e.propagate(); err != nil {
		return nil, err
	}
	var occurrences []plan.ID
	for _, b := range e.Blocks {
		if b != nil && b.Series == series {
			occurrences = append(occurrences, b.ID)
		}
	}
	slices.SortStableFunc(occurrences, func(a, b plan.ID) int { return int(e.Dates[a].Start - e.Dates[b].Start) })
	return occurrences, nil
}
