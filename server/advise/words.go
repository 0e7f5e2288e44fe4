package advise

import "github.com/palmaplan/palmaplan/layout/plan"

// Words that tools and panels use too.
var (
	OutOfRange        = plan.Phrase{EN: "Give a whole number from {0} to {1}.", FR: "Donnez un nombre entier de {0} à {1}."}
	NothingToForecast = plan.Phrase{
		EN: "The schedule has no block yet, so there is nothing to forecast.",
		FR: "Le planning n’a pas encore de bloc : il n’y a rien à prévoir.",
	}
)

var (
	versionNamed = plan.Phrase{EN: "version {0}", FR: "la version {0}"}
	rankNumbered = plan.Phrase{EN: "⟦the plan at rank {0}‖the earlier plan⟧", FR: "⟦la version de rang {0}‖la version antérieure⟧"}
	firstPlan    = plan.Phrase{EN: "the first plan", FR: "la première version"}
)

var (
	notAMilestone = plan.Phrase{
		EN: "{0} is not a milestone. Name one, or leave this out for the finish.",
		FR: "{0} n’est pas un jalon. Nommez-en un, ou omettez ce champ pour la fin.",
	}
	isInactive       = plan.Phrase{EN: "{0} is inactive, so its dates count for nothing. Name another.", FR: "{0} est inactif : ses dates ne comptent pas. Nommez-en un autre."}
	doesNoWork       = plan.Phrase{EN: "{0} is a material or an expense, and does no work. Name a person.", FR: "{0} est un matériau ou une dépense, et ne travaille pas. Nommez une personne."}
	dateNeedsItsGoal = plan.Phrase{
		EN: "date and target only go with the goal date. Use it, or leave them out.",
		FR: "date et target ne vont qu’avec l’objectif date. Choisissez-le, ou omettez-les.",
	}
	dateMissing = plan.Phrase{EN: "Give the date to meet: the target has no deadline, and no date in a saved version.", FR: "Donnez la date à tenir : la cible n’a ni échéance, ni date dans une version enregistrée."}
	notACut     = plan.Phrase{
		EN: "{0} is not an amount to take off. Write a positive one, such as 2d, or a share below 100%.",
		FR: "{0} n’est pas une réduction. Écrivez une durée positive, comme 2d, ou une part inférieure à 100 %.",
	}
)
