package project

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Codes of DurationFormat and LagFormat. An estimate adds 32, and the next code up is the elapsed form.
const (
	InDays           = 7
	InElapsedDays    = 8
	InPercent        = 19
	InElapsedPercent = 20
	estimated        = 32
)

// Codes of a task's Type: what stays the same when its resources change.
const (
	FixedUnits = iota
	FixedDuration
	FixedWork
)

// Codes of a resource's Type. A cost resource is a material with IsCostResource.
const (
	MaterialResource = iota
	WorkResource
	costResource // as some programs write it
)

// Codes of FixedCostAccrual and AccrueAt.
const (
	AccruesAtStart = iota + 1
	AccruesAtEnd
	Prorated
)

// Codes of timephased data.
const (
	RemainingWork      = 1
	ActualWork         = 2
	ActualOvertimeWork = 3
)

const (
	Unassigned = -65535 // the resource of an assignment that has none
	Contoured  = 8      // the contour of work that was spread by hand, as a split is
)

// projectSummaryUID is that of the row which stands for the whole project.
const projectSummaryUID = 0

// finishToStart is the code of the usual link, in LinkTypes.
const finishToStart = 1

// LinkTypes are by their codes.
var LinkTypes = [...]plan.LinkType{plan.FF, plan.FS, plan.SF, plan.SS}

func isElapsed(format int) bool { return format%2 == 0 && format%estimated >= 4 }

// Flag is a boolean, which Project writes as 0 or 1.
type Flag bool

func (f Flag) MarshalText() ([]byte, error) {
	if f {
		return []byte("1"), nil
	}
	return []byte("0"), nil
}

func (f *Flag) UnmarshalText(text []byte) error {
	value := strings.ToLower(strings.TrimSpace(string(text)))
	*f = value == "1" || value == "true" || value == "-1"
	return nil
}

// Instant is a date and time; 0 is none.
type Instant plan.Time

func (i Instant) MarshalText() ([]byte, error) { return []byte(plan.Time(i).String() + ":00"), nil }

func (i *Instant) UnmarshalText(text []byte) error {
	value := strings.TrimSpace(string(text))
	if value == "" || value == "NA" {
		return nil
	}
	moment, err := intake.ParseMoment(value[:min(len(value), len("2027-03-01T08:00"))])
	if moment.Day != 0 {
		*i = Instant(plan.Always().StartOf(moment))
	}
	return err
}

// preciseInstant also keeps the seconds.
type preciseInstant struct {
	Instant
	seconds int
}

func (p *preciseInstant) UnmarshalText(text []byte) error {
	if value := strings.TrimSpace(string(text)); len(value) >= len("2027-03-01T08:00:00") {
		p.seconds, _ = strconv.Atoi(value[len("2027-03-01T08:00:"):len("2027-03-01T08:00:00")])
	}
	return p.Instant.UnmarshalText(text)
}

func (i Instant) moment() plan.Moment {
	if i == 0 {
		return plan.Moment{}
	}
	return plan.MomentAt(plan.Time(i))
}

type TimeOfDay plan.Minutes

func (t TimeOfDay) MarshalText() ([]byte, error) {
	return []byte((plan.Minutes(t) % plan.MinutesPerDay).TimeOfDay() + ":00"), nil
}

func (t *TimeOfDay) UnmarshalText(text []byte) error {
	value := strings.TrimSpace(string(text))
	minute, ok := plan.ParseTimeOfDay(value[:min(len(value), len("08:00"))])
	*t = TimeOfDay(minute)
	if !ok {
		return intake.Invalid(&notATime, plan.Quoted(value))
	}
	return nil
}

// Length is a duration in minutes, with their fractions, written as PT8H30M0S.
type Length = Work

var lengthParts = regexp.MustCompile(`^P(?:0Y)?(?:0M)?(?:([\d.]+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$`)

func parseMinutes(text []byte) (float64, error) {
	value := strings.TrimSpace(string(text))
	parts := lengthParts.FindStringSubmatch(value)
	if parts == nil && value != "" {
		return 0, intake.Invalid(&notALength, plan.Quoted(value))
	}
	var minutes float64
	minutesPerUnit := [...]float64{plan.MinutesPerDay, 60, 1, 1.0 / 60}
	for i := 1; i < len(parts); i++ {
		number, _ := strconv.ParseFloat(parts[i], 64)
		minutes += number * minutesPerUnit[i-1]
	}
	return minutes, nil
}

// Work is effort in minutes, with their fractions. Of a material, each hour stands for one unit.
type Work float64

func (w Work) MarshalText() ([]byte, error) {
	seconds := int64(math.Round(float64(w) * 60))
	return fmt.Appendf(nil, "PT%dH%dM%dS", seconds/3600, seconds/60%60, seconds%60), nil
}

func (w *Work) UnmarshalText(text []byte) error {
	minutes, err := parseMinutes(bytes.ReplaceAll(text, []byte("-"), nil))
	if bytes.Contains(text, []byte("-")) { // Project leaves negative work behind when more is done than was planned
		minutes = -minutes
	}
	*w = Work(minutes)
	return err
}

// Portion is the value of timephased data: minutes of work, or a plain number for a cost or a percentage.
type Portion float64

func (p Portion) MarshalText() ([]byte, error) { return Work(p).MarshalText() }

func (p *Portion) UnmarshalText(text []byte) error {
	if bytes.Contains(text, []byte("P")) {
		return (*Work)(p).UnmarshalText(text)
	}
	return (*Decimal)(p).UnmarshalText(text)
}

// Decimal is a number that is written without an exponent, which Project cannot read.
type Decimal float64

func (d Decimal) MarshalText() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(d), 'f', -1, 64), nil
}

func (d *Decimal) UnmarshalText(text []byte) error {
	number, err := intake.Number(string(text))
	*d = Decimal(number)
	return err
}

// Cents is a cost in hundredths of the currency, with their fractions. Rates, unlike costs, are in whole units.
type Cents = Decimal

func (w *Work) duration(elapsed bool) intake.Duration {
	if w == nil {
		return intake.Duration{}
	}
	return intake.Minutes(wholeMinutes(float64(*w)), elapsed)
}

// days gives a period's days, cut to the supported years; last is before first if none is left.
func (p Period) days() (first, last plan.Day, err error) {
	first, err = dayOrEdge(p.FromDate)
	if err != nil {
		return 0, 0, err
	}
	last, err = dayOrEdge(p.ToDate)
	return max(first, intake.FirstDay), min(last, intake.LastDay), err
}

// dayOrEdge reads a date. One outside the supported years becomes the nearest day outside them.
func dayOrEdge(text string) (plan.Day, error) {
	text = strings.TrimSpace(text)
	text = text[:min(len(text), len("2027-03-01"))]
	year, _ := strconv.Atoi(text[:min(len(text), len("2027"))])
	switch {
	case year > plan.LastYear:
		return intake.LastDay + 1, nil
	case year > 0 && year < plan.FirstYear:
		return intake.FirstDay - 1, nil
	}
	moment, err := plan.ParseMoment(text)
	return moment.Day, err
}

// Tenths is a lag or a delay, in tenths of a minute. Project reads no exponent, which Go would write from a million on.
type Tenths float64

func (t Tenths) minutes() plan.Minutes { return intake.Round[plan.Minutes](float64(t) / 10) }

func (t Tenths) MarshalText() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(t), 'f', -1, 64), nil
}
