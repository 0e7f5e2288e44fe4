package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	groupEndsWith = plan.Phrase{EN: "{0} is a group, and ends with this block.", FR: "{0} est un groupe, et se termine avec ce bloc."}
	datesAre      = plan.Phrase{EN: "{0}: {1}.", FR: "{0} : {1}."}
)

var (
	sourceEnds     = plan.Phrase{EN: "ends {0}", FR: "finit le {0}"}
	sourceStarts   = plan.Phrase{EN: "starts {0}", FR: "commence le {0}"}
	sourceIsEmpty  = plan.Phrase{EN: "has no block but a date to wait for", FR: "n’a aucun bloc mais une date à attendre"}
	allowsStart    = plan.Phrase{EN: "which allows a start on {0}", FR: "ce qui permet un début le {0}"}
	allowsEnd      = plan.Phrase{EN: "which allows an end on {0}", FR: "ce qui permet une fin le {0}"}
	throughGroup   = plan.Phrase{EN: "through its group {0}", FR: "par son groupe {0}"}
	drivingWord    = plan.Phrase{EN: "driving", FR: "déterminant"}
	slackIs        = plan.Phrase{EN: "{0} to spare", FR: "{0} de battement"}
	earlierBy      = plan.Phrase{EN: "the block is {0} earlier than that", FR: "le bloc est {0} plus tôt que cela"}
	otherDrivers   = plan.Phrase{EN: "with {0} other driving {0|link|links}", FR: "avec {0} {0|autre lien déterminant|autres liens déterminants}"}
	chainBegins    = plan.Phrase{EN: "The chain begins with {0}. {1}", FR: "La chaîne commence à {0}. {1}"}
	elapsedClock   = plan.Phrase{EN: "elapsed time, around the clock", FR: "temps calendaire, 24 heures sur 24"}
	linksHeading   = plan.Phrase{EN: "Links into it:", FR: "Liens entrants :"}
	peopleHeading  = plan.Phrase{EN: "Its people:", FR: "Ses personnes :"}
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
