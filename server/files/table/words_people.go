package table

import "github.com/palmaplan/palmaplan/layout/plan"

// ForPeople replaces the sentences that name an option or a tool.
var ForPeople = plan.Rewording{
	&columnsNotRead: {
		EN: "Columns not read: {0}.",
		FR: "Colonnes non lues : {0}.",
	},
	&sheetsNotRead: {
		EN: "Other sheets, not read",
		FR: "Autres feuilles, non lues",
	},
	&noNameColumn: {
		EN: "No column of task names was found. Choose it under Columns.",
		FR: "Aucune colonne de noms de tâches n’a été trouvée. Choisissez-la sous Colonnes.",
	},
	&noTimingColumn: {
		EN: "No column of start, end or duration was found. Choose one under Columns.",
		FR: "Aucune colonne de début, de fin ou de durée n’a été trouvée. Choisissez-en une sous Colonnes.",
	},
	&orderUnknown: {
		EN: "{0} could be day first or month first. Choose under Dates.",
		FR: "Dans {0}, le jour peut précéder le mois ou le suivre. Choisissez sous Dates.",
	},
	&yearUnknown: {
		EN: "In {0}, the year could come first or last. Choose under Dates.",
		FR: "Dans {0}, l’année peut venir en premier ou en dernier. Choisissez sous Dates.",
	},
	&columnsByContent: {
		EN: "Columns taken for what they hold: {0}.",
		FR: "Colonnes retenues d’après leur contenu : {0}.",
	},
	&countedInPeriods: {
		EN: "Starts and ends are numbers of periods of {0}, counted from {1}.",
		FR: "Les débuts et les fins sont des numéros de périodes de {0}, comptées à partir du {1}.",
	},
	&noSuchLine: {
		EN: "Line {0} holds no headings. Choose another.",
		FR: "La ligne {0} ne contient pas d’en-têtes. Choisissez-en une autre.",
	},
}
