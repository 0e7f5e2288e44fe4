package tools

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/surprises"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/planner"
)

// report tells what separates two states. It answers every write, what_if and diff_versions.
type report struct {
	ScheduleID   string `json:"schedule_id"`
	Rank         int    `json:"rank"`
	Unchanged    bool   `json:"unchanged,omitempty"` // the write took no rank, so Rank is an earlier entry's
	Proposal     string `json:"proposal,omitempty"`
	Summary      string `json:"summary"`
	Finish       string `json:"finish"`
	FinishBefore string `json:"finish_before"`
	FinishShift  string `json:"finish_shift,omitempty"` // in working time
	costChange

	Elsewhere []movedSchedule `json:"other_schedules,omitempty"` // those that follow, of the ones that the caller can read

	Audit      []auditEntry `json:"audit,omitempty"` // only for a file, or between two schedules
	AuditClear string       `json:"audit_clear,omitempty"`
	Slip       *slipEntry   `json:"slip,omitempty"` // likewise, or between two versions

	Notes     []string    `json:"notes,omitempty"`
	NewRisks  []riskEntry `json:"new_risks,omitempty"`
	Overloads []string    `json:"new_overloads,omitempty"`
	Moves     []moveEntry `json:"moves,omitempty"`
	AlsoMoved []string    `json:"also_moved,omitempty"` // in a weekly update, the knock-on moves that Moves leaves out
	Changes   []string    `json:"changes,omitempty"`
	Now       []string    `json:"now,omitempty"`  // the items that Changes only names, as a write left them
	Keys      []string    `json:"keys,omitempty"` // the IDs of what a patch made under keys
	More      []string    `json:"more,omitempty"` // what was cut, and how to get it
	*shown

	subject    plan.Message // names the schedule
	difference *layout.Difference
	totals     reportTotals
}

// reportTotals count what the lists would hold, were none cut.
type reportTotals struct {
	Changes   int
	NewRisks  int
	Overloads int
}

// listQuotas share a report's room among its lists.
type listQuotas struct {
	moves, changes, risks, causes, audit quota
	offset                               int
}

var (
	briefQuotas = listQuotas{moves: quota{20, 5_000}, changes: quota{20, 4_000}, risks: quota{10, 3_000}}
	longQuotas  = listQuotas{moves: quota{60, 9_000}, changes: quota{40, 4_000}, risks: quota{20, 3_000}}

	comparisonQuotas = listQuotas{moves: quota{60, 8_000}, changes: quota{40, 3_500}, risks: quota{20, 2_500}, causes: quota{12, 3_500}}
)

type reportQuotas struct {
	listQuotas
	arguments string // with which diff_versions gives the rest
}

func rankArguments(before, after *planner.State) string {
	return "from=" + strconv.Itoa(before.Rank) + " to=" + strconv.Itoa(after.Rank)
}

// written is the reply for a write to a schedule's plan.
func (c *call) written(outcome *planner.Outcome, err error) (*reply, error) {
	if err != nil {
		return nil, err
	}
	r := c.writeReport(outcome)
	return &reply{Text: c.reportText(r), Data: r}, nil
}

func (c *call) writeReport(outcome *planner.Outcome) *report {
	r := c.report(outcome.Before, outcome.After, outcome.Details, reportQuotas{briefQuotas, rankArguments(outcome.Before, outcome.After)})
	if outcome.Reverted == 0 {
		r.Notes = append(r.Notes, mapped(surprises.Of(r.difference, outcome.Placed, c.today()), c.sayNote)...)
	}
	opening := writtenAt.With(r.subject, r.Rank)
	switch {
	case outcome.Reverted != 0:
		opening = revertedAt.With(r.subject, r.Rank, outcome.Reverted)
	case outcome.Before.Rank == outcome.After.Rank:
		opening = stillAt.With(r.subject, r.Rank)
		r.Unchanged = true
	}
	r.Summary = c.say(opening) + " " + r.Summary
	r.Now = c.changedItems(outcome.After, r.difference.Changes)
	if outcome.Before.Settings.StatusDate != outcome.After.Settings.StatusDate && c.caller.Via != planner.ViaView {
		c.digest(r, outcome)
	}
	c.addElsewhere(r, outcome.Elsewhere)
	return r
}

