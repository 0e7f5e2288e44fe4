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
)
