package tools

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/explain"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "explain", Title: plan.Phrase{EN: "Explain a block’s dates", FR: "Expliquer les dates d’un bloc"}, Effect: reads,
		Description: "Why a block has its dates: driving links, constraints, days off, the chain back, its float, who last moved it and why.",
	}, explainBlock)
}

type explainInput struct {
	scheduleArg
	Block string `json:"block" jsonschema:"ID or name; for a group, its last block is explained"`
}

type explanation struct {
	ScheduleID string   `json:"schedule_id"`
	Rank       int      `json:"rank"`
	Summary    string   `json:"summary"`
	Block      string   `json:"block"`
	Links      []string `json:"links,omitempty"`
	People     []string `json:"people,omitempty"`  // of a block planned by work, the last to be done first
	Reasons    []string `json:"reasons,omitempty"` // other than links
	Calendar   string   `json:"calendar"`
	DaysOff    []string `json:"days_off,omitempty"`
	Chain      []string `json:"chain,omitempty"`
	Source     []string `json:"other_schedule,omitempty"` // where the chain goes on
	Waiting    []string `json:"waiting_elsewhere,omitempty"`
	Float      string   `json:"float,omitempty"`
	Risks      []string `json:"risks,omitempty"`
	LastMoved  string   `json:"last_moved"`
	More       []string `json:"more,omitempty"`
}

func explainBlock(c *call, in explainInput) (*reply, error) {
	state, err := c.open(in.Schedule)
	if err != nil {
		return nil, err
	}
	id, opening, err := blockToExplain(state, in.Block)
	if err != nil {
		return nil, plan.InField("block", err)
	}
	b := state.Blocks[id]
	holds := explain.Holds(state.Analysis, id)
	parts := explain.Parts(state.Analysis, b)
	out := &explanation{
		ScheduleID: state.ID, Rank: state.Rank, Calendar: c.calendarOf(state, b),
		Links:   take(len(holds), 0, quota{30, 5_000}, func(i int) string { return c.holdLine(state, b, holds[i]) }),
		Reasons: c.sayAll(explain.OtherReasons(state.Analysis, b, mentionSchedule(state)), 0, quota{10, 1_500}), DaysOff: few(c, explain.DaysOff(state.Analysis, b, holds), c.exceptionText),
		Risks: c.riskMessages(state, state.AppendBlockRisks(nil, id), quota{5, 1_000}),
	}
	item := c.blockItem(state, id, true)
	c.lengthenParagraphs(state, b, item.fields)
	out.Block = item.line(c)
	out.Summary = words(" ", c.sayLine(opening), c.sayLine(datesAre.With(state.Mention(plan.BlockRef(id)), fields.DateRange(item.Start, item.End))),
		c.sayLine(explain.Verdict(state.Analysis, b, holds)), c.sayLine(explain.Length(state.Analysis, b, parts)))
	if len(parts) > 0 && parts[0].Member != 0 {
		out.People = take(len(parts), 0, quota{10, 2_000}, func(i int) string { return c.sayLine(parts[i].Describe(state.Analysis, b)) })
	}
	if rest := c.more(len(holds), len(out.Links), "find_items kind=links"); rest != "" {
		out.More = append(out.More, rest)
	}
	out.Chain = c.chainLines(state, id)
	if clock := state.ClockOf(b); !b.Finished() && !b.Passive() {
		late := fields.DateRange(texts(state.MomentsAt(b, state.Late(id))))
		out.Float = c.say(floatLine.With(state.FloatText(id), clock.Text(state.FreeFloat(id)), late))
	}
	out.Source, err = c.sourceLines(firstOfChain(state, b))
	if err != nil {
		return nil, err
	}
	out.Waiting, err = c.waitingLines(state, b)
	if err != nil {
		return nil, err
	}
	out.LastMoved, err = c.lastMoved(state, b)
	if err != nil {
		return nil, err
	}
	return &reply{Text: c.explanationText(out), Data: out}, nil
}

func blockToExplain(state *planner.State, name string) (plan.ID, plan.Message, error) {
	ref, err := layout.Find(state.Schedule, name, plan.KindBlock)
	if err == nil {
		return ref.ID, plan.Message{}, nil
	}
	if group, groupErr := layout.Find(state.Schedule, name, plan.KindGroup); groupErr == nil && state.GroupExtent(group.ID).Last != 0 {
		return state.GroupExtent(group.ID).Last, groupEndsWith.With(state.Mention(group)), nil
	}
	return 0, plan.Message{}, err
}

