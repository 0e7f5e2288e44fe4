package layout_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

// reference is the slow, obvious scheduler: it counts minutes one by one, expands links on groups
// to their blocks, and shares no code with the passes or the clocks.
type reference struct {
	*plan.Schedule
	dates []plan.Span
	late  map[plan.ID]plan.Span
}

// shifts reports whether the minute that begins at an instant is worked.
type shifts func(plan.Time) bool

func (r *reference) shiftsOf(calendarID plan.ID, elapsed bool) shifts {
	calendar := r.Calendar(calendarID)
	return func(t plan.Time) bool {
		hours := calendar.Week[t.Day().Weekday()]
		for _, exception := range calendar.Exceptions {
			if exception.First <= t.Day() && t.Day() <= exception.Last {
				hours = exception.Hours
			}
		}
		for _, interval := range hours {
			if interval.From <= t.MinuteOfDay() && t.MinuteOfDay() < interval.To {
				return true
			}
		}
		return elapsed
	}
}

// walk goes over some working minutes, forward or back.
func (works shifts) walk(t plan.Time, minutes plan.Minutes) plan.Time {
	for ; minutes > 0; t++ {
		if works(t) {
			minutes--
		}
	}
	for ; minutes < 0; t-- {
		if works(t - 1) {
			minutes++
		}
	}
	return t
}

func (works shifts) morning(t plan.Time) plan.Time { return works.walk(t, 1) - 1 }
func (works shifts) evening(t plan.Time) plan.Time { return works.walk(t, -1) + 1 }

func (works shifts) count(from, to plan.Time) (minutes plan.Minutes) {
	if to < from {
		return -works.count(to, from)
	}
	for t := from; t < to; t++ {
		if works(t) {
			minutes++
		}
	}
	return minutes
}

func (r *reference) own(ref plan.Ref) shifts {
	if ref.Kind == plan.KindGroup {
		return r.shiftsOf(0, false)
	}
	return r.shiftsOf(r.Blocks[ref.ID].Calendar, r.Blocks[ref.ID].Elapsed)
}

func (r *reference) covers(ref plan.Ref, b *plan.Block) bool {
	return ref == plan.BlockRef(b.ID) || ref.Kind == plan.KindGroup && r.Within(r.GroupOf(b), ref.ID)
}

func (r *reference) lag(link *plan.Link) (shifts, plan.Minutes) {
	minutes := plan.Minutes(link.Lag.Amount)
	elapsed := link.Lag.Unit == plan.ElapsedLag || link.Lag.Unit == plan.ElapsedPercentLag
	owner := link.To
	if link.Lag.Unit == plan.PredecessorLag {
		owner = link.From
	}
	if link.Lag.Unit == plan.PercentLag || link.Lag.Unit == plan.ElapsedPercentLag {
		span := r.spanOf(link.From)
		minutes = r.own(link.From).count(span.Start, span.End) * minutes / 100
		elapsed = elapsed || link.From.Kind == plan.KindBlock && r.Blocks[link.From.ID].Elapsed
	}
	if owner.Kind == plan.KindGroup {
		return r.shiftsOf(0, elapsed), minutes
	}
	return r.shiftsOf(r.Blocks[owner.ID].Calendar, elapsed), minutes
}

// leaves picks the predecessor's date that a link leaves from.
func leaves(link *plan.Link, predecessor plan.Span) plan.Time {
	if link.Type.FromStart() {
		return predecessor.Start
	}
	return predecessor.End
}

// reaches picks the successor's date that a link bears on.
func reaches(link *plan.Link, successor plan.Span) plan.Time {
	if link.Type.ToFinish() {
		return successor.End
	}
	return successor.Start
}

func (r *reference) required(link *plan.Link) plan.Time {
	t := leaves(link, r.spanOf(link.From))
	if works, lag := r.lag(link); lag != 0 && t != 0 {
		return works.evening(works.walk(t, lag))
	}
	return t
}

