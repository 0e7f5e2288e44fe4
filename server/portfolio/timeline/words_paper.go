package timeline

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	portfolioWord = plan.Phrase{EN: "Portfolio", FR: "Portefeuille"}
	schedulesOn   = plan.Phrase{EN: "{0} {0|schedule|schedules} on {1}", FR: "{0} {0|planning|plannings} au {1}"}
	healthCount   = plan.Phrase{EN: "{0}: {1}", FR: "{0} : {1}"}
	onlyFound     = plan.Phrase{EN: "Partial: the search {0} finds {1} of {2} schedules", FR: "Vue partielle : la recherche {0} trouve {1} des {2} plannings"}
)
