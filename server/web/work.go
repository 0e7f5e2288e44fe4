package web

import (
	"cmp"
	"errors"
	"html/template"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

const (
	// weeksAhead is how far past this week the page looks, unless it finds fewer than fewestAhead items there.
	weeksAhead  = 4
	fewestAhead = 5
	// maxListed bounds each list. Finishing the first items brings up the others.
	maxListed = 100
)

// workItem is a task or an action.
type workItem struct {
	portfolio.Schedule
	Key          string // names it in the page
	Item         string // its ID in its schedule
	Label, Where string
	When         string
	Status       string // one of plan.StatusNames
	Percent      int
	Deadline     string

	IsAction, IsMilestone, IsOverdue bool

	first, last plan.Day
}

// IsDone reports whether nothing of it is left.
func (item workItem) IsDone() bool { return item.Status == plan.StatusNames[plan.Done] }

// workList is a part of the page. Its name ends the key of its title.
type workList struct {
	Name  string
	Items []workItem
	More  int // left out
}

// personOf gives nothing for an account that is no person.
func (v *visit) personOf(caller planner.Caller) (string, error) {
	person, err := v.Planner.Me(v.r.Context(), caller)
	if refusal, refused := errors.AsType[*plan.Refusal](err); refused && refusal.Code == plan.Invalid {
		return "", nil
	}
	return person, err
}

func (v *visit) workPage() error {
	person, err := v.personOf(v.session.Caller)
	if err != nil {
		return err
	}
	madeAt, err := v.Auth.FeedMadeAt(v.r.Context(), v.session.User.ID)
	if err != nil {
		return err
	}
	today := v.Planner.Today()
	data := pageData{
		"IsPerson": person != "", "Today": today.String(), "FeedMadeAt": madeAt, "Statuses": plan.StatusNames,
		"UndoIn": v.report.UndoIn, "Subscribe": subscription(v.report.Secret),
	}
	if person == "" {
		return v.show("work", data, nil)
	}
	work, err := v.portfolio().Work(v.r.Context(), v.session.Caller, portfolio.WorkRequest{Person: person, WithDone: true})
	if err != nil {
		return err
	}
	items := v.workItems(work)
	data["Lists"] = sortIntoLists(items, today)
	data["HasNone"] = len(items) == 0
	return v.show("work", data, nil)
}

// subscription is the address that opens a feed in a calendar program.
func subscription(feed string) template.URL {
	_, hostAndPath, _ := strings.Cut(feed, "://")
	return template.URL("webcal://" + hostAndPath)
}

func (v *visit) workItems(work *portfolio.Work) []workItem {
	date := func(moment plan.Moment) string { return chart.ShortDate(moment, work.Today, v.lang) }
	var items []workItem
	// What is unfinished stays however old it is: a status date that lags must not hide it.
	isOver := func(needsNoReport bool, last plan.Day) bool { return needsNoReport && last < work.Today.Monday() }
	isPast := func(needsNoReport bool, last plan.Day) bool { return !needsNoReport && last < work.Today }
	for _, task := range work.Tasks {
		needsNoReport := task.Status == plan.Done || task.FollowsOthers
		if isOver(needsNoReport, task.End.Day) {
			continue
		}
		item := workItem{
			Schedule: task.Schedule, Item: plan.BlockRef(task.Block).String(), Label: task.Label, Where: task.Group, When: date(task.Start),
			Status: plan.StatusNames[task.Status], Percent: task.Progress.Percent(), IsMilestone: task.Milestone,
			IsOverdue: task.Overdue || isPast(needsNoReport, task.End.Day),
			first:     task.Start.Day, last: task.End.Day,
		}
		if task.End != task.Start {
			item.When += " – " + date(task.End)
		}
		if task.Deadline.Day != 0 {
			item.Deadline = date(task.Deadline)
		}
		items = append(items, item)
	}
	for _, action := range work.Actions {
		isDone := action.Status == plan.Done
		if isOver(isDone, action.LastDay()) {
			continue
		}
		items = append(items, workItem{
			Schedule: action.Schedule, Item: action.Ref().String(), Label: action.Label, Where: action.BlockLabel,
			When:   say("due-by", date(plan.Moment{Day: action.LastDay()})).In(v.lang),
			Status: plan.StatusNames[action.Status], IsAction: true, IsOverdue: action.Overdue || isPast(isDone, action.LastDay()),
			first: cmp.Or(action.Due, action.Start), last: action.LastDay(),
		})
	}
	for i := range items {
		items[i].Key = items[i].ID + "-" + items[i].Item
	}
	slices.SortStableFunc(items, func(a, b workItem) int { return cmp.Or(cmp.Compare(a.first, b.first), cmp.Compare(a.last, b.last)) })
	return items
}

// sortIntoLists takes items in the order of their first days.
func sortIntoLists(items []workItem, today plan.Day) []workList {
	overdue := workList{Name: "overdue"}
	week := workList{Name: "week"}
	next := workList{Name: "next"}
	finished := workList{Name: "done"}
	nextMonday := today.Monday() + 7
	for _, item := range items {
		switch {
		case item.IsDone():
			finished.add(item)
		case item.IsOverdue:
			overdue.add(item)
		case item.first < nextMonday || item.Status == plan.StatusNames[plan.Doing]:
			week.add(item)
		case item.first < nextMonday+7*weeksAhead || len(next.Items) < fewestAhead:
			next.add(item)
		default:
			next.More++
		}
	}
	return []workList{overdue, week, next, finished}
}

func (l *workList) add(item workItem) {
	if len(l.Items) < maxListed {
		l.Items = append(l.Items, item)
	} else {
		l.More++
	}
}

// Count includes what is left out.
func (l workList) Count() int { return len(l.Items) + l.More }
