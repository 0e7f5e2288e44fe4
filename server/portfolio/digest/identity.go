package digest

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Individual is one human being, team or machine, with their seats in all schedules.
type Individual struct {
	Name   string
	Person string // empty unless they are a person of the installation
	Seats  []*Seat

	key string // the name, folded
}

// Doubt is a name that is part of others, and was not taken for any of them.
type Doubt struct {
	Short  *Individual
	Longer []*Individual
}

// Directory says who is who across schedules.
type Directory struct {
	Individuals []*Individual
	Doubts      []Doubt
}

// Identify gathers the seats of each person. By name, it also gathers those of the same name, and takes
// a first name for the only full name that it fits. Two people of the installation are never one.
func Identify(seats []*Seat, byName bool) *Directory {
	d := &Directory{}
	people := map[string]*Individual{}
	named := map[string][]*Individual{} // by each name that they go by
	for _, seat := range seats {
		if seat.Person == "" {
			continue
		}
		one := people[seat.Person]
		if one == nil {
			one = d.add(seat.PersonName, seat.Person)
			people[seat.Person] = one
			named[one.key] = append(named[one.key], one)
		}
		one.Seats = append(one.Seats, seat)
		if !slices.Contains(named[seat.Key], one) {
			named[seat.Key] = append(named[seat.Key], one)
		}
	}
	strangers := map[string]*Individual{} // those who are no person, by name
	for _, seat := range seats {
		if seat.Person != "" {
			continue
		}
		one := strangers[seat.Key]
		if namesakes := named[seat.Key]; len(namesakes) == 1 && !namesakes[0].sitsIn(seat) {
			one = namesakes[0]
		}
		if one == nil || !byName {
			one = d.add(seat.Name, "")
			strangers[seat.Key] = one
		}
		one.Seats = append(one.Seats, seat)
	}
	if byName {
		d.matchShortNames()
	}
	return d
}

func (d *Directory) add(name, person string) *Individual {
	one := &Individual{Name: name, Person: person, key: layout.Fold(name)}
	d.Individuals = append(d.Individuals, one)
	return one
}

// sitsIn reports whether they are a member of a seat's schedule.
func (i *Individual) sitsIn(seat *Seat) bool {
	return slices.ContainsFunc(i.Seats, func(own *Seat) bool { return own.Schedule == seat.Schedule })
}

// mayBe reports whether another may be the same, under a name that holds this one. Two members of one schedule are not.
func (i *Individual) mayBe(other *Individual) bool {
	if other == i || other.Seats == nil || i.Person != "" && other.Person != "" {
		return false
	}
	if i.Person != "" && other.key == i.key { // the doubt is then the other's
		return false
	}
	return holdsWords(other.key, i.key) && !slices.ContainsFunc(i.Seats, other.sitsIn)
}

func holdsWords(name, words string) bool { return strings.Contains(" "+name+" ", " "+words+" ") }

func (d *Directory) matchShortNames() {
	byWord := map[string][]*Individual{}
	for _, one := range d.Individuals {
		for _, word := range slices.Compact(slices.Sorted(strings.FieldsSeq(one.key))) {
			byWord[word] = append(byWord[word], one)
		}
	}
	for _, short := range d.Individuals {
		var longer []*Individual
		for _, other := range withRarestWord(byWord, short.key) {
			if short.mayBe(other) {
				longer = append(longer, other)
			}
		}
		switch {
		case len(longer) == 1 && strings.HasPrefix(longer[0].key, short.key+" "):
			longer[0].absorb(short)
		case len(longer) > 0:
			d.Doubts = append(d.Doubts, Doubt{short, longer})
		}
	}
	d.Individuals = slices.DeleteFunc(d.Individuals, func(one *Individual) bool { return one.Seats == nil })
}

