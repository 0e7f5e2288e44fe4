package checks

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	shareOf          = plan.Phrase{EN: "{0} of {1} {2} ({3}%; limit {4}%)", FR: "{0} sur {1} {2} ({3} % ; limite {4} %)"}
	countOf          = plan.Phrase{EN: "{0} found", FR: "{0} {0|trouvé|trouvés}"}
	lengthIndexIs    = plan.Phrase{EN: "{0} (at least 0.95): finish {1}, target {2}", FR: "{0} (au moins 0.95) : fin le {1}, cible le {2}"}
	executionIndexIs = plan.Phrase{EN: "{0} (at least 0.95): {1} finished, {2} due", FR: "{0} (au moins 0.95) : {1} {1|terminé|terminés}, {2} {2|attendu|attendus}"}
	delayReaches     = plan.Phrase{EN: "a delay of {0} days to {1} reaches the finish", FR: "un retard de {0} jours sur {1} atteint la fin"}
	delayStops       = plan.Phrase{EN: "a delay of {0} days to {1} stops short of the finish", FR: "un retard de {0} jours sur {1} n’atteint pas la fin"}
	nothingDrives    = plan.Phrase{EN: "no unfinished work sets the finish", FR: "aucun travail restant ne fixe la fin"}
)

var (
	nothingToCheck = plan.Phrase{EN: "nothing to check", FR: "rien à contrôler"}
	noMembers      = plan.Phrase{EN: "the schedule has no members", FR: "le planning n’a pas de membres"}
	noBaseline     = plan.Phrase{EN: "it needs a version: save one with save_version", FR: "il faut une version : enregistrez-en une avec save_version"}
	noTarget       = plan.Phrase{EN: "it needs a deadline or a version", FR: "il faut une échéance ou une version"}
)

var (
	detailed          = plan.Phrase{EN: "{0}: {1}", FR: "{0} : {1}"}
	valueOf           = plan.Phrase{EN: "{0}", FR: "{0}"}
	noLinks           = plan.Phrase{EN: "no predecessor and no successor", FR: "ni prédécesseur ni successeur"}
	noPredecessor     = plan.Phrase{EN: "no predecessor", FR: "pas de prédécesseur"}
	noSuccessor       = plan.Phrase{EN: "no successor", FR: "pas de successeur"}
	pinned            = plan.Phrase{EN: "pinned", FR: "épinglé"}
	nobody            = plan.Phrase{EN: "no member", FR: "aucun membre"}
	finishedAhead     = plan.Phrase{EN: "reported as finished on {0}, which is still to come", FR: "déclaré terminé le {0}, date encore à venir"}
	startedAhead      = plan.Phrase{EN: "reported as started on {0}, which is still to come", FR: "déclaré commencé le {0}, date encore à venir"}
	shouldHaveEnded   = plan.Phrase{EN: "unfinished, due on {0}", FR: "non terminé, attendu le {0}"}
	shouldHaveStarted = plan.Phrase{EN: "not started, due to start on {0}", FR: "non commencé, début prévu le {0}"}
	endedLate         = plan.Phrase{EN: "finished on {0} instead of {1}", FR: "terminé le {0} au lieu du {1}"}
	noDriver          = plan.Phrase{EN: "no link sets its date", FR: "aucun lien ne fixe sa date"}
	holdsBack         = plan.Phrase{EN: "it does not follow its predecessor", FR: "il ne suit pas son prédécesseur"}
)
