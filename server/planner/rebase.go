package planner

import (
	"context"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// rebased makes a proposal's changes to a later state, unless the edits in between bear on them.
func (p *Planner) rebased(ctx context.Context, state *State, stored store.Proposal) (*layout.Analysis, error) {
	then, err := p.readAt(ctx, state, stored.Rank)
	if err != nil {
		return nil, err
	}
	related := plan.Refuse(plan.Stale, editsBearOnProposal.With())
	base := then.stored()
	now := state.stored()
	if then.Position() != stored.Position || stored.Restored != "" || overlap(base.Schedule, stored.Changes, plan.Diff(base.Schedule, now.Schedule)) {
		return nil, related
	}
	draft := now.Edit()
	ids := renumbering{then: base.Schedule, now: now.Schedule}
	for _, change := range stored.Changes {
		if !refitsSpan(base.Schedule, change) {
			draft.Set(ids.ref(change.Ref), ids.item(change.After))
		}
	}
	if draft.Check() != nil {
		return nil, related
	}
	after := now.Next(draft.Done())
	if _, err := after.CheckLinks(); err != nil {
		return nil, related
	}
	proposed := base.Next(base.Apply(stored.Changes))
	if newViolations(now, after) > newViolations(base, proposed) { // its moves would have pushed something that has come since
		return nil, related
	}
	return after.WithSpansFitted(), nil
}

func newViolations(before, after *layout.Analysis) (count int) {
	for _, risk := range after.NewRisks(before) {
		if risk.Kind == layout.ViolatedLink {
			count++
		}
	}
	return count
}

// refitsSpan reports whether a change only fits a spanning block to others, which is done again afterwards.
func refitsSpan(then *plan.Schedule, change plan.Change) bool {
	if change.Ref.Kind != plan.KindBlock && change.Ref.Kind != plan.KindDates || change.After == nil {
		return false
	}
	old := then.Block(change.Ref.ID)
	if old == nil || !old.FollowsOthers() {
		return false
	}
	changed, isBlock := change.After.(*plan.Block)
	if !isBlock {
		return true
	}
	resized := *old
	resized.Duration = changed.Duration
	return plan.Equal(&resized, changed)
}

// overlap reports whether two sets of changes to one state touch the same item, or one changes the time on which the other's dates rest.
func overlap(then *plan.Schedule, ours, theirs []plan.Change) bool {
	mine := footprintOf(then, ours)
	other := footprintOf(then, theirs)
	for ref := range mine.items {
		if other.items[ref] {
			return true
		}
	}
	return mine.dates && other.calendars || mine.calendars && other.dates ||
		mine.work && other.people || mine.people && other.work || mine.names && other.names
}

// footprint is what some changes touch.
type footprint struct {
	items     map[plan.Ref]bool // those that existed; a block stands for its dates too
	dates     bool
	calendars bool
	work      bool // the dates of a block that is planned by work
	people    bool // members' time
	names     bool // new items whose names must differ: members and calendars
}

func footprintOf(then *plan.Schedule, changes []plan.Change) footprint {
	f := footprint{items: map[plan.Ref]bool{}}
	for _, change := range changes {
		if refitsSpan(then, change) {
			continue
		}
		ref := change.Ref
		switch ref.Kind {
		case plan.KindDates:
			ref.Kind = plan.KindBlock
			f.dates = true
			f.work = f.work || then.Block(ref.ID) != nil && then.Blocks[ref.ID].ByWork()
		case plan.KindBlock:
			b, _ := change.After.(*plan.Block)
			f.work = f.work || change.Before == nil && b != nil && b.ByWork()
		case plan.KindCalendar, plan.KindHolidays:
			f.calendars = true
			f.names = f.names || change.Before == nil
		case plan.KindSettings:
			f.calendars = f.calendars || change.After.(*plan.Settings).Calendar != then.Settings.Calendar
		case plan.KindMember:
			f.people = f.people || change.Before != nil
			f.names = f.names || change.Before == nil
		case plan.KindAbsence:
			f.people = true
		}
		if then.Get(ref) != nil {
			f.items[ref] = true
		}
	}
	return f
}

// renumbering moves the IDs that a proposal drew past those that were drawn since.
// Members and calendars keep theirs, since overlap lets only one side add any.
type renumbering struct {
	then, now *plan.Schedule
}

func (r renumbering) id(kind plan.Kind, id plan.ID) plan.ID {
	if id < r.then.NextID(kind) {
		return id
	}
	return id + r.now.NextID(kind) - r.then.NextID(kind)
}

func (r renumbering) ref(ref plan.Ref) plan.Ref {
	return plan.Ref{Kind: ref.Kind, ID: r.id(ref.Kind, ref.ID)}
}

func (r renumbering) item(item plan.Item) plan.Item {
	switch old := item.(type) {
	case *plan.Absence:
		absence := *old
		absence.ID = r.id(plan.KindAbsence, old.ID)
		return &absence
	case *plan.Group:
		group := *old
		group.ID = r.id(plan.KindGroup, old.ID)
		group.Parent = r.id(plan.KindGroup, old.Parent)
		return &group
	case *plan.Line:
		line := *old
		line.ID = r.id(plan.KindLine, old.ID)
		line.Group = r.id(plan.KindGroup, old.Group)
		return &line
	case *plan.Block:
		block := *old
		block.ID = r.id(plan.KindBlock, old.ID)
		block.Line = r.id(plan.KindLine, old.Line)
		block.Series = r.id(plan.KindBlock, old.Series)
		return &block
	case *plan.Action:
		action := *old
		action.ID = r.id(plan.KindAction, old.ID)
		action.Block = r.id(plan.KindBlock, old.Block)
		return &action
	case *plan.Link:
		link := *old
		link.ID = r.id(plan.KindLink, old.ID)
		link.From = r.ref(old.From)
		link.To = r.ref(old.To)
		return &link
	}
	return item
}
