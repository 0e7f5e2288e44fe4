package tools

import (
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

func init() {
	register(definition{
		Name: "set_absences", Title: plan.Phrase{EN: "Set absences", FR: "Saisir des absences"}, Effect: writes,
		Description: "Add or remove a member's days away. Blocks planned by work make way; others stay, and are reported as risks. " +
			"Here, reason is kept with the days added, for owners only, not in the history. For a person, schedule may be *.",
	}, setAbsences)
	register(definition{
		Name: "manage_members", Title: plan.Phrase{EN: "Manage members", FR: "Gérer les membres"}, Effect: destroys,
		Description: "List, add, change or remove those who do the work. It gives nobody access. " +
			"With schedule *: the people shared by all schedules, and the members who may be them. " +
			"A rate needs its unit (600/d, 75/h), and reprices past work too unless rate_from is given.",
	}, manageMembers)
}

type absencesInput struct {
	editArgs
	edit.SetAbsences
}

func setAbsences(c *call, in absencesInput) (*reply, error) {
	if len(in.Add) == 0 {
		in.Reason = "" // there is no absence to keep it with, and it was promised to stay out of the history
	}
	if in.Schedule == allPeople {
		return c.setPersonAbsences(in)
	}
	return c.command(in.editArgs, in.SetAbsences)
}

type newMember struct {
	Name        string   `json:"name"`
	Capacity    *int     `json:"capacity,omitempty"`
	Role        string   `json:"role,omitempty"`
	Person      string   `json:"person,omitempty"`
	Email       string   `json:"email,omitempty"`
	WorkingDays []string `json:"working_days,omitempty"`
	Hours       string   `json:"hours,omitempty"`
	Calendar    *string  `json:"calendar,omitempty"`
	Kind        string   `json:"kind,omitempty"`
	Rate        *string  `json:"rate,omitempty"`
	CostPerUse  *string  `json:"cost_per_use,omitempty"`
}

type changedMember struct {
	edit.UpdateMember
	Email *string `json:"email,omitempty" jsonschema:"empty erases it"`
}

type membersInput struct {
	editArgs
	Add    []newMember     `json:"add,omitempty" jsonschema:"fields as in update"`
	Update []changedMember `json:"update,omitempty"`
	Remove []string        `json:"remove,omitempty"`
	Me     string          `json:"me,omitempty" jsonschema:"the user's own name, for member:me"`
	Join   []string        `json:"join,omitempty" jsonschema:"people whose offered members to join"`
	Erase  bool            `json:"erase,omitempty" jsonschema:"for good: e-mails and reasons of what was removed"`
	Offset int             `json:"offset,omitempty"`
}

func (in membersInput) changes() planner.MemberChanges {
	return planner.MemberChanges{
		Remove: in.Remove,
		Update: mapped(in.Update, func(m changedMember) planner.MemberUpdate { return planner.MemberUpdate(m) }),
		Add: mapped(in.Add, func(m newMember) planner.NewMember {
			pay := edit.Pay{Kind: m.Kind, Rate: m.Rate, CostPerUse: m.CostPerUse}
			week := edit.WorkWeek{WorkingDays: m.WorkingDays, Hours: m.Hours, Calendar: m.Calendar}
			return planner.NewMember{AddMember: edit.AddMember{Name: m.Name, Capacity: m.Capacity, Role: m.Role, Person: m.Person, Pay: pay, WorkWeek: week}, Email: m.Email}
		}),
		Erase: in.Erase,
	}
}

type membersOutput struct {
	*report
	Members     []string `json:"members"`
	MoreMembers string   `json:"more_members,omitempty"`
	Matches     []string `json:"matches,omitempty"`
}

func manageMembers(c *call, in membersInput) (*reply, error) {
	if in.Schedule == allPeople {
		return c.managePeople(in)
	}
	if in.Me != "" || len(in.Join) > 0 {
		return nil, invalid("schedule", needsAllPeople.With())
	}
	outcome, err := c.planner.ChangeMembers(c.ctx, c.caller, c.write(in.editArgs), in.changes())
	if err != nil {
		return nil, err
	}
	out := membersOutput{report: c.writeReport(outcome)}
	members := live(outcome.After.Members)
	if outcome.Before.Rank == outcome.After.Rank {
		out.Summary = c.say(memberCount.With(len(members), out.subject, out.Rank))
	}
	out.Summary = words(" ", out.Summary, c.sayWhen(in.Erase, &privateErased))
	var private store.Private
	if outcome.After.Role == planner.Owner {
		private, err = c.planner.Private(c.ctx, outcome.After)
		if err != nil {
			return nil, err
		}
	}
	out.Members = take(len(members), in.Offset, quota{100, 7_000}, func(i int) string { return c.privateMember(outcome.After, members[i], private).line(c) })
	out.MoreMembers = c.moreFrom("manage_members", len(members), in.Offset, len(out.Members))
	out.Matches, err = c.matchesIn(outcome.After)
	if err != nil {
		return nil, err
	}
	text := c.prose()
	text.line(c.reportText(out.report))
	text.section(&membersHeading, bulleted(out.Members))
	text.line(out.MoreMembers)
	text.section(&matchesHereHeading, bulleted(out.Matches))
	return &reply{Text: text.String(), Data: out}, nil
}

func (w wording) privateMember(state *planner.State, member *plan.Member, private store.Private) memberItem {
	var absences []*plan.Absence
	for _, absence := range state.Absences {
		if absence != nil && absence.Member == member.ID {
			absences = append(absences, absence)
		}
	}
	item := w.memberItem(state, member)
	item.Email = private[plan.RefOf(member)]
	item.Away = few(w, absences, func(a *plan.Absence) string {
		return words(" ", dayRange(a.First, a.Last), w.sayIf(&inBrackets, label(private[plan.RefOf(a)])))
	})
	return item
}
