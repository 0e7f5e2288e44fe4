package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	oneSharingChange = plan.Phrase{
		EN: "Ask for one change at a time: email with role; or link, with days and filter if needed; or revoke.",
		FR: "Demandez une seule modification à la fois : email avec role ; ou link, avec days et filter au besoin ; ou revoke.",
	}
	// roleSet is indexed by role.
	roleSet = [...]plan.Phrase{
		{EN: "{0} has no access any more.", FR: "{0} n’a plus accès."},
		{EN: "{0} can now read the schedule.", FR: "{0} peut maintenant lire le planning."},
		{EN: "{0} can now edit the schedule.", FR: "{0} peut maintenant modifier le planning."},
		{EN: "{0} is now an owner of the schedule.", FR: "{0} est maintenant propriétaire du planning."},
	}
	shareMade = plan.Phrase{
		EN: "Anyone who has the link {0} can read it until {3}. It shows {1} of {2} {2|block|blocks} now.",
		FR: "Quiconque a le lien {0} peut le consulter jusqu’au {3}. Il montre pour l’instant {1} {1|bloc|blocs} sur {2}.",
	}
	shareHolds     = plan.Phrase{EN: "They are: {0}.", FR: "À savoir : {0}."}
	shareRevoked   = plan.Phrase{EN: "The link {0} no longer works.", FR: "Le lien {0} ne fonctionne plus."}
	accessListed   = plan.Phrase{EN: "Nothing changed in the access to {0}.", FR: "Rien n’a changé dans l’accès à {0}."}
	accessHeading  = plan.Phrase{EN: "Who has access:", FR: "Qui a accès :"}
	shareShows     = plan.Phrase{EN: "shows only {0}", FR: "ne montre que {0}"}
	shareFieldsAre = plan.Phrase{EN: "Custom fields shown: {0}.", FR: "Champs personnalisés montrés : {0}."}
	shareUntil     = plan.Phrase{EN: "until {0}", FR: "jusqu’au {0}"}
)
