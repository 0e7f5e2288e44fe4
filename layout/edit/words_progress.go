package edit

import "github.com/palmaplan/palmaplan/layout/plan"

var shorterThanWorked = plan.Phrase{
	EN: "{0} has {1} of work done, so it must last longer than that. Finish it, or lower its progress first.",
	FR: "{0} compte déjà {1} de travail fait, et doit donc durer davantage. Terminez-le, ou baissez d’abord son avancement.",
}

var workedWhileAway = plan.Phrase{
	EN: "{0} counts as worked on during the absence of {1}, {2} to {3}. If work stopped, give it a pause on those days⟦, with split_block⟧.",
	FR: "{0} compte comme travaillé pendant l’absence de {1}, du {2} au {3}. Si le travail s’est arrêté, mettez-y une pause ces jours-là⟦, avec split_block⟧.",
}

var blocksLengthened = plan.Phrase{
	EN: "Time up to the status date counts as work done, so {0} {0|block is|blocks are} longer: {1} goes from {2} to {3}.",
	FR: "Le temps écoulé jusqu’à la date d’état compte comme travail fait, ce qui allonge {0} {0|bloc|blocs} : {1} passe de {2} à {3}.",
}
