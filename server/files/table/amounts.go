package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

var units = lookup(map[string]string{
	"d":  "d,day,days,dy,dys,wd,j,jr,jrs,jour,jours,journee,journees,dia,dias,t,tag,tage,tagen,at,arbeitstag,arbeitstage,g,giorno,giorni",
	"w":  "w,wk,wks,week,weeks,s,sm,sem,sems,semaine,semaines,semana,semanas,wo,woche,wochen,settimana,settimane",
	"h":  "h,hr,hrs,hour,hours,heure,heures,hora,horas,std,stunde,stunden,ora,ore",
	"m":  "m,mn,min,mins,minute,minutes,minuto,minutos,minuten,minuti",
	"mo": "mo,mon,mons,month,months,mois,mes,meses,monat,monate,mese,mesi",
})

var (
	workingWords = []string{"working", "work", "business", "ouvre", "ouvres", "ouvrables", "habiles", "laborables", "util", "uteis"}
	elapsedWords = []string{
		"elapsed", "calendar", "ecoule", "ecoules", "ecoulee", "ecoulees", "calendaire", "calendaires",
		"transcurridos", "transcurridas", "naturales", "decorridos", "decorridas", "corridos",
	}
)

// unitOf gives the core's spelling of a folded unit, with Microsoft Project's marks of elapsed time: edays, fTage, jé, díast.
func unitOf(word string) string {
	if unit := units[word]; unit != "" || len(word) < 2 {
		return unit
	}
	if unit := units[word[1:]]; unit != "" && strings.ContainsAny(word[:1], "ef") {
		return "e" + unit
	}
	if unit := units[word[:len(word)-1]]; unit != "" && strings.ContainsAny(word[len(word)-1:], "etd") {
		return "e" + unit
	}
	return ""
}

// foreignUnits would be misread as days.
var foreignUnits = strings.Fields("year years yr yrs an ans annees ano anos jahre jahren anni quarters trimestres quartale sprint sprints seconds secs secondes segundos sekunden")

func namesForeignUnit(heading string) bool {
	return slices.ContainsFunc(letters(heading), func(word string) bool { return slices.Contains(foreignUnits, word) })
}

func letters(text string) []string {
	return strings.FieldsFunc(layout.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// unitIn finds the unit among some words, such as "Duration (calendar days)".
func unitIn(text string) (unit string) {
	words := letters(text)
	for _, word := range words {
		if found := unitOf(word); found != "" && (unit != "d" || word != "h") { // j/h is a person's day
			unit = found
		}
	}
	if unit != "" && unit[0] != 'e' && slices.ContainsFunc(words, func(word string) bool { return slices.Contains(elapsedWords, word) }) {
		return "e" + unit
	}
	return unit
}

var (
	unitWords  = regexp.MustCompile(`\pL[\pL .]*`)
	scientific = regexp.MustCompile(`^\d[\d.,]*[eE][+-]\d\d?$`)
	thousands  = regexp.MustCompile(`^[1-9]\d?\.\d{3}\b`) // or three decimals, where the point is the decimal mark
)

// amount reads a duration or lag in any of the languages. A bare number takes the unit given, or else days.
func amount(text, unit string) (plan.Amount, error) {
	parsed, err := plan.ParseAmount(plainAmount(text, unit))
	if err != nil {
		return parsed, intake.Invalid(&notADuration, plan.Quoted(text))
	}
	return parsed, nil
}

// plainAmount respells an amount for plan.ParseAmount, which refuses what comes of a text that is not one.
func plainAmount(text, unit string) string {
	plain := strings.TrimRight(strings.ReplaceAll(text, "−", "-"), "? ") // Microsoft Project marks an estimate with "?"
	plain = strings.TrimPrefix(plain, "~")                               // and Smartsheet with "~"
	if len(plain) > 3 && scientific.MatchString(plain) {
		number, _ := intake.Number(plain)
		plain = strconv.FormatFloat(number, 'f', -1, 64)
	}
	if !strings.ContainsFunc(plain, func(r rune) bool { return unicode.IsLetter(r) || r == '%' }) {
		plain += unit
	} else {
		plain = unitWords.ReplaceAllStringFunc(layout.Fold(strings.ReplaceAll(plain, "(s)", "")), func(words string) string {
			for _, word := range letters(words) {
				if unitOf(word) == "" && !slices.Contains(workingWords, word) && !slices.Contains(elapsedWords, word) {
					return "?"
				}
			}
			return unitIn(words)
		})
	}
	return plain
}
