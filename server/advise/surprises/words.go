package surprises

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	successorsStay = plan.Phrase{
		EN: "{0} no longer holds back {1}, which stays where it is. To bring successors forward, use the reschedule command on them.",
		FR: "{0} ne retient plus {1}, qui reste en place. Pour avancer les successeurs, appliquez-leur la commande reschedule.",
	}
	finishToGain = plan.Phrase{
		EN: "{0} Rescheduling everything would bring the finish forward to {1}.",
		FR: "{0} Tout replanifier avancerait la fin au {1}.",
	}
	keepsOverruns = plan.Phrase{
		EN: "{0} {0|block keeps|blocks keep} the time that the work took, not that of {1}: {2}.",
		FR: "{0} {0|bloc garde|blocs gardent} la durée constatée, et non celle prévue dans {1} : {2}.",
	}
	tookInstead = plan.Phrase{EN: "{0} {1} instead of {2}", FR: "{0} {1} au lieu de {2}"}
	emptyGroup  = plan.Phrase{
		EN: "{0} holds no block and follows nothing, so it does not hold back {1}. Give it a block or a milestone.",
		FR: "{0} ne contient aucun bloc et ne suit rien, et ne retient donc pas {1}. Ajoutez-y un bloc ou un jalon.",
	}
	actualsAhead = plan.Phrase{
		EN: "{0} now has an actual date that is still to come, {1}. If the work is early, give ⟦its actual_start or actual_end‖its actual dates⟧.",
		FR: "{0} a maintenant une date réelle à venir, le {1}. Si le travail est en avance, donnez ⟦actual_start ou actual_end.‖ses dates réelles.⟧",
	}
)
