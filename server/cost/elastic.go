package cost

import "github.com/palmaplan/palmaplan/layout/plan"

// Elastic prices one block for other dates, cheaply enough for each run of a forecast. Its people's work left grows with
// its working time left, at the rates in force on the new days. What is spent, its materials and its fixed costs stay as they are.
// It is safe for concurrent use.
type Elastic struct {
	settled plan.Money
	clock   *plan.Clock
	left    plan.Minutes // as planned
	people  []workLeft
}

type workLeft struct {
	minutes int64
	rates   []plan.Rate
}

// ElasticOf prepares a block. It gives nil if its cost does not depend on how long it takes, which OfBlock then tells.
func ElasticOf(s *plan.Schedule, b *plan.Block) *Elastic {
	if b.Remaining() == 0 {
		return nil
	}
	e := &Elastic{clock: s.ClockOf(b), left: b.Remaining()}
	assignees := s.Assignees(b)
	for _, effort := range s.Efforts(b) {
		if effort.Member == 0 || effort.Left == 0 {
			continue
		}
		if rates := s.Members[effort.Member].RatesIn(assignees[effort.Index].RateTable); len(rates) > 0 {
			e.people = append(e.people, workLeft{effort.Left, rates})
		}
	}
	if e.people == nil {
		return nil
	}
	resumes := s.Dates[b.ID].Start
	if b.Started() {
		resumes = s.Resume(b, s.Dates[b.ID])
	}
	e.settled = OfBlock(s, b).Cost - e.At(resumes, e.left)
	return e
}

// At is the block's whole cost if its work left begins at an instant and takes some working time.
// With the block's own dates and Remaining, that is its cost as planned.
func (e *Elastic) At(resumes plan.Time, left plan.Minutes) plan.Money {
	total := e.settled
	for _, person := range e.people {
		for i, rate := range person.rates {
			until := left
			if i+1 < len(person.rates) {
				until = e.before(person.rates[i+1].From, resumes, left)
			}
			inForce := until - e.before(rate.From, resumes, left)
			minutes := Share(plan.Money(person.minutes), int64(inForce), int64(e.left))
			total = plus(total, Share(rate.Amount, int64(minutes), int64(rate.Per)))
		}
	}
	return total
}

// before is how much of some working time comes before a rate's first day.
func (e *Elastic) before(day plan.Day, resumes plan.Time, left plan.Minutes) plan.Minutes {
	if day.Midnight() <= resumes {
		return 0
	}
	return min(e.clock.Between(resumes, day.Midnight()), left)
}
