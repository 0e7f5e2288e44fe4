package layout

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	operatorAlone = plan.Phrase{
		EN: "{0} lacks a term. To find the word itself, put it in quotes.",
		FR: "Il manque un terme à {0}. Pour chercher ce mot, mettez-le entre guillemets.",
	}
	notCompared = plan.Phrase{
		EN: "{0}: takes no comparison. These do: {1}, and number, date and choice fields.",
		FR: "{0}: n’accepte pas de comparaison. Ceux-ci en acceptent : {1}, et les champs nombre, date et choix.",
	}
	filterTakesLength = plan.Phrase{EN: "{0}: takes working time, as in {0}:<5d.", FR: "{0}: attend une durée ouvrée, comme dans {0}:<5d."}
	filterTakesNumber = plan.Phrase{EN: "{0}: takes a whole number, as in {0}:>50.", FR: "{0}: attend un nombre entier, comme dans {0}:>50."}
	termNotHere       = plan.Phrase{EN: "cost: and is:slipped cannot be used here.", FR: "cost: et is:slipped ne sont pas utilisables ici."}
)

var actionOverdue = plan.Phrase{
	EN: "The action {0} of {1} was due on {2}, and is not done.",
	FR: "L’action {0} de {1} était à faire pour le {2}, et n’est pas terminée.",
}
