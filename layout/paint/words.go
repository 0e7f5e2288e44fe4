package paint

import (
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var foldWord = plan.Phrase{EN: "Fold or unfold", FR: "Replier ou déplier"}

var percentage = plan.Phrase{EN: "{0}%", FR: "{0} %"}

// TraitWords say each of chart.TraitNames.
var TraitWords = [len(chart.TraitNames)]plan.Phrase{
	{EN: "milestone", FR: "jalon"},
	{EN: "critical", FR: "critique"},
	{EN: "finished", FR: "terminé"},
	{EN: "locked", FR: "verrouillé"},
	{EN: "violated link", FR: "lien violé"},
	{EN: "absence risk", FR: "risque d’absence"},
	{EN: "date missed", FR: "date non tenue"},
	{EN: "changed", FR: "modifié"},
	{EN: "added", FR: "ajouté"},
	{EN: "removed", FR: "supprimé"},
	{EN: "away", FR: "absence"},
	{EN: "inactive", FR: "inactif"},
	{EN: "spans others", FR: "couvre d’autres blocs"},
	{EN: "from another schedule", FR: "d’un autre planning"},
	{EN: "frozen link", FR: "lien figé"},
	{EN: "another schedule waits for it", FR: "un autre planning l’attend"},
}
