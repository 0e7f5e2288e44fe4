package planner

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	chunkOutOfPlace = plan.Phrase{
		EN: "This chunk does not follow the {0} bytes received of {1}. Send the file again from its start.",
		FR: "Ce fragment ne suit pas les {0} octets reçus sur {1}. Renvoyez le fichier depuis le début.",
	}
	uploadGone = plan.Phrase{
		EN: "The file is no longer kept: it was imported, or left for too long. Choose it again if you need to.",
		FR: "Le fichier n’est plus conservé : il a été importé, ou laissé trop longtemps. Choisissez-le de nouveau si besoin.",
	}
	tooManyUploads = plan.Phrase{
		EN: "Too many files are being sent at once. Try again in a few minutes.",
		FR: "Trop de fichiers sont envoyés en même temps. Réessayez dans quelques minutes.",
	}
)
