package frames

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
)

// The kanban and the agenda edit an item in a dialog. Its fields are named as an edit of server/cells takes them.

// choicesBytes bounds one list of choices, so that a form fits one frame.
const choicesBytes = 30_000

func (d *drawing) hasBoardForms() bool {
	return d.editable() && (d.panel.Name == "kanban" || d.panel.Name == "agenda")
}

// boardForm draws the form that a request selects: an item's ID, "members", or a new "card STATUS", "member" or "absence MEMBER DAY".
func (d *drawing) boardForm() (map[string]string, error) {
	if !d.hasBoardForms() {
		return nil, plan.Refuse(plan.Forbidden, formNotAllowed.With())
	}
	f := d.form()
	subject, presets, _ := strings.Cut(d.request.Text(scene.KeySelected), " ")
	switch subject {
	case "card":
		d.newCardForm(f, presets)
	case "members":
		d.memberList(f)
	case "member":
		d.memberForm(f, &plan.Member{Capacity: 100})
	case "absence":
		d.newAbsenceForm(f, presets)
	default:
		ref, _ := plan.ParseRef(subject)
		switch item := d.shown.Get(ref).(type) {
		case *plan.Action:
			d.cardForm(f, item)
		case *plan.Member:
			d.memberForm(f, item)
		case *plan.Absence:
			d.absenceForm(f, item)
		default:
			return nil, plan.Refuse(plan.NotFound, itemGone.With())
		}
	}
	return map[string]string{"board-form": f.String()}, nil
}

func (f form) boardFormTitle(title string) {
	f.Open("header")
	f.box("h2", "board-form-title").Text(title).Close()
	f.button(button{action: "close-board-form", icon: "close", label: &closeWord})
	f.Close()
}

// beginBoardForm opens the fields of an item, which is new if it has no ID yet.
func (f form) beginBoardForm(title, op string, item plan.Ref) {
	f.boardFormTitle(title)
	f.Open("form").Attr("data-op", op)
	if item.ID != 0 {
		f.Attr("data-item", item.String())
	}
}

// endBoardForm writes the buttons. An item that exists can be deleted, after a question.
func (f form) endBoardForm(item plan.Ref, question string) {
	f.Close()
	f.box("p", "board-form-problem").Attr("role", "alert").Close()
	f.Open("footer")
	if item.ID != 0 {
		f.button(button{action: "delete-in-board-form", value: question, icon: "delete", label: &deleteWord})
	}
	f.button(button{action: "close-board-form", label: &cancelWord, worded: "always"})
	f.button(button{action: "save-board-form", label: &saveFormWord, worded: "always"})
	f.Close()
}

// boardField is a labelled field of a form.
type boardField struct {
	name  string
	label *plan.Phrase
	value string
	hint  *plan.Phrase // shown while it is empty; may be nil
	whole bool         // it takes the form's whole width
}

func (f form) openLabel(field boardField) {
	f.Open("label")
	if field.whole {
		f.Class("whole")
	}
	f.Text(field.label.In(f.lang))
}

func (f form) textField(field boardField) {
	f.openLabel(field)
	f.Void("input").Attr("name", field.name).Attr("value", field.value).Attr("autocomplete", "off")
	if field.hint != nil {
		f.Attr("placeholder", field.hint.In(f.lang))
	}
	f.Close()
}

// listChoice is one option of a list.
type listChoice struct{ value, label string }

// listField writes as many choices as fit, and always the chosen one. It reports whether they all did.
func (f form) listField(field boardField, choices []listChoice) (complete bool) {
	f.openLabel(field)
	f.Open("select").Attr("name", field.name)
	start := len(f.Bytes)
	complete = true
	for _, choice := range choices {
		chosen := choice.value == field.value
		if !chosen && len(f.Bytes)-start > choicesBytes {
			complete = false
			continue
		}
		f.Open("option").Attr("value", choice.value)
		if chosen {
			f.Attr("selected", "")
		}
		f.Text(plan.Shorten(choice.label, maxLabel/2)).Close()
	}
	f.Close().Close()
	return complete
}

// people lists the members who are no material or expense.
func (d *drawing) people() []*plan.Member {
	var people []*plan.Member
	for _, member := range d.shown.Members {
		if member != nil && member.Kind == plan.Person {
			people = append(people, member)
		}
	}
	return people
}

func (d *drawing) peopleChoices() []listChoice {
	var choices []listChoice
	for _, member := range d.people() {
		choices = append(choices, listChoice{plan.RefOf(member).String(), member.Name})
	}
	return choices
}

// typedDate words a date so that it reads back as the same, whatever today is.
func (d *drawing) typedDate(date plan.Moment) string {
	if date.Day == 0 {
		return ""
	}
	_, withoutWeekday, _ := strings.Cut(chart.LongDate(date, d.lang), " ")
	return withoutWeekday
}