// withRarestWord lists those who have the least common word of a name, which all who have the whole name do.
func withRarestWord(byWord map[string][]*Individual, name string) (fewest []*Individual) {
	for word := range strings.FieldsSeq(name) {
		if fewest == nil || len(byWord[word]) < len(fewest) {
			fewest = byWord[word]
		}
	}
	return fewest
}

func (i *Individual) absorb(other *Individual) {
	if other.Person != "" {
		i.Person = other.Person
	}
	i.Seats = append(i.Seats, other.Seats...)
	other.Seats = nil
}

// About narrows a directory to some individuals, and to the doubts in which one of them has a part.
func (d *Directory) About(keeps func(*Individual) bool) *Directory {
	narrow := &Directory{}
	kept := map[*Individual]bool{}
	for _, one := range d.Individuals {
		if keeps(one) {
			kept[one] = true
			narrow.Individuals = append(narrow.Individuals, one)
		}
	}
	for _, doubt := range d.Doubts {
		if kept[doubt.Short] || slices.ContainsFunc(doubt.Longer, func(one *Individual) bool { return kept[one] }) {
			narrow.Doubts = append(narrow.Doubts, doubt)
		}
	}
	return narrow
}

// Named lists those who have a name in some schedule or, if nobody has, those whose name holds its words.
// If there is nobody, the refusal offers the nearest names.
func (d *Directory) Named(name string) ([]*Individual, error) {
	folded := layout.Fold(name)
	var wholly, partly []*Individual
	var names []string
	for _, one := range d.Individuals {
		names = append(names, one.Name)
		if one.key == folded || slices.ContainsFunc(one.Seats, func(seat *Seat) bool { return seat.Key == folded }) {
			wholly = append(wholly, one)
		} else if holdsWords(one.key, folded) {
			partly = append(partly, one)
		}
	}
	switch {
	case wholly != nil:
		return wholly, nil
	case partly != nil:
		return partly, nil
	}
	var near []plan.Message
	for _, i := range layout.Nearest(name, names) {
		near = append(near, quoted(names[i]))
	}
	if near == nil {
		return nil, plan.Refuse(plan.NotFound, nobodyNamed.With(plan.Quoted(name)))
	}
	return nil, plan.Refuse(plan.NotFound, nobodyButNear.With(plan.Quoted(name), near))
}

// maxNamed bounds the names in one note, and the notes of one kind.
const maxNamed = 6

// Notes say each match that rests on names alone, and each that was not made for a doubt.
func (d *Directory) Notes() []plan.Message {
	var namesakes, guesses, doubts []plan.Message
	for _, one := range d.Individuals {
		other := slices.IndexFunc(one.Seats, func(seat *Seat) bool { return seat.Person == "" && seat.Key != one.key })
		isJoined := !slices.ContainsFunc(one.Seats, func(seat *Seat) bool { return seat.Person == "" })
		switch {
		case isJoined || len(one.Seats) == 1:
		case other >= 0:
			guesses = append(guesses, takenFor.With(quoted(one.Seats[other].Name), quoted(one.Name)))
		default:
			namesakes = append(namesakes, quoted(one.Name))
		}
	}
	for _, doubt := range d.Doubts {
		var longer []plan.Message
		for _, one := range doubt.Longer {
			longer = append(longer, quoted(one.Name))
		}
		doubts = append(doubts, mayBeOneOf.With(quoted(doubt.Short.Name), firstFew(longer)))
	}
	var notes []plan.Message
	if matches := slices.Concat(guesses, namesakes); matches != nil {
		notes = append(notes, matchedByName.With(firstFew(matches)))
	}
	if doubts != nil {
		notes = append(notes, countedApart.With(firstFew(doubts)))
	}
	if notes != nil {
		notes = append(notes, howToSettle.With())
	}
	return notes
}

func quoted(name string) plan.Message { return justText.With(plan.Quoted(name)) }

func firstFew(list []plan.Message) []plan.Message {
	if len(list) <= maxNamed {
		return list
	}
	return append(list[:maxNamed:maxNamed], andMore.With(len(list)-maxNamed))
}
