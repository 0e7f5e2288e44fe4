package mermaid

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

type writer struct {
	*layout.Analysis
	text   strings.Builder
	timed  bool        // most blocks start or end within a day
	ends   []plan.Time // by block already written: where Mermaid starts what comes after it
	linked map[plan.ID]bool
	report *intake.Report
}

// Write prints a gantt diagram with the schedule's dates. A link appears as "after" wherever that gives the same date.
func Write(w io.Writer, a *layout.Analysis, report *intake.Report) error {
	x := &writer{Analysis: a, ends: make([]plan.Time, len(a.Blocks)), linked: map[plan.ID]bool{}, report: report}
	sections, balance := map[plan.ID][]plan.ID{}, 0
	for _, id := range a.Outline().BlocksIn(0) {
		group := a.GroupOf(a.Blocks[id])
		sections[group] = append(sections[group], id)
		if start, end := a.Moments(id); start.HasTime || end.HasTime {
			balance += 2
		}
		balance--
	}
	x.timed = balance > 0
	x.text.WriteString("gantt\n")
	x.line("%%", "Written by "+intake.Product)
	x.line("title", escape(a.Settings.Name))
	if x.timed {
		x.line("dateFormat", "YYYY-MM-DD HH:mm")
	} else {
		x.line("dateFormat", "YYYY-MM-DD")
		x.daysOff()
	}
	x.blocks(sections[0])
	for _, row := range a.Outline().Rows {
		if row.Ref.Kind == plan.KindGroup && sections[row.Ref.ID] != nil {
			x.line("section", escape(intake.PathOf(a.Schedule, row.Ref.ID)))
			x.blocks(sections[row.Ref.ID])
		}
	}
	for _, link := range a.Links {
		if link != nil && !x.linked[link.ID] {
			report.Count(&linksLeftOut, a.Name(link.To))
		}
	}
	_, err := io.WriteString(w, x.text.String())
	return err
}

func (x *writer) line(keyword string, items ...string) {
	if len(items) > 0 {
		x.text.WriteString("    " + keyword + " " + strings.Join(items, ", ") + "\n")
	}
}

// escape writes as entities whatever Mermaid would take for syntax or markup.
func escape(text string) string {
	lower := strings.ToLower(text)
	opensLikeSyntax := slices.ContainsFunc(keywords, func(keyword string) bool { return strings.HasPrefix(lower, keyword) }) ||
		len(text) > 4 && text[4] == '-' // a date
	var escaped strings.Builder
	for i, r := range intake.OneLine(text) {
		if strings.ContainsRune(":;#%<>&\"`~\\", r) || unicode.IsControl(r) || i == 0 && opensLikeSyntax {
			escaped.WriteString("#" + strconv.Itoa(int(r)) + ";")
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

func (x *writer) daysOff() {
	var excludes, includes []string
	week, clock, extent := x.Calendar(0).Week, x.Clock(0), x.Extent()
	for weekday, hours := range week {
		if len(hours) == 0 {
			excludes = append(excludes, strings.ToLower(time.Weekday((weekday+1)%7).String()))
		}
	}
	if slices.Equal(excludes, []string{"saturday", "sunday"}) {
		excludes = []string{"weekends"}
	}
	for day := extent.Start.Day(); extent.Start != 0 && day <= x.nextWorkingDay(extent.End.Day()); day++ {
		if usual := len(week[day.Weekday()]) > 0; usual && !clock.Works(day) {
			excludes = append(excludes, day.String())
		} else if !usual && clock.Works(day) {
			includes = append(includes, day.String())
		}
	}
	x.line("excludes", excludes...)
	x.line("includes", includes...)
}

func (x *writer) nextWorkingDay(day plan.Day) plan.Day {
	return x.Clock(0).StartAt(x.Clock(0).Offset((day + 1).Midnight())).Day()
}

func (x *writer) blocks(ids []plan.ID) {
	for _, id := range ids {
		b := x.Blocks[id]
		var items []string
		for _, tag := range [...]struct {
			name  string
			holds bool
		}{{"milestone", b.Milestone()}, {"crit", x.Critical(id)}, {"done", b.Finished()}, {"active", b.Status() == plan.Doing}} {
			if tag.holds {
				items = append(items, tag.name)
			}
		}
		start, end := x.timing(b)
		x.line(escape(b.Label)+" :", append(items, plan.BlockRef(id).String(), start, end)...)
	}
}

func (x *writer) timing(b *plan.Block) (start, end string) {
	span := x.Dates[b.ID]
	first, last := x.Moments(b.ID)
	spell := func(t plan.Time) string { return strings.Replace(t.String(), "T", " ", 1) }
	if !x.timed {
		span, spell = plan.Span{Start: first.Day.Midnight(), End: (last.Day + 1).Midnight()}, func(t plan.Time) string { return t.Day().String() }
		if first.HasTime || last.HasTime {
			x.report.Count(&timesRounded, b.Label)
		}
	}
	start, end = spell(span.Start), spell(span.End)
	after, links, reached, lastDay := x.predecessors(b)
	follows := reached == span.Start
	switch clock := x.Clock(0); {
	case b.Milestone():
		// Mermaid puts a milestone on the day after its predecessor, where reading puts it back.
		if end, span.End = "0d", span.Start; !x.timed && lastDay != 0 {
			if follows = lastDay == first.Day && clock.Works(lastDay); follows {
				span.End = reached
			}
		}
	case !x.timed && clock.Works(first.Day) && clock.Works(last.Day):
		days := 0
		for day := first.Day; day <= last.Day; day = x.nextWorkingDay(day) {
			days++
		}
		end, span.End = strconv.Itoa(days)+"d", x.nextWorkingDay(last.Day).Midnight()
	}
	if x.ends[b.ID] = span.End; follows {
		start = "after " + strings.Join(after, " ")
		for _, id := range links {
			x.linked[id] = true
		}
	}
	return start, end
}

// predecessors lists the plain links from blocks already written, where Mermaid would start the block,
// and their last day worked unless one is a milestone.
func (x *writer) predecessors(b *plan.Block) (ids []string, links []plan.ID, reached plan.Time, lastDay plan.Day) {
	milestone := false
	for _, id := range x.LinksInto(plan.BlockRef(b.ID)) {
		if link := x.Links[id]; link.Type == plan.FS && link.Lag.Amount == 0 && link.From.Kind == plan.KindBlock && x.ends[link.From.ID] != 0 {
			_, end := x.Moments(link.From.ID)
			ids, links = append(ids, link.From.String()), append(links, id)
			reached, lastDay, milestone = max(reached, x.ends[link.From.ID]), max(lastDay, end.Day), milestone || x.Blocks[link.From.ID].Milestone()
		}
	}
	if milestone {
		lastDay = 0
	}
	return ids, links, reached, lastDay
}
