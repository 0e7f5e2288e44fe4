package table

import "github.com/palmaplan/palmaplan/layout/plan"

// How a table was read.
var (
	separatedBy   = plan.Phrase{EN: "Cells are separated by {0}.", FR: "Les cellules sont séparées par des {0}."}
	commas        = plan.Phrase{EN: "commas (,)", FR: "virgules (,)"}
	semicolons    = plan.Phrase{EN: "semicolons (;)", FR: "points-virgules (;)"}
	tabs          = plan.Phrase{EN: "tabs", FR: "tabulations"}
	bars          = plan.Phrase{EN: "vertical bars", FR: "barres verticales"}
	sheetRead     = plan.Phrase{EN: "The sheet read is {0}.", FR: "La feuille lue est {0}."}
	columnsRead   = plan.Phrase{EN: "Headings are on line {0}: {1}.", FR: "Les en-têtes sont à la ligne {0} : {1}."}
	titlesSkipped = plan.Phrase{
		EN: "{0} {0|line|lines} above the headings {0|is|are} taken as a title and left out.",
		FR: "{0} {0|ligne|lignes} au-dessus des en-têtes {0|est prise|sont prises} pour un titre et {0|ignorée|ignorées}.",
	}
	dayFirstOrder   = plan.Phrase{EN: "day first (dmy)", FR: "jour en premier (dmy)"}
	monthFirstOrder = plan.Phrase{EN: "month first (mdy)", FR: "mois en premier (mdy)"}
	yearFirstOrder  = plan.Phrase{EN: "year first (ymd)", FR: "année en premier (ymd)"}
	orderAsked      = plan.Phrase{EN: "Dates are read {0}, as asked.", FR: "Les dates sont lues {0}, comme demandé."}
	orderProved     = plan.Phrase{
		EN: "Dates are read {0}, as {1} on line {2} requires.",
		FR: "Les dates sont lues {0}, comme l’exige {1} à la ligne {2}.",
	}
	orderFromHeadings = plan.Phrase{
		EN: "Dates are read day first (dmy), as in the language of the headings.",
		FR: "Les dates sont lues jour en premier (dmy), comme dans la langue des en-têtes.",
	}
	surnamesFirst = plan.Phrase{
		EN: "Among assignees, a comma is read as part of a name, as in {0}.",
		FR: "Dans les affectations, une virgule est lue comme faisant partie d’un nom, comme dans {0}.",
	}
	outlineFrom    = plan.Phrase{EN: "Groups come from {0}.", FR: "Les groupes proviennent {0}."}
	byLevels       = plan.Phrase{EN: "the column of levels", FR: "de la colonne des niveaux"}
	byIndentation  = plan.Phrase{EN: "the indentation of names", FR: "du retrait des noms"}
	byNumbering    = plan.Phrase{EN: "numbers such as 1.2", FR: "des numéros tels que 1.2"}
	bySheetOutline = plan.Phrase{EN: "the sheet’s outline", FR: "du plan de la feuille"}
	byHeadings     = plan.Phrase{EN: "the rows that hold only a name", FR: "des lignes qui ne portent qu’un nom"}
	rowsNumbered   = plan.Phrase{
		EN: "With no ID column, links refer to rows {0}.",
		FR: "Faute de colonne d’identifiants, les liens désignent les lignes {0}.",
	}
	fromOne      = plan.Phrase{EN: "numbered from 1", FR: "numérotées à partir de 1"}
	fromZero     = plan.Phrase{EN: "numbered from 0, the project’s own", FR: "numérotées à partir de 0, celle du projet"}
	bySubproject = plan.Phrase{EN: "numbered from 1 within each subproject", FR: "numérotées à partir de 1 dans chaque sous-projet"}
	byUniqueID   = plan.Phrase{EN: "by their unique ID", FR: "par leur numéro unique"}
	asSheet      = plan.Phrase{EN: "by their number in the sheet", FR: "par leur numéro dans la feuille"}
)

