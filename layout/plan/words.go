package plan

var (
	quoted         = Phrase{"“{0}”", "« {0} »"}
	mentioned      = Phrase{"{0}⟦ ({1})⟧", "{0}⟦ ({1})⟧"}
	mentionedByID  = Phrase{"⟦{0} {1}‖an item ({0})⟧", "⟦{0} {1}‖un élément ({0})⟧"}
	mentionedLink  = Phrase{"⟦link {0} > {1} ({2})‖the link {0} → {1}⟧", "⟦lien {0} > {1} ({2})‖le lien {0} → {1}⟧"}
	forPerson      = Phrase{"{0}", "{0}"}
	inCommand      = Phrase{"Command {0}: {1}", "Commande {0} : {1}"}
	inCommandField = Phrase{"Command {0}, field {1}: {2}", "Commande {0}, champ {1} : {2}"}
	inField        = Phrase{"Field {0}: {1}", "Champ {0} : {1}"}
	aboutItem      = Phrase{"For {0}, {1}", "Pour {0}, {1}"}
)

var kindNouns = [kindCount]Phrase{
	KindSettings: {"the settings", "les réglages"},
	KindHolidays: {"national holidays", "jours fériés"},
	KindCalendar: {"{0|calendar|calendars}", "{0|calendrier|calendriers}"},
	KindMember:   {"{0|member|members}", "{0|membre|membres}"},
	KindAbsence:  {"{0|absence|absences}", "{0|absence|absences}"},
	KindGroup:    {"{0|group|groups}", "{0|groupe|groupes}"},
	KindLine:     {"{0|line|lines}", "{0|ligne|lignes}"},
	KindBlock:    {"{0|block|blocks}", "{0|bloc|blocs}"},
	KindDates:    {"dates", "dates"},
	KindAction:   {"{0|action|actions}", "{0|action|actions}"},
	KindLink:     {"{0|link|links}", "{0|lien|liens}"},
}

var (
	notADate = Phrase{
		"{0} is not a date. Write 2027-03-01, or 2027-03-01T14:00 with no time zone.",
		"{0} n’est pas une date. Écrivez 2027-03-01, ou 2027-03-01T14:00 sans fuseau horaire.",
	}
	noSuchDay = Phrase{
		"There is no day {0} in month {1} of {2}. Give a real date, as year-month-day.",
		"Il n’y a pas de jour {0} dans le mois {1} de {2}. Donnez une date réelle, au format année-mois-jour.",
	}
	yearOutOfRange = Phrase{
		"The year {0} is out of range. Use a year from {1} to {2}.",
		"L’année {0} est hors limites. Utilisez une année de {1} à {2}.",
	}
	notAnAmount = Phrase{
		"{0} is not a duration. Write 3d, 1.5w, 4h or 30m for working time, or 2ed for elapsed days.",
		"{0} n’est pas une durée. Écrivez 3d, 1.5w, 4h ou 30m en temps ouvré, ou 2ed en jours calendaires.",
	}
	unreadableData = Phrase{
		"The schedule’s data is damaged or comes from another version. Load it again.",
		"Les données du planning sont abîmées ou viennent d’une autre version. Rechargez-le.",
	}
	tooManyItems = Phrase{
		"A schedule holds at most {0} {1}. Split it into several.",
		"Un planning contient au plus {0} {1}. Répartissez-le en plusieurs.",
	}
	tooManyIDs = Phrase{
		"A schedule can make at most {0} {1}, counting those deleted. Export it as Project XML and import that as a new one.",
		"Un planning peut créer au plus {0} {1}, suppressions comprises. Exportez-le en XML Project et importez-le comme nouveau planning.",
	}
	tooMuchContent = Phrase{
		"A schedule holds at most {0} MiB of names, notes, tags and lists. Shorten them, or split it into several.",
		"Un planning contient au plus {0} Mio de noms, de notes, d’étiquettes et de listes. Raccourcissez-les, ou répartissez-le en plusieurs.",
	}
	tooManyShifts = Phrase{
		"Members’ work may break into at most {0} shifts. Keep each member’s blocks on one calendar, or split the schedule.",
		"Le travail des membres se découpe en {0} plages au plus. Gardez les blocs de chaque membre sur un seul calendrier, ou scindez le planning.",
	}
	calendarsTooLong = Phrase{
		"Together, the calendars’ exceptions and holidays span at most {0} years. Remove distant ones, or use fewer calendars.",
		"Ensemble, les exceptions et jours fériés des calendriers couvrent au plus {0} ans. Retirez les plus lointains, ou utilisez moins de calendriers.",
	}
)

