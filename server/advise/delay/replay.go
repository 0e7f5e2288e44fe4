package delay

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// replay takes the earlier state to the later one, step by step.
//
// It keeps the earlier state's links throughout. A block's links matter only until its turn, which brings it to its
// later dates for good, so a change of link is one more way for that turn to move it.
type replay struct {
	before, after *state
	target        plan.ID
	ledger        *ledger
	lastCalendar  *Cause // the last change to working time on a path to the target, or nil
	onPath        []bool // by block: links lead from it to the target, in either state

	draft    *plan.Draft
	work     *layout.Analysis // over the draft, whose dates the spreader writes to
	spreader layout.Spreader
	previous []plan.Span     // the dates before the running step
	intents  []layout.Intent // Keep for a block that only its own turn moves
	ends     []plan.Time     // by block: 0 unless it is on a path to the target, exists at this step, and has up-to-date dates

	runs       []*run         // each after those that it depends on
	seats      []seat         // by block
	plainLinks [][]*plan.Link // by follower: the links into it
	followedBy [][]plan.ID    // by block: its successors that were put in runs
}

func newReplay(before, after *layout.Analysis, target plan.ID) *replay {
	blocks := max(len(before.Blocks), len(after.Blocks))
	r := &replay{
		before: newState(before, blocks), after: newState(after, blocks), target: target,
		ledger: newLedger(after.Clock(0), endOf(before, target)), onPath: make([]bool, blocks),
		draft: before.Edit(), previous: slices.Clone(before.Dates), intents: make([]layout.Intent, len(before.Blocks)), ends: make([]plan.Time, blocks),
		seats: make([]seat, blocks), plainLinks: make([][]*plan.Link, blocks), followedBy: make([][]plan.ID, blocks),
	}
	last := slices.Concat(ends(before, target), ends(after, target))
	r.before.markPathsTo(last, r.onPath)
	r.after.markPathsTo(last, r.onPath)
	r.draft.OwnDates()
	r.work = before
	for _, b := range before.Blocks {
		if b != nil {
			r.loosen(b)
			r.begin(b.ID)
		}
	}
	r.work = before.Next(r.draft.Peek())
	return r
}

// loosen lets links move a block that was unpinned or lost its levelling delay since,
// and has one that goes as late as possible merely follow them.
func (r *replay) loosen(old *plan.Block) {
	b := *old
	if later := r.after.Block(b.ID); later != nil {
		b.Pinned = b.Pinned && later.Pinned
		b.Locked = b.Locked && later.Locked
		b.Delay = min(b.Delay, later.Delay)
	}
	if b.Constraint.Kind == plan.AsLateAsPossible {
		b.Constraint = plan.Constraint{}
	}
	if b.Fixed() != old.Fixed() || b.Constraint != old.Constraint || b.Delay != old.Delay {
		r.draft.Put(new(b)) // so that only a changed block is copied to the heap
	}
}

func (r *replay) begin(id plan.ID) {
	if r.onPath[id] {
		r.ends[id] = r.before.Dates[id].End
	}
	neverPushed := r.after.Settings.Mode == plan.Manual && !r.after.onLogic[id]
	if !r.onPath[id] || neverPushed || r.stayedPut(id) {
		r.hold(id)
	}
	r.chooseIntent(id)
}

// hold keeps the pass from moving a block again. Only a pin keeps its work left from waiting for its links.
func (r *replay) hold(id plan.ID) {
	r.intents[id] = layout.Keep
	if r.draft.Blocks[id].UnderWay() {
		b := *r.draft.Blocks[id]
		b.Pinned = true
		r.draft.Put(&b)
		r.work = r.work.Next(r.draft.Peek())
	}
}

// stayedPut reports whether a block is where it was, though its links do not put it there. Whatever they did, they did not move it.
func (r *replay) stayedPut(id plan.ID) bool {
	was := r.before.Dates[id]
	now := datesOf(r.after.Analysis, id)
	if r.before.Blocks[id].Started() {
		return was == now
	}
	if was.Start != now.Start {
		return false
	}
	// A milestone may follow its links in working time and not to the instant, and another calendar tells the two apart.
	return !r.after.onLogic[id] || r.after.earliest(r.after.Blocks[id]).Start != now.Start
}

// chooseIntent decides whether a block comes back with its predecessors, or is only pushed by them.
func (r *replay) chooseIntent(id plan.ID) {
	if r.intents[id] == layout.Keep {
		return
	}
	r.intents[id] = 0
	if r.comesBack(r.draft.Blocks[id]) {
		r.intents[id] = layout.Earliest
	}
}

