package table

import (
	"cmp"
	"strconv"
	"strings"
	"sync"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

// officeClock measures a day of work, since a sheet has no calendar.
var officeClock = sync.OnceValue(func() *plan.Clock { return plan.NewClock(plan.StandardCalendar(), nil) })

// groupedWork matches 1,200 hrs and 1.200 h. No program gives work to three decimals.
var groupedWork = informal.LazyPattern(`^([1-9]\d{0,2})[,.\s\pZ](\d{3})\b`)

// workIn reads a cell of work. A bare number takes its unit from the heading, or else from the default given.
func (r *reader) workIn(column int, text, defaultUnit string) (plan.Minutes, error) {
	unit := cmp.Or(informal.UnitIn(r.header.text(column)), defaultUnit)
	if !isNumber(text) {
		text = groupedWork().ReplaceAllString(text, "$1$2")
	}
	written, err := amount(informal.Amount(text), unit)
	minutes := written.On(officeClock())
	hasNoUnit := unit == "" && isNumber(text) && !isZero(text)
	if err != nil || hasNoUnit || written.Percent || written.Elapsed || minutes < 0 || minutes > plan.MaxLength {
		return 0, intake.Invalid(&notWork, plan.Quoted(text))
	}
	return minutes, nil
}

// holdsWorkAmounts leaves out efforts with no unit, which may be points.
func (r *reader) holdsWorkAmounts(column int) bool {
	return r.holdsOnly(column, func(text string) bool { _, err := r.workIn(column, text, ""); return err == nil })
}

func (t *taskReader) work(f field) plan.Minutes {
	text := t.value(f)
	if text == "" {
		return 0
	}
	if t.workbook != nil {
		text = t.workbook.shownDuration(cell{t.row, t.of(f)})
	}
	minutes, err := t.workIn(t.of(f), text, "h")
	t.fail(f, err)
	return minutes
}

var plannings = map[string]plan.Planning{"duration": plan.ByDuration, "duree": plan.ByDuration, "work": plan.ByWork, "travail": plan.ByWork}

// readWork needs the task's assignees. A task that has work and no length lasts as long as they need for it.
func (t *taskReader) readWork(task *intake.Task) {
	task.Work = t.work(fieldWork)
	task.ActualWork = t.work(fieldActualWork)
	if task.Work == 0 {
		return
	}
	task.Planning = choose(t, fieldPlannedBy, plannings, &notAPlanning)
	if task.Duration.Given || task.Start.Day != 0 && task.End.Day != 0 {
		return
	}
	var shares int32
	for _, assignment := range task.Assignments {
		shares += assignment.Percent
	}
	if shares > 0 && t.value(fieldPlannedBy) == "" {
		task.Planning = plan.ByWork
	}
	task.Duration = intake.Minutes(intake.Round[plan.Minutes](float64(task.Work)*100/float64(cmp.Or(shares, 100))), false)
}

// workCell counts in hours, which mean the same on any calendar.
func workCell(minutes int64) value {
	if minutes == 0 {
		return value{}
	}
	text := strconv.FormatInt(minutes/60, 10) + "h"
	if minutes%60 != 0 {
		text += " " + strconv.FormatInt(minutes%60, 10) + "m"
	}
	return value{text: text}
}

// priorities stop short of plan.MaxPriority, which levelling never moves.
var priorities = informal.Lookup(map[int32]string{
	900: "urgent,highest,critical,blocker,very high,urgente,critique,tres haute,critica,dringend,kritisch",
	700: "high,important,major,haute,haut,elevee,importante,alta,hoch,wichtig",
	500: "medium,normal,moyenne,moyen,normale,media,mittel",
	300: "low,minor,basse,bas,faible,baja,baixa,bassa,niedrig",
	100: "lowest,trivial,very low,tres basse",
})

func priority(text string) (value int32, ok bool) {
	if number, err := strconv.Atoi(strings.TrimSuffix(text, ".0")); err == nil {
		return int32(max(number, 1)), number >= 0 && number <= plan.MaxPriority
	}
	value, ok = priorities[layout.Fold(text)]
	return value, ok
}

// holdsPriorities leaves out ranks such as 1 to 5, where the first may be the highest or the lowest.
func (r *reader) holdsPriorities(column int) bool {
	isRank := func(text string) bool { value, _ := priority(text); return value <= 10 }
	return r.holdsOnly(column, func(text string) bool { _, ok := priority(text); return ok }) && !r.sample(column).all(isRank)
}

func (t *taskReader) priority() int32 {
	text := t.value(fieldPriority)
	if text == "" {
		return 0
	}
	value, ok := priority(text)
	if !ok {
		t.fail(fieldPriority, intake.Invalid(&notAPriority, plan.Quoted(text), plan.MaxPriority))
	}
	if !ok || value == plan.UsualPriority {
		return 0
	}
	return value
}
