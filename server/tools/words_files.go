package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	warningsHeading  = plan.Phrase{EN: "Dropped or approximated:", FR: "Abandonné ou approché :"}
	conflictsHeading = plan.Phrase{EN: "Conflicts:", FR: "Conflits :"}
	colon            = plan.Phrase{EN: ":", FR: " :"}
	missingHeading   = plan.Phrase{EN: "Not in the file, and kept (update removes them):", FR: "Absents du fichier, et conservés (update les supprime) :"}
	howToSettle      = plan.Phrase{
		EN: "{0} {0|conflict|conflicts} in all. For the file’s side, import it again with take: the IDs in brackets, or all.",
		FR: "{0} {0|conflit|conflits} en tout. Pour prendre la version du fichier, réimportez-le avec take : les identifiants entre crochets, ou all.",
	}
	comparedWith = plan.Phrase{
		EN: "From {0} at rank {1} to {2} at rank {3}, whose IDs are given:",
		FR: "De {0} au rang {1} à {2} au rang {3}, dont les identifiants sont donnés :",
	}
	proposalOrSchedule = plan.Phrase{EN: "Give proposal or from_schedule, not both.", FR: "Donnez proposal ou from_schedule, pas les deux."}
	importedFile       = plan.Phrase{EN: "Imported {0}.", FR: "Import de {0}."}
	keptHeading        = plan.Phrase{EN: "Not in the file, and kept:", FR: "Absents du fichier, et conservés :"}
	moreInHistory      = plan.Phrase{EN: "… the screen’s history has the rest.", FR: "… l’historique de l’écran donne la suite."}
	contentHeading     = plan.Phrase{EN: "Content:", FR: "Contenu :"}
	fileChangesNothing = plan.Phrase{
		EN: "The file changes nothing, so no proposal was made.",
		FR: "Le fichier ne change rien : aucune proposition n’a été faite.",
	}
	fileExported = plan.Phrase{
		EN: "{0} at rank {1} is exported as {2}.",
		FR: "{0} au rang {1} est exporté sous {2}.",
	}
	downloadAt     = plan.Phrase{EN: "Download, for one hour: {0}", FR: "Téléchargement, pendant une heure : {0}"}
	linkLacksMoney = plan.Phrase{
		EN: "The file at the link holds no rates or costs. For those, export with money: true.",
		FR: "Le fichier du lien ne contient ni taux ni coûts. Pour les avoir, exportez avec money: true.",
	}
	linkLacksPrivate = plan.Phrase{
		EN: "A backup downloaded by link holds no e-mail addresses, absence reasons, or authors and reasons of changes, and without money no import reports. The command line’s export does.",
		FR: "Une sauvegarde téléchargée par lien ne contient ni adresses e-mail, ni motifs d’absence, ni auteurs et motifs des modifications, ni, sans money, rapports d’import. La commande export les inclut.",
	}
)

var (
	oneSourceNeeded = plan.Phrase{
		EN: "Give exactly one of content, base64 and path.",
		FR: "Donnez exactement l’un de content, base64 et path.",
	}
	notAForm    = plan.Phrase{EN: "These are not the import dialog’s fields.", FR: "Ce ne sont pas les champs du dialogue d’import."}
	fileIsEmpty = plan.Phrase{EN: "The file is empty.", FR: "Le fichier est vide."}
	notBase64   = plan.Phrase{EN: "This is not base64. Send text as content.", FR: "Ce n’est pas du base64. Envoyez le texte dans content."}
)
