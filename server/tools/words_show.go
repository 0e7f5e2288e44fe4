package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var onlyTheLinkReads = plan.Phrase{
	EN: "The user can edit in the view; only the link is read-only.",
	FR: "L’utilisateur peut modifier dans la vue ; seul le lien est en lecture seule.",
}

var (
	portfolioIs = plan.Phrase{
		EN: "The portfolio has {0} {0|schedule|schedules} on {1}: {2} late, {3} at risk, {4} on track, {5} done.",
		FR: "Le portefeuille compte {0} {0|planning|plannings} au {1} : {2} en retard, {3} à surveiller, {4} dans les temps, {5} {5|terminé|terminés}.",
	}
	foundByName = plan.Phrase{
		EN: "The filter searched the names of all {0}.",
		FR: "Le filtre a porté sur les noms des {0}.",
	}
	onlyFilterApplies = plan.Phrase{
		EN: "The portfolio takes no option but filter, which searches names.",
		FR: "Le portefeuille ne prend que l’option filter, qui cherche dans les noms.",
	}
	healthBecause       = plan.Phrase{EN: "{0}: {1}", FR: "{0} : {1}"}
	fromTo              = plan.Phrase{EN: "{0} to {1}", FR: "du {0} au {1}"}
	nextMilestoneIs     = plan.Phrase{EN: "next: {0} on {1}", FR: "à venir : {0} le {1}"}
	linksBetweenHeading = plan.Phrase{EN: "Links between schedules", FR: "Liens entre plannings"}
)
