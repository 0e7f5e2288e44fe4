package fixes

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/level"
)

// manual keeps a command from moving anything else: the solution has dated every block.
var manual = plan.ModeNames[plan.Manual]

// resolve turns a solution into commands, and has the engine run them.
func (v *adviser) resolve(p *Proposal) error {
	if p.solution.PauseCount > level.MaxPauses {
		return plan.Refuse(plan.TooLarge, tooManyPauses.With(level.MaxPauses))
	}
	p.After = v.Analysis
	for _, commands := range []func(*Proposal) []edit.Command{v.restaff, v.replan, v.resize, v.move, v.wait, v.pause, v.anchor, v.anchorWaits} {
		for patch := range slices.Chunk(commands(p), edit.MaxCommands) {
			result, err := edit.Resolve(p.After, patch, v.Env)
			if refusal, refused := errors.AsType[*plan.Refusal](err); refused {
				return plan.Refuse(refusal.Code, refusal.Message) // the caller wrote no command to point at
			}
			if err != nil {
				return err
			}
			p.After = result.After
			p.Commands = append(p.Commands, patch...)
		}
	}
	return nil
}

func blockName(id plan.ID) string { return plan.BlockRef(id).String() }

func minutes(clock *plan.Clock, length plan.Minutes) string {
	if clock == plan.Always() {
		return strconv.Itoa(int(length)) + "em"
	}
	return strconv.Itoa(int(length)) + "m"
}

func (v *adviser) restaff(p *Proposal) (commands []edit.Command) {
	for _, id := range slices.Sorted(maps.Keys(p.solution.Restaffed)) {
		commands = append(commands, edit.ReplaceBlock{Block: p.solution.Restaffed[id], Dates: v.Dates[id]})
	}
	return commands
}

// replan makes all the changes to each block planned by work at once, since each of them would change its dates.
func (v *adviser) replan(p *Proposal) (commands []edit.Command) {
	for _, id := range slices.Sorted(maps.Keys(p.solution.Replanned)) {
		b := p.solution.Replanned[id]
		dates := p.solution.Dates[id]
		commands = append(commands, edit.ReplaceBlock{Block: v.solving.Fitted(v.solving.Lanes(b), b, dates), Dates: dates})
	}
	return commands
}

func (v *adviser) resize(p *Proposal) (commands []edit.Command) {
	for _, id := range slices.Sorted(maps.Keys(p.solution.Cuts)) {
		b := v.Blocks[id]
		if p.solution.Replanned[id] != nil {
			continue
		}
		cut := p.solution.Cuts[id]
		if b.Started() {
			commands = append(commands, edit.UpdateProgress{Block: blockName(id), Remaining: minutes(v.ClockOf(b), -cut), Mode: manual})
		} else {
			commands = append(commands, edit.ResizePeriod{Block: blockName(id), Duration: minutes(v.ClockOf(b), b.Duration-cut), Mode: manual})
		}
	}
	return commands
}

// batches gathers blocks under a key, in the order in which keys first appear. One command for
// many blocks keeps a patch short.
type batches[K comparable] struct {
	keys   []K
	blocks map[K][]string
}

func (b *batches[K]) add(key K, id plan.ID) {
	if b.blocks == nil {
		b.blocks = map[K][]string{}
	}
	if b.blocks[key] == nil {
		b.keys = append(b.keys, key)
	}
	b.blocks[key] = append(b.blocks[key], blockName(id))
}

// move shifts blocks, then milestones, which would otherwise follow a link within their day.
func (v *adviser) move(p *Proposal) []edit.Command {
	var blockShifts, milestoneShifts batches[string]
	var commands, placed []edit.Command
	for id, b := range v.Blocks {
		from, to := v.Dates[id].Start, p.solution.Dates[id].Start
		if from == to || p.solution.Replanned[b.ID] != nil {
			continue
		}
		clock := v.solving.ClockOf(b)
		atCloseOfWork := func(t plan.Time) bool {
			return t == clock.EndAt(clock.Offset(t)) && t != clock.StartAt(clock.Offset(t))
		}
		by := minutes(clock, clock.Between(from, to))
		switch {
		case !b.Milestone():
			blockShifts.add(by, b.ID)
		case atCloseOfWork(from) && atCloseOfWork(to): // a shift keeps a milestone at the same edge of the day
			milestoneShifts.add(by, b.ID)
		default:
			placed = append(placed, edit.MovePeriods{Blocks: []string{blockName(b.ID)}, To: to.String(), Mode: manual})
		}
	}
	for _, batch := range []batches[string]{blockShifts, milestoneShifts} {
		for _, by := range batch.keys {
			commands = append(commands, edit.MovePeriods{Blocks: batch.blocks[by], By: by, Mode: manual})
		}
	}
	return append(commands, placed...)
}

