// Package intake is what every file reader shares: a neutral document, the builder that turns it into
// schedules, and the report of what was approximated or dropped on the way.
package intake

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Document is a file's content, before any calendar has been applied to it.
type Document struct {
	Report

	Name, Notes                              string
	Start, StatusDate, Deadline              plan.Moment
	Mode                                     plan.Mode
	StatesRules                              bool // its format has scheduling options, so those below mean something even when they are off
	FillsActuals                             bool // its program works actual work out from progress, unless someone enters it
	Primavera                                bool // it is scheduled by Primavera's rules
	OutOfSequence                            plan.OutOfSequence
	FromFinish, LinksFirst, OpenEndsCritical bool // as in plan.Settings
	LongestPath                              bool
	CriticalFloat                            plan.Minutes
	Currency                                 string
	Budget                                   plan.Money
	Fields                                   []plan.CustomField // each one's ID is its place here, from 1
	Calendars                                []*plan.Calendar   // the first is the schedule's; none means the standard one
	Members                                  []Member
	Tasks                                    []Task
	Links                                    []Link
	Baselines                                []Baseline

	Origin  Origin          // of a table that was exported from a schedule
	Columns map[string]bool // the fields that a table has a column for

	memberIDs    map[string]plan.ID
	calendarDays int // that the calendars span, added up
}

// Origin is the state of a schedule that a table was exported from.
type Origin struct {
	Schedule string
	Rank     int
	Seal     string // proves that the table was exported at that rank; may be empty
}

// Position numbers a document's tasks from 1; 0 means none.
type Position int32

// Task becomes a group if it says so or has children, and otherwise a block.
type Task struct {
	At     int // its line in the file, or 0
	Key    string
	Name   string
	Parent Position
	Group  bool
	Line   string // the tasks of one parent that name the same line share it

	Elsewhere bool // links name it, but it is in the schedule being amended and not in the file

	Start, End plan.Moment
	Duration   Duration
	Calendar   plan.ID // its place in Calendars, from 1; 0 is the schedule's
	Pauses     []plan.Pause

	DurationHolds bool // its end was worked out, so its duration or its work outranks it

	Constraint             plan.ConstraintKind
	ConstraintDate         plan.Moment
	Deadline               plan.Moment
	ActualStart, ActualEnd plan.Moment
	Progress               plan.Fraction
	Left                   plan.Minutes // the work still to do, where Progress does not tell it
	GoesOn                 bool         // it overrides logic, in a file whose other projects do not
	Pinned                 bool
	PinnedEnd              plan.Moment  // of a group that has dates of its own, from its earliest start to here
	Delay                  plan.Minutes // a levelling delay, in elapsed time
	Opens                  bool         // a milestone that stands at the opening of its day, not at its close

	Assignments  []plan.Assignment // each names its member by a place in Members, from 1
	Actions      []plan.Action
	Tags         []string
	Color, Notes string

	Planning              plan.Planning
	Work, ActualWork      plan.Minutes
	Inactive              bool
	Priority              int32
	Series                plan.ID // any number that only the occurrences of one recurring task share
	FixedCost, ActualCost plan.Money
	StatedCost            plan.Money // the total as the file has it; if set, the one that is worked out is checked against it
	Accrual               plan.Accrual
	Fields                []plan.FieldValue
}

// Duration is a length as a file states it: in words that a calendar will measure, or in minutes.
type Duration struct {
	Given   bool
	Written plan.Amount
	Minutes plan.Minutes
}

// Minutes is a duration in minutes of working or elapsed time.
func Minutes(minutes plan.Minutes, elapsed bool) Duration {
	return Duration{Given: true, Written: plan.Amount{Elapsed: elapsed}, Minutes: minutes}
}

// On measures the duration.
func (d Duration) On(clock *plan.Clock) plan.Minutes { return d.Minutes + d.Written.On(clock) }

// Timed reports whether the task has a date or a duration.
func (t *Task) Timed() bool { return t.Start.Day != 0 || t.End.Day != 0 || t.Duration.Given }

// Link joins two tasks.
type Link struct {
	From, To Position
	Type     plan.LinkType
	Lag      plan.Lag
	Written  plan.Amount // a lag in words, such as 2d; if set, it replaces Lag once a calendar has measured it
}

// Member is someone who does work.
type Member struct {
	Key, Name, Role, Email string
	Capacity               int32
	Absences               []plan.Exception // Name is the reason
	Kind                   plan.MemberKind
	Unit                   string
	Rates                  []plan.Rate
	Calendar               plan.ID // its place in Calendars, from 1; 0 is the schedule's
	Week                   [7]plan.Hours
}

// Baseline is an earlier plan: other dates for some of the tasks.
type Baseline struct {
	Name   string
	Tasks  map[Position]Timing
	Prices map[Position]Price // a task that is not listed keeps today's people and rates
}

// Timing is where a baseline had a task.
type Timing struct {
	Start, End plan.Moment
	Duration   Duration
}

// Price is the work and the cost that a baseline had for a task.
type Price struct {
	Work plan.Minutes
	Cost plan.Money
}

// Add appends a task.
func (d *Document) Add(task Task) Position {
	d.Tasks = append(d.Tasks, task)
	return Position(len(d.Tasks))
}

// Task returns the task at a position. The pointer holds until the next Add.
func (d *Document) Task(p Position) *Task { return &d.Tasks[p-1] }

// AddMember appends a member.
func (d *Document) AddMember(member Member) plan.ID {
	d.Members = append(d.Members, member)
	return plan.ID(len(d.Members))
}

// MemberNamed returns the member with a name, adding one the first time.
func (d *Document) MemberNamed(name string) plan.ID {
	if d.memberIDs == nil {
		d.memberIDs = map[string]plan.ID{}
	}
	key := layout.Fold(name)
	if d.memberIDs[key] == 0 {
		d.memberIDs[key] = d.AddMember(Member{Name: name, Capacity: 100})
	}
	return d.memberIDs[key]
}

// Assign puts a member on a task, adding to any share that they already have.
func (t *Task) Assign(member plan.ID, percent int32) {
	for i := range t.Assignments {
		if a := &t.Assignments[i]; a.Member == member {
			a.Percent = min(a.Percent+percent, plan.MaxPercent)
			return
		}
	}
	if len(t.Assignments) <= plan.MaxList { // one more is enough for the schedule's check to refuse
		t.Assignments = append(t.Assignments, plan.Assignment{Member: member, Percent: percent})
	}
}

// MarkGroups makes a group of every task that has children.
func (d *Document) MarkGroups() {
	for i := range d.Tasks {
		if parent := d.Tasks[i].Parent; parent != 0 {
			d.Task(parent).Group = true
		}
	}
}

// Nesting finds each task's parent from its level. Tasks must be given from top to bottom.
type Nesting struct {
	ancestors []ancestor // of the next task, outermost first
}

type ancestor struct {
	task  Position
	level int
}

// Parent returns the nearest earlier task of a lower level.
func (n *Nesting) Parent(task Position, level int) Position {
	for len(n.ancestors) > 0 && n.ancestors[len(n.ancestors)-1].level >= level {
		n.ancestors = n.ancestors[:len(n.ancestors)-1]
	}
	var parent Position
	if len(n.ancestors) > 0 {
		parent = n.ancestors[len(n.ancestors)-1].task
	}
	n.ancestors = append(n.ancestors, ancestor{task, level})
	return parent
}
