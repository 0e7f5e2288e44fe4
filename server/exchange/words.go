package exchange

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	pathOnlyLocal = plan.Phrase{
		EN: "A path is read only over stdio. Send the file as content or base64, or have the user pick it in the view.",
		FR: "Un chemin n’est lu que par stdio. Envoyez le fichier dans content ou base64, ou faites-le choisir dans la vue.",
	}
	notARegularFile = plan.Phrase{
		EN: "{0} is a folder or a device, not a file.",
		FR: "{0} est un dossier ou un périphérique, pas un fichier.",
	}
	memberNeedsSchedule = plan.Phrase{
		EN: "A member’s absences go into an existing schedule. Name it.",
		FR: "Les absences d’un membre vont dans un planning existant. Désignez-le.",
	}
	updateNeedsSchedule = plan.Phrase{
		EN: "An update, and the settling of conflicts, go into an existing schedule. Name it.",
		FR: "Une mise à jour, comme le règlement de conflits, porte sur un planning existant. Désignez-le.",
	}
	uploadNeedsEditor = plan.Phrase{
		EN: "Importing a file needs the right to edit.",
		FR: "Importer un fichier demande le droit de modifier.",
	}
	blockLocked = plan.Phrase{
		EN: "{0} is locked, and the file would change it. Unlock it, then import the file again.",
		FR: "{0} est verrouillé, et le fichier le modifierait. Déverrouillez-le, puis réimportez le fichier.",
	}
	andOthers     = plan.Phrase{EN: "… and {0} more", FR: "… et {0} de plus"}
	portfolioFile = plan.Phrase{EN: "portfolio-{0}.pdf", FR: "portefeuille-{0}.pdf"}
	reportFile    = plan.Phrase{EN: "status-{0}.pdf", FR: "avancement-{0}.pdf"}

	// MoreRemarks ends a list of remarks that was cut short.
	MoreRemarks = plan.Phrase{
		EN: "… and {0} more; the command line’s import lists them all.",
		FR: "… et {0} de plus ; la commande import les énumère tous.",
	}
)
