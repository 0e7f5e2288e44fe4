package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	isACommand = plan.Phrase{
		EN: "{0} is a command: put it in the commands of apply_patch or what_if.",
		FR: "{0} est une commande : placez-la dans les commands d’apply_patch ou de what_if.",
	}
	isATool = plan.Phrase{
		EN: "{0} is a tool, not a command: call it on its own.",
		FR: "{0} est un outil, pas une commande : appelez-le à part.",
	}
	takenElsewhere = plan.Phrase{EN: "{0} It is taken by {1}.", FR: "{0} Il est accepté par {1}."}
	addItFirst     = plan.Phrase{EN: "{0} If it is new, put {1} before this command.", FR: "{0} S’il est nouveau, placez {1} avant cette commande."}
	whichSchedule  = plan.Phrase{EN: "It is required. Give one of: {0}.", FR: "Il est obligatoire. Donnez l’un de ceux-ci : {0}."}
	tooManySteps   = plan.Phrase{
		EN: "The patch makes more than {0} changes. Send it in several parts.",
		FR: "Le lot fait plus de {0} modifications. Envoyez-le en plusieurs fois.",
	}
)
