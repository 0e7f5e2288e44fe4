package xer

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	cutShort = plan.Phrase{
		EN: "It is cut short: its last line should be %E. Export it again.",
		FR: "Il est tronqué : sa dernière ligne devrait être %E. Exportez-le de nouveau.",
	}
	noProject = plan.Phrase{
		EN: "It holds no project. Export a project, not resources or roles alone.",
		FR: "Il ne contient aucun projet. Exportez un projet, et non des ressources ou des rôles seuls.",
	}
	calendarTooLong = plan.Phrase{
		EN: "The calendar has more than {0} exceptions. Keep fewer years of them.",
		FR: "Le calendrier compte plus de {0} exceptions. Gardez-en moins d’années.",
	}
	outlineLoops    = plan.Phrase{EN: "The WBS node {0} lies inside itself.", FR: "Le nœud WBS {0} est contenu dans lui-même."}
	notATime        = plan.Phrase{EN: "{0} is not a time of day.", FR: "{0} n’est pas une heure."}
	unknownLinkType = plan.Phrase{EN: "{0} is not PR_FS, PR_SS, PR_FF or PR_SF.", FR: "{0} n’est ni PR_FS, ni PR_SS, ni PR_FF, ni PR_SF."}
	repeatedID      = plan.Phrase{EN: "Another activity already has the ID {0}.", FR: "Une autre activité a déjà l’identifiant {0}."}
	severalProjects = plan.Phrase{
		EN: "Its {0} projects became groups of one schedule: {1}.",
		FR: "Ses {0} projets deviennent des groupes d’un même planning : {1}.",
	}
)

// What reading drops or approximates.
var (
	tablesDropped  = plan.Phrase{EN: "Tables not read", FR: "Tables non lues"}
	calendarsEmpty = plan.Phrase{
		EN: "Calendars missing or with no hours, read as Monday to Friday, 08:00 to 16:00",
		FR: "Calendriers absents ou sans horaires, lus comme du lundi au vendredi, de 08:00 à 16:00",
	}
	linksDropped = plan.Phrase{
		EN: "Activities with a link to another file’s project, dropped",
		FR: "Activités ayant un lien vers un projet d’un autre fichier, abandonné",
	}
	lagCalendars = plan.Phrase{
		EN: "Activities whose lag now runs on the predecessor’s calendar, not the project’s",
		FR: "Activités dont le décalage suit désormais le calendrier du prédécesseur, et non celui du projet",
	}
	constraintsDropped = plan.Phrase{
		EN: "Activities with an unknown or second constraint, dropped",
		FR: "Activités ayant une contrainte inconnue ou une seconde contrainte, abandonnée",
	}
	linkedSummaries = plan.Phrase{
		EN: "WBS summary activities that have links, pinned at their dates",
		FR: "Activités récapitulatives WBS ayant des liens, épinglées à leurs dates",
	}
	pricedApart = plan.Phrase{
		EN: "Activities with an assignment whose cost its resource’s prices do not give, kept as a fixed cost",
		FR: "Activités ayant une affectation dont le coût ne découle pas des prix de sa ressource, gardé comme coût fixe",
	}
	doneBeforeStart = plan.Phrase{
		EN: "Assignments with actual work on an activity that has not started, counted as work left",
		FR: "Affectations ayant du travail réel sur une activité non commencée, compté comme reste à faire",
	}
	pricesNotKept = plan.Phrase{
		EN: "Activities with an assignment whose own price was replaced by its resource’s",
		FR: "Activités ayant une affectation dont le prix propre est remplacé par celui de sa ressource",
	}
	pricesRounded       = plan.Phrase{EN: "Materials whose price was rounded to the currency’s decimals", FR: "Matériaux dont le prix est arrondi aux décimales de la devise"}
	fieldValuesDropped  = plan.Phrase{EN: "User fields with values that were dropped", FR: "Champs utilisateur dont des valeurs sont abandonnées"}
	idleResources       = plan.Phrase{EN: "Resources with no assignment, left out", FR: "Ressources sans affectation, ignorées"}
	finishesAsDeadlines = plan.Phrase{
		EN: "Projects whose scheduled finish became their group’s deadline, so that each keeps its own critical path",
		FR: "Projets dont la fin prévue devient l’échéance de leur groupe, pour que chacun garde son chemin critique",
	}
	exceptionsSetAside = plan.Phrase{
		EN: "Calendars whose holidays the file’s dates ignore; the holidays were moved to a copy whose name ends in “+”",
		FR: "Calendriers dont les dates du fichier ignorent les jours fériés ; ceux-ci sont reportés sur une copie dont le nom finit par « + »",
	}
)
