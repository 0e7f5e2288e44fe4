package planner

import "github.com/palmaplan/palmaplan/layout/plan"

var currencyChangedSince = plan.Phrase{
	EN: "That cannot be taken back: the currency and some amounts changed in between. Set them again instead.",
	FR: "Impossible de revenir en arrière : la devise et des montants ont changé entre-temps. Saisissez-les à nouveau.",
}
