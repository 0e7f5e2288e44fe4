package tools

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// selectActions lists the actions of the blocks that a filter keeps.
// For an action that has a member, a member: term tests that member instead of the block's.
func (c *call) selectActions(state *planner.State, filter string) (actions []plan.ID, err error) {
	if _, err := c.keptBy(state, filter); err != nil {
		return nil, err
	}
	terms := c.memberTerms(state, filter)
	kept := map[string][]bool{} // by filter
	for _, block := range state.Outline().BlocksIn(0) {
		for _, id := range state.ActionsOf(block) {
			own := filterFor(state.Actions[id].Member, filter, terms)
			if kept[own] == nil {
				kept[own], err = c.keptBy(state, own)
			}
			if err != nil {
				return nil, err
			}
			if kept[own][block] {
				actions = append(actions, id)
			}
		}
	}
	return actions, nil
}

// memberTerm is a term of a filter that names one member.
type memberTerm struct {
	layout.Term
	member plan.ID
}

func (c *call) memberTerms(state *planner.State, filter string) (terms []memberTerm) {
	for _, term := range layout.Terms(filter) {
		if term.Key != "member" {
			continue
		}
		if ref, err := c.planner.FindMember(c.ctx, state, term.Value); err == nil {
			terms = append(terms, memberTerm{term, ref.ID})
		}
	}
	return terms
}

// neverHolds names a member whose ID is beyond any other.
const neverHolds = "member:m999999999"

// filterFor settles a filter's member terms for one member. With none, it leaves them to the block.
func filterFor(member plan.ID, filter string, terms []memberTerm) string {
	if member == 0 {
		return filter
	}
	for _, term := range slices.Backward(terms) {
		settled := neverHolds
		if isThem := term.member == member; isThem != term.Negated {
			settled = "-" + neverHolds
		}
		filter = filter[:term.At] + settled + " " + filter[term.At+len(term.Text):]
	}
	return filter
}
