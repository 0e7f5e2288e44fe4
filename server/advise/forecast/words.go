package forecast

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	assumedSpread = plan.Phrase{
		EN: "Assumed: {0} {0|block has|blocks have} no three-point estimate, and may take from {1}% less to {2}% more than planned.⟦ Give real ones with update_block estimate.⟧",
		FR: "Hypothèse : {0} {0|bloc n’a|blocs n’ont} pas d’estimation à trois points, et {0|peut|peuvent} durer de {1} % de moins à {2} % de plus que prévu.⟦ Donnez-en avec update_block estimate.⟧",
	}
	drawn = plan.Phrase{
		EN: "{0} runs, seed {1}. Each block’s remaining work is drawn independently, from a triangular distribution; {2} {2|block has its|blocks have their} own estimate.",
		FR: "{0} tirages, graine {1}. Le reste à faire de chaque bloc est tiré indépendamment, selon une loi triangulaire ; {2} {2|bloc a sa|blocs ont leur} propre estimation.",
	}
	followsLinks = plan.Phrase{
		EN: "Nobody works beyond their capacity: overloads are levelled first, and a block pauses while one of its members is away. " +
			"It starts sooner than planned only if a link or a member holds it. Pins and constraints do not stop a delay.",
		FR: "Personne ne dépasse sa capacité : les surcharges sont d’abord lissées, et un bloc s’interrompt quand un de ses membres est absent. " +
			"Il ne commence plus tôt que prévu que si un lien ou un membre le retient. Épingles et contraintes n’arrêtent pas un retard.",
	}
	movesBySteps = plan.Phrase{
		EN: "The finish moves by leaps, so percentiles may share a date: {0} is only worked on the days of {1}, and any overrun waits for the next of them.",
		FR: "La fin avance par bonds, et des centiles peuvent donc coïncider : {0} ne se fait que les jours de {1}, et tout dépassement attend le suivant.",
	}
	costIs          = plan.Phrase{EN: "Cost: P50 {0}, P80 {1}, for {2} planned.", FR: "Coût : P50 {0}, P80 {1}, pour {2} prévus."}
	costFollowsWork = plan.Phrase{
		EN: "People’s work, and its cost, grow with each block and with those that span it. Materials, expenses and fixed costs stay as planned.",
		FR: "Le travail des personnes et son coût croissent avec chaque bloc et avec ceux qui le couvrent. Matériaux, dépenses et coûts fixes restent comme prévu.",
	}
	elsewhereComesFirst = plan.Phrase{
		EN: "Members’ work in other schedules comes first, and stays as planned: a block pauses on the days that it takes.",
		FR: "Le travail des membres dans d’autres plannings passe d’abord, et reste comme prévu : un bloc s’interrompt les jours qu’il prend.",
	}
	resumesAfter = plan.Phrase{EN: "Unfinished work is done after {0}.", FR: "Le travail restant se fait après le {0}."}
	theFinish    = plan.Phrase{EN: "The finish", FR: "La fin"}
)

var promises = [...]plan.Phrase{
	Due:         {EN: "{0}, due on {1}", FR: "{0}, échéance du {1}"},
	Constrained: {EN: "{0}, constrained to {1}", FR: "{0}, contrainte du {1}"},
	Pinned:      {EN: "{0}, fixed to start on {1}", FR: "{0}, début fixé au {1}"},
}

var causes = [...]plan.Phrase{
	LateWork:      {EN: "Overdue work and violated links", FR: "Travail en retard et liens violés"},
	Overloads:     {EN: "Overloads", FR: "Surcharges"},
	Absences:      {EN: "Absences", FR: "Absences"},
	WorkElsewhere: {EN: "Work in other schedules", FR: "Travail dans d’autres plannings"},
	Uncertainty:   {EN: "Uncertain durations", FR: "Durées incertaines"},
}

var mirrorsHold = plan.Phrase{
	EN: "{0} {0|date that another schedule sets is|dates that other schedules set are} taken as certain.",
	FR: "{0} {0|date fixée par un autre planning est tenue pour certaine|dates fixées par d’autres plannings sont tenues pour certaines}.",
}
