package edit_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

func TestATemplateLaysASeriesOutByItsRule(t *testing.T) {
	for _, c := range []struct {
		series string
		start  plan.Day
		want   string
	}{
		// 1 and 11 November are holidays.
		{`"start":"2027-03-02","repeat":"weekly","until":"2027-03-23"`, plan.DayOf(2027, 10, 25), "10-26T08:00 11-02T08:00 11-09T08:00 11-16T08:00"},
		{`"start":"2027-03-02","repeat":"weekly","until":"2027-03-09"`, plan.DayOf(2027, 10, 27), "11-02T08:00 11-09T08:00"},
		{`"start":"2027-03-04T14:00","repeat":"weekly","until":"2027-03-18"`, plan.DayOf(2027, 11, 2), "11-04T14:00 11-12T14:00 11-18T14:00"},
		{`"start":"2027-03-15","repeat":"monthly","until":"2027-04-30"`, plan.DayOf(2027, 9, 6), "09-15T08:00 10-15T08:00"},
		{`"start":"2027-03-01","repeat":"daily","until":"2027-03-03"`, plan.DayOf(2027, 10, 29), "10-29T08:00 11-02T08:00 11-03T08:00"},
	} {
		for _, mode := range []string{"push", "auto"} {
			s := begin(t, `set_settings "mode":"`+mode+`"`, `set_calendar "holidays":"FR"`, `add_block "label":"Meeting","duration":"1h",`+c.series)
			s = s.keep(edit.Resolve(s.Analysis, []edit.Command{edit.StartAfresh{Start: plan.Moment{Day: c.start}}}, s.env()))
			s.same(s.starts(), c.want)
		}
	}
}

func TestATemplatesSeriesCanBeExtended(t *testing.T) {
	s := begin(t, `add_block "label":"Meeting","start":"2027-03-02","repeat":"weekly","until":"2027-03-09"`)
	s = s.keep(edit.Resolve(s.Analysis, []edit.Command{edit.StartAfresh{Start: plan.Moment{Day: plan.DayOf(2027, 9, 6)}}}, s.env()))
	s.same(s.do(`update_series "series":"Meeting","until":"2027-09-22"`).starts(), "09-07T08:00 09-14T08:00 09-21T08:00")
}
