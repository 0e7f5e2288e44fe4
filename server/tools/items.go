package tools

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/planner"
)

type groupItem struct {
	ID      string
	Name    string
	Start   string
	End     string
	Percent int
	After   string

	fields itemFields
}

func (w wording) groupItem(state *planner.State, group *plan.Group) groupItem {
	ref := plan.RefOf(group)
	item := groupItem{
		ID: ref.String(), Name: label(group.Name), Percent: state.Progress(group.ID).Percent(),
		After: strings.Join(w.linkEnds(state, state.LinksInto(ref), ref, false), ", "), fields: w.itemFields(state, group, true),
	}
	item.Start, item.End = texts(state.ExtentMoments(state.GroupExtent(group.ID)))
	return item
}

func (g groupItem) outlineLine(w wording) string {
	return words(" | ", g.ID+" "+g.Name, fields.DateRange(g.Start, g.End), percentDone(g.Percent), w.sayIf(&comesAfter, g.After),
		g.fields.flags(), g.fields.text(fields.InOutline))
}

func (g groupItem) line(c *call) string {
	return words(" | ", g.outlineLine(c.wording), g.fields.text(fields.InFull))
}

type actionItem struct {
	ID    string
	Label string

	fields itemFields
}

func (w wording) actionItem(state *planner.State, action *plan.Action) actionItem {
	return actionItem{ID: plan.RefOf(action).String(), Label: label(action.Label), fields: w.itemFields(state, action, true)}
}

func memberName(state *planner.State, id plan.ID) string {
	return label(state.Name(plan.Ref{Kind: plan.KindMember, ID: id}))
}

func (a actionItem) line(*call) string { return words(" | ", a.ID+" "+a.Label, a.fields.all()) }

type linkItem struct {
	ID       string
	From     string
	To       string
	Type     string // with its lag
	Violated bool
}

func newLinkItem(state *planner.State, link *plan.Link) linkItem {
	_, violated := state.LinkSlack(link.ID)
	return linkItem{plan.RefOf(link).String(), idAndName(state, link.From), idAndName(state, link.To), state.LinkText(link), violated}
}

func (l linkItem) line(c *call) string {
	return words(" | ", l.ID, l.From+" > "+l.To, l.Type, c.sayWhen(l.Violated, &violatedWord))
}

type riskEntry struct {
	Kind    string `json:"kind"`
	ID      string `json:"id,omitempty"`
	Message string `json:"message"`
}

func (w wording) riskEntry(state *planner.State, risk layout.Risk) riskEntry {
	entry := riskEntry{Kind: layout.RiskNames[risk.Kind], Message: w.sayLine(state.DescribeRisk(risk))}
	if risk.Ref != plan.SettingsRef {
		entry.ID = risk.Ref.String()
	}
	return entry
}

func (w wording) riskEntries(state *planner.State, risks []layout.Risk, offset int, allowed quota) []riskEntry {
	return take(len(risks), offset, allowed, func(i int) riskEntry { return w.riskEntry(state, risks[i]) })
}

func (w wording) riskMessages(state *planner.State, risks []layout.Risk, allowed quota) []string {
	return take(len(risks), 0, allowed, func(i int) string { return w.sayLine(state.DescribeRisk(risks[i])) })
}

func (r riskEntry) line(*call) string { return r.Message }

func riskLines(risks []riskEntry) []string {
	return mapped(risks, func(risk riskEntry) string { return "- " + risk.Message })
}

type memberItem struct {
	ID    string
	Name  string
	Email string // only from manage_members, for an owner
	Away  []string

	fields itemFields
}

func (w wording) memberItem(state *planner.State, member *plan.Member) memberItem {
	return memberItem{
		ID: plan.RefOf(member).String(), Name: label(member.Name), fields: w.itemFields(state, member, true),
		Away: few(w, state.Away(member.ID), func(span plan.Span) string { return dayRange(span.Start.Day(), span.End.Day()-1) }),
	}
}

func dayRange(first, last plan.Day) string { return fields.DateRange(first.String(), last.String()) }

func (m memberItem) line(c *call) string {
	return words(" | ", m.ID+" "+m.Name, m.fields.all(), m.Email, c.sayIf(&awayOn, strings.Join(m.Away, ", ")))
}

type absenceItem struct {
	ID     string
	Member string
	From   string
	To     string
}

func newAbsenceItem(state *planner.State, absence *plan.Absence) absenceItem {
	return absenceItem{plan.RefOf(absence).String(), memberName(state, absence.Member), absence.First.String(), absence.Last.String()}
}

func (a absenceItem) line(*call) string {
	return words(" | ", a.ID, a.Member, fields.DateRange(a.From, a.To))
}

type calendarItem struct {
	ID         string
	Name       string
	Default    bool
	Week       string
	Holidays   string
	Exceptions []string
}

func (w wording) calendarItem(state *planner.State, calendar *plan.Calendar) calendarItem {
	return calendarItem{
		ID:         plan.RefOf(calendar).String(),
		Name:       label(calendar.Name),
		Default:    calendar.ID == state.Settings.Calendar,
		Week:       weekText(calendar),
		Holidays:   calendar.Country,
		Exceptions: firstOf(w, calendar.Exceptions, quota{200, 12_000}, w.exceptionText),
	}
}

func (k calendarItem) line(c *call) string {
	holidays := noHolidays.In(c.lang)
	if k.Holidays != "" {
		holidays = c.say(holidaysOf.With(k.Holidays))
	}
	return words(" | ", k.ID+" "+k.Name, c.sayWhen(k.Default, &defaultWord), k.Week, holidays, strings.Join(k.Exceptions, "; "))
}

// weekText gives "mon-thu 08:00-17:00; fri 08:00-12:00", in the words that set_calendar takes.
func weekText(calendar *plan.Calendar) string {
	names := [...]string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}
	var runs []string
	for first := 0; first < len(names); first++ {
		hours := hoursText(calendar.Week[first])
		last := first
		for last+1 < len(names) && hoursText(calendar.Week[last+1]) == hours {
			last++
		}
		if hours != "" && first == last {
			runs = append(runs, names[first]+" "+hours)
		} else if hours != "" {
			runs = append(runs, names[first]+"-"+names[last]+" "+hours)
		}
		first = last
	}
	return strings.Join(runs, "; ")
}

func hoursText(hours plan.Hours) string {
	return strings.Join(mapped(hours, func(i plan.Interval) string { return i.From.TimeOfDay() + "-" + i.To.TimeOfDay() }), ",")
}

func (w wording) exceptionText(e plan.Exception) string {
	return words(" ", dayRange(e.First, e.Last), hoursText(e.Hours), w.sayWhen(len(e.Hours) == 0, &dayOffWord), w.sayIf(&inBrackets, oneLine(e.Name, fields.MaxMention)))
}

type versionItem struct {
	Name    string
	Rank    int
	SavedAt string
}

func (v versionItem) line(c *call) string {
	return words(" | ", v.Name, c.say(plainRank.With(v.Rank)), v.SavedAt)
}
