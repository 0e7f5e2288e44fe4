package delay

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	wholeNumber   = plan.Phrase{EN: "{0}", FR: "{0}"}
	decimalNumber = plan.Phrase{EN: "{0}.{1}", FR: "{0},{1}"}
	oneWorkingDay = plan.Phrase{EN: "1 working day", FR: "1 jour ouvré"}
	workingDays   = plan.Phrase{EN: "{0} working days", FR: "{0} jours ouvrés"}
	shortDays     = plan.Phrase{EN: "{0}{1}d", FR: "{0}{1}j"}
)

var (
	asItIs     = plan.Phrase{EN: "{0}", FR: "{0}"}
	moreBlocks = plan.Phrase{EN: "{0} more blocks", FR: "{0} autres blocs"}
)

var (
	resized         = plan.Phrase{EN: "{0} went from {1} to {2}", FR: "{0} est passé de {1} à {2}"}
	took            = plan.Phrase{EN: "{0} took {2} instead of {1}", FR: "{0} a pris {2} au lieu de {1}"}
	despiteStated   = plan.Phrase{EN: "{0} by its dates, though its file states {1}", FR: "{0} d’après ses dates, bien que son fichier indique {1}"}
	added           = plan.Phrase{EN: "{0} was added", FR: "{0} a été ajouté"}
	removed         = plan.Phrase{EN: "{0} was removed", FR: "{0} a été supprimé"}
	madeInactive    = plan.Phrase{EN: "{0} was made inactive", FR: "{0} a été rendu inactif"}
	madeSpanning    = plan.Phrase{EN: "{0} no longer holds anything back: it spans others", FR: "{0} ne retient plus rien : il couvre d’autres blocs"}
	countsAgain     = plan.Phrase{EN: "{0} now counts in the dates", FR: "{0} compte désormais dans les dates"}
	workChanged     = plan.Phrase{EN: "The work of {0} went from {1} to {2}", FR: "Le travail de {0} est passé de {1} à {2}"}
	restaffed       = plan.Phrase{EN: "The people on {0} went from {1} to {2}", FR: "Les personnes affectées à {0} sont passées de {1} à {2}"}
	nowAway         = plan.Phrase{EN: "{0} is now away from {1} to {2}", FR: "{0} a désormais une absence du {1} au {2}"}
	noLongerAway    = plan.Phrase{EN: "{0} is no longer away from {1} to {2}", FR: "{0} n’a plus d’absence du {1} au {2}"}
	regrouped       = plan.Phrase{EN: "{0} went into another group", FR: "{0} a changé de groupe"}
	linkAdded       = plan.Phrase{EN: "{1} now follows {0} ({2})", FR: "{1} suit désormais {0} ({2})"}
	linkRemoved     = plan.Phrase{EN: "{1} no longer follows {0}", FR: "{1} ne suit plus {0}"}
	linkChanged     = plan.Phrase{EN: "The link from {0} to {1} went from {2} to {3}", FR: "Le lien de {0} à {1} est passé de {2} à {3}"}
	fieldChanged    = plan.Phrase{EN: "{0}: {1} changed from {2} to {3}", FR: "{0}, {1} : de {2} à {3}"}
	changedUpstream = plan.Phrase{EN: "{0} changed in its own schedule", FR: "{0} a changé dans son propre planning"}
	noValue         = plan.Phrase{EN: "none", FR: "rien"}
	daysOffChanged  = plan.Phrase{EN: "The days off in calendar {0} changed", FR: "Les jours chômés du calendrier {0} ont changé"}
	weekChanged     = plan.Phrase{EN: "The working week in calendar {0} changed", FR: "La semaine de travail du calendrier {0} a changé"}
	holidaysChanged = plan.Phrase{EN: "The holidays of {0} changed", FR: "Les jours fériés de {0} ont changé"}
	statusDateMoved = plan.Phrase{
		EN: "Work not done by the status date, {0}, moved after it, such as {1}",
		FR: "Le travail non fait à la date d’état, le {0}, a été reporté, dont {1}",
	}
	followedFinish = plan.Phrase{
		EN: "{0} goes as late as possible, and so followed the rest of the plan",
		FR: "{0} est placé le plus tard possible, et a donc suivi le reste du plan",
	}
	followedStart = plan.Phrase{
		EN: "{0} followed the rest of the plan, which is scheduled from its finish",
		FR: "{0} a suivi le reste du plan, qui est calculé à partir de sa fin",
	}
	unexplained = plan.Phrase{EN: "Dates that no change to the logic explains", FR: "Dates qu’aucun changement de la logique n’explique"}
)

// shiftWords take a block, an amount of time and a date.
type shiftWords struct {
	later, earlier plan.Phrase
}

var (
	moved = shiftWords{
		later:   plan.Phrase{EN: "{0} was moved {1} later, to {2}", FR: "{0} a été retardé de {1}, au {2}"},
		earlier: plan.Phrase{EN: "{0} was moved {1} earlier, to {2}", FR: "{0} a été avancé de {1}, au {2}"},
	}
	movedUpstream = shiftWords{
		later:   plan.Phrase{EN: "{0} moved {1} later in its own schedule, to {2}", FR: "{0} a reculé de {1} dans son propre planning, au {2}"},
		earlier: plan.Phrase{EN: "{0} moved {1} earlier in its own schedule, to {2}", FR: "{0} a avancé de {1} dans son propre planning, au {2}"},
	}
	started = shiftWords{
		later:   plan.Phrase{EN: "{0} started {1} late, on {2}", FR: "{0} a commencé avec {1} de retard, le {2}"},
		earlier: plan.Phrase{EN: "{0} started {1} early, on {2}", FR: "{0} a commencé avec {1} d’avance, le {2}"},
	}
	reached = shiftWords{
		later:   plan.Phrase{EN: "{0} was reached {1} late, on {2}", FR: "{0} a été atteint avec {1} de retard, le {2}"},
		earlier: plan.Phrase{EN: "{0} was reached {1} early, on {2}", FR: "{0} a été atteint avec {1} d’avance, le {2}"},
	}
)
