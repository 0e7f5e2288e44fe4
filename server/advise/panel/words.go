package panel

import "github.com/palmaplan/palmaplan/layout/plan"

// NoMembers is also the text of the tool.
var NoMembers = plan.Phrase{
	EN: "The schedule has no members yet. ⟦Add some with manage_members, and put them on blocks with assign.‖Put people on its blocks to see their workload.⟧",
	FR: "Le planning n’a pas encore de membres. ⟦Ajoutez-en avec manage_members, et affectez-les aux blocs avec assign.‖Affectez des personnes aux blocs pour voir leur charge.⟧",
}

var (
	newWord         = plan.Phrase{EN: "new", FR: "nouveau"}
	decimalMark     = plan.Phrase{EN: ".", FR: ","}
	percentage      = plan.Phrase{EN: "{0}%", FR: "{0} %"}
	andMore         = plan.Phrase{EN: "and {0} more", FR: "et {0} {0|autre|autres}"}
	theFinish       = plan.Phrase{EN: "Finish", FR: "Fin"}
	milestonesTitle = plan.Phrase{EN: "Milestones", FR: "Jalons"}
)

var (
	weekOf     = plan.Phrase{EN: "week of {0}", FR: "semaine du {0}"}
	cellIs     = plan.Phrase{EN: "{0}, {1}: {2} h of {3} h", FR: "{0}, {1} : {2} h sur {3} h"}
	cellIsOver = plan.Phrase{EN: "{0}, {1} h too many at once", FR: "{0}, {1} h de trop en même temps"}
	pickACell  = plan.Phrase{
		EN: "Work left, in percent of capacity. Choose a cell to list its blocks.",
		FR: "Reste à faire, en pourcentage de la capacité. Choisissez une case pour voir ses blocs.",
	}
	moreMembers = plan.Phrase{EN: "{0} more {0|member|members}: ask for them by name.", FR: "{0} {0|autre membre|autres membres} : demandez-les par leur nom."}
	moreColumns = plan.Phrase{EN: "The work goes on: ask for it from {0}.", FR: "Le travail continue : demandez la suite à partir du {0}."}
)

var (
	confidenceWord   = plan.Phrase{EN: "Confidence", FR: "Confiance"}
	finishesBy       = plan.Phrase{EN: "{0}% chance of finishing by {1}", FR: "{0} % de chances de finir d’ici le {1}"}
	plannedChance    = plan.Phrase{EN: "Planned: {0}%", FR: "Prévu : {0} %"}
	plannedWord      = plan.Phrase{EN: "Planned", FR: "Prévu"}
	deadlineWord     = plan.Phrase{EN: "Deadline", FR: "Échéance"}
	deadlinesTitle   = plan.Phrase{EN: "Chance of meeting each date", FR: "Chances de tenir chaque date"}
	criticalTitle    = plan.Phrase{EN: "How often a block is critical", FR: "Fréquence de criticité des blocs"}
	assumptionsTitle = plan.Phrase{EN: "Assumptions", FR: "Hypothèses"}
)

var (
	reportOn     = plan.Phrase{EN: "Status report: {0}", FR: "Rapport d’avancement : {0}"}
	against      = plan.Phrase{EN: "Against {0}, as of {1}", FR: "Par rapport à {0}, au {1}"}
	wasOn        = plan.Phrase{EN: "was {0}", FR: "était : {0}"}
	slipWord     = plan.Phrase{EN: "Slip", FR: "Glissement"}
	doneWord     = plan.Phrase{EN: "Done", FR: "Réalisé"}
	plannedShare = plan.Phrase{EN: "{0}% planned", FR: "{0} % prévus"}
	riskCount    = plan.Phrase{EN: "{0} {0|risk|risks}", FR: "{0} {0|risque|risques}"}
	lateTitle    = plan.Phrase{EN: "Late", FR: "En retard"}
	nextTitle    = plan.Phrase{EN: "Due in the next two weeks", FR: "Dans les deux prochaines semaines"}
	risksTitle   = plan.Phrase{EN: "Risks", FR: "Risques"}
)

var varianceHeads = [...]plan.Phrase{{EN: "Was", FR: "Était"}, {EN: "Now", FR: "Actuel"}, {EN: "Slip", FR: "Écart"}, {EN: "Trend", FR: "Tendance"}}

var heatKey = [...]struct {
	class   string
	meaning plan.Phrase
}{
	{"light", plan.Phrase{EN: "Up to half", FR: "Jusqu’à la moitié"}},
	{"busy", plan.Phrase{EN: "Busy", FR: "Occupé"}},
	{"full", plan.Phrase{EN: "Full", FR: "Complet"}},
	{"over", plan.Phrase{EN: "Overloaded at times", FR: "Surchargé par moments"}},
	{"missed out", plan.Phrase{EN: "Work during an absence", FR: "Travail pendant une absence"}},
	{"out", plan.Phrase{EN: "Away", FR: "Absent"}},
}

var comparedWithNothing = plan.Phrase{
	EN: "As of {0}. A link opens only today’s plan, so this compares it with no earlier version.",
	FR: "Au {0}. Un lien n’ouvre que le planning du jour, qui n’est donc comparé à aucune version antérieure.",
}
