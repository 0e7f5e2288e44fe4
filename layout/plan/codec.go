package plan

import "slices"

// CodecVersion opens every encoded schedule and list of changes. The codec serves the view and
// snapshots, which can both be made again, so a reader refuses any other version.
const CodecVersion = 1

// maxWireID bounds the table that one decoded ID can make a reader allocate.
const maxWireID = 1 << 24

// Encode appends the whole schedule.
func (s *Schedule) Encode(out []byte) []byte {
	const usualItem = 16 // bytes; growing by steps would leave several times the result as garbage
	items := len(s.Lines) + 2*len(s.Blocks) + len(s.Actions) + len(s.Links)
	out = slices.Grow(out, usualItem*items)
	s.EncodeInParts(func(part []byte) { out = append(out, part...) })
	return out
}

// EncodeInParts gives what Encode would, a part at a time. Each part holds only until the next.
func (s *Schedule) EncodeInParts(take func(part []byte)) {
	const partBytes = 32 << 10
	c := &coder{out: []byte{CodecVersion}}
	for kind := range kindCount {
		next := s.NextID(kind)
		c.write(uint32(next))
		for id := ID(1); id < next; id++ {
			if kind == KindDates {
				c.writeSpan(s.Dates[id], s.Dates[id-1].Start)
			} else {
				c.writeItem(s.Get(Ref{kind, id}))
			}
			if len(c.out) >= partBytes {
				take(c.out)
				c.out = c.out[:0]
			}
		}
	}
	take(append(c.out, endMark))
}

// Decode reads what Encode wrote. It refuses damaged data, so its result is safe to compute with.
func Decode(data []byte) (*Schedule, error) {
	c := newReader(data)
	draft := Empty().Edit()
	for kind := range kindCount {
		next := ID(c.count(1))
		if next > 1 && kind != KindSettings {
			draft.Set(Ref{kind, next - 1}, nil) // gives the table its whole length at once
		}
		for id := ID(1); id < next && !c.failed; id++ {
			ref := Ref{kind, id}
			if kind == KindDates {
				draft.SetDates(id, c.readSpan(draft.Dates[id-1].Start))
			} else if item := c.readItem(ref); item != nil {
				draft.Set(ref, item)
			}
		}
	}
	if err := c.finish(); err != nil {
		return nil, err
	}
	if draft.checkItems() != nil {
		return nil, Refuse(Invalid, unreadableData.With())
	}
	return draft.Done(), nil
}

// EncodeChanges appends what a reader needs to Apply the changes: their After values.
func EncodeChanges(out []byte, changes []Change) []byte {
	c := &coder{out: append(out, CodecVersion)}
	c.write(uint32(len(changes)))
	for _, change := range changes {
		c.ref(&change.Ref)
		if change.Ref.Kind == KindDates {
			span, _ := change.After.(Span) // zero for a deleted block
			c.writeSpan(span, 0)
		} else {
			c.writeItem(change.After)
		}
	}
	return append(c.out, endMark)
}

// DecodeChanges reads what EncodeChanges wrote. Every Before is nil.
func DecodeChanges(data []byte) ([]Change, error) {
	c := newReader(data)
	changes := make([]Change, c.count(0))
	for i := 0; i < len(changes) && !c.failed; i++ {
		change := &changes[i]
		c.ref(&change.Ref)
		if change.Ref.ID < 1 || change.Ref.ID > maxWireID {
			c.failed = true
		} else if change.Ref.Kind != KindDates {
			change.After = c.readItem(change.Ref)
		} else if span := c.readSpan(0); span != (Span{}) {
			change.After = span
		}
	}
	if err := c.finish(); err != nil {
		return nil, err
	}
	return changes, nil
}

// Each code method lists an item's fields once, for both directions. The rarest come last,
// because trailing zeros are left out.

func (Span) code(*coder) {}

func (s *Settings) code(c *coder) {
	c.text(&s.Name)
	numbers(c, &s.Start, &s.StatusDate, &s.Deadline)
	numbers(c, &s.Calendar)
	enum(c, &s.Mode, len(ModeNames))
	c.text(&s.Notes)
	c.flags(&s.Primavera, &s.LongestPath)
	enum(c, &s.OutOfSequence, len(OutOfSequenceNames))
	c.flags(&s.FromFinish, &s.LinksFirst, &s.OpenEndsCritical)
	numbers(c, &s.CriticalFloat)
	c.text(&s.Currency)
	wide(c, &s.Budget)
	for i := range list(c, &s.Fields) {
		s.Fields[i].code(c)
	}
	for i := range list(c, &s.Views) {
		s.Views[i].code(c)
	}
	numbers(c, &s.RetiredField)
}

func (f *CustomField) code(c *coder) {
	numbers(c, &f.ID)
	c.text(&f.Name)
	enum(c, &f.Type, len(FieldTypeNames))
	c.flags(&f.Money)
	for i := range list(c, &f.Choices) {
		c.text(&f.Choices[i])
	}
}

func (c *coder) fieldValues(values *[]FieldValue) {
	for i := range list(c, values) {
		numbers(c, &(*values)[i].Field)
		c.text(&(*values)[i].Text)
	}
}

func (v *View) code(c *coder) {
	c.text(&v.Name, &v.Filter, &v.GroupBy, &v.Sort, &v.Zoom)
	for i := range list(c, &v.Columns) {
		c.text(&v.Columns[i].Name)
		numbers(c, &v.Columns[i].Width)
	}
}

