package intake

import "github.com/palmaplan/palmaplan/layout/plan"

// ForPeople replaces the sentences that name an option or a tool.
var ForPeople = plan.Rewording{
	&fileTooBig: {
		EN: "It is larger than {0} MB, as it is or once unzipped. Split it into several.",
		FR: "Il dépasse {0} Mo, tel quel ou décompressé. Répartissez-le en plusieurs.",
	},
	&startsToday: {
		EN: "The file has no dates, so it is planned from today, {0}.",
		FR: "Le fichier n’a pas de dates : il est planifié à partir d’aujourd’hui, {0}.",
	},
}
