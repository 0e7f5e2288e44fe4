package gan

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

type project struct {
	Name        string `xml:"name,attr"`
	Description string `xml:"description"`
	Week        *week  `xml:"calendars>day-types>default-week"`
	OnlyShown   struct {
		Value bool `xml:"value,attr"` // weekends are shaded, yet worked
	} `xml:"calendars>day-types>only-show-weekends"`
	Dates       []event      `xml:"calendars>date"`
	Columns     []column     `xml:"tasks>taskproperties>taskproperty"`
	Tasks       []task       `xml:"tasks>task"`
	Resources   []resource   `xml:"resources>resource"`
	Allocations []allocation `xml:"allocations>allocation"`
	Vacations   []vacation   `xml:"vacations>vacation"`
	Baselines   []baseline   `xml:"previous>previous-tasks"`
	Roles       []role       `xml:"roles>role"`

	// Version 2.0 wraps the week in a calendar.
	OldWeek *week `xml:"calendars>day-types>calendar>default-week"`
}

// week marks the days off.
type week struct {
	Mon bool `xml:"mon,attr"`
	Tue bool `xml:"tue,attr"`
	Wed bool `xml:"wed,attr"`
	Thu bool `xml:"thu,attr"`
	Fri bool `xml:"fri,attr"`
	Sat bool `xml:"sat,attr"`
	Sun bool `xml:"sun,attr"`
}

type event struct {
	Year  int    `xml:"year,attr"`
	Month int    `xml:"month,attr"`
	Day   int    `xml:"date,attr"`
	Type  string `xml:"type,attr"`
	Name  string `xml:",chardata"`
}

type task struct {
	ID             string     `xml:"id,attr"`
	Name           string     `xml:"name,attr"`
	Color          string     `xml:"color,attr"`
	Meeting        bool       `xml:"meeting,attr"` // a milestone
	Start          date       `xml:"start,attr"`
	Duration       float64    `xml:"duration,attr"`
	Complete       float64    `xml:"complete,attr"`
	ThirdDate      string     `xml:"thirdDate,attr"`
	Constrained    int        `xml:"thirdDate-constraint,attr"`
	Priority       string     `xml:"priority,attr"`
	Cost           float64    `xml:"cost-manual-value,attr"`
	CostCalculated string     `xml:"cost-calculated,attr"` // "false" if Cost applies
	WebLink        string     `xml:"webLink,attr"`
	Notes          string     `xml:"notes"`
	Successors     []depend   `xml:"depend"`
	Properties     []property `xml:"customproperty"`
	Tasks          []task     `xml:"task"`

	line int
}

type depend struct {
	ID         string  `xml:"id,attr"`
	Type       int     `xml:"type,attr"`
	Difference float64 `xml:"difference,attr"` // working days
}

type resource struct {
	ID         string     `xml:"id,attr"`
	Name       string     `xml:"name,attr"`
	Role       string     `xml:"function,attr"`
	Email      string     `xml:"contacts,attr"`
	Phone      string     `xml:"phone,attr"`
	Rates      []rate     `xml:"rate"`
	Properties []struct{} `xml:"custom-property"`
}

type rate struct {
	Name  string  `xml:"name,attr"`
	Value float64 `xml:"value,attr"`
}

type column struct {
	ID        string `xml:"id,attr"`
	Name      string `xml:"name,attr"`
	Kind      string `xml:"type,attr"`
	ValueType string `xml:"valuetype,attr"`
	Default   string `xml:"defaultvalue,attr"`
}

type property struct {
	Column string `xml:"taskproperty-id,attr"`
	Value  string `xml:"value,attr"`
}

type allocation struct {
	Task     string  `xml:"task-id,attr"`
	Resource string  `xml:"resource-id,attr"`
	Load     float64 `xml:"load,attr"`
}

type vacation struct {
	Start    date   `xml:"start,attr"`
	End      date   `xml:"end,attr"`
	Resource string `xml:"resourceid,attr"`
}

type baseline struct {
	Name  string `xml:"name,attr"`
	Tasks []task `xml:"previous-task"`
}

type role struct {
	ID   string `xml:"id,attr"`
	Name string `xml:"name,attr"`
}

type date plan.Moment

func (d *date) UnmarshalText(text []byte) error {
	moment, err := intake.ParseMoment(string(text))
	*d = date(moment)
	return err
}
