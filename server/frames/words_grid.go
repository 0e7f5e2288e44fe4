package frames

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	arrangeWord      = plan.Phrase{EN: "Columns and views", FR: "Colonnes et vues"}
	namedViewsWord   = plan.Phrase{EN: "Named views", FR: "Vues nommées"}
	groupByWord      = plan.Phrase{EN: "Group by", FR: "Regrouper par"}
	sortByWord       = plan.Phrase{EN: "Sort by", FR: "Trier par"}
	reverseWord      = plan.Phrase{EN: "Last first", FR: "Ordre inverse"}
	columnsWord      = plan.Phrase{EN: "Columns", FR: "Colonnes"}
	addColumnWord    = plan.Phrase{EN: "Add a column", FR: "Ajouter une colonne"}
	viewNameWord     = plan.Phrase{EN: "Name this view", FR: "Nom de cette vue"}
	saveViewWord     = plan.Phrase{EN: "Save for everyone", FR: "Enregistrer pour tous"}
	addOtherWord     = plan.Phrase{EN: "Add a milestone or a group", FR: "Ajouter un jalon ou un groupe"}
	addMilestoneWord = plan.Phrase{EN: "Add a milestone", FR: "Ajouter un jalon"}
	addGroupWord     = plan.Phrase{EN: "Add a group", FR: "Ajouter un groupe"}
	indentWord       = plan.Phrase{EN: "Indent", FR: "Abaisser d’un niveau"}
	outdentWord      = plan.Phrase{EN: "Outdent", FR: "Hausser d’un niveau"}
	gridKeysHelp     = plan.Phrase{
		EN: "Arrows, Tab and Enter move between cells. Type to replace one, or press F2. Escape leaves the grid.",
		FR: "Les flèches, Tab et Entrée changent de cellule. Tapez pour en remplacer une, ou appuyez sur F2. Échap quitte la grille.",
	}
)
