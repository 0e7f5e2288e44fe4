package main

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	invitationMade = plan.Phrase{
		EN: "Give this link to that person alone. It works once, within {0} days, while palmaplan serve runs.",
		FR: "Donnez ce lien à cette seule personne. Il sert une fois, sous {0} jours, tant que palmaplan serve tourne.",
	}
	accountErased = plan.Phrase{
		EN: "The account is erased. Schedules passed to its heir: {0}.",
		FR: "Le compte est effacé. Plannings transmis à son repreneur : {0}.",
	}
	firstAccount = plan.Phrase{
		EN: "To use the browser screen or OAuth, make the first account at this one-time link: {0}",
		FR: "Pour utiliser le navigateur ou OAuth, créez le premier compte à ce lien à usage unique : {0}",
	}
	activeAccount        = plan.Phrase{EN: "active", FR: "actif"}
	invitedAccount       = plan.Phrase{EN: "invited", FR: "invité"}
	administratorAccount = plan.Phrase{EN: "administrator", FR: "administrateur"}
)
