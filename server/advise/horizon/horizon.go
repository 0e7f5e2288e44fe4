// Package horizon prepares a schedule for a search or a simulation, which may run far past its finish.
package horizon

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// WithHolidaysAhead gives a schedule whose national holidays reach as far as its work would, done one block
// after another at half speed, once its members are no longer busy elsewhere.
// The stored ones stop a year after the finish, which a search or a simulation may pass.
func WithHolidaysAhead(a *layout.Analysis, source edit.HolidaySource, busyUntil plan.Time) (*layout.Analysis, error) {
	if source == nil || a.Extent().End == 0 {
		return a, nil
	}
	var weeks float64
	for _, b := range a.Blocks {
		if b != nil {
			weeks += float64(max(b.Length(), b.Estimate.Pessimistic)) / float64(a.ClockOf(b).WeekLength)
		}
	}
	draft := a.Edit()
	year := a.Extent().End.Day().Year()
	firstFreeYear := max(a.Extent().End, busyUntil).Day().Year()
	err := source.Cover(draft, year, min(firstFreeYear+1+int(2*weeks/52), plan.LastYear))
	return a.Next(draft.Done()), err
}
