package planner

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	namedSchedule = plan.Phrase{EN: "{0} ({1})", FR: "{0} ({1})"}
	noSchedules   = plan.Phrase{
		EN: "No schedule has the name or ID {0}, and you have none yet.⟦ Make one with create_schedule or import_schedule.⟧",
		FR: "Aucun planning n’a pour nom ou identifiant {0}, et vous n’en avez pas encore.⟦ Créez-en un avec create_schedule ou import_schedule.⟧",
	}
	noSuchSchedule = plan.Phrase{
		EN: "No schedule has the name or ID {0}. Did you mean {1}?⟦ list_schedules gives them all.⟧",
		FR: "Aucun planning n’a pour nom ou identifiant {0}. Vouliez-vous dire {1} ?⟦ list_schedules les donne tous.⟧",
	}
	ambiguousSchedule = plan.Phrase{
		EN: "{0} names {1} schedules. Use an ID, last changed first: {2}.",
		FR: "{0} désigne {1} plannings. Utilisez un identifiant, du plus récent au plus ancien : {2}.",
	}
	scheduleDeleted = plan.Phrase{
		EN: "The schedule {0} was deleted.⟦ delete_schedule with restore: true brings it back.⟧",
		FR: "Le planning {0} a été supprimé.⟦ delete_schedule avec restore: true le rétablit.⟧",
	}
	scheduleGone = plan.Phrase{EN: "This schedule no longer exists.", FR: "Ce planning n’existe plus."}
	deleteFirst  = plan.Phrase{
		EN: "Only a deleted schedule can be purged. Delete {0} first.",
		FR: "Seul un planning supprimé peut être purgé. Supprimez d’abord {0}.",
	}
	purgeUnfinished = plan.Phrase{
		EN: "What was purged can no longer be opened, but the database’s files may still hold its text. The log gives the cause. Once it is fixed, run: palmaplan purge --finish",
		FR: "Ce qui a été purgé ne peut plus être ouvert, mais les fichiers de la base peuvent encore en contenir le texte. Le journal en donne la cause. Une fois corrigée, lancez : palmaplan purge --finish",
	}
	noDeletedSchedule = plan.Phrase{
		EN: "No deleted schedule has the name or ID {0}.⟦ list_schedules with deleted: true gives them.⟧",
		FR: "Aucun planning supprimé n’a pour nom ou identifiant {0}.⟦ list_schedules avec deleted: true les donne.⟧",
	}
)

var (
	readOnly = plan.Phrase{
		EN: "Your role or token only lets you read this schedule. Ask its owner for the right to edit.",
		FR: "Votre rôle ou votre jeton ne permet que de lire ce planning. Demandez le droit de le modifier à son propriétaire.",
	}
	readOnlyLink = plan.Phrase{
		EN: "This link only lets you read. Ask for an editable one.",
		FR: "Ce lien ne permet que la lecture. Demandez un lien modifiable.",
	}
	ownersOnly = plan.Phrase{
		EN: "Only the schedule’s owner may do this, and never through a link or a read-only token.",
		FR: "Seul le propriétaire du planning peut le faire, et jamais par un lien ou un jeton en lecture seule.",
	}
	cannotCreate = plan.Phrase{
		EN: "This token or link cannot create schedules. Use a token that may write and is not limited to one schedule.",
		FR: "Ce jeton ou ce lien ne peut pas créer de planning. Utilisez un jeton en écriture, non limité à un planning.",
	}
	noMembersByLink = plan.Phrase{
		EN: "This would change {0}. Members and absences cannot be changed through a link: sign in, or ask the assistant.",
		FR: "Cela modifierait {0}. Les membres et les absences ne se modifient pas par un lien : connectez-vous, ou demandez à l’assistant.",
	}
	noLocksByLink = plan.Phrase{
		EN: "This would lock or unlock {0}, which a link does not allow. Ask whoever gave you the link.",
		FR: "Cela verrouillerait ou déverrouillerait {0}, ce qu’un lien ne permet pas. Demandez à qui vous a donné le lien.",
	}
)

var (
	staleRank = plan.Phrase{
		EN: "Nothing written: the schedule ⟦is at rank {0}, not {1}. See what changed with get_changes_since, then run what_if again.‖has changed meanwhile. Look at it, then try again.⟧",
		FR: "Rien n’a été écrit : le planning ⟦est au rang {0}, pas {1}. Voyez ce qui a changé avec get_changes_since, puis relancez what_if.‖a changé entre-temps. Regardez-le, puis réessayez.⟧",
	}
	proposalOnGoneState = plan.Phrase{
		EN: "This proposal was made on a state that the database no longer holds, as happens after a restore.⟦ Run what_if again.‖ Ask for it again.⟧",
		FR: "Cette proposition porte sur un état que la base ne contient plus, comme après une restauration.⟦ Relancez what_if.‖ Redemandez-la.⟧",
	}
	patchTooSlow = plan.Phrase{
		EN: "Nothing written: a patch may take at most {0} seconds to work out. Send it in several parts, or name many blocks in one command.",
		FR: "Rien n’a été écrit : le calcul d’un patch dure au plus {0} secondes. Envoyez-le en plusieurs fois, ou nommez plusieurs blocs par commande.",
	}
	tooBusy = plan.Phrase{
		EN: "Nothing written: others kept changing the schedule. Try again.",
		FR: "Rien n’a été écrit : d’autres n’ont cessé de modifier le planning. Réessayez.",
	}
	requestReused = plan.Phrase{
		EN: "{0} was already used with other arguments. Give each write an ID of its own.",
		FR: "{0} a déjà servi avec d’autres arguments. Donnez à chaque écriture son propre identifiant.",
	}
	reasonKeptPrivate = plan.Phrase{
		EN: "The reason is kept with the absence, where only owners see it, and not in the history.",
		FR: "Le motif est gardé avec l’absence, où seuls les propriétaires le voient, et non dans l’historique.",
	}
	textTooLong    = plan.Phrase{EN: "Shorten it to {0} characters at most.", FR: "Raccourcissez à {0} caractères au plus."}
	noSuchProposal = plan.Phrase{
		EN: "This schedule ⟦has no proposal {0};‖no longer has this proposal;⟧ proposals last {1} days.⟦ Run what_if again.‖ Ask for it again.⟧",
		FR: "Ce planning ⟦n’a pas de proposition {0}‖n’a plus cette proposition⟧ ; une proposition dure {1} jours.⟦ Relancez what_if.‖ Redemandez-la.⟧",
	}
)

