package status

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/delay"
)

// Reading is what an earlier state forecast: a saved version, the reference, or the last state with some status date.
type Reading struct {
	Version    string   // its name, if it is one
	Saved      plan.Day // when that version was
	StatusDate plan.Day
	Forecasts  map[plan.ID]plan.Day // by milestone, and for delay.Finish
}

// Read takes a state's status date and forecasts.
func Read(a *layout.Analysis) Reading {
	reading := Reading{StatusDate: statusDay(a), Forecasts: map[plan.ID]plan.Day{delay.Finish: a.Finish().Day}}
	for _, b := range a.Blocks {
		if b != nil && b.Milestone() && !b.Inactive {
			_, end := a.Moments(b.ID)
			reading.Forecasts[b.ID] = end.Day
		}
	}
	return reading
}

func statusDay(a *layout.Analysis) plan.Day {
	if a.Settings.StatusDate == 0 {
		return 0
	}
	return a.Clock(0).EndMoment(a.Settings.StatusDate).Day
}

// DayOfReading is the day that a reading speaks for, or 0 if that is not known.
// A version that was saved after a later status date, as when old files are imported, speaks for no day.
func (r *Report) DayOfReading(i int) plan.Day {
	reading := r.Readings[i]
	isEarlier := func(later Reading) bool { return later.StatusDate != 0 && later.StatusDate < reading.Saved }
	if reading.Saved > r.AsOf || slices.ContainsFunc(r.Readings[i+1:], isEarlier) {
		return reading.StatusDate
	}
	return cmp.Or(reading.StatusDate, reading.Saved)
}

// lookBack is how many days count as recent, where there is no earlier status date.
const lookBack = 28

// listFinished covers the time since the previous status date.
func (r *Report) listFinished() {
	for _, reading := range r.Readings {
		if reading.StatusDate < r.AsOf {
			r.Since = max(r.Since, reading.StatusDate)
		}
	}
	r.Since = cmp.Or(r.Since, r.AsOf-lookBack)
	for _, b := range r.Now.Blocks {
		if b == nil || b.Inactive || !b.Finished() {
			continue
		}
		_, end := r.Now.Moments(b.ID)
		reportedOn := end.Day <= r.AsOf || r.Now.Settings.StatusDate == 0
		if end.Day > r.Since && reportedOn {
			r.Finished = append(r.Finished, b.ID)
		}
	}
	slices.SortStableFunc(r.Finished, func(a, b plan.ID) int { return r.byEnd(b, a) })
}

// History is a track's date at each of the report's readings, then now. It is 0 where the track did not exist.
type History struct {
	*Track
	Dates []plan.Day
}

// Range gives the earliest and the latest of its dates.
func (h History) Range() (earliest, latest plan.Day) {
	known := slices.DeleteFunc(slices.Clone(h.Dates), func(day plan.Day) bool { return day == 0 })
	return slices.Min(known), slices.Max(known)
}

// Histories follows up to count tracks, in order of date: the finish unless a milestone stands for it,
// then milestones still to come, and of them those that moved most, then those that were reached after moving.
// There are none without a reading.
func (r *Report) Histories(count int) []History {
	if len(r.Readings) == 0 || r.Finish.Now.Day == 0 {
		return nil
	}
	ending := r.historyOf(r.Finish)
	var others []History
	for _, track := range slices.Backward(r.Milestones) {
		history := r.historyOf(track)
		if ending.Target == delay.Finish && slices.Equal(history.Dates, ending.Dates) {
			ending = history
		} else {
			others = append(others, history)
		}
	}
	weights := map[plan.ID]plan.Day{}
	for _, history := range others {
		earliest, latest := history.Range()
		switch {
		case history.Direction() != Reached:
			weights[history.Target] = 2 + latest - earliest
		case earliest != latest:
			weights[history.Target] = 1
		}
	}
	others = slices.DeleteFunc(others, func(history History) bool { return weights[history.Target] == 0 })
	slices.SortStableFunc(others, func(a, b History) int { return cmp.Compare(weights[b.Target], weights[a.Target]) })
	chosen := others[:min(len(others), count-1)]
	chosen = append(chosen, ending)
	slices.SortStableFunc(chosen, func(a, b History) int { return cmp.Compare(a.Now.Day, b.Now.Day) })
	return chosen
}

func (r *Report) historyOf(track *Track) History {
	history := History{Track: track}
	for _, reading := range r.Readings {
		history.Dates = append(history.Dates, reading.Forecasts[track.Target])
	}
	history.Dates = append(history.Dates, track.Now.Day)
	return history
}
