package status

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	headline      = plan.Phrase{EN: "{0} {1}% of the work is done, for {2}% planned by {3}.", FR: "{0} {1} % du travail est fait, pour {2} % prévus au {3}."}
	finishIs      = plan.Phrase{EN: "The finish is {0}.", FR: "La fin est au {0}."}
	finishHolds   = plan.Phrase{EN: "The finish holds on {0}, as in {1}.", FR: "La fin reste au {0}, comme dans {1}."}
	finishLater   = plan.Phrase{EN: "The finish is {0}, {1} later than in {2} ({3}).", FR: "La fin est au {0}, soit {1} de plus que dans {2} ({3})."}
	finishEarlier = plan.Phrase{EN: "The finish is {0}, {1} earlier than in {2} ({3}).", FR: "La fin est au {0}, soit {1} de moins que dans {2} ({3})."}
	finishShifts  = plan.Phrase{
		EN: "The finish is {0}, against {2} in {1}, with no working time between them.",
		FR: "La fin est au {0}, contre le {2} dans {1}, sans temps ouvré entre les deux.",
	}
	endingMoves      = plan.Phrase{EN: "Against {0}, {1} goes from {2} to {3} ({4}).", FR: "Par rapport à {0}, {1} passe du {2} au {3} ({4})."}
	endingHolds      = plan.Phrase{EN: "{0} holds on {1}, as in {2}.", FR: "{0} reste au {1}, comme dans {2}."}
	finishWithSeries = plan.Phrase{EN: "{0} With recurring blocks, the finish is {1}.", FR: "{0} Avec les blocs récurrents, la fin est au {1}."}
	finishIsNew      = plan.Phrase{EN: "The finish is {0}; nothing was planned in {1}.", FR: "La fin est au {0} ; rien n’était planifié dans {1}."}
	nothingPlanned   = plan.Phrase{EN: "Nothing is planned yet.", FR: "Rien n’est encore planifié."}
)

var (
	wasDue      = plan.Phrase{EN: "was due on {0}, {1}% done", FR: "attendu le {0}, fait à {1} %"}
	endsOn      = plan.Phrase{EN: "ends on {0}, {1}% done", FR: "finit le {0}, fait à {1} %"}
	endsTooLate = plan.Phrase{EN: "ends on {0}, for a deadline of {1}", FR: "finit le {0}, pour une échéance au {1}"}
	endedOn     = plan.Phrase{EN: "ended on {0}", FR: "terminé le {0}"}
	notStarted  = plan.Phrase{EN: "was to start on {0}", FR: "devait commencer le {0}"}
	dueOn       = plan.Phrase{EN: "due on {0}", FR: "attendu le {0}"}
	startsOn    = plan.Phrase{EN: "starts on {0}", FR: "commence le {0}"}
)

var directions = [...]plan.Phrase{
	Steady:     {EN: "steady", FR: "stable"},
	Slipping:   {EN: "slipping", FR: "glisse"},
	Recovering: {EN: "recovering", FR: "se redresse"},
	Reached:    {EN: "reached", FR: "atteint"},
}
