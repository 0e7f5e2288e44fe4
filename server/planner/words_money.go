package planner

import "github.com/palmaplan/palmaplan/layout/plan"

var currencyChangedSince = plan.Phrase{
	EN: "That cannot be taken back: the currency and some amounts changed in between. Set them again instead.",
	FR: "Impossible de revenir en arrière : la devise et des montants ont changé entre-temps. Saisissez-les à nouveau.",
}

var moneyShareFilter = plan.Phrase{
	EN: "A share link shows no money, so it cannot filter on {0}. Tag those blocks, and filter on the tag.",
	FR: "Un lien de partage ne montre aucun montant : il ne peut filtrer sur {0}. Étiquetez ces blocs, et filtrez sur l’étiquette.",
}
