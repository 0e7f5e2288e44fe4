package update

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	takenAsTruth = plan.Phrase{
		EN: "The file replaces the plan. {0} of its tasks {0|matches a block, which keeps its ID|match blocks, which keep their IDs}.",
		FR: "Le fichier remplace le plan. {0} de ses tâches {0|correspond à un bloc, qui garde son identifiant|correspondent à des blocs, qui gardent leurs identifiants}.",
	}
	keptAsItWas = plan.Phrase{
		EN: "Kept, since the file has no place for them: {0}.",
		FR: "Conservés, faute de place dans le fichier : {0}.",
	}
	customField   = plan.Phrase{EN: "the field {0}", FR: "le champ {0}"}
	baselinesLeft = plan.Phrase{
		EN: "The file’s baselines are not brought in. The schedule keeps its own versions.",
		FR: "Les références du fichier ne sont pas reprises. Le planning garde ses propres versions.",
	}
	privateLeft = plan.Phrase{
		EN: "The file’s e-mail addresses and reasons for absence are not brought in.",
		FR: "Les adresses e-mail et les motifs d’absence du fichier ne sont pas repris.",
	}
)
