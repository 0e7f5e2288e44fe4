package layout_test

import (
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

// This file teaches the reference scheduler progress, and Primavera's as late as possible.

func (r *reference) finished(ref plan.Ref) bool {
	return !slices.ContainsFunc(r.Blocks[1:], func(b *plan.Block) bool { return r.covers(ref, b) && !b.Finished() })
}

// lengthLeft is the work left of a started block, with the pauses that interrupt it.
func lengthLeft(b *plan.Block) plan.Minutes {
	length := b.Remaining()
	for _, pause := range b.Pauses {
		if b.Duration-pause.After < b.Remaining() {
			length += pause.Length
		}
	}
	return length
}

func (r *reference) waits(b *plan.Block) bool {
	if people := r.crewOf(b); people != nil {
		return b.Started() && r.waitsByWork(b, people)
	}
	return r.own(plan.BlockRef(b.ID)).count(r.dates[b.ID].Start, r.dates[b.ID].End) > b.Length()
}

// ignores reports whether progress override frees a block from a link.
func (r *reference) ignores(link *plan.Link, b *plan.Block) bool {
	return b.Started() && (b.GoesOn || r.Settings.OutOfSequence == plan.Override) && !link.Type.ToFinish()
}

// held gives the date of a block that a link bears on, if it bears on any.
func (r *reference) held(link *plan.Link, b *plan.Block, waiting bool) (date plan.Time, bears bool) {
	if !r.covers(link.To, b) || b.Finished() || r.ignores(link, b) {
		return 0, false
	}
	dates := r.dates[b.ID]
	if !b.Started() {
		return reaches(link, dates), true
	}
	dates.Start = r.own(plan.BlockRef(b.ID)).walk(dates.End, -lengthLeft(b))
	if people := r.crewOf(b); people != nil {
		dates.Start = r.resumeByWork(b, people)
	}
	return reaches(link, dates), waiting || !r.finished(link.From)
}

// placeWorkLeft takes a block's wait away, then ends it as much later as the status date and each link ask.
func (r *reference) placeWorkLeft(b *plan.Block) {
	if people := r.crewOf(b); people != nil {
		r.placeWorkLeftByWork(b, people)
		return
	}
	works := r.own(plan.BlockRef(b.ID))
	dates := &r.dates[b.ID]
	waited := r.waits(b)
	delay := func(date, required plan.Time) {
		if short := works.count(date, required); short > 0 {
			dates.End = works.walk(dates.End, short)
		}
	}
	if waited {
		resumed := works.walk(dates.End, -lengthLeft(b))
		dates.End = works.walk(dates.Start, b.Length())
		if status := r.Settings.StatusDate; status != 0 {
			delay(works.walk(dates.End, -lengthLeft(b)), min(status, resumed))
		}
	}
	var heldEnd plan.Time
	for range 2 { // once it waits, finished predecessors hold it too
		for _, link := range r.Links[min(len(r.Links), 1):] {
			if date, bears := r.held(link, b, waited || r.waits(b)); bears && r.moves(link, b) && r.required(link) != 0 {
				delay(date, r.required(link))
				if link.Type.ToFinish() {
					heldEnd = max(heldEnd, r.required(link))
				}
			}
		}
	}
	if r.waits(b) && heldEnd == works.morning(dates.End) {
		dates.End = heldEnd
	}
}

// useFreeFloat is Primavera's as late as possible: such a block goes as late as leaves its successors where they are.
func (r *reference) useFreeFloat() {
	finish := r.lateFinish()
	early := &reference{Schedule: r.Schedule, dates: slices.Clone(r.dates)}
	for id := plan.ID(len(r.Blocks) - 1); id > 0; id-- {
		b := r.Blocks[id]
		if b.Fixed() || b.Constraint.Kind != plan.AsLateAsPossible {
			continue
		}
		works := r.own(plan.BlockRef(id))
		people, lastStart, end := r.crewOf(b), layout.NoLimit, finish
		if b.Deadline != 0 {
			end = min(end, b.Deadline)
		}
		for _, link := range r.Links[min(len(r.Links), 1):] {
			if link.From.Kind == plan.KindGroup && r.covers(link.From, b) {
				end = min(end, early.spanOf(link.From).End) // a group with successors must not grow
			}
			if link.From != plan.BlockRef(id) {
				continue
			}
			date, bears := early.entryOf(link.To), true
			if link.To.Kind == plan.KindBlock {
				date, bears = r.held(link, r.Blocks[link.To.ID], true)
				if r.Blocks[link.To.ID].Started() && !link.Type.ToFinish() && r.crewOf(r.Blocks[link.To.ID]) == nil {
					date = r.own(link.To).morning(date)
				}
			}
			if !bears {
				continue
			}
			date = r.allowed(link, date)
			if link.Type.FromStart() && people != nil {
				lastStart = min(lastStart, date)
				continue
			}
			if link.Type.FromStart() {
				date = works.walk(date, b.Length())
			}
			end = min(end, date)
		}
		later := plan.Span{Start: end, End: end}
		if !b.Milestone() {
			later = plan.Span{Start: works.walk(end, -b.Length()), End: works.evening(end)}
		}
		if people != nil {
			later = people.from(r.latestByWork(b, people, lastStart, end).Start)
		}
		if later.Start > r.dates[id].Start {
			if b.Opens {
				later = plan.Span{Start: works.morning(end), End: works.morning(end)}
			}
			r.dates[id] = later
		}
	}
}

// entryOf is the instant before which nothing in a group may start.
func (r *reference) entryOf(ref plan.Ref) (entry plan.Time) {
	if ref.Kind != plan.KindGroup {
		return 0
	}
	for group := ref.ID; group != 0; group = r.Groups[group].Parent {
		entry = max(entry, r.Groups[group].NotBefore)
		for _, link := range r.Links[1:] {
			if link.To == plan.GroupRef(group) {
				entry = max(entry, r.required(link))
			}
		}
	}
	return entry
}

func TestThePassesEqualTheReferenceUnderWay(t *testing.T) {
	waits := 0
	for seed := range uint64(200) {
		s := plantest.Running(seed, 4+int(seed%12))
		recomputed := compareWithReference(t, seed, s)
		for _, b := range s.Blocks[1:] {
			if recomputed.Wait(b.ID) > s.Wait(b.ID) {
				waits++
			}
		}
	}
	if waits < 50 {
		t.Errorf("only %d blocks were made to wait", waits)
	}
}

func TestWorkLeftLiesAfterTheStatusDateAndHoldsAllThatRemains(t *testing.T) {
	for seed := range uint64(200) {
		a := layout.Analyze(plantest.Running(seed, 12)).Recompute()
		for _, b := range a.Blocks[1:] {
			var total plan.Minutes
			reached := a.Settings.StatusDate
			for _, stretch := range a.AppendWorkLeft(nil, b.ID) {
				if stretch.Start < reached {
					t.Fatalf("seed %d, b%d: a stretch starts at %v, before %v", seed, b.ID, stretch.Start, reached)
				}
				reached = stretch.End
				total += a.ClockOf(b).Between(stretch.Start, stretch.End)
			}
			if total != b.Remaining() || total > 0 && reached < a.Dates[b.ID].End {
				t.Fatalf("seed %d, b%d: %d minutes until %v, want %d until %v", seed, b.ID, total, reached, b.Remaining(), a.Dates[b.ID].End)
			}
		}
	}
}
