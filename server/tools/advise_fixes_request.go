package tools

import (
	"math"
	"slices"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
)

type fixesInput struct {
	scheduleArg
	Goal     string         `json:"goal" enum:"overloads,absences,links,date"`
	Date     string         `json:"date,omitempty" jsonschema:"last day to meet; default: the target's deadline, or its end in the latest version" as:"last"`
	Target   string         `json:"target,omitempty" jsonschema:"block or group to end by then; default: what misses its deadline most, or the finish"`
	Keep     []string       `json:"keep,omitempty" jsonschema:"blocks or groups that must not move"`
	Shorten  []shortenInput `json:"shorten,omitempty" jsonschema:"blocks or groups that may be shortened"`
	StandIns []standInInput `json:"stand_ins,omitempty" jsonschema:"members who may take over blocks"`
	othersArg
	Seconds    *float64 `json:"seconds,omitempty" jsonschema:"to search; default 2"`
	Iterations int      `json:"iterations,omitempty" jsonschema:"with seed, repeats a search"`
	Seed       *int     `json:"seed,omitempty"`
}

type shortenInput struct {
	Blocks []string `json:"blocks"`
	By     string   `json:"by" jsonschema:"at most, each: 2d or 20%" as:"length"`
}

type standInInput struct {
	Member string `json:"member"`
	For    string `json:"for,omitempty" jsonschema:"default: anyone"`
}

const (
	usualSeconds  = 2
	mostSeconds   = 50  // hosts give up on a call after a minute
	maxAllowances = 500 // of cuts, and of stand-ins
)

func (in fixesInput) request() (r advise.FixesRequest, err error) {
	seconds := float64(usualSeconds)
	if in.Seconds != nil {
		seconds = *in.Seconds
	} else if in.Iterations > 0 {
		seconds = mostSeconds
	}
	seed := 1
	if in.Seed != nil {
		seed = *in.Seed
	}
	switch {
	case in.Goal == "":
		return r, invalid("goal", unknownName(in.Goal, fixes.GoalNames[:], &unknownChoice))
	case seconds <= 0 || seconds > mostSeconds:
		return r, invalid("seconds", secondsOutOfRange.With(mostSeconds))
	case in.Iterations < 0:
		return r, invalid("iterations", advise.OutOfRange.With(1, math.MaxInt32))
	case seed < 0:
		return r, invalid("seed", advise.OutOfRange.With(0, math.MaxInt32))
	case len(in.Shorten) > maxAllowances:
		return r, plan.InField("shorten", plan.Refuse(plan.TooLarge, tooManyNamed.With(maxAllowances)))
	case len(in.StandIns) > maxAllowances:
		return r, plan.InField("stand_ins", plan.Refuse(plan.TooLarge, tooManyNamed.With(maxAllowances)))
	}
	r = advise.FixesRequest{
		Goal:     fixes.Goal(slices.Index(fixes.GoalNames[:], in.Goal)),
		Target:   in.Target,
		Keep:     in.Keep,
		Shorten:  mapped(in.Shorten, func(cut shortenInput) advise.Cut { return advise.Cut(cut) }),
		StandIns: mapped(in.StandIns, func(standIn standInInput) advise.StandIn { return advise.StandIn(standIn) }),
		Others:   othersOf(in.OtherSchedules),
		Search: advise.Search{
			Time: max(time.Duration(seconds*float64(time.Second)), time.Millisecond), Iterations: in.Iterations, Seed: uint64(seed),
		},
	}
	r.Date, err = optionalDate("date", in.Date)
	return r, err
}
