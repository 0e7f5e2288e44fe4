package intake

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	tallied       = plan.Phrase{EN: "{0} ({1}): {2}.", FR: "{0} ({1}) : {2}."}
	talliedInPart = plan.Phrase{EN: "{0} ({1}): {2} and others.", FR: "{0} ({1}) : {2} et d’autres."}
	atLine        = plan.Phrase{EN: "Line {0}: {1}", FR: "Ligne {0} : {1}"}
	atColumn      = plan.Phrase{EN: "Line {0}, column {1}: {2}", FR: "Ligne {0}, colonne {1} : {2}"}
	thenLine      = plan.Phrase{EN: "{0}\n{1}", FR: "{0}\n{1}"}
	inCalendar    = plan.Phrase{EN: "In the calendar {0}, {1}", FR: "Dans le calendrier {0}, {1}"}
	inBaseline    = plan.Phrase{EN: "Baseline {0}: {1}", FR: "Référence {0} : {1}"}
)

var (
	fileTooBig = plan.Phrase{
		EN: "It is larger than {0} MB, as it is or once unzipped. Split it into several or, if PalmaPlan exported it, read it as it was written with palmaplan import FILE.",
		FR: "Il dépasse {0} Mo, tel quel ou décompressé. Répartissez-le en plusieurs ou, si PalmaPlan l’a exporté, lisez-le tel quel avec palmaplan import FICHIER.",
	}
	tooManyTasks = plan.Phrase{
		EN: "It holds more than {0} tasks. Split it into several.",
		FR: "Il contient plus de {0} tâches. Répartissez-le en plusieurs.",
	}
	tooManyCalendars = plan.Phrase{
		EN: "It uses more than {0} calendars. Merge some of them.",
		FR: "Il utilise plus de {0} calendriers. Fusionnez-en certains.",
	}
	tooManyLinks = plan.Phrase{
		EN: "It holds more than {0} links. Split it into several.",
		FR: "Il contient plus de {0} liens. Répartissez-le en plusieurs.",
	}
	tooManyAbsences = plan.Phrase{
		EN: "Its people have more than {0} absences. Shorten their calendars’ recurrences.",
		FR: "Ses ressources ont plus de {0} absences. Raccourcissez les récurrences de leurs calendriers.",
	}
	tooManyExceptions = plan.Phrase{
		EN: "Its calendars come to more than {0} exceptions, with their recurrences and what they inherit. Use fewer calendars, or fewer years.",
		FR: "Ses calendriers totalisent plus de {0} exceptions, avec leurs récurrences et ce dont ils héritent. Utilisez moins de calendriers, ou moins d’années.",
	}
	rulesTooLong = plan.Phrase{
		EN: "Its recurrences and calendars cover too many days to work out. Remove some, or end them sooner.",
		FR: "Ses récurrences et ses calendriers couvrent trop de jours pour être calculés. Supprimez-en, ou terminez-les plus tôt.",
	}
	unknownEncoding = plan.Phrase{
		EN: "{0} is not a known encoding. Use a name such as utf-8, windows-1251 or shift_jis.",
		FR: "{0} n’est pas un encodage connu. Utilisez un nom tel que utf-8, windows-1251 ou shift_jis.",
	}
	damagedXML = plan.Phrase{
		EN: "The XML is damaged or cut short ({0}). Save it again.",
		FR: "Le XML est abîmé ou tronqué ({0}). Enregistrez-le de nouveau.",
	}
	badRecurrence      = plan.Phrase{EN: "A recurrence cannot be read ({0}).", FR: "Une récurrence est illisible ({0})."}
	notAChoice         = plan.Phrase{EN: "{0} is not one of: {1}.", FR: "{0} ne fait pas partie de : {1}."}
	notANumber         = plan.Phrase{EN: "{0} is not a number.", FR: "{0} n’est pas un nombre."}
	durationOutOfRange = plan.Phrase{
		EN: "The duration of {0} must be between 0 and 100 years.",
		FR: "La durée de {0} doit être comprise entre 0 et 100 ans.",
	}
	endsBeforeStart = plan.Phrase{
		EN: "{0} ends on {1}, before its start on {2}. Correct one of them.",
		FR: "{0} finit le {1}, avant son début le {2}. Corrigez l’une des deux dates.",
	}
	startsToday = plan.Phrase{
		EN: "The file has no dates, so it is planned from today, {0}. The option start sets another day.",
		FR: "Le fichier n’a pas de dates : il est planifié à partir d’aujourd’hui, {0}. L’option start fixe un autre jour.",
	}
)