// changedItems words the new values of the items whose changes a Difference only names.
func (c *call) changedItems(after *planner.State, changes []plan.Change) []string {
	var lines []string
	for i := 0; i < len(changes) && len(lines) < 4; i++ {
		var line string
		switch now := changes[i].After.(type) {
		case *plan.Settings:
			line = c.settingsLine(after)
		case *plan.Calendar:
			line = c.calendarItem(after, now).line(c)
		case *plan.Member:
			line = c.memberItem(after, now).line(c)
		case *plan.Action:
			line = c.actionItem(after, now).line(c)
		}
		if line != "" && changes[i].Before != nil {
			lines = append(lines, excerpt(line, 500))
		}
	}
	return lines
}

func mentionSchedule(state *planner.State) plan.Message {
	return namedItem.With(plan.Quoted(label(state.Settings.Name)), state.ID)
}

func (c *call) report(before, after *planner.State, details planner.Details, quotas reportQuotas) *report {
	return c.reportFrom(before.Analysis, after, details, quotas)
}

func (c *call) reportFrom(before *layout.Analysis, after *planner.State, details planner.Details, quotas reportQuotas) *report {
	d := layout.Compare(before, after.Analysis)
	risks := after.NewRisks(before)
	changes := fields.Describe(d)
	moves, knockOn := orderMoves(d, details.Placed)
	r := &report{
		ScheduleID: after.ID, Rank: after.Rank, subject: mentionSchedule(after), difference: d,
		Finish: after.Finish().String(), FinishBefore: before.Finish().String(), FinishShift: signed(after.Clock(0), d.FinishShift()),
		Notes:    c.notes(details),
		NewRisks: c.riskEntries(after, risks, quotas.offset, quotas.risks),
		Moves:    take(len(moves), quotas.offset, quotas.moves, func(i int) moveEntry { return newMoveEntry(d, moves[i], knockOn(moves[i])) }),
		Changes:  c.sayAll(changes, quotas.offset, quotas.changes),
		Keys:     keysOf(details),
		totals:   reportTotals{Changes: len(changes), NewRisks: len(risks)},
	}
	// A gesture's answer shows no new overloads, so it does not wait for them to be found.
	if c.caller.Via != planner.ViaView && quotas.risks.entries > 0 && quotas.offset == 0 {
		overloads := workload.Added(d)
		r.Overloads = take(len(overloads), 0, quota{5, quotas.risks.bytes / 3}, func(i int) string { return c.overloadLine(after.Analysis, overloads[i]) })
		r.totals.Overloads = len(overloads)
		if len(overloads) > len(r.Overloads) {
			r.More = append(r.More, c.more(len(overloads), len(r.Overloads), "get_workload"))
		}
	}
	r.costChange = newCostChange(cost.ShiftOf(d))
	r.Summary = c.summarize(d, r, knockOn)
	r.noteCut(c.wording, quotas, "risks", quotas.risks, len(r.NewRisks), len(risks), false)
	r.noteCut(c.wording, quotas, "moves", quotas.moves, len(r.Moves), len(moves), details.Placed != nil)
	r.noteCut(c.wording, quotas, "changes", quotas.changes, len(r.Changes), len(changes), false)
	return r
}

// noteCut says how to get the rest of a list. One that was shown in another order is asked for from its start.
func (r *report) noteCut(w wording, quotas reportQuotas, list string, allowed quota, shown, total int, reordered bool) {
	next := quotas.offset + shown
	if allowed.entries == 0 || next >= total {
		return
	}
	arguments := quotas.arguments + " list=" + list
	if !reordered {
		arguments += " offset=" + strconv.Itoa(next)
	}
	r.More = append(r.More, w.say(moreIn.With(total-next, "diff_versions "+arguments)))
}

func (c *call) notes(details planner.Details) []string {
	notes := details.Notes
	if c.caller.Via == planner.ViaView {
		notes = details.Plain
	}
	return take(len(notes), 0, quota{10, 2_000}, func(i int) string { return oneLine(notes[i].In(c.lang), 1_000) })
}

// sayNote words a note, which the view shows to its user.
func (c *call) sayNote(note plan.Message) string {
	if c.caller.Via == planner.ViaView {
		note = note.WithoutIDs()
	}
	return c.sayLine(note)
}

func keysOf(details planner.Details) []string {
	var keys []string
	for _, created := range details.Created {
		if created.Key != "" && !strings.HasPrefix(created.Key, ownKeyPrefix) {
			keys = append(keys, label(created.Key)+"="+created.Ref.String())
		}
	}
	return take(len(keys), 0, quota{100, 1_500}, func(i int) string { return keys[i] })
}
