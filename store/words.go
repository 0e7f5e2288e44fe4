package store

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	notAFile = plan.Phrase{
		EN: "This release cannot use a {0}:// database. Give the path of a SQLite file.",
		FR: "Cette version ne peut pas utiliser une base {0}://. Donnez le chemin d’un fichier SQLite.",
	}
	newerDatabase = plan.Phrase{
		EN: "The database {0} was written by a newer release and was left untouched. Update PalmaPlan.",
		FR: "La base {0} vient d’une version plus récente et n’a pas été modifiée. Mettez PalmaPlan à jour.",
	}
	foreignDatabase = plan.Phrase{
		EN: "The database {0} belongs to another program and was left untouched. Give another path.",
		FR: "La base {0} appartient à un autre programme et n’a pas été modifiée. Donnez un autre chemin.",
	}
)
