package files

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	readingFile   = plan.Phrase{EN: "Reading {0} ({1} KB)…", FR: "Lecture de {0} ({1} Ko)…"}
	storingBlocks = plan.Phrase{EN: "Storing {0} {0|block|blocks}…", FR: "Enregistrement de {0} {0|bloc|blocs}…"}
	readAs        = plan.Phrase{EN: "Read as {0}.", FR: "Lu comme {0}."}
	readAsText    = plan.Phrase{EN: "Read as {0}, encoding {1}.", FR: "Lu comme {0}, encodage {1}."}
	readAsWestern = plan.Phrase{
		EN: "Read as {0}, encoding Windows-1252, since it is not UTF-8. If letters look wrong, name another with the option encoding.",
		FR: "Lu comme {0}, encodage Windows-1252, car ce n’est pas de l’UTF-8. Si des lettres semblent fausses, indiquez-en un autre avec l’option encoding.",
	}
)

var (
	inFile        = plan.Phrase{EN: "{0} was not read. {1}", FR: "{0} n’a pas été lu. {1}"}
	cannotOpen    = plan.Phrase{EN: "The file cannot be opened: {0}.", FR: "Le fichier ne peut pas être ouvert : {0}."}
	binaryProject = plan.Phrase{
		EN: "It is a binary Microsoft Project file (.mpp). In Project, choose File > Save As > XML Format (*.xml), and import that file.",
		FR: "C’est un fichier binaire de Microsoft Project (.mpp). Dans Project, choisissez Fichier > Enregistrer sous > Format XML (*.xml), et importez ce fichier.",
	}
	binaryWorkbook = plan.Phrase{
		EN: "It is an old (.xls) or password-protected workbook. Save it as .xlsx with no password, or as CSV.",
		FR: "C’est un classeur ancien (.xls) ou protégé par mot de passe. Enregistrez-le en .xlsx sans mot de passe, ou en CSV.",
	}
	unknownFormat = plan.Phrase{
		EN: "Its format is not one that can be read: CSV, TSV, XLSX, Microsoft Project XML, Primavera XER, GanttProject, Mermaid, PSPLIB, PalmaPlan JSON or iCalendar. Save text as UTF-8.",
		FR: "Son format ne fait pas partie de ceux qui peuvent être lus : CSV, TSV, XLSX, XML de Microsoft Project, XER de Primavera, GanttProject, Mermaid, PSPLIB, JSON de PalmaPlan ou iCalendar. Enregistrez le texte en UTF-8.",
	}
	primaveraXML = plan.Phrase{
		EN: "It is Primavera’s XML. Export the project from Primavera as XER, and import that file.",
		FR: "C’est du XML de Primavera. Exportez le projet de Primavera en XER, et importez ce fichier.",
	}
	notASchedule = plan.Phrase{
		EN: "It is a calendar of {0} {0|event|events}, not a schedule. Import it into an existing schedule (--into, or the argument schedule) as holidays, or with member as that person’s absences.",
		FR: "C’est un calendrier de {0} {0|événement|événements}, pas un planning. Importez-le dans un planning existant (--into, ou l’argument schedule) comme jours fériés, ou avec member comme absences de cette personne.",
	}
	backupKeepsItsOwn = plan.Phrase{
		EN: "A backup keeps its own start and holidays, so those options were not applied.",
		FR: "Une sauvegarde garde son propre début et ses jours fériés : ces options n’ont pas été appliquées.",
	}
)
