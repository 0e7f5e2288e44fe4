package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// Test tells whether a block matches.
type Test func(*plan.Block) bool

// Facts is what a filter needs to know beyond the schedule.
type Facts struct {
	Today   plan.Day
	Outside Outside // may be nil
}

// Outside gives the tests of cost:, is:slipped and member:me, which need prices, a version or a caller.
type Outside func(Term) (Test, error)

// Select marks, by ID, the blocks that a filter keeps. It marks none if it refuses the filter.
func (a *Analysis) Select(filter Filter, facts Facts) ([]bool, error) {
	selected := make([]bool, len(a.Blocks))
	matches, err := a.testOfAll(filter, facts)
	if err != nil {
		return selected, err
	}
	for id, b := range a.Blocks {
		selected[id] = b != nil && matches(b)
	}
	return selected, nil
}

func (a *Analysis) testOfAll(filter Filter, facts Facts) (Test, error) {
	tests := make([]Test, len(filter))
	for i, c := range filter {
		var err error
		if c.alternatives == nil {
			tests[i], err = a.testOf(c.Term, facts)
		} else {
			tests[i], err = a.testOfAny(c.alternatives, facts)
		}
		if err != nil {
			return nil, err
		}
	}
	return func(b *plan.Block) bool {
		for i, test := range tests {
			if test(b) == filter[i].Negated {
				return false
			}
		}
		return true
	}, nil
}

func (a *Analysis) testOfAny(alternatives []Filter, facts Facts) (Test, error) {
	var tests []Test
	for _, alternative := range alternatives {
		test, err := a.testOfAll(alternative, facts)
		if err != nil {
			return nil, err
		}
		tests = append(tests, test)
	}
	return func(b *plan.Block) bool {
		for _, test := range tests {
			if test(b) {
				return true
			}
		}
		return false
	}, nil
}

// testOf gives the test of a term, negation aside. It reads the term and looks up its names once for all blocks.
func (a *Analysis) testOf(t Term, facts Facts) (Test, error) {
	if test := a.plainTest(t, facts.Today); test != nil {
		return test, nil
	}
	switch {
	case t.Key != "cost" && !t.Is("slipped") && !a.AsksForMe(t):
		return a.valueTest(t)
	case facts.Outside == nil:
		return nil, plan.Refuse(plan.Invalid, termNotHere.With())
	}
	return facts.Outside(t)
}
