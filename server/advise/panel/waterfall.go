package panel

import (
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/delay"
)

// What a panel lists of a slip.
const (
	panelCauses     = 8
	panelPathBlocks = 10
	namedPeople     = 3
	namedEntries    = 2
)

// waterfallBar starts where the one before it ended.
type waterfallBar struct {
	id, what, who string
	days          delay.Days
	from, to      int // in percent of the track, the lesser first
}

// waterfall lays out a slip's largest causes, the rest as one, and the total.
func (r Reader) waterfall(slip *delay.Slip, count int) []waterfallBar {
	causes, others, rest := slip.Largest(count)
	var bars []waterfallBar
	for i, cause := range causes {
		bars = append(bars, waterfallBar{id: "cause-" + strconv.Itoa(i+1), what: r.plain(cause.What), who: r.who(slip, cause), days: cause.Days})
	}
	if others > 0 {
		bars = append(bars, waterfallBar{id: "other-causes", what: r.say(&otherCauses, others), days: rest})
	}
	var sum, low, high delay.Days
	for _, bar := range bars {
		sum += bar.days
		low = min(low, sum)
		high = max(high, sum)
	}
	bars = append(bars, waterfallBar{id: "total-slip", what: totalWord.In(r.Lang), days: slip.Days})
	at := func(days delay.Days) int { return int(100 * (days - low) / max(high-low, 1)) }
	sum = 0
	for i := range bars {
		if i == len(bars)-1 {
			sum = 0
		}
		next := sum + bars[i].days
		bars[i].from = at(min(sum, next))
		bars[i].to = at(max(sum, next))
		sum = next
	}
	return bars
}

// who names the people on a cause's block, then the latest entries that made it.
func (r Reader) who(slip *delay.Slip, cause *delay.Cause) string {
	var parts []string
	if people := slip.People(cause); len(people) > 0 { // a bare name would read as the change's author
		parts = append(parts, r.say(&assignedTo, short(strings.Join(first(people, namedPeople), ", "))))
	}
	entries := slip.EntriesOf(cause)
	for _, entry := range entries[max(len(entries)-namedEntries, 0):] {
		written := r.say(&changedOn, r.date(entry.Day))
		if entry.Author != "" {
			written = r.say(&changedBy, r.date(entry.Day), short(entry.Author))
		}
		parts = append(parts, written, plan.Shorten(entry.Reason, 200))
	}
	return joined(parts)
}

func joined(parts []string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func (r Reader) causesTitle(slip *delay.Slip) string {
	if slip.Target == delay.Finish {
		return finishCauses.In(r.Lang)
	}
	return r.say(&milestoneCauses, plan.Quoted(short(slip.Label(slip.Target))))
}

func tone(days delay.Days) string {
	switch {
	case days > 0:
		return "bad"
	case days < 0:
		return "good"
	}
	return ""
}

// drivingPath is one row of blocks.
type drivingPath struct {
	title         *plan.Phrase
	blocks, other []plan.ID
}

// drivingPaths gives the path before and the one after, or one if they are the same.
func drivingPaths(slip *delay.Slip) []drivingPath {
	switch {
	case slip.PathAfter == nil:
		return nil
	case slices.Equal(slip.PathBefore, slip.PathAfter):
		return []drivingPath{{&samePath, slip.PathAfter, slip.PathAfter}}
	}
	return []drivingPath{{&pathBefore, slip.PathBefore, slip.PathAfter}, {&pathAfter, slip.PathAfter, slip.PathBefore}}
}

// Delay draws a slip's causes and driving paths, to go under a before/after.
func (r Reader) Delay(slip *delay.Slip) string {
	m := r.markup()
	m.inert = true
	m.Open("div").Class("advice")
	m.causes(slip)
	return m.Close().String()
}

func (m *markup) causes(slip *delay.Slip) {
	m.Open("section").Class("causes").Leaf("h2", "", m.causesTitle(slip))
	if len(slip.Causes) == 0 {
		m.Leaf("p", "aside", noCause.In(m.Lang))
	} else {
		for _, bar := range m.waterfall(slip, panelCauses) {
			m.row(bar.id, bar.what)
			m.meter(tone(bar.days), bar.from, bar.to)
			m.fact(tone(bar.days), bar.days.Signed().In(m.Lang)).Text(" ").Leaf("small", "", bar.who).Close()
		}
	}
	for _, path := range drivingPaths(slip) {
		m.path(slip, path)
	}
	m.Close()
}

// path sets in bold the blocks that the other path lacks.
func (m *markup) path(slip *delay.Slip, path drivingPath) {
	m.Open("p").Class("path").Leaf("span", "aside", path.title.In(m.Lang)).Text(" ")
	for i, stop := range slip.Abridge(path.blocks, panelPathBlocks) {
		if i > 0 {
			m.Text(delay.Arrow)
		}
		tag := "span"
		if stop.Block != 0 && !slices.Contains(path.other, stop.Block) {
			tag = "b"
		}
		m.Leaf(tag, "", short(stop.Label.In(m.Lang)))
	}
	m.Close()
}
