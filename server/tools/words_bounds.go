package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	tooManyValues = plan.Phrase{
		EN: "A call holds at most {0} JSON names and values. Send it in several parts.",
		FR: "Un appel contient au plus {0} noms et valeurs JSON. Envoyez-le en plusieurs fois.",
	}
	tooManyInList = plan.Phrase{
		EN: "A list holds at most {0} items. Send it in several parts.",
		FR: "Une liste contient au plus {0} éléments. Envoyez-la en plusieurs fois.",
	}
)

var resourceTooLong = plan.Phrase{
	EN: "This file takes more than {0} MiB. Download it with export_schedule.",
	FR: "Ce fichier dépasse {0} Mio. Téléchargez-le avec export_schedule.",
}
