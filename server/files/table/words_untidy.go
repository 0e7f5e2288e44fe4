package table

import "github.com/palmaplan/palmaplan/layout/plan"

// How an untidy table was read.
var (
	noHeadings       = plan.Phrase{EN: "The table has no headings.", FR: "Le tableau n’a pas d’en-têtes."}
	columnsByContent = plan.Phrase{
		EN: "Columns taken for what they hold: {0}. The option columns chooses others.",
		FR: "Colonnes retenues d’après leur contenu : {0}. L’option columns en choisit d’autres.",
	}
	keptAsFields = plan.Phrase{EN: "Columns kept as custom fields: {0}.", FR: "Colonnes gardées comme champs personnalisés : {0}."}
	keptAsMoney  = plan.Phrase{
		EN: "Among them, only those who may see money see: {0}.",
		FR: "Parmi eux, seules les personnes qui peuvent voir les montants voient : {0}.",
	}
	countedInPeriods = plan.Phrase{
		EN: "Starts and ends are numbers of periods of {0}, counted from {1}. The option start sets another day.",
		FR: "Les débuts et les fins sont des numéros de périodes de {0}, comptées à partir du {1}. L’option start fixe un autre jour.",
	}
	linksAreRows = plan.Phrase{
		EN: "Links refer to rows {0}, which fits the table better than its outline numbers.",
		FR: "Les liens désignent les lignes {0}, ce qui convient mieux au tableau que ses numéros hiérarchiques.",
	}
)

// What it lost.
var (
	footerSkipped   = plan.Phrase{EN: "Lines under the table, taken for remarks and left out", FR: "Lignes sous le tableau, prises pour des remarques et ignorées"}
	valuesShortened = plan.Phrase{EN: "Values cut to what a custom field holds, in", FR: "Valeurs coupées à la taille d’un champ personnalisé, dans"}
	amountsRounded  = plan.Phrase{EN: "Lines with an amount rounded to the currency’s decimals", FR: "Lignes dont un montant est arrondi aux décimales de la devise"}
	totalsTooLow    = plan.Phrase{
		EN: "Groups that cost less than their tasks; the tasks’ costs were kept",
		FR: "Groupes qui coûtent moins que leurs tâches ; les coûts des tâches sont gardés",
	}
	innerCellsDropped = plan.Phrase{
		EN: "Lines of subtasks with a cell left out, since the tasks have no such column",
		FR: "Lignes de sous-tâches dont une cellule est ignorée, car les tâches n’ont pas cette colonne",
	}
)

// Refusals.
var (
	noSuchLine = plan.Phrase{
		EN: "{0} is not the number of a line that holds headings. Write headings=3 for line 3, or headings=0 if there are none.",
		FR: "{0} n’est pas le numéro d’une ligne d’en-têtes. Écrivez headings=3 pour la ligne 3, ou headings=0 s’il n’y en a pas.",
	}
	notWork      = plan.Phrase{EN: "{0} is not an amount of work. Write 16h or 2d.", FR: "{0} n’est pas une quantité de travail. Écrivez 16h ou 2j."}
	notAPlanning = plan.Phrase{EN: "{0} is neither duration nor work.", FR: "{0} n’est ni durée ni travail."}
	notAPriority = plan.Phrase{
		EN: "{0} is not a priority. Write a number up to {1}, or low, medium, high or urgent.",
		FR: "{0} n’est pas une priorité. Écrivez un nombre jusqu’à {1}, ou basse, moyenne, haute ou urgente.",
	}
	periodsNeedStart = plan.Phrase{
		EN: "The table numbers its periods and has no dates. Give the day on which the first period starts.",
		FR: "Le tableau numérote ses périodes et n’a pas de dates. Donnez le jour où commence la première période.",
	}
)
