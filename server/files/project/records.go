// Package project holds the records of a Microsoft Project file, and turns them into a document.
// Package mspdi fills them from XML, and package mpp from the binary format.
package project

import "encoding/xml"

// The records have the names, codes and units of Microsoft's XML schema. They keep its order, which Project requires.

// File is a whole project.
type File struct {
	XMLName xml.Name `xml:"Project"`
	Settings
	OutlineCodes       []LookupTable     `xml:"OutlineCodes>OutlineCode"`
	ExtendedAttributes []FieldDefinition `xml:"ExtendedAttributes>ExtendedAttribute"`
	Calendars          []Calendar        `xml:"Calendars>Calendar"`
	Tasks              []Task            `xml:"Tasks>Task"`
	Resources          []Resource        `xml:"Resources>Resource"`
	Assignments        []Assignment      `xml:"Assignments>Assignment"`

	Size        int  `xml:"-"` // bytes, which bound what the file may stand for
	IsOwnExport bool `xml:"-"`
}

type Settings struct {
	Namespace                  string     `xml:"xmlns,attr"`
	SaveVersion                int        `xml:",omitempty"`
	Name                       string     `xml:",omitempty"`
	Title                      string     `xml:",omitempty"`
	LastSaved                  string     `xml:",omitempty"`
	ScheduleFromStart          *Flag      `xml:",omitempty"`
	StartDate                  Instant    `xml:",omitempty"`
	FinishDate                 Instant    `xml:",omitempty"`
	CriticalSlackLimit         float64    `xml:",omitempty"` // days
	CurrencyDigits             *int       `xml:",omitempty"`
	CurrencySymbol             string     `xml:",omitempty"`
	CurrencyCode               string     `xml:",omitempty"`
	CalendarUID                int        `xml:",omitempty"`
	DefaultStartTime           *TimeOfDay `xml:",omitempty"`
	DefaultFinishTime          *TimeOfDay `xml:",omitempty"`
	MinutesPerDay              float64    `xml:",omitempty"`
	MinutesPerWeek             float64    `xml:",omitempty"`
	DaysPerMonth               float64    `xml:",omitempty"`
	EditableActualCosts        Flag       `xml:",omitempty"`
	HonorConstraints           *Flag      `xml:",omitempty"`
	MultipleCriticalPaths      Flag       `xml:",omitempty"`
	SplitsInProgressTasks      *Flag      `xml:",omitempty"`
	MoveCompletedEndsBack      Flag       `xml:",omitempty"`
	MoveRemainingStartsBack    Flag       `xml:",omitempty"`
	MoveRemainingStartsForward Flag       `xml:",omitempty"`
	MoveCompletedEndsForward   Flag       `xml:",omitempty"`
	StatusDate                 Instant    `xml:",omitempty"`
}

type Calendar struct {
	UID             int
	Name            string
	IsBaseCalendar  Flag
	BaseCalendarUID int
	WeekDays        *WeekDays   `xml:",omitempty"`
	Exceptions      *Exceptions `xml:",omitempty"`
	WorkWeeks       *WorkWeeks  `xml:",omitempty"`
}

// Lists are wrapped so that an empty one is left out.
type (
	WeekDays            struct{ WeekDay []WeekDay }
	Exceptions          struct{ Exception []Exception }
	WorkWeeks           struct{ WorkWeek []WorkWeek }
	AvailabilityPeriods struct{ AvailabilityPeriod []AvailabilityPeriod }
	Rates               struct{ Rate []Rate }
	ValueList           struct{ Value []ListedValue }
	WorkingTimes        struct{ WorkingTime []WorkingTime }
)

type WeekDay struct {
	DayType      int // 1 is Sunday; 0 is an exception, as Project 2003 writes them
	DayWorking   Flag
	TimePeriod   *Period       `xml:",omitempty"`
	WorkingTimes *WorkingTimes `xml:",omitempty"`
}

type WorkingTime struct {
	FromTime, ToTime TimeOfDay
}

type Period struct {
	FromDate, ToDate string
}

type Exception struct {
	EnteredByOccurrences Flag
	TimePeriod           Period
	Occurrences          int
	Name                 string `xml:",omitempty"`
	Type                 int
	Period               int `xml:",omitempty"`
	DaysOfWeek           int `xml:",omitempty"`
	MonthItem            int `xml:",omitempty"`
	MonthPosition        int `xml:",omitempty"`
	Month                int `xml:",omitempty"`
	MonthDay             int `xml:",omitempty"`
	DayWorking           Flag
	WorkingTimes         *WorkingTimes `xml:",omitempty"`
}

