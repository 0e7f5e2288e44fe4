package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	slipHeading = plan.Phrase{
		EN: "Slip: {0}. These causes add up to it, in working days:",
		FR: "Glissement : {0}. Ces causes le composent exactement, en jours ouvrés :",
	}
	trendHeading  = plan.Phrase{EN: "Slip: {0}. Causes:", FR: "Glissement : {0}. Causes :"}
	pathUnchanged = plan.Phrase{EN: "Driving path unchanged.", FR: "Chemin déterminant inchangé."}
	otherCauses   = plan.Phrase{EN: "{0} other {0|cause|causes} {1}", FR: "{0} {0|autre cause|autres causes} {1}"}
	noCause       = plan.Phrase{EN: "none", FR: "aucune"}
	pathWas       = plan.Phrase{EN: "Driving path before: {0}", FR: "Chemin déterminant avant : {0}"}
	pathIs        = plan.Phrase{EN: "Driving path after: {0}", FR: "Chemin déterminant après : {0}"}
	samePathIs    = plan.Phrase{EN: "Driving path, unchanged: {0}", FR: "Chemin déterminant, inchangé : {0}"}

	milestoneOfProposal = plan.Phrase{
		EN: "Causes are given between two versions, and not for a proposal. Leave this out.",
		FR: "Les causes sont données entre deux versions, et non pour une proposition. Omettez ce champ.",
	}
)
