package scene

import "github.com/palmaplan/palmaplan/layout/plan"

// NothingMatches says that a filter keeps nothing.
var NothingMatches = plan.Phrase{EN: "Nothing matches this filter.", FR: "Rien ne correspond à ce filtre."}

var (
	nothingPlanned  = plan.Phrase{EN: "Nothing is planned yet.", FR: "Rien n’est encore planifié."}
	nothingInWindow = plan.Phrase{EN: "Nothing is planned on these dates.", FR: "Rien n’est planifié à ces dates."}
	noMembers       = plan.Phrase{EN: "This schedule has no members yet.", FR: "Ce planning n’a pas encore de membres."}
	moreLines       = plan.Phrase{EN: "Show {0} more {0|line|lines}", FR: "Voir {0} {0|autre ligne|autres lignes}"}
	blocksMove      = plan.Phrase{EN: "{0} blocks move", FR: "{0} blocs bougent"}
	finishStays     = plan.Phrase{EN: "Finish stays {0}", FR: "Fin inchangée : {0}"}
	finishMoves     = plan.Phrase{EN: "Finish {0} ({1})", FR: "Fin le {0} ({1})"}
)
