package files

import "github.com/palmaplan/palmaplan/layout/plan"

// forPeople replaces the sentences that name an option, a tool or a rank.
var forPeople = plan.Rewording{
	&mergedThreeWays: {
		EN: "The sheet was exported from this schedule. Only what it has changed since is applied.",
		FR: "La feuille a été exportée de ce planning. Seul ce qu’elle a modifié depuis est appliqué.",
	},
	&readAsWestern: {
		EN: "Read as {0}, with Western European letters assumed.",
		FR: "Lu comme {0}, en supposant des lettres d’Europe occidentale.",
	},
	&refusedAsWestern: {
		EN: "{0} If letters look wrong, choose another encoding.",
		FR: "{0} Si des lettres semblent fausses, choisissez un autre encodage.",
	},
	&notASchedule: {
		EN: "It is a calendar of {0} {0|event|events}, not a schedule. To add them as days off, open a schedule and import it from Files.",
		FR: "C’est un calendrier de {0} {0|événement|événements}, pas un planning. Pour en faire des jours chômés, ouvrez un planning et importez-le depuis Fichiers.",
	},
	&backupKeepsItsOwn: {
		EN: "A backup keeps its own start and holidays.",
		FR: "Une sauvegarde garde son propre début et ses jours fériés.",
	},
	&backupIntoSchedule: {
		EN: "A backup is restored as a new schedule. Import it from the list of your schedules.",
		FR: "Une sauvegarde se restaure comme un nouveau planning. Importez-la depuis la liste de vos plannings.",
	},
	&originUnreadable: {
		EN: "The sheet comes from a state that this schedule has not reached. Export it again.",
		FR: "La feuille vient d’un état que ce planning n’a pas atteint. Exportez-la de nouveau.",
	},
	&exportedElsewhere: {
		EN: "The sheet was exported from another schedule, so its values replace this one’s.",
		FR: "La feuille a été exportée d’un autre planning : ses valeurs remplacent celles de celui-ci.",
	},
	&onlyFromDisk: {
		EN: "The file, once any zip is opened, is larger than the {0} MB that can be sent to a server.",
		FR: "Le fichier, une fois décompressé, dépasse les {0} Mo que l’on peut envoyer à un serveur.",
	},
	&calendarIsNoUpdate: {
		EN: "An iCalendar file only adds days off.",
		FR: "Un fichier iCalendar ne fait qu’ajouter des jours chômés.",
	},
	&originGuessed: {
		EN: "The sheet has no column “palmaplan”. It is most like an earlier state, so what has changed since is a conflict.",
		FR: "La feuille n’a pas de colonne « palmaplan ». Elle ressemble le plus à un état antérieur : ce qui a changé depuis est un conflit.",
	},
}
