package panel

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/advise/status"
	"github.com/palmaplan/palmaplan/server/files/roadmap"
)

// trendRows is how many milestones have their forecasts shown.
const trendRows = 8

// maxVersionLabel is how many characters of a version's name head its column.
const maxVersionLabel = 24

// trendHeading names a reading, above its day.
type trendHeading struct {
	name, day string
}

func (r Reader) trendHeadings(report *status.Report) []trendHeading {
	var headings []trendHeading
	for i, reading := range report.Readings {
		name := earlierPlanWord.In(r.Lang)
		switch {
		case reading.Version != "":
			name = plan.Shorten(reading.Version, maxVersionLabel)
		case reading.StatusDate != 0:
			name = statusWord.In(r.Lang)
		}
		headings = append(headings, trendHeading{name, r.date(report.DayOfReading(i))})
	}
	return append(headings, trendHeading{nowWord.In(r.Lang), r.date(report.AsOf)})
}

// trends gives nothing until there are two readings: with one, the table of milestones says it all.
func trends(report *status.Report) []status.History {
	if len(report.Readings) < 2 {
		return nil
	}
	return report.Histories(trendRows)
}

func (r Reader) trackName(track *status.Track) string {
	if track.Target == delay.Finish {
		return theFinish.In(r.Lang)
	}
	return roadmap.Name(track.After, track.Target)
}

// movement is how many days a forecast moved since the one before it.
func movement(history status.History, i int) delay.Days {
	if i == 0 || history.Dates[i] == 0 || history.Dates[i-1] == 0 {
		return 0
	}
	return delay.Days(history.Dates[i] - history.Dates[i-1])
}

// trends draws each milestone's forecast at each reading.
func (m *markup) trends(report *status.Report) {
	histories := trends(report)
	if len(histories) == 0 {
		return
	}
	m.section("trends", &trendsTitle)
	m.Open("div").Attr("tabindex", "0").Attr("role", "group").Attr("aria-label", trendsTitle.In(m.Lang))
	m.Open("table").Open("tr").Leaf("td", "", "")
	for _, heading := range m.trendHeadings(report) {
		m.Open("th").Attr("scope", "col").Text(heading.name+" ").Leaf("small", "", heading.day).Close()
	}
	m.Close()
	for _, history := range histories {
		m.Open("tr").Open("th").Attr("scope", "row").Text(short(m.trackName(history.Track))).Close()
		for i, day := range history.Dates {
			m.Leaf("td", tone(movement(history, i)), m.date(day))
		}
		m.Close()
	}
	m.Close().Close().Close()
}
