package merge

import "github.com/palmaplan/palmaplan/layout/plan"

// ForPeople replaces the sentences that name an option or a tool.
var ForPeople = plan.Rewording{
	&notMerged: {
		EN: "A merge leaves out the file’s working hours, other calendars, baselines, pauses, actions and e-mail addresses.",
		FR: "Une fusion laisse de côté les horaires, autres calendriers, références, pauses, actions et adresses e-mail du fichier.",
	},
	&rulesNotMerged: {
		EN: "The file has other scheduling rules, which a merge leaves out.",
		FR: "Le fichier a d’autres règles de planification, qu’une fusion laisse de côté.",
	},
	&conflictKept: {
		EN: "{1} The schedule’s side is kept.",
		FR: "{1} La version du planning est conservée.",
	},
	&conflictTaken: {
		EN: "{1} The file’s side is taken.",
		FR: "{1} La version du fichier est prise.",
	},
}
