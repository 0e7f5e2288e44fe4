package mpp

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	damaged = plan.Phrase{
		EN: "This Microsoft Project file is damaged or incomplete ({0}). Get another copy, or save it again from Project.",
		FR: "Ce fichier de Microsoft Project est endommagé ou incomplet ({0}). Procurez-vous une autre copie, ou enregistrez-le de nouveau depuis Project.",
	}
	olderVersion = plan.Phrase{
		EN: "It was saved by Microsoft Project 98 or earlier. Save it again from Project 2000 or later, as .mpp or XML.",
		FR: "Il a été enregistré par Microsoft Project 98 ou antérieur. Enregistrez-le de nouveau depuis Project 2000 ou ultérieur, en .mpp ou en XML.",
	}
	readPassword = plan.Phrase{
		EN: "It needs a password to open. In Project, save a copy without one (Save As > Tools > General Options).",
		FR: "Son ouverture demande un mot de passe. Dans Project, enregistrez-en une copie qui n’en a pas (Enregistrer sous > Outils > Options générales).",
	}
	subprojectsMissing = plan.Phrase{
		EN: "Subprojects whose tasks are missing, because they are in other files; import each of those files on its own",
		FR: "Sous-projets dont les tâches manquent, car elles sont dans d’autres fichiers ; importez chacun de ces fichiers à part",
	}
)
