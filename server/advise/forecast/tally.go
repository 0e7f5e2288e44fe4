package forecast

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// tally counts the outcomes of one core's runs.
type tally struct {
	*runner
	forecast   *Forecast
	finish     Curve
	milestones []Curve
	met        []int
	critical   []int32 // by block
	seen       []int32 // by block: the last run that reached it
	runs       int32
}

func newTally(m *model, f *Forecast) *tally {
	return &tally{
		runner: m.runner(), forecast: f, milestones: make([]Curve, len(f.Milestones)), met: make([]int, len(f.Deadlines)),
		critical: make([]int32, len(m.Blocks)), seen: make([]int32, len(m.Blocks)),
	}
}

// record counts the run that has just been made.
func (t *tally) record() {
	spans, last := t.trial.Spans, plan.ID(t.last[0])
	_, finish := t.MomentsAt(t.Blocks[last], spans[last])
	t.finish.add(finish.Day, 1)
	for i := range t.milestones {
		at := spans[t.forecast.Milestones[i].Block].End
		if at != t.Settings.Start {
			at-- // midnight closes the day before
		}
		t.milestones[i].add(at.Day(), 1)
	}
	for i := range t.met {
		d := &t.forecast.Deadlines[i]
		missed := func(id plan.ID) bool { return t.misses(d, id) }
		if d.blocks == nil && !missed(last) || d.blocks != nil && !slices.ContainsFunc(d.blocks, missed) {
			t.met[i]++
		}
	}
	t.traceCritical()
}

func (t *tally) misses(d *Deadline, id plan.ID) bool {
	b, at := t.Blocks[id], t.trial.Spans[id].End
	if d.onStart {
		at = t.trial.Spans[id].Start
	}
	return at > d.At && (b.Milestone() || t.ClockOf(b).Between(d.At, at) > 0)
}

// traceCritical follows driving links back from the blocks that end last.
func (t *tally) traceCritical() {
	t.runs++
	for len(t.last) > 0 {
		id := t.last[len(t.last)-1]
		t.last = t.last[:len(t.last)-1]
		if t.seen[id] != t.runs && t.stepOf[id] != 0 {
			t.seen[id] = t.runs
			t.critical[id]++
			t.last = t.appendDrivers(t.last, id)
		}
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
		c.runs, c.First = slices.Concat(make([]int32, c.First-day), c.runs), day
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
