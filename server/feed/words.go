package feed

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	entryCreation     = plan.Phrase{EN: "the plan as it was created or imported", FR: "le plan tel qu’il a été créé ou importé"}
	entryUndo         = plan.Phrase{EN: "undo of rank {1}: {0}", FR: "annulation du rang {1} : {0}"}
	entryRedo         = plan.Phrase{EN: "redo, reverting rank {1}: {0}", FR: "rétablissement, inversant le rang {1} : {0}"}
	entryRestoredWith = plan.Phrase{EN: "restored {0}: {1}", FR: "restauration de {0} : {1}"}
	entryAdded        = plan.Phrase{EN: "added {0}", FR: "ajout : {0}"}
	entryRemoved      = plan.Phrase{EN: "removed {0}", FR: "suppression : {0}"}
	entryChanged      = plan.Phrase{EN: "changed {0}", FR: "modification : {0}"}
	entryMoved        = plan.Phrase{EN: "moved {0}", FR: "déplacement : {0}"}
	movedFromTo       = plan.Phrase{EN: "{0} {1} → {2}", FR: "{0} {1} → {2}"}
	absenceFor        = plan.Phrase{EN: "absence of {0} {1}", FR: "absence de {0} {1}"}
	nameAlone         = plan.Phrase{EN: "{0}", FR: "{0}"}
	andOthers         = plan.Phrase{EN: "and {0} more", FR: "et {0} {0|autre|autres}"}
)

// For a person.
var (
	plainUndo       = plan.Phrase{EN: "undid: {0}", FR: "a annulé : {0}"}
	plainRedo       = plan.Phrase{EN: "redid: {0}", FR: "a rétabli : {0}"}
	restoredVersion = plan.Phrase{EN: "restored {0}", FR: "restauration de {0}"}
	restoredEarlier = plan.Phrase{EN: "restored an earlier state of the plan", FR: "restauration d’un état antérieur du planning"}
	nothingLeft     = plan.Phrase{EN: "a change with no visible effect", FR: "une modification sans effet visible"}
	withProperties  = plan.Phrase{EN: "{0} ({1})", FR: "{0} ({1})"}
	linkBetween     = plan.Phrase{EN: "the link {0} → {1}", FR: "le lien {0} → {1}"}
	theCalendar     = plan.Phrase{EN: "the calendar", FR: "le calendrier"}
	unnamedLine     = plan.Phrase{EN: "a row", FR: "une ligne"}
)
