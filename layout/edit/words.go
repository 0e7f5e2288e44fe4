package edit

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	patchTooLong = plan.Phrase{
		EN: "A patch holds at most {0} commands. Send it in several parts.",
		FR: "Un patch contient au plus {0} commandes. Envoyez-le en plusieurs fois.",
	}
	valueMissing = plan.Phrase{EN: "A value is needed.", FR: "Il faut une valeur."}
	notAChoice   = plan.Phrase{EN: "{0} is not allowed. Use one of: {1}.", FR: "{0} n’est pas permis. Utilisez l’une de ces valeurs : {1}."}
	keyTaken     = plan.Phrase{
		EN: "The key {0} is already used in this patch. Choose another.",
		FR: "La clé {0} sert déjà dans ce patch. Choisissez-en une autre.",
	}
	linkExists = plan.Phrase{
		EN: "The {0} already has that type. Update that one, or delete one of the two.",
		FR: "Le {0} a déjà ce type. Modifiez-le, ou supprimez l’un des deux.",
	}
	notElapsed = plan.Phrase{
		EN: "{0} is elapsed time, but the block counts working time. Give working time, such as 3d, or first give the block an elapsed duration.",
		FR: "{0} est une durée écoulée, mais le bloc compte en temps ouvré. Donnez du temps ouvré, comme 3d, ou donnez d’abord au bloc une durée écoulée.",
	}
	startedSince = plan.Phrase{
		EN: "Work on {0} has been recorded at its present dates. Undo that progress first, or move the block.",
		FR: "Du travail sur {0} a été saisi à ses dates actuelles. Annulez d’abord cet avancement, ou déplacez le bloc.",
	}
	nameTaken = plan.Phrase{
		EN: "{0} already has that name. Use or update that one, or choose another name.",
		FR: "{0} porte déjà ce nom. Utilisez ou modifiez l’existant, ou choisissez un autre nom.",
	}
	// BlockLocked refuses a change to a locked block.
	BlockLocked = plan.Phrase{
		EN: "{0} is locked. Unlock it first⟦: update_block with locked false⟧.",
		FR: "{0} est verrouillé. Déverrouillez-le d’abord⟦ : update_block avec locked à false⟧.",
	}
	tooManyRanges = plan.Phrase{EN: "Give at most {0} ranges of days at once.", FR: "Donnez au plus {0} plages de jours à la fois."}
)

var (
	outOfRange = plan.Phrase{
		EN: "{0} would fall outside the years {1} to {2}. Check the dates and durations.",
		FR: "{0} sortirait des années {1} à {2}. Vérifiez les dates et les durées.",
	}
	endBeforeStart = plan.Phrase{
		EN: "The end, {0}, comes before the start, {1}. Correct one of them.",
		FR: "La fin, {0}, précède le début, {1}. Corrigez l’une des deux dates.",
	}
	noWorkingTime = plan.Phrase{
		EN: "There is no working time from {1} to {0}. Choose working days, or give the block a calendar that works then.",
		FR: "Il n’y a pas de temps ouvré du {1} au {0}. Choisissez des jours ouvrés, ou donnez au bloc un calendrier qui travaille alors.",
	}
	threeDisagree = plan.Phrase{
		EN: "The duration {0} does not match {1} to {2}, which is {3}. Give only two of the three.",
		FR: "La durée {0} ne correspond pas à la période du {1} au {2}, soit {3}. Ne donnez que deux valeurs sur trois.",
	}
	durationOutOfRange = plan.Phrase{EN: "{0} is not a duration between 0 and 100 years.", FR: "{0} n’est pas une durée entre 0 et 100 ans."}
	changeOutOfRange   = plan.Phrase{
		EN: "{1} changed by {0} is not a duration between 0 and 100 years.",
		FR: "{1} modifié de {0} n’est pas une durée entre 0 et 100 ans.",
	}
	percentOnlyForLags = plan.Phrase{
		EN: "Only a lag can be a percentage. Write 3d, 1w or 4h.",
		FR: "Seul un décalage peut être un pourcentage. Écrivez 3d, 1w ou 4h.",
	}
	wholeDaysOnly = plan.Phrase{EN: "Give whole days, with no time.", FR: "Donnez des jours entiers, sans heure."}
	byOrTo        = plan.Phrase{EN: "Give either by (such as 3d) or to (a date).", FR: "Donnez soit by (par exemple 3d), soit to (une date)."}
	durationOrEnd = plan.Phrase{EN: "Give duration, start or end.", FR: "Donnez duration, start ou end."}
	nothingToMove = plan.Phrase{
		EN: "Nothing there is free to move. Name a pinned or started block itself to move it.",
		FR: "Rien ne peut y bouger. Nommez directement un bloc épinglé ou commencé pour le déplacer.",
	}
	pauseOutside = plan.Phrase{
		EN: "A pause must cover working time, and begin after {0} starts and before it ends.",
		FR: "Une pause doit couvrir du temps ouvré, et commencer après le début de {0} et avant sa fin.",
	}
	constraintNeedsDate = plan.Phrase{
		EN: "The constraints asap and alap take no date, and all the others need one.",
		FR: "Les contraintes asap et alap ne prennent pas de date, et toutes les autres en exigent une.",
	}
	threeEstimates = plan.Phrase{
		EN: "Give three durations: optimistic, likely and pessimistic.",
		FR: "Donnez trois durées : optimiste, probable et pessimiste.",
	}
)

