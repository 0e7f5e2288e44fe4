package portfolio

import (
	"cmp"
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio/digest"
)

// Found is the blocks that a filter keeps across schedules.
type Found struct {
	Coverage
	Total int
	Tasks []Task // the first of them by start, with no member or share

	most  int
	today plan.Day
}

// Find gives at most some number of the blocks that a filter keeps in the caller's schedules.
// It loads no schedule for a filter on one person's dates and progress.
func (s *Service) Find(ctx context.Context, caller planner.Caller, filter string, most int) (*Found, error) {
	q, err := s.newSearch(ctx, caller, filter)
	if err != nil {
		return nil, err
	}
	found := &Found{most: most, today: s.planner.Today()}
	if seats, tests := q.asAgendaSearch(found.today); seats != nil {
		err = found.addFromAgendas(ctx, q.roster, seats, tests)
	} else {
		err = q.each(ctx, func(state *planner.State, filter string) error { return s.addFrom(ctx, found, state, filter) })
	}
	found.keepFirst()
	found.Coverage = q.Coverage
	return found, err
}

func (s *Service) addFrom(ctx context.Context, found *Found, state *planner.State, text string) error {
	filter, err := layout.ParseFilter(text)
	if err != nil {
		return plan.InField("filter", err)
	}
	kept, err := state.Select(filter, layout.Facts{Today: found.today, Outside: s.planner.Outside(ctx, state, nil)})
	if err != nil {
		return plan.InField("filter", err)
	}
	schedule := Schedule{ID: state.ID, Name: state.Settings.Name, Rank: state.Rank, Role: state.Role}
	for id, isKept := range kept {
		if isKept {
			found.add(schedule, digest.TaskOf(state.Analysis, plan.ID(id)))
		}
	}
	return nil
}

type taskTest func(*digest.Task) bool

// asAgendaSearch gives the seats whose agendas answer the filter, and the tests of its other terms. If they cannot, it gives none.
func (q *search) asAgendaSearch(today plan.Day) (seats []*digest.Seat, tests []taskTest) {
	if len(q.seats) != 1 || !q.allMustHold() {
		return nil, nil
	}
	for i, term := range q.terms {
		if term.Key == "member" && !term.Negated {
			seats = q.seats[i]
			continue
		}
		test := testOfTask(term, today)
		if test == nil {
			return nil, nil
		}
		tests = append(tests, func(task *digest.Task) bool { return test(task) != term.Negated })
	}
	return seats, tests
}

// testOfTask is layout's test of a sound term, or nil if a task does not hold what it needs. A test keeps the two equal.
func testOfTask(term layout.Term, today plan.Day) taskTest {
	date, _ := plan.ParseMoment(term.Value)
	switch {
	case term.Key == "from":
		return func(task *digest.Task) bool { return task.End.Day >= date.Day }
	case term.Key == "to":
		return func(task *digest.Task) bool { return task.Start.Day <= date.Day }
	case term.Key == "due":
		return func(task *digest.Task) bool {
			return task.End.Day <= date.Day || task.Deadline.Day != 0 && task.Deadline.Day <= date.Day
		}
	case term.Key == "status":
		status := layout.Fold(term.Value)
		return func(task *digest.Task) bool { return plan.StatusNames[task.Status] == status }
	case term.Is("milestone"):
		return func(task *digest.Task) bool { return task.Milestone }
	case term.Is("inactive"):
		return func(task *digest.Task) bool { return task.Inactive }
	case term.Is("late"):
		return func(task *digest.Task) bool { return task.OverdueOn(today) || task.MissesDeadline }
	}
	return nil
}

func (f *Found) addFromAgendas(ctx context.Context, roster *digest.Roster, seats []*digest.Seat, tests []taskTest) error {
	agendas, err := roster.Agendas(ctx, seats)
	if err != nil {
		return err
	}
	type blockOf struct {
		schedule *planner.Digested
		block    plan.ID
	}
	seen := map[blockOf]bool{} // a name may mean two members of one block
	for i, seat := range seats {
		for j := range agendas[i].Tasks {
			task := &agendas[i].Tasks[j]
			fails := func(test taskTest) bool { return !test(task) }
			if block := (blockOf{seat.Schedule, task.Block}); !slices.ContainsFunc(tests, fails) && !seen[block] {
				seen[block] = true
				f.add(scheduleOf(seat.Schedule.Listing), *task)
			}
		}
	}
	return nil
}

// spareTasks is how many more than needed are gathered between two sorts.
const spareTasks = 4_096

func (f *Found) add(schedule Schedule, task digest.Task) {
	task.Percent = 0
	task.HasLeft = false
	f.Total++
	f.Tasks = append(f.Tasks, Task{Schedule: schedule, Task: task, Overdue: task.OverdueOn(f.today)})
	if len(f.Tasks)/2-spareTasks > f.most {
		f.keepFirst()
	}
}

func (f *Found) keepFirst() {
	slices.SortFunc(f.Tasks, func(a, b Task) int {
		if order := cmp.Or(cmp.Compare(a.Start.Day, b.Start.Day), cmp.Compare(a.End.Day, b.End.Day)); order != 0 {
			return order
		}
		return cmp.Or(byName(a.Schedule, b.Schedule), cmp.Compare(a.Block, b.Block))
	})
	f.Tasks = f.Tasks[:min(len(f.Tasks), f.most)]
}
