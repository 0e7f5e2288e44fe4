package frames

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	exportTheView     = plan.Phrase{EN: "Export this view", FR: "Exporter cette vue"}
	exportTheData     = plan.Phrase{EN: "Export the data", FR: "Exporter les données"}
	paperToExport     = plan.Phrase{EN: "Paper", FR: "Papier"}
	usualPaper        = plan.Phrase{EN: "Automatic", FR: "Automatique"}
	slidePaper        = plan.Phrase{EN: "Slide, 16:9", FR: "Diapositive 16:9"}
	asARoadmap        = plan.Phrase{EN: "Roadmap: phases and milestones", FR: "Feuille de route : phases et jalons"}
	onlyDatesOnScreen = plan.Phrase{EN: "Only the dates on screen", FR: "Seulement les dates à l’écran"}
)
