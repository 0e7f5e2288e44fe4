package edit

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Effort says how much work a block takes, and whether that decides how long it lasts.
type Effort struct {
	Work      *string `json:"work,omitempty" jsonschema:"of all its members together: 10d is ten person-days, or 16h; it then lasts as long as they need" as:"length"`
	PlannedBy string  `json:"planned_by,omitempty" jsonschema:"work, or duration to keep its length whoever works on it"`
}

// parseWork reads an amount of work, in which a day is the schedule's.
func (e *editor) parseWork(field, text string) (plan.Minutes, error) {
	work, err := parseDuration(field, text, e.Clock(0))
	if err != nil {
		return 0, err
	}
	if amount, _ := plan.ParseAmount(text); !amount.WholeMinutesOn(e.Clock(0)) {
		e.addNote(workRounded.With(plan.Quoted(text), e.Clock(0).Spell(work)))
	}
	return work, nil
}

// setWork sets the work of a block that already has its members, and how it is planned.
func (f Effort) setWork(e *editor, b *plan.Block) error {
	if f.Work == nil && f.PlannedBy == "" {
		return nil
	}
	byWork, err := f.plansByWork()
	if err != nil {
		return err
	}
	work := e.totalWork(b)
	if f.Work != nil {
		work, err = f.amount(e, b)
		if err != nil {
			return err
		}
	}
	block := plan.Quoted(b.Label)
	switch {
	case f.Work != nil && work == 0:
		byWork = byWork && f.PlannedBy != ""
		clearWork(b)
	case f.Work != nil || byWork:
		e.changeWork(b, work)
	}
	switch {
	case byWork && work == 0:
		return invalid("work", workMissing.With(block))
	case byWork && (b.Milestone() || b.Elapsed || b.Planning == plan.Spanning):
		return invalid("work", notByWork.With(block))
	case byWork:
		b.Planning = plan.ByWork
		e.noteIfUnstaffed(b)
	case b.Planning == plan.ByWork:
		b.Planning = plan.ByDuration
		e.holdDuration(b)
	}
	return nil
}

// plansByWork reports whether the block is to be planned by work, as it is by default once it is given some.
func (f Effort) plansByWork() (bool, error) {
	if f.PlannedBy == "" {
		return true, nil
	}
	choice, err := parseChoice("planned_by", f.PlannedBy, plan.PlanningNames[:plan.ByWork+1])
	return plan.Planning(choice) == plan.ByWork, err
}

// amount reads the work that is asked for. An empty text is none, and "+2d" is so much more than the block has.
func (f Effort) amount(e *editor, b *plan.Block) (plan.Minutes, error) {
	text := *f.Work
	if text == "" {
		return 0, nil
	}
	if !hasSign(text) {
		return e.parseWork("work", text)
	}
	by, err := parseAmount("work", text)
	if err != nil {
		return 0, err
	}
	work := e.totalWork(b) + by.On(e.Clock(0))
	if work <= 0 || by.Elapsed {
		return 0, invalid("work", changeOutOfRange.With(plan.Quoted(text), e.Clock(0).Spell(e.totalWork(b))))
	}
	return work, nil
}

// changeWork gives a block some total work. If it is under way and planned by work, the work done stays the same.
func (e *editor) changeWork(b *plan.Block, work plan.Minutes) {
	done := b.Progress.Of(e.totalWork(b))
	switch {
	case !b.ByWork() || !b.UnderWay() || e.inSeries:
	case done < work:
		left := b.Remaining()
		b.Progress = plan.FractionOf(int64(done), int64(work))
		b.SetRemaining(left)
	default:
		e.addNote(moreWasDone.With(e.Mention(plan.BlockRef(b.ID)), e.Clock(0).Text(done), b.Progress.Percent()))
	}
	if own, sharers := e.ownWork(b); sharers == 0 || own >= int64(work) || b.Work == 0 {
		e.scaleWork(b, work)
	}
	b.Work = work
}

// ownWork adds up the work that a block's people have of their own or from before a handover, and counts those who share the rest.
func (e *editor) ownWork(b *plan.Block) (own int64, sharers int) {
	for _, a := range e.Assignees(b) {
		own += int64(cmp.Or(a.Work, a.PastWork))
		if a.Work == 0 && !a.HasLeft() && e.Members[a.Member].Kind == plan.Person {
			sharers++
		}
	}
	return own, sharers
}

