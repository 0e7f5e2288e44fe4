package project

import "github.com/palmaplan/palmaplan/layout/plan"

// ForPeople replaces the sentences that name an option or a tool.
var ForPeople = plan.Rewording{
	&constraintsHonoured: {
		EN: "Constraints outrank links, since no task of the file is past its constraint.",
		FR: "Les contraintes priment sur les liens, car aucune tâche du fichier ne dépasse la sienne.",
	},
	&movesToStatusDate: {
		EN: "Work will not move to the status date by itself as progress is entered, as it did in Project. The file’s dates are kept.",
		FR: "Le travail ne se déplacera pas de lui-même à la date d’état lors de la saisie de l’avancement, comme dans Project. Les dates du fichier sont gardées.",
	},
}
