package panel

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

const (
	heatMapBytes  = 100_000 // leaves a frame its other parts
	sharesPerCell = 12
	rowBytes      = 20_000 // after which a row's cells name fewer blocks
)

// Workload draws a heat map. Choosing a cell lists its blocks under it.
func (r Reader) Workload(t *workload.Table, notes ...plan.Message) string {
	m := r.markup()
	if len(t.Rows) == 0 {
		return m.Leaf("p", "note", NoMembers.With().WithoutIDs().In(r.Lang)).String()
	}
	m.Open("div").Class("heat").Leaf("p", "counts", r.say(&workloadCounts, len(t.Overloads()), t.AbsenceCount()))
	m.Open("div").Class("scroll")
	m.Open("div").Class("map").Attr("style", "").Number("--columns:", len(t.Columns))
	m.Leaf("b", "who top", "")
	for _, day := range t.Columns {
		class := "top"
		if day <= r.Today && r.Today < day+plan.Day(t.Period) {
			class = "top now"
		}
		m.Leaf("b", class, r.date(day))
	}
	shown := 0
	for ; shown < len(t.Rows); shown++ {
		size := len(m.Bytes)
		m.member(t, t.Rows[shown])
		if len(m.Bytes) > heatMapBytes && shown > 0 {
			m.Bytes = m.Bytes[:size]
			break
		}
	}
	m.Close().Close()

	m.Open("div").Class("below").Open("ul").Class("key")
	for _, entry := range heatKey {
		m.Open("li").Leaf("i", "cell "+entry.class, "").Text(entry.meaning.In(r.Lang)).Close()
	}
	m.Close().Leaf("p", "aside", pickACell.In(r.Lang))
	for _, note := range notes {
		m.Leaf("p", "aside", note.WithoutIDs().In(r.Lang))
	}
	if shown < len(t.Rows) {
		m.Leaf("p", "aside", r.say(&moreMembers, len(t.Rows)-shown))
	}
	if t.Next != 0 {
		m.Leaf("p", "aside", r.say(&moreColumns, r.date(t.Next)))
	}
	return m.Close().Close().String()
}

func (m *markup) member(t *workload.Table, row workload.Row) {
	name := plan.Shorten(row.Member.Name, maxLabel/2)
	start := len(m.Bytes)
	m.Open("b").Class("who").Text(name)
	if row.Member.Capacity != 100 {
		m.Leaf("small", "", m.say(&percentage, int(row.Member.Capacity)))
	}
	m.Close()
	for i, cell := range row.Cells {
		if cell.Load == 0 {
			m.Leaf("i", "cell "+heat(cell), "")
			continue
		}
		period := m.date(t.Columns[i])
		if t.Period == workload.Weekly {
			period = m.say(&weekOf, period)
		}
		title := m.say(&cellIs, name, period, m.hours(cell.Load), m.hours(cell.Capacity))
		if cell.Overload > 0 {
			title = m.say(&cellIsOver, title, m.hours(cell.Overload))
		}
		if cell.DuringAbsence() > 0 {
			title = m.say(&cellIsAway, title, m.hours(cell.DuringAbsence()))
		}
		shown := strconv.Itoa(cell.Percent())
		if cell.Capacity == 0 {
			shown = m.hours(cell.Load) + "h"
		}
		m.item("i", plan.RefOf(row.Member).String()+"@"+t.Columns[i].String()).Class("cell "+heat(cell)).Attr("data-load", shown)
		m.Leaf("span", "label", title).Close()

		shares := first(cell.Shares, sharesPerCell)
		if len(m.Bytes)-start > rowBytes {
			shares = shares[:1]
		}
		m.Open("ul").Class("blocks")
		for _, share := range shares {
			label, schedule := t.Label(share)
			label = short(label)
			if schedule != "" {
				label += " · " + short(schedule)
			}
			m.Open("li").Leaf("b", "", m.hours(share.Load)+" h").Text(label).Close()
		}
		if rest := len(cell.Shares) - len(shares); rest > 0 {
			m.Leaf("li", "aside", m.say(&andMore, rest))
		}
		m.Close()
	}
}

func (m *markup) hours(percentMinutes int64) string {
	return Number(workload.Hours(percentMinutes), m.Lang)
}

// heat gives a cell's classes.
func heat(cell workload.Cell) (classes string) {
	percent := cell.Percent()
	switch {
	case cell.Overload > 0:
		classes = "over"
	case cell.DuringAbsence() > 0:
		classes = "missed"
	case cell.Load == 0 && cell.Capacity == 0:
		classes = "off"
	case cell.Load == 0:
	case percent >= 0 && percent <= 50:
		classes = "light"
	case percent >= 0 && percent < 90:
		classes = "busy"
	default:
		classes = "full"
	}
	if cell.Away {
		return classes + " out"
	}
	return classes
}