// These head a count and a list of names.
var (
	textsShortened   = plan.Phrase{EN: "Texts cut to the longest length allowed", FR: "Textes coupés à la longueur maximale"}
	unnamedTasks     = plan.Phrase{EN: "Tasks with no name, labelled with their ID", FR: "Tâches sans nom, désignées par leur identifiant"}
	groupConstraints = plan.Phrase{
		EN: "Constraints dropped from groups, which only take an earliest start and a deadline",
		FR: "Contraintes retirées de groupes, qui n’acceptent qu’un début au plus tôt et une échéance",
	}
	groupDates = plan.Phrase{
		EN: "Groups whose own dates were dropped, since a group spans exactly its blocks",
		FR: "Groupes dont les dates propres sont abandonnées, car un groupe couvre exactement ses blocs",
	}
	groupDetails = plan.Phrase{
		EN: "Tags or actions dropped from groups, which have none of their own",
		FR: "Étiquettes ou actions retirées de groupes, qui n’en ont pas en propre",
	}
	undatedConstraints = plan.Phrase{EN: "Constraints dropped for lack of a date", FR: "Contraintes abandonnées faute de date"}
	oneDateOnly        = plan.Phrase{
		EN: "Tasks with one date and no duration, read as milestones on that date",
		FR: "Tâches avec une seule date et sans durée, lues comme des jalons à cette date",
	}
	noDateAtAll = plan.Phrase{
		EN: "Tasks with no date and no duration, kept as milestones tagged “undated” and placed as early as their links allow",
		FR: "Tâches sans date ni durée, gardées comme jalons étiquetés « undated » et placées au plus tôt selon leurs liens",
	}
	movedOffDayOff = plan.Phrase{
		EN: "Tasks whose only date is a day off, moved to a working day",
		FR: "Tâches dont la seule date est un jour chômé, déplacées sur un jour ouvré",
	}
	roundTheClock = plan.Phrase{
		EN: "Tasks that run outside working hours, counted in elapsed time",
		FR: "Tâches hors des heures de travail, comptées en temps calendaire",
	}
	datesOutrankDuration = plan.Phrase{
		EN: "Durations that disagree with their dates; the dates were kept",
		FR: "Durées en désaccord avec leurs dates ; les dates sont conservées",
	}
	finishLinksToGroups = plan.Phrase{
		EN: "FF and SF links into groups, moved to the group’s last block, or dropped if it has none",
		FR: "Liens FF et SF vers des groupes, reportés sur le dernier bloc du groupe, ou abandonnés s’il n’en a pas",
	}
	baselinesDropped = plan.Phrase{EN: "Baselines beyond the fiftieth, dropped", FR: "Références au-delà de la cinquantième, abandonnées"}
	groupDatesLent   = plan.Phrase{
		EN: "Tasks with no date and no duration, given their group’s dates and tagged “undated”",
		FR: "Tâches sans date ni durée, placées aux dates de leur groupe et étiquetées « undated »",
	}
)

// OnEveryDayCalendar names the tasks that were put on EveryDayCalendar.
var OnEveryDayCalendar = plan.Phrase{
	EN: "Tasks that work on days off, put on the calendar “7/7”",
	FR: "Tâches travaillées des jours chômés, placées sur le calendrier « 7/7 »",
}