// What was dropped or approximated.
var (
	columnsNotRead = plan.Phrase{
		EN: "Columns not read: {0}. The option columns maps one to a field.",
		FR: "Colonnes non lues : {0}. L’option columns en associe une à un champ.",
	}
	secondTable = plan.Phrase{
		EN: "A second table starts on line {0} and was not read.",
		FR: "Un second tableau commence à la ligne {0} et n’a pas été lu.",
	}
	oneMeansDone = plan.Phrase{
		EN: "Column {0} holds only 0 and 1, so 1 is read as 100%. Write 1% if that is meant.",
		FR: "La colonne {0} ne contient que 0 et 1 : 1 est lu comme 100 %. Écrivez 1 % si c’est le sens voulu.",
	}
	outlineRefuted = plan.Phrase{
		EN: "Indentation and numbering were not read as groups, since many rows lie outside the dates of the row above them.",
		FR: "Les retraits et numéros n’ont pas été lus comme des groupes, car beaucoup de lignes sortent des dates de la ligne qui les précède.",
	}
	rowsFiltered = plan.Phrase{
		EN: "With no ID column, and numbers that skip hidden rows, the {0} links that are listed both as a predecessor and as a successor were read.",
		FR: "Faute de colonne d’identifiants, et les numéros sautant des lignes masquées, les {0} liens cités à la fois comme prédécesseur et comme successeur sont lus.",
	}
	numbersUnconfirmed = plan.Phrase{
		EN: "{0} of the {1} predecessors and successors were dropped: the table has no ID column and was filtered or reordered, so their numbers could be those of several rows, or of hidden ones. Export it again with its ID column and no filter.",
		FR: "{0} des {1} prédécesseurs et successeurs sont abandonnés : le tableau n’a pas de colonne d’identifiants et a été filtré ou réordonné ; leurs numéros peuvent désigner plusieurs lignes, ou des lignes masquées. Exportez-le de nouveau avec sa colonne N° et sans filtre.",
	}
	numbersDoNotFit = plan.Phrase{
		EN: "The {0} links were dropped: the table has no ID column, and {1} of them contradict its dates or rows if they are read as row numbers. Export it again with its ID column.",
		FR: "Les {0} liens sont abandonnés : le tableau n’a pas de colonne d’identifiants, et {1} d’entre eux contredisent ses dates ou ses lignes si on y lit des numéros de ligne. Exportez-le de nouveau avec sa colonne N°.",
	}
	sheetsNotRead = plan.Phrase{
		EN: "Other sheets, which the option sheet can choose instead",
		FR: "Autres feuilles, que l’option sheet peut choisir à la place",
	}
	rowsSkipped = plan.Phrase{EN: "Lines skipped because they name no task, or add up others", FR: "Lignes ignorées car elles ne nomment aucune tâche, ou en totalisent d’autres"}
	blankDates  = plan.Phrase{
		EN: "Lines with a placeholder, such as a day in 1900, read as no date",
		FR: "Lignes avec une date factice, telle qu’un jour de 1900, lue comme une absence de date",
	}
	zonesDropped = plan.Phrase{
		EN: "Lines whose time zone was dropped; the time is kept as written",
		FR: "Lignes dont le fuseau horaire est ignoré ; l’heure est gardée telle quelle",
	}
	namesSplit     = plan.Phrase{EN: "Assignees read as several members", FR: "Affectations lues comme plusieurs membres"}
	namesKeptWhole = plan.Phrase{
		EN: "Assignees read as one member each; if they are several, put commas between them",
		FR: "Affectations lues chacune comme un seul membre ; s’ils sont plusieurs, séparez-les par des virgules",
	}
	colorsDropped = plan.Phrase{EN: "Unknown colours, dropped", FR: "Couleurs inconnues, abandonnées"}
	linksDropped  = plan.Phrase{
		EN: "Links dropped because one end is not a task of this file",
		FR: "Liens abandonnés car une extrémité n’est pas une tâche de ce fichier",
	}
	cellsCut     = plan.Phrase{EN: "Rows with a text cut to what a cell holds", FR: "Lignes dont un texte est coupé à la taille d’une cellule"}
	repeatedKeys = plan.Phrase{EN: "IDs that several rows share", FR: "Identifiants partagés par plusieurs lignes"}
)

