package plan

import "math"

// A member's clock shares the tables of a calendar's, and skips their absences. Tables of its own would make
// the passes over 10,000 blocks twice as slow, by not fitting in the processor's cache.

// timeAway is some working time that a clock skips.
type timeAway struct {
	from Minutes // on the calendar's clock
	at   Minutes // the same on the member's, where it takes no time
	lost Minutes // all that is skipped, up to its end
}

// packedDays holds a first day above a last one. Sorting only plain numbers keeps a single copy of the sort in the page.
type packedDays = uint64

// less gives a clock that skips some absences, which are in the order of their first days.
func (c *Clock) less(absences []packedDays) *Clock {
	if len(absences) == 0 {
		return c
	}
	own := *c
	own.base = c
	skipped := timeAway{from: math.MinInt32, at: math.MinInt32} // the last so far; the first skips nothing, so a search always finds one
	own.away = []timeAway{skipped}
	for _, absence := range absences {
		first, last := Day(absence>>32), Day(absence)
		from := max(c.Offset(first.Midnight()), skipped.at+skipped.lost)
		to := c.Offset((last + 1).Midnight())
		switch {
		case from >= to:
		case from == skipped.at+skipped.lost: // nothing is worked in between
			skipped.lost += to - from
			own.away[len(own.away)-1] = skipped
		default:
			skipped = timeAway{from: from, at: from - skipped.lost, lost: skipped.lost + to - from}
			own.away = append(own.away, skipped)
		}
	}
	return &own
}

// lessAway turns an offset on the calendar's clock into one on the member's.
func (c *Clock) lessAway(offset Minutes) Minutes {
	last := c.away[c.lastAwayBefore(offset)]
	return max(offset-last.lost, last.at)
}

// lastAwayBefore gives the index of the last time away that begins before an offset on the calendar's clock.
func (c *Clock) lastAwayBefore(offset Minutes) (last int) {
	for left := len(c.away); left > 1; left -= left / 2 {
		last += left / 2 & ifNegative(c.away[last+left/2].from-offset)
	}
	return last
}

// spanFrom is SpanAt from an instant. It searches the time away only once if the span meets none.
func (c *Clock) spanFrom(start Time, length Minutes) Span {
	if c.away == nil {
		return c.SpanAt(c.Offset(start), length)
	}
	offset := c.base.Offset(start)
	last := c.lastAwayBefore(offset + length)
	if back := c.away[last].at + c.away[last].lost; back <= offset {
		return c.base.SpanAt(offset, length)
	}
	return c.SpanAt(c.lessAway(offset), length)
}

// startBefore is when some working time starts if it ends by an instant. It has the same shortcut.
func (c *Clock) startBefore(end Time, length Minutes) Time {
	if c.away == nil {
		return c.StartAt(c.Offset(end) - length)
	}
	offset := c.base.Offset(end)
	last := c.away[c.lastAwayBefore(offset)]
	if back := last.at + last.lost; back <= offset-length {
		return c.base.StartAt(offset - length)
	}
	return c.StartAt(max(offset-last.lost, last.at) - length)
}

// plusAway gives the offset, on the calendar's clock, of one of the member's working minutes.
func (c *Clock) plusAway(offset Minutes) Minutes {
	last := 0 // the last to be over by that minute
	for left := len(c.away); left > 1; left -= left / 2 {
		last += left / 2 & ifNegative(c.away[last+left/2].at-offset-1)
	}
	return offset + c.away[last].lost
}

// ifNegative has all of its bits set if the number is negative, and else none.
// It spares those two searches a branch that the processor could not predict.
func ifNegative(n Minutes) int { return int(n >> 31) }
