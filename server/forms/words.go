package forms

import "github.com/palmaplan/palmaplan/layout/plan"

// say is a phrase in a form's table, where each is written beside the input that it labels.
func say(english, french string) plan.Phrase { return plan.Phrase{EN: english, FR: french} }

// Buttons.
var (
	addVerb        = say("Add", "Ajouter")
	assignVerb     = say("Assign", "Affecter")
	deleteVerb     = say("Delete", "Supprimer")
	duplicateVerb  = say("Duplicate", "Dupliquer")
	linkVerb       = say("Link", "Lier")
	moveVerb       = say("Move", "Déplacer")
	removeVerb     = say("Remove", "Retirer")
	rescheduleVerb = say("Reschedule", "Replanifier")
	restoreVerb    = say("Restore", "Restaurer")
	splitVerb      = say("Split", "Fractionner")
)

// Labels that several forms have.
var (
	amountLabel      = say("Amount of an expense", "Montant d’une dépense")
	choicesLabel     = say("Choices, for a list", "Choix, pour une liste")
	delayLabel       = say("Starts later by", "Commence plus tard de")
	dueLabel         = say("Due on", "Pour le")
	durationLabel    = say("Duration", "Durée")
	holidaysLabel    = say("Public holidays", "Jours fériés")
	hoursLabel       = say("Working hours", "Horaires")
	lastDayLabel     = say("Last day", "Dernier jour")
	lineMemberLabel  = say("Who works on it, unless a block says", "Qui y travaille, sauf si un bloc le précise")
	moneyFieldLabel  = say("Only for those who see money", "Réservé à ceux qui voient les montants")
	nameLabel        = say("Name", "Nom")
	notesLabel       = say("Notes", "Notes")
	ownWorkLabel     = say("Their own work", "Son propre travail")
	peopleLabel      = say("People", "Personnes")
	quantityLabel    = say("Quantity of a material", "Quantité d’un matériau")
	repeatLabel      = say("Repeats", "Se répète")
	shareLabel       = say("Share of their time, in %", "Part de son temps, en %")
	statusDateLabel  = say("Status date", "Date d’état")
	untilLabel       = say("Until", "Jusqu’au")
	workingDaysLabel = say("Working days", "Jours travaillés")
)

// Examples, and what an empty answer means.
var (
	dateExample   = say("such as 15 March", "par ex. 15 mars")
	lengthExample = say("such as 3d", "par ex. 3j")
	hoursExample  = say("08:00-12:00, 13:00-17:00", "08:00-12:00, 13:00-17:00")
	listExample   = say("with commas between them", "avec des virgules entre eux")
	nameExample   = say("Type a part of its name", "Saisissez une partie de son nom")
	asUsual       = say("As the schedule’s mode says", "Selon le mode du planning")
	automaticWord = say("Automatic", "Automatique")
	nobodyWord    = say("Nobody", "Personne")
	noneWord      = say("None", "Aucun")
	sameDay       = say("the same day", "le même jour")
	schedulesOwn  = say("The schedule’s", "Celui du planning")
	topLevel      = say("No group", "Aucun groupe")
	unchanged     = say("As it is", "Sans changement")
)

var (
	copyOf         = say("{0} (copy)", "{0} (copie)")
	itemCount      = say("{0} selected", "{0} éléments")
	lineHelp       = say("A line with a name can hold several blocks, side by side.", "Une ligne nommée peut porter plusieurs blocs, côte à côte.")
	seriesHelp     = say("Those that have started stay as they are.", "Celles qui ont commencé restent telles quelles.")
	rescheduleHelp = say(
		"Blocks move to the earliest dates that their links and constraints allow.",
		"Les blocs passent aux premières dates que permettent leurs liens et leurs contraintes.")
)

// Refusals.
var (
	subjectGone  = say("What this is about no longer exists.", "Ce dont il s’agit n’existe plus.")
	answerNeeded = say("Fill in “{0}”.", "Renseignez « {0} ».")
	notWhole     = say("“{0}” takes a whole number, and {1} is not one.", "« {0} » attend un nombre entier, et {1} n’en est pas un.")
	nothingNamed = say("Nothing is named {0}.", "Rien ne s’appelle {0}.")
	severalNamed = say("Several names fit {0}. Type more of it, or pick one from the list.", "Plusieurs noms correspondent à {0}. Précisez, ou choisissez dans la liste.")
)

// The labels of options, in the order of their values.
var (
	linkTypeWords = []plan.Phrase{
		say("End to start", "Fin à début"), say("Start to start", "Début à début"), say("End to end", "Fin à fin"), say("Start to end", "Début à fin"),
	}
	statusWords     = []plan.Phrase{say("To do", "À faire"), say("Doing", "En cours"), say("Done", "Fait")}
	constraintWords = []plan.Phrase{
		say("As soon as possible", "Dès que possible"), say("As late as possible", "Le plus tard possible"),
		say("Must start on", "Doit commencer le"), say("Must finish on", "Doit finir le"),
		say("Start no earlier than", "Début au plus tôt le"), say("Start no later than", "Début au plus tard le"),
		say("Finish no earlier than", "Fin au plus tôt le"), say("Finish no later than", "Fin au plus tard le"),
	}
	modeWords = []plan.Phrase{
		say("Push: successors move later", "Pousser : les successeurs reculent"),
		say("Auto: successors also come back", "Auto : les successeurs reviennent aussi"),
		say("Manual: nothing else moves", "Manuel : rien d’autre ne bouge"),
	}
	outOfSequenceWords = []plan.Phrase{say("Waits for it to end", "Attend sa fin"), say("Goes on", "Se poursuit")}
	fieldTypeWords     = []plan.Phrase{
		say("Text", "Texte"), say("Number", "Nombre"), say("Date", "Date"), say("Yes or no", "Oui ou non"), say("List of choices", "Liste de choix"),
	}
	repeatWords = []plan.Phrase{
		say("Every day", "Chaque jour"), say("Every week", "Chaque semaine"), say("Every 2 weeks", "Toutes les 2 semaines"),
		say("Every 3 weeks", "Toutes les 3 semaines"), say("Every 4 weeks", "Toutes les 4 semaines"), say("Every month", "Chaque mois"),
		say("Every 3 months", "Tous les 3 mois"), say("Every 6 months", "Tous les 6 mois"), say("Every year", "Chaque année"),
	}
	weekdayWords = []plan.Phrase{
		say("Mon", "Lun"), say("Tue", "Mar"), say("Wed", "Mer"), say("Thu", "Jeu"), say("Fri", "Ven"), say("Sat", "Sam"), say("Sun", "Dim"),
	}
	colorWords = []plan.Phrase{
		say("Blue", "Bleu"), say("Teal", "Turquoise"), say("Green", "Vert"), say("Yellow", "Jaune"), say("Orange", "Orange"),
		say("Red", "Rouge"), say("Pink", "Rose"), say("Purple", "Violet"), say("Grey", "Gris"),
	}
	planningWords = []plan.Phrase{say("Duration", "Durée"), say("Work", "Travail")}
	accrualWords  = []plan.Phrase{say("Spread over it", "Au prorata"), say("Its start", "Au début"), say("Its end", "À la fin")}
)
