package delay

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/explain"
	"github.com/palmaplan/palmaplan/server/fields"
)

// The duration of a block planned by work only reports its dates. What changes them is its work, its people or their time.

// changeLanes takes a block planned by work, which has started in neither state, to its later lanes one cause at a time.
func (r *replay) changeLanes(b *plan.Block) {
	lanes := r.work.Lanes(r.work.Blocks[b.ID])
	start := r.work.Dates[b.ID].Start
	goal := r.after.Dates[b.ID]
	take := func(next plan.Lanes, cause *Cause) {
		if cause == nil || len(next) == 0 || len(lanes) == 0 {
			return
		}
		dates := next.From(start)
		if r.work.Dates[b.ID].End == goal.End { // it grew from its end
			dates = goal
		}
		if next.From(start) != lanes.From(start) {
			r.step(b.ID, dates, cause)
		}
		lanes = next
	}
	work := r.changedWork(b)
	staffing := r.changedStaffing(b)
	if work != nil && staffing != nil {
		take(scaled(lanes, r.after.WorkOf(b).Work, r.before.WorkOf(r.before.Blocks[b.ID]).Work), work)
		take(r.onEarlierTime(b), staffing)
	} else {
		take(r.onEarlierTime(b), cmp.Or(work, staffing))
	}
	take(r.after.Lanes(b), r.changedTime(b))
}

// changedLanes gives the first change to what sets the length of a block planned by work, or nil if there is none.
func (r *replay) changedLanes(b *plan.Block) *Cause {
	return cmp.Or(r.changedWork(b), r.changedStaffing(b), r.changedTime(b))
}

// scaled gives some lanes with more or less work, all in proportion.
func scaled(lanes plan.Lanes, now, before int64) plan.Lanes {
	lanes = slices.Clone(lanes)
	for i := range lanes {
		length := float64(lanes[i].Length) * float64(now) / float64(max(before, 1))
		lanes[i].Length = plan.Minutes(min(max(length, 1), plan.MaxLength))
	}
	return lanes
}

// onEarlierTime gives a block's later lanes, as if those of its people who were on it already had kept their weeks and absences.
func (r *replay) onEarlierTime(b *plan.Block) plan.Lanes {
	lanes := r.after.Lanes(b)
	lane := 0
	for _, effort := range r.after.Efforts(b) {
		if _, _, length := r.after.PartLeft(b, effort); length == 0 {
			continue
		}
		if r.wasOn(b.ID, effort.Member) {
			lanes[lane].Clock = r.work.MemberClock(effort.Member, r.work.Blocks[b.ID].Calendar)
		}
		lane++
	}
	return lanes
}

func (r *replay) wasOn(block, member plan.ID) bool {
	return slices.ContainsFunc(r.before.Assignees(r.before.Blocks[block]), func(a plan.Assignment) bool { return a.Member == member })
}

// changedWork gives the change to a block's total work, or nil if there is none.
func (r *replay) changedWork(b *plan.Block) *Cause {
	was := r.before.WorkOf(r.before.Blocks[b.ID]).Work
	now := r.after.WorkOf(b).Work
	if was == now || was == 0 {
		return nil
	}
	ref := plan.BlockRef(b.ID)
	what := workChanged.With(r.name(ref), fields.WorkValue(r.before.Schedule, was).Text, fields.WorkValue(r.after.Schedule, now).Text)
	return &Cause{Kind: Duration, Block: b.ID, What: what, subject: ref, field: fields.Find(plan.KindBlock, "work")}
}

// staffOf gives what a block's assignments say of its pace. Own work counts only if the total stays, since it follows that.
func staffOf(s *state, b *plan.Block, withOwnWork bool) []plan.Assignment {
	var staff []plan.Assignment
	for _, a := range s.Assignees(b) {
		if s.Members[a.Member].Kind != plan.Person || a.HasLeft() {
			continue
		}
		person := plan.Assignment{Member: a.Member, Percent: a.Percent, Delay: a.Delay}
		if withOwnWork {
			person.Work = a.Work
			person.Length = a.Length
		}
		staff = append(staff, person)
	}
	return staff
}

