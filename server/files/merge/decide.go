package merge

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// reader gives one field of a row's item in a state, as a sheet spells it.
type reader func(s *layout.Analysis) string

// datesField is a block's start and end together.
const datesField = "dates"

// changed is decide for a cell, whose being empty means something only in an exported row.
func (r row) changed(field, theirs string, read reader) bool {
	if r.Elsewhere || theirs == "" && (!r.exported || !r.Columns[field]) {
		return false
	}
	return r.decide(field, theirs, read)
}

// decide settles one field three ways. The file's value is taken if the file changed it and nobody else has.
func (r row) decide(field, theirs string, read reader) bool {
	if theirs == read(r.then) {
		return false
	}
	r.touched[r.position] = true
	conflict := Conflict{Item: r.ref, Name: r.then.Name(r.ref), Field: field, File: theirs}
	subject := r.then.Mention(r.ref)
	if r.gone[r.position] {
		conflict.Reason = Deleted
		conflict.what = deletedSince.With(subject, field, plan.Quoted(theirs))
		r.settleDeleted(conflict, r.position)
		return false
	}
	since, imported := r.lastAgreed(field, theirs, read)
	conflict.Schedule = read(r.now)
	conflict.Exported = read(since)
	if conflict.Schedule == theirs || imported && conflict.Exported == theirs {
		return false
	}
	if r.ref.Kind == plan.KindBlock && r.block(r.now).IsMirror() {
		r.Count(&mirrorsLeftAlone, r.now.Name(r.ref))
		return false
	}
	edited := conflict.Schedule != conflict.Exported && !r.onlyFollowed(field, since, r.now)
	mayBeOld := since == r.Likely && conflict.Exported == theirs
	locked := r.ref.Kind == plan.KindBlock && r.block(r.now).Locked
	switch {
	case mayBeOld:
		conflict.Reason = BothChanged
		conflict.what = changedHereOrThere.With(subject, field, plan.Quoted(theirs), plan.Quoted(conflict.Schedule))
	case edited:
		conflict.Reason = BothChanged
		conflict.what = changedOnBothSides.With(subject, field, plan.Quoted(theirs), plan.Quoted(conflict.Schedule), plan.Quoted(conflict.Exported))
	case locked:
		conflict.Reason = Locked
		conflict.what = lockedHere.With(subject, field, plan.Quoted(theirs))
	default:
		if imported {
			r.Count(&importReplaced, r.now.Name(r.ref))
		}
		return true
	}
	conflict = r.Settle(conflict)
	r.conflicts = append(r.conflicts, conflict)
	if conflict.Taken && locked {
		r.unlocked[r.ref.ID] = true
	}
	return conflict.Taken
}

// lastAgreed gives the state from which a field's changes count: the export, or the last import of this sheet that set the field.
func (r row) lastAgreed(field, theirs string, read reader) (state *layout.Analysis, imported bool) {
	if r.Likely != nil && r.Likely.Get(r.ref) != nil {
		return r.Likely, false
	}
	for _, earlier := range r.Earlier {
		if !r.exported || earlier.Before.Get(r.ref) == nil || earlier.After.Get(r.ref) == nil {
			continue
		}
		brought := read(earlier.After)
		if brought != read(earlier.Before) && (brought == theirs || !r.onlyFollowed(field, earlier.Before, earlier.After)) {
			return earlier.After, true
		}
	}
	return r.then, false
}

// onlyFollowed reports whether a field is a block's dates, and they differ between two states only by knock-on moves.
func (r row) onlyFollowed(field string, before, after *layout.Analysis) bool {
	return field == datesField && onlyKnockedOn(r.ref.ID, before, after)
}

func onlyKnockedOn(block plan.ID, before, after *layout.Analysis) bool {
	was := before.Blocks[block]
	now := after.Blocks[block]
	if was.Duration != now.Duration || was.Constraint != now.Constraint || was.ActualStart != now.ActualStart || was.ActualEnd != now.ActualEnd {
		return false
	}
	clock := after.ClockOf(now)
	start := after.Dates[now.ID].Start
	if clock.Between(before.Dates[now.ID].Start, start) == 0 { // such as around a new holiday
		return true
	}
	statusDate := after.Settings.StatusDate
	if statusDate != before.Settings.StatusDate && statusDate != 0 && clock.Between(statusDate, start) == 0 {
		return true
	}
	if after.Settings.Mode == plan.Auto && !now.Fixed() { // there, an edit would have left a constraint
		return true
	}
	for _, hold := range after.Holds(now.ID) {
		source := plan.Ref{Kind: plan.KindDates, ID: hold.Source}
		link := plan.RefOf(hold.Link)
		causeChanged := before.Get(source) != after.Get(source) || !plan.Equal(before.Get(link), hold.Link)
		if hold.Slack == 0 && causeChanged {
			return true
		}
	}
	return false
}

// settleDeleted records a conflict over a row whose item was deleted since the export. The file's side adds it again.
func (r row) settleDeleted(conflict Conflict, deleted intake.Position) {
	conflict = r.Settle(conflict)
	conflict.Taken = conflict.Taken && r.Document.Task(deleted).Name != ""
	r.conflicts = append(r.conflicts, conflict)
	if conflict.Taken {
		r.revived[deleted] = true
	}
}
