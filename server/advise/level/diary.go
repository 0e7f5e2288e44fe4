package level

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// diary is a member's load over time: each entry holds until the next. It opens and closes with no load.
type diary []entry

type entry struct {
	from    plan.Time
	percent int32
}

// at finds the entry that holds an instant.
func (d diary) at(t plan.Time) int {
	low, high := 0, len(d)-1
	for low < high {
		if middle := (low + high + 1) / 2; d[middle].from <= t {
			low = middle
		} else {
			high = middle - 1
		}
	}
	return low
}

// split makes an entry begin at an instant.
func (d *diary) split(t plan.Time) int {
	i := d.at(t)
	if (*d)[i].from < t {
		i++
		*d = slices.Insert(*d, i, entry{t, (*d)[i-1].percent})
	}
	return i
}

func (d *diary) book(span plan.Span, percent int32) {
	first := d.split(span.Start)
	after := d.split(span.End)
	for i := first; i < after; i++ {
		(*d)[i].percent += percent
	}
	// Equal neighbours are joined, so that a search steps over back-to-back blocks at once.
	for _, i := range [...]int{after, first} {
		if i > 0 && (*d)[i].percent == (*d)[i-1].percent {
			*d = slices.Delete(*d, i, i+1)
		}
	}
}

// clash finds working time within a span when the load is above a ceiling. It gives the whole entry:
// the last such going forward and the first going backward, so that the next try skips the most.
func (d diary) clash(span plan.Span, clock *plan.Clock, ceiling int32, direction int) (busy plan.Span, found bool) {
	for i := d.at(span.Start); i < len(d)-1 && d[i].from < span.End; i++ {
		if d[i].percent > ceiling && clock.Between(max(d[i].from, span.Start), min(d[i+1].from, span.End)) > 0 {
			if busy, found = (plan.Span{Start: d[i].from, End: d[i+1].from}), true; direction == backward {
				break
			}
		}
	}
	return busy, found
}
