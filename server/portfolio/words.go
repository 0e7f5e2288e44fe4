package portfolio

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	scheduleNamed = plan.Phrase{EN: "{0}⟦ ({1})‖⟧", FR: "{0}⟦ ({1})‖⟧"}
	theFirstPlan  = plan.Phrase{EN: "the first plan", FR: "la première version"}
	theVersion    = plan.Phrase{EN: "version {0}", FR: "la version {0}"}

	healths = [...]plan.Phrase{
		Late:      {EN: "late", FR: "en retard"},
		AtRisk:    {EN: "at risk", FR: "à surveiller"},
		OnTrack:   {EN: "on track", FR: "dans les temps"},
		Done:      {EN: "done", FR: "terminé"},
		Unplanned: {EN: "empty", FR: "vide"},
	}

	nothingPlanned   = plan.Phrase{EN: "Nothing is planned yet.", FR: "Rien n’est encore planifié."}
	endedOn          = plan.Phrase{EN: "Ended on {0}.", FR: "Terminé le {0}."}
	endsLater        = plan.Phrase{EN: "Ends {0} later than in {1}.", FR: "Finit {0} plus tard que dans {1}."}
	milestoneLater   = plan.Phrase{EN: "{0} is {1} later than in {2}.", FR: "{0} tombe {1} plus tard que dans {2}."}
	oneOverdue       = plan.Phrase{EN: "1 block is overdue.", FR: "1 bloc est en retard."}
	manyOverdue      = plan.Phrase{EN: "{0} blocks are overdue.", FR: "{0} blocs sont en retard."}
	nothingLate      = plan.Phrase{EN: "Nothing is late.", FR: "Rien n’est en retard."}
	endsPastDeadline = plan.Phrase{EN: "Ends on {0}, after its deadline of {1}.", FR: "Finit le {0}, après son échéance du {1}."}
	itemPastDeadline = plan.Phrase{EN: "{0} ends on {1}, after its deadline of {2}.", FR: "{0} finit le {1}, après son échéance du {2}."}
)
