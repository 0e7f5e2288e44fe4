package tools

import (
	"encoding/json"

	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/portfolio"
	"github.com/palmaplan/palmaplan/store"
)

type listInput struct {
	Deleted bool `json:"deleted,omitempty" jsonschema:"list the deleted ones instead"`
	Offset  int  `json:"offset,omitempty"`
}

type listedSchedule struct {
	ScheduleID string `json:"schedule_id"`
	Name       string `json:"name"`
	Finish     string `json:"finish,omitempty"`
	Rank       int    `json:"rank"`
	Role       string `json:"role"`
	UpdatedAt  string `json:"updated_at"`

	// A schedule that is deleted, damaged or empty has none of these.
	Health        string      `json:"health,omitempty"`
	Why           string      `json:"why,omitempty"` // it is late or at risk
	Percent       *int        `json:"percent,omitempty"`
	SlipDays      float64     `json:"slip_days,omitempty"`
	NextMilestone string      `json:"next_milestone,omitempty"`
	Missed        int         `json:"missed_deadlines,omitempty"`
	Cost          json.Number `json:"cost,omitempty"`
	Budget        json.Number `json:"budget,omitempty"`
	Currency      string      `json:"currency,omitempty"`

	line string
}

func listSchedules(c *call, in listInput) (*reply, error) {
	listings, err := c.planner.List(c.ctx, c.caller, in.Deleted)
	if err != nil {
		return nil, err
	}
	overview := &portfolio.Overview{}
	if !in.Deleted {
		overview, err = c.portfolio.Overview(c.ctx, c.caller)
		if err != nil {
			return nil, err
		}
	}
	standings := map[string]*portfolio.Standing{}
	for i := range overview.Schedules {
		standings[overview.Schedules[i].ID] = &overview.Schedules[i]
	}
	var out struct {
		Summary   string           `json:"summary"`
		Today     string           `json:"today"`
		Schedules []listedSchedule `json:"schedules"`
		More      string           `json:"more,omitempty"`
	}
	out.Schedules = take(len(listings), in.Offset, quota{100, pageSize}, func(i int) listedSchedule { return c.listed(listings[i], standings[listings[i].ID]) })
	phrase := &scheduleCount
	if in.Deleted {
		phrase = &deletedCount
	} else if len(listings) == 0 {
		phrase = &noScheduleYet
	}
	out.Summary = words(" ", c.say(phrase.With(len(listings), c.todayInWords())), c.thoseIn(overview, portfolio.Late, &thoseLate), c.thoseIn(overview, portfolio.AtRisk, &thoseAtRisk))
	out.Today = c.today().String()
	out.More = c.moreFrom("list_schedules", len(listings), in.Offset, len(out.Schedules))
	text := c.prose()
	text.line(out.Summary)
	for _, s := range out.Schedules {
		text.line("- " + s.line)
	}
	text.line(out.More)
	return &reply{Text: text.String(), Data: out}, nil
}

// thoseIn names the schedules in some health, whichever page they are on.
func (w wording) thoseIn(overview *portfolio.Overview, health portfolio.Health, phrase *plan.Phrase) string {
	var names []string
	for i := range overview.Schedules {
		if overview.Schedules[i].Health == health {
			names = append(names, overview.Schedules[i].Name)
		}
	}
	if names == nil {
		return ""
	}
	return w.say(phrase.With(len(names), words(", ", firstOf(w, names, quota{50, 1_500}, label)...)))
}

// listed words a schedule, whose standing may be nil.
func (w wording) listed(l store.Listing, standing *portfolio.Standing) listedSchedule {
	s := listedSchedule{ScheduleID: l.ID, Name: label(l.Name), Finish: l.Finish, Rank: l.Rank, Role: l.Role.String(), UpdatedAt: l.UpdatedAt.String()}
	var stands string
	if standing != nil && standing.Health != portfolio.Unplanned {
		stands = w.addStanding(&s, standing)
	}
	s.line = words(" | ", s.ScheduleID+" "+s.Name, w.sayIf(&finishesOn, s.Finish), w.say(plainRank.With(s.Rank)), s.Role, w.sayIf(&changedAt, s.UpdatedAt), stands)
	return s
}

// addStanding fills in how a schedule stands, and gives the same in words.
func (w wording) addStanding(s *listedSchedule, standing *portfolio.Standing) string {
	s.Health = portfolio.HealthNames[standing.Health]
	s.Percent = new(standing.Progress.Percent())
	s.SlipDays = standing.Slip.Float()
	s.Missed = len(standing.Missed)
	if standing.Health == portfolio.Late || standing.Health == portfolio.AtRisk {
		s.Why = w.sayLine(standing.Reason)
	}
	if next := standing.Next; next != nil {
		s.NextMilestone = label(next.Label) + " " + next.Date.String()
	}
	var slip, cost, budget string
	if standing.Slip != 0 {
		slip = w.say(slipOf.With(standing.Slip.Signed()))
	}
	if amounts := standing.Money; amounts != nil {
		s.Cost = figure(amounts.Cost, amounts.Currency)
		s.Currency = amounts.Currency
		cost = w.say(listedCost.With(money.Written(amounts.Cost, amounts.Currency)))
		if amounts.Budget != 0 {
			s.Budget = figure(amounts.Budget, amounts.Currency)
			budget = w.say(listedBudget.With(money.Written(amounts.Budget, amounts.Currency)))
		}
	}
	return words(" | ",
		w.say(listedProgress.With(*s.Percent)), slip, w.sayIf(&listedNext, s.NextMilestone), w.sayCount(&listedMissed, s.Missed),
		words(" ", cost, budget), words(". ", w.say(standing.Health.Describe()), s.Why),
	)
}
