package layout

import "github.com/palmaplan/palmaplan/layout/plan"

var mirrorFrozen = plan.Phrase{
	EN: "{0} is frozen at its last known date: {1}.",
	FR: "{0} est figé à sa dernière date connue : {1}.",
}

var freezeReasons = [len(plan.FreezeNames)]plan.Phrase{
	plan.SourceGone:   {EN: "what it followed is deleted", FR: "ce qu’il suivait est supprimé"},
	plan.SourceClosed: {EN: "whoever linked it cannot read the other schedule", FR: "la personne qui l’a lié ne peut pas lire l’autre planning"},
	plan.SourceLoops:  {EN: "each move came back and moved its source again", FR: "chaque déplacement revenait déplacer sa source"},
	plan.SourceTooFar: {EN: "following would go beyond the supported years", FR: "le suivre dépasserait les années prises en charge"},
}