func (h *Holidays) code(c *coder) {
	c.text(&h.Country)
	numbers(c, &h.FirstYear, &h.LastYear)
	for i := range list(c, &h.Days) {
		numbers(c, &h.Days[i].Day)
		c.text(&h.Days[i].Name)
	}
}

func (h *Hours) code(c *coder) {
	for i := range list(c, (*[]Interval)(h)) {
		numbers(c, &(*h)[i].From, &(*h)[i].To)
	}
}

func (k *Calendar) code(c *coder) {
	c.text(&k.Name, &k.Country)
	numbers(c, &k.DayLength)
	for i := range k.Week {
		k.Week[i].code(c)
	}
	for i := range list(c, &k.Exceptions) {
		exception := &k.Exceptions[i]
		numbers(c, &exception.First, &exception.Last)
		exception.Hours.code(c)
		c.text(&exception.Name)
	}
}

func (m *Member) code(c *coder) {
	numbers(c, &m.Capacity)
	c.text(&m.Name, &m.Role, &m.SourceID)
	for i := range list(c, &m.Rates) {
		m.Rates[i].code(c)
	}
	enum(c, &m.Kind, len(MemberKindNames))
	c.text(&m.Unit)
	numbers(c, &m.Calendar)
	for i := range m.Week {
		m.Week[i].code(c)
	}
	c.text(&m.Person, &m.PersonName)
}

func (r *Rate) code(c *coder) {
	numbers(c, &r.From)
	numbers(c, &r.Per, &r.At)
	wide(c, &r.Amount, &r.Overtime, &r.PerUse)
	enum(c, &r.Table, RateTables)
}

func (a *Absence) code(c *coder) {
	numbers(c, &a.Member)
	numbers(c, &a.First, &a.Last)
}

func (g *Group) code(c *coder) {
	numbers(c, &g.Parent, (*ID)(&g.Order))
	c.text(&g.Name, &g.SourceID, &g.Color, &g.Notes)
	numbers(c, &g.NotBefore, &g.Deadline, &g.PinnedEnd)
	c.fieldValues(&g.Fields)
	wide(c, &g.FixedCost)
	for i := range list(c, &g.Assignments) {
		numbers(c, &g.Assignments[i].Member)
		numbers(c, &g.Assignments[i].Percent)
		g.Assignments[i].codeDetails(c)
	}
}

func (l *Line) code(c *coder) {
	numbers(c, &l.Group, (*ID)(&l.Order), &l.Member)
	c.text(&l.Name)
}

func (b *Block) code(c *coder) {
	numbers(c, &b.Line)
	numbers(c, &b.Duration)
	c.text(&b.Label, &b.SourceID)
	for i := range list(c, &b.Assignments) {
		numbers(c, &b.Assignments[i].Member)
		numbers(c, &b.Assignments[i].Percent)
	}
	numbers(c, &b.Progress)
	enum(c, &b.Constraint.Kind, len(ConstraintNames))
	numbers(c, &b.Constraint.At, &b.ActualStart, &b.ActualEnd, &b.Deadline)
	numbers(c, &b.Calendar)
	c.flags(&b.Elapsed, &b.Pinned, &b.Locked, &b.Opens, &b.GoesOn, &b.Inactive)
	if !c.ended() {
		b.codeRarer(c)
	}
}

// codeRarer codes what most blocks leave at zero.
func (b *Block) codeRarer(c *coder) {
	c.text(&b.Color, &b.Notes)
	for i := range list(c, &b.Tags) {
		c.text(&b.Tags[i])
	}
	for i := range list(c, &b.Pauses) {
		numbers(c, &b.Pauses[i].After, &b.Pauses[i].Length)
	}
	numbers(c, &b.Estimate.Optimistic, &b.Estimate.Likely, &b.Estimate.Pessimistic)
	numbers(c, &b.Left, &b.Delay)
	enum(c, &b.Planning, len(PlanningNames))
	numbers(c, &b.Work, &b.ActualWork)
	c.fieldValues(&b.Fields)
	numbers(c, &b.Priority, (*int32)(&b.Series))
	wide(c, &b.FixedCost, &b.ActualCost)
	enum(c, &b.Accrual, len(AccrualNames))
	numbers(c, &b.Repeat.From)
	numbers(c, &b.Repeat.Days, &b.Repeat.Months)
	for i := range b.Assignments {
		b.Assignments[i].codeDetails(c)
	}
	b.Mirror.code(c)
}

// codeDetails codes what most assignments leave at zero.
func (a *Assignment) codeDetails(c *coder) {
	numbers(c, &a.Work, &a.ActualWork, &a.Delay, &a.Length, &a.Overtime, &a.PastWork, &a.Joined, &a.Until)
	numbers(c, &a.FormerPercent)
	enum(c, &a.RateTable, RateTables)
	wide(c, &a.Quantity)
	wide(c, &a.Amount, &a.Paid)
}

func (a *Action) code(c *coder) {
	numbers(c, &a.Block, (*ID)(&a.Order), &a.Member)
	c.text(&a.Label)
	enum(c, &a.Status, len(StatusNames))
	numbers(c, &a.Due)
}

func (l *Link) code(c *coder) {
	c.ref(&l.From)
	c.ref(&l.To)
	enum(c, &l.Type, len(LinkTypeNames))
	numbers(c, &l.Lag.Amount)
	enum(c, &l.Lag.Unit, int(ElapsedPercentLag)+1)
}