func (w wording) holdLine(state *planner.State, b *plan.Block, hold layout.Hold) string {
	link := hold.Link
	clock := state.ClockOf(b)
	allows := allowsStart.With(clock.StartMoment(clock.StartAt(clock.Offset(hold.Required))))
	if b.Milestone() {
		allows = allowsStart.With(clock.PointMoment(hold.Required))
	} else if link.Type.ToFinish() {
		allows = allowsEnd.With(clock.EndMoment(hold.Required))
	}
	effect := slackIs.With(clock.Text(hold.Slack))
	if explain.Drives(hold) {
		effect = drivingWord.With()
	} else if hold.Slack < 0 || hold.Violated {
		effect = earlierBy.With(clock.Text(-hold.Slack))
	}
	var through string
	if link.To.Kind == plan.KindGroup {
		through = w.sayIf(&throughGroup, idAndName(state, link.To))
	}
	return words(" | ", plan.RefOf(link).String(), idAndName(state, link.From), state.LinkText(link),
		w.say(sourceOf(state, hold))+", "+w.say(allows), through, w.say(effect))
}

func sourceOf(state *planner.State, hold layout.Hold) plan.Message {
	if hold.Source == 0 {
		return sourceIsEmpty.With()
	}
	start, end := state.Moments(hold.Source)
	if hold.Link.Type.FromStart() {
		return sourceStarts.With(start)
	}
	return sourceEnds.With(end)
}

func (c *call) calendarOf(state *planner.State, b *plan.Block) string {
	if b.Elapsed {
		return elapsedClock.In(c.lang)
	}
	calendar := c.calendarItem(state, state.Calendar(b.Calendar))
	calendar.Exceptions = nil
	return calendar.line(c)
}

// firstOfChain gives the block that a block's driving chain begins with, which may be that one.
func firstOfChain(state *planner.State, b *plan.Block) *plan.Block {
	chain := explain.Chain(state.Analysis, b.ID)
	if len(chain) == 0 {
		return b
	}
	return state.Blocks[chain[len(chain)-1].Source]
}

// chainLines word the driving chain back from a block, and what sets the dates of the block that it begins with.
func (w wording) chainLines(state *planner.State, id plan.ID) []string {
	chain := explain.Chain(state.Analysis, id)
	lines := take(len(chain), 0, quota{25, 3_500}, func(i int) string {
		driver := chain[i]
		return words(" | ", idAndName(state, plan.BlockRef(driver.Source)), fields.DateRange(texts(state.Moments(driver.Source))),
			state.LinkText(driver.Link), w.sayCount(&otherDrivers, driver.Others))
	})
	if shown := len(lines); shown < len(chain) {
		lines = append(lines, w.more(len(chain), shown, "explain block="+plan.BlockRef(chain[shown-1].Source).String()))
	}
	if len(chain) > 0 {
		first := state.Blocks[chain[len(chain)-1].Source]
		verdict := explain.Verdict(state.Analysis, first, explain.Holds(state.Analysis, first.ID))
		lines = append(lines, w.sayLine(chainBegins.With(state.Mention(plan.RefOf(first)), verdict)))
	}
	return lines
}

func (c *call) lastMoved(state *planner.State, b *plan.Block) (string, error) {
	entry, err := c.planner.LastMove(c.ctx, c.caller, state, b.ID)
	if err != nil {
		return "", err
	}
	by := c.byLine(entry.Author, entry.Via)
	message := placedAt.With(entry.Rank, entry.At.String(), by)
	moved := 0
	for _, change := range entry.Changes {
		if old, wasDated := change.Before.(plan.Span); wasDated {
			moved++
			if change.Ref.ID == b.ID {
				message = lastMovedAt.With(entry.Rank, entry.At.String(), by, fields.DateRange(texts(state.MomentsAt(b, old))))
			}
		}
	}
	var others plan.Message
	if moved > 1 && message.Phrase == &lastMovedAt {
		others = movedWith.With(moved - 1)
	}
	return words(" ", c.say(message), c.say(others), c.sayIf(&reasonGiven, oneLine(entry.Reason, 500))), nil
}

func (c *call) explanationText(out *explanation) string {
	text := c.prose()
	text.line(out.Summary, out.Block)
	text.section(&linksHeading, bulleted(out.Links))
	text.section(&peopleHeading, bulleted(out.People))
	text.section(&reasonsHeading, bulleted(out.Reasons))
	text.line(c.sayIf(&calendarLine, out.Calendar))
	text.section(&daysOffHeading, bulleted(out.DaysOff))
	text.section(&chainHeading, bulleted(out.Chain))
	text.section(&sourceHeading, bulleted(out.Source))
	text.section(&waitingHeading, bulleted(out.Waiting))
	text.line(out.Float)
	text.section(&risksHeading, bulleted(out.Risks))
	text.line(out.LastMoved)
	text.line(out.More...)
	return text.String()
}
