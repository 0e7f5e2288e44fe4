package importform

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	acceptWord    = plan.Phrase{EN: "Accept", FR: "Accepter"}
	reviewWord    = plan.Phrase{EN: "See the changes", FR: "Voir les changements"}
	cancelWord    = plan.Phrase{EN: "Cancel", FR: "Annuler"}
	readAgainWord = plan.Phrase{EN: "Read again", FR: "Relire"}
	previousWord  = plan.Phrase{EN: "Previous", FR: "Précédents"}
	nextWord      = plan.Phrase{EN: "Next", FR: "Suivants"}
	pageRange     = plan.Phrase{EN: "{0} to {1} of {2}", FR: "{0} à {1} sur {2}"}
	andOthers     = plan.Phrase{EN: "… and {0} more", FR: "… et {0} de plus"}
	newCounts     = plan.Phrase{
		EN: "{0} {0|task|tasks}, {1} {1|group|groups}, {2} {2|link|links}",
		FR: "{0} {0|tâche|tâches}, {1} {1|groupe|groupes}, {2} {2|lien|liens}",
	}
	noTaskLeft     = plan.Phrase{EN: "The schedule would hold no task", FR: "Le planning ne contiendrait aucune tâche"}
	changesNothing = plan.Phrase{EN: "Read this way, the file changes nothing.", FR: "Lu ainsi, le fichier ne change rien."}
	checkAgain     = plan.Phrase{
		EN: "Your last choices change the result, so nothing is imported yet. Check it, then accept.",
		FR: "Vos derniers choix changent le résultat : rien n’est encore importé. Vérifiez-le, puis acceptez.",
	}

	wayWord    = plan.Phrase{EN: "How to bring the file in", FR: "Comment intégrer le fichier"}
	mergeWord  = plan.Phrase{EN: "Merge", FR: "Fusionner"}
	mergeHelp  = plan.Phrase{EN: "Adds and changes tasks. Nothing is deleted.", FR: "Ajoute et modifie des tâches. Rien n’est supprimé."}
	updateWord = plan.Phrase{EN: "Update", FR: "Mettre à jour"}
	updateHelp = plan.Phrase{
		EN: "The file replaces the plan. What it lacks is removed.",
		FR: "Le fichier remplace le plan. Ce qui n’y figure pas est supprimé.",
	}
	nameWord            = plan.Phrase{EN: "Name", FR: "Nom"}
	sheetWord           = plan.Phrase{EN: "Sheet", FR: "Feuille"}
	headingsWord        = plan.Phrase{EN: "Headings", FR: "En-têtes"}
	lineNumber          = plan.Phrase{EN: "On line {0}", FR: "À la ligne {0}"}
	datesWord           = plan.Phrase{EN: "Dates", FR: "Dates"}
	encodingWord        = plan.Phrase{EN: "Encoding", FR: "Encodage"}
	assumedEncodingWord = plan.Phrase{EN: "Encoding (a guess)", FR: "Encodage (supposé)"}
	undatedStartWord    = plan.Phrase{EN: "Start of undated work", FR: "Début du travail sans date"}
	holidaysWord        = plan.Phrase{EN: "National holidays", FR: "Jours fériés"}
	noneWord            = plan.Phrase{EN: "None", FR: "Aucun"}
	chooseWord          = plan.Phrase{EN: "Choose…", FR: "Choisir…"}
	eventsWord          = plan.Phrase{EN: "Its events are", FR: "Ses événements sont"}
	holidaysForAll      = plan.Phrase{EN: "Days off for everyone", FR: "Des jours chômés pour tous"}
	absencesOf          = plan.Phrase{EN: "Absences of {0}", FR: "Des absences de {0}"}

	firstRows     = plan.Phrase{EN: "First tasks, as read ({0} of {1})", FR: "Premières tâches, telles que lues ({0} sur {1})"}
	taskWord      = plan.Phrase{EN: "Task", FR: "Tâche"}
	startWord     = plan.Phrase{EN: "Start", FR: "Début"}
	endWord       = plan.Phrase{EN: "End", FR: "Fin"}
	durationWord  = plan.Phrase{EN: "Duration", FR: "Durée"}
	columnsWord   = plan.Phrase{EN: "Columns", FR: "Colonnes"}
	columnWord    = plan.Phrase{EN: "Column", FR: "Colonne"}
	samplesWord   = plan.Phrase{EN: "Holds", FR: "Contient"}
	readAsWord    = plan.Phrase{EN: "Read as", FR: "Lue comme"}
	fieldOfColumn = plan.Phrase{EN: "Column {0} {1}: read as", FR: "Colonne {0} {1} : lue comme"}
	droppedWord   = plan.Phrase{EN: "Dropped or approximated", FR: "Abandonné ou approché"}
	missingWord   = plan.Phrase{EN: "Not in the file, and kept", FR: "Absents du fichier, et conservés"}
	readingWord   = plan.Phrase{EN: "How it was read", FR: "Comment il a été lu"}
	settledWord   = plan.Phrase{EN: "Conflicts", FR: "Conflits"}

	conflictCount    = plan.Phrase{EN: "{0} {0|conflict|conflicts}, {1} settled for the file", FR: "{0} {0|conflit|conflits}, dont {1} en faveur du fichier"}
	keepAllWord      = plan.Phrase{EN: "Keep all from the schedule", FR: "Tout garder du planning"}
	takeAllWord      = plan.Phrase{EN: "Take all from the file", FR: "Tout prendre du fichier"}
	scheduleSideWord = plan.Phrase{EN: "Keep the schedule’s", FR: "Garder celle du planning"}
	fileSideWord     = plan.Phrase{EN: "Take the file’s", FR: "Prendre celle du fichier"}
	deletedWord      = plan.Phrase{EN: "Deleted", FR: "Supprimé"}
	addAgain         = plan.Phrase{EN: "{0} (added again)", FR: "{0} (ajouté de nouveau)"}
	lockedValue      = plan.Phrase{EN: "{0} (locked)", FR: "{0} (verrouillé)"}
	leaveLocked      = plan.Phrase{EN: "Leave it as it is", FR: "Le laisser tel quel"}
	followFile       = plan.Phrase{EN: "Change or remove it, as the file does", FR: "Le modifier ou le supprimer, comme le fichier"}
	emptyWord        = plan.Phrase{EN: "Nothing", FR: "Rien"}
)

