package files

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	viewsNoun             = plan.Phrase{EN: "named views", FR: "vues nommées"}
	budgetNoun            = plan.Phrase{EN: "budget", FR: "budget"}
	customFieldsNoun      = plan.Phrase{EN: "custom fields", FR: "champs personnalisés"}
	ratesNoun             = plan.Phrase{EN: "rates", FR: "tarifs"}
	materialsNoun         = plan.Phrase{EN: "materials and expenses", FR: "matériaux et dépenses"}
	workWeeksNoun         = plan.Phrase{EN: "members’ work weeks", FR: "semaines de travail des membres"}
	accrualsNoun          = plan.Phrase{EN: "due times of fixed costs", FR: "échéances des coûts fixes"}
	statedWorkNoun        = plan.Phrase{EN: "work", FR: "travail"}
	assignmentDetailsNoun = plan.Phrase{EN: "assignments’ own work, delays and amounts", FR: "travail, retards et montants propres aux affectations"}
	statedCostsNoun       = plan.Phrase{EN: "costs", FR: "coûts"}
)
