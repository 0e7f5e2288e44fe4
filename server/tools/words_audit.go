package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	busiestFirst = plan.Phrase{
		EN: "Total hours over that time, busiest first: {0}.",
		FR: "Total des heures sur cette période, par charge décroissante : {0}.",
	}
	statusDateIsPast = plan.Phrase{
		EN: "The plan’s status date is {0}, {1} days ago, and its work left is dated from there. Count from that date to see what comes next.",
		FR: "La date d’état du plan est le {0}, il y a {1} jours, et son reste à faire est daté à partir de là. Comptez depuis cette date pour voir la suite.",
	}
)
