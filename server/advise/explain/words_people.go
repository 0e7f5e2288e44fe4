package explain

import "github.com/palmaplan/palmaplan/layout/plan"

// ForPeople replaces the sentences that name a command.
var ForPeople = plan.Rewording{
	&heldTooEarly: {
		EN: "It is earlier than its link from {0} allows. Reschedule puts that right, unless it is pinned, locked or constrained.",
		FR: "Il est plus tôt que ne le permet son lien depuis {0}. Replanifier y remédie, sauf s’il est épinglé, verrouillé ou contraint.",
	},
	&heldByNothingYet: {
		EN: "It stays where it was put, {0} later than its links require. Reschedule brings it forward.",
		FR: "Il reste où il a été mis, {0} plus tard que ses liens ne l’exigent. Replanifier l’avance.",
	},
	&heldByConstraint: {EN: "Its constraint sets its dates.", FR: "Sa contrainte fixe ses dates."},
	&driverIs:         {EN: "{0}", FR: "{0}"},
}
