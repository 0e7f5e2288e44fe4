package main

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	servingOn     = plan.Phrase{EN: "Serving on {0}", FR: "À l’écoute sur {0}"}
	flagsNeedFile = plan.Phrase{
		EN: "Options such as --start and --holidays only apply to a FILE. Name one, or leave them out to open the sample.",
		FR: "Les options comme --start et --holidays ne valent que pour un FILE. Indiquez-en un, ou omettez-les pour ouvrir l’exemple.",
	}
	demoServing = plan.Phrase{
		EN: "{0} is at the link above, for one hour. Changes are saved as you make them: run this again to come back. Ctrl+C stops.",
		FR: "{0} est au lien ci-dessus, pour une heure. Vos modifications sont enregistrées au fur et à mesure : relancez cette commande pour y revenir. Ctrl+C arrête.",
	}
	cannotWrite = plan.Phrase{EN: "Cannot write {0} ({1}). Choose another place with -o.", FR: "Impossible d’écrire {0} ({1}). Choisissez un autre emplacement avec -o."}
	backedUp    = plan.Phrase{EN: "Copied the database. Schedules: {0}.", FR: "Base copiée. Plannings : {0}."}
)