func (r *reference) earliest(b *plan.Block, floor, scheduleStart plan.Time) plan.Span {
	var start, end plan.Time
	anchored := false
	for _, link := range r.Links[min(len(r.Links), 1):] {
		if !r.moves(link, b) || r.required(link) == 0 {
			continue
		}
		anchored = anchored || link.Type != plan.FF
		if link.Type.ToFinish() {
			end = max(end, r.required(link))
		} else {
			start = max(start, r.required(link))
		}
	}
	for group := r.GroupOf(b); group != 0; group = r.Groups[group].Parent {
		start = max(start, r.Groups[group].NotBefore)
		anchored = anchored || r.Groups[group].NotBefore != 0
		if r.Groups[group].Pinned() {
			break
		}
	}
	kind, at := b.Constraint.Kind, b.Constraint.At
	switch kind {
	case plan.MustStartOn, plan.StartNoEarlierThan:
		start = max(start, at)
		anchored = true
	case plan.MustFinishOn, plan.FinishNoEarlierThan:
		end = max(end, at)
		anchored = anchored || kind == plan.MustFinishOn
	default:
	}
	if !anchored || r.Settings.Primavera {
		start = max(start, scheduleStart)
	}
	start = max(r.shifted(b, start, false, 1), floor)
	end = r.shifted(b, end, true, 1)
	if people := r.crewOf(b); people != nil {
		return r.earliestByWork(b, people, start, end)
	}
	works, length := r.own(plan.BlockRef(b.ID)), b.Length()
	if end != 0 {
		start = max(start, works.walk(end, -length))
	}
	if b.Opens {
		start = works.morning(start)
	}
	hasCeiling := kind.Ceiling() && !r.Settings.LinksFirst
	if hasCeiling && kind.OnFinish() {
		start = min(start, works.walk(at, -length))
	} else if hasCeiling {
		start = min(start, at)
	}
	if status := r.Settings.StatusDate; status != 0 && kind.Ceiling() {
		start = max(start, min(works.morning(status), r.dates[b.ID].Start))
	}
	if b.Milestone() {
		return plan.Span{Start: start, End: start}
	}
	span := plan.Span{Start: works.morning(start), End: works.walk(start, length)}
	if end == works.morning(span.End) {
		span.End = end
	}
	return span
}

// Links in random schedules run from low IDs to high ones, so one sweep in either direction is enough.
func (r *reference) forward(floors map[plan.ID]plan.Span) {
	scheduleStart := r.start(floors)
	for _, b := range r.Blocks[1:] {
		if b.UnderWay() && !b.Pinned && !b.Locked {
			r.placeWorkLeft(b)
		} else if !b.Fixed() {
			floor := min(r.Settings.StatusDate, r.dates[b.ID].Start)
			if b.Constraint.Kind == plan.AsLateAsPossible {
				floor = max(floor, floors[b.ID].Start)
			}
			r.dates[b.ID] = r.earliest(b, floor, scheduleStart)
		}
	}
}

func (r *reference) backward() {
	r.late = map[plan.ID]plan.Span{}
	for id := plan.ID(len(r.Blocks) - 1); id > 0; id-- {
		if b := r.Blocks[id]; !b.Finished() {
			r.late[id] = r.latest(b)
		}
	}
}

func (r *reference) lateFinish() plan.Time {
	end := r.spanOf(plan.GroupRef(0)).End
	if deadline := r.Settings.Deadline; deadline != 0 && (deadline < end || r.Settings.Primavera || r.Settings.FromFinish) {
		return deadline
	}
	return end
}

// allowed takes a link's lag off its successor's date.
func (r *reference) allowed(link *plan.Link, t plan.Time) plan.Time {
	if link.Lag.Amount == 0 {
		return t
	}
	works, lag := r.lag(link)
	return works.morning(works.walk(t, -lag))
}