// Refusals.
var (
	emptyTable = plan.Phrase{
		EN: "It holds no tasks. Give a row of headings, such as name, start, end, then one task to a row.",
		FR: "Il ne contient aucune tâche. Donnez une ligne d’en-têtes, par exemple nom, début, fin, puis une tâche par ligne.",
	}
	unclosedQuote = plan.Phrase{
		EN: "A quotation mark opens a cell and does not close it properly. Close it, and double any quotation mark inside.",
		FR: "Un guillemet ouvre une cellule sans la fermer correctement. Fermez-la, et doublez tout guillemet à l’intérieur.",
	}
	damagedWorkbook = plan.Phrase{
		EN: "The workbook is damaged or cut short ({0}). Save it again as .xlsx.",
		FR: "Le classeur est abîmé ou tronqué ({0}). Enregistrez-le de nouveau en .xlsx.",
	}
	notCalculated = plan.Phrase{
		EN: "The formula {0} was saved without its result. Open the workbook in a spreadsheet program and save it again.",
		FR: "La formule {0} a été enregistrée sans son résultat. Ouvrez le classeur dans un tableur et enregistrez-le de nouveau.",
	}
	notAWorkbook = plan.Phrase{
		EN: "It is an archive, but not an .xlsx workbook. Unzip it, or save it as .xlsx or CSV.",
		FR: "C’est une archive, mais pas un classeur .xlsx. Décompressez-la, ou enregistrez-la en .xlsx ou en CSV.",
	}
	noSuchSheet = plan.Phrase{
		EN: "No sheet is named {0}. The sheets are: {1}.",
		FR: "Aucune feuille ne s’appelle {0}. Les feuilles sont : {1}.",
	}
	noSuchField  = plan.Phrase{EN: "{0} is not a field. The fields are: {1}.", FR: "{0} n’est pas un champ. Les champs sont : {1}."}
	noSuchColumn = plan.Phrase{
		EN: "No column has the heading or letter {0}. The headings are: {1}.",
		FR: "Aucune colonne n’a l’en-tête ou la lettre {0}. Les en-têtes sont : {1}.",
	}
	noNameColumn = plan.Phrase{
		EN: "No column of task names is among these headings: {0}. Head one “name”, or map it with the option columns, as name=HEADING.",
		FR: "Aucune colonne de noms de tâches parmi ces en-têtes : {0}. Intitulez-en une « nom », ou désignez-la avec l’option columns : name=EN-TÊTE.",
	}
	noTimingColumn = plan.Phrase{
		EN: "No column of start, end or duration is among these headings: {0}. Add one, or map it with the option columns, as start=HEADING.",
		FR: "Aucune colonne de début, de fin ou de durée parmi ces en-têtes : {0}. Ajoutez-en une, ou désignez-la avec l’option columns : start=EN-TÊTE.",
	}
	tooManyCells = plan.Phrase{
		EN: "It has {0} cells for {1} headings, so {2} has no column. Put quotation marks around any cell that holds the separator.",
		FR: "Elle a {0} cellules pour {1} en-têtes : {2} n’a pas de colonne. Mettez entre guillemets toute cellule qui contient le séparateur.",
	}
	aboutValue = plan.Phrase{EN: "{0}: {1}", FR: "{0} : {1}"}
	notADate   = plan.Phrase{
		EN: "{0} is not a date. Write it with its day, month and year, as in 2027-03-01.",
		FR: "{0} n’est pas une date. Écrivez-la avec son jour, son mois et son année, comme 2027-03-01.",
	}
	orderUnknown = plan.Phrase{
		EN: "{0} is ambiguous: it could be day first or month first, and no date in the file settles it. Say which with the option dates: dmy or mdy.",
		FR: "{0} est ambigu : le jour peut précéder le mois ou le suivre, et aucune date du fichier ne tranche. Précisez-le avec l’option dates : dmy ou mdy.",
	}
	yearUnknown = plan.Phrase{
		EN: "{0} is ambiguous: its year could come first or last. Say which with the option dates: ymd or dmy.",
		FR: "{0} est ambigu : l’année peut venir en premier ou en dernier. Précisez-le avec l’option dates : ymd ou dmy.",
	}
	lagOrTask = plan.Phrase{
		EN: "{0} could be two tasks, or one with a lag. Write 1,2 for two tasks, or 1FS+2d for a lag.",
		FR: "{0} peut désigner deux tâches, ou une seule avec un décalage. Écrivez 1;2 pour deux tâches, ou 1FS+2j pour un décalage.",
	}
	unitUnknown = plan.Phrase{
		EN: "{0} counts a unit that has no length in working time here. Give durations in hours, days, weeks or months.",
		FR: "{0} compte une unité qui n’a pas ici de durée ouvrée. Donnez les durées en heures, jours, semaines ou mois.",
	}
	ordersClash = plan.Phrase{
		EN: "{0} puts the month first, but {1} on line {2} puts the day first. Write all dates in one order.",
		FR: "{0} met le mois en premier, mais {1} à la ligne {2} met le jour en premier. Écrivez toutes les dates dans le même ordre.",
	}
	notADuration = plan.Phrase{
		EN: "{0} is not a duration. Write 3, 3d, 1.5w or 4h for working time, or 2ed for elapsed days.",
		FR: "{0} n’est pas une durée. Écrivez 3, 3j, 1,5 sem ou 4h en temps ouvré, ou 2ed en jours calendaires.",
	}
	notAProgress   = plan.Phrase{EN: "{0} is not a progress from 0 to 100%.", FR: "{0} n’est pas un avancement de 0 à 100 %."}
	notAnAnswer    = plan.Phrase{EN: "{0} is neither yes nor no.", FR: "{0} n’est ni oui ni non."}
	notAConstraint = plan.Phrase{
		EN: "{0} is not a constraint. Use asap, alap, mso, mfo, snet, snlt, fnet or fnlt.",
		FR: "{0} n’est pas une contrainte. Utilisez asap, alap, mso, mfo, snet, snlt, fnet ou fnlt.",
	}
	noSuchTask = plan.Phrase{
		EN: "{0} is not the ID or name of any task. Write links as 12, 12FS+2d or Design SS-1d.",
		FR: "{0} n’est l’identifiant ou le nom d’aucune tâche. Écrivez les liens comme 12, 12FS+2d ou Étude SS-1d.",
	}
	severalTasks = plan.Phrase{
		EN: "{0} is the ID or name of several tasks. Give each task an ID of its own.",
		FR: "{0} est l’identifiant ou le nom de plusieurs tâches. Donnez à chacune son propre identifiant.",
	}
	tooManyLinks = plan.Phrase{
		EN: "The file holds more than {0} links. Split it into several.",
		FR: "Le fichier contient plus de {0} liens. Répartissez-le en plusieurs.",
	}
	originAltered = plan.Phrase{
		EN: "{0} is not the mark of the export that the other rows come from. Restore or empty this cell.",
		FR: "{0} n’est pas la marque de l’export dont viennent les autres lignes. Rétablissez ou videz cette cellule.",
	}
	pointOrThousands = plan.Phrase{
		EN: "{0} could be a decimal or a number of thousands. Write it without the point, or with a decimal comma.",
		FR: "{0} peut être un nombre décimal ou des milliers. Écrivez-le sans le point, ou avec une virgule décimale.",
	}
)
