package tools

import (
	"encoding/json"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/forecast"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "forecast", Title: plan.Phrase{EN: "Forecast the finish", FR: "Prévoir la fin"}, Effect: reads, OpensView: true,
		Description: "Monte Carlo over three-point estimates, capacity and absences: P50, P80 and P95 of the finish and milestones, cost, the chance of each deadline, " +
			"how often blocks are critical. Shows the curve. Tell the user its assumptions.",
	}, runForecast)
}

type forecastInput struct {
	scheduleArg
	moneyArg
	othersArg
	Date    string `json:"date,omitempty" jsonschema:"also give the chance of finishing by this day" as:"last"`
	Runs    *int   `json:"runs,omitempty"`
	Seed    *int   `json:"seed,omitempty"`
	Shorter *int   `json:"shorter_percent,omitempty" jsonschema:"for blocks with no estimate; default 10"`
	Longer  *int   `json:"longer_percent,omitempty" jsonschema:"likewise; default 25"`
	Offset  int    `json:"offset,omitempty" jsonschema:"into each list"`
}

type forecastOutput struct {
	advised
	percentiles
	Delay       *delayDays    `json:"days_to_p80,omitempty"`
	Cost        *costForecast `json:"cost,omitempty"`
	Milestones  []string      `json:"milestones,omitempty"`
	Deadlines   []string      `json:"deadlines,omitempty"`
	Critical    []string      `json:"critical,omitempty"`
	Assumptions []string      `json:"assumptions"`
	More        string        `json:"more,omitempty"`
}

type costForecast struct {
	Planned  json.Number `json:"planned"`
	P50      json.Number `json:"p50"`
	P80      json.Number `json:"p80"`
	Currency string      `json:"currency,omitempty"`
}

// delayDays are the working days from the planned finish, by cause.
type delayDays struct {
	Total       int `json:"total"`
	LateWork    int `json:"late_work"`
	Overloads   int `json:"overloads"`
	Absences    int `json:"absences"`
	Elsewhere   int `json:"work_elsewhere,omitempty"`
	Uncertainty int `json:"uncertainty"`
}

func delayDaysOf(d forecast.Delay) *delayDays {
	return &delayDays{d.Total(), d[forecast.LateWork], d[forecast.Overloads], d[forecast.Absences], d[forecast.WorkElsewhere], d[forecast.Uncertainty]}
}

type percentiles struct {
	P50 string `json:"p50,omitempty"`
	P80 string `json:"p80,omitempty"`
	P95 string `json:"p95,omitempty"`
}

func percentilesOf(curve *forecast.Curve) percentiles {
	return percentiles{curve.At(50).String(), curve.At(80).String(), curve.At(95).String()}
}

func (p percentiles) String() string { return "P50 " + p.P50 + ", P80 " + p.P80 + ", P95 " + p.P95 }

func runForecast(c *call, in forecastInput) (*reply, error) {
	date, err := optionalDate("date", in.Date)
	if err != nil {
		return nil, err
	}
	state, err := c.open(in.Schedule)
	if err != nil {
		return nil, err
	}
	c.linkMoney = in.Money
	request := advise.ForecastRequest{Runs: in.Runs, Seed: in.Seed, Shorter: in.Shorter, Longer: in.Longer, Others: othersOf(in.OtherSchedules)}
	f, err := c.adviser.Forecast(c.ctx, c.caller, state, request)
	if err != nil {
		return nil, err
	}
	var out forecastOutput
	summary := advise.NothingToForecast.In(c.lang)
	if f.Forecast != nil {
		out = c.forecastOutput(state, f.Forecast, max(in.Offset, 0))
		summary = words(" ", c.forecastSummary(state, f.Forecast, date.Day), c.sayCounted(f.Counted, &othersCounted, request.Others))
	}
	request.Others = f.Counted.Others
	out.advised, err = c.showAdvice(state, "forecast", frames.ForecastQuery(request), summary)
	if err != nil {
		return nil, err
	}
	text := c.prose()
	text.line(out.Summary)
	text.section(&assumptionsHeading, bulleted(out.Assumptions))
	text.section(&deadlinesHeading, bulleted(out.Deadlines))
	text.section(&milestonesHeading, bulleted(out.Milestones))
	text.section(&criticalHeading, bulleted(out.Critical))
	text.line(out.More, c.linkLine(out.shown))
	return &reply{Text: text.String(), Data: out, Meta: out.Meta}, nil
}

func (w wording) forecastSummary(state *planner.State, f *forecast.Forecast, date plan.Day) string {
	planned := state.Finish()
	summary := w.say(forecastIs.With(mentionSchedule(state), percentilesOf(&f.Finish).String(), planned, f.Finish.Chance(planned.Day)))
	if date != 0 {
		summary += " " + w.say(chanceBy.With(date, f.Finish.Chance(date)))
	}
	parts := mapped(f.Delay.Causes(), func(cause forecast.Cause) plan.Message { return delayPart.With(cause.Describe(), f.Delay[cause]) })
	summary += " " + w.say(delayIs.With(forecast.DelayConfidence, f.Delay.Total(), parts))
	if f.Cost != nil {
		summary += " " + w.say(f.Cost.Describe())
	}
	return summary
}

func (w wording) forecastOutput(state *planner.State, f *forecast.Forecast, offset int) forecastOutput {
	allowed := quota{40, 5_500}
	critical := f.Work(state.Analysis)
	named := func(block plan.ID) string {
		return plan.BlockRef(block).String() + " " + label(state.Blocks[block].Label)
	}
	withChance := func(subject string, runs int) string { return subject + " | " + strconv.Itoa(f.Percent(runs)) + "%" }
	out := forecastOutput{
		percentiles: percentilesOf(&f.Finish), Delay: delayDaysOf(f.Delay), Assumptions: mapped(f.Assumptions(), w.say),
		Milestones: take(len(f.Milestones), offset, allowed, func(i int) string {
			m := &f.Milestones[i]
			_, planned := state.Moments(m.Block)
			return words(" | ", named(m.Block), w.say(plannedFor.With(planned.String())), percentilesOf(&m.Curve).String())
		}),
		Deadlines: take(len(f.Deadlines), offset, allowed, func(i int) string {
			return withChance(w.sayLine(f.Deadlines[i].Describe(state.Analysis)), f.Deadlines[i].Met)
		}),
		Critical: take(len(critical), offset, allowed, func(i int) string { return withChance(named(critical[i].Block), critical[i].Runs) }),
	}
	if c := f.Cost; c != nil {
		out.Cost = &costForecast{figure(c.Planned, c.Currency), figure(c.P50, c.Currency), figure(c.P80, c.Currency), c.Currency}
	}
	out.More = w.moreOfLists("forecast", offset, listPage{len(f.Milestones), len(out.Milestones)},
		listPage{len(f.Deadlines), len(out.Deadlines)}, listPage{len(critical), len(out.Critical)})
	return out
}
