package frames

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
)

// updateStyle comes with the panel, which keeps it out of the page's budget.
//
//go:embed update.css
var updateStyle string

// updateBytes keeps a page of the list within one frame.
const updateBytes = 50_000

func (d *drawing) offersUpdate() bool {
	return d.panel.Name == "update" || d.latest.MayEdit() && !d.request.Flag(scene.KeyReadOnly)
}

// statusDate is the schedule's, or else yesterday, from which the core then counts progress.
func (d *drawing) statusDate() plan.Moment {
	if d.shown.Settings.StatusDate == 0 {
		return plan.Moment{Day: d.today() - 1}
	}
	return d.shown.Clock(0).EndMoment(d.shown.Settings.StatusDate)
}

// dueState says why a block needs a report, or that it needs none.
type dueState struct {
	words *plan.Phrase
	class string
	due   bool
}

func (d *drawing) dueStateOf(b *plan.Block, status plan.Moment) dueState {
	cutoff := d.shown.ClockOf(b).EndOf(status)
	dates := d.shown.Dates[b.ID]
	switch {
	case b.Finished():
		return dueState{&finishedState, "finished", false}
	case dates.End <= cutoff:
		return dueState{&shouldHaveFinished, "overdue", true}
	case b.Started():
		return dueState{&underWayState, "", true}
	case dates.Start < cutoff:
		return dueState{&shouldHaveStarted, "unstarted", true}
	}
	return dueState{&notDueState, "", false}
}

// update draws the list of blocks to report on.
func (d *drawing) update() (string, error) {
	f := d.form()
	status := d.statusDate()
	kept, _ := d.request.Kept(d.shown.Analysis, d.outside()) // a filter's fault is told above the list
	// The rows that the user is working down stay in the list, whatever is typed in them.
	staying := strings.Fields(d.request.Text(scene.KeySought))
	outline := d.shown.Outline().BlocksIn(0)
	var listed []int // places in the outline
	due := 0
	for place, id := range outline {
		b := d.shown.Blocks[id]
		if b.Passive() || b.IsMirror() || kept != nil && !kept[id] {
			continue
		}
		isDue := d.dueStateOf(b, status).due
		if isDue {
			due++
		}
		if isDue || len(staying) > 0 && slices.Contains(staying, plan.BlockRef(id).String()) {
			listed = append(listed, place)
		}
	}

	f.Open("style").Raw(strings.Join(strings.Fields(updateStyle), " ")).Close()
	f.box("div", "update")
	d.statusDateBar(f, status, due)
	f.box("div", "update-list")
	switch {
	case len(listed) > 0:
		d.updateRows(f, outline, listed, status)
	case kept != nil:
		f.Leaf("p", "note", scene.NothingMatches.In(f.lang))
	default:
		f.Leaf("p", "note", d.say(&nothingToUpdate, d.typedDate(status)))
	}
	f.Close()
	if d.editable() {
		d.moveUnfinishedBar(f, status)
	}
	return f.Close().String(), nil
}

func (d *drawing) statusDateBar(f form, status plan.Moment, due int) {
	f.Open("header").Open("label").Text(statusDateLabel.In(f.lang))
	d.updateField(f, "status", "date", d.typedDate(status), d.editable())
	f.Close()
	if today := d.today(); d.editable() && status.Day != today {
		f.button(button{action: "status-date", value: today.String(), label: &todayWord, worded: "always"})
	}
	f.Leaf("p", "", d.say(&toUpdate, due)).Close()
}

// updateField writes an input that takes further attributes.
func (d *drawing) updateField(f form, item, column, value string, editable bool) {
	f.Void("input").Attr("data-block", item).Attr("name", column).Attr("value", value).Attr("autocomplete", "off").Attr("enterkeyhint", "next")
	if !editable {
		f.Attr("readonly", "")
	}
}

