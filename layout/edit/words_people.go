package edit

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	noPeopleHere = plan.Phrase{EN: "The installation’s people cannot be named here.", FR: "Les personnes de l’installation ne peuvent pas être nommées ici."}
	personTwice  = plan.Phrase{
		EN: "{0} is already {1}. A schedule has one member for each person.",
		FR: "{0} est déjà {1}. Un planning n’a qu’un membre par personne.",
	}
	onlyPeopleShared = plan.Phrase{
		EN: "{0} cannot be both a person of the installation and a material or an expense.",
		FR: "{0} ne peut pas être à la fois une personne de l’installation et un matériau ou une dépense.",
	}
	personNeverWorks = plan.Phrase{
		EN: "{0} would have a capacity of 0% in every schedule, and their work would never end. Give a capacity, or enter an absence.",
		FR: "{0} aurait une capacité de 0 % dans tous les plannings, et son travail ne finirait jamais. Donnez une capacité, ou saisissez une absence.",
	}
	personIsNew = plan.Phrase{
		EN: "{0} is a new person of the installation, with this member’s capacity, work week and absences.",
		FR: "{0} est une nouvelle personne de l’installation, avec la capacité, la semaine et les absences de ce membre.",
	}
	capacityGiven = plan.Phrase{EN: "{0} takes this member’s capacity of {1}%.", FR: "{0} prend la capacité de ce membre, {1} %."}
	capacityTaken = plan.Phrase{
		EN: "{0} has a capacity of {1}%, which replaces {2}% here.",
		FR: "{0} a une capacité de {1} %, qui remplace ici {2} %.",
	}
	weekGiven     = plan.Phrase{EN: "{0} takes this member’s work week.", FR: "{0} prend la semaine de travail de ce membre."}
	weekTaken     = plan.Phrase{EN: "{0} has another work week, which now holds here.", FR: "{0} a une autre semaine de travail, qui vaut désormais ici."}
	absencesGiven = plan.Phrase{EN: "Absences that {0} takes from this member: {1}.", FR: "Absences que {0} reprend de ce membre : {1}."}
	absencesTaken = plan.Phrase{EN: "Absences that {0} brings to this schedule: {1}.", FR: "Absences que {0} apporte à ce planning : {1}."}
)
