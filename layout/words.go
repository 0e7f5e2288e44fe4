package layout

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	cycleOfLinks = plan.Phrase{
		EN: "These links would form a cycle: {0}. Remove or reverse one of them.",
		FR: "Ces liens formeraient un cycle : {0}. Supprimez ou inversez l’un d’eux.",
	}
	cycleThroughGroup = plan.Phrase{
		EN: "These links would form a cycle: {0}. A link on a group applies to every block inside it. Remove or reverse one of the links.",
		FR: "Ces liens formeraient un cycle : {0}. Un lien sur un groupe vaut pour tous ses blocs. Supprimez ou inversez l’un des liens.",
	}
)

var (
	notFound = plan.Phrase{
		EN: "No {0} ⟦has the name or ID {1}. Look it up with find_items or get_schedule.‖is named {1}.⟧",
		FR: "Nom ou identifiant de {0} inconnu : {1}.⟦ Cherchez-le avec find_items ou get_schedule.⟧",
	}
	notFoundButNear = plan.Phrase{
		EN: "No {0} has the name or ID {1}. Did you mean {2}?",
		FR: "Nom ou identifiant de {0} inconnu : {1}. Vouliez-vous dire {2} ?",
	}
	otherKind = plan.Phrase{
		EN: "No {0} has the name or ID {1}: that is the {2} {3}.",
		FR: "Nom ou identifiant de {0} inconnu : {1}. C’est un autre type d’élément : {2} {3}.",
	}
	ambiguousName = plan.Phrase{EN: "{0} names {1} items. Use an ID: {2}.", FR: "{0} désigne {1} éléments. Utilisez un identifiant : {2}."}
	candidateFrom = plan.Phrase{EN: "{0} from {1}", FR: "{0} dès le {1}"}
	candidateIn   = plan.Phrase{EN: "{0} in {1}", FR: "{0} dans {1}"}
)

var (
	unknownFilterKey = plan.Phrase{
		EN: "{0} is not a filter key. The keys are: {1}. Put text that holds a colon in quotes.",
		FR: "{0} n’est pas une clé de filtre. Les clés sont : {1}. Mettez entre guillemets un texte qui contient deux-points.",
	}
	unknownFilterValue = plan.Phrase{
		EN: "{0} is not a value of {1}:. Use one of: {2}.",
		FR: "{0} n’est pas une valeur de {1}:. Utilisez l’une de : {2}.",
	}
	filterValueMissing = plan.Phrase{
		EN: "{0}: needs a value right after the colon, in quotes if it has spaces.",
		FR: "{0}: doit être suivi d’une valeur, entre guillemets si elle contient des espaces.",
	}
	filterTooLong = plan.Phrase{EN: "A filter has at most {0} terms.", FR: "Un filtre compte au plus {0} termes."}
)

var (
	riskViolated    = plan.Phrase{EN: "{0} is violated by {1}", FR: "{0} : violé de {1}"}
	riskAbsence     = plan.Phrase{EN: "{0} loses {1} to the absence of {2}", FR: "{0} perd {1} pendant l’absence de {2}"}
	riskDeadline    = plan.Phrase{EN: "{0} misses its deadline by {1}", FR: "{0} dépasse son échéance de {1}"}
	riskViolatedOff = plan.Phrase{EN: "{0} is violated, by time off only", FR: "{0} : violé, de temps chômé seulement"}
	riskDeadlineOff = plan.Phrase{EN: "{0} misses its deadline of {1}: it ends on {2}", FR: "{0} dépasse son échéance du {1} : fin le {2}"}
	riskConstraint  = plan.Phrase{EN: "{0} breaks its {2} constraint by {1}", FR: "{0} enfreint sa contrainte {2} de {1}"}
	theSchedule     = plan.Phrase{EN: "the schedule", FR: "le planning"}
)
