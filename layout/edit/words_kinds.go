package edit

import "github.com/palmaplan/palmaplan/layout/plan"

// Of inactive, spanning and recurring blocks.
var (
	priorityOutOfRange     = plan.Phrase{EN: "A priority runs from 1 to {0}.", FR: "Une priorité va de 1 à {0}."}
	startedStaysActive     = plan.Phrase{EN: "{0} has started, so it cannot be inactive. Clear its progress first.", FR: "{0} a commencé et ne peut pas être inactif. Effacez d’abord son avancement."}
	spansASpan             = plan.Phrase{EN: "{0} itself spans others. Name those instead.", FR: "{0} couvre lui-même d’autres blocs. Nommez plutôt ceux-ci."}
	linkedAround           = plan.Phrase{EN: "{0} now follows {1}, since {2} no longer holds it back.", FR: "{0} suit désormais {1}, puisque {2} ne le retient plus."}
	spanFollows            = plan.Phrase{EN: "{0} spans other blocks, so it takes its dates from them.", FR: "{0} couvre d’autres blocs, et tient donc ses dates d’eux."}
	groupFollowsBlocks     = plan.Phrase{EN: "{0} is a group, and takes its dates from its blocks. Resize one of them.⟦ move_periods moves them all, and propose_fixes goal=date with it as target finds which to shorten.⟧", FR: "{0} est un groupe, et tient ses dates de ses blocs. Redimensionnez l’un d’eux.⟦ move_periods les déplace tous, et propose_fixes goal=date, avec lui pour target, trouve lesquels raccourcir.⟧"}
	notARepeat             = plan.Phrase{EN: "{0} is not a way to repeat. Use daily, weekly, monthly, yearly, or such as “every 2 weeks”.", FR: "{0} n’est pas une répétition. Utilisez quotidien, hebdomadaire, mensuel, annuel, ou par exemple « toutes les 2 semaines »."}
	repeatNeedsUntil       = plan.Phrase{EN: "Say until when it repeats.", FR: "Indiquez jusqu’à quand il se répète."}
	seriesCannotSpan       = plan.Phrase{EN: "A recurring block cannot span others.", FR: "Un bloc récurrent ne peut pas en couvrir d’autres."}
	tooManyOccurrences     = plan.Phrase{EN: "A series has at most {0} occurrences.", FR: "Une série a au plus {0} occurrences."}
	occurrenceMoved        = plan.Phrase{EN: "{0} is a day off, so that occurrence is on {1}.", FR: "Le {0} est chômé : cette occurrence a lieu le {1}."}
	seriesHas              = plan.Phrase{EN: "Occurrences of {0}: {1}, the last on {2}.", FR: "Occurrences de {0} : {1}, la dernière le {2}."}
	severalSeries          = plan.Phrase{EN: "{0} holds several series. Name one of their occurrences.", FR: "{0} contient plusieurs séries. Nommez l’une de leurs occurrences."}
	notASeries             = plan.Phrase{EN: "{0} is not a recurring block.", FR: "{0} n’est pas un bloc récurrent."}
	startedOccurrencesStay = plan.Phrase{EN: "Occurrences that have started, and stay as they are: {0}.", FR: "Occurrences commencées, qui restent telles quelles : {0}."}
	seriesOver             = plan.Phrase{EN: "Every occurrence of this series has started.", FR: "Toutes les occurrences de cette série ont commencé."}
	seriesHasNoRule        = plan.Phrase{EN: "This series came without its rule. Say how it repeats.", FR: "Cette série est arrivée sans sa règle. Indiquez comment elle se répète."}
)
