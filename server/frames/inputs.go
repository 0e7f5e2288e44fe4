package frames

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/forms"
)

// input is a field of the details pane or of a form.
type input struct {
	name, label, value string
	example            string
	among              string // the name of the field whose answer its suggestions depend on
	control            forms.Control
	options            []forms.Option

	half, required, readOnly bool
}

func (in input) suggests() bool { return in.control == forms.Item || in.control == forms.Person }

// input writes a field with its label, as a child of an element of the class "fields".
func (f form) input(in input) {
	switch in.control {
	case forms.Flag:
		f.tick(in.name, forms.Option{Value: "yes", Label: in.label}, in.value != "")
	case forms.SomeOf:
		f.Open("fieldset").Leaf("legend", "", in.label)
		for _, option := range in.options {
			f.tick(in.name, option, slices.Contains(strings.Split(in.value, ","), option.Value))
		}
		f.Close()
	default:
		f.Open("label")
		if in.half {
			f.Class("half")
		}
		f.Leaf("span", "", in.label)
		f.control(in)
		f.Close()
	}
	if in.suggests() {
		f.box("datalist", "names-"+in.name).Attr("style", "display:none")
		f.suggestions(in.options)
		f.Close()
	}
}

func (f form) control(in input) {
	switch in.control {
	case forms.OneOf:
		f.Open("select").Attr("name", in.name)
		f.options(in.options, in.value)
		f.Close()
	case forms.Paragraphs:
		f.Open("textarea").Class("notes").Attr("name", in.name).Attr("placeholder", in.example).Text(in.value).Close()
	default:
		f.Void("input").Attr("name", in.name).Attr("value", in.value).Attr("autocomplete", "off").Attr("placeholder", in.example)
		f.attrIf(in.suggests(), "list", "names-"+in.name)
		f.attrIf(in.among != "", "data-among", in.among)
		f.attrIf(in.control == forms.Whole, "inputmode", "numeric")
		f.attrIf(in.required, "required", "")
		f.attrIf(in.readOnly, "readonly", "")
	}
}

func (f form) attrIf(wanted bool, name, value string) {
	if wanted {
		f.Attr(name, value)
	}
}

func (f form) tick(name string, option forms.Option, ticked bool) {
	f.Open("label").Class("tick")
	f.Void("input").Attr("type", "checkbox").Attr("name", name).Attr("value", option.Value)
	f.attrIf(ticked, "checked", "")
	f.Text(option.Label).Close()
}

// options writes the options of a select. A value that is none of them is added, so that it is shown as it is.
func (f form) options(options []forms.Option, value string) {
	if value != "" && !slices.ContainsFunc(options, func(option forms.Option) bool { return option.Value == value }) {
		options = append([]forms.Option{{Value: value, Label: value}}, options...)
	}
	for _, option := range options {
		f.Open("option").Attr("value", option.Value)
		f.attrIf(option.Value == value, "selected", "")
		f.Text(plan.Shorten(option.Label, maxOption)).Close()
	}
}

// maxOption is how many characters of a name an option shows.
const maxOption = 60

func (f form) suggestions(options []forms.Option) {
	for _, option := range options {
		f.Open("option").Attr("value", option.Value).Text(option.Label).Close()
	}
}

// more opens the part that holds what is rare, for the caller to close.
func (f form) more(summary string) { f.Open("details").Class("more").Leaf("summary", "", summary) }
