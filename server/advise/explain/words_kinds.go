package explain

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	isInactive = plan.Phrase{
		EN: "It is inactive: it stays where it was, holds nothing back, and counts in no date, workload or cost.",
		FR: "Il est inactif : il reste où il était, ne retient rien, et ne compte dans aucune date, charge ni coût.",
	}
	spansOthers = plan.Phrase{
		EN: "It spans others: its start follows {0}, and its end follows {1}. It holds nothing back, and has no float.",
		FR: "Il couvre d’autres blocs : son début suit {0}, et sa fin suit {1}. Il ne retient rien, et n’a pas de marge.",
	}
	spanIsHeld = plan.Phrase{
		EN: "It spans others, but no longer follows them, since it is finished, pinned or locked.",
		FR: "Il couvre d’autres blocs mais ne les suit plus, car il est terminé, épinglé ou verrouillé.",
	}
	scheduleStart  = plan.Phrase{EN: "the schedule’s first block", FR: "le premier bloc du planning"}
	scheduleFinish = plan.Phrase{EN: "the schedule’s finish", FR: "la fin du planning"}
	actualStart    = plan.Phrase{EN: "what was recorded", FR: "ce qui a été saisi"}
	firstOf        = plan.Phrase{EN: "the first of {0}", FR: "le premier de {0}"}
	lastOf         = plan.Phrase{EN: "the last of {0}", FR: "le dernier de {0}"}
	others         = plan.Phrase{EN: "{0} more", FR: "{0} de plus"}
	asItIs         = plan.Phrase{EN: "{0}", FR: "{0}"}
)

var (
	lastsAsNeeded = plan.Phrase{
		EN: "It is planned by work, with {0} to do, and lasts until {1} {2|is|are} done.",
		FR: "Il est planifié par le travail, avec {0} à faire, et dure jusqu’à ce que {1} {2|ait|aient} fini.",
	}
	nobodyWorks = plan.Phrase{
		EN: "It is planned by work, with {0} to do and nobody assigned, so it lasts as long as one person would need at full time.",
		FR: "Il est planifié par le travail, avec {0} à faire et personne d’affecté : il dure donc le temps qu’il faudrait à une personne à temps plein.",
	}
	partIs      = plan.Phrase{EN: "{0} is done on {2}: {1}.", FR: "{0} finit le {2} : {1}."}
	worksAt     = plan.Phrase{EN: "{0} of work at {1}%", FR: "{0} de travail à {1} %"}
	joinsAfter  = plan.Phrase{EN: "after a delay of {0}", FR: "après un délai de {0}"}
	ownWeek     = plan.Phrase{EN: "with a week of their own ({0})", FR: "avec sa propre semaine ({0})"}
	ownCalendar = plan.Phrase{EN: "on calendar {0}", FR: "sur le calendrier {0}"}
	isAway      = plan.Phrase{EN: "away from {0} to {1}", FR: "absence du {0} au {1}"}
)