var (
	noSuchRank = plan.Phrase{EN: "⟦There is no rank {0}. Ranks run from 1 to {1}.‖The history has no such change.⟧", FR: "⟦Le rang {0} n’existe pas. Les rangs vont de 1 à {1}.‖Cette modification n’est pas dans l’historique.⟧"}
	historyCut = plan.Phrase{
		EN: "This schedule’s history was ⟦damaged after rank {0}.‖damaged.⟧ On {1}, the changes that followed were set aside in the database, where its administrator can read them. Check that the plan lacks nothing.",
		FR: "L’historique de ce planning était ⟦endommagé après le rang {0}.‖endommagé.⟧ Le {1}, les modifications suivantes ont été mises de côté dans la base, où son administrateur peut les lire. Vérifiez qu’il ne manque rien au planning.",
	}
	rankDamaged = plan.Phrase{
		EN: "⟦Rank {0} cannot be read, because the history is damaged there. Choose another rank.‖The history is damaged there. Choose another version.⟧",
		FR: "⟦Le rang {0} est illisible, car l’historique y est endommagé. Choisissez un autre rang.‖L’historique y est endommagé. Choisissez une autre version.⟧",
	}
	nothingToUndo = plan.Phrase{
		EN: "You have no change left to undo.⟦ To undo someone else’s, give its rank from get_changes_since.⟧",
		FR: "Vous n’avez plus de modification à annuler.⟦ Pour annuler celle d’un autre, donnez son rang, tiré de get_changes_since.⟧",
	}
	nothingToRedo = plan.Phrase{
		EN: "You have undone nothing since your last edit.⟦ To redo an older change, give its rank.⟧",
		FR: "Vous n’avez rien annulé depuis votre dernière modification.⟦ Pour en rétablir une plus ancienne, donnez son rang.⟧",
	}
	// AlreadyUndone refuses a second undo of an entry.
	AlreadyUndone = plan.Phrase{
		EN: "⟦Rank {0} was already undone, at rank {1}. Use redo to bring it back.‖That change is already undone. Press Redo to bring it back.⟧",
		FR: "⟦Le rang {0} a déjà été annulé, au rang {1}. Utilisez redo pour le rétablir.‖Cette modification est déjà annulée. Appuyez sur Rétablir pour la retrouver.⟧",
	}
	// NotUndone refuses the redo of an entry that stands.
	NotUndone = plan.Phrase{
		EN: "⟦The change of rank {0}‖That change⟧ stands, so there is nothing to redo.",
		FR: "⟦La modification du rang {0}‖Cette modification⟧ est en vigueur : il n’y a rien à rétablir.",
	}
	// CreationStays refuses to undo the first entry.
	CreationStays = plan.Phrase{
		EN: "⟦Rank {0} is the schedule’s creation, which cannot be undone. Use delete_schedule, or the restore_version command.‖The creation of a schedule cannot be undone.⟧",
		FR: "⟦Le rang {0} est la création du planning, qui ne s’annule pas. Utilisez delete_schedule, ou la commande restore_version.‖La création d’un planning ne s’annule pas.⟧",
	}
)

var (
	namedVersion = plan.Phrase{EN: "{0}", FR: "{0}"}
	noVersions   = plan.Phrase{
		EN: "No version is named {0}: none has been saved.⟦ Give a rank from 1 to {1}.⟧",
		FR: "Aucune version ne s’appelle {0} : aucune n’a été enregistrée.⟦ Donnez un rang de 1 à {1}.⟧",
	}
	noSuchVersion = plan.Phrase{
		EN: "No version is named {0}. Give ⟦a rank from 1 to {1}, or ⟧a name such as {2}.",
		FR: "Aucune version ne s’appelle {0}. Donnez ⟦un rang de 1 à {1}, ou ⟧un nom tel que {2}.",
	}
	notAVersionName = plan.Phrase{
		EN: "{0} cannot name a version⟦: a number means a rank, and “now” the present⟧. Use words, such as Baseline 2027.",
		FR: "{0} ne peut pas nommer une version⟦ : un nombre désigne un rang, et « now » le présent⟧. Utilisez des mots, comme Référence 2027.",
	}
	versionExists = plan.Phrase{
		EN: "A version is already named {0}, and versions never change. Choose another name.",
		FR: "Une version s’appelle déjà {0}, et une version ne change jamais. Choisissez un autre nom.",
	}
)
