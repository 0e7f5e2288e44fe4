package store

import "github.com/palmaplan/palmaplan/layout/plan"

// The stored forms of the lists that items hold.

type memberRate struct {
	From     plan.Day     `json:"from,omitempty"`
	Amount   plan.Money   `json:"amount,omitempty"`
	Overtime plan.Money   `json:"overtime,omitempty"`
	Per      plan.Minutes `json:"per,omitempty"`
	PerUse   plan.Money   `json:"per_use,omitempty"`
	Table    uint8        `json:"table,omitempty"`
	At       plan.Minutes `json:"at,omitempty"`
}

type repeat struct {
	From   plan.Day `json:"from"`
	Days   int32    `json:"days,omitempty"`
	Months int32    `json:"months,omitempty"`
}

type customField struct {
	ID      plan.ID        `json:"id"`
	Name    string         `json:"name"`
	Type    plan.FieldType `json:"type,omitempty"`
	Money   bool           `json:"money,omitempty"`
	Choices []string       `json:"choices,omitempty"`
}

type fieldValue struct {
	Field plan.ID `json:"field"`
	Text  string  `json:"text"`
}

func storedValues(values []plan.FieldValue) []fieldValue {
	return convert(values, func(v plan.FieldValue) fieldValue { return fieldValue(v) })
}

func plainValues(values []fieldValue) []plan.FieldValue {
	return convert(values, func(v fieldValue) plan.FieldValue { return plan.FieldValue(v) })
}

type view struct {
	Name    string       `json:"name"`
	Filter  string       `json:"filter,omitempty"`
	Columns []viewColumn `json:"columns,omitempty"`
	GroupBy string       `json:"group_by,omitempty"`
	Sort    string       `json:"sort,omitempty"`
	Zoom    string       `json:"zoom,omitempty"`
}

type viewColumn struct {
	Name  string `json:"name"`
	Width int32  `json:"width,omitempty"`
}

func storedView(v plan.View) view {
	columns := convert(v.Columns, func(c plan.ViewColumn) viewColumn { return viewColumn(c) })
	return view{Name: v.Name, Filter: v.Filter, Columns: columns, GroupBy: v.GroupBy, Sort: v.Sort, Zoom: v.Zoom}
}

func (v view) plain() plan.View {
	columns := convert(v.Columns, func(c viewColumn) plan.ViewColumn { return plan.ViewColumn(c) })
	return plan.View{Name: v.Name, Filter: v.Filter, Columns: columns, GroupBy: v.GroupBy, Sort: v.Sort, Zoom: v.Zoom}
}

type mirror struct {
	Schedule string       `json:"schedule"`
	Item     plan.ID      `json:"item"` // a block, or the negative of a group
	Length   plan.Minutes `json:"length,omitempty"`
	AtStart  bool         `json:"at_start,omitempty"`
	UnderWay bool         `json:"under_way,omitempty"`
	Frozen   plan.Freeze  `json:"frozen,omitempty"`
}

func storedMirror(m plan.Mirror) mirror {
	return mirror{Schedule: m.Schedule, Item: storedEnd(m.Item), Length: m.Length, AtStart: m.AtStart, UnderWay: m.UnderWay, Frozen: m.Frozen}
}

func (m mirror) plain() plan.Mirror {
	if m.Schedule == "" {
		return plan.Mirror{}
	}
	return plan.Mirror{Schedule: m.Schedule, Item: linkEnd(m.Item), Length: m.Length, AtStart: m.AtStart, UnderWay: m.UnderWay, Frozen: m.Frozen}
}
