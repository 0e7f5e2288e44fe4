package tools

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/checks"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
)

var (
	workloadIs = plan.Phrase{
		EN: "{0}, work left from {1} to {2}: {3} {3|member|members}, {4} {4|overload|overloads}, {5} {5|block loses|blocks lose} time to an absence.",
		FR: "{0}, reste à faire du {1} au {2} : {3} {3|membre|membres}, {4} {4|surcharge|surcharges}, {5} {5|bloc touché|blocs touchés} par une absence.",
	}
	overloadsHeading = plan.Phrase{EN: "Overloads (propose_fixes goal=overloads removes them):", FR: "Surcharges (propose_fixes goal=overloads les supprime) :"}
	absencesHeading  = plan.Phrase{
		EN: "Work during absences (see propose_fixes goal=absences):",
		FR: "Travail pendant des absences (voir propose_fixes goal=absences) :",
	}
	loadLegend = plan.Phrase{
		EN: "Hours of load/capacity, and after ! the hours needed while away or already full, for the periods from {0}:",
		FR: "Heures de charge/capacité et, après !, les heures demandées pendant une absence ou en plus d’une charge pleine, pour les périodes du {0} :",
	}
	hoursElsewhere = plan.Phrase{EN: "{0} h of it in other schedules", FR: "dont {0} h dans d’autres plannings"}
	laterPeriods   = plan.Phrase{
		EN: "Later periods are not shown. To get them: get_workload from={0}",
		FR: "Les périodes suivantes ne sont pas affichées. Pour la suite : get_workload from={0}",
	}
	tooManyNamed = plan.Phrase{EN: "Name at most {0}.", FR: "Nommez-en au plus {0}."}
)

var (
	forecastIs = plan.Phrase{
		EN: "{0} finishes by {1}. The planned finish, {2}, has a chance of {3}%.",
		FR: "{0} finit d’ici {1}. La fin prévue, le {2}, a {3} % de chances.",
	}
	chanceBy           = plan.Phrase{EN: "Chance of finishing by {0}: {1}%.", FR: "Chances de finir d’ici le {0} : {1} %."}
	plannedFor         = plan.Phrase{EN: "planned {0}", FR: "prévu le {0}"}
	assumptionsHeading = plan.Phrase{EN: "Assumptions:", FR: "Hypothèses :"}
	deadlinesHeading   = plan.Phrase{EN: "Chance of meeting each date:", FR: "Chances de tenir chaque date :"}
	milestonesHeading  = plan.Phrase{EN: "Milestones:", FR: "Jalons :"}
	criticalHeading    = plan.Phrase{
		EN: "Share of runs in which a block sets the finish (others never do):",
		FR: "Part des tirages où un bloc fixe la fin (les autres, jamais) :",
	}
)

var (
	checksAre = plan.Phrase{
		EN: "{0}: {1} {1|check fails|checks fail}, {2} {2|passes|pass}, {3} {3|does|do} not apply.",
		FR: "{0} : {1} {1|contrôle en échec|contrôles en échec}, {2} {2|réussi|réussis}, {3} sans objet.",
	}
	baselineIs = plan.Phrase{EN: "The baseline is {0}.", FR: "La référence est {0}."}
)

var (
	statusIs    = plan.Phrase{EN: "{0}: {1}", FR: "{0} : {1}"}
	finishWord  = plan.Phrase{EN: "Finish", FR: "Fin"}
	addedSince  = plan.Phrase{EN: "(new)", FR: "(nouveau)"}
	atVersions  = plan.Phrase{EN: "at versions: {0}", FR: "aux versions : {0}"}
	droppedAre  = plan.Phrase{EN: "Milestones removed since: {0}", FR: "Jalons supprimés depuis : {0}"}
	lateHeading = plan.Phrase{EN: "Late:", FR: "En retard :"}
	nextHeading = plan.Phrase{EN: "Next two weeks:", FR: "Dans les deux prochaines semaines :"}
	pdfLink     = plan.Phrase{
		EN: "PDF (one hour, no authors or reasons): {0}",
		FR: "PDF (une heure, sans auteurs ni motifs) : {0}",
	}
)

