package mermaid

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

type writer struct {
	*layout.Analysis
	out    io.Writer
	err    error            // the first; nothing is written after it
	length int              // of what was written, in UTF-16 as Mermaid counts
	timed  bool             // most blocks start or end within a day
	ends   []plan.Time      // by block already written: where Mermaid starts what comes after it
	linked map[plan.ID]bool // the links that were written as "after"
	report *intake.Report
}

// Write prints a gantt diagram with the schedule's dates. A link appears as "after" wherever that gives the same date.
func Write(w io.Writer, a *layout.Analysis, report *intake.Report) error {
	x := &writer{Analysis: a, out: w, ends: make([]plan.Time, len(a.Blocks)), linked: map[plan.ID]bool{}, report: report}
	sections := map[plan.ID][]plan.ID{}
	var withTimes, withoutTimes int
	for _, id := range a.Outline().BlocksIn(0) {
		group := a.GroupOf(a.Blocks[id])
		sections[group] = append(sections[group], id)
		if start, end := a.Moments(id); start.HasTime || end.HasTime {
			withTimes++
		} else {
			withoutTimes++
		}
	}
	x.timed = withTimes > withoutTimes
	x.print("gantt\n")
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
		if x.err != nil {
			return x.err
		}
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
	if x.length > maxTextSize {
		report.Warn(tooLongToDraw.With(x.length, maxTextSize))
	}
	return x.err
}

// maxTextSize is the longest diagram that Mermaid draws, unless the site that shows it allows more.
const maxTextSize = 50_000

func (x *writer) print(text string) {
	for _, r := range text {
		x.length += utf16.RuneLen(r)
	}
	if x.err == nil {
		_, x.err = io.WriteString(x.out, text)
	}
}

func (x *writer) line(keyword string, items ...string) {
	if len(items) > 0 {
		x.print("    " + keyword + " " + strings.Join(items, ", ") + "\n")
	}
}

// escape writes as entities whatever Mermaid would take for syntax or markup.
func escape(text string) string {
	lower := strings.ToLower(text)
	opensLikeSyntax := slices.ContainsFunc(keywords, func(keyword string) bool { return strings.HasPrefix(lower, keyword) }) ||
		len(text) > 4 && text[4] == '-' // a date
	var escaped strings.Builder
	for i, r := range plan.CleanName(text) {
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
	week := x.Calendar(0).Week
	clock := x.Clock(0)
	extent := x.Extent()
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
		if x.err != nil {
			return
		}
		b := x.Blocks[id]
		start, end := x.timing(b)
		items := append(x.tags(b), plan.BlockRef(id).String(), start, end)
		x.line(escape(b.Label)+" :", items...)
	}
}

func (x *writer) tags(b *plan.Block) (tags []string) {
	if b.Milestone() {
		tags = append(tags, "milestone")
	}
	if x.Critical(b.ID) {
		tags = append(tags, "crit")
	}
	if b.Finished() {
		tags = append(tags, "done")
	}
	if b.Status() == plan.Doing {
		tags = append(tags, "active")
	}
	return tags
}

func (x *writer) spell(t plan.Time) string {
	if x.timed {
		return strings.Replace(t.String(), "T", " ", 1)
	}
	return t.Day().String()
}

// timing spells a block's start and end, and records where Mermaid will end it.
func (x *writer) timing(b *plan.Block) (start, end string) {
	span := x.Dates[b.ID]
	first, last := x.Moments(b.ID)
	if !x.timed {
		span = plan.Span{Start: first.Day.Midnight(), End: (last.Day + 1).Midnight()}
		if first.HasTime || last.HasTime {
			x.report.Count(&timesRounded, b.Label)
		}
	}
	start, end = x.spell(span.Start), x.spell(span.End)
	before := x.predecessorsOf(b)
	follows := before.end == span.Start
	clock := x.Clock(0)
	switch {
	case b.Milestone():
		end = "0d"
		span.End = span.Start
		// Mermaid puts a milestone on the day after its predecessor, where reading puts it back.
		if !x.timed && before.lastDay != 0 {
			follows = before.lastDay == first.Day && clock.Works(before.lastDay)
			if follows {
				span.End = before.end
			}
		}
	case !x.timed && clock.Works(first.Day) && clock.Works(last.Day):
		days := 0
		for day := first.Day; day <= last.Day; day = x.nextWorkingDay(day) {
			days++
		}
		end = strconv.Itoa(days) + "d"
		span.End = x.nextWorkingDay(last.Day).Midnight()
	}
	x.ends[b.ID] = span.End
	if follows {
		start = "after " + strings.Join(before.names, " ")
		for _, id := range before.links {
			x.linked[id] = true
		}
	}
	return start, end
}

// predecessors are the blocks that an "after" could name: already written, and linked finish to start with no lag.
type predecessors struct {
	names   []string
	links   []plan.ID
	end     plan.Time // where Mermaid would start a block that comes after them
	lastDay plan.Day  // the last day that they work, or 0 if one is a milestone
}

func (x *writer) predecessorsOf(b *plan.Block) predecessors {
	var found predecessors
	hasMilestone := false
	for _, id := range x.LinksInto(plan.BlockRef(b.ID)) {
		link := x.Links[id]
		plain := link.Type == plan.FS && link.Lag.Amount == 0 && link.From.Kind == plan.KindBlock
		if !plain || x.ends[link.From.ID] == 0 {
			continue
		}
		_, end := x.Moments(link.From.ID)
		found.names = append(found.names, link.From.String())
		found.links = append(found.links, id)
		found.end = max(found.end, x.ends[link.From.ID])
		found.lastDay = max(found.lastDay, end.Day)
		hasMilestone = hasMilestone || x.Blocks[link.From.ID].Milestone()
	}
	if hasMilestone {
		found.lastDay = 0
	}
	return found
}
