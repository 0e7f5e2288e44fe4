package cells

import "github.com/palmaplan/palmaplan/layout/plan"

// Refusals of the kanban, the agenda and the update.
var (
	deletedMeanwhile   = plan.Phrase{EN: "Someone has deleted this meanwhile.", FR: "Quelqu’un a supprimé cet élément entre-temps."}
	nameMissing        = plan.Phrase{EN: "Type a name.", FR: "Saisissez un nom."}
	noDayTicked        = plan.Phrase{EN: "Tick at least one working day.", FR: "Cochez au moins un jour travaillé."}
	firstDayMissing    = plan.Phrase{EN: "Type the first day away.", FR: "Saisissez le premier jour d’absence."}
	lastBeforeFirst    = plan.Phrase{EN: "The last day is before the first.", FR: "Le dernier jour précède le premier."}
	progressNotCleared = plan.Phrase{
		EN: "To take progress back, type a lower percentage. 0 clears the actual dates.",
		FR: "Pour revenir sur l’avancement, saisissez un pourcentage plus bas. 0 efface les dates réelles.",
	}
)