func (r *replay) comesBack(b *plan.Block) bool {
	span := r.draft.Dates[b.ID]
	goal := datesOf(r.after.Analysis, b.ID)
	if b.Fixed() { // only its work left can, and only if it did
		return b.UnderWay() && span.End > goal.End
	}
	leftBehind := !r.after.onLogic[b.ID] && span.Start <= goal.Start
	placedByHand := !r.before.onLogic[b.ID] && span.Start <= r.before.Dates[b.ID].Start && r.after.Settings.Mode != plan.Auto
	return !leftBehind && !placedByHand
}

// spread makes the knock-on moves of some blocks that were given other dates.
func (r *replay) spread(touched ...plan.ID) {
	r.spreadToRuns(touched)
	for _, current := range r.runs {
		if current.first <= current.last {
			r.spreadToRuns(r.sweep(current))
		}
	}
}

// spreadToRuns is one pass, which stops at each run.
func (r *replay) spreadToRuns(touched []plan.ID) {
	if len(touched) == 0 {
		return
	}
	disturbance := layout.Disturbance{Mode: plan.Push, Before: r.previous, Intents: r.intents, Past: r.before.Settings.StatusDate}
	moved := r.spreader.Spread(r.work, touched, disturbance)
	for _, id := range moved {
		span := r.work.Dates[id]
		r.previous[id] = span
		if r.ends[id] != 0 {
			r.ends[id] = span.End
		}
		if !r.before.onLogic[id] || !r.after.onLogic[id] { // the others always follow their links
			r.chooseIntent(id)
		}
		r.alertFollowers(id)
	}
}

// credit gives a cause what the target has moved since the last step.
func (r *replay) credit(cause *Cause) {
	end := r.ends[r.target]
	if r.target == Finish {
		end = slices.Max(r.ends)
	}
	r.ledger.credit(cause, end)
}

// turn is when a block is brought to its later dates.
type turn struct {
	round int // see roundOf
	at    plan.Time
}

func (t turn) compare(other turn) int {
	return cmp.Or(cmp.Compare(t.round, other.round), cmp.Compare(t.at, other.at))
}

// turns orders the blocks on a path to the target by their later starts, with none before its predecessors.
func (r *replay) turns() []plan.ID {
	trial := r.after.trial
	byNode := make([]turn, len(trial.Spans))
	byBlock := make([]turn, len(r.onPath))
	var blocks []plan.ID
	for _, n := range trial.Order() {
		own := turn{}
		if trial.IsBlock(n) {
			own = turn{r.roundOf(plan.ID(n)), r.after.Dates[n].Start}
		}
		byNode[n] = own
		trial.EachPredecessor(n, func(from int32, _ *plan.Link) {
			if r.waitsFor(n, byNode[from]) && byNode[from].compare(byNode[n]) > 0 {
				byNode[n] = byNode[from]
			}
		})
		if trial.IsBlock(n) && r.onPath[n] {
			byBlock[n] = byNode[n]
			blocks = append(blocks, plan.ID(n))
		}
	}
	for _, b := range r.before.Blocks {
		if b != nil && r.onPath[b.ID] && r.after.Block(b.ID) == nil {
			byBlock[b.ID] = turn{at: r.before.Dates[b.ID].Start}
			blocks = append(blocks, b.ID)
		}
	}
	slices.SortStableFunc(blocks, func(a, b plan.ID) int { return byBlock[a].compare(byBlock[b]) })
	return blocks
}

// waitsFor reports whether a node's turn comes after a predecessor's. Across rounds, it does only if links set its dates,
// or those of its work left.
func (r *replay) waitsFor(n int32, predecessor turn) bool {
	if !r.after.trial.IsBlock(n) || r.after.onLogic[n] || r.after.Blocks[n].UnderWay() {
		return true
	}
	return r.roundOf(plan.ID(n)) == predecessor.round
}

// roundOf is 0 for most blocks. One that goes as late as possible follows the finish instead of moving it,
// so it gets out of the way first (-1) if it came earlier, and catches up last (1) if it went later.
func (r *replay) roundOf(id plan.ID) int {
	old := r.before.Block(id)
	now := r.after.Blocks[id]
	if old == nil || r.after.onLogic[id] || now.Fixed() || now.Constraint.Kind != plan.AsLateAsPossible {
		return 0
	}
	return cmp.Compare(r.after.Dates[id].End, r.before.Dates[id].End)
}
