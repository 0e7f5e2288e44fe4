package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	earnedValueLine = plan.Phrase{
		EN: "Earned value: BAC {0} | PV {1} | EV {2} | AC {3} | SPI {4} | CPI {5} | EAC {6}",
		FR: "Valeur acquise : BAC {0} | PV {1} | EV {2} | AC {3} | SPI {4} | CPI {5} | EAC {6}",
	}
	earnedScheduleLine = plan.Phrase{
		EN: "Earned schedule: the work done was planned by {0}. That is {1} of the {2} working days gone, so SPI(t) is {3}.",
		FR: "Délai acquis : le travail réalisé était prévu pour le {0}, soit {1} des {2} jours ouvrés écoulés, et un SPI(t) de {3}.",
	}
	finishAtThisPace    = plan.Phrase{EN: "At this pace, the work ends on {0}.", FR: "À ce rythme, le travail se termine le {0}."}
	ofWhichSpent        = plan.Phrase{EN: "{0} spent", FR: "dont {0} dépensés"}
	costByGroupHeading  = plan.Phrase{EN: "Cost by group:", FR: "Coût par groupe :"}
	costByMonthHeading  = plan.Phrase{EN: "Cost by month:", FR: "Coût par mois :"}
	costByMemberHeading = plan.Phrase{EN: "Cost by member:", FR: "Coût par membre :"}
)
