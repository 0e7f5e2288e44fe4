package tools

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// maxListed bounds the links, tags or actions named for one block.
const maxListed = 12

// blockItem is a block as tools give it. Values are written as commands take them.
type blockItem struct {
	ID         string   `json:"id"`
	Label      string   `json:"label"`
	Start      string   `json:"start"`
	End        string   `json:"end"`
	Duration   string   `json:"duration"`
	Milestone  bool     `json:"milestone,omitempty"`
	Percent    int      `json:"percent,omitempty"`
	Critical   bool     `json:"critical,omitempty"`
	Overdue    bool     `json:"overdue,omitempty"`
	Members    string   `json:"members,omitempty"`
	After      []string `json:"after,omitempty"`
	Constraint string   `json:"constraint,omitempty"`
	Deadline   string   `json:"deadline,omitempty"`
	Pinned     bool     `json:"pinned,omitempty"`
	Locked     bool     `json:"locked,omitempty"`
	Tags       []string `json:"tags,omitempty"`

	// The outline leaves these out.
	Group       string   `json:"group,omitempty"`
	Line        string   `json:"line,omitempty"`
	TotalFloat  string   `json:"total_float,omitempty"`
	Successors  []string `json:"successors,omitempty"`
	ActualStart string   `json:"actual_start,omitempty"`
	ActualEnd   string   `json:"actual_end,omitempty"`
	Remaining   string   `json:"remaining,omitempty"`
	Calendar    string   `json:"calendar,omitempty"`
	Pauses      []string `json:"worked,omitempty"` // the stretches between its pauses
	Estimate    []string `json:"estimate,omitempty"`
	Color       string   `json:"color,omitempty"`
	SourceID    string   `json:"source_id,omitempty"`
	Actions     []string `json:"actions,omitempty"`
	Notes       string   `json:"notes,omitempty"`
}

func (c *call) blockItem(state *planner.State, id plan.ID, detailed bool) *blockItem {
	b, ref := state.Blocks[id], plan.BlockRef(id)
	clock := state.ClockOf(b)
	item := &blockItem{
		ID: ref.String(), Label: label(b.Label), Duration: clock.Text(b.Duration), Milestone: b.Milestone(), Percent: b.Progress.Percent(),
		Critical: state.Critical(id), Overdue: state.Overdue(id, c.today()), Members: oneLine(state.AssignmentsText(state.Assignees(b)), 200),
		After: c.linkEnds(state, state.LinksInto(ref), ref, detailed), Constraint: layout.ConstraintText(clock, b),
		Deadline: clock.EndMoment(b.Deadline).String(), Pinned: b.Pinned, Locked: b.Locked,
		Tags: few(c, b.Tags, func(tag string) string { return oneLine(tag, 40) }),
	}
	if item.Start, item.End = texts(state.Moments(id)); b.Finished() {
		item.Percent = 100
	}
	if detailed {
		c.detail(state, b, item)
	}
	return item
}

func (c *call) detail(state *planner.State, b *plan.Block, item *blockItem) {
	clock, ref := state.ClockOf(b), plan.BlockRef(b.ID)
	item.Group = idAndName(state, plan.GroupRef(state.GroupOf(b)))
	if state.Lines[b.Line].Name != "" {
		item.Line = idAndName(state, plan.LineRef(b.Line))
	}
	if !b.Finished() {
		item.TotalFloat = clock.Text(state.TotalFloat(b.ID))
	}
	if b.Status() == plan.Doing {
		item.Remaining = clock.Text(b.Remaining())
	}
	item.Successors = c.linkEnds(state, state.LinksOutOf(ref), ref, true)
	item.ActualStart, item.ActualEnd = texts(state.ActualMoments(b))
	item.Calendar = idAndName(state, plan.Ref{Kind: plan.KindCalendar, ID: b.Calendar})
	if len(b.Pauses) > 0 {
		item.Pauses = few(c, state.Stretches(b.ID), func(span plan.Span) string { return dateRange(texts(state.MomentsAt(b, span))) })
	}
	if e := b.Estimate; e != (plan.Estimate{}) {
		item.Estimate = mapped([]plan.Minutes{e.Optimistic, e.Likely, e.Pessimistic}, clock.Text)
	}
	item.Actions = few(c, state.ActionsOf(b.ID), func(id plan.ID) string {
		return idAndName(state, plan.Ref{Kind: plan.KindAction, ID: id}) + " (" + plan.StatusNames[state.Actions[id].Status] + ")"
	})
	item.Color, item.SourceID, item.Notes = b.Color, label(b.SourceID), oneLine(b.Notes, 300)
}

// maxMention bounds the name of an item that is only referred to.
const maxMention = 60

// idAndName gives "b3 Design", and nothing for no item.
func idAndName(state *planner.State, ref plan.Ref) string {
	if ref.ID == 0 {
		return ""
	}
	return ref.String() + " " + oneLine(state.RowName(ref), maxMention)
}

// few words the first elements of a list, and counts the others.
func few[T any](c *call, list []T, word func(T) string) []string {
	listed := take(len(list), 0, quota{maxListed, 900}, func(i int) string { return word(list[i]) })
	if rest := len(list) - len(listed); rest > 0 {
		listed = append(listed, c.say(andOthers.With(rest)))
	}
	return listed
}

// linkEnds words the other ends of an item's links, such as "b3" or "b3 SS+2d".
func (c *call) linkEnds(state *planner.State, links []plan.ID, own plan.Ref, named bool) []string {
	return few(c, links, func(id plan.ID) string {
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
	return words(" | ", b.ID+" "+b.Label, dateRange(b.Start, b.End), words(" ", duration, percentDone(b.Percent)),
		words(", ", c.sayWhen(b.Critical, &criticalWord), c.sayWhen(b.Overdue, &overdueWord), c.sayWhen(b.Pinned, &pinnedWord), c.sayWhen(b.Locked, &lockedWord)),
		b.Members, list(&comesAfter, b.After), b.Constraint, c.sayIf(&deadlineIs, b.Deadline), list(&tagsAre, b.Tags),
		c.sayIf(&insideOf, words(" > ", b.Group, b.Line)), c.sayIf(&floatIs, b.TotalFloat), list(&comesBefore, b.Successors),
		c.sayIf(&actualStartIs, b.ActualStart), c.sayIf(&actualEndIs, b.ActualEnd), c.sayIf(&remainingIs, b.Remaining),
		c.sayIf(&calendarIs, b.Calendar), list(&workedOn, b.Pauses), list(&estimateIs, b.Estimate), c.sayIf(&colorIs, b.Color),
		c.sayIf(&sourceIs, b.SourceID), list(&actionsAre, b.Actions), c.sayIf(&notesAre, b.Notes))
}
