package tools

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/feed"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
	"github.com/palmaplan/palmaplan/store"
)

func init() {
	register(definition{
		Name: "get_changes_since", Title: plan.Phrase{EN: "List recent changes", FR: "Lister les dernières modifications"}, Effect: reads,
		Description: "The history after a rank or since a date: who changed what, when and why, including the user's edits in the view. Gives the current rank.",
	}, getChangesSince)
}

type feedInput struct {
	scheduleArg
	Rank  *int   `json:"rank,omitempty" jsonschema:"the last one you know; default: 10 before the current one"`
	Since string `json:"since,omitempty" jsonschema:"a date instead, such as monday" as:"since"`
}

const (
	feedDefault = 10 // entries
	feedPage    = 30
)

// standing is what an open view compares with what it shows.
type standing struct {
	Entry    string `json:"entry"` // after a restore, the same rank has another
	Editable bool   `json:"editable"`
	Awaited  string `json:"awaited,omitempty"` // as in scene.KeyAwaited; a link from another schedule changes no rank here
}

// rankOutput is all that a link's holder gets.
type rankOutput struct {
	Rank int `json:"rank"`
	standing
}

type feedOutput struct {
	receipt
	standing
	Entries []string `json:"entries"`
	More    string   `json:"more,omitempty"`
}

func getChangesSince(c *call, in feedInput) (*reply, error) {
	state, err := c.open(in.Schedule)
	if err != nil {
		return nil, err
	}
	now := standing{Entry: state.Entry, Editable: state.MayEdit()}
	if !state.HasPast() {
		return &reply{Text: c.say(plainRank.With(state.Rank)), Data: rankOutput{state.Rank, now}}, nil
	}
	now.Awaited, err = portfolio.New(c.planner).Awaited(c.ctx, c.caller, state)
	if err != nil {
		return nil, err
	}
	since, err := c.feedStart(state, in)
	if err != nil {
		return nil, err
	}
	var entries []string
	err = c.planner.History(c.ctx, c.caller, state, since, feedPage, func(entry store.Entry) { entries = append(entries, c.feedEntry(state, entry)) })
	if err != nil {
		return nil, plan.InField("rank", err)
	}
	f := feedOutput{receipt: receipt{ScheduleID: state.ID, Rank: state.Rank, Finish: state.Finish().String()}, standing: now}
	f.Entries = take(len(entries), 0, quota{feedPage, pageSize}, func(i int) string { return entries[i] })
	f.Summary = c.say(nothingSince.With(mentionSchedule(state), state.Rank))
	if since < state.Rank {
		f.Summary = words(" ", c.say(changesSince.With(mentionSchedule(state), state.Rank, state.Rank-since, since, max(since, 1))), c.sayIf(&finishIs, f.Finish))
	}
	// The former finish needs a second state to be loaded. The view asks by rank, far too often for that.
	if since < state.Rank && since > 0 && in.Since != "" {
		then, err := c.planner.At(c.ctx, state, since)
		if err != nil {
			return nil, err
		}
		f.Summary = words(" ", f.Summary, c.finishWas(layout.Compare(then.Analysis, state.Analysis)))
	}
	next := since + len(f.Entries)
	f.More = c.more(state.Rank, next, "get_changes_since rank="+strconv.Itoa(next))
	text := c.prose()
	text.line(f.Summary)
	text.line(bulleted(f.Entries)...)
	text.line(f.More)
	return &reply{Text: text.String(), Data: f}, nil
}

// feedStart gives the rank after which entries are wanted.
func (c *call) feedStart(state *planner.State, in feedInput) (int, error) {
	switch {
	case in.Rank != nil && in.Since != "":
		return 0, invalid("since", rankOrSince.With())
	case in.Rank != nil:
		return *in.Rank, nil
	case in.Since != "":
		return c.rankOn(state, in.Since, dateUses["since"])
	}
	return max(state.Rank-feedDefault, 0), nil
}

func (w wording) finishWas(d *layout.Difference) string {
	if shift := signed(d.After.Clock(0), d.FinishShift()); shift != "" {
		return w.say(finishWas.With(d.Before.Finish(), shift))
	}
	return ""
}

func (w wording) byLine(author, via string) string {
	phrase, known := viaPhrases[planner.Via(via)]
	if known {
		via = phrase.In(w.lang)
	}
	return words(", ", label(author), via)
}

// feedEntry words an entry on a line, with the report of an import under it.
func (c *call) feedEntry(state *planner.State, entry store.Entry) string {
	summary := feed.Narrator{Analysis: state.Analysis, Lang: c.lang, Today: c.today()}.Summary(entry)
	line := words(" | ", c.say(plainRank.With(entry.Rank)), entry.At.String(), c.byLine(entry.Author, entry.Via),
		excerpt(summary, 3_000), c.sayIf(&becauseOf, oneLine(entry.Reason, 500)))
	return words("\n", line, c.importText(c.importOf(entry)))
}
