package backup

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// past is a valid schedule being taken back through its history, in place. After each entry only the items that
// it changed are checked, unless it could have closed a cycle or left a reference to nothing.
type past struct {
	*plan.Draft
	referrers map[plan.Ref]int // how often each item is referred to
	work      *budget
}

func newPast(current *plan.Schedule, work *budget) *past {
	p := &past{Draft: current.Edit(), referrers: map[plan.Ref]int{}, work: work}
	for kind := plan.KindSettings; kind <= plan.KindLink; kind++ {
		for id := range current.NextID(kind) {
			p.count(current.Get(plan.Ref{Kind: kind, ID: id}), 1)
		}
	}
	return p
}

// count adds an item's references to the tally, or takes them off.
func (p *past) count(item plan.Item, sign int) {
	refer := func(kind plan.Kind, id plan.ID) { p.referrers[plan.Ref{Kind: kind, ID: id}] += sign }
	switch item := item.(type) {
	case *plan.Settings:
		refer(plan.KindCalendar, item.Calendar)
	case *plan.Absence:
		refer(plan.KindMember, item.Member)
	case *plan.Group:
		refer(plan.KindGroup, item.Parent)
		for _, assignment := range item.Assignments {
			refer(plan.KindMember, assignment.Member)
		}
	case *plan.Line:
		refer(plan.KindGroup, item.Group)
		refer(plan.KindMember, item.Member)
	case *plan.Block:
		refer(plan.KindLine, item.Line)
		refer(plan.KindCalendar, item.Calendar)
		for _, assignment := range item.Assignments {
			refer(plan.KindMember, assignment.Member)
		}
	case *plan.Action:
		refer(plan.KindBlock, item.Block)
		refer(plan.KindMember, item.Member)
	case *plan.Link:
		refer(item.From.Kind, item.From.ID)
		refer(item.To.Kind, item.To.ID)
	}
}

// undoEntry puts back the values that an entry replaced, and gives the changes that the entry made.
func (p *past) undoEntry(before items) ([]plan.Change, error) {
	undone, err := before.writeTo(p.Draft, p.work)
	if err != nil {
		return nil, err
	}
	for _, change := range undone {
		p.count(change.Before, -1)
		p.count(change.After, 1)
	}
	var dangling bool  // a removed item is still referred to
	var relinked bool  // links may now form a cycle
	var regrouped bool // groups may now form a cycle
	for _, change := range undone {
		if err := p.checkItem(change.Ref); err != nil {
			return nil, err
		}
		if change.Ref.Kind == plan.KindCalendar || change.Ref.Kind == plan.KindHolidays {
			p.work.checks -= calendarCost
		}
		if change.After == nil && p.referrers[change.Ref] > 0 {
			dangling = true
		}
		if rewired(change) {
			relinked = true
			regrouped = regrouped || change.Ref.Kind == plan.KindGroup
		}
	}
	if dangling || regrouped { // the item at fault may be one that did not change
		p.work.spendOnCheck(p.Peek())
		err = p.Check()
	}
	if err == nil && relinked {
		p.work.spendOnCheck(p.Peek())
		_, err = layout.Analyze(p.Peek()).CheckLinks()
	}
	return inverted(undone), err
}

func (p *past) checkItem(ref plan.Ref) error {
	if err := p.CheckItem(ref); err != nil || ref.Kind != plan.KindBlock {
		return err
	}
	return p.CheckItem(plan.Ref{Kind: plan.KindDates, ID: ref.ID})
}

// rewired reports whether a change adds a link, or gives an item other ends or another parent.
func rewired(change plan.Change) bool {
	if change.Before == nil || change.After == nil {
		return change.After != nil && change.Ref.Kind == plan.KindLink
	}
	switch after := change.After.(type) {
	case *plan.Link:
		before, _ := change.Before.(*plan.Link)
		return before.From != after.From || before.To != after.To
	case *plan.Group:
		before, _ := change.Before.(*plan.Group)
		return before.Parent != after.Parent
	case *plan.Line:
		before, _ := change.Before.(*plan.Line)
		return before.Group != after.Group
	case *plan.Block:
		before, _ := change.Before.(*plan.Block)
		return before.Line != after.Line
	}
	return false
}
