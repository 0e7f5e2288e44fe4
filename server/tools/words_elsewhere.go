package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	schedulesFollow  = plan.Phrase{EN: "{0} linked {0|schedule follows|schedules follow}.", FR: "{0} {0|planning lié suit|plannings liés suivent}."}
	elsewhereHeading = plan.Phrase{EN: "Linked schedules:", FR: "Plannings liés :"}

	templateLinksLeft = plan.Phrase{
		EN: "The copy follows no other schedule: {0} {0|link became a pinned milestone|links became pinned milestones}, shifted with the rest ({1}). " +
			"To follow one again, delete it and use add_link with from_schedule.",
		FR: "La copie ne suit aucun autre planning : {0} {0|lien est devenu un jalon épinglé|liens sont devenus des jalons épinglés}, avec le même décalage que le reste ({1}). " +
			"Pour en suivre un de nouveau, supprimez-le et utilisez add_link avec from_schedule.",
	}
)

var (
	sourceHeading  = plan.Phrase{EN: "The chain goes on in another schedule:", FR: "La chaîne se poursuit dans un autre planning :"}
	inSchedule     = plan.Phrase{EN: "In {0}, {1}: {2}.", FR: "Dans {0}, {1} : {2}."}
	explainThere   = plan.Phrase{EN: "To go further back: {0}.", FR: "Pour remonter plus loin : {0}."}
	waitingHeading = plan.Phrase{EN: "Waiting for it in other schedules:", FR: "L’attendent dans d’autres plannings :"}
	moreWaiting    = plan.Phrase{EN: "and {0} more", FR: "et {0} de plus"}
)
