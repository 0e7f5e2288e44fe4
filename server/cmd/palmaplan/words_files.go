package main

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	warning          = plan.Phrase{EN: "Warning: {0}", FR: "Attention : {0}"}
	scheduleImported = plan.Phrase{EN: "Imported as {0}. {1}", FR: "Importé sous {0}. {1}"}
	emptyOverview    = plan.Phrase{EN: "{0} has no blocks.", FR: "{0} n’a aucun bloc."}
	scheduleOverview = plan.Phrase{
		EN: "{0} runs from {1} to {2}: {3} {3|group|groups}, {4} {4|block|blocks}, {5} {5|milestone|milestones}, {6} {6|link|links}.",
		FR: "{0} va du {1} au {2} : {3} {3|groupe|groupes}, {4} {4|bloc|blocs}, {5} {5|jalon|jalons}, {6} {6|lien|liens}.",
	}
	analysisHeadings = plan.Phrase{EN: "ID\tStart\tEnd\tDays\tFloat\tCritical\tLabel", FR: "ID\tDébut\tFin\tJours\tMarge\tCritique\tLibellé"}
	outputExists     = plan.Phrase{
		EN: "{0} already exists, and was left as it is. Choose another name, or add --force to replace it.",
		FR: "{0} existe déjà et n’a pas été modifié. Choisissez un autre nom, ou ajoutez --force pour le remplacer.",
	}
	needsInto = plan.Phrase{
		EN: "--update, --take, --keep, --member and --apply need --into, to name the schedule.",
		FR: "--update, --take, --keep, --member et --apply demandent --into, pour désigner le planning.",
	}
	howToSettle = plan.Phrase{
		EN: "For the file’s side, run the command again with --take and the IDs in brackets, or with --take all.",
		FR: "Pour prendre la version du fichier, relancez la commande avec --take et les identifiants entre crochets, ou avec --take all.",
	}
	notInFile       = plan.Phrase{EN: "Not in the file, and kept ({0}); --update removes them:", FR: "Absents du fichier, et conservés ({0}) ; --update les supprime :"}
	listHeading     = plan.Phrase{EN: "{0}:", FR: "{0} :"}
	listItem        = plan.Phrase{EN: "- {0}", FR: "- {0}"}
	finishMoves     = plan.Phrase{EN: "Finish {0} → {1} ({2}):", FR: "Fin {0} → {1} ({2}) :"}
	causeOfDelay    = plan.Phrase{EN: "{0} {1}", FR: "{0} {1}"}
	otherCauses     = plan.Phrase{EN: "from {0} {0|other cause|other causes}", FR: "pour {0} {0|autre cause|autres causes}"}
	blockRemoved    = plan.Phrase{EN: "removed {0}", FR: "suppression de {0}"}
	conflict        = plan.Phrase{EN: "Conflict: {0}", FR: "Conflit : {0}"}
	nothingToChange = plan.Phrase{EN: "The file changes nothing.", FR: "Le fichier ne change rien."}
	blockAdded      = plan.Phrase{EN: "added {0}: {1} to {2}", FR: "ajout de {0} : du {1} au {2}"}
	blockMoved      = plan.Phrase{EN: "{0}: {1} to {2} → {3} to {4}", FR: "{0} : du {1} au {2} → du {3} au {4}"}
	moreChanges     = plan.Phrase{EN: "… and {0} more.", FR: "… et {0} de plus."}
	onlyProposed    = plan.Phrase{
		EN: "Nothing is written yet: this is proposal {0}. Run the command again with --apply, or give that ID to apply_patch.",
		FR: "Rien n’est encore écrit : c’est la proposition {0}. Relancez la commande avec --apply, ou donnez cet identifiant à apply_patch.",
	}
	proposalApplied = plan.Phrase{EN: "Written at rank {0}. {1}", FR: "Écrit au rang {0}. {1}"}
)
