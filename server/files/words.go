package files

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	mergedThreeWays = plan.Phrase{
		EN: "The sheet was exported at rank {0}; only what it has changed since is applied.",
		FR: "La feuille a été exportée au rang {0} ; seul ce qu’elle a changé depuis est appliqué.",
	}
	eventsAsHolidays = plan.Phrase{
		EN: "Its {0} {0|event is|events are} read as days off.",
		FR: "{0} {0|événement est lu|événements sont lus} comme jours chômés.",
	}
	eventsAsAbsences = plan.Phrase{
		EN: "Its {0} {0|event is|events are} read as absences of {1}; their titles are not kept.",
		FR: "{0} {0|événement est lu|événements sont lus} comme absences de {1} ; leurs titres ne sont pas conservés.",
	}
	readingFile   = plan.Phrase{EN: "Reading {0} ({1} KB)…", FR: "Lecture de {0} ({1} Ko)…"}
	storingBlocks = plan.Phrase{EN: "Storing {0} {0|block|blocks}…", FR: "Enregistrement de {0} {0|bloc|blocs}…"}
	readAs        = plan.Phrase{EN: "Read as {0}.", FR: "Lu comme {0}."}
	readAsText    = plan.Phrase{EN: "Read as {0}, encoding {1}.", FR: "Lu comme {0}, encodage {1}."}
	readAsWestern = plan.Phrase{
		EN: "Read as {0}, encoding Windows-1252, since it is not UTF-8. If letters look wrong, name another with the option encoding, such as windows-1251 or shift_jis.",
		FR: "Lu comme {0}, encodage Windows-1252, car ce n’est pas de l’UTF-8. Si des lettres semblent fausses, indiquez-en un autre avec l’option encoding, tel que windows-1251 ou shift_jis.",
	}
	nameReadsAs = plan.Phrase{EN: "In this encoding, one name reads {0}.", FR: "Dans cet encodage, un nom se lit {0}."}
)

var (
	inFile           = plan.Phrase{EN: "{0} was not read. {1}", FR: "{0} n’a pas été lu. {1}"}
	refusedAsWestern = plan.Phrase{
		EN: "{0} The text was taken for Windows-1252. If letters look wrong, set the option encoding, such as windows-1251 or shift_jis.",
		FR: "{0} Le texte a été pris pour du Windows-1252. Si des lettres semblent fausses, réglez l’option encoding, tel que windows-1251 ou shift_jis.",
	}
	cannotOpen      = plan.Phrase{EN: "The file cannot be opened: {0}.", FR: "Le fichier ne peut pas être ouvert : {0}."}
	damagedCompound = plan.Phrase{
		EN: "It starts like a binary Microsoft file (.mpp, .xls or .doc), but is damaged or incomplete. Get another copy.",
		FR: "Il commence comme un fichier binaire de Microsoft (.mpp, .xls ou .doc), mais il est endommagé ou incomplet. Procurez-vous une autre copie.",
	}
	wordDocument = plan.Phrase{
		EN: "It is a Word document (.doc). Copy its table of tasks into a sheet, and import that.",
		FR: "C’est un document Word (.doc). Copiez son tableau de tâches dans une feuille de calcul, et importez celle-ci.",
	}
	openDocumentSheet = plan.Phrase{
		EN: "It is an OpenDocument spreadsheet (.ods). Save it as .xlsx or CSV.",
		FR: "C’est un classeur OpenDocument (.ods). Enregistrez-le en .xlsx ou en CSV.",
	}
	binaryWorkbook = plan.Phrase{
		EN: "It is an old (.xls) or password-protected workbook. Save it as .xlsx with no password, or as CSV.",
		FR: "C’est un classeur ancien (.xls) ou protégé par mot de passe. Enregistrez-le en .xlsx sans mot de passe, ou en CSV.",
	}
	unknownFormat = plan.Phrase{
		EN: "Its format is not one that can be read: CSV, TSV, XLSX, Microsoft Project (.mpp or XML), Primavera XER or P6 XML, GanttProject, Mermaid, PSPLIB, PalmaPlan JSON or iCalendar. Save text as UTF-8.",
		FR: "Son format ne fait pas partie de ceux qui peuvent être lus : CSV, TSV, XLSX, Microsoft Project (.mpp ou XML), XER de Primavera, GanttProject, Mermaid, PSPLIB, JSON de PalmaPlan ou iCalendar. Enregistrez le texte en UTF-8.",
	}
	notASchedule = plan.Phrase{
		EN: "It is a calendar of {0} {0|event|events}, not a schedule. Import it into an existing schedule (--into, or the argument schedule) as holidays, or with member as that person’s absences.",
		FR: "C’est un calendrier de {0} {0|événement|événements}, pas un planning. Importez-le dans un planning existant (--into, ou l’argument schedule) comme jours fériés, ou avec member comme absences de cette personne.",
	}
	backupKeepsItsOwn = plan.Phrase{
		EN: "A backup keeps its own start and holidays, so those options were not applied.",
		FR: "Une sauvegarde garde son propre début et ses jours fériés : ces options n’ont pas été appliquées.",
	}
	backupIntoSchedule = plan.Phrase{
		EN: "A backup is restored as a new schedule. Import it without naming one.",
		FR: "Une sauvegarde se restaure comme un nouveau planning. Importez-la sans en désigner un.",
	}
	memberNeedsCalendar = plan.Phrase{
		EN: "Only an iCalendar file (.ics) is imported for a member.",
		FR: "Seul un fichier iCalendar (.ics) s’importe pour un membre.",
	}
	originUnreadable = plan.Phrase{
		EN: "The sheet says that it was exported at rank {0}, which this schedule has not reached. Export it again.",
		FR: "La feuille dit avoir été exportée au rang {0}, que ce planning n’a pas atteint. Exportez-la de nouveau.",
	}
	optionsForNewOnly = plan.Phrase{
		EN: "The options name, mode and holidays apply only to a new schedule, and were not used.",
		FR: "Les options name, mode et holidays ne valent que pour un nouveau planning, et n’ont pas servi.",
	}
)

