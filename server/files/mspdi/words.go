package mspdi

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	inCalendar        = plan.Phrase{EN: "Calendar {0}: {1}", FR: "Calendrier {0} : {1}"}
	notATime          = plan.Phrase{EN: "{0} is not a time of day, such as 08:00:00.", FR: "{0} n’est pas une heure, telle que 08:00:00."}
	notALength        = plan.Phrase{EN: "{0} is not a duration, such as PT8H0M0S.", FR: "{0} n’est pas une durée, telle que PT8H0M0S."}
	repeatedUID       = plan.Phrase{EN: "Another task already has the UID {0}.", FR: "Une autre tâche a déjà l’UID {0}."}
	unknownConstraint = plan.Phrase{
		EN: "The ConstraintType {0} is not one of 0 to 7.",
		FR: "Le ConstraintType {0} n’est pas compris entre 0 et 7.",
	}
)

// What reading drops or approximates.
var (
	scheduledFromFinish = plan.Phrase{
		EN: "The project was scheduled from its finish; that date became the schedule’s deadline.",
		FR: "Le projet était planifié à partir de sa fin ; cette date devient l’échéance du planning.",
	}
	calendarsOnDemand = plan.Phrase{
		EN: "Calendars left out unless a task uses them",
		FR: "Calendriers ignorés sauf si une tâche les utilise",
	}
	materialsDropped = plan.Phrase{
		EN: "Material and cost resources, dropped with their assignments",
		FR: "Ressources de type matériel ou coût, abandonnées avec leurs affectations",
	}
	resourceHours = plan.Phrase{
		EN: "Resources whose own working hours were kept only for the tasks that they lengthen or shorten",
		FR: "Ressources dont les horaires propres ne sont gardés que pour les tâches qu’ils allongent ou raccourcissent",
	}
	resourceDetails = plan.Phrase{
		EN: "Resources whose notes or periods of availability were dropped",
		FR: "Ressources dont les notes ou les périodes de disponibilité sont abandonnées",
	}
	linksDropped = plan.Phrase{
		EN: "Tasks with a link dropped because its predecessor or type is unknown to this file",
		FR: "Tâches dont un lien est abandonné car son prédécesseur ou son type est inconnu de ce fichier",
	}
	inactiveLinks = plan.Phrase{
		EN: "Tasks with a link dropped because one of its ends is inactive",
		FR: "Tâches dont un lien est abandonné car une de ses extrémités est inactive",
	}
	inactiveTasks = plan.Phrase{
		EN: "Inactive tasks, kept pinned and tagged “inactive”",
		FR: "Tâches inactives, gardées épinglées et étiquetées « inactive »",
	}
	customFields   = plan.Phrase{EN: "Tasks whose custom fields were dropped", FR: "Tâches dont les champs personnalisés sont abandonnés"}
	costsDropped   = plan.Phrase{EN: "Tasks whose costs were dropped", FR: "Tâches dont les coûts sont abandonnés"}
	longMilestones = plan.Phrase{
		EN: "Milestones that take time, kept as blocks tagged “milestone”",
		FR: "Jalons ayant une durée, gardés comme blocs étiquetés « milestone »",
	}
	levellingDelays = plan.Phrase{
		EN: "Levelling delays, turned into start-no-earlier-than constraints",
		FR: "Retards de nivellement, transformés en contraintes de début au plus tôt",
	}
)

// What writing leaves out or approximates.
var (
	versionsLeftOut = plan.Phrase{
		EN: "Older versions left out, since Project holds eleven baselines",
		FR: "Versions plus anciennes omises, car Project ne tient que onze références",
	}
	heldByConstraint = plan.Phrase{
		EN: "Blocks later than their links require, given a start-no-earlier-than constraint so that Project keeps their dates",
		FR: "Blocs plus tardifs que leurs liens ne l’exigent, dotés d’une contrainte de début au plus tôt pour que Project garde leurs dates",
	}
	heldManually = plan.Phrase{
		EN: "Blocks that Project would move, written as manually scheduled",
		FR: "Blocs que Project déplacerait, écrits comme planifiés manuellement",
	}
	lagsReclocked = plan.Phrase{
		EN: "Blocks whose lag will run on their own calendar, not their predecessor’s",
		FR: "Blocs dont le décalage suivra leur propre calendrier, et non celui du prédécesseur",
	}
	secondLinks = plan.Phrase{
		EN: "Blocks with a second link from one predecessor, left out because Project allows one",
		FR: "Blocs ayant un second lien depuis un même prédécesseur, omis car Project n’en admet qu’un",
	}
	absencesLengthen = plan.Phrase{
		EN: "Blocks that Project will lengthen, because an assignee is absent",
		FR: "Blocs que Project allongera, car une personne affectée est absente",
	}
)
