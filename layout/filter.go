package layout

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Filter selects blocks: all of its conditions must hold. The zero value selects everything.
type Filter []condition

// condition is a test, or else some alternatives of which one must hold.
type condition struct {
	Term
	alternatives []Filter
	excludes     bool // what the test matches counts against a block, once the negations around it are counted
}

const maxFilterTerms = 32

var (
	textKeys     = []string{"group", "line", "member", "tag", "label"}
	plainKeys    = []string{"status", "from", "to", "due", "is"}
	comparedKeys = []string{"start", "end", "duration", "float", "work", "percent", "priority", "cost"}
	filterStates = []string{"critical", "milestone", "late", "at-risk", "violated", "slipped", "unassigned", "inactive"}
)

func filterKeys() []string { return slices.Concat(textKeys, plainKeys, comparedKeys) }

// takesText reports whether a key's value is a name.
func takesText(key string) bool { return slices.Contains(textKeys, key) }

// ParseFilter reads words, "phrases" and key:value terms, joined by OR and grouped by parentheses. A leading - negates one.
// A key that it does not know may be a custom field, which Select finds out.
func ParseFilter(text string) (Filter, error) {
	p := filterParser{terms: Terms(text)}
	return p.alternatives(false)
}

type filterParser struct {
	terms []Term // those not yet read
	count int    // of the tests and the parentheses opened
}

// alternatives reads up to a closing parenthesis or the end. Terms side by side hold together more tightly than OR.
func (p *filterParser) alternatives(excludes bool) (Filter, error) {
	var all []Filter
	for {
		filter, end, err := p.sideBySide(excludes)
		switch {
		case err != nil:
			return nil, err
		case end != or && all == nil:
			return filter, nil
		case len(filter) == 0:
			return nil, plan.Refuse(plan.Invalid, operatorAlone.With(or))
		}
		all = append(all, filter)
		if end != or {
			return Filter{{alternatives: all}}, nil
		}
	}
}

// sideBySide reads conditions up to OR, a closing parenthesis or the end, and says which operator ended them.
func (p *filterParser) sideBySide(excludes bool) (filter Filter, end string, err error) {
	for len(p.terms) > 0 {
		t := p.next()
		if t.Operator == or || t.Operator == closing {
			return filter, t.Operator, nil
		}
		c, err := p.condition(t, excludes)
		if err != nil {
			return nil, "", err
		}
		if c.Key != "" || c.alternatives != nil || c.Operator == "" && Fold(c.Value) != "" {
			filter = append(filter, c)
		}
	}
	return filter, "", nil
}

func (p *filterParser) next() Term {
	t := p.terms[0]
	p.terms = p.terms[1:]
	return t
}

// condition reads the one that starts with a term. AND says nothing that a space does not.
func (p *filterParser) condition(t Term, excludes bool) (condition, error) {
	for t.Operator == and || t.Operator == not {
		if len(p.terms) == 0 || p.terms[0].Operator == or || p.terms[0].Operator == closing {
			return condition{}, plan.Refuse(plan.Invalid, operatorAlone.With(t.Operator))
		}
		negates := t.Negated != (t.Operator == not)
		t = p.next()
		t.Negated = t.Negated != negates
	}
	p.count++
	if p.count > maxFilterTerms {
		return condition{}, plan.Refuse(plan.TooLarge, filterTooLong.With(maxFilterTerms))
	}
	c := condition{Term: t, excludes: excludes != t.Negated}
	if t.Operator != opening {
		return c, t.check()
	}
	inside, err := p.alternatives(c.excludes)
	if len(inside) > 0 {
		c.alternatives = []Filter{inside}
	}
	return c, err
}

// check refuses a value that its key does not take. Select does so for comparisons and custom fields.
func (t Term) check() error {
	switch t.Key {
	case "from", "to", "due":
		_, err := plan.ParseMoment(t.Value)
		return err
	case "status":
		return t.checkChoice(plan.StatusNames[:])
	case "is":
		return t.checkChoice(filterStates)
	}
	if (takesText(t.Key) || t.Key == "cost") && Fold(t.Value) == "" {
		return plan.Refuse(plan.Invalid, filterValueMissing.With(t.Key))
	}
	return nil
}

func (t Term) checkChoice(choices []string) error {
	if !slices.Contains(choices, Fold(t.Value)) {
		return plan.Refuse(plan.Invalid, unknownFilterValue.With(plan.Quoted(t.Value), t.Key, choices))
	}
	return nil
}

// Is reports whether the term asks for a state, such as is:slipped.
func (t Term) Is(state string) bool { return t.Key == "is" && Fold(t.Value) == state }

// eachTest visits the filter's tests, however deep in parentheses.
func (f Filter) eachTest(visit func(condition)) {
	for _, c := range f {
		if c.alternatives == nil {
			visit(c)
		}
		for _, alternative := range c.alternatives {
			alternative.eachTest(visit)
		}
	}
}

// AsksForSlips reports whether a filter needs a version to compare with.
func AsksForSlips(filter string) bool {
	return slices.ContainsFunc(Terms(filter), func(t Term) bool { return t.Is("slipped") })
}