var dateOrders = []choice{
	{"dmy", plan.Phrase{EN: "Day first (31/12)", FR: "Jour d’abord (31/12)"}},
	{"mdy", plan.Phrase{EN: "Month first (12/31)", FR: "Mois d’abord (12/31)"}},
	{"ymd", plan.Phrase{EN: "Year first (27-12-31)", FR: "Année d’abord (27-12-31)"}},
}

var encodings = []choice{
	{"utf-8", plan.Phrase{EN: "Unicode (UTF-8)", FR: "Unicode (UTF-8)"}},
	{"windows-1252", plan.Phrase{EN: "Western European (1252)", FR: "Europe occidentale (1252)"}},
	{"windows-1250", plan.Phrase{EN: "Central European (1250)", FR: "Europe centrale (1250)"}},
	{"windows-1251", plan.Phrase{EN: "Cyrillic (1251)", FR: "Cyrillique (1251)"}},
	{"koi8-r", plan.Phrase{EN: "Cyrillic (KOI8-R)", FR: "Cyrillique (KOI8-R)"}},
	{"windows-1253", plan.Phrase{EN: "Greek (1253)", FR: "Grec (1253)"}},
	{"windows-1254", plan.Phrase{EN: "Turkish (1254)", FR: "Turc (1254)"}},
	{"windows-1255", plan.Phrase{EN: "Hebrew (1255)", FR: "Hébreu (1255)"}},
	{"windows-1256", plan.Phrase{EN: "Arabic (1256)", FR: "Arabe (1256)"}},
	{"windows-1257", plan.Phrase{EN: "Baltic (1257)", FR: "Balte (1257)"}},
	{"windows-1258", plan.Phrase{EN: "Vietnamese (1258)", FR: "Vietnamien (1258)"}},
	{"windows-874", plan.Phrase{EN: "Thai (874)", FR: "Thaï (874)"}},
	{"shift_jis", plan.Phrase{EN: "Japanese (Shift JIS)", FR: "Japonais (Shift JIS)"}},
	{"gb18030", plan.Phrase{EN: "Simplified Chinese (GB 18030)", FR: "Chinois simplifié (GB 18030)"}},
	{"big5", plan.Phrase{EN: "Traditional Chinese (Big5)", FR: "Chinois traditionnel (Big5)"}},
	{"euc-kr", plan.Phrase{EN: "Korean (EUC-KR)", FR: "Coréen (EUC-KR)"}},
	{"macintosh", plan.Phrase{EN: "Western European (Macintosh)", FR: "Europe occidentale (Macintosh)"}},
}

// fieldWords name the columns that are no row of package fields, or that go by another name in a sheet.
var fieldWords = map[string]*plan.Phrase{
	"":                {EN: "Not read", FR: "Non lue"},
	"ignore":          {EN: "Leave out", FR: "Laisser de côté"},
	"id":              {EN: "ID", FR: "Identifiant"},
	"name":            {EN: "Task name", FR: "Nom de la tâche"},
	"group":           {EN: "Group", FR: "Groupe"},
	"start":           {EN: "Start", FR: "Début"},
	"end":             {EN: "End", FR: "Fin"},
	"dates":           {EN: "Dates", FR: "Dates"},
	"predecessors":    {EN: "Predecessors", FR: "Prédécesseurs"},
	"successors":      {EN: "Successors", FR: "Successeurs"},
	"type":            {EN: "Task, group or milestone", FR: "Tâche, groupe ou jalon"},
	"progress":        {EN: "Progress", FR: "Avancement"},
	"assignees":       {EN: "People", FR: "Personnes"},
	"constraint_date": {EN: "Constraint date", FR: "Date de contrainte"},
	"parent":          {EN: "Parent task", FR: "Tâche parente"},
	"level":           {EN: "Outline level", FR: "Niveau hiérarchique"},
	"wbs":             {EN: "Outline number", FR: "Numéro hiérarchique"},
	"unique_id":       {EN: "Unique ID", FR: "Identifiant unique"},
	"issue_id":        {EN: "Second ID", FR: "Second identifiant"},
	"milestone":       {EN: "Milestone (yes or no)", FR: "Jalon (oui ou non)"},
	"status":          {EN: "Status", FR: "Statut"},
	"baseline_start":  {EN: "Baseline start", FR: "Début de référence"},
	"baseline_end":    {EN: "Baseline end", FR: "Fin de référence"},
	"active":          {EN: "Active (yes or no)", FR: "Active (oui ou non)"},
	"assignee_email":  {EN: "E-mail address", FR: "Adresse e-mail"},
	"custom":          {EN: "Custom field", FR: "Champ personnalisé"},
	"money":           {EN: "Custom field (money)", FR: "Champ personnalisé (montant)"},
	"total_float":     {EN: "Worked out again", FR: "Recalculée"},
	"palmaplan":       {EN: "Mark of the export", FR: "Marque de l’export"},
}
