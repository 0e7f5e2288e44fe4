package ical

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	damaged = plan.Phrase{
		EN: "The calendar is damaged or cut short ({0}). Export it again.",
		FR: "Le calendrier est abîmé ou tronqué ({0}). Exportez-le de nouveau.",
	}
	inEvent  = plan.Phrase{EN: "Event {0}, {1}: {2}", FR: "Événement {0}, {1} : {2}"}
	notADate = plan.Phrase{
		EN: "{0} is not a date, such as 20270301 or 20270301T080000.",
		FR: "{0} n’est pas une date, telle que 20270301 ou 20270301T080000.",
	}
	notADuration = plan.Phrase{EN: "{0} is not a duration, such as P1D.", FR: "{0} n’est pas une durée, telle que P1D."}
	notARule     = plan.Phrase{
		EN: "{0} is not a daily, weekly, monthly or yearly recurrence.",
		FR: "{0} n’est pas une récurrence quotidienne, hebdomadaire, mensuelle ou annuelle.",
	}
	endsBeforeStart = plan.Phrase{EN: "Its end, {0}, comes before its start.", FR: "Sa fin, {0}, précède son début."}
	tooManyDays     = plan.Phrase{
		EN: "The calendar has more than {0} occurrences. Export fewer years.",
		FR: "Le calendrier compte plus de {0} occurrences. Exportez moins d’années.",
	}
)

// What reading drops or approximates.
var (
	cancelled   = plan.Phrase{EN: "Cancelled events, left out", FR: "Événements annulés, ignorés"}
	observances = plan.Phrase{EN: "Observances, which are not days off, left out", FR: "Célébrations qui ne sont pas chômées, ignorées"}
	tooShort    = plan.Phrase{EN: "Events of less than seven hours, left out", FR: "Événements de moins de sept heures, ignorés"}
	widened     = plan.Phrase{
		EN: "Events with times of day, widened to whole days",
		FR: "Événements avec des heures, étendus à des journées entières",
	}
	outOfRange = plan.Phrase{EN: "Events outside the supported years, left out", FR: "Événements hors des années prises en charge, ignorés"}
	endless    = plan.Phrase{
		EN: "Endless recurrences, followed for ten more years",
		FR: "Récurrences sans fin, suivies pendant dix ans encore",
	}
)
