package tools

import "github.com/palmaplan/palmaplan/layout/plan"

// What best accounts for a block's dates.
var (
	groupEndsWith = plan.Phrase{EN: "{0} is a group, and ends with this block.", FR: "{0} est un groupe, et se termine avec ce bloc."}
	datesAre      = plan.Phrase{EN: "{0}: {1}.", FR: "{0} : {1}."}
	driverIs      = plan.Phrase{EN: "{0} by {1}", FR: "{0} en {1}"}
	heldByFinish  = plan.Phrase{
		EN: "It is finished, so its dates are those recorded.",
		FR: "Il est terminé : ses dates sont celles qui ont été saisies.",
	}
	heldByStart = plan.Phrase{
		EN: "It has started, so links no longer move it; its end follows from the work that remains.",
		FR: "Il a commencé : les liens ne le déplacent plus, et sa fin découle du travail restant.",
	}
	heldByConstraint = plan.Phrase{EN: "Its constraint, {0}, sets its dates.", FR: "Sa contrainte, {0}, fixe ses dates."}
	heldTooEarly     = plan.Phrase{
		EN: "It is earlier than its link from {0} allows. The reschedule command puts that right, unless it is pinned, locked or constrained.",
		FR: "Il est plus tôt que ne le permet son lien depuis {0}. La commande reschedule y remédie, sauf s’il est épinglé, verrouillé ou contraint.",
	}
	heldByLink  = plan.Phrase{EN: "It is driven by {0}.", FR: "Il est piloté par {0}."}
	heldByLinks = plan.Phrase{
		EN: "It is driven by several links at once: {0}. Easing only one of them gains nothing.",
		FR: "Il est piloté par plusieurs liens à la fois : {0}. N’en desserrer qu’un ne fait rien gagner.",
	}
	heldByGroup         = plan.Phrase{EN: "It starts as early as its group {0} may.", FR: "Il commence dès que son groupe {0} le peut."}
	heldByScheduleStart = plan.Phrase{EN: "It starts with the schedule.", FR: "Il commence avec le planning."}
	heldByStatusDate    = plan.Phrase{
		EN: "It had not started by the status date, {0}, so it comes right after it.",
		FR: "Il n’avait pas commencé à la date d’état, le {0} : il vient donc juste après.",
	}
	heldByNothingYet = plan.Phrase{
		EN: "No link drives it: it stays where it was put, {0} later than its links require. The reschedule command brings it forward.",
		FR: "Aucun lien ne le pilote : il reste où il a été mis, {0} plus tard que ses liens ne l’exigent. La commande reschedule l’avance.",
	}
	heldByNothing = plan.Phrase{
		EN: "It has no predecessor, and stays where it was put.",
		FR: "Il n’a pas de prédécesseur, et reste où il a été mis.",
	}
)

var (
	sourceEnds       = plan.Phrase{EN: "ends {0}", FR: "finit le {0}"}
	sourceStarts     = plan.Phrase{EN: "starts {0}", FR: "commence le {0}"}
	sourceIsEmpty    = plan.Phrase{EN: "has no block but a date to wait for", FR: "n’a aucun bloc mais une date à attendre"}
	allowsStart      = plan.Phrase{EN: "which allows a start on {0}", FR: "ce qui permet un début le {0}"}
	allowsEnd        = plan.Phrase{EN: "which allows an end on {0}", FR: "ce qui permet une fin le {0}"}
	throughGroup     = plan.Phrase{EN: "through its group {0}", FR: "par son groupe {0}"}
	drivingWord      = plan.Phrase{EN: "driving", FR: "déterminant"}
	slackIs          = plan.Phrase{EN: "{0} to spare", FR: "{0} de battement"}
	earlierBy        = plan.Phrase{EN: "the block is {0} earlier than that", FR: "le bloc est {0} plus tôt que cela"}
	otherDrivers     = plan.Phrase{EN: "with {0} other driving {0|link|links}", FR: "avec {0} {0|autre lien déterminant|autres liens déterminants}"}
	chainBegins      = plan.Phrase{EN: "The chain begins with {0}. {1}", FR: "La chaîne commence à {0}. {1}"}
	reasonConstraint = plan.Phrase{EN: "Constraint {0}.", FR: "Contrainte {0}."}
	reasonPinned     = plan.Phrase{
		EN: "It is pinned: other edits never move it.",
		FR: "Il est épinglé : les autres modifications ne le déplacent jamais.",
	}
	reasonLocked    = plan.Phrase{EN: "It is locked: nothing changes it.", FR: "Il est verrouillé : rien ne le modifie."}
	reasonPaused    = plan.Phrase{EN: "Pauses add {0}.", FR: "Des pauses ajoutent {0}."}
	reasonDeadline  = plan.Phrase{EN: "The deadline of {0}, {1}, limits its float.", FR: "L’échéance de {0}, {1}, limite sa marge."}
	reasonNotBefore = plan.Phrase{EN: "Its group {0} may not start before {1}.", FR: "Son groupe {0} ne peut pas commencer avant le {1}."}
	reasonManual    = plan.Phrase{
		EN: "The schedule is in manual mode: links move nothing.",
		FR: "Le planning est en mode manuel : les liens ne déplacent rien.",
	}
	elapsedClock   = plan.Phrase{EN: "elapsed time, around the clock", FR: "temps calendaire, 24 heures sur 24"}
	linksHeading   = plan.Phrase{EN: "Links into it:", FR: "Liens entrants :"}
	reasonsHeading = plan.Phrase{EN: "Also:", FR: "En outre :"}
	daysOffHeading = plan.Phrase{EN: "Holidays and exceptions on the way:", FR: "Jours fériés et exceptions rencontrés :"}
	chainHeading   = plan.Phrase{EN: "Driving chain, going back:", FR: "Chaîne déterminante, en remontant :"}
	calendarLine   = plan.Phrase{EN: "Calendar: {0}", FR: "Calendrier : {0}"}
	floatLine      = plan.Phrase{
		EN: "Total float {0}, free float {1}; latest dates {2}.",
		FR: "Marge totale {0}, marge libre {1} ; dates au plus tard {2}.",
	}
	placedAt = plan.Phrase{
		EN: "It has not moved since it was placed at rank {0} ({1}; {2}).",
		FR: "Il n’a pas bougé depuis son placement au rang {0} ({1} ; {2}).",
	}
	lastMovedAt = plan.Phrase{
		EN: "Last moved at rank {0} ({1}; {2}), from {3}.",
		FR: "Dernier déplacement au rang {0} ({1} ; {2}), depuis {3}.",
	}
	movedWith = plan.Phrase{
		EN: "That change also moved {0} other {0|block|blocks}.",
		FR: "Cette modification a aussi déplacé {0} {0|autre bloc|autres blocs}.",
	}
	reasonGiven = plan.Phrase{EN: "Reason: {0}", FR: "Motif : {0}"}
)
