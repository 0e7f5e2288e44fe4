package edit

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	mirrorFollows = plan.Phrase{
		EN: "{0} follows another schedule, and only changes there. Change it in that schedule, or change or remove the link here.",
		FR: "{0} suit un autre planning, et ne change que là-bas. Modifiez-le dans ce planning, ou bien modifiez ou retirez le lien ici.",
	}
	linkIntoMirror = plan.Phrase{
		EN: "{0} follows another schedule, so nothing here can hold it back. Add the link in that schedule.",
		FR: "{0} suit un autre planning : rien ici ne peut le retenir. Ajoutez le lien dans ce planning.",
	}
	mirrorOfMirror = plan.Phrase{
		EN: "{0} only stands for something in a third schedule. Link from that one.",
		FR: "{0} ne fait que représenter un élément d’un troisième planning. Liez depuis celui-ci.",
	}
	sourceUndated = plan.Phrase{
		EN: "{0} has no active block, so it has no date to follow.",
		FR: "{0} n’a aucun bloc actif, donc aucune date à suivre.",
	}
	sourceNeeded = plan.Phrase{
		EN: "This change needs the right to read the schedule that {0} follows.",
		FR: "Cette modification demande le droit de lire le planning que suit {0}.",
	}
	noOtherSchedules = plan.Phrase{
		EN: "No other schedule can be reached from here.",
		FR: "Aucun autre planning n’est accessible d’ici.",
	}
)
