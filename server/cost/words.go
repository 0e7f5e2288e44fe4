package cost

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	totalTooLarge = plan.Phrase{
		EN: "The schedule’s costs would add up to more than {0}, the most that it can hold. Check the rates, quantities and amounts.",
		FR: "Les coûts du planning dépasseraient {0}, le maximum possible. Vérifiez les tarifs, les quantités et les montants.",
	}
	costStays     = plan.Phrase{EN: "The cost stays at {0}.", FR: "Le coût reste de {0}."}
	costMoves     = plan.Phrase{EN: "The cost goes from {0} to {1} ({2}).", FR: "Le coût passe de {0} à {1} ({2})."}
	overBudget    = plan.Phrase{EN: "{0} That is {1} over the budget.", FR: "{0} Il dépasse le budget de {1}."}
	exceedsBudget = plan.Phrase{EN: "The cost is {0} over the budget.", FR: "Le coût dépasse le budget de {0}."}
	briefStays    = plan.Phrase{EN: "Cost unchanged: {0}", FR: "Coût inchangé : {0}"}
	briefMoves    = plan.Phrase{EN: "Cost {0} ({1})", FR: "Coût {0} ({1})"}
)
