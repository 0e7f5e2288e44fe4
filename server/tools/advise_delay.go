package tools

import (
	"cmp"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/fields"
)

// causeList is a page of a slip's causes, the largest first. Days are working days.
type causeList struct {
	Causes     []causeEntry `json:"causes"`
	Others     int          `json:"other_entries,omitempty"`
	OtherDays  float64      `json:"other_days,omitempty"` // with the causes' days, exactly slip_days
	PathBefore []string     `json:"path_before,omitempty"`
	PathAfter  []string     `json:"path_after,omitempty"`
	SamePath   bool         `json:"same_path,omitempty"` // there is then no PathBefore

	rest delay.Days
}

type causeEntry struct {
	Block string  `json:"block,omitempty"`
	Kind  string  `json:"kind"`
	Days  float64 `json:"days"`
	What  string  `json:"what"`

	Members      []string       `json:"members,omitempty"`
	writtenEntry                // the last one that made it
	Earlier      []writtenEntry `json:"earlier_entries,omitempty"`

	days delay.Days
}

type writtenEntry struct {
	Rank   int    `json:"rank"`
	Date   string `json:"date,omitempty"`
	Author string `json:"author,omitempty"`
	Via    string `json:"via,omitempty"`
	Reason string `json:"reason,omitempty"`
}

// What a result lists of a slip.
const (
	pathBlocks    = 12
	pathStopBytes = 70
)

func (c *call) causeList(slip *delay.Slip, offset int, allowed quota) causeList {
	causes, _, _ := slip.Largest(len(slip.Causes))
	list := causeList{
		Causes:     take(len(causes), offset, allowed, func(i int) causeEntry { return c.causeEntry(slip, causes[i]) }),
		PathBefore: c.drivingPath(slip, slip.PathBefore), PathAfter: c.drivingPath(slip, slip.PathAfter), rest: slip.Days,
	}
	list.SamePath = len(list.PathAfter) > 0 && slices.Equal(list.PathBefore, list.PathAfter)
	if list.SamePath {
		list.PathBefore = nil
	}
	for _, cause := range list.Causes {
		list.rest -= cause.days
	}
	list.Others = len(causes) - len(list.Causes)
	list.OtherDays = list.rest.Float()
	return list
}

func (c *call) causeEntry(slip *delay.Slip, cause *delay.Cause) causeEntry {
	entry := causeEntry{
		Kind: string(cause.Kind), Days: cause.Days.Float(), What: c.sayLine(cause.What), days: cause.Days,
		Members: few(c, slip.People(cause), func(name string) string { return oneLine(name, fields.MaxMention) }),
	}
	if cause.Block != 0 {
		entry.Block = plan.BlockRef(cause.Block).String()
	}
	entries := mapped(slip.EntriesOf(cause), newWrittenEntry)
	if last := len(entries) - 1; last >= 0 {
		entry.writtenEntry = entries[last]
		entry.Earlier = entries[:last]
	}
	return entry
}

func newWrittenEntry(e delay.Entry) writtenEntry {
	return writtenEntry{e.Rank, e.Day.String(), label(e.Author), e.Via, excerpt(e.Reason, 300)}
}

func (w wording) drivingPath(slip *delay.Slip, blocks []plan.ID) []string {
	return mapped(slip.Abridge(blocks, pathBlocks), func(stop delay.Stop) string {
		name := excerpt(w.say(stop.Label), pathStopBytes)
		if stop.Block == 0 {
			return name
		}
		return plan.BlockRef(stop.Block).String() + " " + name
	})
}

// causeLines words a list of causes, then the driving paths.
func (w wording) causeLines(list causeList) []string {
	lines := mapped(list.Causes, w.causeLine)
	if list.Others > 0 {
		lines = append(lines, "- "+w.say(otherCauses.With(list.Others, list.rest.Signed())))
	} else if len(list.Causes) == 0 {
		lines = append(lines, "- "+noCause.In(w.lang))
	}
	before := strings.Join(list.PathBefore, delay.Arrow)
	after := strings.Join(list.PathAfter, delay.Arrow)
	if list.SamePath {
		return append(lines, cmp.Or(w.sayIf(&samePathIs, after), pathUnchanged.In(w.lang)))
	}
	return append(lines, w.sayIf(&pathWas, before), w.sayIf(&pathIs, after))
}

func (w wording) causeLine(cause causeEntry) string {
	parts := []string{w.say(cause.days.Signed()), words(" ", cause.Block, cause.Kind), cause.What, strings.Join(cause.Members, ", ")}
	for _, e := range append(cause.Earlier, cause.writtenEntry) {
		if e.Rank != 0 {
			parts = append(parts, words(", ", w.say(plainRank.With(e.Rank)), e.Date, w.byLine(e.Author, e.Via), w.sayIf(&becauseOf, e.Reason)))
		}
	}
	return "- " + words(" | ", parts...)
}