var (
	theFinishWord  = plan.Phrase{EN: "the plan", FR: "le plan"}
	endsFor        = plan.Phrase{EN: "{0} ends on {1}, for a target of {2}", FR: "{0} finit le {1}, pour une cible au {2}"}
	holdsNoBlock   = plan.Phrase{EN: "{0} holds no block", FR: "{0} ne contient aucun bloc"}
	datedInThePast = plan.Phrase{
		EN: "But {0} unfinished {0|block has|blocks have} an end in the past, which this answer takes as true: update_progress or reschedule_unfinished first.",
		FR: "Mais {0} {0|bloc non terminé a|blocs non terminés ont} une fin passée, que cette réponse tient pour vraie : utilisez d’abord update_progress ou reschedule_unfinished.",
	}
	endsOnDate        = plan.Phrase{EN: "it ends on {0}", FR: "fin le {0}"}
	nothingToFix      = plan.Phrase{EN: "There is nothing to fix.", FR: "Il n’y a rien à corriger."}
	noFix             = plan.Phrase{EN: "No proposal was found that keeps to the rules.", FR: "Aucune proposition respectant les règles n’a été trouvée."}
	approachesUntried = plan.Phrase{
		EN: "There was no time for {0} other {0|approach|approaches}, which may do better: raise seconds.",
		FR: "Le temps a manqué pour {0} {0|autre approche|autres approches}, qui {0|ferait|feraient} peut-être mieux : augmentez seconds.",
	}
	fixesFound = plan.Phrase{
		EN: "{0} {0|proposal|proposals}; nothing is written. The view shows the first; diff_versions proposal=ID shows any.",
		FR: "{0} {0|proposition|propositions} ; rien n’est écrit. La vue montre la première ; diff_versions proposal=ID montre chacune.",
	}
	bestDate  = plan.Phrase{EN: "The best date found is {0}.", FR: "La meilleure date trouvée est le {0}."}
	tryLevers = plan.Phrase{
		EN: "Lift one of the obstacles, or allow more with shorten or stand_ins.",
		FR: "Levez l’un des obstacles, ou autorisez davantage avec shorten ou stand_ins.",
	}
	blockersHeading = plan.Phrase{EN: "In the way:", FR: "Obstacles :"}
	leftHeading     = plan.Phrase{EN: "Left as they are, since no date can fix them:", FR: "Laissés tels quels, aucune date ne pouvant les corriger :"}
	forTheFirst     = plan.Phrase{EN: "For proposal 1.", FR: "Pour la proposition 1."}
	fixHeading      = plan.Phrase{EN: "Proposal {0} ({2}): {1}.", FR: "Proposition {0} ({2}) : {1}."}
	fixChecked      = plan.Phrase{
		EN: "Checked by the engine: {0}; no link, constraint, pin or absence is newly broken.",
		FR: "Vérifié par le moteur : {0} ; aucun lien, contrainte, épingle ni absence n’est nouvellement enfreint.",
	}
	overloadsGrow = plan.Phrase{EN: "Members who are already overloaded get {0} h more overload.", FR: "Les membres déjà surchargés le sont de {0} h de plus."}
	hurriedCuts   = plan.Phrase{
		EN: "Time ran out, so some cuts may be needless: allow more seconds.",
		FR: "Faute de temps, certaines réductions sont peut-être inutiles : augmentez seconds.",
	}
	toRepeat          = plan.Phrase{EN: "To repeat it: iterations={0} seed={1}.", FR: "Pour la retrouver : iterations={0} seed={1}."}
	ordersTried       = plan.Phrase{EN: "{0} orders tried", FR: "{0} ordres essayés"}
	secondsOutOfRange = plan.Phrase{EN: "Give a time above 0, up to {0} seconds.", FR: "Donnez une durée supérieure à 0, jusqu’à {0} secondes."}
)

var verdictWords = [...]plan.Phrase{
	checks.Pass:          {EN: "Pass", FR: "Réussi"},
	checks.Fail:          {EN: "FAIL", FR: "ÉCHEC"},
	checks.NotApplicable: {EN: "Not applicable", FR: "Sans objet"},
}

var problemCounts = [len(fixes.GoalNames)]plan.Phrase{
	fixes.Overloads: {EN: "{0} {0|overload|overloads}", FR: "{0} {0|surcharge|surcharges}"},
	fixes.Absences:  {EN: "{0} {0|clash|clashes} with an absence", FR: "{0} {0|conflit|conflits} avec une absence"},
	fixes.Links:     {EN: "{0} violated {0|link|links}", FR: "{0} {0|lien violé|liens violés}"},
}
