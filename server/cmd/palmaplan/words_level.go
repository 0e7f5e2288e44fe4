package main

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	badLevelTime = plan.Phrase{
		EN: "--level takes a number of seconds above 0, up to {0}.",
		FR: "--level attend un nombre de secondes supérieur à 0, jusqu’à {0}.",
	}
	cannotLevel = plan.Phrase{
		EN: "The plan cannot be levelled ({1} {1|obstacle|obstacles}). {0}",
		FR: "Le plan ne peut pas être lissé ({1} {1|obstacle|obstacles}). {0}",
	}
	levelledIn = plan.Phrase{
		EN: "Levelled. To repeat this result, add --iterations {0} --seed {1}.",
		FR: "Lissé. Pour retrouver ce résultat, ajoutez --iterations {0} --seed {1}.",
	}
)
