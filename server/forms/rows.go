package forms

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cells"
)

// rowForms are about the selected blocks and groups.
var rowForms = []*Form{
	{
		Name: "link_to", Op: "add_link", Verb: &linkVerb, InMenu: true,
		Title:  say("Link to another block", "Lier à un autre bloc"),
		Inputs: linkInputs(selectedName(0), selectedName(1)),
	},
	{
		Name: LinkAcross, Op: "add_link", Verb: &linkVerb, InMenu: true,
		About: oneRow.where(func(s Subject) bool { return s.OpenOther != nil }),
		Title: say("Wait for another schedule", "Attendre un autre planning"), Help: acrossHelp,
		Inputs: []Input{
			{Name: "from_schedule", Label: say("Schedule", "Planning"), Control: OneOf, Options: otherSchedules, Required: true},
			{Name: "from", Label: say("What it waits for there", "Ce qu’il y attend"), Example: nameExample, Control: Item, Kinds: rows, In: "from_schedule", Required: true},
			linkTypeInput, lagInput,
		},
		Complete: one("to", block, group),
	},
	{
		Op: "assign", About: someRows, Verb: &assignVerb, InMenu: true,
		Title: say("Assign someone", "Affecter quelqu’un"),
		Inputs: []Input{
			{Name: "member", Label: say("Who", "Qui"), Control: Person, Options: memberNames, Required: true, Half: true},
			{Name: "percent", Label: shareLabel, Example: say("100", "100"), Control: Whole, Half: true},
			{Name: "work", Label: ownWorkLabel, Example: lengthExample, Rare: true, Half: true},
			{Name: "delay", Label: delayLabel, Example: lengthExample, Rare: true, Half: true},
			{Name: "quantity", Label: quantityLabel, Rare: true, Half: true},
			{Name: "amount", Label: amountLabel, Only: seesMoney, Rare: true, Half: true},
		},
		Complete: all("blocks"),
	},
	{
		Op: "update_progress", About: oneBlock, Updates: true, InMenu: true,
		Title: say("Record progress", "Saisir l’avancement"),
		Inputs: []Input{
			{Name: "percent", Label: say("Done, in %", "Fait, en %"), Control: Whole, Value: percentDone, Half: true},
			{Name: "remaining", Label: say("Time left", "Durée restante"), Example: lengthExample, Value: stored(block, "remaining"), Half: true},
			{Name: "actual_start", Label: say("Started on", "Commencé le"), Example: dateExample, Value: stored(block, "actual_start"), Half: true},
			{Name: "actual_end", Label: say("Finished on", "Terminé le"), Example: dateExample, Value: stored(block, "actual_end"), Half: true},
		},
		Complete: one("block", block),
	},
	{
		Op: "reschedule", About: someRows, Verb: &rescheduleVerb, InMenu: true,
		Title: say("Reschedule", "Replanifier"), Help: rescheduleHelp,
		Complete: all("blocks"),
	},
	{
		Op: "move_periods", About: someRows, Verb: &moveVerb,
		Title: say("Move earlier or later", "Avancer ou retarder"),
		Inputs: []Input{
			{Name: "by", Label: say("By", "De"), Example: say("3d, or -1w", "3j, ou -2j"), Half: true},
			{Name: "to", Label: say("Or to start on", "Ou pour commencer le"), Example: dateExample, Half: true},
			modeInput,
		},
		Complete: all("blocks"),
	},
	{
		Op: "split_block", About: oneBlock.where(func(s Subject) bool { return !s.block().Milestone() }), Verb: &splitVerb, InMenu: true,
		Title: say("Split with a pause", "Fractionner par une pause"),
		Inputs: []Input{
			{Name: "from", Label: say("First day of the pause", "Premier jour de la pause"), Example: dateExample, Required: true, Half: true},
			{Name: "to", Label: lastDayLabel, Example: sameDay, Half: true},
			modeInput,
		},
		Complete: one("block", block),
	},
	{
		Name: "join", Op: "split_block", About: oneBlock.where(func(s Subject) bool { return len(s.block().Pauses) > 0 }), Verb: &removeVerb, InMenu: true,
		Title: say("Remove the pauses", "Retirer les pauses"),
		Complete: func(s Subject, command cells.Command) {
			command["block"] = s.first(block).String()
			command["join"] = true
		},
	},
	{
		Op: "duplicate", About: oneRow, Verb: &duplicateVerb, InMenu: true,
		Title: say("Duplicate", "Dupliquer"),
		Inputs: []Input{
			{Name: "name", Label: say("Name of the copy", "Nom de la copie"), Value: copyName, Required: true},
			{Name: "by", Label: say("Later by", "Plus tard de"), Example: lengthExample},
		},
		Complete: one("item", block, group),
	},
	{
		Name: "constraint", Op: "update_block", About: someBlocks,
		Title: say("Set a constraint", "Poser une contrainte"),
		Inputs: []Input{
			{Name: "constraint", Label: say("Constraint", "Contrainte"), Control: OneOf, Options: Constraints, Value: constraintKind, Required: true},
			{Name: "constraint_date", Label: say("Date", "Date"), Example: dateExample, Value: constraintDate},
		},
		Complete: func(s Subject, command cells.Command) {
			command["blocks"] = s.ids(block)
			if command["constraint"] == "asap" || command["constraint"] == "alap" {
				delete(command, "constraint_date")
			}
		},
	},
	{
		Name: "tags", Op: "update_block", About: someRows, Updates: true,
		Title: say("Add or remove tags", "Ajouter ou retirer des étiquettes"),
		Inputs: []Input{
			{Name: "add_tags", Label: say("Tags to add", "Étiquettes à ajouter"), Example: listExample, Control: List},
			{Name: "remove_tags", Label: say("Tags to remove", "Étiquettes à retirer"), Example: listExample, Control: List},
		},
		Complete: all("blocks"),
	},
	{
		Op: "add_action", About: oneBlock, Verb: &addVerb,
		Title: say("Add an action", "Ajouter une action"),
		Inputs: []Input{
			{Name: "label", Label: nameLabel, Required: true},
			{Name: "member", Label: say("Who", "Qui"), Control: OneOf, Options: orElse(nobodyWord, members), Half: true},
			{Name: "due", Label: dueLabel, Example: dateExample, Half: true},
		},
		Complete: one("block", block),
	},
	{
		Op: "reorder", About: oneRow, Verb: &moveVerb,
		Title:  say("Put in another group or line", "Mettre dans un autre groupe ou une autre ligne"),
		Inputs: []Input{{Name: "into", Label: say("Group or line", "Groupe ou ligne"), Example: topLevel, Control: Item, Kinds: []plan.Kind{group, plan.KindLine}}},
		Complete: func(s Subject, command cells.Command) {
			command["item"] = s.first(block, group).String()
			if command["into"] == nil {
				command["into"] = ""
			}
		},
	},
	{
		Op: "update_line", About: oneBlock, Updates: true,
		Title: say("Name the block’s line", "Nommer la ligne du bloc"), Help: lineHelp,
		Inputs: []Input{
			{Name: "name", Label: nameLabel, Value: func(s Subject) string { return s.Lines[s.block().Line].Name }},
			{Name: "member", Label: lineMemberLabel, Control: OneOf, Options: orElse(nobodyWord, members), Value: lineMember},
		},
		Complete: func(s Subject, command cells.Command) { command["line"] = plan.LineRef(s.block().Line).String() },
	},
	{
		Op: "update_group", About: oneRow.where(func(s Subject) bool { return len(s.Refs(group)) == 1 }), Updates: true, InMenu: true,
		Title: say("Pin or staff the group", "Épingler le groupe ou y affecter quelqu’un"),
		Inputs: []Input{
			{Name: "pinned", Label: say("Pinned: links into it move nothing", "Épinglé : les liens qui y mènent ne déplacent rien"), Control: Flag, Value: groupPinned},
			{Name: "pinned_end", Label: say("Pinned until", "Épinglé jusqu’au"), Example: dateExample, Value: stored(group, "pinned_end"), Rare: true},
			{Name: "members", Label: say("Its own people, for as long as it lasts", "Ses propres personnes, pour toute sa durée"), Example: say("Ada 10%, Noor", "Ada 10%, Noor"), Control: List, Value: groupPeople},
		},
		Complete: one("group", group),
	},
	{
		Op: "update_series", About: anOccurrence, Updates: true, InMenu: true,
		Title: say("Change the whole series", "Modifier toute la série"), Help: seriesHelp,
		Inputs: []Input{
			{Name: "label", Label: nameLabel, Value: stored(block, "label"), Required: true},
			{Name: "start", Label: say("The next one starts on", "La prochaine commence le"), Example: unchanged, Half: true},
			{Name: "duration", Label: durationLabel, Value: stored(block, "duration"), Half: true},
			{Name: "repeat", Label: repeatLabel, Control: OneOf, Options: orElse(unchanged, repeats), Half: true},
			{Name: "until", Label: untilLabel, Example: unchanged, Half: true},
			{Name: "members", Label: peopleLabel, Control: List, Value: func(s Subject) string { return s.AssignmentsText(s.block().Assignments) }},
		},
		Complete: one("series", block),
	},
	{
		Op: "delete_series", About: anOccurrence, Verb: &deleteVerb, InMenu: true,
		Title: say("Delete the series", "Supprimer la série"), Help: seriesHelp,
		Complete: one("series", block),
	},
	{
		Name: "repeat", Op: "add_block", Verb: &addVerb,
		Title: say("Add a repeating block", "Ajouter un bloc récurrent"),
		Inputs: []Input{
			{Name: "label", Label: nameLabel, Required: true},
			{Name: "start", Label: say("First on", "D’abord le"), Example: dateExample, Required: true, Half: true},
			{Name: "duration", Label: durationLabel, Example: say("1d, or 2h", "1j, ou 2h"), Half: true},
			{Name: "repeat", Label: repeatLabel, Control: OneOf, Options: repeats, Value: always("weekly"), Required: true, Half: true},
			{Name: "until", Label: untilLabel, Example: dateExample, Required: true, Half: true},
			{Name: "members", Label: peopleLabel, Example: listExample, Control: List},
			groupInput,
		},
	},
	{
		Op: "add_line", Verb: &addVerb,
		Title: say("Add a line for several blocks", "Ajouter une ligne pour plusieurs blocs"), Help: lineHelp,
		Inputs: []Input{
			{Name: "name", Label: nameLabel, Required: true},
			groupInput,
			{Name: "member", Label: lineMemberLabel, Control: OneOf, Options: orElse(nobodyWord, members)},
		},
	},
}

