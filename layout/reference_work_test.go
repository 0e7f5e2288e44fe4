package layout_test

import (
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

// This file teaches the reference scheduler blocks planned by work. It takes only each person's working time from the model.

// person is someone's time, and how much of it a block still needs.
type person struct {
	works  shifts
	length plan.Minutes
}

// crew is the people of a block planned by work.
type crew []person

func (r *reference) crewOf(b *plan.Block) (people crew) {
	lanes := r.Lanes(b)
	for _, effort := range r.Efforts(b) {
		if len(lanes) > 0 && effort.Left > 0 {
			people = append(people, person{r.presence(effort.Member, b), lanes[len(people)].Length})
		}
	}
	return people
}

// presence is when a member can work on a block.
func (r *reference) presence(id plan.ID, b *plan.Block) shifts {
	ofBlock := r.shiftsOf(b.Calendar, false)
	if id == 0 {
		return ofBlock
	}
	member := r.Members[id]
	ofCalendar := r.shiftsOf(member.Calendar, false)
	calendar := r.Calendar(member.Calendar)
	ofMember := func(t plan.Time) bool {
		if !member.HasWeek() {
			return ofCalendar(t)
		}
		day := t.Day()
		inWeek := slices.ContainsFunc(member.Week[day.Weekday()], func(i plan.Interval) bool { return i.From <= t.MinuteOfDay() && t.MinuteOfDay() < i.To })
		if !slices.ContainsFunc(calendar.Exceptions, func(e plan.Exception) bool { return e.First <= day && day <= e.Last }) {
			return inWeek
		}
		return ofCalendar(t) && (inWeek || len(calendar.Week[day.Weekday()]) == 0)
	}
	return func(t plan.Time) bool {
		away := slices.ContainsFunc(r.Absences, func(a *plan.Absence) bool {
			return a != nil && a.Member == id && a.First <= t.Day() && t.Day() <= a.Last
		})
		return !away && ofMember(t) && (b.Calendar == 0 || ofBlock(t))
	}
}

func (people crew) from(start plan.Time) (span plan.Span) {
	for _, p := range people {
		span = span.Union(plan.Span{Start: p.works.morning(start), End: p.works.walk(start, p.length)})
	}
	return span
}

func (people crew) until(end plan.Time) plan.Time {
	start := end
	for _, p := range people {
		start = min(start, p.works.walk(end, -p.length))
	}
	return start
}

// heldUntil keeps an end that only the people's time off separates from their work.
func (r *reference) heldUntil(b *plan.Block, people crew, span plan.Span, end plan.Time) plan.Span {
	if end > span.End && people.until(end) <= span.Start && end >= r.own(plan.BlockRef(b.ID)).morning(span.End) {
		span.End = end
	}
	return span
}

// earliestByWork ends earliest, given the first start and end that links and floors allow.
func (r *reference) earliestByWork(b *plan.Block, people crew, start, end plan.Time) plan.Span {
	kind, at := b.Constraint.Kind, b.Constraint.At
	hasCeiling := kind.Ceiling() && !r.Settings.LinksFirst
	if hasCeiling && kind.OnFinish() {
		end = min(end, at)
	}
	if end != 0 {
		start = max(start, people.until(end))
	}
	if hasCeiling && kind.OnFinish() {
		start = min(start, people.until(at))
	} else if hasCeiling {
		start = min(start, at)
	}
	span := r.heldUntil(b, people, people.from(start), end)
	if status := r.Settings.StatusDate; status != 0 && kind.Ceiling() {
		first := min(r.own(plan.BlockRef(b.ID)).morning(status), r.dates[b.ID].Start)
		switch {
		case span.Start >= first:
		case kind.Floor() && kind.OnFinish():
			return r.heldUntil(b, people, people.from(max(first, people.until(r.shifted(b, at, true, 1)))), r.shifted(b, at, true, 1))
		case kind.Floor():
			return people.from(max(first, r.shifted(b, at, false, 1)))
		default:
			return people.from(first)
		}
	}
	return span
}

// latestByWork goes back a minute at a time from the last start, until the people can begin by then.
func (r *reference) latestByWork(b *plan.Block, people crew, lastStart, lastEnd plan.Time) plan.Span {
	start := people.until(lastEnd)
	if start <= lastStart {
		return plan.Span{Start: start, End: lastEnd}
	}
	first := lastStart
	if r.own(plan.BlockRef(b.ID)).count(lastStart, people.from(lastStart).Start) > 0 {
		for !slices.ContainsFunc(people, func(p person) bool { return p.works(first) }) {
			first--
		}
	}
	span := people.from(first)
	if span.Start == start {
		span.End = lastEnd
	}
	return span
}

// stop is when the work done on a block under way ends.
func (r *reference) stop(b *plan.Block) plan.Time {
	return r.own(plan.BlockRef(b.ID)).walk(r.dates[b.ID].Start, b.Length()-lengthLeft(b))
}

func (r *reference) resumeByWork(b *plan.Block, people crew) plan.Time {
	dates := r.dates[b.ID]
	if unwaited := people.from(r.stop(b)); unwaited.End == dates.End {
		return unwaited.Start
	}
	return max(people.until(dates.End), dates.Start)
}

func (r *reference) waitsByWork(b *plan.Block, people crew) bool {
	end := r.dates[b.ID].End
	return end > people.from(r.stop(b)).End && r.own(plan.BlockRef(b.ID)).count(r.stop(b), people.until(end)) > 0
}

// placeWorkLeftByWork is placeWorkLeft for a crew.
func (r *reference) placeWorkLeftByWork(b *plan.Block, people crew) {
	dates := &r.dates[b.ID]
	delay := func(start, end plan.Time) {
		before := *dates
		start = max(start, r.resumeByWork(b, people))
		if end != 0 {
			start = max(start, people.until(end))
		}
		dates.End = r.heldUntil(b, people, people.from(start), end).End
		if dates.End < before.End || !r.waits(b) {
			*dates = before
		}
	}
	waited := r.waits(b)
	if waited {
		resumed := r.resumeByWork(b, people)
		dates.End = people.from(r.stop(b)).End
		delay(min(r.Settings.StatusDate, resumed), 0)
	}
	for range 2 { // once it waits, finished predecessors hold it too
		var start, end plan.Time
		for _, link := range r.Links[min(len(r.Links), 1):] {
			if _, bears := r.held(link, b, waited || r.waits(b)); !bears || !r.moves(link, b) {
				continue
			}
			if link.Type.ToFinish() {
				end = max(end, r.required(link))
			} else {
				start = max(start, r.required(link))
			}
		}
		delay(start, end)
	}
}

// floatByWork is the lesser of the floats of the start and the end.
func (r *reference) floatByWork(b *plan.Block, people crew, atEnd plan.Minutes) plan.Minutes {
	start := r.dates[b.ID].Start
	if b.Started() && r.Overrides(b) {
		return atEnd
	} else if b.Started() {
		start = r.resumeByWork(b, people)
	}
	atStart := r.own(plan.BlockRef(b.ID)).count(start, r.late[b.ID].Start)
	if atStart >= 0 {
		return min(atStart, max(atEnd, 0))
	}
	return atStart
}

func TestThePassesEqualTheReferenceByWork(t *testing.T) {
	shapes := [...]func(uint64, int) *plan.Schedule{plantest.Random, plantest.Running, plantest.WithOptions}
	for seed := range uint64(120) {
		recomputed := compareWithReference(t, seed, plantest.WithWork(seed, shapes[seed%3](seed, 4+int(seed%7))))
		for _, b := range recomputed.Blocks[1:] {
			if recomputed.Fitted(recomputed.Lanes(b), b, recomputed.Dates[b.ID]) != b {
				t.Fatalf("seed %d, b%d: the duration is not that of the dates", seed, b.ID)
			}
		}
	}
}

// BenchmarkBothPassesByWork is BenchmarkBothPasses with half of the blocks planned by work, around absences.
func BenchmarkBothPassesByWork(b *testing.B) {
	a := layout.Analyze(plantest.LargeByWork(10_000))
	b.Run("again", func(b *testing.B) {
		for b.Loop() {
			afresh(a).Recompute().Critical(1)
		}
	})
	b.Run("after an absence", func(b *testing.B) { // every member's clock and every lane is made again
		for b.Loop() {
			draft := a.Edit()
			draft.Put(a.Absences[1])
			a.Next(draft.Done()).Recompute().Critical(1)
		}
	})
}
