package store

import "github.com/palmaplan/palmaplan/layout/plan"

// The stored form of each kind of item. Times, days and enumerations are plan's numbers, which a test pins.
// A form with the same fields as its item converts directly, so a field added to plan stops the build here.

type settings struct {
	Name       string    `json:"name"`
	Start      plan.Time `json:"start"`
	Calendar   plan.ID   `json:"calendar"`
	Mode       plan.Mode `json:"mode,omitempty"`
	StatusDate plan.Time `json:"status_date,omitempty"`
	Deadline   plan.Time `json:"deadline,omitempty"`
	Notes      string    `json:"notes,omitempty"`
	Primavera  bool      `json:"primavera,omitempty"`

	OutOfSequence plan.OutOfSequence `json:"out_of_sequence,omitempty"`

	FromFinish       bool         `json:"from_finish,omitempty"`
	LinksFirst       bool         `json:"links_first,omitempty"`
	OpenEndsCritical bool         `json:"open_ends_critical,omitempty"`
	CriticalFloat    plan.Minutes `json:"critical_float,omitempty"`
	LongestPath      bool         `json:"longest_path,omitempty"`

	Currency string        `json:"currency,omitempty"`
	Budget   plan.Money    `json:"budget,omitempty"`
	Fields   []customField `json:"fields,omitempty"`
	Views    []view        `json:"views,omitempty"`

	RetiredField plan.ID `json:"retired_field,omitempty"`
}

func (settings) of(item plan.Item) *settings {
	s := as[plan.Settings](item)
	return &settings{
		Name: s.Name, Start: s.Start, Calendar: s.Calendar, Mode: s.Mode, StatusDate: s.StatusDate, Deadline: s.Deadline,
		Notes: s.Notes, Primavera: s.Primavera, OutOfSequence: s.OutOfSequence,
		FromFinish: s.FromFinish, LinksFirst: s.LinksFirst, OpenEndsCritical: s.OpenEndsCritical,
		CriticalFloat: s.CriticalFloat, LongestPath: s.LongestPath,
		Currency: s.Currency, Budget: s.Budget, RetiredField: s.RetiredField,
		Fields: convert(s.Fields, func(f plan.CustomField) customField { return customField(f) }),
		Views:  convert(s.Views, storedView),
	}
}

func (s settings) item(plan.ID) plan.Item {
	return &plan.Settings{
		Name: s.Name, Start: s.Start, Calendar: s.Calendar, Mode: s.Mode, StatusDate: s.StatusDate, Deadline: s.Deadline,
		Notes: s.Notes, Primavera: s.Primavera, OutOfSequence: s.OutOfSequence,
		FromFinish: s.FromFinish, LinksFirst: s.LinksFirst, OpenEndsCritical: s.OpenEndsCritical,
		CriticalFloat: s.CriticalFloat, LongestPath: s.LongestPath,
		Currency: s.Currency, Budget: s.Budget, RetiredField: s.RetiredField,
		Fields: convert(s.Fields, func(f customField) plan.CustomField { return plan.CustomField(f) }),
		Views:  convert(s.Views, view.plain),
	}
}

type member struct {
	Name     string          `json:"name"`
	Capacity int32           `json:"capacity"`
	Role     string          `json:"role,omitempty"`
	SourceID string          `json:"source,omitempty"`
	Kind     plan.MemberKind `json:"kind,omitempty"`
	Unit     string          `json:"unit,omitempty"`
	Rates    []memberRate    `json:"rates,omitempty"`
	Calendar plan.ID         `json:"calendar,omitempty"`
	Week     week            `json:"week,omitzero"`

	Person     string `json:"person,omitempty"`
	PersonName string `json:"person_name,omitempty"`
}

