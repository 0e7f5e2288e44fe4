package status

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	costIs           = plan.Phrase{EN: "The plan costs {0}.", FR: "Le planning coûte {0}."}
	costOverBudget   = plan.Phrase{EN: "The plan costs {0}, which is {1} over its budget of {2}.", FR: "Le planning coûte {0}, soit {1} de plus que son budget de {2}."}
	costWithinBudget = plan.Phrase{EN: "The plan costs {0}, which leaves {1} of its budget of {2}.", FR: "Le planning coûte {0}, ce qui laisse {1} sur un budget de {2}."}

	referenceHasNoCost = plan.Phrase{
		EN: "The reference holds no cost, so nothing can be earned against it. Save a version now to measure from here on.",
		FR: "La référence ne contient aucun coût : il n’y a donc pas de valeur acquise. Enregistrez une version pour mesurer à partir d’ici.",
	}
	actualFollowsProgress = plan.Phrase{
		EN: "No actual work or cost is recorded, so the actual cost (AC) follows progress.",
		FR: "Aucun travail ni coût réel n’est saisi : le coût réel (AC) suit donc l’avancement.",
	}
)
