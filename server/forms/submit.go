package forms

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cells"
)

// SubmitOp is the op under which the view sends a Submission.
const SubmitOp = "submit_form"

// Submission is a form as it was filled in.
type Submission struct {
	Form   string            `json:"form"`             // its address
	Values map[string]string `json:"values,omitempty"` // by input
}

// Steps implements cells.Edit.
func (e *Submission) Steps() []cells.Step { return []cells.Step{e.commands} }

// VersionToSave gives the name of the version that it saves, if that is what it does. No command saves one.
func (e *Submission) VersionToSave() (name string, saves bool) {
	return e.Values["name"], e.Form == SaveVersion
}

func (e *Submission) commands(t *cells.Table) ([]cells.Command, error) {
	form, subject, err := Open(t, e.Form)
	if err != nil {
		return nil, err
	}
	var newMembers []cells.Command
	command := cells.Command{}
	for _, input := range form.Asked(subject) {
		text, given := e.Values[input.Name]
		text = strings.TrimSpace(text)
		switch {
		case form.Updates && !given:
			continue
		case text == "" && input.Required:
			return nil, plan.Refuse(plan.Invalid, answerNeeded.With(input.Label.In(t.Lang)))
		case text == "" && !form.Updates:
			continue
		}
		if input.Control == Person {
			text = withoutMark(t, text)
			newMembers, err = t.Welcome(text)
			if err != nil {
				return nil, err
			}
		}
		among, err := input.Among(subject, e.Values[input.In])
		if err != nil {
			return nil, err
		}
		command[input.Name], err = input.read(among.Table, text)
		if err != nil {
			return nil, err
		}
	}
	if form.Updates && len(command) == 0 {
		return nil, nil
	}
	command["op"] = form.Op
	if form.Complete != nil {
		form.Complete(subject, command)
	}
	return append(newMembers, command), nil
}

// read turns an answer into its argument.
func (input Input) read(t *cells.Table, text string) (any, error) {
	switch input.Control {
	case Flag:
		return text != "", nil
	case List, SomeOf:
		return cells.SplitList(text), nil
	case Item:
		return findItem(t, text, input.Kinds)
	case Whole:
		number, err := strconv.Atoi(strings.TrimSpace(strings.TrimSuffix(text, "%")))
		if err != nil {
			return nil, plan.Refuse(plan.Invalid, notWhole.With(input.Label.In(t.Lang), plan.Quoted(text)))
		}
		return number, nil
	}
	return text, nil
}
