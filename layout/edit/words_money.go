package edit

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	moneyHidden = plan.Phrase{
		EN: "You do not see this schedule’s money, so you cannot change any. Ask an owner or an editor.",
		FR: "Vous ne voyez pas les montants de ce planning et ne pouvez donc pas les modifier. Adressez-vous à un propriétaire ou à un éditeur.",
	}
	needsKind = plan.Phrase{
		EN: "This is only for a member whose kind is {1}, which {0} is not.",
		FR: "Ceci ne vaut que pour un membre de type {1}, ce que {0} n’est pas.",
	}
	expenseHasNoRate = plan.Phrase{
		EN: "An expense has no rate. Give its amount on each block⟦, with assign⟧.",
		FR: "Une dépense n’a pas de tarif. Donnez son montant sur chaque bloc⟦, avec assign⟧.",
	}
	kindOfAssigned = plan.Phrase{
		EN: "{0} is on some blocks. Unassign it before changing its kind.",
		FR: "{0} est affecté à des blocs. Retirez-le avant de changer son type.",
	}
	datedRatesReplaced = plan.Phrase{
		EN: "{0} had rates that changed on a date. The new rate applies to every day⟦; give rate_from to keep the earlier ones⟧.",
		FR: "{0} avait des tarifs datés. Le nouveau tarif vaut pour tous les jours⟦ ; donnez rate_from pour garder les précédents⟧.",
	}
	unitChanged = plan.Phrase{
		EN: "{0} is now counted in {1}, not {2}. Its quantities keep their figures.",
		FR: "{0} se compte désormais en {1}, et non en {2}. Ses quantités gardent leurs chiffres.",
	}
	overtimeInSameUnit = plan.Phrase{
		EN: "Give rate and overtime_rate in the same unit of time, so that neither is rounded.",
		FR: "Donnez rate et overtime_rate dans la même unité de temps, pour qu’aucun ne soit arrondi.",
	}
	nothingConverted = plan.Phrase{
		EN: "The currency went from {0} to {1}. Every amount keeps its figure: nothing was converted.",
		FR: "La devise passe de {0} à {1}. Chaque montant garde son chiffre : rien n’a été converti.",
	}
	amountInTheWay = plan.Phrase{
		EN: "An amount of {0} does not fit that currency. {1}",
		FR: "Un montant ({0}) ne convient pas à cette devise. {1}",
	}
)
