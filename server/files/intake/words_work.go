package intake

import "github.com/palmaplan/palmaplan/layout/plan"

// These head a count and a list of names.
var (
	spansFitted = plan.Phrase{
		EN: "Tasks that span others but had other dates than theirs, and now fit them",
		FR: "Tâches qui en couvrent d’autres mais n’avaient pas leurs dates, et les prennent désormais",
	}
	fieldsDropped = plan.Phrase{
		EN: "Custom fields beyond the most that a schedule holds, dropped",
		FR: "Champs personnalisés au-delà du maximum d’un planning, abandonnés",
	}
	valuesDropped = plan.Phrase{
		EN: "Tasks with a value that does not fit its custom field, dropped",
		FR: "Tâches dont une valeur ne convient pas à son champ personnalisé, abandonnée",
	}
	baselinesPriced = plan.Phrase{
		EN: "Baselines that hold no cost, priced at today’s rates",
		FR: "Références sans aucun coût, chiffrées aux taux actuels",
	}
	costsDiffer = plan.Phrase{
		EN: "Tasks whose cost, worked out from their resources and rates, is not the one in the file",
		FR: "Tâches dont le coût, calculé d’après leurs ressources et leurs taux, n’est pas celui du fichier",
	}
	actualCostsDiffer = plan.Phrase{
		EN: "Tasks whose actual cost now follows the work done, and is not the one in the file",
		FR: "Tâches dont le coût réel suit désormais le travail fait, et n’est pas celui du fichier",
	}
	workDisagrees = plan.Phrase{
		EN: "Tasks whose finish is not the one that their people’s work gives; it will change when they move",
		FR: "Tâches dont la fin n’est pas celle que donne le travail de leurs ressources ; elle changera à leur déplacement",
	}
	durationsOutrankEnds = plan.Phrase{
		EN: "Tasks whose finish, given here, disagrees with their duration; the finish was worked out again",
		FR: "Tâches dont la fin, indiquée ici, est en désaccord avec la durée ; la fin est recalculée",
	}
)