func (r *reference) latest(b *plan.Block) plan.Span {
	works, length := r.own(plan.BlockRef(b.ID)), b.Length()
	end := r.lateFinish()
	limitEnd := func(t plan.Time) {
		if t != 0 {
			end = min(end, t)
		}
	}
	people, lastStart := r.crewOf(b), layout.NoLimit
	limitStart := func(t plan.Time) {
		lastStart = min(lastStart, t)
		if people == nil {
			limitEnd(works.walk(t, length))
		}
	}
	limitEnd(b.Deadline)
	if r.isCriticalOpenEnd(b) {
		limitEnd(r.dates[b.ID].End)
	}
	for group := r.GroupOf(b); group != 0; group = r.Groups[group].Parent {
		limitEnd(r.Groups[group].Deadline)
	}
	if kind := b.Constraint.Kind; kind.Ceiling() && kind.OnFinish() {
		limitEnd(b.Constraint.At)
	} else if kind.Ceiling() && !b.Started() {
		limitStart(b.Constraint.At)
	}
	for _, link := range r.Links[min(len(r.Links), 1):] {
		if !r.covers(link.From, b) {
			continue
		}
		dates := r.pinnedOpenings(link)
		for _, successor := range r.Blocks[1:] {
			late, open := r.late[successor.ID]
			if open && r.covers(link.To, successor) && !r.ignores(link, successor) {
				dates = append(dates, r.lateDateFor(link, successor, late))
			}
		}
		for _, date := range dates {
			t := r.allowed(link, date)
			if !link.Type.FromStart() {
				limitEnd(t)
			} else if !b.Started() && !b.Pinned && r.opens(b, link.From) {
				limitStart(t)
			}
		}
	}
	if b.Milestone() {
		return plan.Span{Start: end, End: end}
	}
	if people != nil {
		return r.latestByWork(b, people, lastStart, end)
	}
	if b.Started() {
		length = lengthLeft(b)
	}
	return plan.Span{Start: works.walk(end, -length), End: works.evening(end)}
}

func TestThePassesEqualTheReference(t *testing.T) {
	for seed := range uint64(150) {
		compareWithReference(t, seed, plantest.Any(seed, 4+int(seed%16)))
	}
}

// compareWithReference checks a schedule's floats and violated links as it stands, then its recomputed dates, which it returns.
func compareWithReference(t *testing.T, seed uint64, s *plan.Schedule) *layout.Analysis {
	t.Helper()
	r := &reference{Schedule: s, dates: append([]plan.Span(nil), s.Dates...)}
	r.backward()
	compareFloats(t, seed, layout.Analyze(s), r)

	r.forward(nil)
	if s.Settings.Primavera {
		r.useFreeFloat()
	} else {
		r.backward()
		r.forward(r.late)
	}
	recomputed := layout.Analyze(s).Recompute()
	for id, want := range r.dates {
		if got := recomputed.Dates[id]; got != want {
			t.Fatalf("seed %d, b%d: got %v, want %v", seed, id, got, want)
		}
	}
	return recomputed
}

func compareFloats(t *testing.T, seed uint64, a *layout.Analysis, r *reference) {
	t.Helper()
	for _, b := range r.Blocks[1:] {
		var want plan.Minutes
		if !b.Finished() {
			want = r.own(plan.BlockRef(b.ID)).count(r.dates[b.ID].End, r.late[b.ID].End)
		}
		if people := r.crewOf(b); people != nil {
			want = r.floatByWork(b, people, want)
		}
		if got := a.TotalFloat(b.ID); got != want {
			t.Fatalf("seed %d, b%d: total float %d, want %d", seed, b.ID, got, want)
		}
		lowFloat := want <= r.Settings.CriticalFloat && !b.Finished()
		if !r.Settings.LongestPath && a.Critical(b.ID) != lowFloat {
			t.Fatalf("seed %d, b%d: critical is %v with a float of %d", seed, b.ID, !lowFloat, want)
		}
	}
	for _, link := range r.Links[min(len(r.Links), 1):] {
		want := false
		for _, b := range r.Blocks[1:] {
			actual, bears := r.held(link, b, r.waits(b))
			required := r.required(link)
			if link.To.Kind == plan.KindBlock {
				required = r.shifted(b, required, link.Type.ToFinish(), 1)
			}
			if bears && actual < required {
				isMilestone := link.To.Kind == plan.KindBlock && b.Milestone()
				want = want || isMilestone || r.own(link.To).count(actual, required) > 0
			}
		}
		if _, got := a.LinkSlack(link.ID); got != want {
			t.Fatalf("seed %d, k%d: violated is %v, want %v", seed, link.ID, got, want)
		}
	}
}
