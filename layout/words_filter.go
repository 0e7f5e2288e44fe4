package layout

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	operatorAlone = plan.Phrase{
		EN: "{0} lacks a term. To find the word itself, put it in quotes.",
		FR: "Il manque un terme à {0}. Pour chercher ce mot, mettez-le entre guillemets.",
	}
	notCompared = plan.Phrase{
		EN: "{0}: takes no comparison. Only a number, a date or a choice does.",
		FR: "{0}: n’accepte pas de comparaison. Seuls un nombre, une date ou un choix en acceptent.",
	}
	filterTakesLength = plan.Phrase{EN: "{0}: takes working time, as in {0}:<5d.", FR: "{0}: attend une durée ouvrée, comme dans {0}:<5d."}
	filterTakesNumber = plan.Phrase{EN: "{0}: takes a whole number, as in {0}:>50.", FR: "{0}: attend un nombre entier, comme dans {0}:>50."}
	termNotHere       = plan.Phrase{EN: "This filter cannot be used here.", FR: "Ce filtre n’est pas utilisable ici."}
)

var actionOverdue = plan.Phrase{
	EN: "The action {0} of {1} was due on {2}, and is not done.",
	FR: "L’action {0} de {1} était à faire pour le {2}, et n’est pas terminée.",
}
