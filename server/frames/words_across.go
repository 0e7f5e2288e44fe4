package frames

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	portfolioTitle   = plan.Phrase{EN: "Portfolio", FR: "Portefeuille"}
	backToPortfolio  = plan.Phrase{EN: "Back to the portfolio", FR: "Revenir au portefeuille"}
	searchByName     = plan.Phrase{EN: "Search by name", FR: "Chercher par nom"}
	noScheduleYet    = plan.Phrase{EN: "There is no schedule yet.", FR: "Il n’y a pas encore de planning."}
	noScheduleFound  = plan.Phrase{EN: "No schedule has such a name.", FR: "Aucun planning ne porte un tel nom."}
	earlierSchedules = plan.Phrase{EN: "Previous schedules", FR: "Plannings précédents"}
	laterSchedules   = plan.Phrase{EN: "Next schedules", FR: "Plannings suivants"}
	rowsShown        = plan.Phrase{EN: "{0} to {1} of {2}", FR: "{0} à {1} sur {2}"}
	onlyItsPanel     = plan.Phrase{
		EN: "This link shows one panel, and opens nothing else.",
		FR: "Ce lien affiche un seul panneau, et n’ouvre rien d’autre.",
	}
)
