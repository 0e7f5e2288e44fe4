package tools

import (
	"cmp"
	"errors"
	"net/mail"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

func init() {
	register(definition{
		Name: "set_absences", Title: plan.Phrase{EN: "Set absences", FR: "Saisir des absences"}, Effect: writes,
		Description: "Add or remove a member's days away. Nothing moves: blocks that lose time are reported as risks. " +
			"Here, reason is kept with the days added, for owners only, and stays out of the history.",
	}, setAbsences)
	register(definition{
		Name: "manage_members", Title: plan.Phrase{EN: "Manage members", FR: "Gérer les membres"}, Effect: destroys,
		Description: "Add, change or remove the people who do the work, and list them. It gives nobody access. " +
			"Only an owner sees e-mail addresses and absence reasons.",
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
	return c.command(in.editArgs, in.SetAbsences)
}

type newMember struct {
	Name     string `json:"name"`
	Capacity *int   `json:"capacity,omitempty" jsonschema:"percent of full time; default 100; more for a team"`
	Role     string `json:"role,omitempty" jsonschema:"their job"`
	Email    string `json:"email,omitempty"`
}

type changedMember struct {
	edit.UpdateMember
	Email *string `json:"email,omitempty" jsonschema:"empty erases it"`
}

type membersInput struct {
	editArgs
	Add    []newMember     `json:"add,omitempty"`
	Update []changedMember `json:"update,omitempty"`
	Remove []string        `json:"remove,omitempty" jsonschema:"IDs or names"`
	Erase  bool            `json:"erase,omitempty" jsonschema:"erase for good the e-mails and reasons of removed members and absences"`
	Offset int             `json:"offset,omitempty" jsonschema:"in the list"`
}

// memberPatch is manage_members' arguments as commands.
type memberPatch struct {
	commands []edit.Command
	fields   []string          // the argument that each command came from
	emails   map[string]string // by the member's ID, or by the name of a new one
}

func (p *memberPatch) add(list string, index int, command edit.Command, member string, email *string) error {
	field := list + "[" + strconv.Itoa(index+1) + "]"
	p.commands, p.fields = append(p.commands, command), append(p.fields, field)
	if email == nil {
		return nil
	}
	address := strings.TrimSpace(*email)
	if address != "" {
		parsed, err := mail.ParseAddress(address)
		if err != nil || len(address) > 254 {
			return invalid(field+".email", notAnEmail.With(plan.Quoted(address)))
		}
		address = parsed.Address
	}
	p.emails[member] = address
	return nil
}

func (in membersInput) patch(state *planner.State) (*memberPatch, error) {
	patch := &memberPatch{emails: map[string]string{}}
	var faults []error
	// A name that is not found is left for the write to refuse, since the call may be a repeat of one that removed it.
	idOf := func(name string) string {
		if ref, err := layout.Find(state.Schedule, name, plan.KindMember); err == nil {
			return ref.String()
		}
		return name
	}
	for i, name := range in.Remove {
		// Delete takes any kind of item, so an empty update first makes sure that this one is a member.
		faults = append(faults, patch.add("remove", i, edit.UpdateMember{Member: name}, "", nil),
			patch.add("remove", i, edit.Delete{Items: []string{idOf(name)}}, "", nil))
	}
	for i, m := range in.Update {
		faults = append(faults, patch.add("update", i, m.UpdateMember, idOf(m.Member), m.Email))
	}
	for i, m := range in.Add {
		faults = append(faults, patch.add("add", i, edit.AddMember{Name: m.Name, Capacity: m.Capacity, Role: m.Role}, m.Name, &m.Email))
	}
	return patch, cmp.Or(faults...)
}

func (p *memberPatch) private(after *plan.Schedule) (store.Private, error) {
	private := store.Private{}
	for name, email := range p.emails {
		ref, err := layout.Find(after, name, plan.KindMember)
		if err != nil {
			return nil, err
		}
		private[ref] = email
	}
	return private, nil
}

// locate names the argument behind a refused command.
func (p *memberPatch) locate(err error) error {
	var refusal *plan.Refusal
	if !errors.As(err, &refusal) || refusal.Command == 0 {
		return err
	}
	return &plan.Refusal{Code: refusal.Code, Message: refusal.Message, Field: p.fields[refusal.Command-1]}
}

type membersOutput struct {
	*report
	Members     []memberItem `json:"members"`
	MoreMembers string       `json:"more_members,omitempty"`
}

func manageMembers(c *call, in membersInput) (*reply, error) {
	state, err := c.open(in.Schedule)
	if err != nil {
		return nil, err
	}
	patch, err := in.patch(state)
	if err != nil {
		return nil, err
	}
	outcome := &planner.Outcome{Before: state, After: state}
	if len(patch.commands) > 0 || in.Erase {
		write := planner.Patch{Commands: patch.commands, Private: patch.private, Erase: in.Erase}
		if outcome, err = c.planner.Apply(c.ctx, c.caller, c.write(in.editArgs), write); err != nil {
			return nil, patch.locate(err)
		}
	}
	out, members := membersOutput{report: c.writeReport(outcome)}, live(outcome.After.Members)
	if outcome.Before.Rank == outcome.After.Rank {
		out.Summary = c.say(memberCount.With(len(members), out.subject, out.Rank))
	}
	out.Summary = words(" ", out.Summary, c.sayWhen(in.Erase, &privateErased))
	var private store.Private
	if state.Role == planner.Owner {
		if private, err = c.planner.Private(c.ctx, outcome.After); err != nil {
			return nil, err
		}
	}
	out.Members = take(len(members), in.Offset, quota{100, 7_000}, func(i int) memberItem { return c.privateMember(outcome.After, members[i], private) })
	out.MoreMembers = c.moreFrom("manage_members", len(members), in.Offset, len(out.Members))
	text := c.prose()
	text.line(c.reportText(out.report))
	text.section(&membersHeading, mapped(out.Members, func(m memberItem) string { return "- " + m.line(c) }))
	text.line(out.MoreMembers)
	return &reply{Text: text.String(), Data: out}, nil
}

func (c *call) privateMember(state *planner.State, member *plan.Member, private store.Private) memberItem {
	var absences []*plan.Absence
	for _, absence := range state.Absences {
		if absence != nil && absence.Member == member.ID {
			absences = append(absences, absence)
		}
	}
	item := c.memberItem(state, member)
	item.Email = private[plan.RefOf(member)]
	item.Away = few(c, absences, func(a *plan.Absence) string {
		return words(" ", dayRange(a.First, a.Last), c.sayIf(&inBrackets, label(private[plan.RefOf(a)])))
	})
	return item
}
