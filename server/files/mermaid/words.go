package mermaid

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	noDiagram = plan.Phrase{EN: "It holds no line that reads “gantt”.", FR: "Il ne contient aucune ligne « gantt »."}
	notATask  = plan.Phrase{
		EN: "{0} is neither a statement nor a task. Write a task as: Name : id, start, duration.",
		FR: "{0} n’est ni une instruction ni une tâche. Écrivez une tâche ainsi : Nom : id, début, durée.",
	}
	tooManyDays = plan.Phrase{
		EN: "It excludes or includes more than {0} days. List fewer.",
		FR: "Il exclut ou inclut plus de {0} jours. Listez-en moins.",
	}
	noSuchID        = plan.Phrase{EN: "No task has the ID {0}.", FR: "Aucune tâche n’a l’identifiant {0}."}
	dependsOnItself = plan.Phrase{
		EN: "The dates of {0} depend on themselves, through a cycle of “after” or “until”. Break the cycle.",
		FR: "Les dates de {0} dépendent d’elles-mêmes, par un cycle de « after » ou de « until ». Rompez ce cycle.",
	}
	notAStart = plan.Phrase{
		EN: "{0} is neither a date in the format {1} nor “after” an ID.",
		FR: "{0} n’est ni une date au format {1} ni « after » suivi d’un identifiant.",
	}
	notAnEnd = plan.Phrase{
		EN: "{0} is not a date in the format {1}, a duration such as 3d, or “until” an ID.",
		FR: "{0} n’est ni une date au format {1}, ni une durée telle que 3d, ni « until » suivi d’un identifiant.",
	}
	endOutOfOrder = plan.Phrase{
		EN: "The end {0} comes before the task’s start, or after the year {1}.",
		FR: "La fin {0} précède le début de la tâche, ou dépasse l’année {1}.",
	}
)

// What reading drops or approximates.
var (
	otherDiagrams = plan.Phrase{
		EN: "Only the first gantt diagram of the page was read.",
		FR: "Seul le premier diagramme gantt de la page a été lu.",
	}
	notAnchored = plan.Phrase{
		EN: "The diagram does not give full calendar dates, so it is counted from {0}. The option start sets another day.",
		FR: "Le diagramme ne donne pas de dates complètes : il est compté à partir du {0}. L’option start fixe un autre jour.",
	}
	clicksDropped = plan.Phrase{EN: "Lines of click actions, dropped", FR: "Lignes d’actions « click », abandonnées"}
	endsStretched = plan.Phrase{
		EN: "End dates pushed back by excluded days, as Mermaid does unless they are written YYYY-MM-DD",
		FR: "Dates de fin repoussées par les jours exclus, comme le fait Mermaid sauf au format YYYY-MM-DD",
	}
	longMilestones = plan.Phrase{
		EN: "Milestones with a duration, placed at their start; the duration became a lag on what follows",
		FR: "Jalons ayant une durée, placés à leur début ; la durée devient un décalage pour ce qui suit",
	}
)

// What writing leaves out or approximates.
var (
	linksLeftOut = plan.Phrase{
		EN: "Blocks or groups with a link left out, since Mermaid can only start a task right after others",
		FR: "Blocs ou groupes ayant un lien omis, car Mermaid ne sait que démarrer une tâche juste après d’autres",
	}
	tooLongToDraw = plan.Phrase{
		EN: "The diagram has {0} characters, and Mermaid draws none over {1} unless its maxTextSize is raised. Export svg or pdf for a picture.",
		FR: "Le diagramme compte {0} caractères, et Mermaid n’en dessine aucun au-delà de {1} sans relever son maxTextSize. Exportez en svg ou en pdf pour une image.",
	}
	timesRounded = plan.Phrase{
		EN: "Blocks whose times were widened to whole days",
		FR: "Blocs dont les heures sont étendues à des journées entières",
	}
)
