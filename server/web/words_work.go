package web

import "github.com/palmaplan/palmaplan/layout/plan"

var workWords = map[string]*plan.Phrase{
	"work":              {EN: "My work", FR: "Mon travail"},
	"list-overdue":      {EN: "Overdue", FR: "En retard"},
	"list-week":         {EN: "This week", FR: "Cette semaine"},
	"list-next":         {EN: "Next", FR: "À venir"},
	"list-done":         {EN: "Done", FR: "Terminé"},
	"nothing-this-week": {EN: "Nothing else is planned for this week.", FR: "Rien d’autre n’est prévu cette semaine."},
	"more-later":        {EN: "And {0} more after these.", FR: "Et {0} de plus ensuite."},
	"no-work":           {EN: "Nothing is waiting for you", FR: "Rien ne vous attend"},
	"no-work-help": {
		EN: "Your tasks and actions appear here from every schedule that you can open, once you are joined to one of its members.",
		FR: "Vos tâches et actions apparaissent ici pour chaque planning que vous pouvez ouvrir, dès que l’un de ses membres vous est rattaché.",
	},
	"no-person": {EN: "Your account is not yet one of the people", FR: "Votre compte n’est pas encore rattaché à une personne"},
	"no-person-help": {
		EN: "Schedules give work to people. Say which person you are, and your tasks and actions appear here.",
		FR: "Les plannings confient le travail à des personnes. Indiquez laquelle vous êtes, et vos tâches et actions apparaîtront ici.",
	},
	"choose-person": {EN: "Say who I am", FR: "Indiquer qui je suis"},

	"due-by":            {EN: "By {0}", FR: "Pour le {0}"},
	"deadline-on":       {EN: "deadline {0}", FR: "échéance le {0}"},
	"percentage":        {EN: "{0}%", FR: "{0} %"},
	"status-todo":       {EN: "To do", FR: "À faire"},
	"status-doing":      {EN: "Doing", FR: "En cours"},
	"status-done":       {EN: "Done", FR: "Terminé"},
	"percent-done":      {EN: "Done (%)", FR: "Réalisé (%)"},
	"time-left":         {EN: "Time left", FR: "Reste à faire"},
	"time-left-example": {EN: "e.g. 3d", FR: "ex. 3j"},
	"save-report":       {EN: "Save", FR: "Enregistrer"},
	"finished-on":       {EN: "Finished on", FR: "Terminé le"},
	"mark-done":         {EN: "Mark as done", FR: "Marquer terminé"},
	"not-reached":       {EN: "Mark as not reached", FR: "Marquer non atteint"},
	"open-schedule":     {EN: "Open the schedule", FR: "Ouvrir le planning"},
	"only-reads": {
		EN: "You can only read this schedule. To report progress, ask its owner to make you an editor.",
		FR: "Vous ne pouvez que lire ce planning. Pour déclarer l’avancement, demandez à son propriétaire le rôle d’éditeur.",
	},

	"saved":            {EN: "Saved.", FR: "Enregistré."},
	"saved-action":     {EN: "Saved. {0} is now: {1}.", FR: "Enregistré. {0} passe à : {1}."},
	"saved-finished":   {EN: "Saved. {0} was finished on {1}.", FR: "Enregistré. {0} est terminé le {1}."},
	"saved-progress":   {EN: "Saved. {0} is {1}% done, and ends on {2}.", FR: "Enregistré. {0} est réalisé à {1} %, et finit le {2}."},
	"others-moved":     {EN: "{0} other {0|block|blocks} moved.", FR: "{0} {0|autre bloc a bougé|autres blocs ont bougé}."},
	"now-finishes":     {EN: "{0} now finishes on {1}.", FR: "{0} finit désormais le {1}."},
	"not-saved":        {EN: "Not saved. {0}", FR: "Non enregistré. {0}"},
	"nothing-to-save":  {EN: "It was already so. Nothing was changed.", FR: "C’était déjà le cas. Rien n’a été modifié."},
	"nothing-reported": {EN: "Change the percentage, or give the time left.", FR: "Modifiez le pourcentage, ou indiquez le reste à faire."},
	"finished-later":   {EN: "That day is still to come. Give the day on which it was finished.", FR: "Ce jour est encore à venir. Indiquez le jour où cela a été terminé."},
	"bad-percent":      {EN: "Give a whole percentage from 0 to 100.", FR: "Indiquez un pourcentage entier de 0 à 100."},

	"feed": {EN: "In your calendar", FR: "Dans votre agenda"},
	"feed-help": {
		EN: "A private address shows these tasks and actions in your calendar program, and keeps them up to date.",
		FR: "Une adresse privée affiche ces tâches et actions dans votre agenda, et les tient à jour.",
	},
	"make-feed":    {EN: "Make an address", FR: "Créer une adresse"},
	"feed-on":      {EN: "Your private address works", FR: "Votre adresse privée fonctionne"},
	"replace-feed": {EN: "Replace", FR: "Remplacer"},
	"subscribe":    {EN: "Open in my calendar", FR: "Ouvrir dans mon agenda"},
	"feed-made": {
		EN: "Subscribe to this address in your calendar program now: no other page shows it. Whoever has it can read your tasks.",
		FR: "Abonnez votre agenda à cette adresse maintenant : aucune autre page ne l’affiche. Quiconque la détient peut lire vos tâches.",
	},
	"ask-replace-feed": {EN: "Replace your calendar’s address?", FR: "Remplacer l’adresse de votre agenda ?"},
	"ask-revoke-feed":  {EN: "Revoke your calendar’s address?", FR: "Révoquer l’adresse de votre agenda ?"},
	"ends-feed": {
		EN: "The present address stops working. Calendars that use it get no more updates.",
		FR: "L’adresse actuelle cesse de fonctionner. Les agendas qui l’utilisent ne sont plus mis à jour.",
	},
	"no-feed": {
		EN: "There is no calendar at this address. It may have been revoked or replaced.",
		FR: "Aucun agenda ne se trouve à cette adresse. Elle a peut-être été révoquée ou remplacée.",
	},
}
