package fields

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var groupFields = []*Field{
	structure("ID"),
	{
		Name: "name", Label: nameLabel, Model: storedIn("Name"),
		SetBy: "update_group", Audience: Everyone, Change: Listed, QuietWhenNew: true,
	},
	{
		Name: "parent", Label: groupLabel, Model: storedIn("Parent"), Type: Reference, Print: printing(groupParent),
		Audience: Everyone, Change: Listed, QuietWhenNew: true, Tools: InFull, ToolLine: &insideLine,
	},
	order(),
	{
		Name: "not_before", Label: plan.Phrase{EN: "earliest start", FR: "début au plus tôt"}, Model: storedIn("NotBefore"), Type: StartDate,
		SetBy: "update_group", Change: Listed, Tools: InOutline, ToolLine: &plan.Phrase{EN: "not before {0}", FR: "pas avant {0}"},
	},
	{
		Name: "pinned_end", Label: plan.Phrase{EN: "pinned end", FR: "fin épinglée"}, Model: storedIn("PinnedEnd"), Type: EndDate,
		Change: Listed, Tools: InOutline, ToolLine: &plan.Phrase{EN: "pinned until {0}", FR: "épinglé jusqu’au {0}"},
	},
	{
		Name: "deadline", Label: deadlineLabel, Model: storedIn("Deadline"), Type: EndDate,
		SetBy: "update_group", Change: Listed, Tools: InOutline, Column: deadlineColumn,
	},
	{
		Name: "color", Label: colorLabel, Model: storedIn("Color"), Type: Color,
		SetBy: "update_group", Audience: Everyone, Change: Listed, QuietWhenNew: true, Tools: InFull, Column: colorColumn,
	},
	{
		Name: "notes", Label: notesLabel, Model: storedIn("Notes"), Type: Paragraphs,
		SetBy: "update_group", Tools: InFull, ToolLine: &notesLine, ToolLimit: 2_000, Column: notesColumn,
	},
	{
		Name: "members", Label: plan.Phrase{EN: "own assignees", FR: "affectations propres"}, Model: storedIn("Assignments"), Type: List, Print: printing(ownAssignments),
		SetBy: "update_group", Change: Listed, Tools: InFull,
	},
	groupCost, groupFixedCost,
	sourceID(NotInTools),
	customValues(),
}

var lineFields = []*Field{
	structure("ID"),
	{
		Name: "name", Label: nameLabel, Model: storedIn("Name"),
		SetBy: "update_line", Audience: Everyone, Change: Listed, QuietWhenNew: true,
	},
	{
		Name: "group", Label: groupLabel, Model: storedIn("Group"), Type: Reference, Print: printing(lineGroup),
		Audience: Everyone, Change: Listed, QuietWhenNew: true,
	},
	order(),
	{
		Name: "member", Label: memberLabel, Model: storedIn("Member"), Print: printing(lineMember),
		SetBy: "update_line", Tools: InOutline, ToolLine: &valueAlone,
	},
}

var actionFields = []*Field{
	structure("ID"),
	order(),
	{
		Name: "label", Label: plan.Phrase{EN: "label", FR: "libellé"}, Model: storedIn("Label"),
		SetBy: "update_action", Audience: Everyone, QuietWhenNew: true,
	},
	{
		Name: "status", Label: plan.Phrase{EN: "status", FR: "statut"}, Model: storedIn("Status"), Print: printing(actionStatus),
		SetBy: "update_action", Audience: Everyone, NotCopied: true, Tools: InOutline, ToolLine: &valueAlone,
	},
	{
		Name: "member", Label: memberLabel, Model: storedIn("Member"), Print: printing(actionMember),
		SetBy: "update_action", Audience: Everyone, Tools: InOutline, ToolLine: &valueAlone,
	},
	{
		Name: "due", Label: plan.Phrase{EN: "due date", FR: "échéance"}, Model: storedIn("Due"), Type: Day,
		SetBy: "update_action", Audience: Everyone, NotCopied: true, Tools: InOutline, ToolLine: &plan.Phrase{EN: "due {0}", FR: "pour le {0}"},
	},
	{
		Name: "block", Label: plan.Phrase{EN: "block", FR: "bloc"}, Model: storedIn("Block"), Type: Reference, Print: printing(actionBlock),
		Audience: Everyone, Tools: InOutline, ToolLine: &insideLine,
	},
}

var linkFields = []*Field{
	structure("ID"),
	{
		Name: "ends", Label: plan.Phrase{EN: "ends", FR: "extrémités"}, Model: storedIn("From", "To"), Type: Structure,
		Audience: Everyone, QuietWhenNew: true,
	},
	{
		Name: "type", Label: plan.Phrase{EN: "type and lag", FR: "type et décalage"}, Model: storedIn("Type", "Lag"), Print: printing(linkType),
		Audience: Everyone, Change: Listed, QuietWhenNew: true,
	},
}

// order is the place of a group, a line or an action among the others of its parent.
func order() *Field {
	return &Field{Model: storedIn("Order"), Type: Structure, Audience: Everyone, Change: Reordered, QuietWhenNew: true}
}

func groupParent(a *layout.Analysis, g *plan.Group) Value {
	return referenceValue(a, plan.KindGroup, g.Parent)
}

func lineGroup(a *layout.Analysis, l *plan.Line) Value {
	return referenceValue(a, plan.KindGroup, l.Group)
}

func lineMember(a *layout.Analysis, l *plan.Line) Value { return memberName(a, l.Member) }

func actionMember(a *layout.Analysis, action *plan.Action) Value { return memberName(a, action.Member) }

func actionBlock(a *layout.Analysis, action *plan.Action) Value {
	return referenceValue(a, plan.KindBlock, action.Block)
}

func actionStatus(_ *layout.Analysis, action *plan.Action) Value {
	return Value{Text: plan.StatusNames[action.Status]}
}

func memberName(a *layout.Analysis, id plan.ID) Value {
	return Value{Text: a.Name(plan.Ref{Kind: plan.KindMember, ID: id})}
}

func linkType(a *layout.Analysis, link *plan.Link) Value { return spelledValue(a.SpellLink(link)) }

func ownAssignments(a *layout.Analysis, group *plan.Group) Value {
	return assignments(a, &plan.Block{Assignments: group.Assignments})
}