// partForms are about what the details pane lists, which opens them.
var partForms = []*Form{
	{
		Name: "link_from", Op: "add_link", Verb: &linkVerb,
		Title:  say("Link from another block", "Lier depuis un autre bloc"),
		Inputs: linkInputs(nil, selectedName(0)),
	},
	{
		Op: "update_link", About: having(plan.KindLink), Updates: true,
		Title:    say("Change a link", "Modifier un lien"),
		Inputs:   []Input{linkTypeInput, lagInput},
		Complete: one("link", plan.KindLink),
	},
	{
		Name: "assignment", Op: "assign", About: anAssignment, Updates: true,
		Title: say("Change an assignment", "Modifier une affectation"),
		Inputs: []Input{
			{Name: "percent", Label: shareLabel, Control: Whole, Only: memberIs(plan.Person), Value: func(s Subject) string { return strconv.Itoa(int(s.assignment().Percent)) }},
			{Name: "work", Label: ownWorkLabel, Example: lengthExample, Only: memberIs(plan.Person), Value: func(s Subject) string { return s.length(s.assignment().Work) }, Half: true},
			{Name: "delay", Label: delayLabel, Example: lengthExample, Only: memberIs(plan.Person), Value: func(s Subject) string { return s.length(s.assignment().Delay) }, Half: true},
			{Name: "quantity", Label: quantityLabel, Example: unchanged, Only: memberIs(plan.Material)},
			{Name: "amount", Label: amountLabel, Example: unchanged, Only: memberIs(plan.Expense)},
			{Name: "rate_table", Label: say("Rates", "Tarifs"), Control: OneOf, Options: rateTables, Only: seesMoney, Value: func(s Subject) string { return rateTables(s)[s.assignment().RateTable].Value }, Rare: true},
		},
		Complete: blocksAndMember,
	},
	{
		Op: "unassign", About: anAssignment, Verb: &removeVerb,
		Title:    say("Take someone off", "Retirer quelqu’un"),
		Complete: blocksAndMember,
	},
	{
		Op: "update_action", About: having(plan.KindAction), Updates: true,
		Title: say("Change an action", "Modifier une action"),
		Inputs: []Input{
			{Name: "label", Label: nameLabel, Value: stored(plan.KindAction, "label"), Required: true},
			{Name: "member", Label: say("Who", "Qui"), Control: OneOf, Options: orElse(nobodyWord, members), Value: actionMember, Half: true},
			{Name: "due", Label: dueLabel, Example: dateExample, Value: stored(plan.KindAction, "due"), Half: true},
		},
		Complete: one("action", plan.KindAction),
	},
	{
		Name: "delete_action", Op: "delete", About: having(plan.KindAction), Verb: &deleteVerb,
		Title:    say("Delete an action", "Supprimer une action"),
		Complete: func(s Subject, command cells.Command) { command["items"] = s.ids(plan.KindAction) },
	},
	{
		Name: "notes", Op: "update_block", About: oneBlock, Updates: true,
		Title:    say("Edit the notes", "Modifier les notes"),
		Inputs:   []Input{{Name: "notes", Label: notesLabel, Control: Paragraphs, Value: stored(block, "notes")}},
		Complete: one("block", block),
	},
}

var (
	linkTypeInput = Input{Name: "type", Label: say("Type", "Type"), Control: OneOf, Options: LinkTypes, Half: true}
	lagInput      = Input{Name: "lag", Label: say("Lag", "Décalage"), Example: say("2d, -1d or 50%", "2j, -1j ou 50%"), Half: true}
	groupInput    = Input{Name: "group", Label: say("Group", "Groupe"), Example: topLevel, Control: Item, Kinds: []plan.Kind{group}, Value: groupAround}
	modeInput     = Input{Name: "mode", Label: say("What follows it", "Ce qui le suit"), Control: OneOf, Options: orElse(asUsual, modes), Rare: true}
)

func linkInputs(from, to func(Subject) string) []Input {
	return []Input{
		{Name: "from", Label: say("First", "D’abord"), Example: nameExample, Control: Item, Kinds: rows, Value: from, Required: true},
		{Name: "to", Label: say("Then", "Ensuite"), Example: nameExample, Control: Item, Kinds: rows, Value: to, Required: true},
		linkTypeInput, lagInput,
	}
}
