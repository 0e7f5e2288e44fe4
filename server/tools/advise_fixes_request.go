package tools

import (
	"cmp"
	"slices"
	"time"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
	"github.com/palmaplan/palmaplan/server/advise/level"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/planner"
)

type fixesInput struct {
	scheduleArg
	Goal       string         `json:"goal" enum:"overloads,absences,links,date"`
	Date       string         `json:"date,omitempty" jsonschema:"last day to meet; default: the target's deadline, or its end in the latest version" as:"last"`
	Target     string         `json:"target,omitempty" jsonschema:"block or group to end by then; default: what misses its deadline most, or the finish"`
	Keep       []string       `json:"keep,omitempty" jsonschema:"blocks or groups that must not move"`
	Shorten    []shortenInput `json:"shorten,omitempty" jsonschema:"blocks or groups that may be shortened"`
	StandIns   []standInInput `json:"stand_ins,omitempty" jsonschema:"members who may take over blocks"`
	Seconds    *float64       `json:"seconds,omitempty" jsonschema:"to search; default 2"`
	Iterations int            `json:"iterations,omitempty" jsonschema:"with seed, repeats a search"`
	Seed       *int           `json:"seed,omitempty"`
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
	usualSeconds = 2
	mostSeconds  = 50 // hosts give up on a call after a minute
	maxLevers    = 500
)

func (c *call) fixesRequest(state *planner.State, in fixesInput) (fixes.Request, error) {
	r := fixes.Request{Goal: fixes.Goal(max(slices.Index(fixes.GoalNames[:], in.Goal), 0)), Target: plan.SettingsRef, Env: c.planner.Env(), Iterations: in.Iterations}
	seconds := float64(usualSeconds)
	if in.Iterations > 0 {
		seconds = mostSeconds
	}
	seconds, seed := *cmp.Or(in.Seconds, &seconds), *cmp.Or(in.Seed, new(1))
	switch {
	case in.Goal == "":
		return r, invalid("goal", unknownName(in.Goal, fixes.GoalNames[:], &unknownChoice))
	case seconds <= 0 || seconds > mostSeconds:
		return r, invalid("seconds", secondsOutOfRange.With(mostSeconds))
	case in.Iterations < 0:
		return r, invalid("iterations", frames.OutOfRange.With(1, 1<<31-1))
	case seed < 0:
		return r, invalid("seed", frames.OutOfRange.With(0, 1<<31-1))
	case len(in.Shorten) > maxLevers:
		return r, plan.InField("shorten", plan.Refuse(plan.TooLarge, tooManyNamed.With(maxLevers)))
	case len(in.StandIns) > maxLevers:
		return r, plan.InField("stand_ins", plan.Refuse(plan.TooLarge, tooManyNamed.With(maxLevers)))
	}
	r.Time, r.Seed = max(time.Duration(seconds*float64(time.Second)), time.Millisecond), uint64(seed)
	kept, err := blocksNamed(state, new(layout.Finder), in.Keep)
	r.Keep = map[plan.ID]bool{}
	for _, id := range kept {
		r.Keep[id] = true
	}
	err = cmp.Or(plan.InField("keep", err), c.readTarget(state, in, &r), plan.InField("shorten", readCuts(state, in.Shorten, &r)),
		plan.InField("stand_ins", readStandIns(state, in.StandIns, &r)))
	if err == nil {
		r.Delayed, err = c.delays(state)
	}
	return r, err
}

// blocksNamed resolves names of blocks, groups and lines to blocks.
func blocksNamed(state *planner.State, finder *layout.Finder, names []string) (blocks []plan.ID, err error) {
	seen := map[plan.Ref]bool{}
	for _, name := range names {
		matches := finder.Match(state.Schedule, name, plan.KindBlock, plan.KindGroup)
		if len(matches) == 0 {
			matches = finder.Match(state.Schedule, name, plan.KindLine)
		}
		ref, err := layout.Unique(state.Schedule, name, matches, plan.KindBlock, plan.KindGroup)
		switch {
		case err != nil:
			return nil, err
		case seen[ref]:
		case ref.Kind == plan.KindLine:
			blocks = append(blocks, state.Outline().BlocksOn(ref.ID)...)
		case ref.Kind == plan.KindGroup:
			blocks = append(blocks, state.Outline().BlocksIn(ref.ID)...)
		default:
			blocks = append(blocks, ref.ID)
		}
		seen[ref] = true
	}
	return blocks, nil
}

func readCuts(state *planner.State, cuts []shortenInput, r *fixes.Request) error {
	finder := new(layout.Finder)
	for _, cut := range cuts {
		blocks, err := blocksNamed(state, finder, cut.Blocks)
		amount, unreadable := plan.ParseAmount(cut.By)
		if err = cmp.Or(err, unreadable); err != nil {
			return err
		}
		if amount.On(state.Clock(0)) <= 0 || amount.Percent && amount.On(state.Clock(0)) >= 100 {
			return plan.Refuse(plan.Invalid, notACut.With(plan.Quoted(cut.By)))
		}
		if r.Shorten == nil {
			r.Shorten = map[plan.ID]plan.Minutes{}
		}
		for _, id := range blocks {
			b := state.Blocks[id]
			clock := state.ClockOf(b)
			most := amount.On(clock)
			if amount.Percent {
				// A share is cut down to whole days where it holds one, so that dates stay on the edges of days.
				most = plan.Minutes(int64(b.Duration) * int64(most) / 100)
				most = cmp.Or(most-most%clock.DayLength, most)
			}
			r.Shorten[id] = most
		}
	}
	return nil
}

func readStandIns(state *planner.State, standIns []standInInput, r *fixes.Request) error {
	for _, standIn := range standIns {
		var replaced plan.Ref
		member, err := layout.Find(state.Schedule, standIn.Member, plan.KindMember)
		if err == nil && standIn.For != "" {
			replaced, err = layout.Find(state.Schedule, standIn.For, plan.KindMember)
		}
		if err != nil {
			return err
		}
		r.StandIns = append(r.StandIns, level.StandIn{Member: member.ID, For: replaced.ID})
	}
	return nil
}
