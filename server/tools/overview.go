package tools

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/planner"
)

// overview is a schedule in a few lines.
type overview struct {
	Summary   string   `json:"summary"`
	Finish    string   `json:"finish"`
	Risks     []string `json:"risks,omitempty"`
	MoreRisks string   `json:"more_risks,omitempty"`
}

func (c *call) overview(state *planner.State) overview {
	n := state.Counts()
	risks := state.Risks()
	o := overview{Risks: c.riskMessages(state, risks, quota{8, 2_000})}
	start, finish := texts(state.ExtentMoments(state.Extent()))
	o.Finish = finish
	o.MoreRisks = c.more(len(risks), len(o.Risks), "find_items kind=risks")
	dates := nothingPlanned.With(mentionSchedule(state), state.Rank, state.Clock(0).StartMoment(state.Settings.Start))
	if start != "" {
		dates = plannedDates.With(mentionSchedule(state), state.Rank, start, o.Finish, state.Progress(0).Percent(), c.todayInWords())
	}
	excess := cost.Excess(state.Analysis)
	var trouble plan.Message
	if excess.Phrase == nil {
		trouble = noRisks.With()
	}
	if found := counts(tally{len(risks), &riskCount}, tally{countOverdue(state.Analysis, c.today()), &overdueCount}); found != nil {
		trouble = sentence.With(found)
	}
	o.Summary = words(" ", c.say(dates), c.say(itemsCounted.With(n.Groups, n.Lines, n.Blocks, n.Milestones, n.Links)), c.say(trouble), c.say(excess))
	return o
}

func countOverdue(a *layout.Analysis, today plan.Day) int {
	count := 0
	// Nothing that ends later can be overdue, and asking costs more than comparing.
	horizon := max((today + 1).Midnight(), a.Settings.StatusDate)
	for id, span := range a.Dates {
		if span.Start != 0 && span.End <= horizon && a.Overdue(plan.ID(id), today) {
			count++
		}
	}
	return count
}

func (o overview) write(text *prose) {
	text.line(o.Summary)
	text.section(&risksHeading, bulleted(o.Risks))
	text.line(o.MoreRisks)
}
