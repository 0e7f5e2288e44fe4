package roadmap

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	nothingToShow   = plan.Phrase{EN: "There is no phase or milestone to show.", FR: "Il n’y a ni phase ni jalon à montrer."}
	quarterNumbered = plan.Phrase{EN: "Q{0}", FR: "T{0}"}
	percentage      = plan.Phrase{EN: "{0}%", FR: "{0} %"}
	wasOn           = plan.Phrase{EN: "(was {0})", FR: "(prévu {0})"}

	phaseWord             = plan.Phrase{EN: "Phase", FR: "Phase"}
	phaseOrTaskWord       = plan.Phrase{EN: "Phase or task", FR: "Phase ou tâche"}
	reachedWord           = plan.Phrase{EN: "Reached", FR: "Atteint"}
	baselineMilestoneWord = plan.Phrase{EN: "Milestone in the reference", FR: "Jalon dans la référence"}

	roadmapWord = plan.Phrase{EN: "Roadmap", FR: "Feuille de route"}
	referenceIs = plan.Phrase{EN: "Reference: {0}", FR: "Comparée à : {0}"}

	onlyMatching    = plan.Phrase{EN: "Partial: only the milestones and phases where the filter {0} finds something", FR: "Vue partielle : seulement les jalons et les phases où le filtre {0} trouve quelque chose"}
	noneEndedBefore = plan.Phrase{EN: "Partial: without what ends before {0}", FR: "Vue partielle : sans ce qui finit avant le {0}"}
	noneBegunAfter  = plan.Phrase{EN: "Partial: without what starts after {0}", FR: "Vue partielle : sans ce qui commence après le {0}"}

	someMilestones = plan.Phrase{EN: "Partial: there is room for {0} of the {1} milestones.", FR: "Vue partielle : il y a la place pour {0} des {1} jalons."}
	somePhases     = plan.Phrase{EN: "Partial: there is room for {0} of the {1} phases and tasks.", FR: "Vue partielle : il y a la place pour {0} des {1} phases et tâches."}
)
