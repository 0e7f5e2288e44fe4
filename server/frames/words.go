package frames

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	notAnOption    = plan.Phrase{EN: "{0} is not an option. Use one of: {1}.", FR: "{0} n’est pas une option. Utilisez l’une de : {1}."}
	windowReversed = plan.Phrase{
		EN: "The window ends on {0}, before it starts on {1}. Swap the two dates.",
		FR: "La fenêtre finit le {0}, avant son début le {1}. Inversez les deux dates.",
	}
	noPanel = plan.Phrase{
		EN: "This result has nothing that the view can show. Read its text in the conversation.",
		FR: "Ce résultat n’a rien que la vue puisse afficher. Lisez son texte dans la conversation.",
	}
	noSuchPage = plan.Phrase{
		EN: "There is no page {0}. Ask for one from 0 to {1}.",
		FR: "Il n’y a pas de page {0}. Demandez-en une de 0 à {1}.",
	}
)

var (
	viewsWord       = plan.Phrase{EN: "Views", FR: "Vues"}
	windowWord      = plan.Phrase{EN: "Window", FR: "Fenêtre"}
	helpWord        = plan.Phrase{EN: "Help", FR: "Aide"}
	browserWord     = plan.Phrase{EN: "Open in browser", FR: "Ouvrir dans le navigateur"}
	fullscreenWord  = plan.Phrase{EN: "Full screen", FR: "Plein écran"}
	filterWord      = plan.Phrase{EN: "Filter", FR: "Filtrer"}
	layoutWord      = plan.Phrase{EN: "Layout", FR: "Disposition"}
	gridWord        = plan.Phrase{EN: "Grid", FR: "Grille"}
	bothWord        = plan.Phrase{EN: "Grid and timeline", FR: "Grille et frise"}
	timelineWord    = plan.Phrase{EN: "Timeline", FR: "Frise"}
	showWord        = plan.Phrase{EN: "Show", FR: "Afficher"}
	criticalWord    = plan.Phrase{EN: "Critical path", FR: "Chemin critique"}
	foldAllWord     = plan.Phrase{EN: "Collapse groups", FR: "Replier les groupes"}
	zoomWord        = plan.Phrase{EN: "Zoom", FR: "Zoom"}
	zoomInWord      = plan.Phrase{EN: "Zoom in", FR: "Zoom avant"}
	zoomOutWord     = plan.Phrase{EN: "Zoom out", FR: "Zoom arrière"}
	fitWord         = plan.Phrase{EN: "Fit everything", FR: "Tout afficher"}
	todayWord       = plan.Phrase{EN: "Today", FR: "Aujourd’hui"}
	editWord        = plan.Phrase{EN: "Edit", FR: "Modifier"}
	undoWord        = plan.Phrase{EN: "Undo", FR: "Annuler"}
	redoWord        = plan.Phrase{EN: "Redo", FR: "Rétablir"}
	addWord         = plan.Phrase{EN: "Add a block", FR: "Ajouter un bloc"}
	detailsWord     = plan.Phrase{EN: "Details", FR: "Détails"}
	linkWord        = plan.Phrase{EN: "Link", FR: "Lier"}
	deleteWord      = plan.Phrase{EN: "Delete", FR: "Supprimer"}
	cancelWord      = plan.Phrase{EN: "Cancel", FR: "Annuler"}
	closeWord       = plan.Phrase{EN: "Close", FR: "Fermer"}
	askWord         = plan.Phrase{EN: "Ask the assistant…", FR: "Demander à l’assistant…"}
	referenceLegend = plan.Phrase{EN: "reference", FR: "référence"}
	legendWord      = plan.Phrase{EN: "Legend", FR: "Légende"}
	doneLegend      = plan.Phrase{EN: "progress", FR: "avancement"}
	deadlineLegend  = plan.Phrase{EN: "deadline", FR: "échéance"}
	beforeWord      = plan.Phrase{EN: "before", FR: "avant"}
	afterWord       = plan.Phrase{EN: "after", FR: "après"}
	knobHelp        = plan.Phrase{EN: "Drag to a block to link them", FR: "Glissez vers un bloc pour les lier"}
	filterHelp      = plan.Phrase{
		EN: "Words, or group: line: member: tag: status: from: to: is:critical",
		FR: "Des mots, ou group: line: member: tag: status: from: to: is:critical",
	}
	keysHelp = plan.Phrase{
		EN: "Up and Down choose a block. Left and Right move it, by a week with Shift. Enter opens its details, and G goes to its cells.",
		FR: "Haut et Bas choisissent un bloc. Gauche et Droite le déplacent, d’une semaine avec Maj. Entrée ouvre ses détails, et G mène à ses cellules.",
	}
)

