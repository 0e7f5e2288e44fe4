package status

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Entry is what a report keeps of a journal entry.
type Entry struct {
	Rank                int
	Day                 plan.Day // on which it was written
	Author, Via, Reason string
	Summary             plan.Message // what it changed
}

// Track follows the finish, or one milestone, from the reference to now.
type Track struct {
	Block    plan.ID // 0 for the finish
	Was, Now plan.Moment
	New      bool // it came after the reference; Was is its first date
	Slip     Days
	Causes   []Cause // in the journal's order; they add up to Slip exactly
	Trend    []Point // at each version since the reference

	origin, at plan.Time
}

// Cause is an entry's part of a slip.
type Cause struct {
	*Entry
	Days Days
}

// Point is a track's slip as it stood at a version.
type Point struct {
	Version string
	Day     plan.Day
	Slip    Days
}

// move notes a new date. Each part is the difference of two rounded totals, so that the parts add up whatever the rounding.
func (t *Track) move(to plan.Time, clock *plan.Clock, entry func() *Entry) {
	if to == 0 || to == t.at {
		return
	}
	t.origin, t.at = cmp.Or(t.origin, to), to
	if slip := daysOf(clock, clock.Between(t.origin, to)); slip != t.Slip {
		t.Causes, t.Slip = append(t.Causes, Cause{entry(), slip - t.Slip}), slip
	}
}

// Largest gives up to count causes, the largest first, and what the others add up to.
func (t *Track) Largest(count int) (causes []Cause, others int, rest Days) {
	causes = slices.Clone(t.Causes)
	slices.SortStableFunc(causes, func(a, b Cause) int { return cmp.Compare(max(b.Days, -b.Days), max(a.Days, -a.Days)) })
	causes, rest = causes[:min(count, len(causes))], t.Slip
	for _, cause := range causes {
		rest -= cause.Days
	}
	return causes, len(t.Causes) - len(causes), rest
}

// Replay takes the next journal entry after the reference. It costs what the entry changed, unless the finish comes back.
func (r *Report) Replay(entry Entry, changes []plan.Change) {
	clock := r.Now.Clock(0)
	var kept *Entry
	describe := func() *Entry {
		if kept == nil {
			entry.Summary, kept = r.summarize(changes), &entry
		}
		return kept
	}
	finish, lost := r.Finish.at, false
	for _, change := range changes {
		if change.Ref.Kind != plan.KindDates {
			continue
		}
		id := change.Ref.ID
		span, _ := change.After.(plan.Span)
		lost = lost || r.ends[id] == r.Finish.at
		r.ends[id], finish = span.End, max(finish, span.End)
		if track := r.tracks[id]; track != nil {
			if track.origin == 0 && span.End != 0 {
				_, track.Was = r.Now.MomentsAt(r.Now.Blocks[id], span)
			}
			track.move(span.End, clock, describe)
		}
	}
	if lost && finish == r.Finish.at {
		finish = slices.Max(r.ends)
	}
	if r.Finish.origin == 0 {
		r.Finish.Was = clock.EndMoment(finish)
	}
	r.Finish.move(finish, clock, describe)
}

// Mark notes that the entries replayed so far lead to a version.
func (r *Report) Mark(version string) {
	for _, track := range append([]*Track{r.Finish}, r.Milestones...) {
		if track.at != 0 {
			track.Trend = append(track.Trend, Point{version, r.Now.Clock(0).EndMoment(track.at).Day, track.Slip})
		}
	}
}

// summarize names what most likely drove an entry: its largest change of duration, another edit, or else its earliest move.
func (r *Report) summarize(changes []plan.Change) plan.Message {
	var resize, edited, moved plan.Message
	var earliest plan.Time
	var largest plan.Minutes
	edits := 0
	for _, change := range changes {
		before, _ := change.Before.(*plan.Block)
		after, _ := change.After.(*plan.Block)
		from, wasDated := change.Before.(plan.Span)
		if kind := change.Ref.Kind; kind != plan.KindDates && kind != plan.KindLine && kind != plan.KindHolidays {
			edits++
		}
		switch kind := change.Ref.Kind; {
		case before != nil && after != nil && max(after.Duration-before.Duration, before.Duration-after.Duration) > largest:
			clock := r.Now.Clock(0)
			if b := r.Now.Block(after.ID); b != nil {
				clock = r.Now.ClockOf(b)
			}
			largest = max(after.Duration-before.Duration, before.Duration-after.Duration)
			resize = resized.With(plan.Quoted(after.Label), clock.Text(before.Duration), clock.Text(after.Duration))
		case wasDated && change.After != nil && (earliest == 0 || from.Start < earliest):
			earliest, moved = from.Start, blockMoved.With(r.mention(plan.BlockRef(change.Ref.ID)))
		case after != nil && before == nil:
			edited = added.With(plan.Quoted(after.Label))
		case before != nil && after == nil:
			edited = removed.With(plan.Quoted(before.Label))
		case edited.Phrase == nil && (kind == plan.KindLink || kind == plan.KindCalendar || kind == plan.KindSettings):
			edited = changed.With(r.mention(change.Ref))
		}
	}
	candidates := []plan.Message{resize, edited, moved}
	summary := candidates[max(slices.IndexFunc(candidates, func(m plan.Message) bool { return m.Phrase != nil }), 0)]
	if edits > 1 {
		return amongChanges.With(summary, edits)
	}
	return summary
}

func (r *Report) mention(ref plan.Ref) plan.Message {
	if r.Now.Get(ref) == nil {
		return r.Reference.Mention(ref)
	}
	return r.Now.Mention(ref)
}
