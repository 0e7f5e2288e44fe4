package portfolio

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	followsChange = plan.Phrase{EN: "In {0}⟦ ({1})‖⟧, {2}.", FR: "Dans {0}⟦ ({1})‖⟧, {2}."}
	followsInTurn = plan.Phrase{
		EN: "This schedule then follows in turn: {0}.",
		FR: "Ce planning suit ensuite à son tour : {0}.",
	}
	blocksMove      = plan.Phrase{EN: "{0} {0|block moves|blocks move}", FR: "{0} {0|bloc bouge|blocs bougent}"}
	onlyMirrorsMove = plan.Phrase{EN: "only the date waited for moves", FR: "seule la date attendue bouge"}
	linksFreeze     = plan.Phrase{EN: "{0} {0|link freezes|links freeze}", FR: "{0} {0|lien se fige|liens se figent}"}
	risksAppear     = plan.Phrase{EN: "{0} {0|risk is|risks are} new or worse", FR: "{0} {0|risque est nouveau ou aggravé|risques sont nouveaux ou aggravés}"}
	finishStaysOn   = plan.Phrase{EN: "the finish stays on {0}", FR: "la fin reste au {0}"}
	finishGoes      = plan.Phrase{EN: "the finish goes from {0} to {1}", FR: "la fin passe du {0} au {1}"}
)
