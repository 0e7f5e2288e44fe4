package merge

import (
	"cmp"
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// timing follows the cells that were changed, since those left alone still hold the export's values.
func (r row) timing() {
	if r.ref.Kind != plan.KindBlock || r.added[r.position] {
		return
	}
	block := r.block(r.then)
	if block.FollowsOthers() && !r.exported { // it takes the file's dates from the blocks that it spans
		return
	}
	clock := r.then.Clock(block.Calendar)
	start, end := r.then.Moments(block.ID)
	newStart := r.Start.Day != 0 && !r.sameMoment(r.Start, start) && !isInstant(r.Start, r.then.Dates[block.ID].Start)
	newEnd := r.End.Day != 0 && !r.sameMoment(r.End, end) && !isInstant(r.End, r.then.Dates[block.ID].End)
	_, _, duration := spell(clock, plan.Moment{}, plan.Moment{}, r.Duration)
	length := func(s *layout.Analysis) string { return s.ClockOf(r.block(s)).Text(r.block(s).Duration) }
	bothDates := r.Start.Day != 0 && r.End.Day != 0
	newDuration := duration != "" && duration != length(r.then) && (r.exported || !bothDates)

	command := edit.ResizePeriod{Block: r.ref.String()}
	kept := length(r.then)
	switch {
	case !newStart && !newEnd:
		command.Duration = duration
		if newDuration && r.changed("duration", duration, length) {
			r.do(r.position, command)
		}
		return
	case block.Milestone() && !newDuration && (r.exported && newStart != newEnd || !bothDates || r.Start == r.End):
		command.Start, command.Duration = r.End.String(), kept
		if newStart {
			command.Start = r.Start.String()
		}
	case newStart && !newEnd && (newDuration || r.End.Day == 0 || r.Start.Day > end.Day):
		command.Start, command.Duration = r.Start.String(), cmp.Or(duration, kept)
	case newEnd && r.Start.Day == 0 && newDuration:
		command.End, command.Duration = r.End.String(), duration
	default:
		if newStart {
			start = r.Start
		} else if !r.gone[r.position] {
			start = r.startNow(start)
		}
		stated := r.Duration
		stated.Given = newDuration
		command.Start, command.End, command.Duration = spell(clock, start, r.End, stated)
	}
	dates := func(s *layout.Analysis) string { return between(s.Moments(block.ID)) }
	if r.changed(datesField, between(cmp.Or(r.Start, start), cmp.Or(r.End, end)), dates) {
		r.do(r.position, command)
	}
}

// startNow is where a block whose end alone was edited starts: where knock-on moves have put it, unless that is past its end.
func (r row) startNow(exported plan.Moment) plan.Moment {
	start, _ := r.now.Moments(r.ref.ID)
	if start.Day > r.End.Day {
		return exported
	}
	return start
}

// isInstant reports whether a cell holds a stored instant, as a workbook's does. That may be on another day than the one shown.
func isInstant(cell plan.Moment, instant plan.Time) bool {
	return cell.HasTime && cell.Day.Midnight()+plan.Time(cell.Minute) == instant
}

// sameMoment is sameDate, except that a time within the file's working day is not the edge of that day.
func (r row) sameMoment(theirs, ours plan.Moment) bool {
	withinDay := theirs.HasTime && isWithin(r.calendar().Week[theirs.Day.Weekday()], theirs.Minute)
	return sameDate(theirs, ours) && (ours.HasTime || !withinDay)
}

// calendar is the one that the file gives a row, or else its block's.
func (r row) calendar() *plan.Calendar {
	if len(r.Calendars) == 0 {
		return r.then.Calendar(r.block(r.then).Calendar)
	}
	return r.Calendars[max(r.Calendar, 1)-1]
}

func isWithin(hours plan.Hours, minute plan.Minutes) bool {
	return len(hours) > 0 && hours[0].From < minute && minute < hours[len(hours)-1].To
}

func between(start, end plan.Moment) string { return start.String() + " – " + end.String() }

func (r row) progress() {
	if r.ref.Kind != plan.KindBlock {
		return
	}
	command := edit.UpdateProgress{Block: r.ref.String()}
	percent := func(share plan.Fraction) string {
		if share <= 0 {
			return ""
		}
		return strconv.Itoa(share.Percent()) + "%"
	}
	if r.changed("progress", percent(r.Progress), func(s *layout.Analysis) string { return percent(r.block(s).Progress) }) {
		command.Percent = new(r.Progress.Percent())
	}
	actual := func(field string, theirs plan.Moment, read func(*layout.Analysis) plan.Moment) string {
		if theirs.Day == 0 || r.takeDate(field, theirs, read) == nil {
			return ""
		}
		return theirs.String()
	}
	command.ActualStart = actual("actual_start", r.ActualStart, func(s *layout.Analysis) plan.Moment {
		start, _ := s.ActualMoments(r.block(s))
		return start
	})
	actualEnd := r.ActualEnd
	if r.Opens && actualEnd.Day == r.ActualStart.Day { // a start milestone is reached when it starts, whenever the file ends it
		actualEnd = r.ActualStart
	}
	command.ActualEnd = actual("actual_end", actualEnd, func(s *layout.Analysis) plan.Moment {
		_, end := s.ActualMoments(r.block(s))
		return end
	})
	if command.ActualEnd != "" {
		command.Percent = nil
	}
	reported := command.Percent != nil || command.ActualStart+command.ActualEnd != ""
	if reported {
		r.do(r.position, command)
	}
	r.workLeft(reported)
}

// workLeft takes the remaining duration of a file that states one beside its percentage.
func (r row) workLeft(progressChanged bool) {
	if r.Left == 0 || r.End.Day == 0 || r.gone[r.position] {
		return
	}
	block := r.now.Blocks[r.ref.ID]
	_, end := r.now.Moments(block.ID)
	differs := progressChanged || block.Remaining() != r.Left || !sameDate(r.End, end)
	if block.Locked || block.FollowsOthers() || !differs {
		return
	}
	step := edit.StateWorkLeft{Block: r.ref.String(), End: r.End, Left: r.Left}
	for _, pause := range r.Pauses {
		step.Idle += pause.Length
	}
	r.do(r.position, step)
}
