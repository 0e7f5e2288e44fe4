package plan

// Sharing gives the same state, made of another's items and tables wherever they are equal.
// It then takes only the memory of what differs, and the two are quick to compare.
func (s *Schedule) Sharing(other *Schedule) *Schedule {
	d := other.Edit()
	d.Apply(Diff(other, s))
	for kind := range kindCount {
		if next := s.NextID(kind); d.NextID(kind) > next {
			d.Set(Ref{kind, next}, nil) // the table is no longer the other's, even if it only loses empty slots
		}
	}
	d.Holidays, d.Calendars, d.Members = cutTo(d.Holidays, s.Holidays), cutTo(d.Calendars, s.Calendars), cutTo(d.Members, s.Members)
	d.Absences, d.Groups, d.Lines = cutTo(d.Absences, s.Absences), cutTo(d.Groups, s.Groups), cutTo(d.Lines, s.Lines)
	d.Blocks, d.Dates = cutTo(d.Blocks, s.Blocks), cutTo(d.Dates, s.Dates)
	d.Actions, d.Links = cutTo(d.Actions, s.Actions), cutTo(d.Links, s.Links)
	return d.Done()
}

func cutTo[T any](table, model []T) []T { return table[:min(len(table), len(model))] }
