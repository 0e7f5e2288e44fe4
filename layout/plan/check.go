package plan

import (
	"slices"
	"unicode/utf8"
)

// Check refuses a state with a dangling reference, a value out of range or a limit exceeded.
// Cycles of links are found by layout.
func (s *Schedule) Check() error {
	if err := s.CheckSize(); err != nil {
		return err
	}
	if err := s.checkItems(); err != nil {
		return err
	}
	return s.checkCustomFields()
}

func (s *Schedule) checkItems() error {
	for kind := range kindCount {
		next := s.NextID(kind)
		for id := ID(1); id < next; id++ {
			if err := s.CheckItem(Ref{kind, id}); err != nil {
				return err
			}
		}
	}
	return nil
}

// CheckItem refuses an item with a dangling reference or a value out of range. A missing item passes.
func (s *Schedule) CheckItem(ref Ref) error {
	if fault := s.ItemFault(ref); fault != nil {
		return fault.inProperty("")
	}
	return nil
}

// ItemFault is CheckItem's refusal, or nil, with the property at fault as its Field.
func (s *Schedule) ItemFault(ref Ref) *Refusal {
	var fault *Refusal
	if ref.Kind != KindDates { // dates are checked against their block, below
		item := s.Get(ref)
		fault = firstFault(valueFault(item), moneyFault(item))
	}
	if fault == nil && !s.referencesExist(ref) {
		fault = s.referenceFault(ref)
	}
	if fault == nil {
		return nil
	}
	if ref.Kind == KindDates {
		ref.Kind = KindBlock
	}
	return Refuse(fault.Code, aboutItem.With(s.Mention(ref), fault.Message)).inProperty(fault.Field)
}

// valueFault checks an item's own values. It gives nil for a missing item.
func valueFault(item Item) *Refusal {
	switch item := item.(type) {
	case *Settings:
		return firstFault(
			nameFault(item.Name).inProperty("name"),
			textFault(item.Notes, MaxNotes).inProperty("notes"),
			timesFault(item.Start, item.StatusDate, item.Deadline),
			faultIf(item.Start == 0, &startMissing).inProperty("start"),
			faultIf(item.CriticalFloat < -MaxLength || item.CriticalFloat > MaxLength, &lengthOutOfRange).inProperty("critical_float"),
			viewsFault(item.Views),
		)
	case *Holidays:
		return faultIf(!item.inRange(), &datesOutOfRange, FirstYear, LastYear)
	case *Calendar:
		return firstFault(nameFault(item.Name).inProperty("name"), item.Check())
	case *Member:
		return firstFault(
			nameFault(item.Name).inProperty("name"),
			textFault(item.Role, MaxName).inProperty("role"),
			textFault(item.Person, MaxName).inProperty("person"),
			textFault(item.PersonName, MaxName).inProperty("person"),
			percentFault(item.Capacity).inProperty("capacity"),
			faultIf(!weekOrdered(&item.Week), &hoursOutOfOrder, MaxIntervals).inProperty("hours"),
		)
	case *Absence:
		return daysFault(item.First, item.Last)
	case *Group:
		return firstFault(
			nameFault(item.Name).inProperty("name"),
			textFault(item.Notes, MaxNotes).inProperty("notes"),
			colorFault(item.Color),
			timesFault(item.NotBefore, item.Deadline, item.PinnedEnd),
			(&Block{Label: item.Name, Assignments: item.Assignments}).fault(),
		)
	case *Line:
		return textFault(item.Name, MaxName).inProperty("name")
	case *Block:
		return item.fault()
	case *Action:
		return firstFault(nameFault(item.Label).inProperty("label"), faultIf(item.Due != 0 && !item.Due.InRange(), &datesOutOfRange, FirstYear, LastYear))
	case *Link:
		return item.fault()
	}
	return nil
}

