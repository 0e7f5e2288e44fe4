package informal

import (
	"errors"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var (
	useByKey        = map[string]Use{"from": {First: true}, "to": {Last: true}, "due": {Last: true}}
	useByComparison = map[string]Use{"<": {First: true}, ">=": {First: true}, ">": {Last: true}, "<=": {Last: true}}
)

// dateUse says how a term's value is read, if it is a date: end:<"next week" is before its first day.
func dateUse(term layout.Term) (use Use, isDate bool) {
	if term.Key == "start" || term.Key == "end" {
		return useByComparison[term.Comparison], true
	}
	use, isDate = useByKey[term.Key]
	return use, isDate
}

// withValue spells a term with another value.
func withValue(term layout.Term, value string) string {
	text := term.Key + ":" + term.Comparison + value
	if term.Negated {
		return "-" + text
	}
	return text
}

// Filter gives a filter with its dates in ISO form. A link keeps the result, so "next week" does not drift.
func (s Speller) Filter(filter string) (string, error) {
	var respelled strings.Builder
	copied := 0
	for _, term := range layout.Terms(filter) {
		use, isDate := dateUse(term)
		if !isDate {
			continue
		}
		date, err := s.Date(term.Value, use)
		if err != nil {
			return filter, err
		}
		if date == term.Value {
			continue
		}
		respelled.WriteString(filter[copied:term.At] + withValue(term, date))
		copied = term.At + len(term.Text)
		if copied < len(filter) && !strings.ContainsRune(" )", rune(filter[copied])) { // only its quotes set it apart
			respelled.WriteString(" ")
		}
	}
	return respelled.String() + filter[copied:], nil
}

// OfferWholeNames adds to the refusal of a filter the terms that may have been meant. It leaves any other error as it is.
func OfferWholeNames(err error, schedule *plan.Schedule, filter string) error {
	refusal, refused := errors.AsType[*plan.Refusal](err)
	if !refused || refusal.Field != "filter" || refusal.Code != plan.Invalid {
		return err
	}
	terms := wholeNameTerms(schedule, filter)
	if terms == nil {
		return err
	}
	return plan.InField("filter", plan.Refuse(plan.Invalid, didYouMean.With(refusal.Message, terms)))
}

// maxOfferedName is in characters.
const maxOfferedName = 120

// wholeNameTerms respells, with the nearest whole names, the first term of a filter that names no item exactly.
func wholeNameTerms(schedule *plan.Schedule, filter string) []string {
	for _, term := range layout.Terms(filter) {
		kind, namesItem := term.NamedKind()
		if !namesItem || len(new(layout.Finder).Match(schedule, term.Value, kind)) > 0 {
			continue
		}
		var names []string
		for id := range schedule.NextID(kind) {
			if name := schedule.Name(plan.Ref{Kind: kind, ID: id}); name != "" {
				names = append(names, name)
			}
		}
		var offered []string
		for _, i := range layout.Nearest(term.Value, names) {
			name := strings.Join(strings.Fields(plan.Shorten(names[i], maxOfferedName)), " ")
			offered = append(offered, withValue(term, `"`+name+`"`))
		}
		return offered
	}
	return nil
}
