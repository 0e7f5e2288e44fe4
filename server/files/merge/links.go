package merge

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// updateLinks takes together the rows whose links act in one mode. Removals go first, so that a reversed link makes no cycle.
func (m *merger) updateLinks(rows []row) error {
	into := make([][]intake.Link, len(m.Tasks)+1)
	for _, link := range m.Links {
		into[link.To] = append(into[link.To], link)
	}
	for _, mode := range []string{"", plan.ModeNames[plan.Manual], plan.ModeNames[plan.Push]} {
		for _, r := range rows {
			if r.linkMode() == mode {
				r.links(into[r.position])
			}
		}
		if m.unlinked != nil {
			m.pending = slices.Insert(m.pending, 0, taskCommand{Command: edit.Delete{Items: m.unlinked}})
			m.unlinked = nil
		}
		if err := m.flush(mode, nil); err != nil {
			return err
		}
	}
	return nil
}

// links adds and changes the links into a task. One is removed only where it was taken out of an exported cell.
func (r row) links(theirs []intake.Link) {
	listed := map[plan.ID]bool{}
	for _, l := range theirs {
		from := r.refs[l.From]
		lag := l.Lag
		// A lag is read on the clock that the export wrote it with.
		probe := cmp.Or(r.find(r.then, from, l.Type), &plan.Link{From: from, To: r.ref, Type: l.Type})
		listed[probe.ID] = true
		if l.Written != (plan.Amount{}) {
			lag = l.Written.Lag(r.then.LagClock(&plan.Link{From: from, To: r.ref, Lag: plan.Lag{Unit: workingUnit(probe.Lag.Unit)}}))
			if lag.Unit == plan.WorkingLag {
				lag.Unit = workingUnit(probe.Lag.Unit)
			}
		} else if lag.Unit == plan.PredecessorLag {
			lag.Unit = workingUnit(probe.Lag.Unit)
		}
		link := &plan.Link{From: from, To: r.ref, Type: l.Type, Lag: lag}
		if r.gone[l.From] && probe.ID == 0 {
			what := linkToDeleted.With(r.then.Mention(r.ref), "predecessors", plan.Quoted(from.String()))
			r.settleDeleted(Conflict{Item: r.ref, Name: r.then.Name(r.ref), Field: "predecessors", Reason: Deleted, File: from.String(), what: what}, l.From)
		} else if !r.gone[l.From] && r.decide("predecessors", describe(r.then, link), r.reader(from, l.Type)) {
			r.do(r.position, edit.AddLink{From: from.String(), To: r.ref.String(), Type: plan.LinkTypeNames[l.Type], Lag: r.then.LagText(link)})
		}
	}
	if !r.exported || !r.Columns["predecessors"] || r.Elsewhere || r.Key == "" {
		return
	}
	for _, id := range r.then.LinksInto(r.ref) {
		if link := r.then.Links[id]; !listed[id] && r.decide("predecessors", "", r.reader(link.From, link.Type)) {
			r.unlinked = append(r.unlinked, plan.RefOf(r.find(r.now, link.From, link.Type)).String())
		}
	}
}

func workingUnit(unit plan.LagUnit) plan.LagUnit {
	if unit == plan.PredecessorLag {
		return unit
	}
	return plan.WorkingLag
}

// linkMode keeps the dates that a file gives, and lets a new task with none follow its links whatever the schedule's mode.
func (r row) linkMode() string {
	switch dated := r.Start.Day != 0 || r.End.Day != 0; {
	case dated && !r.exported:
		return plan.ModeNames[plan.Manual]
	case r.added[r.position]:
		return plan.ModeNames[plan.Push]
	}
	return ""
}

func (r row) find(s *layout.Analysis, from plan.Ref, kind plan.LinkType) *plan.Link {
	for _, id := range s.LinksInto(r.ref) {
		if link := s.Links[id]; link.From == from && link.Type == kind {
			return link
		}
	}
	return nil
}

func (r row) reader(from plan.Ref, kind plan.LinkType) func(s *layout.Analysis) string {
	return func(s *layout.Analysis) string { return describe(s, r.find(s, from, kind)) }
}

func describe(s *layout.Analysis, link *plan.Link) string {
	if link == nil {
		return ""
	}
	return link.From.String() + s.LinkText(link)
}
