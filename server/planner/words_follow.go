package planner

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	followingStays = plan.Phrase{
		EN: "That change only followed a person or another schedule, so it cannot be undone here. Undo it where it was made.",
		FR: "Cette modification n’a fait que suivre une personne ou un autre planning : elle ne s’annule pas ici. Annulez-la là où elle a été faite.",
	}
	onlyThisSchedule = plan.Phrase{
		EN: "This link or token opens only one schedule, so it cannot link from another.",
		FR: "Ce lien ou ce jeton n’ouvre qu’un planning : il ne permet pas de lier depuis un autre.",
	}
	cannotReadSource = plan.Phrase{
		EN: "Nothing written: only someone who can read its schedule may link from {0}.",
		FR: "Rien n’est écrit : seule une personne qui peut lire son planning peut lier depuis {0}.",
	}
	cycleAcross = plan.Phrase{
		EN: "{0} would wait for itself: another schedule follows it, and leads back here through {1}. Remove a link of that loop first.",
		FR: "{0} s’attendrait lui-même : un autre planning le suit, et ramène ici par {1}. Retirez d’abord un lien de cette boucle.",
	}
)
