package layout

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// ConstraintText words a block's constraint, such as "snet 2027-03-08". The default has no words.
func ConstraintText(clock *plan.Clock, b *plan.Block) string {
	constraint := b.Constraint
	name := plan.ConstraintNames[constraint.Kind]
	switch {
	case constraint.Kind == plan.AsSoonAsPossible:
		return ""
	case !constraint.Kind.Dated():
		return name
	case b.Milestone():
		return name + " " + clock.PointMoment(constraint.At).String()
	case constraint.Kind.OnFinish():
		return name + " " + clock.EndMoment(constraint.At).String()
	}
	return name + " " + clock.StartMoment(constraint.At).String()
}

// LinkText words a link's type and lag, such as "FS" or "SS+2d".
func (a *Analysis) LinkText(link *plan.Link) string {
	if link.Lag.Amount > 0 {
		return plan.LinkTypeNames[link.Type] + "+" + a.LagText(link)
	}
	return plan.LinkTypeNames[link.Type] + a.LagText(link)
}

// SpellLink is LinkText for a message.
func (a *Analysis) SpellLink(link *plan.Link) plan.Spelled { return plan.Spelled(a.LinkText(link)) }

// AssignmentsText words who works on something, such as "Ada, Noor 50%".
func (a *Analysis) AssignmentsText(assignments []plan.Assignment) string {
	text := ""
	for _, assignment := range assignments {
		if assignment.HasLeft() {
			continue
		}
		if text != "" {
			text += ", "
		}
		text += a.Members[assignment.Member].Name
		if assignment.Percent != 100 {
			text += " " + strconv.Itoa(int(assignment.Percent)) + "%"
		}
	}
	return text
}