// referenceFault says why referencesExist is false.
func (s *Schedule) referenceFault(ref Ref) *Refusal {
	switch {
	case ref.Kind == KindDates && s.Block(ref.ID) != nil && s.Get(ref) != nil:
		return Refuse(Invalid, datesOutOfRange.With(FirstYear, LastYear))
	case ref.Kind == KindGroup && s.Group(s.Groups[ref.ID].Parent) != nil:
		return Refuse(TooLarge, nestedTooDeep.With(MaxDepth))
	}
	return Refuse(Conflict, danglingReference.With())
}

func (b *Block) fault() *Refusal {
	if len(b.Tags) > MaxList || len(b.Assignments) > MaxList || len(b.Pauses) > MaxList {
		return Refuse(TooLarge, listTooLong.With(MaxList))
	}
	if !b.pausesFit() {
		return Refuse(Invalid, pauseOutside.With())
	}
	for _, tag := range b.Tags {
		if fault := nameFault(tag); fault != nil {
			return fault.inProperty("tags")
		}
	}
	for _, assignment := range b.Assignments {
		if fault := percentFault(assignment.Percent); fault != nil {
			return fault.inProperty("members")
		}
	}
	return firstFault(
		nameFault(b.Label).inProperty("label"),
		textFault(b.Notes, MaxNotes).inProperty("notes"),
		colorFault(b.Color),
		timesFault(b.Constraint.At, b.Deadline, b.ActualStart, b.ActualEnd),
		faultIf(!b.lengthInRange(), &lengthOutOfRange),
		faultIf(!b.workInRange(), &lengthOutOfRange).inProperty("work"),
		faultIf(b.Delay < 0 || b.Delay > MaxLength, &lengthOutOfRange),
		faultIf(b.Constraint.Kind.Dated() != (b.Constraint.At != 0), &constraintDate),
		faultIf(!b.Progress.inRange(), &progressOutOfRange),
		faultIf(b.ActualEnd != 0 && b.ActualEnd < b.ActualStart, &endBeforeStart),
		faultIf(b.Priority < 0 || b.Priority > MaxPriority || !b.Repeat.valid(), &lengthOutOfRange),
		faultIf(!b.mirrorIsSound(), &mirrorUnsound),
		faultIf(!b.Estimate.ordered(), &estimateOrder).inProperty("estimate"),
	)
}

func (e Estimate) ordered() bool {
	return 0 <= e.Optimistic && e.Optimistic <= e.Likely && e.Likely <= e.Pessimistic && e.Pessimistic <= MaxLength
}

// pausesFit reports whether the pauses are in order, take time, and each have work after them.
func (b *Block) pausesFit() bool {
	worked := Minutes(-1)
	for _, pause := range b.Pauses {
		if pause.After <= worked || pause.After >= b.Duration || pause.Length <= 0 {
			return false
		}
		worked = pause.After
	}
	return true
}

func (b *Block) lengthInRange() bool {
	length := int64(b.Duration)
	for _, pause := range b.Pauses {
		length += int64(pause.Length)
	}
	return b.Duration >= 0 && length <= MaxLength && b.Left >= 0 && b.Left <= MaxLength
}

// workInRange covers the work and the lengths of time of a block's assignments too.
func (b *Block) workInRange() bool {
	least := min(b.Work, b.ActualWork)
	most := max(b.Work, b.ActualWork)
	for _, a := range b.Assignments {
		least = min(least, a.Work, a.ActualWork, a.Overtime, a.Delay, a.Length, a.PastWork, a.Joined, a.Until, Minutes(a.FormerPercent))
		most = max(most, a.Work, a.ActualWork, a.Overtime, a.Delay, a.Length, a.PastWork, a.Joined, a.Until, Minutes(a.FormerPercent))
	}
	return least >= 0 && most <= MaxWork
}

func (f Fraction) inRange() bool { return f >= 0 && f <= Whole }

func (l *Link) fault() *Refusal {
	size := max(int64(l.Lag.Amount), -int64(l.Lag.Amount))
	return firstFault(
		faultIf(size > MaxLength || (l.Lag.Unit.Percent() && size > MaxPercent), &lagTooLong).inProperty("lag"),
		faultIf(l.To.Kind == KindGroup && l.Type.ToFinish(), &finishOfGroup).inProperty("type"),
	)
}