// updateRows writes one page of the list. Pages are counted by places in the outline, which finishing a block does not shift.
func (d *drawing) updateRows(f form, outline []plan.ID, listed []int, status plan.Moment) {
	f.Open("div").Class("entry heads").Attr("aria-hidden", "true")
	for _, head := range []*plan.Phrase{&cardBlockWord, &plannedHead, &doneHead, &leftHead, &startedHead, &finishedHead} {
		f.Leaf("span", "", head.In(f.lang))
	}
	f.Close()
	first, _ := slices.BinarySearch(listed, d.request.Number(scene.KeySkip))
	if first > 0 {
		f.button(button{action: "skip", label: &firstBlocksWord, worded: "always"})
	}
	start := len(f.Bytes)
	for _, place := range listed[first:] {
		if len(f.Bytes)-start > updateBytes {
			f.button(button{action: "skip", value: strconv.Itoa(place), label: &nextBlocksWord, worded: "always"})
			return
		}
		d.updateRow(f, d.shown.Blocks[outline[place]], status)
	}
}

func (d *drawing) updateRow(f form, b *plan.Block, status plan.Moment) {
	id := plan.RefOf(b).String()
	label := plan.Shorten(b.Label, maxLabel/2)
	state := d.dueStateOf(b, status)
	start, end := d.shown.Moments(b.ID)

	f.box("div", "update-"+id).Class("entry")
	f.Open("p").Tint(chart.ColorOf(d.shown.Analysis, b)).Leaf("b", "owner", label).Leaf("small", "", d.whereAndWho(b)).Close()
	f.Open("p").Leaf("span", "", d.dates(start, end)).Leaf("small", state.class, state.words.In(f.lang)).Close()
	field := func(column string, head *plan.Phrase, value string) {
		d.updateField(f, id, column, value, d.editable() && !b.Locked)
		f.Attr("aria-label", d.say(&ofBlock, head.With(), label))
	}
	field("progress", &doneHead, d.say(&wholePercent, chart.Percent(b)))
	f.Attr("inputmode", "numeric")
	if !b.Milestone() {
		field("remaining", &leftHead, chart.Length(d.shown.ClockOf(b), b.Remaining(), f.lang))
		field("actual_start", &startedHead, d.dateIf(b.Started(), start))
	}
	field("actual_end", &finishedHead, d.dateIf(b.Finished(), end))
	f.Close()
}

func (d *drawing) dateIf(known bool, date plan.Moment) string {
	if !known {
		return ""
	}
	return chart.ShortDate(date, d.today(), d.lang)
}

// whereAndWho tells a block from its namesakes, and says whom to ask about it.
func (d *drawing) whereAndWho(b *plan.Block) string {
	var facts []string
	if group := d.shown.GroupOf(b); group != 0 {
		facts = append(facts, d.shown.Groups[group].Name)
	}
	for _, assignment := range d.shown.Assignees(b) {
		if member := d.shown.Members[assignment.Member]; member.Kind == plan.Person {
			facts = append(facts, member.Name)
		}
	}
	if b.Locked {
		facts = slices.Insert(facts, 0, lockedState.In(d.lang))
	}
	return plan.Shorten(strings.Join(facts, " · "), maxLabel/2)
}

// moveUnfinishedBar says what its button would do. The button is never disabled, since edits on their way may change that.
func (d *drawing) moveUnfinishedBar(f form, status plan.Moment) {
	f.Open("footer").Leaf("p", "", d.outcomeOfMoving(status))
	f.Open("button").Attr("type", "button").Attr("id", "move-unfinished").Attr("data-do", "move-unfinished").Attr("data-value", status.String())
	f.Text(d.say(&moveUnfinishedWord, chart.ShortDate(status, d.today(), f.lang))).Close().Close()
}

func (d *drawing) outcomeOfMoving(status plan.Moment) string {
	command := edit.RescheduleUnfinished{StatusDate: status.String()}
	result, err := edit.Resolve(d.shown.Analysis, []edit.Command{command}, d.planner.Env())
	if err != nil {
		return scene.Reason(err, d.lang)
	}
	outcome := nothingToMove.In(d.lang)
	if moves := layout.Compare(d.shown.Analysis, result.After).Moves; len(moves) > 0 {
		outcome = d.say(&wouldMove, len(moves), scene.FinishText(d.shown.Analysis, result.After, d.lang))
	}
	for _, note := range result.Notes {
		outcome += " · " + note.WithoutIDs().In(d.lang)
	}
	return outcome
}
