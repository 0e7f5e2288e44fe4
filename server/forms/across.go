package forms

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/server/cells"
)

// LinkAcross is the key of the form that links from another schedule.
const LinkAcross = "link_across"

var acrossHelp = say(
	"The name and date of what it waits for will show here, to all who can read this schedule.",
	"Le nom et la date de ce qu’il attend figureront ici, pour tous ceux qui peuvent lire ce planning.",
)

func otherSchedules(s Subject) []Option {
	var options []Option
	for _, other := range s.Others {
		options = append(options, Option{other.ID, other.Name})
	}
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(layout.Fold(a.Label), layout.Fold(b.Label)) })
	return options
}

// Among gives the subject in whose schedule an input's item is sought, given the answer that its In names.
func (input Input) Among(s Subject, schedule string) (Subject, error) {
	if input.In == "" {
		return s, nil
	}
	other, err := s.OpenOther(schedule)
	return Subject{Table: &cells.Table{Analysis: other, Lang: s.Lang, Today: s.Today}}, err
}
