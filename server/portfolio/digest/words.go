package digest

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	justText      = plan.Phrase{EN: "{0}", FR: "{0}"}
	andMore       = plan.Phrase{EN: "and {0} more", FR: "et {0} de plus"}
	nobodyNamed   = plan.Phrase{EN: "No member of your schedules is named {0}.", FR: "Aucun membre de vos plannings ne s’appelle {0}."}
	nobodyButNear = plan.Phrase{
		EN: "No member of your schedules is named {0}. The nearest: {1}.",
		FR: "Aucun membre de vos plannings ne s’appelle {0}. Les plus proches : {1}.",
	}
	takenFor      = plan.Phrase{EN: "{0} as {1}", FR: "{0} comme {1}"}
	mayBeOneOf    = plan.Phrase{EN: "{0} (perhaps {1})", FR: "{0} (peut-être {1})"}
	matchedByName = plan.Phrase{EN: "Matched across schedules by name alone: {0}.", FR: "Rapprochés d’un planning à l’autre par leur seul nom : {0}."}
	countedApart  = plan.Phrase{EN: "Counted apart, since the name leaves a doubt: {0}.", FR: "Comptés à part, car le nom laisse un doute : {0}."}
	howToSettle   = plan.Phrase{
		EN: "To settle who is who, say which person each member is⟦, with manage_members join‖⟧.",
		FR: "Pour lever le doute, dites quelle personne est chaque membre⟦, avec manage_members join‖⟧.",
	}
)