// changedStaffing gives the change to who works on a block and at what share, or nil if there is none.
func (r *replay) changedStaffing(b *plan.Block) *Cause {
	old := r.before.Blocks[b.ID]
	sameWork := r.changedWork(b) == nil
	was := staffOf(r.before, old, sameWork)
	now := staffOf(r.after, b, sameWork)
	if slices.Equal(was, now) {
		return nil
	}
	for i := range min(len(was), len(now)) {
		if was[i].Member != now[i].Member || was[i].Percent == now[i].Percent {
			continue
		}
		if cause := r.changedField(plan.Ref{Kind: plan.KindMember, ID: now[i].Member}, "capacity"); cause != nil {
			return cause.on(b.ID)
		}
	}
	ref := plan.BlockRef(b.ID)
	what := restaffed.With(r.name(ref), shown(staffValue(r.before, was)), shown(staffValue(r.after, now)))
	cause := &Cause{Kind: Members, Block: b.ID, What: what, subject: ref, field: fields.Find(plan.KindBlock, "members")}
	switch {
	case len(old.Assignments)+len(b.Assignments) > 0:
	case old.Line != b.Line:
		cause.field = fields.Find(plan.KindBlock, "line")
	default:
		cause.subject = plan.LineRef(b.Line)
		cause.field = fields.Find(plan.KindLine, "member")
	}
	return cause
}

// staffValue words some assignments as a block's own field would.
func staffValue(s *state, staff []plan.Assignment) fields.Value {
	if staff == nil {
		return fields.Value{}
	}
	return fields.Find(plan.KindBlock, "members").Read(s.Analysis, &plan.Block{Assignments: staff})
}

// changedTime gives a change to the week, the calendar or the absences of one of a block's people, or nil if there is none.
// Those who end last are looked at first.
func (r *replay) changedTime(b *plan.Block) *Cause {
	if r.before.SameMemberClocks(r.after.Schedule) {
		return nil
	}
	during := r.after.Dates[b.ID].Union(r.before.Dates[b.ID]).Union(r.work.Dates[b.ID])
	for _, part := range slices.Concat(explain.Parts(r.after.Analysis, b), explain.Parts(r.before.Analysis, r.before.Blocks[b.ID])) {
		if part.Member == 0 || !r.wasOn(b.ID, part.Member) {
			continue
		}
		member := plan.Ref{Kind: plan.KindMember, ID: part.Member}
		if cause := cmp.Or(r.changedField(member, "working_days"), r.changedField(member, "calendar"), r.changedAbsence(member, during)); cause != nil {
			cause.Kind = Members
			return cause.on(b.ID)
		}
	}
	return nil
}

// changedAbsence gives an absence of a member, within some time, that only one state has. It gives nil if there is none.
func (r *replay) changedAbsence(member plan.Ref, during plan.Span) *Cause {
	onlyIn := func(s, other *state, phrase *plan.Phrase) *Cause {
		for _, absence := range s.Absences {
			if absence == nil || absence.Member != member.ID || absence.First > during.End.Day() || absence.Last < during.Start.Day() {
				continue
			}
			if ref := plan.RefOf(absence); !plan.Equal(absence, other.Get(ref)) {
				return &Cause{What: phrase.With(r.name(member), absence.First, absence.Last), subject: ref}
			}
		}
		return nil
	}
	return cmp.Or(onlyIn(r.after, r.before, &nowAway), onlyIn(r.before, r.after, &noLongerAway))
}

// refitLanes is refit for a block that had some lanes before working time changed.
func (r *replay) refitLanes(b *plan.Block, old *layout.Analysis, earlier plan.Lanes) {
	dates := r.draft.Dates[b.ID]
	var resume plan.Time
	if b.Started() && old.WaitOn(earlier, b, dates) > 0 {
		resume = old.ResumeOn(earlier, b, dates)
	}
	lanes := r.draft.Lanes(b)
	refitted := r.draft.DatesOn(lanes, b, dates.Start, resume)
	if b.Pinned || b.Locked || refitted == old.DatesOn(earlier, b, dates.Start, resume) {
		return
	}
	if !b.Started() {
		refitted = layout.PlaceAlone(&r.draft.Schedule, b, plan.Span{Start: dates.Start})
	}
	r.draft.SetDates(b.ID, refitted)
}