func (member) of(item plan.Item) *member {
	m := as[plan.Member](item)
	return &member{
		Name: m.Name, Capacity: m.Capacity, Role: m.Role, SourceID: m.SourceID, Kind: m.Kind, Unit: m.Unit,
		Rates:    convert(m.Rates, func(r plan.Rate) memberRate { return memberRate(r) }),
		Calendar: m.Calendar, Week: storedWeek(m.Week), Person: m.Person, PersonName: m.PersonName,
	}
}

func (m member) item(id plan.ID) plan.Item {
	return &plan.Member{
		ID: id, Name: m.Name, Capacity: m.Capacity, Role: m.Role, SourceID: m.SourceID, Kind: m.Kind, Unit: m.Unit,
		Rates:    convert(m.Rates, func(r memberRate) plan.Rate { return plan.Rate(r) }),
		Calendar: m.Calendar, Week: m.Week.plain(), Person: m.Person, PersonName: m.PersonName,
	}
}

type absence struct {
	ID     plan.ID  `json:"-"`
	Member plan.ID  `json:"member"`
	First  plan.Day `json:"first"`
	Last   plan.Day `json:"last"`
}

func (absence) of(item plan.Item) *absence { return (*absence)(as[plan.Absence](item)) }

func (a absence) item(id plan.ID) plan.Item {
	a.ID = id
	return (*plan.Absence)(&a)
}

type group struct {
	Parent    plan.ID      `json:"parent,omitempty"`
	Order     int32        `json:"order,omitempty"`
	Name      string       `json:"name"`
	SourceID  string       `json:"source,omitempty"`
	NotBefore plan.Time    `json:"not_before,omitempty"`
	Deadline  plan.Time    `json:"deadline,omitempty"`
	Color     string       `json:"color,omitempty"`
	Notes     string       `json:"notes,omitempty"`
	PinnedEnd plan.Time    `json:"pinned_end,omitempty"`
	FixedCost plan.Money   `json:"fixed_cost,omitempty"`
	Fields    []fieldValue `json:"fields,omitempty"`

	Assignments []assignment `json:"assignments,omitempty"`
}

func (group) of(item plan.Item) *group {
	g := as[plan.Group](item)
	return &group{
		Parent: g.Parent, Order: g.Order, Name: g.Name, SourceID: g.SourceID, NotBefore: g.NotBefore, Deadline: g.Deadline,
		Color: g.Color, Notes: g.Notes, PinnedEnd: g.PinnedEnd, FixedCost: g.FixedCost, Fields: storedValues(g.Fields),
		Assignments: convert(g.Assignments, func(a plan.Assignment) assignment { return assignment(a) }),
	}
}

func (g group) item(id plan.ID) plan.Item {
	return &plan.Group{
		ID: id, Parent: g.Parent, Order: g.Order, Name: g.Name, SourceID: g.SourceID, NotBefore: g.NotBefore, Deadline: g.Deadline,
		Color: g.Color, Notes: g.Notes, PinnedEnd: g.PinnedEnd, FixedCost: g.FixedCost, Fields: plainValues(g.Fields),
		Assignments: convert(g.Assignments, func(a assignment) plan.Assignment { return plan.Assignment(a) }),
	}
}

type line struct {
	ID     plan.ID `json:"-"`
	Group  plan.ID `json:"group,omitempty"`
	Order  int32   `json:"order,omitempty"`
	Name   string  `json:"name,omitempty"`
	Member plan.ID `json:"member,omitempty"`
}

func (line) of(item plan.Item) *line { return (*line)(as[plan.Line](item)) }

func (l line) item(id plan.ID) plan.Item {
	l.ID = id
	return (*plan.Line)(&l)
}

type action struct {
	ID     plan.ID     `json:"-"`
	Block  plan.ID     `json:"block"`
	Order  int32       `json:"order,omitempty"`
	Label  string      `json:"label"`
	Status plan.Status `json:"status,omitempty"`
	Member plan.ID     `json:"member,omitempty"`
	Due    plan.Day    `json:"due,omitempty"`
}

func (action) of(item plan.Item) *action { return (*action)(as[plan.Action](item)) }

