package fixes

import "github.com/palmaplan/palmaplan/layout/plan"

var approaches = [...]plan.Phrase{
	Resequence:        {EN: "Delay blocks in the order that finishes soonest", FR: "Retarder des blocs dans l’ordre qui finit le plus tôt"},
	KeepOrder:         {EN: "Delay blocks and keep their present order", FR: "Retarder des blocs en gardant leur ordre actuel"},
	Compact:           {EN: "Bring blocks forward into the gaps", FR: "Avancer des blocs dans les creux"},
	Pause:             {EN: "Pause work during the absences", FR: "Suspendre le travail pendant les absences"},
	Wait:              {EN: "Start blocks after the absences", FR: "Commencer les blocs après les absences"},
	Push:              {EN: "Move the successors later", FR: "Retarder les successeurs"},
	Pull:              {EN: "Move the predecessors earlier where there is room", FR: "Avancer les prédécesseurs là où il y a de la place"},
	StandIn:           {EN: "Hand blocks to stand-ins", FR: "Confier des blocs à des remplaçants"},
	Shorten:           {EN: "Shorten blocks", FR: "Raccourcir des blocs"},
	StandInAndShorten: {EN: "Hand blocks to stand-ins and shorten some", FR: "Confier des blocs à des remplaçants et en raccourcir"},
}

var (
	oversized = plan.Phrase{
		EN: "{0} needs {1}% of {2}, whose capacity is {3}%: no dates can fix that. Lower the share with assign, raise the capacity, or name a stand-in.",
		FR: "{0} demande {1} % de {2}, dont la capacité est de {3} % : aucune date n’y change rien. Baissez la part avec assign, augmentez la capacité ou nommez un remplaçant.",
	}
	standInTooSmall = plan.Phrase{
		EN: "{0} cannot stand in: their capacity is {1}%, and the blocks need {2}% or more.",
		FR: "{0} ne peut pas remplacer : sa capacité est de {1} %, et les blocs demandent au moins {2} %.",
	}
	unsoundDate = plan.Phrase{
		EN: "The present end, {0}, is sooner only because it overlooks overloads, absences or violated links.",
		FR: "La fin actuelle, le {0}, n’est plus tôt que parce qu’elle ignore des surcharges, des absences ou des liens violés.",
	}
	noCutIsEnough = plan.Phrase{
		EN: "No way was found to meet the date by shortening blocks.",
		FR: "Aucun moyen n’a été trouvé de tenir la date en raccourcissant des blocs.",
	}
	removesWork = plan.Phrase{
		EN: "These cuts remove {0} of work: any saving comes from not doing it.",
		FR: "Ces réductions retirent {0} de travail : toute économie vient de ce qu’il n’est pas fait.",
	}
	beforeStart = plan.Phrase{EN: "{0} is before the schedule’s start, {1}.", FR: "Le {0} précède le début du planning, le {1}."}
	beforeToday = plan.Phrase{EN: "{0} is already past: today is {1}.", FR: "Le {0} est déjà passé : nous sommes le {1}."}
	wouldBreak  = plan.Phrase{EN: "In the best dates found, {0}: {1}.", FR: "Avec les meilleures dates trouvées, {0} : {1}."}
	wouldMove   = plan.Phrase{EN: "{0} would have to move.", FR: "Il faudrait déplacer {0}."}
	stays       = plan.Phrase{EN: "{0}: {1}.", FR: "{0} : {1}."}
	list        = plan.Phrase{EN: "{0}", FR: "{0}"}
	sentence    = plan.Phrase{EN: "{0}.", FR: "{0}."}
	couldStart  = plan.Phrase{EN: "{0}; the best start for {1} is {2}", FR: "{0} ; le meilleur début possible pour {1} est le {2}"}
	noRoom      = plan.Phrase{EN: "the blocks around it leave no room", FR: "les blocs voisins ne laissent pas de place"}
)

