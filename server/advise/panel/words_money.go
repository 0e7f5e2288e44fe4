package panel

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	costTitle          = plan.Phrase{EN: "Cost", FR: "Coût"}
	budgetOf           = plan.Phrase{EN: "budget {0}", FR: "budget {0}"}
	noBudget           = plan.Phrase{EN: "no budget", FR: "sans budget"}
	scheduleIndexTitle = plan.Phrase{EN: "Schedule index (SPI)", FR: "Indice de délai (SPI)"}
	costIndexTitle     = plan.Phrase{EN: "Cost index (CPI)", FR: "Indice de coût (CPI)"}
	estimateTitle      = plan.Phrase{EN: "At completion (EAC)", FR: "Coût final estimé (EAC)"}
	earnedValueTitle   = plan.Phrase{EN: "Earned value", FR: "Valeur acquise"}
	costByGroupTitle   = plan.Phrase{EN: "Cost by group", FR: "Coût par groupe"}
	spentWord          = plan.Phrase{EN: "Spent", FR: "Dépensé"}
	plannedValueWord   = plan.Phrase{EN: "Planned (PV)", FR: "Prévu (PV)"}
	earnedValueWord    = plan.Phrase{EN: "Earned (EV)", FR: "Acquis (EV)"}
	actualCostWord     = plan.Phrase{EN: "Spent (AC)", FR: "Dépensé (AC)"}
	expectedCostWord   = plan.Phrase{EN: "Today’s plan", FR: "Planning actuel"}
	budgetWord         = plan.Phrase{EN: "Budget", FR: "Budget"}
	nameAsItIs         = plan.Phrase{EN: "{0}", FR: "{0}"}
	outsideGroups      = plan.Phrase{EN: "In no group", FR: "Hors groupe"}
	outsideMembers     = plan.Phrase{EN: "Fixed and recorded costs", FR: "Coûts fixes et coûts saisis"}
	earnedScheduleIs   = plan.Phrase{
		EN: "Earned schedule: the work done so far was planned by {0}, so SPI(t) is {1}.",
		FR: "Délai acquis : le travail réalisé était prévu pour le {0}, soit un SPI(t) de {1}.",
	}
)
