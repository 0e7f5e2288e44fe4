package plan

// This file says how much work each person has on a block. lanes.go and work_spread.go say when it is done.

// Effort is one person's work on a block, in minutes.
type Effort struct {
	Member  ID    // 0 for work that nobody is assigned to
	Index   int   // of its assignment among the block's Assignees; -1 if it has none
	Percent int32 // its share of full time

	Work   int64 // planned, overtime included
	Actual int64 // as recorded, or else what progress says is done
	Left   int64 // what progress leaves of Work; recording more actual work than planned does not shorten it

	Recorded bool // Actual was reported, and does not just follow progress

	delay, length Minutes // working time from the block's start to its own, and from there to its end
	own           bool    // its assignment has work of its own
	past          int64   // done before the block's people last changed; unless the work is their own, length is that of the rest
}

// Efforts gives the work of each person on a block. Materials and expenses do none, and an inactive block has none.
// A block that has work and nobody to do it gives one effort with no member.
func (s *Schedule) Efforts(b *Block) []Effort { return s.AppendEfforts(nil, b) }

// AppendEfforts appends a block's Efforts.
func (s *Schedule) AppendEfforts(efforts []Effort, b *Block) []Effort {
	if b.Inactive {
		return efforts
	}
	first := len(efforts)
	efforts = s.appendPlannedEfforts(efforts, b)
	shareOutWorkLeft(b, efforts[first:])
	shareOutActualWork(b, efforts[first:])
	return efforts
}

// WorkOf adds up a block's Efforts.
func (s *Schedule) WorkOf(b *Block) Effort {
	var room [4]Effort // spares most blocks an allocation
	total := Effort{Index: -1}
	for _, effort := range s.AppendEfforts(room[:0], b) {
		total.Percent += effort.Percent
		total.Work += effort.Work
		total.Actual += effort.Actual
		total.Left += effort.Left
		total.Recorded = total.Recorded || effort.Recorded
	}
	return total
}

// portions cuts an amount in proportion to some weights, so that the parts add up exactly.
type portions struct {
	amount, weights int64 // those still to be served
}

// take gives the part of the next weight.
func (p *portions) take(weight int64) int64 {
	if weight == 0 {
		return 0
	}
	part := proportion(p.amount, weight, p.weights)
	p.amount -= part
	p.weights -= weight
	return part
}

// proportion is amount × part / whole to the nearest, with a part no greater than the whole.
func proportion(amount, part, whole int64) int64 {
	for part > 1<<62/max(amount, 1) { // only centuries of a whole factory's work come here
		part >>= 1
		whole >>= 1
	}
	return divideRounded(amount*part, whole)
}

// appendPlannedEfforts appends efforts with their planned work, and with the actual work that their assignments record.
func (s *Schedule) appendPlannedEfforts(efforts []Effort, b *Block) []Effort {
	assignees := s.Assignees(b)
	first := len(efforts)
	shared := portions{amount: int64(b.Work)} // among those who have no work of their own
	sharers := 0
	leavers := 0
	var past int64
	for i := range assignees {
		a := &assignees[i]
		if s.Members[a.Member].Kind != Person {
			continue
		}
		efforts = append(efforts, Effort{Member: a.Member, Index: i, Percent: a.Percent, Work: int64(a.Work), Actual: int64(a.ActualWork), delay: a.Delay, own: a.Work != 0, past: int64(a.PastWork)})
		past += int64(a.PastWork)
		shared.amount = max(shared.amount-int64(a.Work), 0)
		if a.HasLeft() {
			leavers++
		} else if a.Work == 0 {
			shared.weights += int64(a.Percent)
			sharers++
		}
	}
	if past != 0 {
		shared.amount = max(shared.amount-fitPastWork(b, efforts[first:], past), 0)
	}
	together := shared // those who share the work end together, whatever minute the split gives to whom
	for i := first; i < len(efforts); i++ {
		effort := &efforts[i]
		a := &assignees[effort.Index]
		switch {
		case a.HasLeft():
		case a.Work != 0:
			effort.length = s.lengthOfWork(b, int64(a.Work-a.Overtime), int64(a.Percent), a.Delay)
		case b.Work != 0 && together.weights == 0: // nobody has a share, so all have the same
			shared.weights = int64(sharers)
			sharers--
			effort.Work = shared.take(1)
			effort.length = s.lengthOfWork(b, effort.Work, 0, a.Delay)
		case b.Work != 0 && a.Percent != 0:
			effort.Work = shared.take(int64(a.Percent))
			effort.length = s.lengthOfWork(b, together.amount, together.weights, a.Delay)
		default:
			effort.length = s.lengthOfWork(b, 0, 0, a.Delay)
		}
		if a.Length != 0 {
			effort.length = a.Length
		}
		if a.Work|b.Work == 0 {
			effort.Work = divideRounded(int64(effort.length)*int64(a.Percent), 100)
		}
		if !effort.own {
			effort.Work += effort.past
		}
	}
	if len(efforts)-first == leavers && b.Work|b.ActualWork != 0 {
		return append(efforts, Effort{Index: -1, Percent: 100, Work: shared.amount, length: s.lengthOfWork(b, shared.amount, 100, 0)})
	}
	return efforts
}