var (
	isFinished       = plan.Phrase{EN: "{0} is finished", FR: "{0} est terminé"}
	isKept           = plan.Phrase{EN: "{0} was asked not to move", FR: "{0} ne doit pas bouger, comme demandé"}
	followsElsewhere = plan.Phrase{EN: "{0} follows another schedule", FR: "{0} suit un autre planning"}
	isLocked         = plan.Phrase{EN: "{0} is locked", FR: "{0} est verrouillé"}
	isPinned         = plan.Phrase{EN: "{0} is pinned", FR: "{0} est épinglé"}
	hasStarted       = plan.Phrase{EN: "{0} has started", FR: "{0} a commencé"}
	isConstrained    = plan.Phrase{EN: "{0} has the constraint {1}", FR: "{0} a la contrainte {1}"}

	overflows = plan.Phrase{
		EN: "{0} has more of their work than its duration holds, so lengthen it or plan it by work",
		FR: "{0} lui donne plus de travail que sa durée n’en contient : allongez-le, ou planifiez-le par le travail",
	}
	movesElsewhere = plan.Phrase{EN: "{0} can only be moved there", FR: "{0} ne peut être déplacé que là-bas"}
	hasTopPriority = plan.Phrase{EN: "{0} has priority {1}, so it never moves", FR: "{0} a la priorité {1}, et ne bouge donc jamais"}
	spansOthers    = plan.Phrase{
		EN: "{0} spans other blocks and follows them, so only other shares or people can help",
		FR: "{0} couvre d’autres blocs et les suit : seules d’autres parts ou d’autres personnes y changeraient quelque chose",
	}

	groupNotBefore     = plan.Phrase{EN: "{0} may not start before {1}", FR: "{0} ne peut pas commencer avant le {1}"}
	startsWithSchedule = plan.Phrase{EN: "{0} already starts with the schedule, on {1}", FR: "{0} commence déjà avec le planning, le {1}"}
	outsideEvent       = plan.Phrase{EN: "{0} is a milestone set on {1} that follows nothing", FR: "{0} est un jalon fixé au {1}, sans prédécesseur"}
	delayedOnPurpose   = plan.Phrase{
		EN: "{0} was put back to {1}, which is taken as a fact: move it first if it can come sooner",
		FR: "{0} a été repoussé au {1}, ce qui est tenu pour acquis : déplacez-le d’abord s’il peut venir plus tôt",
	}
	notInThePast = plan.Phrase{
		EN: "{0} starts on {1}, and cannot go back before today or the status date",
		FR: "{0} commence le {1} et ne peut pas reculer avant aujourd’hui ou la date d’état",
	}
)

var (
	longestChain = plan.Phrase{
		EN: "A chain of {0} {0|block sets|blocks sets} the end: {1}.",
		FR: "Une chaîne de {0} {0|bloc|blocs} fixe la fin : {1}.",
	}
	chainStep      = plan.Phrase{EN: "{0} ({1}, {2})", FR: "{0} ({1}, {2})"}
	chainGap       = plan.Phrase{EN: "…", FR: "…"}
	chainJoin      = plan.Phrase{EN: "{0} > {1}", FR: "{0} > {1}"}
	isPaused       = plan.Phrase{EN: "{0} pauses while a member is away or taken.", FR: "{0} s’interrompt tant qu’un membre est absent ou pris."}
	waitsForMember = plan.Phrase{EN: "{0} waits for {1} to finish {2}.", FR: "{0} attend que {1} termine {2}."}
	waitsForReturn = plan.Phrase{EN: "{0} waits for {1} to be back.", FR: "{0} attend le retour de {1}."}
)

var (
	tooManyPauses = plan.Phrase{
		EN: "A fix adds at most {0} pauses, and these blocks cross more absences than that. Put recurring days off in a calendar instead.",
		FR: "Une correction ajoute au plus {0} pauses, et ces blocs croisent davantage d’absences. Mettez plutôt les jours de repos récurrents dans un calendrier.",
	}
	tooEntangled = plan.Phrase{
		EN: "No fix was ready {0} seconds after the time given. Name in keep the blocks that need not move, or split the schedule.",
		FR: "Aucune correction n’était prête {0} secondes après le temps accordé. Nommez dans keep les blocs à laisser en place, ou scindez le planning.",
	}
)
