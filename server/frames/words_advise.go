package frames

import "github.com/palmaplan/palmaplan/layout/plan"

// Words that the adviser’s tools use too.
var (
	OutOfRange        = plan.Phrase{EN: "Give a whole number from {0} to {1}.", FR: "Donnez un nombre entier de {0} à {1}."}
	NothingToForecast = plan.Phrase{
		EN: "The schedule has no block yet, so there is nothing to forecast.",
		FR: "Le planning n’a pas encore de bloc : il n’y a rien à prévoir.",
	}
)

var (
	tooManySchedules = plan.Phrase{
		EN: "You can see more than {0} other schedules, too many to add up. Leave this out, or delete some.",
		FR: "Vous voyez plus de {0} autres plannings, trop pour les additionner. Omettez cette option, ou supprimez-en.",
	}
	versionNamed = plan.Phrase{EN: "version {0}", FR: "la version {0}"}
	rankNumbered = plan.Phrase{EN: "the plan at rank {0}", FR: "la version de rang {0}"}
	firstPlan    = plan.Phrase{EN: "the first plan", FR: "la première version"}
)