// Check refuses a calendar that could not be indexed.
func (c *Calendar) Check() *Refusal {
	if len(c.Exceptions) > MaxExceptions {
		return Refuse(TooLarge, tooManyExceptions.With(MaxExceptions))
	}
	ordered := weekOrdered(&c.Week)
	for _, exception := range c.Exceptions {
		if fault := daysFault(exception.First, exception.Last); fault != nil {
			return fault
		}
		ordered = ordered && exception.Hours.ordered()
	}
	return firstFault(
		faultIf(!ordered, &hoursOutOfOrder, MaxIntervals).inProperty("hours"),
		faultIf(!worksSomeDay(&c.Week), &noWorkingDay).inProperty("working_days"),
		faultIf(c.DayLength < 1 || c.DayLength > MinutesPerDay, &dayLengthOutOfRange),
	)
}

func weekOrdered(week *[7]Hours) bool {
	for _, hours := range week {
		if !hours.ordered() {
			return false
		}
	}
	return true
}

func (h Hours) ordered() bool {
	var earliest Minutes
	for _, interval := range h {
		if interval.From < earliest || interval.To <= interval.From {
			return false
		}
		earliest = interval.To
	}
	return earliest <= MinutesPerDay && len(h) <= MaxIntervals
}

func (h *Holidays) inRange() bool {
	if h == nil {
		return true
	}
	for _, holiday := range h.Days {
		if !holiday.Day.InRange() {
			return false
		}
	}
	return true
}

// inProperty names the property at fault, as commands spell it. A nil refusal stays nil.
func (r *Refusal) inProperty(field string) *Refusal {
	if r != nil {
		r.Field = field
	}
	return r
}

// firstFault gives the first failure among some checks, which change nothing and do not depend on each other.
func firstFault(faults ...*Refusal) *Refusal {
	for _, fault := range faults {
		if fault != nil {
			return fault
		}
	}
	return nil
}

func faultIf(wrong bool, phrase *Phrase, args ...any) *Refusal {
	if wrong {
		// Copying the arguments keeps them off the heap when nothing is wrong.
		return Refuse(Invalid, phrase.With(append([]any(nil), args...)...))
	}
	return nil
}

func nameFault(name string) *Refusal {
	return firstFault(faultIf(name == "", &nameMissing), textFault(name, MaxName))
}

func textFault(text string, limit int) *Refusal {
	if len(text) > limit && utf8.RuneCountInString(text) > limit {
		return Refuse(TooLarge, textTooLong.With(limit))
	}
	return nil
}

func percentFault(percent int32) *Refusal {
	return faultIf(percent < 0 || percent > MaxPercent, &percentOutOfRange, MaxPercent)
}

func daysFault(first, last Day) *Refusal {
	return firstFault(faultIf(!first.InRange() || !last.InRange(), &datesOutOfRange, FirstYear, LastYear), faultIf(last < first, &endBeforeStart))
}

func timesFault(times ...Time) *Refusal {
	for _, t := range times {
		if t != 0 && !t.Day().InRange() {
			return Refuse(Invalid, datesOutOfRange.With(FirstYear, LastYear))
		}
	}
	return nil
}

func colorFault(color string) *Refusal {
	if color == "" || ValidColor(color) {
		return nil
	}
	return Refuse(Invalid, notAColor.With(Quoted(color), ColorNames[:])).inProperty("color")
}

// ValidColor reports whether a colour is one of ColorNames or "#rrggbb" in lower case.
func ValidColor(color string) bool {
	if slices.Contains(ColorNames[:], color) {
		return true
	}
	if len(color) != len("#rrggbb") || color[0] != '#' {
		return false
	}
	for _, c := range []byte(color[1:]) {
		if !isDigit(c) && (c < 'a' || c > 'f') {
			return false
		}
	}
	return true
}
