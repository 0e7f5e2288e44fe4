package advise

import (
	"cmp"
	"context"
	"math"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/forecast"
	"github.com/palmaplan/palmaplan/server/advise/horizon"
	"github.com/palmaplan/palmaplan/server/planner"
)

// ForecastRequest asks for a simulation. What it leaves out takes its usual value.
type ForecastRequest struct {
	Runs    *int `json:"runs,omitempty"`
	Seed    *int `json:"seed,omitempty"`
	Shorter *int `json:"shorter,omitempty"` // percent by which a block with no estimate may be shorter than planned
	Longer  *int `json:"longer,omitempty"`  // percent by which it may be longer

	Today plan.Day `json:"-"` // 0 for the present day
	Others
}

const (
	usualRuns       = 10_000
	fewestUsualRuns = 1_000
	fewestRuns      = 100
	mostRuns        = 100_000

	// A forecast's cost is its runs times the schedule's blocks.
	usualCost = 100_000_000
	mostCost  = 1_000_000_000

	usualShorter = 10
	usualLonger  = 25
)

// options fills in the usual values for a schedule of some blocks. Of several values out of range, it refuses the last.
func (r ForecastRequest) options(blocks int, today plan.Day) (forecast.Options, error) {
	var refusal error
	number := func(field string, given *int, usual, least, most int) int {
		if given == nil {
			return usual
		}
		if *given < least || *given > most {
			refusal = plan.InField(field, plan.Refuse(plan.Invalid, OutOfRange.With(least, most)))
		}
		return *given
	}
	affordableRuns := min(max(usualCost/blocks, fewestUsualRuns), usualRuns)
	options := forecast.Options{
		Runs:  number("runs", r.Runs, affordableRuns, fewestRuns, min(mostCost/blocks, mostRuns)),
		Seed:  uint64(number("seed", r.Seed, 1, 0, math.MaxInt32)),
		Under: number("shorter_percent", r.Shorter, usualShorter, 0, 99),
		Over:  number("longer_percent", r.Longer, usualLonger, 0, 1_000),
		Today: today,
	}
	return options, refusal
}

type forecastKey struct {
	state     string           // tells apart those who see money and those who do not
	options   forecast.Options // less the work elsewhere
	elsewhere string
}

// recentForecasts spares a panel the runs that its tool has just made.
var recentForecasts, _ = lru.New[forecastKey, *forecast.Forecast](8)

// Forecast is a simulation, with the work elsewhere that it counts.
type Forecast struct {
	*forecast.Forecast // nil for a schedule with no block but passive ones
	Counted            *Counted
}

// Forecast simulates a schedule.
func (s *Service) Forecast(ctx context.Context, caller planner.Caller, state *planner.State, request ForecastRequest) (Forecast, error) {
	if state.Extent().Last == 0 {
		return Forecast{Counted: &Counted{}}, nil
	}
	options, err := request.options(plan.Live(state.Blocks), cmp.Or(request.Today, s.planner.Today()))
	if err != nil {
		return Forecast{}, err
	}
	counted, err := s.count(ctx, caller, state, request.Others, nil)
	if err != nil {
		return Forecast{}, err
	}
	made, err := s.simulate(ctx, caller, state, options, counted)
	return Forecast{made, counted}, err
}

func (s *Service) simulate(ctx context.Context, caller planner.Caller, state *planner.State, options forecast.Options, counted *Counted) (*forecast.Forecast, error) {
	key := forecastKey{state.Key(), options, counted.key}
	if known, found := recentForecasts.Get(key); found {
		return known, nil
	}
	ctx, leave, err := s.planner.Queue.Enter(ctx, caller.Party(), forecastJob(state))
	if err != nil {
		return nil, err
	}
	defer leave()
	if known, found := recentForecasts.Get(key); found { // another caller made it meanwhile
		return known, nil
	}
	withHolidays, err := horizon.WithHolidaysAhead(state.Analysis, s.planner.Env().Holidays, counted.work.End())
	if err != nil {
		return nil, err
	}
	options.Elsewhere = counted.work
	made, err := forecast.Run(ctx, withHolidays, options)
	if err != nil {
		return nil, err
	}
	recentForecasts.Add(key, made)
	return made, nil
}
