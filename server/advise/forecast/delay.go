package forecast

import (
	"math"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Cause is one reason why the forecast differs from the plan.
type Cause uint8

// The causes, in the order in which they are counted.
const (
	LateWork Cause = iota // work that should be done by now, and links that the dates break
	Overloads
	Absences
	WorkElsewhere // the days that other schedules take
	Uncertainty
)

// Describe words a cause.
func (c Cause) Describe() plan.Message { return causes[c].With() }

// DelayConfidence is the percentile of the finish that a Delay explains.
const DelayConfidence = 80

// Delay is the working days from the planned finish to the forecast, by Cause.
type Delay [len(causes)]int

// Total adds up the causes.
func (d Delay) Total() (days int) {
	for _, part := range d {
		days += part
	}
	return days
}

// Causes lists those worth showing: late work and work elsewhere only if there is any.
func (d Delay) Causes() (shown []Cause) {
	for cause := range Cause(len(d)) {
		if d[cause] != 0 || cause != LateWork && cause != WorkElsewhere {
			shown = append(shown, cause)
		}
	}
	return shown
}

// splitDelay counts one more cause at a time, and gives each what the finish then moves.
// Each part is the difference of two rounded running totals, so the parts add up.
func (f *Forecast) splitDelay(planned, staffed, shared *layout.Analysis) Delay {
	finishes := [...]plan.Day{
		LateWork:      f.certainFinish(planned, factors{}),
		Overloads:     f.certainFinish(staffed, factors{}),
		Absences:      f.certainFinish(staffed, factors{absences: true}),
		WorkElsewhere: f.certainFinish(shared, factors{absences: true}),
		Uncertainty:   f.Finish.At(DelayConfidence),
	}
	clock := planned.Clock(0)
	var delay Delay
	for cause, finish := range finishes {
		late := clock.Between((planned.Finish().Day + 1).Midnight(), (finish + 1).Midnight())
		delay[cause] = int(math.Round(float64(late)/float64(clock.DayLength))) - delay.Total()
	}
	return delay
}

// certainFinish is when a schedule ends if every block takes as long as planned.
func (f *Forecast) certainFinish(a *layout.Analysis, counted factors) plan.Day {
	r := newModel(a, f, counted).newRunner()
	r.run()
	return r.finishDay()
}