type WorkWeek struct {
	TimePeriod Period
	Name       string
	WeekDays   []WeekDay `xml:"WeekDays>WeekDay"`
}

type Task struct {
	UID                    int
	ID                     int
	Name                   string
	Active                 *Flag `xml:",omitempty"`
	Manual                 Flag
	Type                   int
	IsNull                 Flag    `xml:",omitempty"`
	WBS                    string  `xml:",omitempty"`
	OutlineLevel           *int    `xml:",omitempty"`
	Priority               *int    `xml:",omitempty"` // 0 to 1000, and usually 500
	Start                  Instant `xml:",omitempty"`
	Finish                 Instant `xml:",omitempty"`
	Duration               *Length `xml:",omitempty"`
	ManualStart            Instant `xml:",omitempty"`
	ManualFinish           Instant `xml:",omitempty"`
	ManualDuration         *Length `xml:",omitempty"`
	DurationFormat         int
	Work                   *Work   `xml:",omitempty"`
	Stop                   Instant `xml:",omitempty"`
	Resume                 Instant `xml:",omitempty"`
	EffortDriven           Flag    `xml:",omitempty"`
	Recurring              Flag    `xml:",omitempty"` // both the summary of a series and its occurrences
	Milestone              Flag
	Summary                Flag
	IsSubproject           Flag    `xml:",omitempty"`
	SubprojectName         string  `xml:",omitempty"`
	ExternalTask           Flag    `xml:",omitempty"`
	LateFinish             Instant `xml:",omitempty"`
	FixedCost              Cents   `xml:",omitempty"`
	FixedCostAccrual       int     `xml:",omitempty"`
	PercentComplete        float64
	Cost                   Cents   `xml:",omitempty"`
	ActualStart            Instant `xml:",omitempty"`
	ActualFinish           Instant `xml:",omitempty"`
	ActualDuration         *Length `xml:",omitempty"`
	ActualCost             Cents   `xml:",omitempty"`
	ActualWork             *Work   `xml:",omitempty"`
	RemainingDuration      *Length `xml:",omitempty"`
	RemainingWork          *Work   `xml:",omitempty"`
	ConstraintType         *int
	CalendarUID            int
	ConstraintDate         Instant `xml:",omitempty"`
	Deadline               Instant `xml:",omitempty"`
	LevelingDelay          Tenths  `xml:",omitempty"`
	LevelingDelayFormat    int     `xml:",omitempty"`
	HyperlinkAddress       string  `xml:",omitempty"`
	IgnoreResourceCalendar Flag    `xml:",omitempty"`
	Notes                  string  `xml:",omitempty"`
	PredecessorLink        []Link
	ExtendedAttribute      []FieldValue
	Baseline               []Baseline
	OutlineCode            []FieldValue

	StartSeconds int `xml:"-"` // what Start leaves out

	line        int
	hasChildren bool
}

// UnmarshalXML also records the task's line, and the seconds of its start.
func (t *Task) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	type fields Task
	t.line, _ = decoder.InputPos()
	read := struct {
		*fields
		Start preciseInstant
	}{fields: (*fields)(t)}
	err := decoder.DecodeElement(&read, &start)
	t.Start = read.Start.Instant
	t.StartSeconds = read.Start.seconds
	return err
}

type Link struct {
	PredecessorUID int
	Type           *int
	CrossProject   Flag
	LinkLag        Tenths // tenths of a minute, or a percentage
	LagFormat      int
}

type Baseline struct {
	Number   int
	Start    Instant `xml:",omitempty"`
	Finish   Instant `xml:",omitempty"`
	Duration *Length `xml:",omitempty"`
	Work     *Work   `xml:",omitempty"`
	Cost     Cents   `xml:",omitempty"`
}

type Resource struct {
	UID                 int
	ID                  int
	Name                string
	Type                *int                 // 0 is a material, 1 is work
	IsNull              Flag                 `xml:",omitempty"`
	Initials            string               `xml:",omitempty"`
	MaterialLabel       string               `xml:",omitempty"`
	Group               string               `xml:",omitempty"`
	EmailAddress        string               `xml:",omitempty"`
	MaxUnits            *float64             `xml:",omitempty"`
	AvailableFrom       Instant              `xml:",omitempty"`
	AvailableTo         Instant              `xml:",omitempty"`
	AccrueAt            int                  `xml:",omitempty"`
	StandardRate        Decimal              `xml:",omitempty"` // per hour, or per unit of a material
	StandardRateFormat  int                  `xml:",omitempty"` // the unit that it is shown in: 1 minute, 2 hour, 3 day, 4 week, 5 month, 7 year
	OvertimeRate        Decimal              `xml:",omitempty"` // per hour
	CostPerUse          Cents                `xml:",omitempty"`
	CalendarUID         int                  `xml:",omitempty"`
	Notes               string               `xml:",omitempty"`
	IsCostResource      Flag                 `xml:",omitempty"`
	IsBudget            Flag                 `xml:",omitempty"`
	ExtendedAttribute   []FieldValue         `xml:",omitempty"`
	AvailabilityPeriods *AvailabilityPeriods `xml:",omitempty"`
	Rates               *Rates               `xml:",omitempty"`
}

