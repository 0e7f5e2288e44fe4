package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// This file keeps the blocks planned by work on their people's time. Before each write, the editor notes the lanes that
// it may change. Before the next pass, each block whose lanes no longer give the same dates is planned again.

// replanning is what has been noted since the last pass.
type replanning struct {
	earlier map[plan.ID]*earlierPlan
	order   []plan.ID         // of earlier, in which some may be missing or repeat
	causes  map[plan.Ref]bool // the members, lines and calendars whose blocks are all noted
}

// earlierPlan is how a block was planned before the writes.
type earlierPlan struct {
	lanes  plan.Lanes // none has it planned again in any case
	dates  plan.Span
	resume plan.Time // of its work left, if that was waiting
	edited bool      // the block itself was written, so its pin does not hold its end
}

// noteLanes goes before an item replaces another. Either may be nil.
func (e *editor) noteLanes(old, item plan.Item) {
	if e.overwriting {
		return
	}
	if item == nil {
		item = old
	}
	switch item := item.(type) {
	case *plan.Block:
		if item.ByWork() {
			e.anyByWork = true
			e.noteEdited(item)
		}
	case *plan.Absence:
		e.noteBlocksUnder(plan.Ref{Kind: plan.KindMember, ID: item.Member})
	case *plan.Member, *plan.Line:
		if old != nil {
			e.noteBlocksUnder(plan.RefOf(item))
		}
	case *plan.Calendar, *plan.Holidays:
		e.noteBlocksUnder(plan.SettingsRef)
	case *plan.Settings:
		if item.Calendar != e.Settings.Calendar {
			e.noteBlocksUnder(plan.SettingsRef)
		}
	}
}

// noteEdited notes a block that is about to be stored. Losing its pin or lock ends the dates that only those kept.
func (e *editor) noteEdited(b *plan.Block) {
	noted := e.noteBlock(b.ID)
	noted.edited = true
	old := e.Block(b.ID)
	if len(noted.lanes) == 0 || !old.Pinned && !old.Locked || b.Pinned || b.Locked {
		return
	}
	if now := e.Dates[b.ID]; e.DatesOn(noted.lanes, old, now.Start, noted.resume).End != now.End {
		noted.lanes = nil
	}
}

// noteBlocksUnder notes the blocks of a member, of a line, or of the whole schedule.
func (e *editor) noteBlocksUnder(cause plan.Ref) {
	if e.causes[cause] || !e.anyByWork && !e.base.PlansByWork() {
		return
	}
	if e.causes == nil {
		e.causes = map[plan.Ref]bool{}
	}
	e.causes[cause] = true
	for _, b := range e.Blocks {
		if b == nil || !b.ByWork() || e.earlier[b.ID] != nil {
			continue
		}
		isTheirs := cause.Kind == plan.KindMember && assignmentOf(e.Assignees(b), cause.ID) >= 0
		if isTheirs || cause == plan.SettingsRef || cause == plan.LineRef(b.Line) {
			e.noteBlock(b.ID)
		}
	}
}

func (e *editor) noteBlock(id plan.ID) *earlierPlan {
	if noted := e.earlier[id]; noted != nil {
		return noted
	}
	noted := &earlierPlan{}
	if b := e.Block(id); b != nil {
		noted.lanes = e.Lanes(b)
		noted.dates = e.Dates[id]
		if e.Wait(id) > 0 {
			noted.resume = e.Resume(b, e.Dates[id])
		}
	}
	if e.earlier == nil {
		e.earlier = map[plan.ID]*earlierPlan{}
	}
	e.earlier[id] = noted
	e.order = append(e.order, id)
	return noted
}

