package delay

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
)

// Kind is a sort of cause, as tools spell it.
type Kind string

// The kinds.
const (
	Duration    Kind = "duration"
	Start       Kind = "start" // moved by hand, or begun at another time than its links allowed
	Link        Kind = "link"
	Constraint  Kind = "constraint"
	Calendar    Kind = "calendar"
	Members     Kind = "members"        // of a block planned by work: who they are, their shares, or their time
	Upstream    Kind = "other_schedule" // what a mirror follows moved, or changed length
	Added       Kind = "added"
	Removed     Kind = "removed"
	StatusDate  Kind = "status_date"
	Unexplained Kind = "unexplained"
)

// Cause is one difference between two states, with what it did to the target.
type Cause struct {
	Kind  Kind
	Block plan.ID // 0 for a calendar, and for what is unexplained
	Days  Days
	What  plan.Message
	Ranks []int // of the latest entries that made it, oldest first; see Tracer

	subject plan.Ref      // the item that changed
	field   *fields.Field // of the subject; nil if any change to it counts
}

// causeKey is equal for the steps of one cause.
type causeKey struct {
	kind    Kind
	subject plan.Ref
	field   *fields.Field
}

func (c *Cause) key() causeKey {
	if c.Kind == StatusDate { // one line, whichever blocks it moved
		return causeKey{kind: StatusDate}
	}
	return causeKey{c.Kind, c.subject, c.field}
}

// on names the block through which a cause acts.
func (c *Cause) on(block plan.ID) *Cause {
	c.Block = block
	return c
}

// kindOfField has the kind of a change to each field. Any other is a duration for a block, and a constraint for anything else.
var kindOfField = map[string]Kind{
	"calendar": Calendar, "constraint": Constraint, "delay": Constraint, "start": Start, "out_of_sequence": Link, "capacity": Members,
}

// changedFields names the stored fields of an item that read differently in the two states.
func (r *replay) changedFields(ref plan.Ref) []string {
	var names []string
	for _, field := range fields.Of(ref.Kind) {
		if field.Type != fields.Structure && r.changedField(ref, field.Name) != nil {
			names = append(names, field.Name)
		}
	}
	return names
}

// changedField is fieldCause, or nil if the field reads the same in both states, as it does when only a day's hours changed.
func (r *replay) changedField(ref plan.Ref, name string) *Cause {
	field := fields.Find(ref.Kind, name)
	old := r.before.Get(ref)
	now := r.after.Get(ref)
	if old == nil || now == nil || !field.Differs(old, now) {
		return nil
	}
	if field.Read(r.before.Analysis, old).Text == field.Read(r.after.Analysis, now).Text {
		return nil
	}
	return r.fieldCause(ref, name)
}

// fieldCause is a change to one field of an item that is in both states.
func (r *replay) fieldCause(ref plan.Ref, name string) *Cause {
	field := fields.Find(ref.Kind, name)
	was := shown(field.Read(r.before.Analysis, r.before.Get(ref)))
	now := shown(field.Read(r.after.Analysis, r.after.Get(ref)))
	cause := &Cause{Kind: Constraint, What: fieldChanged.With(r.name(ref), field.Label.With(), was, now), subject: ref, field: field}
	if ref.Kind == plan.KindBlock {
		cause.Kind = Duration
		cause.Block = ref.ID
	}
	if kind, known := kindOfField[name]; known {
		cause.Kind = kind
	}
	return cause
}

// maxShown bounds an old or new value, in characters.
const maxShown = 60

func shown(value fields.Value) any {
	if value.Empty() {
		return noValue.With()
	}
	return plan.Shorten(value.Text, maxShown)
}

func (r *replay) name(ref plan.Ref) plan.Quoted {
	return plan.Quoted(stateWith(ref, r.after.Analysis, r.before.Analysis).Name(ref))
}

func (r *replay) durationCause(b *plan.Block) *Cause {
	ref := plan.BlockRef(b.ID)
	old := r.before.Blocks[b.ID]
	phrase := &resized
	if b.Finished() {
		phrase = &took
	}
	what := phrase.With(r.name(ref), r.before.ClockOf(old).Spell(old.Duration), r.after.ClockOf(b).Spell(b.Duration))
	if stated := fields.StatedDuration(r.after.Settings, b); stated != b.Duration {
		what = despiteStated.With(what, r.after.ClockOf(b).Spell(stated))
	}
	return &Cause{Kind: Duration, Block: b.ID, What: what, subject: ref, field: fields.Find(plan.KindBlock, "duration")}
}

// startCause is a start that differs, by some working time, from the one that earlier causes account for.
func (r *replay) startCause(b *plan.Block, shift plan.Minutes) *Cause {
	phrases := &moved
	if b.Started() && b.Milestone() {
		phrases = &reached
	} else if b.Started() {
		phrases = &started
	}
	phrase := &phrases.later
	if shift < 0 {
		phrase = &phrases.earlier
	}
	start, _ := r.after.Moments(b.ID)
	what := phrase.With(plan.Quoted(b.Label), r.after.ClockOf(b).Spell(max(shift, -shift)), start)
	return &Cause{Kind: Start, Block: b.ID, What: what, subject: plan.Ref{Kind: plan.KindDates, ID: b.ID}}
}