// AvailabilityPeriod is how much of a resource there is between two dates. A missing date leaves that end open.
type AvailabilityPeriod struct {
	AvailableFrom  Instant `xml:",omitempty"`
	AvailableTo    Instant `xml:",omitempty"`
	AvailableUnits Decimal
}

// Rate is a row of one of a resource's rate tables, in the units of Resource. A missing date leaves that end open.
type Rate struct {
	RatesFrom          Instant `xml:",omitempty"`
	RatesTo            Instant `xml:",omitempty"`
	RateTable          int     // 0 to 4, for A to E
	StandardRate       Decimal
	StandardRateFormat int `xml:",omitempty"`
	OvertimeRate       Decimal
	CostPerUse         Cents
}

type Assignment struct {
	UID                 int
	TaskUID             int
	ResourceUID         int
	PercentWorkComplete int      `xml:",omitempty"`
	ActualCost          Cents    `xml:",omitempty"`
	ActualFinish        Instant  `xml:",omitempty"`
	ActualOvertimeWork  *Work    `xml:",omitempty"`
	ActualStart         Instant  `xml:",omitempty"`
	ActualWork          *Work    `xml:",omitempty"`
	Cost                Cents    `xml:",omitempty"` // entered for a cost resource, and computed for the others
	CostRateTable       int      `xml:",omitempty"` // 0 to 4, for A to E
	RateScale           int      `xml:",omitempty"` // the time unit of a material used at a rate: 1 minute, 2 hour, 3 day, 4 week, 5 month
	Delay               Tenths   `xml:",omitempty"`
	Finish              Instant  `xml:",omitempty"`
	HasFixedRateUnits   *Flag    `xml:",omitempty"`
	FixedMaterial       Flag     `xml:",omitempty"`
	LevelingDelay       Tenths   `xml:",omitempty"`
	LevelingDelayFormat int      `xml:",omitempty"`
	Notes               string   `xml:",omitempty"`
	OvertimeWork        *Work    `xml:",omitempty"`
	RemainingWork       *Work    `xml:",omitempty"`
	Start               Instant  `xml:",omitempty"`
	Stop                Instant  `xml:",omitempty"`
	Resume              Instant  `xml:",omitempty"`
	Units               *float64 `xml:",omitempty"`
	Work                *Work    `xml:",omitempty"`
	WorkContour         int      `xml:",omitempty"`
	BudgetCost          Cents    `xml:",omitempty"`
	BudgetWork          *Work    `xml:",omitempty"`
	TimephasedData      []Timephased
}

// Timephased is a stretch of an assignment. One with no work is a split.
type Timephased struct {
	Type          int
	UID           int
	Start, Finish Instant
	Unit          int
	Value         Portion
}

// FieldDefinition describes a custom field.
type FieldDefinition struct {
	FieldID   int        // the same in every file: 188743731 is a task's Text1
	FieldName string     // such as Text1, Number2, Cost3, Date4, Start5, Finish6, Duration7, Flag8 or Outline Code9, which gives its type
	Alias     string     `xml:",omitempty"`
	Ltuid     string     `xml:",omitempty"` // the GUID of its lookup table
	Formula   string     `xml:",omitempty"`
	ValueList *ValueList `xml:",omitempty"`
}

// ListedValue is a choice in a custom field's lookup table.
type ListedValue struct {
	ID          int
	Value       string
	Description string `xml:",omitempty"`
}

// FieldValue is a custom field's value, as XML has it: a number, a cost in hundredths, 2027-03-01T08:00:00, PT8H0M0S, or 1 for yes.
type FieldValue struct {
	FieldID        int
	Value          string
	ValueID        string `xml:",omitempty"` // of a LookupValue
	ValueGUID      string `xml:",omitempty"` // likewise
	DurationFormat int    `xml:",omitempty"`
}

// LookupTable holds the choices of an outline code or, from Project 2007 on, of any custom field.
type LookupTable struct {
	GUID    string `xml:"Guid"`
	FieldID int
	Values  []LookupValue `xml:"Values>Value"`
}

// LookupValue is a choice, which may lie under another.
type LookupValue struct {
	ValueID       int
	FieldGUID     string
	ParentValueID int
	Value         string
}
