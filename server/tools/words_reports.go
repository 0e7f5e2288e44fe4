package tools

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// Pieces that any result may use.
var (
	sentence   = plan.Phrase{EN: "{0}.", FR: "{0}."}
	inBrackets = plan.Phrase{EN: "({0})", FR: "({0})"}
	namedItem  = plan.Phrase{EN: "{0} ({1})", FR: "{0} ({1})"}
	plainRank  = plan.Phrase{EN: "rank {0}", FR: "rang {0}"}
	namedRank  = plan.Phrase{EN: "{0} (rank {1})", FR: "{0} (rang {1})"}
	andOthers  = plan.Phrase{EN: "and {0} more", FR: "et {0} {0|autre|autres}"}
	moreIn     = plan.Phrase{EN: "{0} more not shown. To get them: {1}", FR: "{0} de plus, non {0|affiché|affichés}. Pour la suite : {1}"}
	textCut    = plan.Phrase{
		EN: "The rest was cut for size. Ask for less, with a filter or an offset.",
		FR: "La suite a été coupée, faute de place. Demandez moins, avec un filtre ou un offset.",
	}
	readOnlyLink = plan.Phrase{EN: "Link (read-only, lasts one hour): {0}", FR: "Lien (lecture seule, valable une heure) : {0}"}
	editableLink = plan.Phrase{EN: "Link (editable, lasts one hour): {0}", FR: "Lien (modifiable, valable une heure) : {0}"}
)