// wait has each block under way resume when the solution does: its end, less its length with the pauses to come.
func (v *adviser) wait(p *Proposal) (commands []edit.Command) {
	for id, b := range p.After.Blocks {
		if b == nil || !b.UnderWay() || p.solution.Replanned[b.ID] != nil {
			continue
		}
		if p.solution.Dates[id] == v.Dates[id] && p.solution.Cuts[b.ID] == 0 && p.solution.Pauses[b.ID] == nil {
			continue
		}
		dates := p.solution.Dates[id]
		wait := v.solving.ClockOf(b).Between(dates.Start, dates.End) - b.Length()
		for _, pause := range p.solution.Pauses[b.ID] {
			wait -= pause.Length
		}
		if max(wait, 0) != p.After.Wait(b.ID) {
			commands = append(commands, edit.SetWait{Block: blockName(b.ID), Wait: max(wait, 0)})
		}
	}
	return commands
}

func (v *adviser) pause(p *Proposal) (commands []edit.Command) {
	for _, id := range slices.Sorted(maps.Keys(p.solution.Pauses)) {
		for _, span := range p.solution.Pauses[id] {
			commands = append(commands, edit.SplitBlock{Block: blockName(id), From: span.Start.String(), To: span.End.String(), Mode: manual})
		}
	}
	return commands
}

// anchor records new starts as constraints where auto mode would otherwise take them back at the next edit.
func (v *adviser) anchor(p *Proposal) (commands []edit.Command) {
	if v.Settings.Mode != plan.Auto {
		return nil
	}
	var starts batches[plan.Time]
	for id, b := range p.After.Blocks {
		start := p.After.Dates[id].Start
		if start == v.Dates[id].Start || b.Passive() || b.Constraint.Kind.Ceiling() || start == v.Settings.Start {
			continue
		}
		if !isDriven(p.After, b.ID) {
			starts.add(start, b.ID)
		}
	}
	for _, start := range starts.keys {
		details := edit.BlockDetails{Constraint: &plan.ConstraintNames[plan.StartNoEarlierThan], ConstraintDate: start.String()}
		commands = append(commands, edit.UpdateBlock{Blocks: starts.blocks[start], BlockDetails: details, Mode: manual})
	}
	return commands
}

// anchorWaits does the same for work under way: a new wait that no link asks for becomes a pause.
func (v *adviser) anchorWaits(p *Proposal) (commands []edit.Command) {
	if v.Settings.Mode != plan.Auto {
		return nil
	}
	for id, b := range p.After.Blocks {
		if b == nil || b.Worked() == 0 || p.After.Wait(b.ID) <= v.Wait(b.ID) || isDriven(p.After, b.ID) {
			continue
		}
		if b.ByWork() {
			commands = append(commands, waitAsPause(p.After, b)...)
			continue
		}
		clock := p.After.ClockOf(b)
		resume := clock.Offset(p.After.Resume(b, p.After.Dates[id]))
		wait := clock.SpanAt(resume-p.After.Wait(b.ID), p.After.Wait(b.ID))
		commands = append(commands, edit.SplitBlock{Block: blockName(b.ID), From: wait.Start.String(), To: wait.End.String(), Mode: manual})
	}
	return commands
}

// waitAsPause does that for a block planned by work. A pause counts its calendar's time, so it cannot end while
// only its people work, and the wait then stays.
func waitAsPause(a *layout.Analysis, b *plan.Block) []edit.Command {
	dates := a.Dates[b.ID]
	paused := *b
	paused.Pauses = plan.WithPause(b.Pauses, plan.Pause{After: b.Worked(), Length: a.Wait(b.ID)})
	lanes := a.Lanes(&paused)
	if a.DatesOn(lanes, &paused, dates.Start, 0) != dates || a.Resume(&paused, dates) != a.Resume(b, dates) {
		return nil
	}
	return []edit.Command{edit.ReplaceBlock{Block: a.Fitted(lanes, &paused, dates), Dates: dates}}
}

func isDriven(a *layout.Analysis, id plan.ID) bool {
	return slices.ContainsFunc(a.Holds(id), func(hold layout.Hold) bool { return !hold.Spent && hold.Slack <= 0 })
}
