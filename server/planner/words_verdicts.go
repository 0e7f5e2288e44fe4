package planner

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	staleProposal = plan.Phrase{
		EN: "Nothing written: the schedule ⟦is at rank {0}, not {1}. Refresh the proposal with apply_patch refresh=true, or run what_if again.‖has changed meanwhile. Look at it, then try again.⟧",
		FR: "Rien n’est écrit : le planning ⟦est au rang {0}, et non {1}. Actualisez la proposition avec apply_patch refresh=true, ou relancez what_if.‖a changé entre-temps. Regardez-le, puis réessayez.⟧",
	}
	editorsRefresh = plan.Phrase{
		EN: "Only someone who may edit the schedule can refresh a proposal.",
		FR: "Seule une personne qui peut modifier le planning peut actualiser une proposition.",
	}
	editsBearOnProposal = plan.Phrase{
		EN: "The edits made since this proposal bear on what it changes, so it cannot be refreshed. Make a new one.",
		FR: "Les modifications faites depuis cette proposition touchent ce qu’elle change : elle ne peut pas être actualisée. Faites-en une nouvelle.",
	}
)

var fatesToModel = map[Standing]*plan.Phrase{
	Open: {
		EN: "Proposal {0} is open: nothing is written yet.",
		FR: "La proposition {0} est en attente : rien n’est encore écrit.",
	},
	Accepted: {
		EN: "Proposal {0} was accepted, and is already applied. Do not apply it again.",
		FR: "La proposition {0} a été acceptée, et est déjà appliquée. Ne l’appliquez pas de nouveau.",
	},
	Undone: {
		EN: "Proposal {0} was accepted and then undone, so it is not in the schedule. redo brings it back.",
		FR: "La proposition {0} a été acceptée puis annulée : elle n’est pas dans le planning. redo la rétablit.",
	},
	Rejected: {
		EN: "Proposal {0} was rejected, and cannot be written. If it is wanted after all, run what_if again.",
		FR: "La proposition {0} a été refusée, et ne peut pas être écrite. Si elle est finalement voulue, relancez what_if.",
	},
	Replaced: {
		EN: "Proposal {0} was stale, and a refreshed one has replaced it{1}.",
		FR: "La proposition {0} était périmée, et une proposition actualisée l’a remplacée{1}.",
	},
	Outdated: {
		EN: "Proposal {0} is stale and was not written. Refresh it with apply_patch refresh=true, or run what_if again.",
		FR: "La proposition {0} est périmée et n’a pas été écrite. Actualisez-la avec apply_patch refresh=true, ou relancez what_if.",
	},
}

// ToModel tells the model what has happened to a proposal.
func (f Fate) ToModel(id string) plan.Message {
	if f.ReplacedBy == "" {
		return fatesToModel[f.Standing].With(id, "")
	}
	return fatesToModel[f.Standing].With(id, " ("+f.ReplacedBy+")")
}