// lengthOfWork is the working time over which some work is spread. Unless the block is planned by work, that is all
// that a delay leaves of it. As in Microsoft Project, a fraction of a minute is dropped. No share counts as full time.
func (s *Schedule) lengthOfWork(b *Block, work, percent int64, delay Minutes) Minutes {
	switch {
	case b.Elapsed: // people work on it only in working time
		dates, _ := s.Get(Ref{KindDates, b.ID}).(Span)
		return max(s.Clock(b.Calendar).Between(dates.Start, dates.End)-delay, 0)
	case b.Planning != ByWork:
		return max(b.Duration-delay, 0)
	case work <= 0:
		return 0
	case percent == 0:
		percent = 100
	}
	return Minutes(min(max(work*100/percent, 1), MaxLength+1))
}

// shareOutWorkLeft gives each effort its part of the work that the block's progress leaves.
// Those who have recorded more of their work have less of it, but those who share the work of a block planned by work end together.
func shareOutWorkLeft(b *Block, efforts []Effort) {
	recordedBy := func(effort *Effort) int64 {
		if b.Planning == ByWork && !effort.own {
			return effort.past
		}
		return max(min(effort.Actual, effort.Work), effort.past)
	}
	var work, unrecorded int64
	for i := range efforts {
		work += efforts[i].Work
		unrecorded += efforts[i].Work - recordedBy(&efforts[i])
	}
	left := work
	switch {
	case b.Finished():
		left = 0
	case b.Planning == ByWork || b.Milestone():
		left = max(work-proportion(work, int64(b.Progress), int64(Whole)), min(work, 1))
	case b.Started():
		left = proportion(work, int64(b.Remaining()), int64(b.Duration))
	}
	// What the records leave is served first. Any more is work that took longer than planned.
	first := portions{min(left, unrecorded), unrecorded}
	more := portions{left - first.amount, work - unrecorded}
	for i := range efforts {
		effort := &efforts[i]
		recorded := recordedBy(effort)
		effort.Left = first.take(effort.Work-recorded) + more.take(recorded)
	}
}

// shareOutActualWork gives those who have recorded no work their part of what the block records, or else what progress says.
func shareOutActualWork(b *Block, efforts []Effort) {
	anyDone := false
	for i := range efforts {
		anyDone = anyDone || efforts[i].Actual == 0 && efforts[i].Left < efforts[i].Work
	}
	weightOf := func(effort *Effort) int64 {
		if anyDone {
			return effort.Work - effort.Left
		}
		return max(effort.Work, 1)
	}
	rest := portions{amount: int64(b.ActualWork)}
	for i := range efforts {
		effort := &efforts[i]
		rest.amount = max(rest.amount-effort.Actual, 0)
		if effort.Actual == 0 {
			rest.weights += weightOf(effort)
		}
	}
	for i := range efforts {
		effort := &efforts[i]
		effort.Recorded = effort.Actual != 0 || b.ActualWork != 0
		switch {
		case !effort.Recorded:
			effort.Actual = effort.Work - effort.Left
		case effort.Actual == 0:
			effort.Actual = rest.take(weightOf(effort))
		}
	}
}
