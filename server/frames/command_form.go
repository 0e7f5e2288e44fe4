package frames

import (
	"cmp"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/forms"
)

// openForm finds the form that the request names.
func (d *drawing) openForm() (*forms.Form, forms.Subject, error) {
	if !d.editable() || !d.panel.live {
		return nil, forms.Subject{}, plan.Refuse(plan.Forbidden, formNotAllowed.With())
	}
	table, err := d.tableForForms()
	if err != nil {
		return nil, forms.Subject{}, err
	}
	return forms.Open(table, d.request.Text(scene.KeyForm))
}

// commandForm writes what goes in the dialog of a form.
func (d *drawing) commandForm() (string, error) {
	opened, subject, err := d.openForm()
	if err != nil {
		return "", err
	}
	f := d.form()
	f.Open("header")
	f.attrIf(opened.Updates, "data-updates", "")
	f.box("h2", "form-title").Text(opened.Title.In(f.lang)).Close()
	for _, sentence := range []string{plan.Shorten(opened.SubjectName(subject), maxLabel), opened.Help.In(f.lang)} {
		if sentence != "" {
			f.Leaf("p", "", sentence)
		}
	}
	f.Close()

	asked := opened.Asked(subject)
	f.questions(asked, subject, false)
	if slices.ContainsFunc(asked, func(question forms.Input) bool { return question.Rare }) {
		f.more(moreWord.In(f.lang))
		f.questions(asked, subject, true)
		f.Close()
	}

	f.Open("footer")
	f.box("p", "refusal").Attr("role", "alert").Close()
	f.button(button{action: "close-form", label: &cancelWord, worded: "always"})
	f.button(button{action: "send-form", label: cmp.Or(opened.Verb, &saveWord), worded: "always"})
	f.Close()
	return f.String(), nil
}

// questions writes either the usual inputs or the rare ones.
func (f form) questions(asked []forms.Input, subject forms.Subject, rare bool) {
	f.Open("div").Class("fields")
	for _, question := range asked {
		if question.Rare != rare {
			continue
		}
		in := input{
			name: question.Name, label: question.Label.In(f.lang), example: question.Example.In(f.lang),
			control: question.Control, half: question.Half, required: question.Required, among: question.In,
		}
		if question.Value != nil {
			in.value = question.Value(subject)
		}
		if question.Options != nil {
			in.options = question.Options(subject)
		}
		if question.Control == forms.Item && question.In == "" {
			in.options = question.Suggestions(subject, "")
		}
		f.input(in)
	}
	f.Close()
}

// suggestions writes the names that fit what is being typed in a form.
func (d *drawing) suggestions() (string, error) {
	opened, subject, err := d.openForm()
	if err != nil {
		return "", err
	}
	name, typed, _ := strings.Cut(d.request.Text(scene.KeySearch), " ")
	f := d.form()
	for _, question := range opened.Asked(subject) {
		if question.Name != name {
			continue
		}
		among, err := question.Among(subject, d.request.Text(scene.KeySelected))
		if err != nil {
			return "", err
		}
		f.suggestions(question.Suggestions(among, typed))
	}
	return f.String(), nil
}
