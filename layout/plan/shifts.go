package plan

// AppendShifts appends the uninterrupted stretches of working time within a span.
func (c *Clock) AppendShifts(shifts []Span, span Span) []Span {
	for offset, end := c.Offset(span.Start), c.Offset(span.End); offset < end; {
		start := c.StartAt(offset)
		// Working time keeps pace with the 24-hour clock until the first break, which halving finds.
		low, high := Minutes(1), end-offset
		for low < high {
			if middle := (low + high + 1) / 2; c.EndAt(offset+middle) <= start+Time(middle) {
				low = middle
			} else {
				high = middle - 1
			}
		}
		shifts, offset = append(shifts, Span{start, start + Time(low)}), offset+low
	}
	return shifts
}
