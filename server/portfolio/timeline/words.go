package timeline

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	nextMilestone     = plan.Phrase{EN: "Next: {0}, {1}", FR: "À venir : {0}, {1}"}
	progressAndFinish = plan.Phrase{EN: "{0}% · ends {1}", FR: "{0} % · fin {1}"}
	liesBefore        = plan.Phrase{EN: "‹ {0} to {1}", FR: "‹ du {0} au {1}"}
	liesAfter         = plan.Phrase{EN: "{0} to {1} ›", FR: "du {0} au {1} ›"}
	datedMilestone    = plan.Phrase{EN: "{0}, {1}", FR: "{0}, {1}"}
	slippedMilestone  = plan.Phrase{EN: "{0}, {1} ({2})", FR: "{0}, {1} ({2})"}
	waitsFor          = plan.Phrase{EN: "{0} waits for {1} of {2}, on {3}.", FR: "{0} attend {1} de {2}, le {3}."}
	waitsFrozen       = plan.Phrase{
		EN: "{0} waits for {1} of {2}. The link is frozen on {3}.",
		FR: "{0} attend {1} de {2}. Le lien est figé au {3}.",
	}
	linkCount = plan.Phrase{EN: "{0} {0|link|links} between schedules", FR: "{0} {0|lien|liens} entre plannings"}
	moreLinks = plan.Phrase{EN: "And {0} more.", FR: "Et {0} de plus."}

	legendWord   = plan.Phrase{EN: "Legend", FR: "Légende"}
	doneWord     = plan.Phrase{EN: "Work done", FR: "Réalisé"}
	baselineWord = plan.Phrase{EN: "Baseline", FR: "Référence"}
	todayWord    = plan.Phrase{EN: "Today", FR: "Aujourd’hui"}
	linkWord     = plan.Phrase{EN: "Link", FR: "Lien"}

	markWords = [...]plan.Phrase{
		Ahead:   {EN: "Milestone", FR: "Jalon"},
		Reached: {EN: "Reached", FR: "Atteint"},
		Behind:  {EN: "Behind", FR: "Retardé"},
	}
)
