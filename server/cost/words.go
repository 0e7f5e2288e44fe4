package cost

import "github.com/palmaplan/palmaplan/layout/plan"

var totalTooLarge = plan.Phrase{
	EN: "The schedule’s costs would add up to more than {0}, the most that it can hold. Check the rates, quantities and amounts.",
	FR: "Les coûts du planning dépasseraient {0}, le maximum possible. Vérifiez les tarifs, les quantités et les montants.",
}
