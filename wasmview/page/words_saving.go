package page

import (
	"maps"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func init() { maps.Copy(words, savingWords) }

// savingWords are what the shell says about saving, and before it moves actual dates.
var savingWords = map[string]plan.Phrase{
	"statusSaving":  {EN: "Saving…", FR: "Enregistrement…"},
	"statusSaved":   {EN: "Saved", FR: "Enregistré"},
	"statusUnsaved": {EN: "Not saved", FR: "Non enregistré"},
	"refused":       {EN: "Not saved. {0}", FR: "Non enregistré. {0}"},
	"dropped":       {EN: "What was typed in that row is lost too.", FR: "Ce qui a été saisi dans cette ligne est aussi perdu."},
	"stalled":       {EN: "Your last changes may not be saved. {0}", FR: "Vos dernières modifications ne sont peut-être pas enregistrées. {0}"},
	"hostFailed":    {EN: "No answer came back ({0}).", FR: "Aucune réponse n’est revenue ({0})."},
	"tooLarge":      {EN: "That is too much to send at once.", FR: "C’est trop volumineux pour un seul envoi."},
	"tryAgain":      {EN: "Try again", FR: "Réessayer"},
	"giveUp":        {EN: "Give up", FR: "Abandonner"},
	"gaveUp": {
		EN: "You gave up waiting. If a change did get through, it will show here.",
		FR: "Vous avez cessé d’attendre. Si une modification est bien arrivée, elle s’affichera ici.",
	},
	"closedUnsaved": {EN: "Your last changes may not have been saved.", FR: "Vos dernières modifications n’ont peut-être pas été enregistrées."},
	"unsavedToModel": {
		EN: "The user has made changes in the view that may not be saved yet.",
		FR: "Des modifications faites dans la vue ne sont peut-être pas encore enregistrées.",
	},
	"moveFinished": {EN: "“{0}” is finished. Change its actual dates?", FR: "« {0} » est terminé. Modifier ses dates réelles ?"},
	"moveStarted":  {EN: "“{0}” has started. Change its actual dates?", FR: "« {0} » a commencé. Modifier ses dates réelles ?"},
	"moveAnyway":   {EN: "Change them", FR: "Les modifier"},
}
