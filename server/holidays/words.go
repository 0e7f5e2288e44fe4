package holidays

import "github.com/palmaplan/palmaplan/layout/plan"

var unknownCountry = plan.Phrase{
	EN: "No holidays are known for {0}. Use one of these codes, or add the days as exceptions: {1}.",
	FR: "Aucun jour férié n’est connu pour {0}. Utilisez l’un de ces codes, ou ajoutez les jours comme exceptions : {1}.",
}
