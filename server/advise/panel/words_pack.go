package panel

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	commentaryTitle  = plan.Phrase{EN: "Commentary", FR: "Commentaire"}
	writeCommentary  = plan.Phrase{EN: "Write a commentary", FR: "Rédiger un commentaire"}
	changeCommentary = plan.Phrase{EN: "Change the commentary", FR: "Modifier le commentaire"}
	saveCommentary   = plan.Phrase{EN: "Save", FR: "Enregistrer"}
	commentaryHelp   = plan.Phrase{
		EN: "It is printed as you write it. Begin a line with a dash or a number to make a list.",
		FR: "Il est imprimé tel quel. Commencez une ligne par un tiret ou un numéro pour faire une liste.",
	}
	paperWord = plan.Phrase{EN: "Paper", FR: "Papier"}
	slideWord = plan.Phrase{EN: "Slides", FR: "Diapositives"}
	printWord = plan.Phrase{EN: "Download the PDF", FR: "Télécharger le PDF"}
)

var (
	trendsTitle     = plan.Phrase{EN: "Milestone trends", FR: "Tendance des jalons"}
	earlierPlanWord = plan.Phrase{EN: "Earlier plan", FR: "Plan antérieur"}
	statusWord      = plan.Phrase{EN: "Status", FR: "Point"}
	nowWord         = plan.Phrase{EN: "Now", FR: "Actuel"}
	finishedTitle   = plan.Phrase{EN: "Finished since {0}", FR: "Terminé depuis le {0}"}
)

var (
	statusReportWord    = plan.Phrase{EN: "Status report", FR: "Rapport d’avancement"}
	asOfWithNoReference = plan.Phrase{EN: "As of {0}, compared with no earlier version", FR: "Au {0}, sans comparaison avec une version antérieure"}
	summaryChartTitle   = plan.Phrase{EN: "Phases and milestones", FR: "Phases et jalons"}
	trendsHelp          = plan.Phrase{EN: "The date forecast each time. A rising line is a slip.", FR: "La date prévue à chaque fois. Une ligne qui monte est un retard."}

	nothingFinished = plan.Phrase{EN: "Nothing has been finished since {0}.", FR: "Rien n’a été terminé depuis le {0}."}
	nothingNext     = plan.Phrase{EN: "Nothing falls due in the next two weeks.", FR: "Rien n’arrive à échéance dans les deux prochaines semaines."}
	nothingElseNext = plan.Phrase{EN: "Late work aside, nothing falls due in the next two weeks.", FR: "Hormis les retards, rien n’arrive à échéance dans les deux prochaines semaines."}
	nothingLate     = plan.Phrase{EN: "No task is overdue.", FR: "Aucune tâche n’est en retard."}
	noRiskFound     = plan.Phrase{EN: "No risk was found.", FR: "Aucun risque n’a été relevé."}
)
