package frames

import (
	"context"
	"net/url"
	"strconv"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/forecast"
	"github.com/palmaplan/palmaplan/server/advise/panel"
	"github.com/palmaplan/palmaplan/server/advise/status"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// The adviser's panels are named by one key of a query, with their own options: advice=forecast?runs=1000.
const adviceKey = "advice"

// Adviser answers a query under a caller's rights. A tool and its panel both ask it, so they cannot disagree.
type Adviser struct {
	Planner *planner.Planner
	Caller  planner.Caller
	State   *planner.State
	Query   url.Values
}

// Choose makes the query name one of the adviser's panels.
func (a Adviser) Choose(name string, options url.Values) {
	a.Query.Set(adviceKey, strings.TrimSuffix(name+"?"+options.Encode(), "?"))
}

func (a Adviser) options() url.Values {
	_, encoded, _ := strings.Cut(a.Query.Get(adviceKey), "?")
	options, _ := url.ParseQuery(encoded) // what cannot be read takes its default
	return options
}

// maxOthers bounds the schedules that one workload loads.
const maxOthers = 100

// Workload sets members' load against their capacity. A link opens one schedule, so it never shows others.
func (a Adviser) Workload(ctx context.Context) (*workload.Table, error) {
	from, _ := plan.ParseMoment(a.Query.Get("from")) // Check refuses bad ones
	to, _ := plan.ParseMoment(a.Query.Get("to"))
	asked, options := a.options(), workload.Options{Period: workload.Weekly, From: from.Day, To: to.Day}
	if asked.Get("by") == "day" {
		options.Period = workload.Daily
	}
	for _, name := range asked["member"] {
		ref, err := layout.Find(a.State.Schedule, name, plan.KindMember)
		if err != nil {
			return nil, plan.InField("members", err)
		}
		options.Members = append(options.Members, ref.ID)
	}
	if asked.Has("others") {
		listings, err := a.Planner.List(ctx, a.Caller, false)
		if err != nil {
			return nil, err
		}
		if len(listings) > maxOthers+1 {
			return nil, plan.InField("other_schedules", plan.Refuse(plan.TooLarge, tooManySchedules.With(maxOthers)))
		}
		for _, listing := range listings {
			if listing.ID == a.State.ID {
				continue
			}
			other, err := a.Planner.Open(ctx, a.Caller, listing.ID)
			if err != nil {
				return nil, err
			}
			options.Others = append(options.Others, other.Analysis)
		}
	}
	return workload.Tabulate(a.State.Analysis, options), nil
}

// A forecast's cost is its runs times the schedule's blocks.
const (
	usualRuns, fewestUsualRuns, mostRuns = 10_000, 1_000, 100_000
	usualCost, mostCost                  = 100_000_000, 1_000_000_000
	usualUnder, usualOver                = 10, 25 // percent
)

type forecastKey struct {
	schedule string
	rank     int
	options  forecast.Options
}

// forecasts spares a panel the runs that its tool has just made.
var forecasts, _ = lru.New[forecastKey, *forecast.Forecast](8)

// Forecast simulates the schedule. It gives nil for one with no block.
func (a Adviser) Forecast(ctx context.Context) (*forecast.Forecast, error) {
	blocks, asked := plan.Live(a.State.Blocks), a.options()
	if blocks == 0 {
		return nil, nil
	}
	var err error
	number := func(name string, usual, least, most int) int {
		value, unreadable := strconv.Atoi(asked.Get(name))
		if !asked.Has(name) {
			return usual
		}
		if unreadable != nil || value < least || value > most {
			err = plan.InField(name, plan.Refuse(plan.Invalid, OutOfRange.With(least, most)))
		}
		return value
	}
	key := forecastKey{a.State.ID, a.State.Rank, forecast.Options{
		Runs:  number("runs", min(max(usualCost/blocks, fewestUsualRuns), usualRuns), 100, min(mostCost/blocks, mostRuns)),
		Seed:  uint64(number("seed", 1, 0, 1<<31-1)),
		Under: number("shorter_percent", usualUnder, 0, 99), Over: number("longer_percent", usualOver, 0, 1_000), Today: a.Planner.Today(),
	}}
	if known, found := forecasts.Get(key); found || err != nil {
		return known, err
	}
	ahead, err := advise.WithHolidaysAhead(a.State.Analysis, a.Planner.Env().Holidays)
	if err != nil {
		return nil, err
	}
	made, err := forecast.Run(ctx, ahead, key.options)
	if err == nil {
		forecasts.Add(key, made)
	}
	return made, err
}

// Reference gives the state that the query names, or else the latest version, with its name. It is nil if there is neither.
func (a Adviser) Reference(ctx context.Context) (*planner.State, plan.Message, []store.Version, error) {
	versions, err := a.Planner.Versions(ctx, a.State)
	name := a.Query.Get("reference")
	if name == "" && len(versions) > 0 {
		name = versions[len(versions)-1].Name
	}
	if err != nil || name == "" {
		return nil, plan.Message{}, nil, err
	}
	reference, err := a.Planner.Reference(ctx, a.State, name)
	if err != nil {
		return nil, plan.Message{}, nil, plan.InField("reference", err)
	}
	for _, version := range versions {
		if version.Key == layout.Fold(name) {
			return reference, versionNamed.With(plan.Quoted(version.Name)), versions, nil
		}
	}
	return reference, rankNumbered.With(reference.Rank), versions, nil
}

// Report sets the schedule against the reference or, with none, against its first state.
func (a Adviser) Report(ctx context.Context) (report *status.Report, referenceRank int, err error) {
	reference, name, versions, err := a.Reference(ctx)
	if err == nil && reference == nil {
		name = firstPlan.With()
		reference, err = a.Planner.At(ctx, a.State, 1)
	}
	if err != nil {
		return nil, 0, err
	}
	named := map[int]string{}
	for _, version := range versions {
		named[version.Rank] = version.Name
	}
	report = status.New(a.State.Analysis, reference.Analysis, name, a.Planner.Today())
	zone := a.Planner.Now().Location()
	err = a.Planner.Since(ctx, a.Caller, a.State, reference.Rank, a.State.Rank, func(e store.Entry) {
		day := planner.DayOf(time.Unix(int64(e.At), 0).In(zone))
		report.Replay(status.Entry{Rank: e.Rank, Day: day, Author: e.Author, Via: e.Via, Reason: e.Reason}, e.Changes)
		if named[e.Rank] != "" && e.Rank < a.State.Rank {
			report.Mark(named[e.Rank])
		}
	})
	return report, reference.Rank, err
}

func (d *drawing) adviser() (Adviser, panel.Reader) {
	return Adviser{d.planner, d.caller, d.shown, Query(d.request)}, panel.Reader{Lang: d.lang, Today: d.request.Day("today")}
}

func (d *drawing) workload() (string, error) {
	adviser, reader := d.adviser()
	table, err := adviser.Workload(d.ctx)
	if err != nil {
		return "", err
	}
	return reader.Workload(table), nil
}

func (d *drawing) forecast() (string, error) {
	adviser, reader := d.adviser()
	made, err := adviser.Forecast(d.ctx)
	if made == nil || err != nil {
		return d.form().Leaf("p", "note", NothingToForecast.In(d.lang)).String(), err
	}
	return reader.Forecast(d.shown.Analysis, made), nil
}

func (d *drawing) report() (string, error) {
	adviser, reader := d.adviser()
	report, _, err := adviser.Report(d.ctx)
	if err != nil {
		return "", err
	}
	return reader.Report(report), nil
}
