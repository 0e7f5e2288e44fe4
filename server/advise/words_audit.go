package advise

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	findingHeading         = plan.Phrase{EN: "{0} ({1})", FR: "{0} ({1})"}
	logicRemovedTitle      = plan.Phrase{EN: "Logic removed", FR: "Liens supprimés"}
	durationsCutTitle      = plan.Phrase{EN: "Planned durations cut", FR: "Durées prévues réduites"}
	actualsRewrittenTitle  = plan.Phrase{EN: "Actuals rewritten", FR: "Données réelles réécrites"}
	constraintsAddedTitle  = plan.Phrase{EN: "Constraints added or moved", FR: "Contraintes ajoutées ou déplacées"}
	workRemovedTitle       = plan.Phrase{EN: "Tasks removed", FR: "Tâches supprimées"}
	logicChangedTitle      = plan.Phrase{EN: "Links with another type or lag", FR: "Liens dont le type ou le décalage change"}
	durationsExtendedTitle = plan.Phrase{EN: "Planned durations extended", FR: "Durées prévues allongées"}
	rulesChangedTitle      = plan.Phrase{EN: "Status date, rules and calendars", FR: "Date d’état, règles et calendriers"}
)
