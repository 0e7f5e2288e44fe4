package advise

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	findingHeading         = plan.Phrase{EN: "{0} ({1})", FR: "{0} ({1})"}
	logicRemovedTitle      = plan.Phrase{EN: "Logic removed", FR: "Liens supprimés"}
	durationsCutTitle      = plan.Phrase{EN: "Planned durations cut", FR: "Durées prévues réduites"}
	actualsRewrittenTitle  = plan.Phrase{EN: "Actuals rewritten", FR: "Données réelles réécrites"}
	constraintsAddedTitle  = plan.Phrase{EN: "Constraints added or moved", FR: "Contraintes ajoutées ou déplacées"}
	workRemovedTitle       = plan.Phrase{EN: "Tasks removed", FR: "Tâches supprimées"}
	logicChangedTitle      = plan.Phrase{EN: "Links with another type or lag", FR: "Liens dont le type ou le décalage change"}
	durationsExtendedTitle = plan.Phrase{EN: "Planned durations extended", FR: "Durées prévues allongées"}
	logicReroutedTitle     = plan.Phrase{EN: "Links replaced by an inserted task", FR: "Liens remplacés par une tâche insérée"}
	datesDisagreeTitle     = plan.Phrase{EN: "Dates that disagree with their duration", FR: "Dates en désaccord avec leur durée"}
	tookLongerTitle        = plan.Phrase{EN: "Started or finished tasks that grew", FR: "Tâches commencées ou terminées qui s’allongent"}
	tookLessTitle          = plan.Phrase{EN: "Started or finished tasks that shrank", FR: "Tâches commencées ou terminées qui raccourcissent"}
	rulesChangedTitle      = plan.Phrase{EN: "Status date, rules and calendars", FR: "Date d’état, règles et calendriers"}
)

// The cases of a finding.
var (
	goesThrough     = plan.Phrase{EN: "{0} now goes through {1}", FR: "{0} passe désormais par {1}"}
	wentWithTask    = plan.Phrase{EN: "{0}, with its task", FR: "{0}, avec sa tâche"}
	durationChanged = plan.Phrase{EN: "{0}: duration {1} → {2}", FR: "{0} : durée {1} → {2}"}
	statedAndHeld   = plan.Phrase{EN: "{0}: the file states {1}, and its dates hold {2}", FR: "{0} : le fichier indique {1}, et ses dates couvrent {2}"}
)

// What an audit did not find.
var (
	notFound           = plan.Phrase{EN: "Checked: {0}.", FR: "Vérifié : {0}."}
	allFound           = plan.Phrase{EN: "Every check found something.", FR: "Chaque vérification a relevé quelque chose."}
	noLogicRemoved     = plan.Phrase{EN: "no logic removed", FR: "aucun lien supprimé"}
	noDurationCut      = plan.Phrase{EN: "no planned duration cut", FR: "aucune durée prévue réduite"}
	noActualRewritten  = plan.Phrase{EN: "no actual rewritten", FR: "aucune donnée réelle réécrite"}
	noConstraintAdded  = plan.Phrase{EN: "no constraint added", FR: "aucune contrainte ajoutée"}
	noWorkRemoved      = plan.Phrase{EN: "no task removed", FR: "aucune tâche supprimée"}
	noLogicChanged     = plan.Phrase{EN: "no link’s type or lag changed", FR: "aucun type de lien ni décalage modifié"}
	noDurationExtended = plan.Phrase{EN: "no planned duration extended", FR: "aucune durée prévue allongée"}
	noneTookLess       = plan.Phrase{EN: "no started task shortened", FR: "aucune tâche commencée raccourcie"}
	noRuleChanged      = plan.Phrase{EN: "no rule or calendar changed", FR: "aucune règle ni aucun calendrier modifié"}
)
