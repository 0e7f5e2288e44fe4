package advise

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	overloadedElsewhere = plan.Phrase{
		EN: "{0} {0|overload comes|overloads come} from other schedules alone, and must be fixed there. The first: {1}, with {2}.",
		FR: "{0} {0|surcharge ne vient|surcharges ne viennent} que d’autres plannings, et {0|se corrige|se corrigent} là-bas. La première : {1}, avec {2}.",
	}
	toLeaveOthersOut = plan.Phrase{
		EN: "This schedule alone has no overload.⟦ For it alone, give other_schedules false.‖⟧",
		FR: "Ce planning seul n’a pas de surcharge.⟦ Pour lui seul, passez other_schedules à false.‖⟧",
	}
	namesakesLeftOut = plan.Phrase{
		EN: "Not counted: members of the same names in {0} other {0|schedule|schedules}, whose work would add to the overloads.⟦ If they are the same people, give other_schedules true.‖⟧",
		FR: "Non comptés : des membres de mêmes noms dans {0} {0|autre planning|autres plannings}, dont le travail aggraverait les surcharges.⟦ Si ce sont les mêmes personnes, passez other_schedules à true.‖⟧",
	}
)
