package backup

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	notABackup = plan.Phrase{
		EN: "It is JSON, but not a backup that this version of PalmaPlan writes. For other data, use CSV.",
		FR: "C’est du JSON, mais pas une sauvegarde écrite par cette version de PalmaPlan. Pour d’autres données, utilisez le CSV.",
	}
	damaged   = plan.Phrase{EN: "The JSON is damaged or cut short ({0}).", FR: "Le JSON est abîmé ou tronqué ({0})."}
	inVersion = plan.Phrase{EN: "Version {0}: {1}", FR: "Version {0} : {1}"}
	inEntry   = plan.Phrase{
		EN: "Journal entry {0}: {1} To restore the plan without its history, take Journal out of the file.",
		FR: "Entrée {0} du journal : {1} Pour restaurer le plan sans son historique, retirez Journal du fichier.",
	}
	badEntry        = plan.Phrase{EN: "{0} cannot be {1}.", FR: "{0} ne peut pas valoir {1}."}
	restoreFromDisk = plan.Phrase{
		EN: "With its versions and history, this backup takes too long to check for a file sent to the server. Restore it there with palmaplan import FILE.",
		FR: "Avec ses versions et son historique, cette sauvegarde est trop longue à vérifier pour un fichier envoyé au serveur. Restaurez-la sur celui-ci avec palmaplan import FICHIER.",
	}
	repeatedID = plan.Phrase{EN: "{0} is listed twice.", FR: "{0} figure deux fois."}
	notARef    = plan.Phrase{EN: "{0} is not an ID, such as b12.", FR: "{0} n’est pas un identifiant, tel que b12."}
	badID      = plan.Phrase{EN: "The ID {0} must be numbered from 1 to {1}.", FR: "L’identifiant {0} doit être numéroté de 1 à {1}."}
	notPrivate = plan.Phrase{
		EN: "{0} is neither a member nor an absence, so it has no private data.",
		FR: "{0} n’est ni un membre ni une absence : il n’a pas de donnée privée.",
	}
)
