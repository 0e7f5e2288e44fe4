package workload

import "github.com/palmaplan/palmaplan/layout/plan"

var overloaded = plan.Phrase{
	EN: "{0} is needed at {1}% for a capacity of {2}%, {3} to {4}",
	FR: "{0} : charge de {1} % pour une capacité de {2} %, du {3} au {4}",
}

var overloadedOneDay = plan.Phrase{
	EN: "{0} is needed at {1}% for a capacity of {2}%, on {3}",
	FR: "{0} : charge de {1} % pour une capacité de {2} %, le {3}",
}

var elsewhere = plan.Phrase{EN: "{0} in {1}", FR: "{0} dans {1}"}
