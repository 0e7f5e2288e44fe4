package web

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// maxFollowers is how many of the schedules that follow a write its notice names.
const maxFollowers = 5

var moreFollowers = plan.Phrase{EN: "{0} more {0|schedule follows|schedules follow}.", FR: "{0} {0|autre planning suit|autres plannings suivent}."}

// wrote is the outcome of a form that writes to a schedule: some facts, then which other schedules follow.
func (v *visit) wrote(written *planner.Outcome, facts ...plan.Message) outcome {
	if written == nil { // the write was refused
		return outcome{}
	}
	for _, moved := range written.Elsewhere[:min(len(written.Elsewhere), maxFollowers)] {
		facts = append(facts, portfolio.DescribeMove(moved, written.After.ID).WithoutIDs())
	}
	if rest := len(written.Elsewhere) - maxFollowers; rest > 0 {
		facts = append(facts, moreFollowers.With(rest))
	}
	in := func(lang plan.Lang) string {
		short := func(date plan.Moment) string { return chart.ShortDate(date, v.Planner.Today(), lang) }
		var sentences []string
		for _, fact := range facts {
			sentences = append(sentences, fact.WithDates(short).In(lang))
		}
		return strings.Join(sentences, " ")
	}
	return outcome{report: &report{Notice: plan.Phrase{EN: in(plan.English), FR: in(plan.French)}}}
}
