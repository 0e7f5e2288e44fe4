package tools

import "github.com/palmaplan/palmaplan/layout/plan"

// The installation's people.
var (
	peopleCount      = plan.Phrase{EN: "People that you see in the installation: {0}.", FR: "Personnes que vous voyez dans l’installation : {0}."}
	personCapacity   = plan.Phrase{EN: "capacity {0}%", FR: "capacité {0} %"}
	isTheUser        = plan.Phrase{EN: "the user (member:me)", FR: "l’utilisateur (member:me)"}
	inSchedules      = plan.Phrase{EN: "in {0}", FR: "dans {0}"}
	notYoursToChange = plan.Phrase{EN: "read only", FR: "lecture seule"}

	needsAllPeople = plan.Phrase{
		EN: "me and join are about the people of all schedules. Call again with schedule set to *.",
		FR: "me et join concernent les personnes de tous les plannings. Rappelez avec * dans schedule.",
	}
	whichPerson  = plan.Phrase{EN: "Name the person.", FR: "Nommez la personne."}
	notOfAPerson = plan.Phrase{
		EN: "A person has a name, a capacity, working days and hours. A role, an e-mail address, a calendar or a rate belongs to their member in one schedule.",
		FR: "Une personne a un nom, une capacité, des jours et des heures de travail. Un rôle, une adresse e-mail, un calendrier ou un tarif appartient à son membre dans un planning.",
	}
)

// Matches.
var (
	matchesHeading     = plan.Phrase{EN: "Members who may be one person:", FR: "Membres qui sont peut-être une même personne :"}
	matchesHereHeading = plan.Phrase{EN: "Ask the user, then set person on those who are:", FR: "Demandez à l’utilisateur, puis renseignez person pour ceux qui le sont :"}
	mayBePerson        = plan.Phrase{EN: "{0} may be the person {1}", FR: "{0} est peut-être la personne {1}"}
	memberOfSchedule   = plan.Phrase{EN: "{0} ({1}) in {2}", FR: "{0} ({1}) dans {2}"}
	doubtfulMatch      = plan.Phrase{EN: "[doubtful]", FR: "[douteux]"}
	newPerson          = plan.Phrase{EN: "(new)", FR: "(à créer)"}
	howToJoin          = plan.Phrase{
		EN: "Nothing is joined until the user agrees. Then give those people's names in join, which skips doubtful members, or set person on one member in their schedule.",
		FR: "Rien n’est rattaché sans l’accord de l’utilisateur. Donnez alors le nom de ces personnes dans join, qui ignore les membres douteux, ou renseignez person pour un membre dans son planning.",
	}
	noMatchNamed = plan.Phrase{EN: "No match is offered under the name {0}.", FR: "Aucun rapprochement n’est proposé sous le nom {0}."}
	nobodyToJoin = plan.Phrase{EN: "No member is left who is surely {0}.", FR: "Il ne reste aucun membre qui soit sûrement {0}."}
	memberJoined = plan.Phrase{EN: "{0} is now {1}. {2}", FR: "{0} est désormais {1}. {2}"}
	notJoined    = plan.Phrase{EN: "{0} is not joined. {1}", FR: "{0} n’est pas rattaché. {1}"}
)

var (
	noMemberIsYou = plan.Phrase{
		EN: "No member of this schedule is your person. If one should be, set their person to me with manage_members.",
		FR: "Aucun membre de ce planning n’est votre personne. Si l’un d’eux doit l’être, mettez me dans son champ person avec manage_members.",
	}
	restNotDone = plan.Phrase{EN: "Only part of the call was written. {0} was refused: {1}", FR: "Seule une partie de l’appel a été écrite. {0} a été refusé : {1}"}
)