var (
	progressMissing = plan.Phrase{
		EN: "⟦Give percent, actual_start, actual_end or remaining.‖Give a percentage, an actual date or the time left.⟧",
		FR: "⟦Donnez percent, actual_start, actual_end ou remaining.‖Donnez un pourcentage, une date réelle ou le temps restant.⟧",
	}
	severalTakePercent = plan.Phrase{
		EN: "Several blocks take only percent. Give actual dates and remaining time one block at a time.",
		FR: "Plusieurs blocs ne prennent que percent. Donnez les dates réelles et le reste à faire bloc par bloc.",
	}
	percentOutOfRange = plan.Phrase{EN: "Give a whole number from 0 to 100.", FR: "Donnez un nombre entier de 0 à 100."}
	finishedOrNot     = plan.Phrase{
		EN: "A finished block has no work left. Give either its end or what remains.",
		FR: "Un bloc terminé n’a plus de travail. Donnez soit sa fin, soit ce qui reste.",
	}
	milestoneAllOrNothing = plan.Phrase{
		EN: "{0} is a milestone: ⟦give percent 0 or 100, or actual_end‖it is either 0% or 100% done⟧.",
		FR: "{0} est un jalon : ⟦donnez percent 0 ou 100, ou actual_end‖il est fait à 0 % ou à 100 %⟧.",
	}
)

var (
	lineOrGroup  = plan.Phrase{EN: "Give either line or group.", FR: "Donnez soit line, soit group."}
	onePlace     = plan.Phrase{EN: "Give one of into, before and after.", FR: "Donnez l’un de into, before et after."}
	insideItself = plan.Phrase{
		EN: "{0} cannot go inside itself. Choose a group outside it.",
		FR: "{0} ne peut pas aller dans lui-même. Choisissez un groupe extérieur.",
	}
	notLinked = plan.Phrase{
		EN: "No link goes from {0} to {1}. Check which comes first with explain.",
		FR: "Aucun lien ne va de {0} à {1}. Vérifiez le sens avec explain.",
	}
	severalLinks = plan.Phrase{
		EN: "Several links go from {0} to {1}. Name one in link: {2}.",
		FR: "Plusieurs liens vont de {0} à {1}. Nommez-en un dans link : {2}.",
	}
	memberOfLine = plan.Phrase{
		EN: "{0} works on {1} as the member of its line. ⟦Change that with update_line, or set other members with update_block.‖Give the block other people instead.⟧",
		FR: "{0} travaille sur {1} comme membre de sa ligne. ⟦Changez cela avec update_line, ou donnez d’autres membres avec update_block.‖Confiez plutôt le bloc à d’autres personnes.⟧",
	}
	calendarInUse = plan.Phrase{
		EN: "{0} is used by {1}. Choose another calendar there first.",
		FR: "{0} est utilisé par {1}. Choisissez-y d’abord un autre calendrier.",
	}
	notHours = plan.Phrase{
		EN: "{0} is not a day’s hours. Write 08:00-12:00,13:00-17:00, splitting a night shift at midnight.",
		FR: "{0} n’est pas un horaire. Écrivez 08:00-12:00,13:00-17:00, en coupant un poste de nuit à minuit.",
	}
	noException = plan.Phrase{
		EN: "The calendar has no exception from {0} to {1}. To work on a national holiday, add an exception with hours.",
		FR: "Le calendrier n’a pas d’exception du {0} au {1}. Pour travailler un jour férié, ajoutez une exception avec des horaires.",
	}
)

var (
	cannotRevert = plan.Phrase{EN: "That change cannot be taken back. {0}", FR: "Cette modification ne peut pas être annulée. {0}"}
	changedSince = plan.Phrase{
		EN: "A later change touched {0}. Undo that one first, or make a new edit.",
		FR: "Une modification ultérieure a touché {0}. Annulez-la d’abord, ou faites une nouvelle modification.",
	}
	calendarChangedSince = plan.Phrase{
		EN: "The dates of {0} would no longer fit its calendar. Make a new edit instead.",
		FR: "Les dates de {0} ne correspondraient plus à son calendrier. Faites plutôt une nouvelle modification.",
	}
	datesOf        = plan.Phrase{EN: "the dates of {0}", FR: "les dates de {0}"}
	beforeCreation = plan.Phrase{
		EN: "The schedule did not exist yet. Name a version, or a rank from 1.",
		FR: "Le planning n’existait pas encore. Nommez une version, ou un rang à partir de 1.",
	}
)

var (
	fixedStayed = plan.Phrase{
		EN: "{0} pinned, locked or started {0|block|blocks} stayed in place.",
		FR: "{0} {0|bloc épinglé, verrouillé ou commencé est resté|blocs épinglés, verrouillés ou commencés sont restés} en place.",
	}
	notAWorkingTime = plan.Phrase{EN: "{0} is not working time, so {1} starts on {2}.", FR: "Le {0} n’est pas du temps ouvré : {1} commence le {2}."}
	heldByLink      = plan.Phrase{
		EN: "{0} cannot start before {1}: it waits for {2}.",
		FR: "{0} ne peut pas commencer avant le {1} : il attend {2}.",
	}
	actualsFollow = plan.Phrase{EN: "The actual dates of {0} moved with it.", FR: "Les dates réelles de {0} ont suivi."}
)
