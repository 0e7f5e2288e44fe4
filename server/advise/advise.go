// Package advise holds what the adviser's engines share. Each of its packages answers one of a steering committee's questions.
package advise

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// WithHolidaysAhead gives a schedule whose national holidays reach as far as its work would, done one block
// after another at half speed. The stored ones stop a year after the finish, which a search or a simulation may pass.
func WithHolidaysAhead(a *layout.Analysis, source edit.HolidaySource) (*layout.Analysis, error) {
	if source == nil || a.Extent().End == 0 {
		return a, nil
	}
	var weeks float64
	for _, b := range a.Blocks {
		if b != nil {
			weeks += float64(max(b.Length(), b.Estimate.Pessimistic)) / float64(a.ClockOf(b).WeekLength)
		}
	}
	draft, year := a.Edit(), a.Extent().End.Day().Year()
	err := source.Cover(draft, year, min(year+1+int(2*weeks/52), plan.LastYear))
	return a.Next(draft.Done()), err
}
