package frames

import "github.com/palmaplan/palmaplan/layout/plan"

// The forms of the kanban and the agenda.
var (
	addCardWord        = plan.Phrase{EN: "Add a card", FR: "Ajouter une carte"}
	cardWord           = plan.Phrase{EN: "Card", FR: "Carte"}
	cardBlockWord      = plan.Phrase{EN: "Block", FR: "Bloc"}
	cardPersonWord     = plan.Phrase{EN: "Person", FR: "Personne"}
	cardDueWord        = plan.Phrase{EN: "Due date", FR: "Échéance"}
	cardColumnWord     = plan.Phrase{EN: "Column", FR: "Colonne"}
	nobodyWord         = plan.Phrase{EN: "Nobody in particular", FR: "Personne en particulier"}
	blockEndHint       = plan.Phrase{EN: "The block’s end", FR: "La fin du bloc"}
	deleteCardQuestion = plan.Phrase{EN: "Delete the card {0}?", FR: "Supprimer la carte {0} ?"}
	blocksNotListed    = plan.Phrase{
		EN: "Some blocks are not listed. Filter the board to reach them.",
		FR: "Certains blocs ne sont pas listés. Filtrez le tableau pour y accéder.",
	}
	cardNeedsBlock = plan.Phrase{
		EN: "A card belongs to a block. Add a block in the Gantt first, or clear the filter.",
		FR: "Une carte appartient à un bloc. Ajoutez d’abord un bloc dans le Gantt, ou videz le filtre.",
	}
	membersWord           = plan.Phrase{EN: "Members", FR: "Membres"}
	addMemberWord         = plan.Phrase{EN: "Add a member", FR: "Ajouter un membre"}
	memberRoleWord        = plan.Phrase{EN: "Role", FR: "Rôle"}
	capacityWord          = plan.Phrase{EN: "Capacity", FR: "Capacité"}
	workWeekWord          = plan.Phrase{EN: "Working days", FR: "Jours travaillés"}
	workHoursWord         = plan.Phrase{EN: "Hours", FR: "Horaires"}
	rateWord              = plan.Phrase{EN: "Rate", FR: "Taux"}
	rateFromTodayWord     = plan.Phrase{EN: "Rate from today", FR: "Taux dès aujourd’hui"}
	rateHint              = plan.Phrase{EN: "600/d or 75/h", FR: "600/j ou 75/h"}
	deleteMemberQuestion  = plan.Phrase{EN: "Delete {0}, with their assignments and absences?", FR: "Supprimer {0}, avec ses affectations et ses absences ?"}
	addAbsenceWord        = plan.Phrase{EN: "Add an absence", FR: "Ajouter une absence"}
	absenceOfWord         = plan.Phrase{EN: "Absence of {0}", FR: "Absence de {0}"}
	firstDayWord          = plan.Phrase{EN: "First day", FR: "Premier jour"}
	lastDayWord           = plan.Phrase{EN: "Last day", FR: "Dernier jour"}
	sameDayHint           = plan.Phrase{EN: "The same", FR: "Le même"}
	deleteAbsenceQuestion = plan.Phrase{EN: "Delete this absence?", FR: "Supprimer cette absence ?"}
	saveFormWord          = plan.Phrase{EN: "Save", FR: "Enregistrer"}
	wholePercent          = plan.Phrase{EN: "{0}%", FR: "{0} %"}
	itemGone              = plan.Phrase{EN: "This no longer exists.", FR: "Cet élément n’existe plus."}
	formNotAllowed        = plan.Phrase{EN: "This view only reads.", FR: "Cette vue lit seulement."}
)

// The update.
var (
	statusDateLabel    = plan.Phrase{EN: "Status date", FR: "Date d’état"}
	plannedHead        = plan.Phrase{EN: "Planned", FR: "Prévu"}
	doneHead           = plan.Phrase{EN: "Done", FR: "Fait"}
	leftHead           = plan.Phrase{EN: "Left", FR: "Reste"}
	startedHead        = plan.Phrase{EN: "Started", FR: "Début réel"}
	finishedHead       = plan.Phrase{EN: "Finished", FR: "Fin réelle"}
	ofBlock            = plan.Phrase{EN: "{0}, {1}", FR: "{0}, {1}"}
	shouldHaveFinished = plan.Phrase{EN: "Should have finished", FR: "Devrait être fini"}
	shouldHaveStarted  = plan.Phrase{EN: "Should have started", FR: "Devrait être commencé"}
	underWayState      = plan.Phrase{EN: "Under way", FR: "En cours"}
	finishedState      = plan.Phrase{EN: "Finished", FR: "Terminé"}
	notDueState        = plan.Phrase{EN: "Not due yet", FR: "Pas encore prévu"}
	lockedState        = plan.Phrase{EN: "locked", FR: "verrouillé"}
	toUpdate           = plan.Phrase{EN: "{0} {0|block|blocks} to report on", FR: "{0} {0|bloc|blocs} à renseigner"}
	nothingToUpdate    = plan.Phrase{
		EN: "Nothing is under way, or should have started or finished, by {0}.",
		FR: "Rien n’est en cours, ni ne devrait être commencé ou fini, au {0}.",
	}
	moveUnfinishedWord = plan.Phrase{EN: "Move unfinished work past {0}", FR: "Reporter le travail restant après le {0}"}
	wouldMove          = plan.Phrase{EN: "This moves {0} {0|block|blocks}. {1}", FR: "Cela déplace {0} {0|bloc|blocs}. {1}"}
	nothingToMove      = plan.Phrase{EN: "No unfinished work is left to move.", FR: "Il ne reste aucun travail à reporter."}
	firstBlocksWord    = plan.Phrase{EN: "First blocks", FR: "Premiers blocs"}
	nextBlocksWord     = plan.Phrase{EN: "Next blocks", FR: "Blocs suivants"}
)

// The reports.
var (
	reportsWord = plan.Phrase{EN: "Reports", FR: "Rapports"}
)
