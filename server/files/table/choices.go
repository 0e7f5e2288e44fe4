package table

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

var answers = informal.Lookup(map[bool]string{
	true: "yes,y,true,1,x,oui,o,vrai,si,sim,verdadero,verdadeiro,ja,wahr,✓,✔," +
		"manually scheduled,planifie manuellement,programada manualmente,agendada manualmente,manuell geplant",
	false: "no,n,false,0,non,faux,nao,falso,nein,falsch," +
		"auto scheduled,planifie automatiquement,programada automaticamente,agendada automaticamente,automatisch geplant",
})

var statuses = informal.Lookup(map[plan.Status]string{
	plan.ToDo: "to do,todo,open,new,not started,planned,backlog,pending,future task,a faire,non commence,prevu,planifie,pendiente,por hacer," +
		"no iniciado,a fazer,nao iniciado,pendente,offen,geplant,nicht begonnen",
	plan.Doing: "doing,in progress,working on it,started,active,ongoing,en cours,en curso,en progreso,em andamento,em curso,in arbeit,in bearbeitung",
	plan.Done: "done,complete,completed,closed,resolved,finished,termine,terminee,fait,acheve,achevee,hecho,completado,completada,terminado," +
		"finalizado,concluido,concluida,feito,erledigt,fertig,abgeschlossen",
})

type rowType uint8

const (
	taskRow rowType = iota
	groupRow
	milestoneRow
)

var rowTypes = informal.Lookup(map[rowType]string{
	taskRow:      "task,block,activity,tache,bloc,tarea,tarefa,vorgang,aufgabe",
	groupRow:     "group,summary,groupe,recapitulative,grupo,resumen,resumo,gruppe,sammelvorgang",
	milestoneRow: "milestone,start milestone,finish milestone,jalon,hito,marco,meilenstein",
})

var constraints = informal.Lookup(map[plan.ConstraintKind]string{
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

// valueCheck tells, for a field whose headings are common words, whether a value is of the field's kind. It is nil for the others.
func valueCheck(f field) func(string) bool {
	if f >= firstPlainField {
		return typeChecks[plainFields[f-firstPlainField].Type]
	}
	return valueChecks[f]
}

func isPercentage(text string) bool {
	value, bare, ok := percentage(text)
	return ok && (!bare || value <= 1000) // more is a date or a sum
}

var valueChecks = [firstPlainField]func(string) bool{
	fieldProgress:   isPercentage,
	fieldLevel:      func(text string) bool { _, err := strconv.ParseUint(text, 10, 8); return err == nil },
	fieldMilestone:  known(answers),
	fieldType:       known(rowTypes),
	fieldConstraint: known(constraints),
	fieldPlannedBy:  known(plannings),
	fieldActive:     known(answers),
	fieldLine:       func(text string) bool { _, isNumber := plainNumber(text); return !isNumber },
}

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
