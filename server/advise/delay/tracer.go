package delay

import (
	"maps"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Tracer finds, among the entries between two states, those that made each cause. One that was undone made none.
type Tracer struct {
	slip      *Slip
	bySubject map[plan.Ref][]*Cause
	traces    map[*Cause][]trace
	original  map[int]int // by the rank of each entry read: its own, or that of the one that it undoes or redoes
	undone    map[int]bool
}

// trace is an entry that changed a cause's subject.
type trace struct {
	rank    int
	knockOn bool // the entry moved the cause's block, and also changed something that may have pushed it
}

// NewTracer starts on a slip's causes.
func NewTracer(s *Slip) *Tracer {
	t := &Tracer{slip: s, bySubject: map[plan.Ref][]*Cause{}, traces: map[*Cause][]trace{}, original: map[int]int{}, undone: map[int]bool{}}
	for _, cause := range s.Causes {
		if cause.Kind != Unexplained {
			t.bySubject[cause.subject] = append(t.bySubject[cause.subject], cause)
		}
	}
	return t
}

// Subjects lists the items whose changes matter. An entry that has none of them need not be read.
func (t *Tracer) Subjects() []plan.Ref { return slices.Collect(maps.Keys(t.bySubject)) }

// Read takes the next entry, in the journal's order. Reverts is the rank that it undoes or redoes, or 0.
func (t *Tracer) Read(rank, reverts int, changes []plan.Change) {
	if original, known := t.original[reverts]; known {
		t.original[rank] = original
		t.undone[original] = !t.undone[original]
		return
	}
	t.original[rank] = rank
	var pushers *pushers
	for _, change := range changes {
		for _, cause := range t.bySubject[change.Ref] {
			if !cause.madeBy(change) {
				continue
			}
			isMove := change.Ref.Kind == plan.KindDates
			if isMove && pushers == nil {
				pushers = findPushers(changes)
			}
			t.traces[cause] = append(t.traces[cause], trace{rank: rank, knockOn: isMove && pushers.reach(t.slip, change.Ref.ID)})
		}
	}
}

// Finish gives each cause its ranks. The last move of a block always counts, since it left the block where it is.
func (t *Tracer) Finish() {
	for cause, traces := range t.traces {
		traces = slices.DeleteFunc(traces, func(found trace) bool { return t.undone[found.rank] })
		for i, found := range traces {
			if !found.knockOn || i == len(traces)-1 {
				cause.Ranks = append(cause.Ranks, found.rank)
			}
		}
		cause.Ranks = cause.Ranks[max(len(cause.Ranks)-namedRanks, 0):]
	}
}

// namedRanks is how many of its latest entries a cause names.
const namedRanks = 4

// madeBy reports whether a change to the cause's subject is part of it.
func (c *Cause) madeBy(change plan.Change) bool {
	kept := change.Before != nil && change.After != nil
	switch {
	case c.Kind == Added || c.Kind == Removed:
		return !kept || change.Before.(*plan.Block).Passive() != change.After.(*plan.Block).Passive()
	case c.field != nil:
		return kept && c.field.Differs(change.Before, change.After)
	case c.subject.Kind == plan.KindDates && c.Kind == StatusDate: // a block under way keeps its start
		return kept
	case c.subject.Kind == plan.KindDates:
		return kept && change.Before.(plan.Span).Start != change.After.(plan.Span).Start
	}
	return true
}

// pushers are those of an entry's changes that may have knock-on moves.
type pushers struct {
	moved map[plan.ID]bool
	rules bool // a link, someone's time, a calendar or the settings changed
}

func findPushers(changes []plan.Change) *pushers {
	p := &pushers{moved: map[plan.ID]bool{}}
	for _, change := range changes {
		switch change.Ref.Kind {
		case plan.KindDates:
			p.moved[change.Ref.ID] = true
		case plan.KindLink, plan.KindMember, plan.KindAbsence, plan.KindCalendar, plan.KindHolidays, plan.KindSettings:
			p.rules = true
		default:
		}
	}
	return p
}

// reach reports whether they may have moved a block.
func (p *pushers) reach(s *Slip, block plan.ID) bool {
	for _, hold := range s.After.Holds(block) {
		if p.moved[hold.Source] {
			return true
		}
	}
	return p.rules
}