// upstreamCause is a mirror that has followed its source. It is one cause, whether the source moved or changed length.
func (r *replay) upstreamCause(b *plan.Block) *Cause {
	clock := r.after.ClockOf(b)
	shift := clock.Between(r.before.Dates[b.ID].Start, r.after.Dates[b.ID].Start)
	date, _ := r.after.Moments(b.ID)
	name := plan.Quoted(b.Label)
	cause := &Cause{Kind: Upstream, Block: b.ID, subject: plan.Ref{Kind: plan.KindDates, ID: b.ID}}
	switch {
	case shift > 0:
		cause.What = movedUpstream.later.With(name, clock.Spell(shift), date)
	case shift < 0:
		cause.What = movedUpstream.earlier.With(name, clock.Spell(-shift), date)
	case r.before.Dates[b.ID] != r.after.Dates[b.ID]:
		cause.What = changedUpstream.With(name)
	default:
		cause.What = changedUpstream.With(name)
		cause.subject = plan.RefOf(b)
	}
	return cause
}

// lateCause is a block that moved because it is dated from the finish. What it followed has no link to it.
func (r *replay) lateCause(b *plan.Block) *Cause {
	phrase := &followedFinish
	if b.Constraint.Kind != plan.AsLateAsPossible {
		phrase = &followedStart
	}
	return &Cause{Kind: Constraint, Block: b.ID, What: phrase.With(plan.Quoted(b.Label)), subject: plan.Ref{Kind: plan.KindDates, ID: b.ID}}
}

func (r *replay) addedCause(id plan.ID) *Cause {
	ref := plan.BlockRef(id)
	return &Cause{Kind: Added, Block: id, What: added.With(r.name(ref)), subject: ref}
}

func (r *replay) removedCause(id plan.ID) *Cause {
	ref := plan.BlockRef(id)
	return &Cause{Kind: Removed, Block: id, What: removed.With(r.name(ref)), subject: ref}
}

// linkCause is a link that was added, removed or changed, and that bears on a block.
func (r *replay) linkCause(block plan.ID, ref plan.Ref) *Cause {
	old := r.before.Link(ref.ID)
	now := r.after.Link(ref.ID)
	cause := &Cause{Kind: Link, Block: block, subject: ref}
	switch {
	case old == nil:
		cause.What = linkAdded.With(r.name(now.From), r.name(now.To), r.after.SpellLink(now))
	case now == nil:
		cause.What = linkRemoved.With(r.name(old.From), r.name(old.To))
	default:
		cause.What = linkChanged.With(r.name(now.From), r.name(now.To), r.before.SpellLink(old), r.after.SpellLink(now))
	}
	return cause
}

// groupCause is a block that entered or left a group, and so the reach of its links.
func (r *replay) groupCause(id plan.ID) *Cause {
	ref := plan.BlockRef(id)
	cause := &Cause{Kind: Link, Block: id, What: regrouped.With(r.name(ref)), subject: ref, field: fields.Find(plan.KindBlock, "line")}
	if line := r.after.Blocks[id].Line; line == r.before.Blocks[id].Line {
		cause.subject = plan.LineRef(line)
		cause.field = fields.Find(plan.KindLine, "group")
	}
	return cause
}

func (r *replay) statusDateCause(block plan.ID) *Cause {
	date := r.after.Clock(0).EndMoment(r.after.Settings.StatusDate)
	what := statusDateMoved.With(date, r.name(plan.BlockRef(block)))
	if !r.statusDateMoved() { // it was set earlier, and the work was only rescheduled since
		return &Cause{Kind: StatusDate, Block: block, What: what, subject: plan.Ref{Kind: plan.KindDates, ID: block}}
	}
	return &Cause{Kind: StatusDate, Block: block, What: what, subject: plan.SettingsRef, field: fields.Find(plan.KindSettings, "status_date")}
}

func (r *replay) calendarCause(id plan.ID) *Cause {
	old := r.before.Calendars[id]
	now := r.after.Calendars[id]
	ref := plan.RefOf(now)
	phrase := &daysOffChanged
	if !sameWeek(old, now) {
		phrase = &weekChanged
	}
	return &Cause{Kind: Calendar, What: phrase.With(r.name(ref)), subject: ref}
}

func sameWeek(a, b *plan.Calendar) bool {
	return plan.Equal(&plan.Calendar{DayLength: a.DayLength, Week: a.Week}, &plan.Calendar{DayLength: b.DayLength, Week: b.Week})
}

func holidaysCause(holidays *plan.Holidays) *Cause {
	return &Cause{Kind: Calendar, What: holidaysChanged.With(holidays.Country), subject: plan.RefOf(holidays)}
}

func unexplainedCause() *Cause { return &Cause{Kind: Unexplained, What: unexplained.With()} }
