package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// NewBlock is what AddBlock and AddMilestone share.
type NewBlock struct {
	Key     string   `json:"key,omitempty" jsonschema:"a handle by which later commands of this patch can name it"`
	Label   string   `json:"label"`
	Group   string   `json:"group,omitempty" jsonschema:"it gets a line of its own at the end of this group; default: the top level"`
	Line    string   `json:"line,omitempty" jsonschema:"an existing line to put it on instead"`
	After   []string `json:"after,omitempty" jsonschema:"predecessors, blocks or groups, each with an optional type and lag: Design, or Design SS+2d"`
	Actions []string `json:"actions,omitempty" jsonschema:"labels of its actions"`
	BlockDetails
}

// AddBlock adds a piece of work. With no date, it starts as early as its links allow.
type AddBlock struct {
	NewBlock
	Duration string `json:"duration,omitempty" jsonschema:"working time, such as 5d, 2w or 4h; 2ed is elapsed; default 1d" as:"length"`
	Start    string `json:"start,omitempty" jsonschema:"first day; leave out to follow links" as:"first"`
	End      string `json:"end,omitempty" jsonschema:"last day worked" as:"last"`
	Recurrence
}

// AddMilestone adds a block of no duration.
type AddMilestone struct {
	NewBlock
	Date string `json:"date,omitempty" jsonschema:"leave out to follow links" as:"day"`
	Recurrence
}

func (c AddMilestone) run(e *editor) error {
	if _, err := parseOptionalDate("date", c.Date); err != nil {
		return err
	}
	return AddBlock{NewBlock: c.NewBlock, Duration: "0", Start: c.Date, Recurrence: c.Recurrence}.run(e)
}

func (c AddBlock) run(e *editor) error {
	if c.Recurrence != (Recurrence{}) {
		return c.addSeries(e)
	}
	b := &plan.Block{Label: plan.CleanName(c.Label)}
	if b.Label == "" {
		return invalid("label", valueMissing.With())
	}
	// Resolved first, so that the new block cannot be taken for a predecessor of the same name.
	predecessors, err := e.predecessors(c.After)
	if err != nil {
		return err
	}
	b.ID, err = e.create(plan.KindBlock, c.Key)
	if err != nil {
		return err
	}
	b.Line, err = c.chooseLine(e)
	if err != nil {
		return err
	}
	if err := c.putWithDates(e, b); err != nil {
		return err
	}
	if err := c.follow(e, nil, b.ID); err != nil {
		return err
	}
	for _, p := range predecessors {
		if err := e.addLink("after", p, plan.BlockRef(b.ID), ""); err != nil {
			return asField("after", err)
		}
	}
	for i, label := range c.Actions {
		id, _ := e.create(plan.KindAction, "") // only a key can be refused
		action := &plan.Action{ID: id, Block: b.ID, Order: int32(i+1) * plan.OrderStep, Label: plan.CleanName(label)}
		if err := e.putChecked(action); err != nil {
			return asField("actions", err)
		}
	}
	return nil
}

func (c NewBlock) chooseLine(e *editor) (plan.ID, error) {
	if c.Line != "" {
		if c.Group != "" {
			return 0, invalid("line", lineOrGroup.With())
		}
		return e.findOptional("line", c.Line, plan.KindLine)
	}
	group, err := e.findOptional("group", c.Group, plan.KindGroup)
	if err != nil {
		return 0, err
	}
	return e.addUnnamedLine(group), nil
}

// addUnnamedLine adds an unnamed line at the end of a group.
func (e *editor) addUnnamedLine(group plan.ID) plan.ID {
	line := &plan.Line{ID: e.NewID(plan.KindLine), Group: group, Order: e.appendOrder(plan.GroupRef(group))}
	e.Put(line)
	return line.ID
}

// putWithDates gives a new block its calendar, duration and details, stores it, and sets its first dates.
func (c AddBlock) putWithDates(e *editor, b *plan.Block) error {
	if c.Calendar != nil {
		calendar, err := e.findOptional("calendar", *c.Calendar, plan.KindCalendar)
		if err != nil {
			return err
		}
		b.Calendar = calendar
	}
	if c.Duration == "" && (c.Start == "" || c.End == "") {
		c.Duration = "1d"
	} else if c.PlannedBy == "" { // it was given a length, which its work does not change
		c.PlannedBy = plan.PlanningNames[plan.ByDuration]
	}
	defaultDates := plan.Span{Start: max(e.Settings.Start, e.Settings.StatusDate)}
	span, err := e.setSize(b, defaultDates, c.Duration, c.Start, c.End)
	if err != nil {
		return err
	}
	if err := c.apply(e, b); err != nil {
		return err
	}
	if err := e.putChecked(b); err != nil {
		return err
	}
	span = c.startOnLanes(e, b, span)
	switch {
	case c.Start == "" && c.End == "":
		e.setRequestedDates(b.ID, span, layout.Earliest)
		e.markUndated(b.ID)
	case b.Constraint.Kind != plan.AsSoonAsPossible:
		e.setRequestedDates(b.ID, layout.PlaceAlone(&e.Schedule, b, plan.Span{Start: span.Start}), layout.Fit)
	case e.pending.Mode == plan.Manual || b.Fixed():
		e.setRequestedDates(b.ID, span, layout.KeepDay)
	default:
		placed := *b // b is stored, so it must not change
		e.putAtDates(&placed, span, layout.Fit)
	}
	return nil
}

// startOnLanes corrects the start of a new block planned by work, which was dated before it had its people.
func (c AddBlock) startOnLanes(e *editor, b *plan.Block, span plan.Span) plan.Span {
	lanes := e.Lanes(b)
	switch {
	case len(lanes) == 0:
	case c.Start != "":
		start, _ := parseOptionalDate("start", c.Start) // setSize has read it
		span = e.startingAt(b, start)
	case c.End != "":
		span.Start = lanes.LastStart(span.End)
	}
	return span
}
