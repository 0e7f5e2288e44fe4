package psplib

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	notACount      = plan.Phrase{EN: "{0} is not a whole number below a million.", FR: "{0} n’est pas un entier inférieur à un million."}
	sectionMissing = plan.Phrase{EN: "The section {0} is missing or empty.", FR: "La section {0} est absente ou vide."}
	badRequest     = plan.Phrase{
		EN: "Expected job {0}, its mode, its duration and {1} demands.",
		FR: "Attendu : la tâche {0}, son mode, sa durée et {1} besoins.",
	}
	badPrecedence = plan.Phrase{
		EN: "Expected job {0} of {1}, its modes, its number of successors and each of them.",
		FR: "Attendu : la tâche {0} sur {1}, ses modes, son nombre de successeurs et chacun d’eux.",
	}
	noSuchJob      = plan.Phrase{EN: "There is no job {0}.", FR: "Il n’y a pas de tâche {0}."}
	budgetsDropped = plan.Phrase{EN: "Non-renewable resources, dropped", FR: "Ressources non renouvelables, abandonnées"}
	modesDropped   = plan.Phrase{EN: "Modes after a job’s first, dropped", FR: "Modes au-delà du premier d’une tâche, abandonnés"}
)
