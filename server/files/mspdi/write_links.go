package mspdi

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// withProjectsLinks gives a schedule the links that Project will see, so that blocks are held in place against those:
// one between any two tasks, the tightest, and every lag on its successor's calendar.
func withProjectsLinks(a *layout.Analysis, report *intake.Report) *layout.Analysis {
	draft := a.Edit()
	kept := make(map[[2]plan.Ref]*plan.Link, len(a.Links))
	for _, l := range a.Links {
		if l == nil {
			continue
		}
		ends := [2]plan.Ref{l.From, l.To}
		if other := kept[ends]; other != nil {
			report.Count(&secondLinks, a.Name(l.To))
			slack, _ := a.LinkSlack(l.ID)
			if otherSlack, _ := a.LinkSlack(other.ID); otherSlack <= slack {
				draft.Remove(plan.RefOf(l))
				continue
			}
			draft.Remove(plan.RefOf(other))
		}
		kept[ends] = l
		if l.Lag.Unit == plan.PredecessorLag && a.LagClock(l) != a.LagClock(&plan.Link{To: l.To}) {
			report.Count(&lagsReclocked, a.Name(l.To))
			reclocked := *l
			reclocked.Lag.Unit = plan.WorkingLag
			draft.Put(&reclocked)
		}
	}
	return a.Next(draft.Done())
}

func (x *writer) link(l *plan.Link) project.Link {
	out := project.Link{PredecessorUID: x.uids[l.From], Type: new(slices.Index(project.LinkTypes[:], l.Type)), LinkLag: project.Tenths(l.Lag.Amount) * 10, LagFormat: project.InDays}
	switch l.Lag.Unit {
	case plan.ElapsedLag:
		out.LagFormat = project.InElapsedDays
	case plan.ElapsedPercentLag:
		out.LinkLag = project.Tenths(l.Lag.Amount)
		out.LagFormat = project.InElapsedPercent
	case plan.PercentLag:
		out.LinkLag = project.Tenths(l.Lag.Amount)
		out.LagFormat = project.InPercent
	case plan.WorkingLag, plan.PredecessorLag:
	}
	return out
}
