package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	thoseLate      = plan.Phrase{EN: "{0} late: {1}.", FR: "{0} en retard : {1}."}
	thoseAtRisk    = plan.Phrase{EN: "{0} at risk: {1}.", FR: "{0} à surveiller : {1}."}
	listedProgress = plan.Phrase{EN: "{0}% done", FR: "fait à {0} %"}
	slipOf         = plan.Phrase{EN: "slip {0}", FR: "glissement {0}"}
	listedNext     = plan.Phrase{EN: "next milestone {0}", FR: "prochain jalon {0}"}
	listedMissed   = plan.Phrase{EN: "{0} missed {0|deadline|deadlines}", FR: "{0} {0|échéance manquée|échéances manquées}"}
	listedCost     = plan.Phrase{EN: "cost {0}", FR: "coût {0}"}
	listedBudget   = plan.Phrase{EN: "for a budget of {0}", FR: "pour un budget de {0}"}
)

var (
	foundAcross       = plan.Phrase{EN: "{0} found across {1} {1|schedule|schedules}.", FR: "{0} {0|résultat|résultats} dans {1} {1|planning|plannings}."}
	deadlineOn        = plan.Phrase{EN: "deadline {0}", FR: "échéance {0}"}
	missesItsDeadline = plan.Phrase{EN: "missed", FR: "manquée"}
	inactiveTask      = plan.Phrase{EN: "inactive", FR: "inactif"}
)

var (
	workloadAcrossIs = plan.Phrase{
		EN: "Across {0} {0|schedule|schedules}, work left from {1} to {2}: {3} {3|person|people}, {4} overloaded, {5} {5|overload|overloads}, {6} {6|block loses|blocks lose} time to an absence.",
		FR: "Sur {0} {0|planning|plannings}, reste à faire du {1} au {2} : {3} {3|personne|personnes}, {4} en surcharge, {5} {5|surcharge|surcharges}, {6} {6|bloc touché|blocs touchés} par une absence.",
	}
	aloneNeedsSchedule = plan.Phrase{
		EN: "Name the schedule to show alone, or leave out other_schedules.",
		FR: "Nommez le planning à montrer seul, ou omettez other_schedules.",
	}
	neededWhileAway = plan.Phrase{EN: "{0} is away during {1}", FR: "{0} : absence pendant {1}"}
	othersCounted   = plan.Phrase{
		EN: "Counted too: the members’ work in {0} other {0|schedule|schedules}. The link shows this schedule alone.",
		FR: "Aussi compté : le travail des membres dans {0} {0|autre planning|autres plannings}. Le lien ne montre que ce planning.",
	}
	othersHeldFixed = plan.Phrase{
		EN: "Counted too, and left as it is: the members’ work in {0} other {0|schedule|schedules}.",
		FR: "Aussi compté, et laissé tel quel : le travail des membres dans {0} {0|autre planning|autres plannings}.",
	}
)