// Writes and comparisons.
var (
	writtenAt  = plan.Phrase{EN: "Written: {0} is now at rank {1}.", FR: "Enregistré : {0} est maintenant au rang {1}."}
	revertedAt = plan.Phrase{
		EN: "Rank {2} is reverted: {0} is now at rank {1}.",
		FR: "Le rang {2} est inversé : {0} est maintenant au rang {1}.",
	}
	stillAt      = plan.Phrase{EN: "{0} is already so, and stays at rank {1}.", FR: "{0} est déjà ainsi, et reste au rang {1}."}
	proposalMade = plan.Phrase{
		EN: "Proposal {0} for {1} at rank {2}; nothing is written. If applied:",
		FR: "Proposition {0} pour {1} au rang {2} ; rien n’est écrit. Si elle est appliquée :",
	}
	proposalGave    = plan.Phrase{EN: "{0} For {1}, it gave:", FR: "{0} Pour {1}, elle donnait :"}
	howToAccept     = plan.Phrase{EN: "To write it: apply_patch proposal={0}.", FR: "Pour l’enregistrer : apply_patch proposal={0}."}
	compared        = plan.Phrase{EN: "{0}, from {1} to {2}:", FR: "{0}, {1} → {2} :"}
	noDifference    = plan.Phrase{EN: "No change to the plan.", FR: "Aucun changement dans le plan."}
	blocksAdded     = plan.Phrase{EN: "{0} {0|block|blocks} added", FR: "{0} {0|bloc ajouté|blocs ajoutés}"}
	blocksRemoved   = plan.Phrase{EN: "{0} {0|block|blocks} removed", FR: "{0} {0|bloc supprimé|blocs supprimés}"}
	blocksMoved     = plan.Phrase{EN: "{0} {0|block|blocks} with new dates", FR: "{0} {0|bloc redaté|blocs redatés}"}
	blocksFollowed  = plan.Phrase{EN: "{0} knock-on {0|move|moves}", FR: "{0} {0|déplacement induit|déplacements induits}"}
	otherChanges    = plan.Phrase{EN: "{0} {0|change|changes} other than dates", FR: "{0} {0|modification|modifications} hors dates"}
	finishMoves     = plan.Phrase{EN: "Finish {0} → {1} ({2}).", FR: "Fin {0} → {1} ({2})."}
	finishStays     = plan.Phrase{EN: "Finish unchanged: {0}.", FR: "Fin inchangée : {0}."}
	finishIs        = plan.Phrase{EN: "Finish: {0}.", FR: "Fin : {0}."}
	noNewRisk       = plan.Phrase{EN: "No new risk.", FR: "Aucun nouveau risque."}
	newRisks        = plan.Phrase{EN: "{0} new or worse {0|risk|risks}.", FR: "{0} {0|risque nouveau ou aggravé|risques nouveaux ou aggravés}."}
	risksCleared    = plan.Phrase{EN: "{0} {0|risk|risks} gone or reduced.", FR: "{0} {0|risque levé ou réduit|risques levés ou réduits}."}
	notesHeading    = plan.Phrase{EN: "Notes:", FR: "Remarques :"}
	newRisksHeading = plan.Phrase{EN: "New risks:", FR: "Nouveaux risques :"}
	datesHeading    = plan.Phrase{EN: "Dates:", FR: "Dates :"}
	changesHeading  = plan.Phrase{EN: "Other changes:", FR: "Autres modifications :"}
	nowHeading      = plan.Phrase{EN: "They now read:", FR: "Ils sont désormais :"}
	keysLine        = plan.Phrase{EN: "Keys: {0}", FR: "Clés : {0}"}
	datesAdded      = plan.Phrase{EN: "added, {0}", FR: "ajouté, {0}"}
	datesRemoved    = plan.Phrase{EN: "removed, was {0}", FR: "supprimé, était {0}"}
	datesFollowed   = plan.Phrase{EN: "{0} (knock-on)", FR: "{0} (induit)"}
	versionSaved    = plan.Phrase{EN: "Version {0} now names rank {2} of {1}.", FR: "La version {0} désigne maintenant le rang {2} de {1}."}
	privateErased   = plan.Phrase{
		EN: "The e-mail addresses and reasons of removed members and absences are erased.",
		FR: "Les adresses et motifs des membres et absences supprimés sont effacés.",
	}
	newOverloads        = plan.Phrase{EN: "{0} new or worse {0|overload|overloads}.", FR: "{0} {0|surcharge nouvelle ou aggravée|surcharges nouvelles ou aggravées}."}
	overloadCount       = plan.Phrase{EN: "{0} {0|overload|overloads}: see get_workload.", FR: "{0} {0|surcharge|surcharges} : voir get_workload."}
	newOverloadsHeading = plan.Phrase{EN: "New overloads:", FR: "Nouvelles surcharges :"}
	toSpare             = plan.Phrase{EN: "{0} to spare before its deadline", FR: "{0} de marge avant son échéance"}
	scheduleCreated     = plan.Phrase{EN: "Created.", FR: "Créé."}
	scheduleDeleted     = plan.Phrase{
		EN: "{0} is deleted, at rank {1}. delete_schedule with restore: true brings it back whole.",
		FR: "{0} est supprimé, au rang {1}. delete_schedule avec restore: true le rétablit en entier.",
	}
	scheduleRestored = plan.Phrase{EN: "{0} is restored, at rank {1}.", FR: "{0} est rétabli, au rang {1}."}
)

// The feed.
var (
	nothingSince = plan.Phrase{EN: "{0} is still at rank {1}: nothing has changed.", FR: "{0} est toujours au rang {1} : rien n’a changé."}
	changesSince = plan.Phrase{
		EN: "{0} is at rank {1}: {2} {2|change|changes} since rank {3} (in full: diff_versions from={4}).",
		FR: "{0} est au rang {1} : {2} {2|modification|modifications} depuis le rang {3} (en détail : diff_versions from={4}).",
	}
	finishWas = plan.Phrase{EN: "It was {0} ({1}).", FR: "Elle était au {0} ({1})."}
	becauseOf = plan.Phrase{EN: "reason: {0}", FR: "motif : {0}"}
)

var viaPhrases = map[planner.Via]plan.Phrase{
	planner.ViaModel:     {EN: "through the assistant", FR: "par l’assistant"},
	planner.ViaView:      {EN: "in the view", FR: "dans la vue"},
	planner.ViaScreen:    {EN: "in the browser", FR: "dans le navigateur"},
	planner.ViaFollowing: {EN: "following a change made elsewhere", FR: "à la suite d’un changement fait ailleurs"},
	planner.ViaCLI:       {EN: "on the command line", FR: "en ligne de commande"},
}