// replan plans again the noted blocks that need it, and leaves their knock-on moves to the next pass.
func (e *editor) replan() error {
	noted := e.replanning
	e.replanning = replanning{}
	for _, id := range noted.order {
		earlier := noted.earlier[id]
		delete(noted.earlier, id)
		b := e.Block(id)
		if earlier == nil || b == nil || (b.Pinned || b.Locked) && !earlier.edited {
			continue
		}
		lanes := e.Lanes(b)
		if len(lanes) == 0 {
			continue
		}
		if lanes.Longest().Length > plan.MaxLength {
			return e.refuseBeyondYears(id)
		}
		e.replanBlock(b, lanes, earlier)
	}
	return nil
}

func (e *editor) replanBlock(b *plan.Block, lanes plan.Lanes, earlier *earlierPlan) {
	now := e.Dates[b.ID]
	dates := e.DatesOn(lanes, b, now.Start, earlier.resume)
	comesBack := e.inAutoMode() && !b.Fixed()
	if len(earlier.lanes) > 0 && now == earlier.dates && e.DatesOn(earlier.lanes, b, now.Start, earlier.resume) == dates {
		mayStartSooner := comesBack && lanes.LastWorkBefore(now.Start) != earlier.lanes.LastWorkBefore(now.Start)
		if !mayStartSooner && !losesHeldEnd(b, now, dates, earlier.lanes, lanes) {
			e.fitDuration(b.ID)
			return
		}
	}
	switch {
	case b.Started(): // what is left cannot be done in the past
		dates = e.DatesOn(lanes, b, now.Start, max(earlier.resume, e.Settings.StatusDate))
	case !b.Fixed():
		dates = layout.PlaceAlone(&e.Schedule, b, plan.Span{Start: now.Start})
	}
	e.SetDates(b.ID, dates)
	e.needsPass = true
	if comesBack && e.pending.IntentOf(b.ID) == noIntent {
		e.setIntent(b.ID, layout.Earliest)
	}
	for _, link := range e.linksAt(plan.BlockRef(b.ID)) {
		if link.To == plan.BlockRef(b.ID) && link.Type.ToFinish() && dates.End < now.End {
			e.markLinkChanged(link.ID, "") // it may now end too soon
		}
	}
}

// losesHeldEnd reports whether a block's end was held beyond its work over time off, in which its people can now work.
func losesHeldEnd(b *plan.Block, now, work plan.Span, earlier, lanes plan.Lanes) bool {
	wasHeld := !b.Started() && now.End > work.End && earlier.LastStart(now.End) <= now.Start
	return wasHeld && lanes.LastStart(now.End) > now.Start
}

// layOut gives the dates of a block on its people's time, given dates that hold its length and its wait on its own clock.
// They are the same unless it is planned by work.
func (e *editor) layOut(b *plan.Block, span plan.Span) plan.Span {
	lanes := e.Lanes(b)
	if len(lanes) == 0 {
		return span
	}
	clock := e.ClockOf(b)
	var resume plan.Time
	if b.Started() && clock.Between(span.Start, span.End) > b.Length() {
		resume = clock.EndAt(clock.Offset(span.End) - b.LengthLeft())
	}
	return e.DatesOn(lanes, b, span.Start, resume)
}

// settle says that a command has given a stored block the dates of its lanes, so that nothing is left to plan again.
func (e *editor) settle(id plan.ID) {
	delete(e.earlier, id)
	clear(e.causes)
	e.fitDuration(id)
}

// fitDuration makes the duration of a block planned by work true to its dates.
func (e *editor) fitDuration(id plan.ID) {
	b := e.Blocks[id]
	if b == nil || b.Planning != plan.ByWork {
		return
	}
	if fitted := e.Fitted(e.Lanes(b), b, e.Dates[id]); fitted != b {
		e.itemsChanged = true
		e.Draft.Put(fitted)
	}
}

// assignmentOf gives the index of a member's assignment, or -1.
func assignmentOf(assignments []plan.Assignment, member plan.ID) int {
	for i := range assignments {
		if assignments[i].Member == member {
			return i
		}
	}
	return -1
}
