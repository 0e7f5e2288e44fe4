package edit

import "github.com/palmaplan/palmaplan/layout/plan"

// Indenting.
var (
	nothingAbove = plan.Phrase{
		EN: "{0} is the first row of its group, so there is no row to put it under.",
		FR: "{0} est la première ligne de son groupe : il n’y a pas de ligne sous laquelle la ranger.",
	}
	alreadyAtTheTop    = plan.Phrase{EN: "{0} is already at the top level.", FR: "{0} est déjà au premier niveau."}
	lineCannotHoldRows = plan.Phrase{
		EN: "{0} is a line of blocks, which cannot become a group. Add a group instead.",
		FR: "{0} est une ligne de blocs, qui ne peut pas devenir un groupe. Ajoutez plutôt un groupe.",
	}
	recordWouldBeLost = plan.Phrase{
		EN: "{0} would lose its progress, actual cost or actions by becoming a group. Add a group instead.",
		FR: "{0} perdrait son avancement, son coût réel ou ses actions en devenant un groupe. Ajoutez plutôt un groupe.",
	}
	groupHoldsLess = plan.Phrase{
		EN: "{0} is now a group, so it no longer has people, tags or a constraint.",
		FR: "{0} est maintenant un groupe : il n’a plus de personnes, d’étiquettes ni de contrainte.",
	}
)

// Named views.
var (
	noSuchView = plan.Phrase{EN: "No view is named {0}. Use one of: {1}.", FR: "Aucune vue ne s’appelle {0}. Utilisez l’une de : {1}."}
	noViewsYet = plan.Phrase{
		EN: "No view is named {0}: this schedule has no named views yet.",
		FR: "Aucune vue ne s’appelle {0} : ce planning n’a pas encore de vue nommée.",
	}
)
