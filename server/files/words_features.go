package files

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	modeNoun           = plan.Phrase{EN: "mode", FR: "mode"}
	statusDateNoun     = plan.Phrase{EN: "status date", FR: "date d’état"}
	ownDeadlineNoun    = plan.Phrase{EN: "overall deadline", FR: "échéance globale"}
	ownNotesNoun       = plan.Phrase{EN: "general notes", FR: "notes générales"}
	primaveraNoun      = plan.Phrase{EN: "Primavera rules", FR: "règles de Primavera"}
	longestPathNoun    = plan.Phrase{EN: "longest_path option", FR: "option longest_path"}
	optionsNoun        = plan.Phrase{EN: "scheduling options", FR: "options de planification"}
	mirrorsNoun        = plan.Phrase{EN: "links from other schedules (each is left as a milestone)", FR: "les liens venant d’autres plannings (chacun reste un jalon)"}
	pinsNoun           = plan.Phrase{EN: "pins", FR: "épingles"}
	percentagesNoun    = plan.Phrase{EN: "percentages done", FR: "pourcentages d’avancement"}
	delaysNoun         = plan.Phrase{EN: "levelling delays", FR: "retards de nivellement"}
	overridesNoun      = plan.Phrase{EN: "blocks that override retained logic", FR: "blocs qui dérogent à la logique conservée"}
	byWorkNoun         = plan.Phrase{EN: "planning by work", FR: "planification par le travail"}
	groupLimitsNoun    = plan.Phrase{EN: "groups’ earliest starts and deadlines", FR: "débuts au plus tôt et échéances des groupes"}
	projectOptionsNoun = plan.Phrase{EN: "from_finish and links_first options", FR: "options from_finish et links_first"}
	colorsNoun         = plan.Phrase{EN: "colours", FR: "couleurs"}
	seriesNoun         = plan.Phrase{EN: "series", FR: "séries"}
	repeatRulesNoun    = plan.Phrase{EN: "rules of repetition", FR: "règles de répétition"}
	spansNoun          = plan.Phrase{EN: "spanning of blocks", FR: "couverture de blocs"}
	inactiveNoun       = plan.Phrase{EN: "inactive marks", FR: "marques d’inactivité"}
	prioritiesNoun     = plan.Phrase{EN: "priorities", FR: "priorités"}
	openingsNoun       = plan.Phrase{EN: "start milestones", FR: "jalons de début"}
	assignmentsNoun    = plan.Phrase{EN: "assignments", FR: "affectations"}
	memberDetailsNoun  = plan.Phrase{EN: "capacities and roles", FR: "capacités et rôles"}
	groupMembersNoun   = plan.Phrase{EN: "groups’ own assignees", FR: "affectations propres aux groupes"}
	pinnedGroupsNoun   = plan.Phrase{EN: "pinned groups", FR: "groupes épinglés"}
)
