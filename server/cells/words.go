package cells

import "github.com/palmaplan/palmaplan/layout/plan"

// The titles of columns.
var (
	nameTitle          = plan.Phrase{EN: "Name", FR: "Nom"}
	startTitle         = plan.Phrase{EN: "Start", FR: "Début"}
	endTitle           = plan.Phrase{EN: "End", FR: "Fin"}
	durationTitle      = plan.Phrase{EN: "Duration", FR: "Durée"}
	progressTitle      = plan.Phrase{EN: "Progress", FR: "Avancement"}
	peopleTitle        = plan.Phrase{EN: "People", FR: "Personnes"}
	predecessorsTitle  = plan.Phrase{EN: "Predecessors", FR: "Prédécesseurs"}
	successorsTitle    = plan.Phrase{EN: "Successors", FR: "Successeurs"}
	workTitle          = plan.Phrase{EN: "Work", FR: "Travail"}
	groupTitle         = plan.Phrase{EN: "Group", FR: "Groupe"}
	idTitle            = plan.Phrase{EN: "ID", FR: "N°"}
	floatTitle         = plan.Phrase{EN: "Float", FR: "Marge"}
	freeFloatTitle     = plan.Phrase{EN: "Free float", FR: "Marge libre"}
	varianceTitle      = plan.Phrase{EN: "End variance", FR: "Écart de fin"}
	startVarianceTitle = plan.Phrase{EN: "Start variance", FR: "Écart de début"}
)

// What cells show.
var (
	percentage = plan.Phrase{EN: "{0}%", FR: "{0} %"}
	yes        = plan.Phrase{EN: "yes", FR: "oui"}
	peopleNote = plan.Phrase{EN: "People: {0}", FR: "Personnes : {0}"}
	noValue    = plan.Phrase{EN: "{0}: none", FR: "{0} : néant"}
)

// About people who were not members.
var (
	nowAMember       = plan.Phrase{EN: "{0} is a new member.", FR: "{0} est un nouveau membre."}
	moreNewMembers   = plan.Phrase{EN: "The agenda lists the other new members.", FR: "L’agenda liste les autres nouveaux membres."}
	noNewcomerByLink = plan.Phrase{
		EN: "{0} is not a member. Under a link, add people by importing a sheet that names them, from Files. Otherwise sign in, or ask the assistant.",
		FR: "{0} n’est pas membre. Par un lien, ajoutez des personnes en important une feuille qui les nomme, depuis Fichiers. Sinon, connectez-vous ou demandez à l’assistant.",
	}
	orDidYouMean = plan.Phrase{EN: "{0} Did you mean {1}?", FR: "{0} Vouliez-vous dire {1} ?"}
)

var notMembers = plan.Phrase{
	EN: "A link cannot add members, so these names went in the notes: {0}.",
	FR: "Un lien n’ajoute pas de membres, et ces noms sont donc dans les notes : {0}.",
}

// Refusals.
var (
	noSuchColumn = plan.Phrase{EN: "There is no column {0}. Use one of: {1}.", FR: "Il n’y a pas de colonne {0}. Utilisez l’une de : {1}."}
	rowGone      = plan.Phrase{EN: "The row {0} no longer exists.", FR: "La ligne {0} n’existe plus."}
	notTyped     = plan.Phrase{EN: "{0} cannot be typed for {1}.", FR: "{0} ne se saisit pas pour {1}."}
	datesNeeded  = plan.Phrase{
		EN: "The dates and duration of {0} cannot be empty. Type another value.",
		FR: "Les dates et la durée de {0} ne peuvent pas être vides. Saisissez une autre valeur.",
	}
	notAPercentage = plan.Phrase{
		EN: "{0} is not a percentage. Type a whole number, such as 40.",
		FR: "{0} n’est pas un pourcentage. Saisissez un nombre entier, comme 40.",
	}
	notYesOrNo   = plan.Phrase{EN: "{0} is neither yes nor no.", FR: "{0} n’est ni oui ni non."}
	tooManyCells = plan.Phrase{EN: "At most {0} cells change at once.", FR: "Au plus {0} cellules changent à la fois."}
	pasteTooLong = plan.Phrase{
		EN: "This is too much to paste: the limit is {0} rows. Import it from Files instead.",
		FR: "C’est trop long pour être collé : la limite est de {0} lignes. Importez-le plutôt depuis Fichiers.",
	}
	tooFewRows = plan.Phrase{
		EN: "The text has {0} rows, and there is room here for {1}. To add tasks, paste on a name.",
		FR: "Le texte a {0} lignes, et il y a ici de la place pour {1}. Pour ajouter des tâches, collez sur un nom.",
	}
	tooFewColumns = plan.Phrase{
		EN: "The text has {0} columns, and there is room here for {1}. Copy its headings too, or show more columns.",
		FR: "Le texte a {0} colonnes, et il y a ici de la place pour {1}. Copiez aussi ses en-têtes, ou affichez plus de colonnes.",
	}
	rowHasNoName   = plan.Phrase{EN: "Row {0} of the text has no name.", FR: "La ligne {0} du texte n’a pas de nom."}
	nestedInItself = plan.Phrase{EN: "{0} is nested too deep, or inside itself.", FR: "{0} est imbriqué trop profondément, ou dans lui-même."}
)
