package store

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	notADatabase = plan.Phrase{
		EN: "The database must be the path of a SQLite file, or a URL such as postgres://user:password@host/name.",
		FR: "La base doit être le chemin d’un fichier SQLite, ou une URL comme postgres://utilisateur:motdepasse@hôte/nom.",
	}
	notAURL = plan.Phrase{
		EN: "The database’s URL cannot be read. Write postgres://user:password@host:port/name, and escape any @ / ? # % or space in the password as %40 %2F %3F %23 %25 %20.",
		FR: "L’URL de la base est illisible. Écrivez postgres://utilisateur:motdepasse@hôte:port/nom, en remplaçant dans le mot de passe @ / ? # % et l’espace par %40 %2F %3F %23 %25 %20.",
	}
	notUTF8 = plan.Phrase{
		EN: "The PostgreSQL database is encoded in {0}, which cannot hold every name. Create one with: createdb --encoding UTF8 --template template0",
		FR: "La base PostgreSQL est encodée en {0}, qui ne peut pas contenir tous les noms. Créez-en une avec : createdb --encoding UTF8 --template template0",
	}
	cannotOpen = plan.Phrase{
		EN: "Cannot open the database {0}: {1}",
		FR: "Impossible d’ouvrir la base {0} : {1}",
	}
	noAnswer = plan.Phrase{
		EN: "The database does not answer. Try again in a moment.⟦ A write may have gone through: repeating it with the same request_id is safe.⟧",
		FR: "La base de données ne répond pas. Réessayez dans un instant.⟦ Une écriture a pu aboutir : la répéter avec le même request_id est sans risque.⟧",
	}
	diskFull = plan.Phrase{
		EN: "The database’s disk is full. Nothing was written, and nothing saved before is lost. Free some space, then try again.",
		FR: "Le disque de la base de données est plein. Rien n’a été écrit, et rien de ce qui était enregistré n’est perdu. Libérez de la place, puis réessayez.",
	}
	diskFailed = plan.Phrase{
		EN: "The database’s files cannot be read or written. Check their disk’s free space, quota and permissions, then try again.",
		FR: "Les fichiers de la base de données ne peuvent être lus ou écrits. Vérifiez l’espace libre, le quota et les droits de leur disque, puis réessayez.",
	}
	readOnly = plan.Phrase{
		EN: "The database is read-only. Nothing was written, and nothing saved before is lost. Allow writing to it (for SQLite, also to its -wal and -shm files), then try again.",
		FR: "La base de données est en lecture seule. Rien n’a été écrit, et rien de ce qui était enregistré n’est perdu. Autorisez-y l’écriture (pour SQLite, aussi dans ses fichiers -wal et -shm), puis réessayez.",
	}
	newerDatabase = plan.Phrase{
		EN: "The database {0} was written by a newer release and was left untouched. Update PalmaPlan.",
		FR: "La base {0} vient d’une version plus récente et n’a pas été modifiée. Mettez PalmaPlan à jour.",
	}
	upgradedSince = plan.Phrase{
		EN: "A newer release has upgraded the database since this PalmaPlan started. Nothing was written. Update PalmaPlan, then restart it, or the assistant that runs it.",
		FR: "Une version plus récente a mis la base à niveau depuis le démarrage de ce PalmaPlan. Rien n’a été écrit. Mettez PalmaPlan à jour, puis relancez-le, ou relancez l’assistant qui l’exécute.",
	}
	olderSince = plan.Phrase{
		EN: "The database has gone back to an older release’s format since this PalmaPlan started. Nothing was written. Restart PalmaPlan.",
		FR: "La base est revenue au format d’une version antérieure depuis le démarrage de ce PalmaPlan. Rien n’a été écrit. Relancez PalmaPlan.",
	}
	unknownKeys = plan.Phrase{
		EN: "This schedule holds data that only a newer release can read, and was left untouched. Update PalmaPlan, then restart it.",
		FR: "Ce planning contient des données que seule une version plus récente sait lire, et n’a pas été modifié. Mettez PalmaPlan à jour, puis relancez-le.",
	}
	fileReplaced = plan.Phrase{
		EN: "The database’s file was removed or replaced since this PalmaPlan started. Nothing was written. Restart PalmaPlan, or the assistant that runs it.",
		FR: "Le fichier de la base a été supprimé ou remplacé depuis le démarrage de ce PalmaPlan. Rien n’a été écrit. Relancez PalmaPlan, ou l’assistant qui l’exécute.",
	}
	beyondRepair = plan.Phrase{
		EN: "The history of the schedule {0} is damaged from its first entry, and was left untouched. Restore a backup.",
		FR: "L’historique du planning {0} est endommagé dès sa première entrée, et n’a pas été modifié. Restaurez une sauvegarde.",
	}
	keptByRepair = plan.Phrase{
		EN: "The plan as it was last shown, kept by a repair of the history",
		FR: "Le planning tel qu’il s’affichait, conservé par une réparation de l’historique",
	}
	unsupportedParameters = plan.Phrase{
		EN: "Remove from the database’s URL what PalmaPlan’s PostgreSQL driver lacks: {0}. To be sure of the server’s identity, use sslmode=verify-full.",
		FR: "Retirez de l’URL de la base ce que le pilote PostgreSQL de PalmaPlan ne gère pas : {0}. Pour être sûr de l’identité du serveur, utilisez sslmode=verify-full.",
	}
	foreignDatabase = plan.Phrase{
		EN: "The database {0} belongs to another program and was left untouched. Give another one.",
		FR: "La base {0} appartient à un autre programme et n’a pas été modifiée. Indiquez-en une autre.",
	}
	nothingToCopy = plan.Phrase{
		EN: "There is no database at {0}. Name the one to copy with --db.",
		FR: "Il n’y a pas de base à l’emplacement {0}. Désignez celle à copier avec --db.",
	}
	copyExists = plan.Phrase{
		EN: "{0} exists and was left untouched. Give another name, or add --force to replace it.",
		FR: "{0} existe et n’a pas été modifié. Donnez un autre nom, ou ajoutez --force pour le remplacer.",
	}
	copyNotAFile = plan.Phrase{
		EN: "{0} is not a file. Give the name of the file to write.",
		FR: "{0} n’est pas un fichier. Donnez le nom du fichier à écrire.",
	}
	cannotCopyTo = plan.Phrase{
		EN: "Cannot write {0} ({1}). Choose a folder that exists and that you may write to.",
		FR: "Impossible d’écrire {0} ({1}). Choisissez un dossier qui existe et où vous pouvez écrire.",
	}
	copyInUse = plan.Phrase{
		EN: "{0} is a database in use, or one that was not closed, and was left untouched. Give another name.",
		FR: "{0} est une base en service, ou mal fermée, et n’a pas été modifiée. Donnez un autre nom.",
	}
	copyNotEmpty = plan.Phrase{
		EN: "The database to copy into holds schedules, accounts or tokens, and was left untouched. Create an empty one.",
		FR: "La base de destination contient des plannings, des comptes ou des jetons, et n’a pas été modifiée. Créez-en une vide.",
	}
)