var (
	overdueSince = plan.Phrase{EN: "Overdue · {0}", FR: "En retard · {0}"}
	moreCards    = plan.Phrase{
		EN: "{0} more {0|card is|cards are} not shown. Filter to reach them.",
		FR: "{0} {0|autre carte n’est pas affichée|autres cartes ne sont pas affichées}. Filtrez pour y accéder.",
	}
	noActions = plan.Phrase{
		EN: "No cards yet. A card is one step of a block’s work.",
		FR: "Pas encore de carte. Une carte est une étape du travail d’un bloc.",
	}
)

var (
	groupWord        = plan.Phrase{EN: "Group", FR: "Groupe"}
	floatWord        = plan.Phrase{EN: "Float", FR: "Marge"}
	criticalFloat    = plan.Phrase{EN: "{0}, critical", FR: "{0}, critique"}
	referenceWord    = plan.Phrase{EN: "Reference", FR: "Référence"}
	idWord           = plan.Phrase{EN: "ID", FR: "Identifiant"}
	actionsWord      = plan.Phrase{EN: "Actions", FR: "Actions"}
	predecessorsWord = plan.Phrase{EN: "Comes after", FR: "Vient après"}
	successorsWord   = plan.Phrase{EN: "Comes before", FR: "Vient avant"}
	violatedWord     = plan.Phrase{EN: "violated", FR: "violé"}
	unlinkWord       = plan.Phrase{EN: "Remove this link", FR: "Supprimer ce lien"}
	andMore          = plan.Phrase{EN: "And {0} more, not listed here.", FR: "Et {0} de plus, hors de cette liste."}
	textCut          = plan.Phrase{
		EN: "This text is cut: {0} of its {1} characters are shown.",
		FR: "Ce texte est coupé : {0} de ses {1} caractères sont affichés.",
	}
)

var (
	changesWord    = plan.Phrase{EN: "Changes", FR: "Changements"}
	nothingChanges = plan.Phrase{EN: "Nothing changes.", FR: "Rien ne change."}
	addedWord      = plan.Phrase{EN: "new", FR: "nouveau"}
	removedWord    = plan.Phrase{EN: "removed", FR: "supprimé"}
	acceptWord     = plan.Phrase{EN: "Accept", FR: "Accepter"}
	rejectWord     = plan.Phrase{EN: "Reject", FR: "Refuser"}
	changeCounts   = plan.Phrase{
		EN: "{0} {0|block|blocks} affected · {1} new {1|risk|risks}",
		FR: "{0} {0|bloc touché|blocs touchés} · {1} {1|nouveau risque|nouveaux risques}",
	}
	cannotAccept = plan.Phrase{
		EN: "This view only reads, so it cannot accept the proposal.",
		FR: "Cette vue lit seulement : elle ne peut pas accepter la proposition.",
	}
)

var panelWords = map[string]*plan.Phrase{
	"gantt":      {EN: "Gantt", FR: "Gantt"},
	"kanban":     {EN: "Kanban", FR: "Kanban"},
	"agenda":     {EN: "Agenda", FR: "Agenda"},
	"update":     {EN: "Update", FR: "Suivi"},
	"proposal":   {EN: "Proposal", FR: "Proposition"},
	"comparison": {EN: "Comparison", FR: "Comparaison"},
	"workload":   {EN: "Workload", FR: "Charge"},
	"forecast":   {EN: "Forecast", FR: "Prévision"},
	"report":     {EN: "Status report", FR: "Avancement"},
}

var fieldWords = map[string]*plan.Phrase{
	"label":  {EN: "Name", FR: "Nom"},
	"member": {EN: "Member", FR: "Membre"},
	"away":   {EN: "Away", FR: "Absence"},
}

var statusWords = [len(plan.StatusNames)]plan.Phrase{{EN: "To do", FR: "À faire"}, {EN: "Doing", FR: "En cours"}, {EN: "Done", FR: "Fait"}}

var (
	filesWord  = plan.Phrase{EN: "Files", FR: "Fichiers"}
	importWord = plan.Phrase{EN: "Import a file…", FR: "Importer un fichier…"}
	importHelp = plan.Phrase{EN: "You see its changes before anything is written.", FR: "Vous voyez ses changements avant toute écriture."}
	backWord   = plan.Phrase{EN: "Back to the schedule", FR: "Revenir au planning"}
)
