package fields

import "github.com/palmaplan/palmaplan/layout/plan"

// Labels and wordings that several fields share.
var (
	nameLabel     = plan.Phrase{EN: "name", FR: "nom"}
	calendarLabel = plan.Phrase{EN: "calendar", FR: "calendrier"}
	colorLabel    = plan.Phrase{EN: "colour", FR: "couleur"}
	deadlineLabel = plan.Phrase{EN: "deadline", FR: "échéance"}
	groupLabel    = plan.Phrase{EN: "group", FR: "groupe"}
	memberLabel   = plan.Phrase{EN: "member", FR: "membre"}
	notesLabel    = plan.Phrase{EN: "notes", FR: "notes"}
	heldHeading   = plan.Phrase{EN: "Held", FR: "Maintien"}
	valueAlone    = plan.Phrase{EN: "{0}", FR: "{0}"}
	insideLine    = plan.Phrase{EN: "in {0}", FR: "dans {0}"}
	notesLine     = plan.Phrase{EN: "notes: {0}", FR: "notes : {0}"}
)

// Changes.
var (
	itemAdded      = plan.Phrase{EN: "added {0} {1}", FR: "ajout : {0} {1}"}
	itemRemoved    = plan.Phrase{EN: "removed {0} {1}", FR: "suppression : {0} {1}"}
	itemReordered  = plan.Phrase{EN: "{0}: moved within its group", FR: "{0} : ordre modifié dans son groupe"}
	linkAdded      = plan.Phrase{EN: "added {0}, {1}", FR: "ajout : {0}, {1}"}
	linkRemoved    = plan.Phrase{EN: "removed {0}", FR: "suppression : {0}"}
	absenceOf      = plan.Phrase{EN: "of {0}, {1} to {2}", FR: "de {0}, du {1} au {2}"}
	fieldChanged   = plan.Phrase{EN: "{0}: {1} {2} → {3}", FR: "{0} : {1} {2} → {3}"}
	flagChanged    = plan.Phrase{EN: "{0}: {1}", FR: "{0} : {1}"}
	noLonger       = plan.Phrase{EN: "no longer {0}", FR: "{0} : non"}
	fieldRevised   = plan.Phrase{EN: "{0}: {1} changed", FR: "{0} : modification ({1})"}
	fieldCounted   = plan.Phrase{EN: "{0} {1}: new {2}", FR: "{0} {1} : modification ({2})"}
	elementAdded   = plan.Phrase{EN: "{0}: {1}: added {2}", FR: "{0} : {1} : ajout de {2}"}
	elementRemoved = plan.Phrase{EN: "{0}: {1}: removed {2}", FR: "{0} : {1} : suppression de {2}"}
	valueWithID    = plan.Phrase{EN: "{0}⟦ ({1})⟧", FR: "{0}⟦ ({1})⟧"}
	noValue        = plan.Phrase{EN: "none", FR: "néant"}
)
