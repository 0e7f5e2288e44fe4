package page

import "github.com/palmaplan/palmaplan/layout/plan"

// words are what the shell says for itself, by the keys that it asks for.
var words = map[string]plan.Phrase{
	"loading":   {EN: "Loading the schedule…", FR: "Chargement du planning…"},
	"cancelled": {EN: "The call was cancelled, so there is nothing to show.", FR: "L’appel a été annulé : il n’y a rien à afficher."},
	"noPanel": {
		EN: "This result has nothing that the view can show. Read its text in the conversation.",
		FR: "Ce résultat n’a rien que la vue puisse afficher. Lisez son texte dans la conversation.",
	},
	"outdated": {
		EN: "This view comes from another version of PalmaPlan. Reconnect PalmaPlan to update it.",
		FR: "Cette vue vient d’une autre version de PalmaPlan. Reconnectez PalmaPlan pour la mettre à jour.",
	},
	"openInBrowser": {EN: "Open in browser", FR: "Ouvrir dans le navigateur"},
	"superseded":    {EN: "A newer view of this schedule is open below.", FR: "Une vue plus récente de ce planning est ouverte plus bas."},
	"unreachable":   {EN: "PalmaPlan does not answer. Check that it is running.", FR: "PalmaPlan ne répond pas. Vérifiez qu’il est lancé."},
	"declined":      {EN: "The host declined.", FR: "L’hôte a refusé."},
	"working":       {EN: "Working…", FR: "En cours…"},
	"uploading":     {EN: "Sending the file: {0}%", FR: "Envoi du fichier : {0} %"},
	"exported":      {EN: "{0} is ready.", FR: "{0} est prêt."},
	"printed":       {EN: "The PDF is ready.", FR: "Le PDF est prêt."},
	"saved":         {EN: "Saved.", FR: "Enregistré."},
	"undoNothing":   {EN: "Nothing to undo.", FR: "Rien à annuler."},
	"redoNothing":   {EN: "Nothing to redo.", FR: "Rien à rétablir."},
	"chosen":        {EN: "{0} selected", FR: "{0} éléments sélectionnés"},
	"label":         {EN: "Name", FR: "Nom"},
	"deleteOne":     {EN: "Delete “{0}”?", FR: "Supprimer « {0} » ?"},
	"deleteGroup":   {EN: "Delete the group “{0}” and all that it holds?", FR: "Supprimer le groupe « {0} » et tout son contenu ?"},
	"deleteMany":    {EN: "Delete these {0} items?", FR: "Supprimer ces {0} éléments ?"},
	"deleteLink":    {EN: "Remove this link?", FR: "Supprimer ce lien ?"},
	"keepsChanging": {EN: "The schedule changed while it was loading.", FR: "Le planning a changé pendant son chargement."},
	"nowEditor":     {EN: "Your role has changed: you can now edit.", FR: "Votre rôle a changé : vous pouvez maintenant modifier."},
	"nowViewer":     {EN: "Your role has changed: you can now only read.", FR: "Votre rôle a changé : vous ne pouvez plus que consulter."},
	"accessEnded": {
		EN: "Your access to this schedule has ended, or it was deleted. Ask its owner.",
		FR: "Votre accès à ce planning a pris fin, ou il a été supprimé. Adressez-vous à son propriétaire.",
	},
	"restored": {
		EN: "The database went back to an earlier copy, and the view now shows that. Check your last changes.",
		FR: "La base est revenue à une copie antérieure, que la vue montre maintenant. Vérifiez vos dernières modifications.",
	},
	"mention": {EN: "“{0}” ({1})", FR: "« {0} » ({1})"},
	"askAbout": {
		EN: "Tell me about {0} in the schedule “{1}”: what drives the dates, and what is at risk?",
		FR: "Parle-moi de {0} dans le planning « {1} » : qu’est-ce qui fixe les dates, et quels sont les risques ?",
	},
	"askAcross": {
		EN: "In the workload of all my schedules, what needs my attention? {0}",
		FR: "Dans la charge de tous mes plannings, à quoi dois-je faire attention ? {0}",
	},
	"askAboutAll": {
		EN: "Review what I am looking at in the schedule “{0}”: what needs my attention?",
		FR: "Passe en revue ce que je regarde dans le planning « {0} » : à quoi dois-je faire attention ?",
	},
	"showing":       {EN: "The {0} view of the schedule “{1}” ({2}) is open.", FR: "La vue {0} du planning « {1} » ({2}) est ouverte."},
	"showingAll":    {EN: "The {0} view of all schedules is open.", FR: "La vue {0} de tous les plannings est ouverte."},
	"showingDates":  {EN: "It shows {0} to {1}.", FR: "Elle montre du {0} au {1}."},
	"showingChosen": {EN: "Selected: {0}.", FR: "Sélection : {0}."},
	"showingNone":   {EN: "Nothing is selected.", FR: "Rien n’est sélectionné."},
}
