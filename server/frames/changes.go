package frames

import (
	"math/bits"
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/fields"
)

// sectionBytes bounds each list under a before/after, so that the page fits one frame.
const sectionBytes = 12_000

// changes writes what follows a before/after chart: the list of changes, the finish, new risks and overloads, and the decision.
func (d *drawing) changes(f form) {
	difference := d.difference
	described := fields.Describe(difference)
	f.Open("div").Class("under")
	d.legend(f)
	f.Open("button").Attr("type", "button").Attr("id", "hidden").Attr("data-do", "all").Close().Close()

	f.box("section", "changes").Attr("tabindex", "0").Attr("aria-label", changesWord.In(f.lang))
	risks := difference.After.NewRisks(difference.Before)
	overloads := workload.Added(difference)
	skipped := min(max(d.request.Number(scene.KeySkip), 0), len(described))
	if skipped == 0 {
		d.audit(f)
		f.Raw(d.delay)
		d.capped(f, len(risks), sectionBytes/4, func(i int) { f.risk(difference.After, risks[i]) })
		d.capped(f, len(overloads), sectionBytes/4, func(i int) { f.overload(difference.After, overloads[i]) })
		d.listElsewhere(f)
	}
	f.Leaf("h2", "", changesWord.In(f.lang))
	if skipped == 0 {
		d.capped(f, len(difference.Moves), sectionBytes, func(i int) { d.move(f, difference.Moves[i]) })
	}
	d.pageOfChanges(f, described, skipped)
	if len(difference.Moves)+len(described) == 0 {
		f.Leaf("p", "note", nothingChanges.In(f.lang))
	}
	f.Close()

	f.box("footer", "foot").Class("decision")
	d.finish(f, len(risks), len(overloads))
	f.button(button{action: "ask", label: &askWord, worded: "wide"})
	if d.panel.Name == "proposal" {
		f.box("div", "decision")
		d.decision(f)
		f.Close()
	}
	f.Close()
}

// audit writes what a reviewer looks for first, above the changes that a file brings.
func (d *drawing) audit(f form) {
	if !d.isImport() {
		return
	}
	findings := advise.Audit(d.difference)
	for _, finding := range findings {
		f.Leaf("h2", "", finding.Heading().In(f.lang))
		d.capped(f, len(finding.Cases), sectionBytes/2/len(findings), func(i int) { f.Leaf("p", "change", finding.Cases[i].WithoutIDs().In(f.lang)) })
	}
	f.Leaf("p", "note", advise.NotFound(findings).In(f.lang))
}

func (d *drawing) isImport() bool { return d.proposal != nil && d.proposal.Source != "" }

// pageOfChanges lists the changes that follow some, with buttons to the rest. The chart shows every move, but none of these.
func (d *drawing) pageOfChanges(f form, changes []plan.Message, skipped int) {
	if skipped > 0 {
		f.button(button{action: "skip", label: &firstChangesWord, worded: "always"})
	}
	next := skipped + d.capped(f, len(changes)-skipped, sectionBytes, func(i int) { f.Leaf("p", "change", changes[skipped+i].WithoutIDs().In(f.lang)) })
	if next < len(changes) {
		f.button(button{action: "skip", value: strconv.Itoa(next), label: &nextChangesWord, worded: "always"})
	}
}

// capped writes items up to a number of bytes, and says how many are left. It returns how many it wrote.
func (d *drawing) capped(f form, count, bytes int, item func(int)) int {
	start := len(f.Bytes)
	written := 0
	for ; written < count && len(f.Bytes)-start < bytes; written++ {
		item(written)
	}
	if written < count {
		f.Leaf("p", "note", d.say(&andMore, count-written))
	}
	return written
}

func (f form) risk(a *layout.Analysis, risk layout.Risk) {
	mark := chart.TraitNames[bits.TrailingZeros16(uint16(chart.WarningOf(risk.Kind)))]
	f.Open("p").Class("risk").Leaf("i", "mark "+mark, "").Text(plan.Shorten(a.DescribeRisk(risk).WithoutIDs().In(f.lang), 2*maxLabel)).Close()
}

// namedBlocks is how many of an overload's blocks are named.
const namedBlocks = 4

func (f form) overload(a *layout.Analysis, overload workload.Overload) {
	var blocks []plan.Message
	for _, share := range overload.Blocks[:min(len(overload.Blocks), namedBlocks)] {
		blocks = append(blocks, quotedLabel.With(plan.Quoted(plan.Shorten(a.Blocks[share.Block].Label, maxLabel/2))))
	}
	f.Leaf("p", "risk", overloadWith.With(overload.Describe(a), blocks).WithoutIDs().In(f.lang))
}

func (d *drawing) dates(start, end plan.Moment) string {
	today := d.today()
	if start == end {
		return chart.ShortDate(start, today, d.lang)
	}
	return chart.ShortDate(start, today, d.lang) + " – " + chart.ShortDate(end, today, d.lang)
}

func (d *drawing) move(f form, move layout.Move) {
	before, after := d.difference.Before, d.difference.After
	f.Open("button").Class("move").Attr("type", "button").Attr("data-do", "show").Attr("data-value", plan.BlockRef(move.Block).String())
	f.Leaf("b", "", plan.Shorten(d.difference.Label(move.Block), maxLabel/2))
	switch {
	case move.From.Start == 0:
		f.Leaf("s", "", "").Leaf("span", "", d.dates(after.Moments(move.Block))).Leaf("em", "", addedWord.In(f.lang))
	case move.To.Start == 0:
		f.Leaf("s", "", d.dates(before.Moments(move.Block))).Leaf("span", "", "").Leaf("em", "", removedWord.In(f.lang))
	default:
		clock := after.ClockOf(after.Blocks[move.Block])
		by := clock.Between(move.From.End, move.To.End)
		if by == 0 {
			by = clock.Between(move.From.Start, move.To.Start)
		}
		f.Leaf("s", "", d.dates(before.Moments(move.Block))).Leaf("span", "", d.dates(after.Moments(move.Block)))
		f.Leaf("em", "", scene.Shift(clock, by, f.lang))
	}
	f.Close()
}

func (d *drawing) finish(f form, risks, overloads int) {
	f.box("p", "outcome")
	if d.difference.After.Finish().Day != 0 {
		f.Open("strong")
		if d.difference.FinishShift() > 0 {
			f.Class("overdue")
		}
		f.Text(scene.FinishText(d.difference.Before, d.difference.After, f.lang)).Close()
	}
	if shift := cost.ShiftOf(d.difference); shift != nil {
		f.Leaf("span", "", shift.Brief().In(f.lang))
	}
	counts := d.say(&changeCounts, blocksAffected(d.difference), risks)
	if overloads > 0 {
		counts += " · " + d.say(&overloadCount, overloads)
	}
	f.Leaf("span", "", counts).Close()
}

// blocksAffected counts those that moved or changed in any other way.
func blocksAffected(d *layout.Difference) int {
	affected := map[plan.ID]bool{}
	for _, change := range d.Changes {
		isBlock := change.Ref.Kind == plan.KindBlock || change.Ref.Kind == plan.KindDates
		if isBlock && change.Before != change.After {
			affected[change.Ref.ID] = true
		}
	}
	return len(affected)
}
