package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	warningsHeading  = plan.Phrase{EN: "Dropped or approximated:", FR: "Abandonné ou approché :"}
	conflictsHeading = plan.Phrase{EN: "Conflicts, not applied:", FR: "Conflits, non appliqués :"}
	contentHeading   = plan.Phrase{EN: "Content:", FR: "Contenu :"}
	moreInAccount    = plan.Phrase{
		EN: "… and {0} more; the command line’s import lists them all.",
		FR: "… et {0} de plus ; la commande import les énumère tous.",
	}
	fileChangesNothing = plan.Phrase{
		EN: "The file changes nothing, so no proposal was made.",
		FR: "Le fichier ne change rien : aucune proposition n’a été faite.",
	}
	fileExported = plan.Phrase{
		EN: "{0} at rank {1} is exported as {2} ({3} bytes).",
		FR: "{0} au rang {1} est exporté sous {2} ({3} octets).",
	}
	downloadAt       = plan.Phrase{EN: "Download, for one hour: {0}", FR: "Téléchargement, pendant une heure : {0}"}
	linkLacksPrivate = plan.Phrase{
		EN: "A backup downloaded by link holds no e-mail addresses, absence reasons, or authors and reasons of changes. The command line’s export does.",
		FR: "Une sauvegarde téléchargée par lien ne contient ni adresses e-mail, ni motifs d’absence, ni auteurs et motifs des modifications. La commande export les inclut.",
	}
)

var (
	oneSourceNeeded = plan.Phrase{
		EN: "Give exactly one of content, base64 and path.",
		FR: "Donnez exactement l’un de content, base64 et path.",
	}
	pathOnlyLocal = plan.Phrase{
		EN: "A path is read only over stdio. Send the file as content or base64, or have the user pick it in the view.",
		FR: "Un chemin n’est lu que par stdio. Envoyez le fichier dans content ou base64, ou faites-le choisir dans la vue.",
	}
	notARegularFile = plan.Phrase{
		EN: "{0} is a folder or a device, not a file.",
		FR: "{0} est un dossier ou un périphérique, pas un fichier.",
	}
	notBase64           = plan.Phrase{EN: "This is not base64. Send text as content.", FR: "Ce n’est pas du base64. Envoyez le texte dans content."}
	memberNeedsSchedule = plan.Phrase{
		EN: "A member’s absences go into an existing schedule. Name it.",
		FR: "Les absences d’un membre vont dans un planning existant. Désignez-le.",
	}
	uploadNeedsEditor = plan.Phrase{
		EN: "Importing a file needs the right to edit.",
		FR: "Importer un fichier demande le droit de modifier.",
	}
)
