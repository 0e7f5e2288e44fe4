package cells

import (
	"cmp"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
)

// The forms of the kanban and the agenda send only the fields that the user changed, so that they overwrite nobody else's.
// With no Item, they add one.

func newBoardEdit(op string) Edit {
	switch op {
	case "save_card":
		return &SaveCard{}
	case "save_member":
		return &SaveMember{}
	case "save_absence":
		return &SaveAbsence{}
	case "delete_in_agenda":
		return &DeleteInAgenda{}
	case "set_status_date":
		return &SetStatusDate{}
	case "move_unfinished":
		return &MoveUnfinished{}
	}
	return nil
}

// withGiven adds to a command the arguments that are not nil.
func withGiven(command Command, arguments map[string]*string) Command {
	for name, value := range arguments {
		if value != nil {
			command[name] = *value
		}
	}
	return command
}

// existing finds an item of a kind by its ID.
func (t *Table) existing(id string, kind plan.Kind) (plan.Ref, error) {
	ref, _ := plan.ParseRef(id)
	if ref.Kind != kind || t.Get(ref) == nil {
		return ref, plan.Refuse(plan.NotFound, deletedMeanwhile.With())
	}
	return ref, nil
}

// checkForm refuses a form whose item is gone, or whose name is left empty.
func (t *Table) checkForm(item string, kind plan.Kind, name *string) error {
	if name == nil && item == "" || name != nil && strings.TrimSpace(*name) == "" {
		return plan.Refuse(plan.Invalid, nameMissing.With())
	}
	if item == "" {
		return nil
	}
	_, err := t.existing(item, kind)
	return err
}

// SaveCard adds or changes an action.
type SaveCard struct {
	Item   string  `json:"item,omitempty"`
	Label  *string `json:"label,omitempty"`
	Block  *string `json:"block,omitempty"`
	Member *string `json:"member,omitempty"`
	Due    *string `json:"due,omitempty"`
	Status *string `json:"status,omitempty"`
}

// Steps implements Edit.
func (e SaveCard) Steps() []Step { return []Step{e.commands} }

func (e SaveCard) commands(t *Table) ([]Command, error) {
	if err := t.checkForm(e.Item, plan.KindAction, e.Label); err != nil {
		return nil, err
	}
	given := map[string]*string{"label": e.Label, "member": e.Member, "due": e.Due, "status": e.Status}
	if e.Item == "" {
		given["block"] = e.Block
		return []Command{withGiven(Command{"op": "add_action"}, given)}, nil
	}
	commands := []Command{withGiven(Command{"op": "update_action", "action": e.Item}, given)}
	if e.Block != nil {
		commands = append(commands, Command{"op": "reorder", "item": e.Item, "into": *e.Block})
	}
	return commands, nil
}

// SaveMember adds or changes a person.
type SaveMember struct {
	Item     string  `json:"item,omitempty"`
	Name     *string `json:"name,omitempty"`
	Role     *string `json:"role,omitempty"`
	Capacity *string `json:"capacity,omitempty"`
	Days     *string `json:"days,omitempty"` // the weekdays worked, apart by commas
	Hours    *string `json:"hours,omitempty"`
	Rate     *string `json:"rate,omitempty"`
	Person   *string `json:"person,omitempty"`
}

// Steps implements Edit.
func (e SaveMember) Steps() []Step { return []Step{e.commands} }

func (e SaveMember) commands(t *Table) ([]Command, error) {
	if err := t.checkForm(e.Item, plan.KindMember, e.Name); err != nil {
		return nil, err
	}
	command := Command{"op": "add_member"}
	if e.Item != "" {
		command = Command{"op": "update_member", "member": e.Item}
	}
	withGiven(command, map[string]*string{"name": e.Name, "role": e.Role, "hours": e.Hours, "rate": e.Rate, "person": e.Person})
	if e.Capacity != nil {
		capacity, err := readPercent(cmp.Or(strings.TrimSpace(*e.Capacity), "100"))
		if err != nil {
			return nil, err
		}
		command["capacity"] = capacity
	}
	if e.Days != nil {
		if *e.Days == "" {
			return nil, plan.Refuse(plan.Invalid, noDayTicked.With())
		}
		command["working_days"] = SplitList(*e.Days)
	}
	ref, _ := plan.ParseRef(e.Item)
	member := t.Member(ref.ID)
	if member != nil && e.Hours != nil && *e.Hours == "" {
		command["hours"] = fields.HoursText(t.Calendar(member.Calendar).UsualHours())
	}
	if member != nil && e.Rate != nil && HasDatedRates(member) {
		command["rate_from"] = t.Today.String()
	}
	return []Command{command}, nil
}

// HasDatedRates reports whether a member's rate changes over time. A new one then counts from today, and leaves the others.
func HasDatedRates(member *plan.Member) bool { return len(member.RatesIn(0)) > 1 }
