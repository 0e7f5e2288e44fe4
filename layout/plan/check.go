package plan

import "unicode/utf8"

// Check refuses a state with a dangling reference, a value out of range or a limit exceeded.
// Cycles of links are found by layout.
func (s *Schedule) Check() error {
	if err := s.CheckSize(); err != nil {
		return err
	}
	for kind := range kindCount {
		for id := ID(1); id < s.NextID(kind); id++ {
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
		return fault.in("")
	}
	return nil
}

// ItemFault is CheckItem's refusal, or nil, with the property at fault as its Field.
func (s *Schedule) ItemFault(ref Ref) *Refusal {
	item := s.Get(ref)
	fault := s.fault(item)
	if fault == nil && !s.connected(ref) {
		fault = s.disconnection(ref)
	}
	if fault == nil {
		return nil
	}
	if ref.Kind == KindDates {
		ref.Kind = KindBlock
	}
	return Refuse(fault.Code, aboutItem.With(s.Mention(ref), fault.Message)).in(fault.Field)
}

func (s *Schedule) disconnection(ref Ref) *Refusal {
	switch {
	case ref.Kind == KindDates && s.Block(ref.ID) != nil && s.Get(ref) != nil:
		return Refuse(Invalid, datesOutOfRange.With(FirstYear, LastYear))
	case ref.Kind == KindGroup && s.Group(s.Groups[ref.ID].Parent) != nil:
		return Refuse(TooLarge, nestedTooDeep.With(MaxDepth))
	}
	return Refuse(Conflict, danglingReference.With())
}

func (s *Schedule) fault(item Item) *Refusal {
	switch item := item.(type) {
	case *Settings:
		return firstFault(nameFault(item.Name).in("name"), textFault(item.Notes, MaxNotes).in("notes"), timesFault(item.Start, item.StatusDate, item.Deadline),
			faultIf(item.Start == 0, &startMissing).in("start"))
	case *Holidays:
		return faultIf(!item.inRange(), &datesOutOfRange, FirstYear, LastYear)
	case *Calendar:
		return firstFault(nameFault(item.Name).in("name"), item.Check())
	case *Member:
		return firstFault(nameFault(item.Name).in("name"), textFault(item.Role, MaxName).in("role"), percentFault(item.Capacity).in("capacity"))
	case *Absence:
		return daysFault(item.First, item.Last)
	case *Group:
		return firstFault(nameFault(item.Name).in("name"), textFault(item.Notes, MaxNotes).in("notes"), colorFault(item.Color), timesFault(item.NotBefore, item.Deadline))
	case *Line:
		return textFault(item.Name, MaxName).in("name")
	case *Block:
		return item.fault()
	case *Action:
		return nameFault(item.Label).in("label")
	case *Link:
		return item.fault()
	}
	return nil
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
			return fault.in("tags")
		}
	}
	for _, assignment := range b.Assignments {
		if fault := percentFault(assignment.Percent); fault != nil {
			return fault.in("members")
		}
	}
	estimate := b.Estimate
	return firstFault(
		nameFault(b.Label).in("label"), textFault(b.Notes, MaxNotes).in("notes"), colorFault(b.Color),
		timesFault(b.Constraint.At, b.Deadline, b.ActualStart, b.ActualEnd),
		faultIf(!b.lengthInRange(), &lengthOutOfRange),
		faultIf(b.Constraint.Kind.Dated() != (b.Constraint.At != 0), &constraintDate),
		faultIf(!b.Progress.inRange(), &progressOutOfRange),
		faultIf(b.ActualEnd != 0 && b.ActualEnd < b.ActualStart, &endBeforeStart),
		faultIf(estimate.Optimistic < 0 || estimate.Optimistic > estimate.Likely || estimate.Likely > estimate.Pessimistic ||
			estimate.Pessimistic > MaxLength, &estimateOrder).in("estimate"),
	)
}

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
	return b.Duration >= 0 && length <= MaxLength
}

func (f Fraction) inRange() bool { return f >= 0 && f <= Whole }

func (l *Link) fault() *Refusal {
	size := max(int64(l.Lag.Amount), -int64(l.Lag.Amount))
	return firstFault(
		faultIf(size > MaxLength || l.Lag.Unit == PercentLag && size > MaxPercent, &lagTooLong).in("lag"),
		faultIf(l.To.Kind == KindGroup && l.Type.ToFinish(), &finishOfGroup).in("type"),
	)
}

// Check refuses a calendar that could not be indexed.
func (c *Calendar) Check() *Refusal {
	if len(c.Exceptions) > MaxExceptions {
		return Refuse(TooLarge, tooManyExceptions.With(MaxExceptions))
	}
	ordered, working := true, false
	for _, hours := range c.Week {
		ordered, working = ordered && hours.ordered(), working || len(hours) > 0
	}
	for _, exception := range c.Exceptions {
		if fault := daysFault(exception.First, exception.Last); fault != nil {
			return fault
		}
		ordered = ordered && exception.Hours.ordered()
	}
	return firstFault(faultIf(!ordered, &hoursOutOfOrder, MaxIntervals).in("hours"), faultIf(!working, &noWorkingDay).in("working_days"),
		faultIf(c.DayLength < 1 || c.DayLength > MinutesPerDay, &dayLengthOutOfRange))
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
	for i := 0; h != nil && i < len(h.Days); i++ {
		if !h.Days[i].Day.InRange() {
			return false
		}
	}
	return true
}

// in names the property at fault, as commands spell it. No fault passes through.
func (r *Refusal) in(field string) *Refusal {
	if r != nil {
		r.Field = field
	}
	return r
}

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
	return Refuse(Invalid, notAColor.With(Quoted(color), ColorNames[:])).in("color")
}

// ValidColor reports whether a colour is one of ColorNames or "#rrggbb" in lower case.
func ValidColor(color string) bool {
	for _, name := range ColorNames {
		if color == name {
			return true
		}
	}
	for i := 1; i < len(color); i++ {
		if (color[i] < '0' || color[i] > '9') && (color[i] < 'a' || color[i] > 'f') {
			return false
		}
	}
	return len(color) == 7 && color[0] == '#'
}
