package importform

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/merge"
)

const conflictsPerPage = 60

func (d drawing) conflicts() {
	conflicts := d.Conflicts
	if len(conflicts) == 0 {
		return
	}
	taken := 0
	for _, conflict := range conflicts {
		if conflict.Taken {
			taken++
		}
	}
	d.section("conflicts", d.say(&conflictCount, len(conflicts), taken))
	d.hidden(sidesField, d.Choices.usualSide())
	d.Open("div").Class("import-buttons")
	d.button(allSides+scheduleSide, "", &keepAllWord)
	d.button(allSides+fileSide, "", &takeAllWord)
	d.Close()
	first, end := d.page(pageConflicts, len(conflicts), conflictsPerPage)
	d.table(&taskWord, &scheduleSideWord, &fileSideWord)
	// Conflicts over several links of one task share an ID, and so one pair of buttons.
	offered := map[string]bool{}
	for _, conflict := range conflicts[first:end] {
		d.conflict(conflict, !offered[conflict.ID()])
		offered[conflict.ID()] = true
	}
	d.endTable()
	for _, conflict := range conflicts {
		if !offered[conflict.ID()] {
			d.hidden(sidePrefix+conflict.ID(), d.Choices.sides[conflict.ID()])
		}
	}
	d.Close()
}

func (d drawing) conflict(conflict files.Conflict, withButtons bool) {
	name := cmp.Or(d.Into.Name(conflict.Item), conflict.Name)
	d.Open("tr").Open("td").Text(plan.Shorten(name, maxName)+" ").Leaf("small", "", fieldLabel(conflict.Field, d.lang)).Close()
	ours, theirs := d.sidesOf(conflict)
	side := func(value, text string, checked bool) {
		d.Open("td")
		if withButtons {
			d.radio(sidePrefix+conflict.ID(), value, checked)
			d.Leaf("span", "", text).Close()
		} else {
			d.Text(text)
		}
		d.Close()
	}
	side(scheduleSide, ours, !conflict.Taken)
	side(fileSide, theirs, conflict.Taken)
	d.Close()
}

// sidesOf words what the schedule holds, and what the file would make of it.
func (d drawing) sidesOf(conflict files.Conflict) (ours, theirs string) {
	ours = d.value(conflict.Field, conflict.Schedule)
	theirs = d.value(conflict.Field, conflict.File)
	switch {
	case conflict.Reason == merge.Deleted:
		return deletedWord.In(d.lang), d.say(&addAgain, theirs)
	case conflict.Reason == merge.Locked && conflict.File+conflict.Schedule == "":
		return leaveLocked.In(d.lang), followFile.In(d.lang)
	case conflict.Reason == merge.Locked:
		return d.say(&lockedValue, ours), theirs
	}
	return ours, theirs
}

var (
	isoDate   = regexp.MustCompile(`\d{4}-\d\d-\d\d(T\d\d:\d\d)?`)
	leadingID = regexp.MustCompile(`^[bg]\d+`)
)

// value turns a value, as a sheet spells it, into names and dates that people read.
func (d drawing) value(field, text string) string {
	if text == "" {
		return emptyWord.In(d.lang)
	}
	if field == "predecessors" || field == "group" {
		return leadingID.ReplaceAllStringFunc(text, func(id string) string {
			ref, _ := plan.ParseRef(id)
			return plan.Shorten(cmp.Or(d.Into.Name(ref), deletedWord.In(d.lang)), maxName) + " "
		})
	}
	if field == "dates" {
		text = strings.Join(slices.Compact(strings.Split(text, " – ")), " – ")
	}
	return isoDate.ReplaceAllStringFunc(plan.Shorten(plan.CleanName(text), maxName), func(iso string) string {
		moment, err := plan.ParseMoment(iso)
		if err != nil {
			return iso
		}
		return chart.LongDate(moment, d.lang)
	})
}