var (
	wholeOnly = plan.Phrase{
		EN: "The format {0} always holds a whole schedule. A filter applies to csv, xlsx, ics, svg, png and pdf.",
		FR: "Le format {0} contient toujours un planning entier. Un filtre s’applique à csv, xlsx, ics, svg, png et pdf.",
	}
	formatLacks = plan.Phrase{
		EN: "The format {0} has no place for this schedule’s {1}. The format json holds everything.",
		FR: "Le format {0} ne peut pas contenir ces éléments du planning : {1}. Le format json contient tout.",
	}
	calendarsNoun   = plan.Phrase{EN: "calendars", FR: "calendriers"}
	membersNoun     = plan.Phrase{EN: "members", FR: "membres"}
	absencesNoun    = plan.Phrase{EN: "absences", FR: "absences"}
	actionsNoun     = plan.Phrase{EN: "actions", FR: "actions"}
	linesNoun       = plan.Phrase{EN: "named or shared lines", FR: "lignes nommées ou partagées"}
	workLeftNoun    = plan.Phrase{EN: "remaining durations that differ from the percentage", FR: "durées restantes qui diffèrent du pourcentage"}
	pausesNoun      = plan.Phrase{EN: "pauses", FR: "pauses"}
	estimatesNoun   = plan.Phrase{EN: "three-point estimates", FR: "estimations à trois points"}
	locksNoun       = plan.Phrase{EN: "locks", FR: "verrous"}
	limitsNoun      = plan.Phrase{EN: "deadlines and constraints", FR: "échéances et contraintes"}
	decorationsNoun = plan.Phrase{EN: "tags and colours", FR: "étiquettes et couleurs"}
	notesNoun       = plan.Phrase{EN: "notes", FR: "notes"}
	notAMapping     = plan.Phrase{
		EN: "{0} is not a mapping. Write a field, = and a heading or column letter, as in start=Kick-off.",
		FR: "{0} n’est pas une association. Écrivez un champ, = et un en-tête ou une lettre de colonne, comme start=Lancement.",
	}
	emptyFile = plan.Phrase{
		EN: "It is empty.",
		FR: "Il est vide.",
	}
	notText = plan.Phrase{
		EN: "Line {0} holds a NUL byte, so it is not plain text. {1}",
		FR: "La ligne {0} contient un octet NUL : ce n’est pas du texte. {1}",
	}
	exportedElsewhere = plan.Phrase{
		EN: "The sheet was exported from another schedule ({0}), so it cannot be merged three ways: its values replace this one’s.",
		FR: "La feuille a été exportée d’un autre planning ({0}) : pas de fusion à trois voies, ses valeurs remplacent celles de celui-ci.",
	}
	onlyFromDisk = plan.Phrase{
		EN: "The file, once any zip is opened, is larger than the {0} MB that can be sent to a server. To read it back, use palmaplan import FILE.",
		FR: "Le fichier, une fois décompressé, dépasse les {0} Mo que l’on peut envoyer à un serveur. Pour le relire, utilisez palmaplan import FICHIER.",
	}
)
