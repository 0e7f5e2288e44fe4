// Package forms describes commands as forms that a person fills in: what each asks, and the commands that its answers stand for.
// server/frames draws them all alike, so a new one needs no code in the view.
package forms

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cells"
)

// Form is one way to fill in a command. A command may have several.
type Form struct {
	Name  string // the default is Op
	Op    string
	Title plan.Phrase
	Help  plan.Phrase  // a sentence under the title
	Verb  *plan.Phrase // of its button; the default is "Save"

	About  About
	Inputs []Input
	// Updates says that it opens on present values, and that only those which the user changes are written.
	Updates bool
	// Complete adds to the command what the subject says, and reshapes the answers that are no argument as they stand.
	Complete func(s Subject, command cells.Command)

	InMenu bool // the context menu has it, and not only the command search
	Money  bool // only for those who see money
}

// About is what a form acts on.
type About struct {
	// Fits reports whether a subject is such a thing, and still exists.
	Fits func(s Subject) bool
	// Each lists the subjects, for a form that is not about the selection.
	Each func(t *cells.Table) []string
	// Name words a subject. The default is the names of its items.
	Name func(s Subject) string
}

// Input is one question of a form.
type Input struct {
	Name    string // the command's argument
	Label   plan.Phrase
	Example plan.Phrase
	Control Control

	Options func(s Subject) []Option // of OneOf, SomeOf and Person
	Kinds   []plan.Kind              // of Item
	In      string                   // of Item: the earlier input that names its schedule, if that is another one
	Value   func(s Subject) string   // what it opens with
	Only    func(s Subject) bool     // whether it is asked; by default, always

	Required bool
	Rare     bool // it is one step away
	Half     bool // it shares a row with its neighbour
}

// Control is how an input is answered.
type Control uint8

// The controls.
const (
	Line       Control = iota // text, a date or a duration, as the command reads it
	Paragraphs                // text of any number of lines
	Whole                     // a whole number
	List                      // texts apart by commas
	Flag                      // yes or no
	OneOf                     // one of the options
	SomeOf                    // any of the options
	Item                      // the name of an item, with suggestions
	Person                    // the name of one of the options, or of a new member
)

// Option is a value to choose.
type Option struct{ Value, Label string }

// Subject is what one use of a form is about, in one state of a schedule.
type Subject struct {
	*cells.Table
	Text string // IDs apart by spaces, or the name of a custom field or a version
}

// Refs lists the subject's items of some kinds, leaving out those that are gone.
func (s Subject) Refs(kinds ...plan.Kind) []plan.Ref {
	var refs []plan.Ref
	for id := range strings.FieldsSeq(s.Text) {
		ref, valid := plan.ParseRef(id)
		if valid && slices.Contains(kinds, ref.Kind) && s.Get(ref) != nil {
			refs = append(refs, ref)
		}
	}
	return refs
}

func (s Subject) ids(kinds ...plan.Kind) []string {
	var ids []string
	for _, ref := range s.Refs(kinds...) {
		ids = append(ids, ref.String())
	}
	return ids
}

// first is for a form whose About has made sure that there is one.
func (s Subject) first(kinds ...plan.Kind) plan.Ref { return s.Refs(kinds...)[0] }

func (s Subject) block() *plan.Block { return s.Blocks[s.first(block).ID] }

// All lists every form, in the order in which they are offered.
func All() []*Form { return slices.Concat(rowForms, partForms, scheduleForms) }

// Key names the form among the others.
func (f *Form) Key() string {
	if f.Name != "" {
		return f.Name
	}
	return f.Op
}

// Address names a form and its subject in one text.
func Address(key, subject string) string { return strings.TrimSpace(key + " " + subject) }

// Open finds the form and the subject of an address.
func Open(t *cells.Table, address string) (*Form, Subject, error) {
	key, text, _ := strings.Cut(address, " ")
	subject := Subject{Table: t, Text: text}
	for _, form := range All() {
		if form.Key() == key && form.fits(subject) {
			return form, subject, nil
		}
	}
	return nil, subject, plan.Refuse(plan.NotFound, subjectGone.With())
}

func (f *Form) fits(s Subject) bool {
	if f.Money && !s.SeesMoney {
		return false
	}
	return f.About.Fits == nil || f.About.Fits(s)
}

// Asked lists the inputs that the form has for a subject.
func (f *Form) Asked(s Subject) []Input {
	return slices.DeleteFunc(slices.Clone(f.Inputs), func(input Input) bool { return input.Only != nil && !input.Only(s) })
}

// SubjectName words what the form is about. It is empty for the whole schedule.
func (f *Form) SubjectName(s Subject) string {
	switch {
	case f.About.Name != nil:
		return f.About.Name(s)
	case f.About.Fits == nil:
		return ""
	}
	refs := s.Refs(block, group, plan.KindMember, plan.KindAction, plan.KindCalendar)
	if len(refs) > 2 {
		return itemCount.With(len(refs)).In(s.Lang)
	}
	var names []string
	for _, ref := range refs {
		names = append(names, s.Name(ref))
	}
	return strings.Join(names, ", ")
}

// Offer is a form that can be opened now.
type Offer struct {
	*Form
	Subject
}

// Offers lists the forms that apply to a selection, then those about the schedule.
// The forms of links, actions and assignments are left to the details pane, and those of versions to whoever knows them.
func Offers(t *cells.Table, selection string) []Offer {
	var offers []Offer
	for _, form := range slices.Concat(rowForms, scheduleForms) {
		subjects := []string{selection}
		if form.About.Each != nil {
			subjects = form.About.Each(t)
		}
		for _, text := range subjects {
			if subject := (Subject{Table: t, Text: text}); form.fits(subject) {
				offers = append(offers, Offer{form, subject})
			}
		}
	}
	return offers
}