func (a action) item(id plan.ID) plan.Item {
	a.ID = id
	return (*plan.Action)(&a)
}

type link struct {
	From    plan.ID       `json:"from"` // a block, or the negative of a group
	To      plan.ID       `json:"to"`
	Type    plan.LinkType `json:"type,omitempty"`
	Lag     int32         `json:"lag,omitempty"`
	LagUnit plan.LagUnit  `json:"lag_unit,omitempty"`
}

func (link) of(item plan.Item) *link {
	l := as[plan.Link](item)
	return &link{storedEnd(l.From), storedEnd(l.To), l.Type, l.Lag.Amount, l.Lag.Unit}
}

func (l link) item(id plan.ID) plan.Item {
	return &plan.Link{ID: id, From: linkEnd(l.From), To: linkEnd(l.To), Type: l.Type, Lag: plan.Lag{Amount: l.Lag, Unit: l.LagUnit}}
}

func storedEnd(end plan.Ref) plan.ID {
	if end.Kind == plan.KindGroup {
		return -end.ID
	}
	return end.ID
}

func linkEnd(stored plan.ID) plan.Ref {
	if stored < 0 {
		return plan.GroupRef(-stored)
	}
	return plan.BlockRef(stored)
}

type block struct {
	Line           plan.ID             `json:"line"`
	Label          string              `json:"label"`
	SourceID       string              `json:"source,omitempty"`
	Duration       plan.Minutes        `json:"duration,omitempty"`
	Elapsed        bool                `json:"elapsed,omitempty"`
	Calendar       plan.ID             `json:"calendar,omitempty"`
	ConstraintKind plan.ConstraintKind `json:"constraint,omitempty"`
	ConstraintAt   plan.Time           `json:"constraint_at,omitempty"`
	Deadline       plan.Time           `json:"deadline,omitempty"`
	ActualStart    plan.Time           `json:"actual_start,omitempty"`
	ActualEnd      plan.Time           `json:"actual_end,omitempty"`
	Progress       plan.Fraction       `json:"progress,omitempty"`
	Left           plan.Minutes        `json:"left,omitempty"`
	GoesOn         bool                `json:"goes_on,omitempty"`
	Pinned         bool                `json:"pinned,omitempty"`
	Locked         bool                `json:"locked,omitempty"`
	Opens          bool                `json:"opens,omitempty"`
	Delay          plan.Minutes        `json:"delay,omitempty"`
	Pauses         []pause             `json:"pauses,omitempty"`
	Assignments    []assignment        `json:"assignments,omitempty"`
	Estimate       estimate            `json:"estimate,omitzero"`
	Tags           []string            `json:"tags,omitempty"`
	Color          string              `json:"color,omitempty"`
	Notes          string              `json:"notes,omitempty"`
	Planning       plan.Planning       `json:"planning,omitempty"`
	Work           plan.Minutes        `json:"work,omitempty"`
	ActualWork     plan.Minutes        `json:"actual_work,omitempty"`
	Inactive       bool                `json:"inactive,omitempty"`
	Priority       int32               `json:"priority,omitempty"`
	Series         plan.ID             `json:"series,omitempty"`
	Repeat         repeat              `json:"repeat,omitzero"`
	FixedCost      plan.Money          `json:"fixed_cost,omitempty"`
	ActualCost     plan.Money          `json:"actual_cost,omitempty"`
	Accrual        plan.Accrual        `json:"accrual,omitempty"`
	Fields         []fieldValue        `json:"fields,omitempty"`
	Mirror         mirror              `json:"mirror,omitzero"`
}

type pause struct {
	After  plan.Minutes `json:"after"`
	Length plan.Minutes `json:"length"`
}

