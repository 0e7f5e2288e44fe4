package level

import (
	"cmp"
	"math"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Cost rates a set of dates. Each field, in minutes, outranks the next.
type Cost struct {
	Breach int64 // of links into blocks that cannot move, and of constraints
	Over   int64 // past the rules' date
	Late   int64 // past deadlines
	End    int32 // the finish, in the placer's times
}

// Compare is negative when c is the better.
func (c Cost) Compare(other Cost) int {
	return cmp.Or(
		cmp.Compare(c.Breach, other.Breach),
		cmp.Compare(c.Over, other.Over),
		cmp.Compare(c.Late, other.Late),
		cmp.Compare(c.End, other.End),
	)
}

// times are a pass's result by node. A backward pass writes them mirrored, with late ends as its starts,
// so that what a pass placed first has the lowest times in either direction.
type times struct {
	starts, ends []int32
}

func (p *Problem) newTimes() times {
	return times{starts: make([]int32, len(p.tasks)), ends: make([]int32, len(p.tasks))}
}

// lowestKey sorts a group node right after what it waits for.
const lowestKey = -math.MaxInt32

// setGroupNode gives a group node the times that sort it first in either direction.
func (t times) setGroupNode(n int32) {
	t.starts[n] = lowestKey
	t.ends[n] = -lowestKey
}

// placer places a list of nodes one at a time, each as early as it can go, or as late before a finish.
type placer interface {
	forward(list []int32, out times) Cost
	backward(list []int32, finish int32, out times)
}

// calendarPlacer is the placer for any schedule. Its times are instants.
// It takes the rules of links, calendars and constraints from layout.
type calendarPlacer struct {
	*Problem
	early            *layout.Trial // the dates of the last forward pass
	standing         *layout.Trial // the stored dates, which a backward pass reads for lags in percent and for groups
	late             []plan.Span   // by node: the dates of the last backward pass
	groupDisturbed   []bool        // by group node: a block that it waits for has new dates
	diaries          []diary       // by member
	unmovableDiaries []diary       // by member: the blocks whose start cannot move
	spanDates        []plan.Span   // by spanning block: where this pass takes it to be

	// Scratch space.
	placements [3]placement
	shifts     []plan.Span
	served     []int32

	// Options, which are off unless set.
	unlimited bool        // members never run out
	floors    []plan.Time // by node: a first start, beside the task's own
	ceilings  []plan.Time // by node: the last end in a backward pass, instead of the task's deadline
	solution  *Solution   // is told of each placement that is kept
}

func (p *Problem) newCalendarPlacer() *calendarPlacer {
	return &calendarPlacer{
		Problem:          p,
		early:            p.Trial(),
		standing:         p.Trial(),
		late:             make([]plan.Span, len(p.tasks)),
		groupDisturbed:   make([]bool, len(p.tasks)),
		diaries:          make([]diary, len(p.Members)),
		unmovableDiaries: make([]diary, len(p.Members)),
	}
}

// bookUnmovable opens the diaries, then books the blocks whose start cannot move: all others must go around them.
func (c *calendarPlacer) bookUnmovable(spans []plan.Span) {
	for member := range c.diaries {
		c.openDiary(member)
	}
	for _, n := range c.unmovable {
		t := &c.tasks[n]
		if t.block.Milestone() || t.block.Finished() {
			spans[n] = c.Dates[n]
			continue
		}
		best := c.bookBestCrew(t, func(at *placement) int64 {
			if t.freedom == fixedStart && t.block.UnderWay() {
				return c.layWorkLeft(t, at)
			}
			return c.layFromOwnStart(t, at)
		})
		spans[n] = c.keep(t, best)
		if t.freedom == fixed || c.staysOverdue(t, best, plan.Span{}) {
			spans[n] = c.Dates[n]
		}
	}
	for member, booked := range c.diaries {
		c.unmovableDiaries[member] = append(c.unmovableDiaries[member][:0], booked...)
	}
}

// keep records a placement and turns it into dates, keeping the stored instants of what has not moved.
func (c *calendarPlacer) keep(t *task, at *placement) plan.Span {
	if c.solution != nil {
		c.record(t, at)
	}
	if t.byWork {
		c.early.Resumes[t.block.ID] = at.start
		return at.dates
	}
	span := c.Dates[t.block.ID]
	if !t.block.Started() && t.clock.Offset(span.Start) != at.from {
		return t.clock.SpanAt(at.from, at.to-at.from)
	}
	if t.clock.Offset(span.End) != at.to {
		span.End = t.clock.EndAt(at.to)
	}
	return span
}

// staysOverdue reports whether a placement leaves an overdue task, whose links set some bounds, with its stored dates.
func (c *calendarPlacer) staysOverdue(t *task, at *placement, bounds plan.Span) bool {
	if !c.rules.LeaveOverdue || !t.overdue || len(at.pauses) > 0 {
		return false
	}
	if t.byWork && !c.isAsItStands(t, at) || !t.byWork && at.interval != t.standing {
		return false
	}
	return t.linkShortfall(c.linkedDates(t.block, c.Dates[t.block.ID]), bounds) == 0
}

func (c *calendarPlacer) forward(list []int32, out times) Cost {
	list = c.byPriority(list)
	c.guessSpansAsTheyStand()
	cost := c.placeAll(list, out)
	for guess := 1; c.guessesSpans && guess < maxGuesses && c.guessSpansAgain(guess == 1); guess++ {
		cost = c.placeAll(list, out)
	}
	return cost
}

func (c *calendarPlacer) placeAll(list []int32, out times) Cost {
	if c.solution != nil {
		c.solution.forgetChanges()
	}
	var cost Cost
	spans := c.early.Spans
	c.bookUnmovable(spans)
	for _, n := range list {
		t := &c.tasks[n]
		if t.block == nil {
			c.early.DateGroupNode(n)
			cost.Breach += int64(max(c.early.PinnedShortfall(n)-c.standing.PinnedShortfall(n), 0))
			c.groupDisturbed[n] = c.rules.LeaveLinks && c.disturbed(n)
			out.setGroupNode(n)
			continue
		}
		bounds := c.early.Bounds(n)
		if t.freedom == free {
			spans[n] = c.placeEarly(t, bounds)
			cost.Breach += max(t.pastConstraint(spans[n])-t.pastConstraint(c.Dates[n]), 0)
		}
		linked := c.linkedDates(t.block, spans[n])
		if t.byWork && spans[n] != c.Dates[n] { // it may have other lanes by now
			linked.Start = c.early.Resumes[n]
		}
		cost.Breach += max(t.linkShortfall(linked, bounds)-t.tolerated, 0)
		if t.deadline != 0 && !t.block.Finished() {
			cost.Late += t.shortfall(t.deadline, spans[n].End)
		}
		out.starts[n] = int32(linked.Start)
		out.ends[n] = int32(spans[n].End)
		cost.End = max(cost.End, out.ends[n])
	}
	for _, id := range c.targets {
		cost.Over = max(cost.Over, c.tasks[id].shortfall(c.rules.Date, spans[id].End))
	}
	return cost
}

// placeEarly books a free task at the first place that its links and its members allow.
func (c *calendarPlacer) placeEarly(t *task, bounds plan.Span) plan.Span {
	standing := c.Dates[t.block.ID]
	if c.rules.LeaveLinks && !c.disturbed(int32(t.block.ID)) {
		linked := c.linkedDates(c.Blocks[t.block.ID], standing)
		bounds = plan.Span{Start: min(bounds.Start, linked.Start), End: min(bounds.End, linked.End)}
	}
	if t.block.Milestone() {
		span := c.earliestByLinks(t, bounds)
		gainsOnlyTimeOff := span.Start < standing.Start && t.clock.Between(span.Start, standing.Start) == 0
		if gainsOnlyTimeOff {
			return standing
		}
		return span
	}
	best := c.bookBestCrew(t, func(at *placement) int64 {
		if t.block.UnderWay() {
			return c.layWorkLeft(t, at)
		}
		if t.byWork {
			return c.layByWork(t, at, bounds)
		}
		c.layAtFirstRoom(t, at, t.clock.Offset(c.earliestByLinks(t, bounds).Start))
		return int64(at.to)
	})
	span := c.keep(t, best)
	if c.staysOverdue(t, best, bounds) {
		return standing
	}
	return span
}

// floorOf is the first start of a task's work left in this pass.
func (c *calendarPlacer) floorOf(t *task) plan.Time {
	if c.floors == nil || t.freedom != free {
		return t.floor
	}
	return max(t.floor, c.floors[t.block.ID])
}

// earliestByLinks gives a free task's first dates, members aside.
func (c *calendarPlacer) earliestByLinks(t *task, bounds plan.Span) plan.Span {
	standing := c.Dates[t.block.ID]
	floor := c.floorOf(t)
	// Dates that already satisfy the links stay, even on the wrong side of a constraint.
	if floor == standing.Start && t.linkShortfall(standing, bounds) == 0 && !t.isShortened() {
		return standing
	}
	span := layout.PlaceByLinks(c.Schedule, t.block, plan.Span{Start: max(bounds.Start, floor), End: bounds.End})
	if span.Start >= floor {
		return span
	}
	// A constraint's ceiling outranks links, but not the floor.
	if t.block.Milestone() {
		return plan.Span{Start: floor, End: floor}
	}
	return t.clock.SpanAt(t.clock.Offset(floor), t.block.Length())
}

// disturbed reports whether any block that a node waits for has new dates.
func (c *calendarPlacer) disturbed(n int32) bool {
	return slices.ContainsFunc(c.waitsFor[forward][n], func(predecessor int32) bool {
		if c.tasks[predecessor].block == nil {
			return c.groupDisturbed[predecessor]
		}
		return c.early.Spans[predecessor] != c.Dates[predecessor]
	})
}

// backward only suggests an order or floors for a forward pass, so it leaves absences and stand-ins to that.
func (c *calendarPlacer) backward(list []int32, finish int32, out times) {
	c.guessSpansAsTheyStand()
	c.bookUnmovable(c.late)
	for _, n := range list {
		t := &c.tasks[n]
		if t.block == nil {
			c.late[n] = c.standing.Limits(n, c.late)
			out.setGroupNode(n)
			continue
		}
		if t.freedom == free {
			c.late[n] = c.placeLate(t, c.standing.Limits(n, c.late), plan.Time(finish))
		} else {
			c.late[n] = c.linkedDates(t.block, c.late[n])
		}
		out.starts[n] = -int32(c.late[n].End)
		out.ends[n] = -int32(c.late[n].Start)
		if t.tolerated == anyShortfall { // it limits no predecessor
			c.late[n] = plan.Span{Start: layout.NoLimit, End: layout.NoLimit}
		} else if t.block.UnderWay() {
			c.late[n] = c.standing.HeldWorkLeft(t.block, c.late[n])
		}
	}
}

// placeLate books a free task at the last place that its successors, the finish and its own members allow.
func (c *calendarPlacer) placeLate(t *task, limits plan.Span, finish plan.Time) plan.Span {
	b := t.block
	limits.End = min(limits.End, finish)
	if c.ceilings != nil {
		limits.End = min(limits.End, c.ceilings[b.ID])
	} else if t.deadline != 0 {
		limits.End = min(limits.End, t.deadline)
	}
	limits = layout.LowerToConstraint(b, limits)
	if b.Milestone() {
		return layout.LatestMilestone(limits)
	}
	if b.Started() {
		limits.Start = layout.NoLimit // its start is a fact
	}
	if t.byWork {
		return c.placeLateByWork(t, limits)
	}
	offset := layout.LatestStart(t.clock, t.work, limits)
	at := &c.placements[0]
	at.crew = ownCrew
	lastEnd := offset + t.work.Length()
	for {
		at.lay(t.work, offset, nil, nil)
		shift := c.shiftBackOrPause(t, at, lastEnd)
		if shift == 0 {
			break
		}
		offset -= shift
	}
	c.book(t, at)
	return t.clock.SpanAt(offset, at.length())
}
