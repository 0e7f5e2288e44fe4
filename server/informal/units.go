package informal

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
)

// Lookup maps each of the comma-separated spellings to its meaning.
func Lookup[T comparable](spellings map[T]string) map[string]T {
	words := map[string]T{}
	for meaning, list := range spellings {
		for word := range strings.SplitSeq(list, ",") {
			words[word] = meaning
		}
	}
	return words
}

var units = Lookup(map[string]string{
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

// UnitOf gives the core's spelling of a folded unit, with Microsoft Project's marks of elapsed time: edays, fTage, jé, díast.
func UnitOf(word string) string {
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

// Words gives the runs of Words in a text, in lower case and without accents.
func Words(text string) []string {
	return strings.FieldsFunc(layout.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// UnitIn finds the unit among some words, such as "Duration (calendar days)".
func UnitIn(text string) (unit string) {
	words := Words(text)
	for _, word := range words {
		if found := UnitOf(word); found != "" && (unit != "d" || word != "h") { // j/h is a person's day
			unit = found
		}
	}
	if unit != "" && unit[0] != 'e' && slices.ContainsFunc(words, func(word string) bool { return slices.Contains(elapsedWords, word) }) {
		return "e" + unit
	}
	return unit
}

var (
	unitWords  = LazyPattern(`\pL[\pL .]*`)
	scientific = regexp.MustCompile(`^\d[\d.,]*[eE][+-]\d\d?$`)
)

// PlainAmount respells an amount for plan.ParseAmount, which refuses the result if the text is no amount.
// A bare number takes the unit given.
func PlainAmount(text, unit string) string {
	plain := strings.TrimRight(strings.ReplaceAll(text, "−", "-"), "? ") // Microsoft Project marks an estimate with "?"
	plain = strings.TrimPrefix(plain, "~")                               // and Smartsheet with "~"
	if len(plain) > 3 && scientific.MatchString(plain) {
		number, err := strconv.ParseFloat(strings.Replace(plain, ",", ".", 1), 64)
		if err != nil {
			number = 0
		}
		plain = strconv.FormatFloat(number, 'f', -1, 64)
	}
	if strings.HasSuffix(plain, "e%") { // a lag in elapsed percent, which has no other spelling
		return plain
	}
	if !strings.ContainsFunc(plain, func(r rune) bool { return unicode.IsLetter(r) || r == '%' }) {
		plain += unit
	} else {
		plain = unitWords().ReplaceAllStringFunc(layout.Fold(strings.ReplaceAll(plain, "(s)", "")), func(words string) string {
			for _, word := range Words(words) {
				if UnitOf(word) == "" && !slices.Contains(workingWords, word) && !slices.Contains(elapsedWords, word) {
					return "?"
				}
			}
			return UnitIn(words)
		})
	}
	return plain
}
