package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// Reflection is all that crosses from one schedule to another along a link.
type Reflection struct {
	plan.Mirror
	Label    string
	At       plan.Time
	Reached  bool // the source has really started, or finished
	Inactive bool // the source holds nothing back
	Elapsed  bool // its Length runs on a 24-hour clock
}

// MirrorSeparator stands between the two names in a mirror's label.
const MirrorSeparator = " › "

// Reflect gives what a mirror of one of this schedule's items should hold, with the item's length only if that is asked for.
// It reports false if the item is gone, or is a group with no dates.
func (a *Analysis) Reflect(of plan.Mirror, withLength bool) (Reflection, bool) {
	if a.Get(of.Item) == nil {
		return Reflection{}, false
	}
	const longestName = plan.MaxName/2 - len(MirrorSeparator)
	r := Reflection{Mirror: plan.Mirror{Schedule: of.Schedule, Item: of.Item, AtStart: of.AtStart}}
	r.Label = plan.Shorten(a.Settings.Name, longestName) + MirrorSeparator + plan.Shorten(a.Name(of.Item), longestName)
	source := a.sourceAt(of.Item)
	r.Inactive = source.passive
	r.At = source.dates.End
	r.Reached = source.finished
	if of.AtStart {
		r.At = source.dates.Start
		r.Reached = source.started
		r.UnderWay = source.started && !source.finished
	}
	if withLength {
		r.Length = source.clock.Between(source.dates.Start, source.dates.End)
		r.Elapsed = source.clock == plan.Always()
	}
	return r, r.At != 0
}

// linkSourceState is a block or group as the links out of it read it.
type linkSourceState struct {
	dates                      plan.Span
	clock                      *plan.Clock
	started, finished, passive bool
}

func (a *Analysis) sourceAt(ref plan.Ref) linkSourceState {
	if ref.Kind == plan.KindBlock {
		b := a.Blocks[ref.ID]
		return linkSourceState{a.Dates[b.ID], a.ClockOf(b), b.Started(), b.Finished(), b.Passive()}
	}
	// Only the network knows all that a group's dates depend on, and a deadline makes the group take part in it.
	group := *a.Groups[ref.ID]
	group.Deadline = a.Settings.Start
	draft := a.Edit()
	draft.Put(&group)
	p := Analyze(draft.Done()).standing()
	exit := p.exit(ref.ID)
	source := linkSourceState{dates: p.span(exit), clock: a.Clock(0)}
	for _, id := range a.Outline().blocksIn(ref.ID) {
		if b := a.Blocks[id]; !b.Passive() && b.Started() {
			source.started = true
		}
	}
	source.finished = source.started && p.isFinished(exit)
	return source
}

// ReflectionIn gives what a mirror holds now.
func ReflectionIn(s *plan.Schedule, b *plan.Block) Reflection {
	return Reflection{Mirror: b.Mirror, Label: b.Label, At: s.Dates[b.ID].Start, Reached: b.Finished(), Inactive: b.Inactive, Elapsed: b.Elapsed}
}

// Mirrors lists a schedule's mirrors.
func Mirrors(s *plan.Schedule) (mirrors []*plan.Block) {
	for _, b := range s.Blocks {
		if b != nil && b.IsMirror() {
			mirrors = append(mirrors, b)
		}
	}
	return mirrors
}

// NeedsLength reports whether a link out of a mirror has a lag that is a percentage of its source.
func (a *Analysis) NeedsLength(mirror plan.ID) bool {
	for _, id := range a.LinksOutOf(plan.BlockRef(mirror)) {
		if a.Links[id].Lag.Unit.Percent() {
			return true
		}
	}
	return false
}

// Downstream gives a test of whether a block's links lead to a block, or to one within a group.
// The block itself counts, and so do its links while it is inactive.
func (a *Analysis) Downstream(block plan.ID) func(plan.Ref) bool {
	w := a.network()
	reached := newBitset(w.size)
	pending := []node{node(block)}
	for _, id := range a.LinksOutOf(plan.BlockRef(block)) {
		pending = append(pending, w.target(a.Links[id].To))
	}
	for len(pending) > 0 {
		n := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		onlyItsSourceMovesIt := n != node(block) && w.isBlock(n) && a.Blocks[n].IsMirror()
		if reached.has(n) || onlyItsSourceMovesIt {
			continue
		}
		reached.add(n)
		for _, e := range w.out.of(n) {
			pending = append(pending, e.other)
		}
	}
	return func(ref plan.Ref) bool {
		if a.Get(ref) == nil {
			return false
		}
		if ref.Kind == plan.KindBlock {
			return reached.has(node(ref.ID))
		}
		for _, id := range a.Outline().blocksIn(ref.ID) {
			if reached.has(node(id)) {
				return true
			}
		}
		return false
	}
}

// DescribeFreeze says why a mirror no longer follows its source.
func DescribeFreeze(mirror plan.Message, why plan.Freeze) plan.Message {
	return mirrorFrozen.With(mirror, freezeReasons[why].With())
}
