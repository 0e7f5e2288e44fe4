package tools

import (
	"cmp"
	"errors"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// keptBy marks, by ID, the blocks that a filter keeps.
func (c *call) keptBy(state *planner.State, text string) ([]bool, error) {
	filter, err := layout.ParseFilter(text)
	facts := layout.Facts{Today: c.today(), Outside: c.planner.Outside(c.ctx, state, c.reference)}
	kept, refusal := state.Select(filter, facts)
	return kept, plan.InField("filter", cmp.Or(err, refusal))
}

// selectBlocks lists the blocks that a filter keeps, from top to bottom.
func (c *call) selectBlocks(state *planner.State, text string) ([]plan.ID, error) {
	kept, err := c.keptBy(state, text)
	return slices.DeleteFunc(state.Outline().BlocksIn(0), func(id plan.ID) bool { return !kept[id] }), err
}

// whyNone names the term of a filter that is likely a mistake, so that an empty answer is not taken for "nothing to do".
func (c *call) whyNone(state *planner.State, filter string) string {
	followsName := false
	for _, term := range layout.Terms(filter) {
		kind, namesItem := term.NamedKind()
		mayBeMistyped := !term.Negated && term.Operator == "" && (namesItem || term.Key == "" || term.Key == "tag")
		if mayBeMistyped && c.keepsNothing(state, term.Text) {
			if state.AsksForMe(term) {
				return c.whyNoneIsMine(state, term)
			}
			if namesItem {
				return c.unknownItem(state, kind, term.Value)
			}
			return words(" ", c.sayLine(termKeepsNone.With(plan.Quoted(term.Text))), c.sayWhen(followsName && term.Key == "", &quoteNames))
		}
		followsName = namesItem
	}
	return c.pastStatusDate(state)
}

// whyNoneIsMine is for a caller who is a person, since member:me is refused to any other.
func (c *call) whyNoneIsMine(state *planner.State, term layout.Term) string {
	if _, err := c.planner.FindMember(c.ctx, state, term.Value); err != nil {
		return c.say(noMemberIsYou.With())
	}
	return c.sayLine(termKeepsNone.With(plan.Quoted(term.Text)))
}

// pastStatusDate says so if a call's dates were counted from today, and the plan was last brought up to date long before.
func (c *call) pastStatusDate(state *planner.State) string {
	const longAgo = 14 // days
	if len(c.readings) == 0 || state.Settings.StatusDate == 0 {
		return ""
	}
	status := state.Clock(0).EndMoment(state.Settings.StatusDate).Day
	age := int(c.today() - status)
	if age < longAgo {
		return ""
	}
	return c.say(statusDateIsPast.With(status, age))
}

func (c *call) keepsNothing(state *planner.State, filter string) bool {
	kept, err := c.keptBy(state, filter)
	return err == nil && !slices.Contains(kept, true)
}

// unknownItem says that a name means no single item, and offers the nearest. It is empty if it means one.
func (w wording) unknownItem(state *planner.State, kind plan.Kind, name string) string {
	_, err := layout.Find(state.Schedule, name, kind)
	if refusal, refused := errors.AsType[*plan.Refusal](err); refused {
		return w.sayLine(refusal.Message)
	}
	return ""
}

// referenceForSlips names the latest version if a view's filter needs one, so that the view draws what it compares with.
func (c *call) referenceForSlips(state *planner.State, filter string) (string, error) {
	if !layout.AsksForSlips(filter) {
		return "", nil
	}
	versions, err := c.planner.Versions(c.ctx, state)
	if len(versions) == 0 {
		return "", err
	}
	return versions[len(versions)-1].Name, nil
}
