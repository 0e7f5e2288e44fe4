package forecast

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// tally counts the outcomes of one core's runs.
type tally struct {
	*layout.Analysis
	forecast   *Forecast
	trial      *layout.Trial
	finish     Curve
	milestones []Curve
	met        []int
	critical   []int32 // by block
	seen       []int32 // by block: the last run that reached it
	runs       int32
	pending    []int32
}

func newTally(a *layout.Analysis, f *Forecast) *tally {
	return &tally{
		Analysis: a, forecast: f, trial: a.Trial(), milestones: make([]Curve, len(f.Milestones)), met: make([]int, len(f.Deadlines)),
		critical: make([]int32, len(a.Blocks)), seen: make([]int32, len(a.Blocks)),
	}
}

func (t *tally) count() {
	spans := t.trial.Spans[:len(t.Blocks)]
	var end plan.Time
	for id, span := range spans {
		if span.End > end {
			end, t.pending = span.End, t.pending[:0]
		}
		if span.End == end {
			t.pending = append(t.pending, int32(id))
		}
	}
	_, finish := t.MomentsAt(t.Blocks[t.pending[0]], spans[t.pending[0]])
	t.finish.add(finish.Day, 1)
	for i, m := range t.forecast.Milestones {
		_, at := t.MomentsAt(t.Blocks[m.Block], spans[m.Block])
		t.milestones[i].add(at.Day, 1)
	}
	for i := range t.forecast.Deadlines {
		if t.holds(&t.forecast.Deadlines[i]) {
			t.met[i]++
		}
	}
	t.traceCritical()
}

func (t *tally) holds(d *Deadline) bool {
	for _, id := range d.blocks {
		at := t.trial.Spans[id].End
		if d.onStart {
			at = t.trial.Spans[id].Start
		}
		if b := t.Blocks[id]; at > d.At && (b.Milestone() || t.ClockOf(b).Between(d.At, at) > 0) {
			return false
		}
	}
	return true
}

// traceCritical follows driving links back from the blocks that end last.
func (t *tally) traceCritical() {
	t.runs++
	for len(t.pending) > 0 {
		id := t.pending[len(t.pending)-1]
		t.pending = t.pending[:len(t.pending)-1]
		if t.seen[id] == t.runs || t.Blocks[id].Finished() {
			continue
		}
		t.seen[id] = t.runs
		t.critical[id]++
		t.pending = t.trial.AppendDrivers(t.pending, id)
	}
}

// Curve counts runs by the day on which something ended.
type Curve struct {
	First plan.Day
	runs  []int32 // by day from First
	total int
}

// Last is the latest day of any run.
func (c *Curve) Last() plan.Day { return c.First + plan.Day(len(c.runs)) - 1 }

func (c *Curve) add(day plan.Day, runs int32) {
	if c.runs == nil {
		c.First = day
	}
	if day < c.First {
		c.runs, c.First = append(make([]int32, c.First-day, int(c.First-day)+len(c.runs)), c.runs...), day //nolint:makezero // The zeros are the new days.
	}
	for day > c.Last() {
		c.runs = append(c.runs, 0)
	}
	c.runs[day-c.First] += runs
	c.total += int(runs)
}

func (c *Curve) merge(other Curve) {
	for i, runs := range other.runs {
		c.add(other.First+plan.Day(i), runs)
	}
}

// At is the first day by which this percentage of runs had ended.
func (c *Curve) At(confidence int) plan.Day {
	ended := 0
	for i, runs := range c.runs {
		if ended += int(runs); 100*ended >= confidence*c.total {
			return c.First + plan.Day(i)
		}
	}
	return c.Last()
}

// Chance is the percentage of runs that had ended by a day.
func (c *Curve) Chance(day plan.Day) int {
	ended := 0
	for _, runs := range c.runs[:min(max(int(day-c.First)+1, 0), len(c.runs))] {
		ended += int(runs)
	}
	return percent(ended, c.total)
}
