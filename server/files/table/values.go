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

// lookup maps each of the comma-separated spellings to its meaning.
func lookup[T comparable](spellings map[T]string) map[string]T {
	words := map[string]T{}
	for meaning, list := range spellings {
		for word := range strings.SplitSeq(list, ",") {
			words[word] = meaning
		}
	}
	return words
}

var units = lookup(map[string]string{
	"d":  "d,day,days,dy,dys,wd,j,jr,jrs,jour,jours,dia,dias,t,tag,tage,tagen,at,arbeitstag,arbeitstage,g,giorno,giorni",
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
	parsed, err := plan.ParseAmount(PlainAmount(text, unit))
	if err != nil {
		return parsed, intake.Invalid(&notADuration, plan.Quoted(text))
	}
	return parsed, nil
}

// PlainAmount respells an amount for plan.ParseAmount, which refuses what comes of a text that is not one.
func PlainAmount(text, unit string) string {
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

var answers = lookup(map[bool]string{
	true: "yes,y,true,1,x,oui,o,vrai,si,sim,verdadero,verdadeiro,ja,wahr,✓,✔," +
		"manually scheduled,planifie manuellement,programada manualmente,agendada manualmente,manuell geplant",
	false: "no,n,false,0,non,faux,nao,falso,nein,falsch," +
		"auto scheduled,planifie automatiquement,programada automaticamente,agendada automaticamente,automatisch geplant",
})

var statuses = lookup(map[plan.Status]string{
	plan.ToDo: "to do,todo,open,new,not started,planned,backlog,pending,future task,a faire,non commence,prevu,planifie,pendiente,por hacer," +
		"no iniciado,a fazer,nao iniciado,pendente,offen,geplant,nicht begonnen",
	plan.Doing: "doing,in progress,started,active,ongoing,en cours,en curso,en progreso,em andamento,em curso,in arbeit,in bearbeitung",
	plan.Done: "done,complete,completed,closed,resolved,finished,termine,terminee,fait,acheve,achevee,hecho,completado,completada,terminado," +
		"finalizado,concluido,concluida,feito,erledigt,fertig,abgeschlossen",
})

type rowType uint8

const (
	taskRow rowType = iota
	groupRow
	milestoneRow
)

var rowTypes = lookup(map[rowType]string{
	taskRow:      "task,block,activity,tache,bloc,tarea,tarefa,vorgang,aufgabe",
	groupRow:     "group,summary,groupe,recapitulative,grupo,resumen,resumo,gruppe,sammelvorgang",
	milestoneRow: "milestone,start milestone,finish milestone,jalon,hito,marco,meilenstein",
})

var constraints = lookup(map[plan.ConstraintKind]string{
	plan.AsSoonAsPossible:    "asap,as soon as possible,des que possible,lo antes posible,o mais breve possivel,so fruh wie moglich",
	plan.AsLateAsPossible:    "alap,as late as possible,le plus tard possible,lo mas tarde posible,o mais tarde possivel,so spat wie moglich",
	plan.MustStartOn:         "mso,must start on,doit commencer le,debe comenzar el,deve iniciar em,muss anfangen am",
	plan.MustFinishOn:        "mfo,must finish on,doit finir le,debe finalizar el,deve terminar em,muss enden am",
	plan.StartNoEarlierThan:  "snet,start no earlier than,debut au plus tot le,no comenzar antes del,nao iniciar antes de,anfang nicht fruher als",
	plan.StartNoLaterThan:    "snlt,start no later than,debut au plus tard le,no comenzar despues del,nao iniciar depois de,anfang nicht spater als",
	plan.FinishNoEarlierThan: "fnet,finish no earlier than,fin au plus tot le,no finalizar antes del,nao terminar antes de,ende nicht fruher als",
	plan.FinishNoLaterThan:   "fnlt,finish no later than,fin au plus tard le,no finalizar despues del,nao terminar depois de,ende nicht spater als",
})

func known[T any](words map[string]T) func(string) bool {
	return func(text string) bool {
		_, ok := words[layout.Fold(text)]
		return ok
	}
}

// valueChecks tell, for the fields whose headings are common words, whether a value is of the field's kind.
var valueChecks = [fieldCount]func(string) bool{
	fieldProgress:   func(text string) bool { _, _, ok := percentage(text); return ok },
	fieldLevel:      func(text string) bool { _, err := strconv.ParseUint(text, 10, 8); return err == nil },
	fieldColor:      func(text string) bool { return plan.ValidColor(color(text)) },
	fieldMilestone:  known(answers),
	fieldPinned:     known(answers),
	fieldType:       known(rowTypes),
	fieldConstraint: known(constraints),
	fieldLine:       func(text string) bool { _, isNumber := plainNumber(text); return !isNumber },
}

func color(text string) string { return strings.Replace(layout.Fold(text), "gray", "grey", 1) }

// percentage reads "50%", "0,5", "50" or "yes". It is bare if it could be either a percentage or a fraction.
func percentage(text string) (value float64, bare, ok bool) {
	number, marked := strings.CutSuffix(text, "%")
	if value, err := intake.Number(trim(number)); err == nil {
		return value, !marked, true
	}
	done, ok := answers[layout.Fold(text)]
	if done {
		value = 100
	}
	return value, false, ok
}

// splitList cuts a cell at commas, semicolons and line ends, but not within brackets, at a decimal comma
// in a lag, or after a backslash.
func splitList(text string) []string {
	var items []string
	var item []byte
	inside, inLag := false, false
	for i := 0; i <= len(text); i++ {
		c := byte(';')
		if i < len(text) {
			c = text[i]
		}
		decimal := c == ',' && inLag && isDigit(text, i-1) && isDigit(text, i+1) && decimalLag.MatchString(text[i+1:min(i+24, len(text))])
		switch {
		case c == '\\' && i+1 < len(text) && strings.IndexByte(listSpecials, text[i+1]) >= 0:
			i++
			item = append(item, text[i])
		case i == len(text) || (c == ',' || c == ';' || c == '\n') && !inside && !decimal:
			if trimmed := trim(string(item)); trimmed != "" {
				items = append(items, trimmed)
			}
			item, inLag = item[:0], false
		default:
			inside = c == '[' || inside && c != ']'
			inLag = inLag || c == '+' || c == '-'
			item = append(item, c)
		}
	}
	return items
}

const listSpecials = `,;[\`

// decimalLag matches the "5 d" of "3FS+1,5 d", and not the "5SS" of "3FS+1,5SS".
var decimalLag = regexp.MustCompile(`^\d+ ?(?:[a-z%]\pL*|[A-Z][a-z]+|%)\.?\s*(?:[,;]|$)`)

func isDigit(text string, i int) bool {
	return i >= 0 && i < len(text) && text[i] >= '0' && text[i] <= '9'
}

// assignee reads "Ada" or "Ada[50%]". Other brackets, which hold quantities of a material, count as full time.
func assignee(text string) (name string, percent int32) {
	at := strings.LastIndexByte(text, '[')
	if at <= 0 || !strings.HasSuffix(text, "]") || !isDigit(text, at+1) {
		return text, 100
	}
	if value, bare, ok := percentage(text[at+1 : len(text)-1]); ok && !bare {
		return trim(text[:at]), intake.Round[int32](value)
	}
	return trim(text[:at]), 100
}
