package tools

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

func (w wording) summarize(d *layout.Difference, r *report, knockOn func(layout.Move) bool) string {
	var added, removed, moved, followed int
	for _, move := range d.Moves {
		switch {
		case move.From.Start == 0:
			added++
		case move.To.Start == 0:
			removed++
		case knockOn(move):
			followed++
		default:
			moved++
		}
	}
	counted := counts(tally{added, &blocksAdded}, tally{removed, &blocksRemoved}, tally{moved, &blocksMoved},
		tally{followed, &blocksFollowed}, tally{r.totals.Changes, &otherChanges})
	if counted == nil {
		return w.say(noDifference.With())
	}
	finish := finishMoves.With(r.FinishBefore, r.Finish, r.FinishShift)
	switch {
	case r.Finish == "":
		finish = plan.Message{}
	case r.Finish == r.FinishBefore:
		finish = finishStays.With(r.Finish)
	case r.FinishShift == "":
		finish = finishIs.With(r.Finish)
	}
	risks := noNewRisk.With()
	if r.totals.NewRisks > 0 {
		risks = newRisks.With(r.totals.NewRisks)
	}
	var cleared plan.Message
	if count := len(d.Before.NewRisks(d.After)); count > 0 {
		cleared = risksCleared.With(count)
	}
	return words(" ", w.say(sentence.With(counted)), w.say(finish), w.say(r.costSentence), w.say(risks), w.say(cleared), w.sayCount(&newOverloads, r.totals.Overloads))
}

func (w wording) reportText(r *report) string {
	text := w.prose()
	text.line(r.Summary)
	for _, finding := range r.Audit {
		text.line(finding.Title + colon.In(w.lang))
		text.line(bulleted(finding.Cases)...)
	}
	text.line(r.AuditClear)
	text.section(&notesHeading, bulleted(r.Notes))
	if r.Slip != nil {
		text.line(w.slipLines(*r.Slip)...)
	}
	text.section(&elsewhereHeading, mapped(r.Elsewhere, func(moved movedSchedule) string { return "- " + moved.What }))
	text.section(&newRisksHeading, riskLines(r.NewRisks))
	text.section(&newOverloadsHeading, bulleted(r.Overloads))
	text.section(&datesHeading, mapped(r.Moves, w.moveLine))
	text.section(&alsoMovedHeading, bulleted(r.AlsoMoved))
	text.section(&changesHeading, bulleted(r.Changes))
	text.section(&nowHeading, bulleted(r.Now))
	if len(r.Keys) > 0 {
		text.line(w.say(keysLine.With(r.Keys)))
	}
	text.line(r.More...)
	return text.String()
}

// overloadLine words an overload with the blocks that make it.
func (c *call) overloadLine(a *layout.Analysis, o workload.Overload) string {
	blocks := few(c, o.Blocks, func(share workload.Share) string { return c.sayLine(a.Mention(plan.BlockRef(share.Block))) })
	return c.sayLine(o.Describe(a)) + " | " + words(", ", blocks...)
}
