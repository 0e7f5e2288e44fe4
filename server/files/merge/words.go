package merge

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	rowsMatched = plan.Phrase{
		EN: "{0} {0|row matches|rows match} what the schedule already holds; any others are added.",
		FR: "{0} {0|ligne correspond|lignes correspondent} à ce que le planning contient déjà ; les autres sont ajoutées.",
	}
	notMerged = plan.Phrase{
		EN: "The file’s working hours, other calendars, baselines, pauses, actions and e-mail addresses are not merged. To make the schedule what the file says, import it with update.",
		FR: "Une fusion laisse de côté les horaires, autres calendriers, références, pauses, actions et adresses e-mail du fichier. Pour que le planning devienne ce que dit le fichier, importez-le avec update.",
	}
	rulesNotMerged = plan.Phrase{
		EN: "The file has other scheduling options, which are not merged. To take them, give set_settings {0}.",
		FR: "Le fichier a d’autres options de planification, qui ne sont pas fusionnées. Pour les prendre, donnez à set_settings {0}.",
	}
	otherProgramsRules = plan.Phrase{
		EN: "Only one of the file and the schedule follows Primavera’s rules. The schedule keeps its own, so float may differ from the file’s.",
		FR: "Du fichier et du planning, un seul suit les règles de Primavera. Le planning garde les siennes : les marges peuvent différer de celles du fichier.",
	}
	delaysNotMerged = plan.Phrase{
		EN: "Tasks whose levelling delay was not merged, so that rescheduling them may give other dates than the file’s",
		FR: "Tâches dont le retard de nivellement n’a pas été fusionné : les replanifier peut donner d’autres dates que celles du fichier",
	}
	overridesNotMerged = plan.Phrase{
		EN: "Tasks under way that keep the schedule’s rule for work out of sequence, and not the file’s",
		FR: "Tâches en cours qui gardent la règle du planning pour le travail hors séquence, et non celle du fichier",
	}
	importReplaced = plan.Phrase{
		EN: "Rows whose value replaces one that an earlier sheet from the same export brought",
		FR: "Lignes dont la valeur remplace celle d’une feuille précédente du même export",
	}
	valuesUnfit   = plan.Phrase{EN: "Values left out, since they do not fit their custom field", FR: "Valeurs omises, car elles ne conviennent pas à leur champ personnalisé"}
	otherCurrency = plan.Phrase{
		EN: "The file’s amounts are in {0} and the schedule’s in {1}. They were not converted.",
		FR: "Les montants du fichier sont en {0} et ceux du planning en {1}. Ils n’ont pas été convertis.",
	}
	linesIgnored      = plan.Phrase{EN: "Blocks whose cell “line” was not applied", FR: "Blocs dont la cellule « line » n’a pas été appliquée"}
	groupDatesIgnored = plan.Phrase{
		EN: "Groups whose changed dates were not applied, since a group spans exactly its blocks",
		FR: "Groupes dont les dates modifiées n’ont pas été appliquées, car un groupe couvre exactement ses blocs",
	}
	datesOutrankDuration = plan.Phrase{
		EN: "New tasks whose duration disagrees with their dates on the schedule’s calendar; the dates were kept",
		FR: "Nouvelles tâches dont la durée contredit les dates dans le calendrier du planning ; les dates sont conservées",
	}
	addedAsMilestones = plan.Phrase{
		EN: "New tasks with neither a duration nor two dates, added as milestones",
		FR: "Nouvelles tâches sans durée ni deux dates, ajoutées comme jalons",
	}
)

// Conflicts.
var (
	conflictKept       = plan.Phrase{EN: "[{0}] {1} The schedule’s side is kept.", FR: "[{0}] {1} La version du planning est conservée."}
	conflictTaken      = plan.Phrase{EN: "[{0}] {1} The file’s side is taken.", FR: "[{0}] {1} La version du fichier est prise."}
	changedHereOrThere = plan.Phrase{
		EN: "{0}, {1}: the file says {2}, as the schedule did before it changed to {3}.",
		FR: "{0}, {1} : le fichier indique {2}, comme le planning avant de passer à {3}.",
	}
	lockedAndChanged   = plan.Phrase{EN: "{0} is locked, and the file changes it.", FR: "{0} est verrouillé, et le fichier le modifie."}
	lockedAndRemoved   = plan.Phrase{EN: "{0} is locked, and the file no longer has it.", FR: "{0} est verrouillé, et le fichier ne le contient plus."}
	changedOnBothSides = plan.Phrase{
		EN: "{0}, {1}: the file says {2}, but the schedule has gone from {4} to {3} since the export.",
		FR: "{0}, {1} : le fichier indique {2}, mais le planning est passé de {4} à {3} depuis l’export.",
	}
	deletedSince = plan.Phrase{
		EN: "{0}, {1}: the file says {2}, but it has been deleted since the export.",
		FR: "{0}, {1} : le fichier indique {2}, mais l’élément a été supprimé depuis l’export.",
	}
	lockedHere = plan.Phrase{
		EN: "{0}, {1}: the file says {2}, but the block is locked.",
		FR: "{0}, {1} : le fichier indique {2}, mais le bloc est verrouillé.",
	}
	linkToDeleted = plan.Phrase{
		EN: "{0}, {1}: the file links it to {2}, which has been deleted since the export.",
		FR: "{0}, {1} : le fichier le lie à {2}, supprimé depuis l’export.",
	}
)

// Refusals.
var (
	noSuchConflict = plan.Phrase{
		EN: "{0} names no conflict; this file has {1}. Give a conflict’s ID, an item’s ID, a field, or all.",
		FR: "{0} ne désigne aucun conflit ; ce fichier en a {1}. Donnez l’identifiant d’un conflit ou d’un élément, un champ, ou all.",
	}
	aboutTask       = plan.Phrase{EN: "{0}: {1}", FR: "{0} : {1}"}
	linkedElsewhere = plan.Phrase{
		EN: "A link names {0}, which is not in the file. {1}",
		FR: "Un lien cite {0}, qui n’est pas dans le fichier. {1}",
	}
	unknownRow = plan.Phrase{
		EN: "The ID {0} is not in the schedule, and the row has no name to add it under.",
		FR: "L’identifiant {0} n’est pas dans le planning, et la ligne n’a pas de nom sous lequel l’ajouter.",
	}
)

var mirrorsLeftAlone = plan.Phrase{
	EN: "Values left out, since their milestones follow another schedule",
	FR: "Valeurs écartées, car leurs jalons suivent un autre planning",
}