type assignment struct {
	Member  plan.ID `json:"member"`
	Percent int32   `json:"percent"`

	Work       plan.Minutes `json:"work,omitempty"`
	ActualWork plan.Minutes `json:"actual_work,omitempty"`
	Overtime   plan.Minutes `json:"overtime,omitempty"`
	Delay      plan.Minutes `json:"delay,omitempty"`
	Length     plan.Minutes `json:"length,omitempty"`

	PastWork      plan.Minutes `json:"past_work,omitempty"`
	Joined        plan.Minutes `json:"joined,omitempty"`
	Until         plan.Minutes `json:"until,omitempty"`
	FormerPercent int32        `json:"former_percent,omitempty"`

	RateTable uint8         `json:"rate_table,omitempty"`
	Quantity  plan.Quantity `json:"quantity,omitempty"`
	Amount    plan.Money    `json:"amount,omitempty"`
	Paid      plan.Money    `json:"paid,omitempty"`
}

type estimate struct {
	Optimistic  plan.Minutes `json:"optimistic"`
	Likely      plan.Minutes `json:"likely"`
	Pessimistic plan.Minutes `json:"pessimistic"`
}

func (block) of(item plan.Item) *block {
	b := as[plan.Block](item)
	return &block{
		Line: b.Line, Label: b.Label, SourceID: b.SourceID, Duration: b.Duration, Elapsed: b.Elapsed, Calendar: b.Calendar,
		ConstraintKind: b.Constraint.Kind, ConstraintAt: b.Constraint.At, Deadline: b.Deadline,
		ActualStart: b.ActualStart, ActualEnd: b.ActualEnd, Progress: b.Progress, Left: b.Left, GoesOn: b.GoesOn,
		Pinned: b.Pinned, Locked: b.Locked, Opens: b.Opens, Delay: b.Delay,
		Pauses:      convert(b.Pauses, func(p plan.Pause) pause { return pause(p) }),
		Assignments: convert(b.Assignments, func(a plan.Assignment) assignment { return assignment(a) }),
		Estimate:    estimate(b.Estimate), Tags: b.Tags, Color: b.Color, Notes: b.Notes,
		Planning: b.Planning, Work: b.Work, ActualWork: b.ActualWork,
		Inactive: b.Inactive, Priority: b.Priority, Series: b.Series, Repeat: repeat(b.Repeat),
		FixedCost: b.FixedCost, ActualCost: b.ActualCost, Accrual: b.Accrual,
		Fields: storedValues(b.Fields), Mirror: storedMirror(b.Mirror),
	}
}

func (b block) item(id plan.ID) plan.Item {
	return &plan.Block{
		ID: id, Line: b.Line, Label: b.Label, SourceID: b.SourceID, Duration: b.Duration, Elapsed: b.Elapsed, Calendar: b.Calendar,
		Constraint: plan.Constraint{Kind: b.ConstraintKind, At: b.ConstraintAt}, Deadline: b.Deadline,
		ActualStart: b.ActualStart, ActualEnd: b.ActualEnd, Progress: b.Progress, Left: b.Left, GoesOn: b.GoesOn,
		Pinned: b.Pinned, Locked: b.Locked, Opens: b.Opens, Delay: b.Delay,
		Pauses:      convert(b.Pauses, func(p pause) plan.Pause { return plan.Pause(p) }),
		Assignments: convert(b.Assignments, func(a assignment) plan.Assignment { return plan.Assignment(a) }),
		Estimate:    plan.Estimate(b.Estimate), Tags: b.Tags, Color: b.Color, Notes: b.Notes,
		Planning: b.Planning, Work: b.Work, ActualWork: b.ActualWork,
		Inactive: b.Inactive, Priority: b.Priority, Series: b.Series, Repeat: plan.Repeat(b.Repeat),
		FixedCost: b.FixedCost, ActualCost: b.ActualCost, Accrual: b.Accrual,
		Fields: plainValues(b.Fields), Mirror: b.Mirror.plain(),
	}
}

func as[T any](item plan.Item) *T { return any(item).(*T) }

// convert keeps nil for an empty list.
func convert[From, To any](list []From, one func(From) To) []To {
	var converted []To
	for _, element := range list {
		converted = append(converted, one(element))
	}
	return converted
}
