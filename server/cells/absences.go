package cells

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/informal"
)

// TimeAway gives an absence together with those that touch it, which the agenda shows as one.
func TimeAway(a *layout.Analysis, absence *plan.Absence) plan.Absence {
	whole := *absence
	for _, away := range a.Away(absence.Member) {
		if away.Start.Day() <= absence.First && absence.Last < away.End.Day() {
			whole.First = away.Start.Day()
			whole.Last = away.End.Day() - 1
		}
	}
	return whole
}

// changeAbsences gives the command that will "add" or "remove" some of a member's days away.
func changeAbsences(how, member string, first, last plan.Day) Command {
	return Command{"op": "set_absences", "member": member, how: []Command{{"from": first.String(), "to": last.String()}}}
}

func memberOf(absence plan.Absence) string {
	return plan.Ref{Kind: plan.KindMember, ID: absence.Member}.String()
}

// SaveAbsence adds or changes some time away.
type SaveAbsence struct {
	Item   string  `json:"item,omitempty"`
	Member string  `json:"member,omitempty"` // of a new one
	From   *string `json:"from,omitempty"`
	To     *string `json:"to,omitempty"`
}

// Steps implements Edit.
func (e SaveAbsence) Steps() []Step { return []Step{e.commands} }

func (e SaveAbsence) commands(t *Table) ([]Command, error) {
	if e.Item == "" {
		first, last, err := e.days(t, plan.Absence{})
		return []Command{changeAbsences("add", e.Member, first, last)}, err
	}
	ref, err := t.existing(e.Item, plan.KindAbsence)
	if err != nil {
		return nil, err
	}
	old := TimeAway(t.Analysis, t.Absences[ref.ID])
	first, last, err := e.days(t, old)
	if err != nil {
		return nil, err
	}
	// Only the days that differ are touched, since an absence that is replaced loses its private reason.
	var commands []Command
	change := func(how string, from, to plan.Day) {
		if from <= to {
			commands = append(commands, changeAbsences(how, memberOf(old), from, to))
		}
	}
	change("remove", old.First, min(old.Last, first-1))
	change("remove", max(old.First, last+1), old.Last)
	change("add", first, min(last, old.First-1))
	change("add", max(first, old.Last+1), last)
	return commands, nil
}

// days reads the form's dates over those of an absence. With no last day, the first one's text gives it: a day, or "next week".
func (e SaveAbsence) days(t *Table, old plan.Absence) (first, last plan.Day, err error) {
	from := old.First.String()
	to := old.Last.String()
	if e.From != nil {
		from = strings.TrimSpace(*e.From)
	}
	if e.To != nil {
		to = strings.TrimSpace(*e.To)
	}
	if e.From == nil && old.First == 0 || from == "" {
		return 0, 0, plan.Refuse(plan.Invalid, firstDayMissing.With())
	}
	if e.To == nil && old.Last == 0 || to == "" {
		to = from
	}
	first, err = t.readDay(from, informal.Use{First: true})
	if err != nil {
		return 0, 0, err
	}
	last, err = t.readDay(to, informal.Use{Last: true})
	if err == nil && last < first {
		err = plan.Refuse(plan.Invalid, lastBeforeFirst.With())
	}
	return first, last, err
}

func (t *Table) readDay(text string, use informal.Use) (plan.Day, error) {
	speller := informal.Speller{Today: t.Today, Lang: t.Lang, Planned: func() informal.Period { return informal.TimePlanned(t.Analysis) }}
	spelled, err := speller.Date(text, use)
	if err != nil {
		return 0, err
	}
	date, err := plan.ParseMoment(spelled)
	return date.Day, err
}

// DeleteInAgenda deletes members, and absences with all that their bars stand for.
type DeleteInAgenda struct {
	Items []string `json:"items"`
}

// Steps implements Edit.
func (e DeleteInAgenda) Steps() []Step { return []Step{e.commands} }

func (e DeleteInAgenda) commands(t *Table) ([]Command, error) {
	var commands []Command
	for _, item := range e.Items {
		if ref, err := t.existing(item, plan.KindAbsence); err == nil {
			away := TimeAway(t.Analysis, t.Absences[ref.ID])
			commands = append(commands, changeAbsences("remove", memberOf(away), away.First, away.Last))
			continue
		}
		if _, err := t.existing(item, plan.KindMember); err != nil {
			return nil, err
		}
		commands = append(commands, Command{"op": "delete", "items": []string{item}})
	}
	return commands, nil
}
