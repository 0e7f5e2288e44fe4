package frames

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// The details pane.
var (
	blockCount       = plan.Phrase{EN: "{0} blocks", FR: "{0} blocs"}
	groupCount       = plan.Phrase{EN: "{0} groups", FR: "{0} groupes"}
	moreWord         = plan.Phrase{EN: "More", FR: "Plus"}
	mixedWord        = plan.Phrase{EN: "Mixed", FR: "Variable"}
	onlySome         = plan.Phrase{EN: "{0} (some)", FR: "{0} (certains)"}
	onSome           = plan.Phrase{EN: "on {0} of {1}", FR: "sur {0} des {1}"}
	addOrRemove      = plan.Phrase{EN: "Add or remove…", FR: "Ajouter ou retirer…"}
	peopleWord       = plan.Phrase{EN: "People", FR: "Personnes"}
	assignWord       = plan.Phrase{EN: "Assign someone", FR: "Affecter quelqu’un"}
	unassignWord     = plan.Phrase{EN: "Take them off", FR: "Retirer cette personne"}
	shareOf          = plan.Phrase{EN: "Share of the time of {0}", FR: "Part du temps de {0}"}
	addPredecessor   = plan.Phrase{EN: "Add a predecessor", FR: "Ajouter un prédécesseur"}
	addSuccessor     = plan.Phrase{EN: "Add a successor", FR: "Ajouter un successeur"}
	typeOfLink       = plan.Phrase{EN: "Type of the link with {0}", FR: "Type du lien avec {0}"}
	lagOfLink        = plan.Phrase{EN: "Lag of the link with {0}", FR: "Décalage du lien avec {0}"}
	lagWord          = plan.Phrase{EN: "+0d", FR: "+0j"}
	addActionWord    = plan.Phrase{EN: "Add an action", FR: "Ajouter une action"}
	deleteActionWord = plan.Phrase{EN: "Delete this action", FR: "Supprimer cette action"}
	lastChanged      = plan.Phrase{EN: "Last changed on {0}{1}.", FR: "Dernière modification le {0}{1}."}
	neverChanged     = plan.Phrase{EN: "Unchanged since the schedule was made, on {0}{1}.", FR: "Inchangé depuis la création du planning, le {0}{1}."}
	byAuthor         = plan.Phrase{EN: " by {0}", FR: " par {0}"}
)

// examples are for the fields whose labels do not say what to type.
var examples = map[string]*plan.Phrase{
	"estimate": {EN: "Best, likely, worst: 3d, 5d, 9d", FR: "Au mieux, probable, au pire : 3j, 5j, 9j"},
	"spans":    {EN: "Blocks or groups that it lasts as long as", FR: "Blocs ou groupes dont il suit la durée"},
	"priority": {EN: "1 to 1000", FR: "1 à 1000"},
}

var viaWords = map[string]*plan.Phrase{
	string(planner.ViaModel):     {EN: ", through the assistant", FR: ", avec l’assistant"},
	string(planner.ViaView):      {EN: ", in the view", FR: ", dans la vue"},
	string(planner.ViaScreen):    {EN: ", in the browser", FR: ", dans le navigateur"},
	string(planner.ViaFollowing): {EN: ", following a change made elsewhere", FR: ", à la suite d’un changement fait ailleurs"},
	string(planner.ViaCLI):       {EN: ", on the command line", FR: ", en ligne de commande"},
}

// Commands and their forms.
var (
	commandsWord   = plan.Phrase{EN: "Commands (Ctrl+K)", FR: "Commandes (Ctrl+K)"}
	allCommands    = plan.Phrase{EN: "All commands…", FR: "Toutes les commandes…"}
	searchCommands = plan.Phrase{EN: "What do you want to do?", FR: "Que voulez-vous faire ?"}
	noCommand      = plan.Phrase{EN: "No command fits. Some need a block to be selected.", FR: "Aucune commande ne correspond. Certaines demandent de sélectionner un bloc."}
	linkInOrder    = plan.Phrase{EN: "Link them in order", FR: "Les lier dans l’ordre"}
	showBaseline   = plan.Phrase{EN: "Show a baseline", FR: "Afficher une référence"}
	hideBaseline   = plan.Phrase{EN: "Hide the baseline", FR: "Masquer la référence"}
	importOrExport = plan.Phrase{EN: "Import or export a file…", FR: "Importer ou exporter un fichier…"}
	saveWord       = plan.Phrase{EN: "Save", FR: "Enregistrer"}
)

var notUnderALink = plan.Phrase{
	EN: "A link has none for baselines or members: sign in, or ask the assistant.",
	FR: "Un lien n’en a aucune pour les références ni les membres : connectez-vous, ou demandez à l’assistant.",
}
