package tools

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/explain"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// This file words what links between schedules add to an answer about one of them.

// movedSchedule is a schedule that follows a write.
type movedSchedule struct {
	ScheduleID   string `json:"schedule_id"`
	Name         string `json:"name"`
	Finish       string `json:"finish"`
	FinishBefore string `json:"finish_before"`
	What         string `json:"what"`
}

var elsewhereQuota = quota{10, 2_500}

// addElsewhere tells a report which schedules follow its change.
func (c *call) addElsewhere(r *report, moved []planner.MovedSchedule) {
	if len(moved) == 0 {
		return
	}
	r.Elsewhere = take(len(moved), 0, elsewhereQuota, func(i int) movedSchedule {
		m := moved[i]
		return movedSchedule{m.ID, label(m.Name), m.Finish.String(), m.FinishWas.String(), c.describeMove(m, r.ScheduleID)}
	})
	r.Summary = words(" ", r.Summary, c.say(schedulesFollow.With(len(moved))))
	if rest := c.more(len(moved), len(r.Elsewhere), "list_schedules"); rest != "" {
		r.More = append(r.More, rest)
	}
}

func (c *call) describeMove(moved planner.MovedSchedule, changed string) string {
	message := portfolio.DescribeMove(moved, changed)
	if c.caller.Via == planner.ViaView {
		message = message.WithDates(func(date plan.Moment) string { return chart.ShortDate(date, c.today(), c.lang) })
	}
	return c.sayNote(message)
}

// elsewhereSentences is addElsewhere for an answer that has only a summary.
func (c *call) elsewhereSentences(outcome *planner.Outcome) string {
	moved := outcome.Elsewhere
	lines := take(len(moved), 0, elsewhereQuota, func(i int) string { return c.describeMove(moved[i], outcome.After.ID) })
	return words(" ", append(lines, c.more(len(moved), len(lines), "list_schedules"))...)
}

// mirrorsLeft says that a copy of a template follows no other schedule. With no mirror, the message has no phrase.
func mirrorsLeft(template *planner.State) plan.Message {
	var names []plan.Message
	mirrors := layout.Mirrors(template.Schedule)
	if len(mirrors) == 0 {
		return plan.Message{}
	}
	for _, b := range mirrors[:min(len(mirrors), 5)] {
		names = append(names, template.Mention(plan.RefOf(b)))
	}
	return templateLinksLeft.With(len(mirrors), names)
}

// sourceLines go on with an explanation in the schedule that a mirror follows, for a caller who can read it.
func (c *call) sourceLines(mirror *plan.Block) ([]string, error) {
	source, err := portfolio.New(c.planner).SourceOf(c.ctx, c.caller, mirror)
	if source == nil {
		return nil, err
	}
	b := blockBehind(source, mirror.Mirror)
	if b == nil {
		return nil, nil
	}
	ref := plan.RefOf(b)
	moved, err := c.lastMoved(source, b)
	return []string{
		words(" ", c.sayLine(inSchedule.With(mentionSchedule(source), source.Mention(ref), fields.DateRange(texts(source.Moments(b.ID))))),
			c.sayLine(explain.Verdict(source.Analysis, b, explain.Holds(source.Analysis, b.ID)))),
		moved,
		c.say(explainThere.With("explain schedule=" + source.ID + " block=" + ref.String())),
	}, err
}

// blockBehind gives the block that sets the date which a mirror follows, or nil for an empty group.
func blockBehind(source *planner.State, mirror plan.Mirror) *plan.Block {
	switch {
	case mirror.Item.Kind == plan.KindBlock:
		return source.Block(mirror.Item.ID)
	case mirror.AtStart:
		return source.Block(source.GroupExtent(mirror.Item.ID).First)
	}
	return source.Block(source.GroupExtent(mirror.Item.ID).Last)
}

// waitingLines word what waits for a block in the caller's other schedules.
func (c *call) waitingLines(state *planner.State, b *plan.Block) ([]string, error) {
	waiting, err := portfolio.New(c.planner).WaitingFor(c.ctx, c.caller, state, plan.RefOf(b))
	lines := take(len(waiting), 0, quota{10, 2_000}, func(i int) string { return c.waitingLine(state, waiting[i]) })
	if rest := len(waiting) - len(lines); rest > 0 {
		lines = append(lines, c.say(moreWaiting.With(rest)))
	}
	return lines, err
}

func (c *call) waitingLine(state *planner.State, w portfolio.Waiting) string {
	clock := w.In.RiskClock(layout.Risk{Ref: plan.RefOf(w.Link)})
	effect := slackIs.With(clock.Text(w.Slack))
	if w.Violated {
		effect = earlierBy.With(clock.Text(-w.Slack))
	} else if w.Slack <= 0 {
		effect = drivingWord.With()
	}
	var through string
	if w.Source.Kind == plan.KindGroup {
		through = c.sayIf(&throughGroup, idAndName(state, w.Source))
	}
	return words(" | ", c.sayLine(mentionSchedule(w.In)), idAndName(w.In, w.Link.To), w.In.LinkText(w.Link), through, c.say(effect))
}
