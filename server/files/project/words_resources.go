package project

import "github.com/palmaplan/palmaplan/layout/plan"

// What reading drops or approximates of resources, costs and custom fields.
var (
	resourceHours = plan.Phrase{
		EN: "Resources whose other hours on some dates were dropped, for lack of room for another calendar",
		FR: "Ressources dont les horaires particuliers à certaines dates sont abandonnés, faute de place pour un autre calendrier",
	}
	resourceDetails = plan.Phrase{
		EN: "Resources whose notes or custom fields were dropped",
		FR: "Ressources dont les notes ou les champs personnalisés sont abandonnés",
	}
	availabilitySimplified = plan.Phrase{
		EN: "Resources whose availability varies, given their highest as their capacity",
		FR: "Ressources dont la disponibilité varie, dotées de la plus haute comme capacité",
	}
	budgetsOfWork = plan.Phrase{
		EN: "Budgets of work or of a material, dropped",
		FR: "Budgets de travail ou de matériel, abandonnés",
	}
	accrualsProrated = plan.Phrase{
		EN: "Resources paid at the start or the end of a task, now paid as it goes",
		FR: "Ressources payées au début ou à la fin d’une tâche, désormais payées au prorata",
	}
	pricesRounded = plan.Phrase{
		EN: "Materials whose price was rounded to the currency’s smallest unit",
		FR: "Matériels dont le prix est arrondi à la plus petite unité de la devise",
	}
	materialsAtARate = plan.Phrase{
		EN: "Tasks that use a material at a rate, given its present quantity whatever their duration",
		FR: "Tâches consommant un matériel à un débit, dotées de sa quantité actuelle quelle que soit leur durée",
	}
	contoursEvened = plan.Phrase{
		EN: "Tasks whose work follows a contour, now spread evenly over the same time",
		FR: "Tâches dont le travail suit un profil de charge, désormais réparti uniformément sur la même durée",
	}
	assignedTwice = plan.Phrase{
		EN: "Tasks with a second assignment of the same resource, dropped",
		FR: "Tâches ayant une seconde affectation de la même ressource, abandonnée",
	}
	formulasDropped = plan.Phrase{
		EN: "Custom fields whose formula was dropped; their values are kept",
		FR: "Champs personnalisés dont la formule est abandonnée ; leurs valeurs sont gardées",
	}
)

var wholeProjectKept = plan.Phrase{
	EN: "The fixed cost and the resources of the project as a whole are on a last block, which spans the schedule.",
	FR: "Le coût fixe et les ressources du projet entier sont sur un dernier bloc, qui couvre le planning.",
}