// holdDuration makes the dates of a block that is no longer planned by work hold its duration on its own calendar.
func (e *editor) holdDuration(b *plan.Block) {
	now := e.Dates[b.ID]
	if b.Finished() || e.ClockOf(b).Between(now.Start, now.End) >= b.Length() {
		return
	}
	dates := spanFrom(e.ClockOf(b), b, now.Start)
	if b.Started() {
		dates.Start = now.Start
	}
	e.SetDates(b.ID, dates)
	e.setIntent(b.ID, layout.Fit)
}

// keepWork follows a change to a block's assignments. If it is planned by work, it keeps the total that it had, shared out anew.
func (e *editor) keepWork(b *plan.Block, total plan.Minutes) {
	if !b.ByWork() || total == 0 {
		return
	}
	own, sharers := e.ownWork(b)
	switch {
	case sharers > 0 && own >= int64(total): // a newcomer would have nothing to do
		clearWork(b)
		e.addNote(workSharedAnew.With(plan.Quoted(b.Label)))
	case sharers == 0 && own != 0:
		e.scaleWork(b, total)
	}
	b.Work = total
	e.noteIfUnstaffed(b)
}

func (e *editor) noteIfUnstaffed(b *plan.Block) {
	if len(e.sharesOf(b)) == 0 && !b.Finished() {
		e.unstaffed = append(e.unstaffed, b.ID)
	}
}

// noteUnstaffed ends a patch: it names the blocks that it left with work and nobody to do it.
func (e *editor) noteUnstaffed() {
	slices.Sort(e.unstaffed)
	for _, id := range slices.Compact(e.unstaffed) {
		b := e.Block(id)
		if b == nil || !b.ByWork() {
			continue
		}
		if len(e.sharesOf(b)) == 0 {
			e.addNote(workUnstaffed.With(e.Mention(plan.BlockRef(id))))
		}
	}
}

// OwnWork is a person's own part in a block.
type OwnWork struct {
	Work  *string `json:"work,omitempty" jsonschema:"their own work on each block, such as 3d or 16h; empty for their share" as:"length"`
	Delay *string `json:"delay,omitempty" jsonschema:"working time from the block's start to theirs" as:"length"`
}

// setOwnWork changes the assignment of a member who is on a block. The block's assignments must be its own copy.
func (o OwnWork) setOwnWork(e *editor, b *plan.Block, member plan.ID) error {
	if o.Work == nil && o.Delay == nil {
		return nil
	}
	if e.Members[member].Kind != plan.Person {
		return invalid("work", doesNoWork.With(e.Members[member].Name))
	}
	a := &b.Assignments[assignmentOf(b.Assignments, member)]
	if err := e.setLength(&a.Delay, "delay", o.Delay); err != nil {
		return err
	}
	if !b.ByWork() && a.Delay >= b.Duration && o.Delay != nil && a.Delay > 0 {
		return invalid("delay", delayTooLong.With(e.Mention(plan.BlockRef(b.ID))))
	}
	if o.Work == nil {
		return nil
	}
	total := e.totalWork(b)
	if err := e.setLength(&a.Work, "work", o.Work); err != nil {
		return err
	}
	a.Length = 0
	a.Overtime = 0
	if !b.ByWork() && int64(a.Work)*100 > int64(b.Duration-a.Delay)*int64(a.Percent) {
		e.addNote(workOverflows.With(e.Mention(plan.BlockRef(b.ID)), e.Members[member].Name))
	}
	if b.Work == 0 && !b.ByWork() {
		return nil
	}
	own, sharers := e.ownWork(b)
	switch {
	case sharers > 0 && own >= int64(total):
		return invalid("work", leavesNoWork.With(e.Mention(plan.BlockRef(b.ID)), e.Clock(0).Spell(total)))
	case sharers == 0 && own != int64(total):
		b.Work = plan.Minutes(min(own, plan.MaxWork+1))
		e.noteWork(b)
	default:
		b.Work = total
	}
	return nil
}

// setLength sets some working time from a text, if one is given. An empty text is none.
func (e *editor) setLength(target *plan.Minutes, field string, text *string) (err error) {
	switch {
	case text == nil:
	case *text == "":
		*target = 0
	default:
		*target, err = e.parseWork(field, *text)
	}
	return err
}
