package forms

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cells"
	"github.com/palmaplan/palmaplan/server/fields"
)

// The forms that only a reader of the schedule's past is offered.
const (
	SaveVersion    = "save_version"
	RestoreVersion = "restore_version"
)

var noSubject = About{Each: func(*cells.Table) []string { return []string{""} }}

// scheduleForms are about the whole schedule, its calendars, its custom fields and its versions.
var scheduleForms = []*Form{
	{
		Op: "set_settings", About: noSubject, Updates: true, InMenu: true,
		Title: say("Schedule settings", "Réglages du planning"),
		Inputs: []Input{
			setting(Input{Name: "name", Label: nameLabel, Required: true}),
			setting(Input{Name: "start", Label: say("Start", "Début"), Example: dateExample, Required: true, Half: true}),
			setting(Input{Name: "deadline", Label: say("Deadline", "Échéance"), Example: dateExample, Half: true}),
			setting(Input{Name: "mode", Label: say("Mode", "Mode"), Control: OneOf, Options: modes}),
			setting(Input{Name: "status_date", Label: statusDateLabel, Example: dateExample, Half: true}),
			{
				Name: "calendar", Label: say("Calendar", "Calendrier"), Control: OneOf, Options: calendars, Half: true,
				Value: func(s Subject) string { return idOrNone(plan.KindCalendar, s.Settings.Calendar) },
			},
			setting(Input{Name: "notes", Label: notesLabel, Control: Paragraphs, Rare: true}),
			setting(Input{
				Name: "out_of_sequence", Label: say("A block that started before its predecessor ended", "Un bloc commencé avant la fin de son prédécesseur"),
				Control: OneOf, Options: worded(plan.OutOfSequenceNames[:], outOfSequenceWords), Rare: true,
			}),
			setting(Input{Name: "critical_float", Label: say("Critical up to a float of", "Critique jusqu’à une marge de"), Example: say("0d", "0j"), Rare: true}),
			rule("from_finish", say("Plan backward from the deadline", "Planifier à rebours depuis l’échéance")),
			rule("links_first", say("Links outrank constraints", "Les liens priment sur les contraintes")),
			rule("open_ends_critical", say("Blocks with no successor are critical", "Les blocs sans successeur sont critiques")),
			rule("longest_path", say("The critical path is the longest path", "Le chemin critique est le plus long chemin")),
		},
	},
	{
		Op: "reschedule_unfinished", About: noSubject, Verb: &rescheduleVerb,
		Title: say("Set the status date and move unfinished work", "Fixer la date d’état et reporter le travail restant"),
		Help:  say("Work that is not done by that day moves to after it.", "Le travail qui n’est pas fait ce jour-là passe après."),
		Inputs: []Input{
			{Name: "status_date", Label: statusDateLabel, Value: func(s Subject) string { return (s.Today - 1).String() }, Required: true},
			modeInput,
		},
	},
	{
		Name: "reschedule_all", Op: "reschedule", About: noSubject, Verb: &rescheduleVerb,
		Title: say("Reschedule everything", "Tout replanifier"), Help: rescheduleHelp,
	},
	{
		Op: "set_calendar", About: aCalendar, Updates: true,
		Title: say("Calendar and holidays", "Calendrier et jours fériés"),
		Inputs: slices.Concat([]Input{
			{Name: "working_days", Label: workingDaysLabel, Control: SomeOf, Options: worded(weekdays, weekdayWords), Value: workingDays, Required: true},
			{Name: "hours", Label: hoursLabel, Example: hoursExample, Value: func(s Subject) string { return hoursText(s.calendar().UsualHours()) }, Required: true},
			{Name: "holidays", Label: holidaysLabel, Control: OneOf, Options: orElse(noneWord, countries), Value: stored(plan.KindCalendar, "holidays")},
			{Name: "name", Label: nameLabel, Value: stored(plan.KindCalendar, "name"), Required: true, Rare: true},
		}, dayHoursInputs()),
		Complete: func(s Subject, command cells.Command) {
			command["calendar"] = s.first(plan.KindCalendar).String()
			var days []cells.Command
			for day, hours := range gather(command, weekdays...) {
				days = append(days, cells.Command{"day": day, "hours": hours})
			}
			if days != nil {
				command["day_hours"] = days
			}
		},
	},
	{
		Name: "add_days_off", Op: "set_calendar", About: aCalendar, Verb: &addVerb,
		Title: say("Add days off", "Ajouter des jours chômés"),
		Inputs: []Input{
			{Name: "from", Label: say("First day", "Premier jour"), Example: dateExample, Required: true, Half: true},
			{Name: "to", Label: lastDayLabel, Example: sameDay, Half: true},
			{Name: "name", Label: nameLabel, Example: say("Shutdown", "Fermeture")},
			{Name: "hours", Label: say("Or work these hours on those days", "Ou travailler ces heures ces jours-là"), Example: hoursExample, Rare: true},
		},
		Complete: func(s Subject, command cells.Command) {
			command["calendar"] = s.first(plan.KindCalendar).String()
			command["add_exceptions"] = []cells.Command{gather(command, "from", "to", "name", "hours")}
		},
	},
	{
		Name: "remove_days_off", Op: "set_calendar", Verb: &removeVerb,
		About:  aCalendar.where(func(s Subject) bool { return len(s.calendar().Exceptions) > 0 }),
		Title:  say("Remove days off", "Retirer des jours chômés"),
		Inputs: []Input{{Name: "remove_exceptions", Label: say("Days", "Jours"), Control: SomeOf, Options: exceptions, Required: true}},
		Complete: func(s Subject, command cells.Command) {
			command["calendar"] = s.first(plan.KindCalendar).String()
			var ranges []cells.Command
			chosen, _ := command["remove_exceptions"].([]string)
			for _, days := range chosen {
				from, to, _ := strings.Cut(days, " ")
				ranges = append(ranges, cells.Command{"from": from, "to": to})
			}
			command["remove_exceptions"] = ranges
		},
	},
	{
		Op: "add_calendar", About: noSubject, Verb: &addVerb,
		Title: say("Add a calendar", "Ajouter un calendrier"),
		Help:  say("A block takes it in its details, under More.", "Un bloc le prend dans ses détails, sous Plus."),
		Inputs: []Input{
			{Name: "name", Label: nameLabel, Required: true},
			{Name: "working_days", Label: workingDaysLabel, Control: SomeOf, Options: worded(weekdays, weekdayWords), Value: always("mon,tue,wed,thu,fri"), Required: true},
			{Name: "hours", Label: hoursLabel, Example: hoursExample},
			{Name: "holidays", Label: holidaysLabel, Control: OneOf, Options: orElse(noneWord, countries)},
		},
	},
	{
		Name: "delete_calendar", Op: "delete", Verb: &deleteVerb,
		About:    aCalendar.where(func(s Subject) bool { return s.calendar().ID != s.Settings.Calendar }),
		Title:    say("Delete a calendar", "Supprimer un calendrier"),
		Complete: func(s Subject, command cells.Command) { command["items"] = s.ids(plan.KindCalendar) },
	},
	{
		Name: "funds", Op: "set_settings", About: noSubject, Updates: true, Money: true,
		Title: say("Currency and budget", "Devise et budget"),
		Help:  say("Another currency keeps every figure, and converts nothing.", "Une autre devise garde tous les chiffres, sans rien convertir."),
		Inputs: []Input{
			setting(Input{Name: "currency", Label: say("Currency", "Devise"), Example: say("EUR", "EUR"), Half: true}),
			setting(Input{Name: "budget", Label: say("Budget", "Budget"), Half: true}),
		},
	},
	{
		Op: "add_field", About: noSubject, Verb: &addVerb,
		Title: say("Add a custom field", "Ajouter un champ personnalisé"),
		Inputs: []Input{
			{Name: "name", Label: nameLabel, Required: true, Half: true},
			{Name: "type", Label: say("Type", "Type"), Control: OneOf, Options: fieldTypes, Half: true},
			{Name: "choices", Label: choicesLabel, Example: listExample, Control: List},
			{Name: "money", Label: moneyFieldLabel, Control: Flag, Only: seesMoney},
		},
		Complete: func(_ Subject, command cells.Command) {
			if command["choices"] != nil && command["type"] == "text" { // the type was left as it opened
				delete(command, "type")
			}
		},
	},
	{
		Op: "update_field", About: aField, Updates: true,
		Title: say("Change a custom field", "Modifier un champ personnalisé"),
		Inputs: []Input{
			{Name: "name", Label: nameLabel, Value: asNamed, Required: true, Half: true},
			{Name: "type", Label: say("Type", "Type"), Control: OneOf, Options: fieldTypes, Value: func(s Subject) string { return plan.FieldTypeNames[s.field().Type] }, Half: true},
			{Name: "choices", Label: choicesLabel, Example: listExample, Control: List, Value: func(s Subject) string { return strings.Join(s.field().Choices, ", ") }},
			{Name: "money", Label: moneyFieldLabel, Control: Flag, Only: seesMoney, Value: func(s Subject) string { return fields.FlagValue(s.field().Money).Text }},
			{Name: "clear_misfits", Label: say("Clear the values that no longer fit", "Effacer les valeurs qui ne conviennent plus"), Control: Flag},
			{Name: "old", Label: say("Replace the value", "Remplacer la valeur"), Rare: true, Half: true},
			{Name: "new", Label: say("With", "Par"), Rare: true, Half: true},
		},
		Complete: func(s Subject, command cells.Command) {
			command["field"] = s.Text
			pair := gather(command, "old", "new")
			if old, given := pair["old"].(string); given {
				replacement, _ := pair["new"].(string)
				command["replace"] = map[string]string{old: replacement}
			}
		},
	},
	{
		Op: "delete_field", About: aField, Verb: &deleteVerb,
		Title:    say("Delete a custom field", "Supprimer un champ personnalisé"),
		Help:     say("Its values are deleted too.", "Ses valeurs sont supprimées aussi."),
		Complete: named("field"),
	},
	{
		Op: SaveVersion, About: aVersion,
		Title:  say("Save a baseline", "Enregistrer une référence"),
		Help:   say("It keeps today’s plan under a name, to compare with later.", "Le planning d’aujourd’hui est gardé sous un nom, pour comparer plus tard."),
		Inputs: []Input{{Name: "name", Label: nameLabel, Example: say("Baseline", "Référence"), Required: true}},
	},
	{
		Op: RestoreVersion, About: aVersion, Verb: &restoreVerb,
		Title:    say("Restore a baseline", "Restaurer une référence"),
		Help:     say("The whole plan goes back to what it was then. You can undo this.", "Tout le planning redevient ce qu’il était alors. Vous pouvez l’annuler."),
		Complete: named("version"),
	},
}

// setting opens an input on the schedule's setting of the same name.
func setting(input Input) Input {
	input.Value = stored(plan.KindSettings, input.Name)
	return input
}

func rule(name string, label plan.Phrase) Input {
	return setting(Input{Name: name, Label: label, Control: Flag, Rare: true})
}

func dayHoursInputs() []Input {
	var inputs []Input
	for day, name := range weekdays {
		hours := func(s Subject) string { return hoursText(s.calendar().Week[day]) }
		inputs = append(inputs, Input{Name: name, Label: weekdayWords[day], Example: say("off", "chômé"), Value: hours, Rare: true, Half: true})
	}
	return inputs
}
