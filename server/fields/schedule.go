package fields

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var settingsFields = []*Field{
	{
		Name: "name", Label: nameLabel, Model: storedIn("Name"),
		SetBy: "set_settings", Audience: Everyone,
	},
	{
		Name: "start", Label: plan.Phrase{EN: "start", FR: "début"}, Model: storedIn("Start"), Type: StartDate,
		SetBy: "set_settings",
	},
	{
		Name: "calendar", Label: calendarLabel, Model: storedIn("Calendar"), Type: Reference, Print: printing(defaultCalendar),
		SetBy: "set_settings", Audience: Everyone,
	},
	{
		Name: "mode", Label: plan.Phrase{EN: "mode", FR: "mode"}, Model: storedIn("Mode", "Primavera"), Print: printing(mode),
		SetBy: "set_settings",
	},
	{
		Name: "out_of_sequence", Label: plan.Phrase{EN: "work out of sequence", FR: "travail hors séquence"}, Model: storedIn("OutOfSequence"),
		Print: printing(outOfSequence), SetBy: "set_settings", Audience: Everyone,
	},
	{
		Name: "from_finish", Label: plan.Phrase{EN: "planned from the finish", FR: "planifié à partir de la fin"}, Model: storedIn("FromFinish"), Type: Flag,
		SetBy: "set_settings", Tools: InOutline,
	},
	{
		Name: "links_first", Label: plan.Phrase{EN: "links outrank constraints", FR: "liens prioritaires sur les contraintes"}, Model: storedIn("LinksFirst"), Type: Flag,
		SetBy: "set_settings", Audience: Everyone, Tools: InOutline,
	},
	{
		Name: "open_ends_critical", Label: plan.Phrase{EN: "blocks with no successor are critical", FR: "blocs sans successeur critiques"},
		Model: storedIn("OpenEndsCritical"), Type: Flag, SetBy: "set_settings", Audience: Everyone, Tools: InOutline,
	},
	{
		Name: "critical_float", Label: plan.Phrase{EN: "critical up to a float of", FR: "critique jusqu’à une marge de"}, Model: storedIn("CriticalFloat"),
		Print: printing(criticalFloat), SetBy: "set_settings", Audience: Everyone, Tools: InOutline,
	},
	{
		Name: "longest_path", Label: plan.Phrase{EN: "critical by longest path", FR: "critique selon le chemin le plus long"}, Model: storedIn("LongestPath"), Type: Flag,
		SetBy: "set_settings", Audience: Everyone, Tools: InOutline,
	},
	currencyRow,
	scheduleCost, budgetRow,
	{
		Name: "status_date", Label: plan.Phrase{EN: "status date", FR: "date d’état"}, Model: storedIn("StatusDate"), Type: EndDate,
		SetBy: "set_settings", Tools: InOutline,
	},
	{
		Name: "deadline", Label: deadlineLabel, Model: storedIn("Deadline"), Type: EndDate,
		SetBy: "set_settings", Tools: InOutline,
	},
	{
		Name: "fields", Label: customFieldsLabel, Model: storedIn("Fields", "RetiredField"), Type: List, Print: printing(definitions),
		Change: Untold, Tools: InOutline, // listDefinitions tells each field
	},
	{
		Name: "notes", Label: notesLabel, Model: storedIn("Notes"), Type: Paragraphs,
		SetBy: "set_settings", Tools: InOutline, ToolLine: &notesLine, ToolLimit: 600,
	},
	{
		Name: "views", Label: plan.Phrase{EN: "named views", FR: "vues nommées"}, Model: storedIn("Views"), Type: List, Print: printing(viewNames),
		Tools: InOutline,
	},
}

var memberFields = []*Field{
	structure("ID"),
	{
		Name: "name", Label: nameLabel, Model: storedIn("Name"),
		SetBy: "update_member", Audience: Everyone, QuietWhenNew: true,
	},
	{
		Name: "role", Label: plan.Phrase{EN: "role", FR: "rôle"}, Model: storedIn("Role"),
		SetBy: "update_member", Tools: InOutline, ToolLine: &valueAlone,
	},
	{
		Name: "capacity", Label: plan.Phrase{EN: "capacity", FR: "capacité"}, Model: storedIn("Capacity"), Type: Percent,
		SetBy: "update_member", Audience: Everyone, Tools: InOutline, ToolLine: &valueAlone,
	},
	memberWeek, memberCalendar,
	{
		Name: "person", Label: plan.Phrase{EN: "person", FR: "personne"}, Model: storedIn("PersonName", "Person"),
		SetBy: "update_member", Tools: InOutline,
	},
	sourceID(NotInTools),
	memberKind,
	memberRates,
}

func defaultCalendar(a *layout.Analysis, s *plan.Settings) Value {
	return referenceValue(a, plan.KindCalendar, s.Calendar)
}

func mode(_ *layout.Analysis, s *plan.Settings) Value { return Value{Text: plan.ModeNames[s.Mode]} }

func outOfSequence(_ *layout.Analysis, s *plan.Settings) Value {
	return Value{Text: plan.OutOfSequenceNames[s.OutOfSequence]}
}

func criticalFloat(a *layout.Analysis, s *plan.Settings) Value {
	return lengthIfAny(a.Clock(0), s.CriticalFloat)
}

func lengthIfAny(clock *plan.Clock, length plan.Minutes) Value {
	if length == 0 {
		return Value{}
	}
	return spelledValue(clock.Spell(length))
}

func viewNames(_ *layout.Analysis, s *plan.Settings) Value {
	var names []string
	for _, view := range s.Views {
		names = append(names, view.Name)
	}
	return ListValue(names)
}
