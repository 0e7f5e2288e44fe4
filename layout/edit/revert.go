package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Revert resolves the inverse of a journal entry's changes, for undo and redo. It is refused if the
// same things have changed since, or if the result would not be sound. IDs and added years of holidays are never taken back.
func Revert(base *layout.Analysis, changes []plan.Change, env Env) (*Result, error) {
	result, err := Resolve(base, []Command{revert(changes)}, env)
	if refusal, ok := err.(*plan.Refusal); ok { //nolint:errorlint // The core never wraps errors.
		code := refusal.Code
		if code != plan.Locked {
			code = plan.Conflict
		}
		return nil, plan.Refuse(code, cannotRevert.With(refusal.Message))
	}
	return result, err
}

// revert is the command that takes back a journal entry's changes.
type revert []plan.Change

func (changes revert) run(e *editor) error {
	var inverse []plan.Change
	edited := make([]bool, len(e.Blocks))
	for _, change := range changes {
		ref := change.Ref
		if correctsHolidays(change) {
			inverse = append(inverse, change.Invert())
		}
		if ref.Kind == plan.KindHolidays || (change.Before == nil && change.After == nil) || e.onlyRefits(change) {
			continue
		}
		if !plan.Equal(e.Get(ref), change.After) && !e.followedSince(change) {
			return plan.Refuse(plan.Conflict, changedSince.With(e.mentionChanged(change)))
		}
		if ref.Kind == plan.KindBlock {
			edited[ref.ID] = true
		}
		inverse = append(inverse, change.Invert())
	}
	before := e.Done()
	if err := e.overwrite(inverse); err != nil {
		return err
	}
	for id, b := range e.Blocks {
		if b == nil || edited[id] { // a lock that the entry itself set does not stand in its way
			continue
		}
		if err := e.checkLockHolds(before, b.ID); err != nil {
			return err
		}
		was, now := before.Dates[id], e.Dates[id]
		leavesActualStart := b.ActualStart == was.Start && now.Start != was.Start
		leavesActualEnd := b.ActualEnd == was.End && now.End != was.End
		if leavesActualStart || leavesActualEnd {
			return plan.Refuse(plan.Conflict, startedSince.With(e.Mention(plan.BlockRef(b.ID))))
		}
		if !b.Finished() && !b.Passive() && !fitsDates(&e.Schedule, b) && fitsDates(before, b) {
			return plan.Refuse(plan.Conflict, calendarChangedSince.With(e.Mention(plan.BlockRef(b.ID))))
		}
	}
	return nil
}

// mentionChanged names the subject of a change, even if it has been deleted since.
func (e *editor) mentionChanged(change plan.Change) plan.Message {
	if change.Ref.Kind == plan.KindDates {
		return datesOf.With(e.Mention(plan.BlockRef(change.Ref.ID)))
	}
	return e.Mention(change.Ref)
}

// fitsDates reports whether a block's dates hold exactly its duration, pauses and wait,
// or were kept by its pin or lock when they all became days off. Those of a block planned by work must hold its lanes.
func fitsDates(s *plan.Schedule, b *plan.Block) bool {
	if lanes := s.Lanes(b); len(lanes) > 0 {
		dates := s.Dates[b.ID]
		end := s.DatesOn(lanes, b, dates.Start, 0).End
		waitsOrIsHeld := b.Started() || lanes.LastStart(dates.End) <= dates.Start
		return b.Pinned || b.Locked || end == dates.End || end < dates.End && waitsOrIsHeld
	}
	worked := s.ClockOf(b).Between(s.Dates[b.ID].Start, s.Dates[b.ID].End)
	return worked == b.Length()+s.Wait(b.ID) || (worked == 0 && (b.Pinned || b.Locked))
}

// overwrite applies recorded changes as they are, with no knock-on moves, and checks the result.
func (e *editor) overwrite(changes []plan.Change) error {
	clear(e.siblings)
	e.overwritten = true
	datesOnly := true
	e.overwriting = true
	for _, change := range changes {
		if change.Ref.Kind == plan.KindDates {
			e.Placed = append(e.Placed, change.Ref.ID)
		} else {
			datesOnly = false
		}
		switch kind := change.Ref.Kind; {
		case kind == plan.KindHolidays:
			e.restoreHolidays(change.After)
		case kind == plan.KindDates || change.After == nil:
			e.Set(change.Ref, change.After)
		default:
			e.Put(change.After)
		}
	}
	e.overwriting = false
	e.anyByWork = true
	e.resetKnockOn(e.Done())
	if datesOnly {
		return nil
	}
	if err := e.Check(); err != nil {
		return err
	}
	if err := e.coverHolidays(); err != nil {
		return err
	}
	_, err := e.analysis().CheckLinks()
	return err
}

// RestoreVersion makes the schedule what it was at a version, as one step that can be undone.
type RestoreVersion struct {
	Version string `json:"version" jsonschema:"a version's name, or a rank"`
}

func (c RestoreVersion) run(e *editor) error {
	if c.Version == "" || e.env.Version == nil {
		return invalid("version", valueMissing.With())
	}
	old, err := e.env.Version(c.Version)
	if err != nil {
		return plan.InField("version", err)
	}
	if err := e.propagate(); err != nil {
		return err
	}
	if old.Settings == nil {
		return invalid("version", beforeCreation.With())
	}
	before := e.Done()
	if err := e.overwrite(plan.Diff(before, old)); err != nil {
		return err
	}
	for id := range before.Blocks {
		if err := e.checkLockHolds(before, plan.ID(id)); err != nil {
			return err
		}
	}
	return reflectionsIn(before).run(e) // other schedules do not go back with this one
}

// checkLockHolds refuses the draft if a block that was locked is gone or reads other dates.
func (e *editor) checkLockHolds(before *plan.Schedule, id plan.ID) error {
	if b := before.Blocks[id]; b == nil || !b.Locked || b.IsMirror() {
		return nil
	}
	if e.Blocks[id] != nil {
		oldStart, oldEnd := before.Moments(id)
		start, end := e.Moments(id)
		sameDays := start.Day == oldStart.Day && end.Day == oldEnd.Day
		if sameDays || e.Dates[id] == before.Dates[id] {
			return nil
		}
	}
	return plan.Refuse(plan.Locked, BlockLocked.With(before.Mention(plan.BlockRef(id))))
}
