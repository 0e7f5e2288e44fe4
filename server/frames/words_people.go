package frames

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	personWord = plan.Phrase{EN: "Shares capacity, week and absences as", FR: "Partage capacité, semaine et absences en tant que"}
	personHint = plan.Phrase{EN: "Their full name in all schedules", FR: "Son nom complet dans tous les plannings"}
)