// These finish the sentence that aboutItem starts.
var (
	danglingReference = Phrase{"something that it needs would no longer exist.", "un élément nécessaire n’existerait plus."}
	datesOutOfRange   = Phrase{"dates must stay within the years {0} to {1}.", "les dates doivent rester entre les années {0} et {1}."}
	nestedTooDeep     = Phrase{
		"groups nest at most {0} deep, and never inside themselves.",
		"les groupes s’imbriquent sur {0} niveaux au plus, et jamais dans eux-mêmes.",
	}
	startMissing       = Phrase{"a start date is needed.", "il faut une date de début."}
	nameMissing        = Phrase{"a name or tag cannot be empty.", "un nom ou une étiquette ne peut pas être vide."}
	textTooLong        = Phrase{"a text is longer than {0} characters. Shorten it.", "un texte dépasse {0} caractères. Raccourcissez-le."}
	listTooLong        = Phrase{"at most {0} tags, assignments or pauses are allowed.", "il faut au plus {0} étiquettes, affectations ou pauses."}
	lengthOutOfRange   = Phrase{"the duration must be between 0 and 100 years.", "la durée doit être comprise entre 0 et 100 ans."}
	lagTooLong         = Phrase{"the lag is too long. Shorten it.", "le décalage est trop long. Réduisez-le."}
	progressOutOfRange = Phrase{"progress must be between 0 and 100%.", "l’avancement doit être compris entre 0 et 100 %."}
	percentOutOfRange  = Phrase{"a percentage must be between 0 and {0}.", "un pourcentage doit être compris entre 0 et {0}."}
	endBeforeStart     = Phrase{"the end comes before the start. Correct one of them.", "la fin précède le début. Corrigez l’une des deux dates."}
	notAColor          = Phrase{"{0} is not a colour. Use #rrggbb or one of: {1}.", "{0} n’est pas une couleur. Utilisez #rrggbb ou l’une de : {1}."}
	pauseOutside       = Phrase{
		"each pause must have working time, and come before the block’s work is over.",
		"chaque pause doit couvrir du temps ouvré, avant la fin du travail du bloc.",
	}
	constraintDate = Phrase{
		"the constraints asap and alap take no date, and all the others need one.",
		"les contraintes asap et alap ne prennent pas de date, et toutes les autres en exigent une.",
	}
	estimateOrder = Phrase{
		"the estimate must run optimistic, likely, pessimistic, from shortest to longest.",
		"l’estimation doit donner optimiste, probable, pessimiste, du plus court au plus long.",
	}
	finishOfGroup = Phrase{
		"a link into a group must be FS or SS. To hold its finish, link its last block.",
		"un lien vers un groupe doit être FS ou SS. Pour retenir sa fin, liez son dernier bloc.",
	}
	tooManyExceptions = Phrase{"at most {0} exceptions are allowed.", "il faut au plus {0} exceptions."}
	hoursOutOfOrder   = Phrase{
		"a day has up to {0} working intervals, in order, without overlap, between 00:00 and 24:00.",
		"un jour compte jusqu’à {0} plages de travail, dans l’ordre, sans chevauchement, entre 00:00 et 24:00.",
	}
	noWorkingDay        = Phrase{"at least one weekday must have working hours.", "au moins un jour de la semaine doit être travaillé."}
	dayLengthOutOfRange = Phrase{"a day must last between a minute and 24 hours.", "une journée doit durer entre une minute et 24 heures."}
)
