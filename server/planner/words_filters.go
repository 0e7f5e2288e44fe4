package planner

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	slippedNeedsVersion = plan.Phrase{
		EN: "is:slipped compares with a saved version, and this schedule has none. Save one first.",
		FR: "is:slipped compare à une version enregistrée, et ce planning n’en a pas. Enregistrez-en une d’abord.",
	}
	costHidden = plan.Phrase{
		EN: "cost: is only for those who may see the schedule's money.",
		FR: "cost: est réservé à ceux qui peuvent voir les montants du planning.",
	}
	unknownShareField = plan.Phrase{
		EN: "{0} is not a custom field of this schedule. A link can show: {1}.",
		FR: "{0} n’est pas un champ personnalisé de ce planning. Un lien peut montrer : {1}.",
	}
	noShareFields = plan.Phrase{
		EN: "This schedule has no custom field that a link can show.",
		FR: "Ce planning n’a aucun champ personnalisé qu’un lien puisse montrer.",
	}
	moneyShareField = plan.Phrase{
		EN: "{0} is money, which no share link shows.",
		FR: "{0} est un montant, et aucun lien de partage n’en montre.",
	}
)
