package xer

import "github.com/palmaplan/palmaplan/layout/plan"

var severalDataDates = plan.Phrase{
	EN: "Its projects have different data dates, so the schedule has no status date. Each project’s remaining work still starts after its own.",
	FR: "Ses projets ont des dates de mise à jour différentes : le planning n’a donc pas de date d’état. Le travail restant de chacun commence toujours après la sienne.",
}

// The options that reading approximates.
var (
	otherCriticalRules = plan.Phrase{
		EN: "Projects that define critical activities otherwise than the first, whose rule they now follow",
		FR: "Projets qui définissent les activités critiques autrement que le premier, dont ils suivent désormais la règle",
	}
	actualDatesLogic = plan.Phrase{
		EN: "Activities started out of sequence under the option Actual Dates, which now follow retained logic",
		FR: "Activités commencées hors séquence sous l’option « dates réelles », qui suivent désormais la logique conservée",
	}
	finishedOutOfSequence = plan.Phrase{
		EN: "Activities finished before their predecessors; retained logic does not pass through them, so their successors no longer wait for those",
		FR: "Activités terminées avant leurs prédécesseurs ; la logique conservée ne les traverse pas, et leurs successeurs n’attendent donc plus ceux-ci",
	}
	lagFromEarlyStart = plan.Phrase{
		EN: "Waiting activities whose start-to-start lag now counts from their actual start, not their early start",
		FR: "Activités en attente dont le décalage début à début compte désormais depuis leur début réel, et non leur début au plus tôt",
	}
	expectedFinishes = plan.Phrase{
		EN: "Activities sized to end on their expected finish; their duration no longer adapts to keep that date",
		FR: "Activités dimensionnées pour finir à leur fin attendue ; leur durée ne s’adapte plus pour tenir cette date",
	}
	levelledActivities = plan.Phrase{
		EN: "Levelled activities, held at their levelled start by a constraint",
		FR: "Activités nivelées, tenues à leur début nivelé par une contrainte",
	}
	linksIgnored = plan.Phrase{
		EN: "Activities with a link from another project, dropped since the file’s options ignore such links",
		FR: "Activités ayant un lien depuis un autre projet, abandonné car les options du fichier ignorent ces liens",
	}
	resourceDependent = plan.Phrase{
		EN: "Resource-dependent activities under way, which now follow their own calendar and not their resources’",
		FR: "Activités en cours dépendantes des ressources, qui suivent désormais leur propre calendrier et non celui de leurs ressources",
	}
)
