package tools

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/planner"
)

// blockItem is a block as tools give it: its dates and links, then its fields. Values are written as commands take them.
type blockItem struct {
	ID        string
	Label     string
	Start     string
	End       string
	Duration  string
	Milestone bool
	Percent   int
	Critical  bool
	Overdue   bool
	Members   string
	After     []string

	// The outline leaves these out.
	Group      string
	Line       string
	TotalFloat string
	Successors []string

	fields itemFields
}

func (c *call) blockItem(state *planner.State, id plan.ID, detailed bool) *blockItem {
	b := state.Blocks[id]
	ref := plan.BlockRef(id)
	clock := state.ClockOf(b)
	item := &blockItem{
		ID: ref.String(), Label: label(b.Label), Duration: clock.Text(b.Duration), Milestone: b.Milestone(), Percent: b.Progress.Percent(),
		Critical: state.Critical(id), Overdue: state.Overdue(id, c.today()), Members: oneLine(state.AssignmentsText(state.Assignees(b)), 200),
		After: c.linkEnds(state, state.LinksInto(ref), ref, detailed), fields: c.itemFields(state, b, detailed),
	}
	item.Start, item.End = texts(state.Moments(id))
	if b.Finished() {
		item.Percent = 100
	}
	if !detailed {
		return item
	}
	item.Group = idAndName(state, plan.GroupRef(state.GroupOf(b)))
	if state.Lines[b.Line].Name != "" {
		item.Line = idAndName(state, plan.LineRef(b.Line))
	}
	if !b.Finished() && !b.Passive() {
		item.TotalFloat = state.FloatText(b.ID)
	}
	item.Successors = c.linkEnds(state, state.LinksOutOf(ref), ref, true)
	return item
}

// idAndName gives "b3 Design", and nothing for no item.
func idAndName(state *planner.State, ref plan.Ref) string {
	if ref.ID == 0 {
		return ""
	}
	return ref.String() + " " + oneLine(state.RowName(ref), fields.MaxMention)
}

// linkEnds words the other ends of an item's links, such as "b3" or "b3 SS+2d".
func (w wording) linkEnds(state *planner.State, links []plan.ID, own plan.Ref, named bool) []string {
	return few(w, links, func(id plan.ID) string {
		link := state.Links[id]
		other := link.From
		if other == own {
			other = link.To
		}
		end := other.String()
		if named {
			end = idAndName(state, other)
		}
		if kind := state.LinkText(link); kind != plan.LinkTypeNames[plan.FS] {
			end += " " + kind
		}
		return end
	})
}

func (b *blockItem) line(c *call) string {
	list := func(phrase *plan.Phrase, values []string) string { return c.sayIf(phrase, strings.Join(values, ", ")) }
	duration := b.Duration
	if b.Milestone {
		duration = milestoneWord.In(c.lang)
	}
	marks := words(", ", c.sayWhen(b.Critical, &criticalWord), c.sayWhen(b.Overdue, &overdueWord), b.fields.flags())
	return words(" | ",
		b.ID+" "+b.Label, fields.DateRange(b.Start, b.End), words(" ", duration, percentDone(b.Percent)), marks,
		b.Members, list(&comesAfter, b.After), b.fields.text(fields.InOutline),
		c.sayIf(&insideOf, words(" > ", b.Group, b.Line)), c.sayIf(&floatIs, b.TotalFloat), list(&comesBefore, b.Successors),
		b.fields.text(fields.InFull),
	)
}
