package portfolio

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	feedName     = plan.Phrase{EN: "My work (PalmaPlan)", FR: "Mon travail (PalmaPlan)"}
	feedDates    = plan.Phrase{EN: "From {0} to {1}", FR: "Du {0} au {1}"}
	feedProgress = plan.Phrase{EN: "{0}% done", FR: "Réalisé à {0} %"}
	feedAction   = plan.Phrase{EN: "An action of {0}", FR: "Une action de {0}"}
)
