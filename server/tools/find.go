package tools

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

func init() {
	register(definition{
		Name: "find_items", Title: plan.Phrase{EN: "Find items", FR: "Chercher des éléments"}, Effect: reads,
		Description: "List blocks in full (float, links, actions, notes), or items of another kind. Filter terms must all hold; - negates; OR and () combine: " +
			`words or "phrases", group:, line:, member:, tag:, status:todo|doing|done, ` +
			`from:DATE and to:DATE (worked on in that window), due:DATE (ends or has its deadline by then), is:critical|milestone|late|at-risk|violated|slipped|unassigned|inactive, ` +
			`float:<5d (also duration, work, percent, priority, cost, start, end), CUSTOM_FIELD:value (* for any). ` +
			`Quote values with spaces. E.g. member:Ada from:"next week" to:"next week", or -status:done due:"end of month"`,
	}, findItems)
}

type findInput struct {
	anyScheduleArg
	Filter string `json:"filter,omitempty" jsonschema:"selects blocks, and through them actions (member: is their own), links and risks" as:"filter"`
	Kind   string `json:"kind,omitempty" jsonschema:"default: blocks" enum:"blocks,actions,links,risks,groups,members,absences,calendars,versions"`
	Limit  int    `json:"limit,omitempty" jsonschema:"default 40"`
	Offset int    `json:"offset,omitempty"`
}

// item is something found: the text and the structured content both give its line.
type item interface {
	line(c *call) string
}

// found builds its items only when asked, since a page may hold few of them.
type found struct {
	count int
	at    func(i int) item
}

func foundOf[T any](list []T, build func(T) item) found {
	return found{len(list), func(i int) item { return build(list[i]) }}
}

func findItems(c *call, in findInput) (*reply, error) {
	if in.Limit <= 0 {
		in.Limit = 40
	}
	schedule, err := c.scheduleOrAll(in.anyScheduleArg)
	if err != nil {
		return nil, err
	}
	if schedule == "" {
		return findAcross(c, in)
	}
	state, err := c.open(schedule)
	if err != nil {
		return nil, err
	}
	items, err := c.items(state, in.Kind, in.Filter)
	if err != nil {
		return nil, err
	}
	out := struct {
		ScheduleID string   `json:"schedule_id"`
		Rank       int      `json:"rank"`
		Summary    string   `json:"summary"`
		Total      int      `json:"total"`
		Items      []string `json:"items"`
		More       string   `json:"more,omitempty"`
	}{ScheduleID: state.ID, Rank: state.Rank, Total: items.count}
	out.Items = take(items.count, in.Offset, quota{in.Limit, pageSize}, func(i int) string { return items.at(i).line(c) })
	out.Summary = c.say(foundCount.With(items.count, mentionSchedule(state), state.Rank))
	out.More = c.moreFrom("find_items", items.count, in.Offset, len(out.Items))
	if items.count == 0 {
		out.Summary = words(" ", out.Summary, c.whyNone(state, in.Filter))
	}
	text := c.prose()
	text.line(out.Summary)
	text.line(bulleted(out.Items)...)
	text.line(out.More)
	return &reply{Text: text.String(), Data: out}, nil
}

func (c *call) items(state *planner.State, kind, filter string) (found, error) {
	if filter != "" && !slices.Contains([]string{"", "blocks", "actions", "links", "risks"}, kind) {
		return found{}, invalid("filter", filterNotFor.With(kind))
	}
	switch kind {
	case "actions":
		actions, err := c.selectActions(state, filter)
		return foundOf(actions, func(id plan.ID) item { return c.actionItem(state, state.Actions[id]) }), err
	case "groups":
		return foundOf(live(state.Groups), func(group *plan.Group) item { return c.groupItem(state, group) }), nil
	case "members":
		return foundOf(live(state.Members), func(member *plan.Member) item { return c.memberItem(state, member) }), nil
	case "absences":
		return foundOf(live(state.Absences), func(absence *plan.Absence) item { return newAbsenceItem(state, absence) }), nil
	case "calendars":
		return foundOf(live(state.Calendars), func(calendar *plan.Calendar) item { return c.calendarItem(state, calendar) }), nil
	case "versions":
		versions, err := c.planner.Versions(c.ctx, state)
		slices.Reverse(versions)
		return foundOf(versions, func(v store.Version) item { return versionItem{label(v.Name), v.Rank, v.At.String()} }), err
	}
	blocks, err := c.selectBlocks(state, filter)
	if err != nil {
		return found{}, err
	}
	switch kind {
	case "links":
		touches := touching(state, blocks, filter)
		links := slices.DeleteFunc(live(state.Links), func(link *plan.Link) bool { return !touches(plan.RefOf(link)) })
		return foundOf(links, func(link *plan.Link) item { return newLinkItem(state, link) }), nil
	case "risks":
		touches := touching(state, blocks, filter)
		risks := slices.DeleteFunc(slices.Clone(state.Risks()), func(risk layout.Risk) bool { return !touches(risk.Ref) })
		return foundOf(risks, func(risk layout.Risk) item { return c.riskEntry(state, risk) }), nil
	}
	return foundOf(blocks, func(id plan.ID) item { return c.blockItem(state, id, true) }), nil
}

// touching gives a test of whether an item is one of some blocks, a group around them, or a link of either.
// With no filter, every item passes.
func touching(state *planner.State, blocks []plan.ID, filter string) func(plan.Ref) bool {
	if filter == "" {
		return func(plan.Ref) bool { return true }
	}
	kept := map[plan.Ref]bool{}
	for _, id := range blocks {
		kept[plan.BlockRef(id)] = true
		for group := state.GroupOf(state.Blocks[id]); group != 0; group = state.Groups[group].Parent {
			kept[plan.GroupRef(group)] = true
		}
	}
	return func(ref plan.Ref) bool {
		if ref.Kind == plan.KindLink {
			link := state.Link(ref.ID)
			return kept[link.From] || kept[link.To]
		}
		return kept[ref]
	}
}

// live lists the items of a table that have not been deleted.
func live[T any](table []*T) []*T {
	return slices.DeleteFunc(slices.Clone(table), func(item *T) bool { return item == nil })
}
