package project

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
	calendarsOnDemand = plan.Phrase{
		EN: "Calendars left out unless a task uses them",
		FR: "Calendriers ignorés sauf si une tâche les utilise",
	}
	linksDropped = plan.Phrase{
		EN: "Tasks with a link dropped because its predecessor or type is unknown to this file",
		FR: "Tâches dont un lien est abandonné car son prédécesseur ou son type est inconnu de ce fichier",
	}
	inactiveLinks = plan.Phrase{
		EN: "Tasks with a link dropped because one of its ends is an inactive summary",
		FR: "Tâches dont un lien est abandonné car une de ses extrémités est une récapitulative inactive",
	}
	longMilestones = plan.Phrase{
		EN: "Milestones that take time, kept as blocks tagged “milestone”",
		FR: "Jalons ayant une durée, gardés comme blocs étiquetés « milestone »",
	}
)

// What becomes of the options that change dates or float.
var (
	scheduledFromFinish = plan.Phrase{
		EN: "The project is scheduled from its finish. That date is the schedule’s deadline and the mode is auto, so longer work moves the start.",
		FR: "Le projet est planifié à partir de sa fin. Cette date est l’échéance du planning et le mode est auto : un travail plus long avance donc le début.",
	}
	finishMissing = plan.Phrase{
		EN: "The project is scheduled from its finish, but the file gives no finish. It was scheduled from its start.",
		FR: "Le projet est planifié à partir de sa fin, mais le fichier n’en donne aucune. Il a été planifié à partir de son début.",
	}
	constraintsHonoured = plan.Phrase{
		EN: "Constraints outrank links. The file has HonorConstraints 0, but Project also writes that when they do, and no task is past its constraint. To reverse this, use set_settings with links_first.",
		FR: "Les contraintes priment sur les liens. Le fichier porte HonorConstraints 0, mais Project l’écrit aussi dans ce cas, et aucune tâche ne dépasse sa contrainte. Pour l’inverse, utilisez set_settings avec links_first.",
	}
	movesToStatusDate = plan.Phrase{
		EN: "The options that move work to the status date as progress is entered (MoveCompletedEnds, MoveRemainingStarts) were dropped. The dates that they gave are kept; from now on, use reschedule_unfinished.",
		FR: "Les options qui déplacent le travail à la date d’état lors de la saisie de l’avancement (MoveCompletedEnds, MoveRemainingStarts) sont abandonnées. Les dates qu’elles ont données sont gardées ; utilisez désormais reschedule_unfinished.",
	}
	delaysDropped = plan.Phrase{
		EN: "Tasks whose levelling delay was dropped, because it counts back from the finish or cannot be measured",
		FR: "Tâches dont le retard de nivellement est abandonné, car il se compte à partir de la fin ou ne peut être mesuré",
	}
	delaysMadeElapsed = plan.Phrase{
		EN: "Levelling delays in working time, turned into the elapsed time that they now take",
		FR: "Retards de nivellement en temps ouvré, convertis en leur durée écoulée actuelle",
	}
	externalTasks = plan.Phrase{
		EN: "External tasks and subprojects, pinned because another file schedules them",
		FR: "Tâches externes et sous-projets, épinglés car un autre fichier les planifie",
	}
	inactiveBridged = plan.Phrase{
		EN: "Tasks linked to the predecessor of the inactive task that they followed",
		FR: "Tâches liées au prédécesseur de la tâche inactive qu’elles suivaient",
	}
)
