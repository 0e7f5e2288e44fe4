package mermaid

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// dating is how far a task's dates have been worked out.
type dating uint8

const (
	pending dating = iota
	starting
	started
	ending
	ended
)

type reader struct {
	*intake.Document
	*diagram
	byID     map[string]*task
	previous map[*task]*task
	clock    *plan.Clock
	timed    bool // some task starts or ends within a day

	anchor         plan.Day // stands in for dates that the diagram leaves out
	anchored       bool
	firstDayNumber plan.Day // 0 or 1, where dates are only day numbers
}

// Read reads the first gantt diagram of a text, giving tasks the dates that Mermaid draws.
// A diagram with no calendar dates starts on the anchor.
func Read(text []byte, anchor plan.Day) (*intake.Document, error) {
	r := &reader{Document: &intake.Document{}, byID: map[string]*task{}, previous: map[*task]*task{}, anchor: anchor, firstDayNumber: 1}
	var err error
	if r.diagram, err = parse(string(text), &r.Report); err != nil {
		return nil, err
	}
	for i, t := range r.tasks {
		if r.byID[t.id] = t; i > 0 {
			r.previous[t] = r.tasks[i-1]
		}
		if t.start == "0" {
			r.firstDayNumber = 0
		}
	}
	if err := r.work(plan.OfficeHours()); err != nil {
		return nil, err
	}
	for _, t := range r.tasks {
		if err := r.settleEnd(t); err != nil {
			return nil, err
		}
		r.timed = r.timed || t.span.Start.MinuteOfDay()+t.span.End.MinuteOfDay() != 0
	}
	if r.timed {
		if err := r.work(plan.Hours{{To: plan.MinutesPerDay}}); err != nil {
			return nil, err
		}
	}
	r.addTasks()
	if r.Name = r.title; r.anchored {
		r.Warn(notAnchored.With(anchor))
	}
	return r.Document, nil
}

// work gives the document its one calendar, with these hours on each working day.
func (r *reader) work(hours plan.Hours) error {
	r.Calendars = nil
	used, err := r.AddCalendar(r.calendar(hours))
	r.clock = used.Clock
	return err
}

// named finds the tasks of an "after" or "until" clause; it returns nil for any other text.
func (r *reader) named(t *task, keyword, text string) ([]*task, error) {
	words := strings.Fields(text)
	if len(words) < 2 || words[0] != keyword {
		return nil, nil
	}
	var found []*task
	for _, id := range words[1:] {
		if r.byID[id] == nil {
			return nil, intake.AtLine(t.line, plan.Refuse(plan.NotFound, noSuchID.With(plan.Quoted(id))))
		}
		found = append(found, r.byID[id])
	}
	return found, nil
}

func (t *task) circular() error {
	return intake.AtLine(t.line, plan.Refuse(plan.Cycle, dependsOnItself.With(plan.Quoted(t.name))))
}

func (r *reader) settleStart(t *task) (err error) {
	if t.state == starting {
		return t.circular()
	} else if t.state > starting {
		return nil
	}
	t.state = starting
	if t.after, err = r.named(t, "after", t.start); err != nil {
		return err
	}
	switch {
	case t.start == "" && r.previous[t] == nil:
		t.span.Start, r.anchored = r.anchor.Midnight(), true
	case t.start == "":
		t.after = []*task{r.previous[t]}
	case t.after == nil:
		var ok bool
		if t.span.Start, ok = r.date(t.start); !ok {
			return intake.AtLine(t.line, intake.Invalid(&notAStart, plan.Quoted(t.start), r.dateFormat))
		}
	}
	for _, before := range t.after {
		if err := r.settleEnd(before); err != nil {
			return err
		}
		t.span.Start = max(t.span.Start, before.span.End)
	}
	t.state = started
	return nil
}

func (r *reader) settleEnd(t *task) error {
	if t.state == ending {
		return t.circular()
	} else if err := r.settleStart(t); err != nil || t.state == ended {
		return err
	}
	t.state = ending
	until, err := r.named(t, "until", t.end)
	for i := 0; i < len(until) && err == nil; i++ {
		if err = r.settleStart(until[i]); i == 0 || until[i].span.Start < t.span.End {
			t.span.End = until[i].span.Start
		}
	}
	if err == nil && until == nil {
		err = intake.AtLine(t.line, r.readEnd(t))
	}
	if t.state = ended; err == nil && (t.span.End < t.span.Start || !t.span.InRange()) {
		return intake.AtLine(t.line, intake.Invalid(&endOutOfOrder, plan.Quoted(t.end), plan.LastYear))
	}
	return err
}

func (r *reader) readEnd(t *task) error {
	end, isDate := r.date(t.end)
	if isDate && r.inclusiveEnds {
		end += plan.MinutesPerDay
	} else if !isDate {
		var ok bool
		if end, ok = plus(t.span.Start, t.end); !ok {
			return intake.Invalid(&notAnEnd, plan.Quoted(t.end), r.dateFormat)
		}
	}
	if t.span.End = end; len(t.end) == len("2027-03-01") && t.end[4] == '-' {
		return nil
	}
	if t.span.End = r.stretch(t.span); isDate && t.span.End != end {
		r.Count(&endsStretched, t.name)
	}
	return nil
}

func (r *reader) addTasks() {
	sections := map[string]intake.Position{}
	for _, t := range r.tasks {
		if t.section != "" && sections[t.section] == 0 {
			sections[t.section] = r.Add(intake.Task{At: t.line, Name: t.section, Group: true})
		}
		out := r.timing(t)
		out.At, out.Key, out.Name, out.Parent = t.line, t.id, t.name, sections[t.section]
		if t.has("done") {
			out.Progress = plan.Whole
		} else if t.has("active") {
			out.ActualStart = out.Start
		}
		if t.has("crit") {
			out.Tags = []string{"crit"}
		}
		t.position = r.Add(out)
	}
	for _, t := range r.tasks {
		for _, before := range t.after {
			link := intake.Link{From: before.position, To: t.position}
			if before.isPoint() {
				link.Lag.Amount = int32(r.clock.Between(before.span.Start, before.span.End))
			}
			r.Links = append(r.Links, link)
		}
	}
}

func (t *task) isPoint() bool {
	return t.has("milestone") || t.has("vert") || t.span.Start == t.span.End
}

func (r *reader) timing(t *task) (out intake.Task) {
	out.Start = plan.Moment{Day: t.span.Start.Day(), Minute: t.span.Start.MinuteOfDay(), HasTime: r.timed}
	if t.isPoint() {
		if out.Duration.Given = true; t.span.Start != t.span.End {
			r.Count(&longMilestones, t.name)
		}
		if !r.timed && len(t.after) > 0 && !slices.ContainsFunc(t.after, (*task).isPoint) {
			out.Start = plan.Moment{} // it shows its predecessor's last day
		} else if r.timed && out.Start.Minute == 0 {
			out.Start.HasTime = false
		}
		return out
	}
	end := t.span.End
	if worked := r.clock.EndAt(r.clock.Offset(end)); worked > t.span.Start {
		end = worked
	}
	if out.End = (plan.Moment{Day: (end - 1).Day()}); r.timed {
		out.End = plan.MomentAt(end)
	}
	return out
}
