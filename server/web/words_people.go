package web

import "github.com/palmaplan/palmaplan/layout/plan"

var peopleWords = map[string]*plan.Phrase{
	"people-lead": {
		EN: "A person’s capacity, work week and absences are entered once, and hold in every schedule that they are in.",
		FR: "La capacité, la semaine et les absences d’une personne se saisissent une fois, et valent dans tous ses plannings.",
	},
	"everyone":          {EN: "Everyone", FR: "Tout le monde"},
	"accounts":          {EN: "Accounts", FR: "Comptes"},
	"no-people":         {EN: "Nobody yet. Add someone, and the members with a like name are offered here.", FR: "Personne pour l’instant. Ajoutez quelqu’un, et les membres au nom voisin seront proposés ici."},
	"in-schedules":      {EN: "{0} {0|schedule|schedules}", FR: "{0} {0|planning|plannings}"},
	"away":              {EN: "Away {0}", FR: "Absence {0}"},
	"is-you":            {EN: "You", FR: "Vous"},
	"full-name":         {EN: "Full name", FR: "Nom complet"},
	"this-is-me":        {EN: "This is me", FR: "C’est moi"},
	"done-person-added": {EN: "{0} is added.", FR: "La personne {0} est ajoutée."},

	"matches": {EN: "Are these the same person?", FR: "Est-ce la même personne ?"},
	"matches-help": {
		EN: "Members whom you join pool their absences, and share one capacity and week. That can move their work.",
		FR: "Les membres que vous rattachez mettent leurs absences en commun, et partagent capacité et semaine. Leur travail peut s’en trouver déplacé.",
	},
	"new-person":    {EN: "New", FR: "À créer"},
	"doubtful":      {EN: "may be someone else", FR: "peut-être quelqu’un d’autre"},
	"join":          {EN: "Join", FR: "Rattacher"},
	"join-as":       {EN: "Join as {0}", FR: "Rattacher à {0}"},
	"tick-a-member": {EN: "Tick at least one member.", FR: "Cochez au moins un membre."},
	"match-gone":    {EN: "Those members have changed since the page was shown. Nothing was joined.", FR: "Ces membres ont changé depuis l’affichage de la page. Rien n’a été rattaché."},
	"done-joined":   {EN: "In {0}, the member {1} is joined to {2}.", FR: "Dans {0}, le membre {1} est rattaché à {2}."},
	"not-joined":    {EN: "In {0}, the member {1} is not joined. {2}", FR: "Dans {0}, le membre {1} n’est pas rattaché. {2}"},

	"person":         {EN: "Person", FR: "Personne"},
	"no-such-person": {EN: "This person does not exist, or is in none of your schedules.", FR: "Cette personne n’existe pas, ou n’est dans aucun de vos plannings."},
	"person-read-only": {
		EN: "You cannot change this person. Ask them, whoever added them, or the administrator.",
		FR: "Vous ne pouvez pas modifier cette personne. Adressez-vous à elle, à qui l’a ajoutée ou à l’administrateur.",
	},
	"absences":          {EN: "Absences", FR: "Absences"},
	"no-absences":       {EN: "No absence is planned.", FR: "Aucune absence n’est prévue."},
	"past-absences":     {EN: "Past absences ({0})", FR: "Absences passées ({0})"},
	"first-day-away":    {EN: "First day", FR: "Premier jour"},
	"last-day-away":     {EN: "Last day", FR: "Dernier jour"},
	"private-reason":    {EN: "Reason (for you and the administrator)", FR: "Motif (pour vous et l’administrateur)"},
	"working-time":      {EN: "Working time", FR: "Temps de travail"},
	"capacity-percent":  {EN: "Capacity (% of full time)", FR: "Capacité (% d’un temps plein)"},
	"own-hours":         {EN: "Hours, if not each schedule’s", FR: "Horaires, s’ils diffèrent des plannings"},
	"own-hours-example": {EN: "e.g. 09:00-13:00", FR: "ex. 09:00-13:00"},
	"days-worked":       {EN: "Days worked", FR: "Jours travaillés"},
	"bad-capacity":      {EN: "The capacity is a whole number, such as 80.", FR: "La capacité est un nombre entier, par exemple 80."},
	"tick-a-day":        {EN: "Tick at least one day.", FR: "Cochez au moins un jour."},
	"save-person":       {EN: "Save", FR: "Enregistrer"},
	"done-person":       {EN: "The change is saved.", FR: "La modification est enregistrée."},

	"their-schedules": {EN: "Schedules", FR: "Plannings"},
	"only-follows":    {EN: "Only follows", FR: "Ne fait que suivre"},
	"in-no-schedule":  {EN: "In none of your schedules.", FR: "Dans aucun de vos plannings."},

	"their-account": {EN: "Account", FR: "Compte"},
	"their-account-help": {
		EN: "That account finds this person’s tasks under My work, and may change this page. It gains access to no schedule.",
		FR: "Ce compte retrouve les tâches de cette personne dans Mon travail, et peut modifier cette page. Il n’obtient l’accès à aucun planning.",
	},
	"no-account-yet":  {EN: "No account is this person.", FR: "Aucun compte n’est cette personne."},
	"account-address": {EN: "Their account’s e-mail address", FR: "Adresse e-mail de son compte"},
	"attach":          {EN: "Attach", FR: "Associer"},
	"detach":          {EN: "Detach", FR: "Dissocier"},

	"identity":    {EN: "Identity", FR: "Identité"},
	"open-to-all": {EN: "Every account may see and plan with them", FR: "Tout compte peut la voir et la planifier"},
	"same-as":     {EN: "Is the same person as", FR: "Est la même personne que"},
	"merge":       {EN: "Merge", FR: "Fusionner"},
	"ask-merge":   {EN: "Merge {0} into {1}?", FR: "Fusionner {0} avec {1} ?"},
	"merge-pools": {
		EN: "{0} takes the schedules and absences of both. That can move their work, and cannot be undone.",
		FR: "{0} reprend les plannings et les absences des deux. Cela peut déplacer son travail, et ne s’annule pas.",
	},
	"ask-remove-person": {EN: "Remove {0} from the people?", FR: "Retirer {0} des personnes ?"},
	"remove-person-help": {
		EN: "Once a person is removed, each schedule keeps its member and their time, and no longer shares them.",
		FR: "Une fois la personne retirée, chaque planning garde son membre et son temps, sans plus les partager.",
	},
	"done-person-removed": {EN: "{0} is removed.", FR: "La personne {0} est retirée."},
}
