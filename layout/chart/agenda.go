package chart

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Agenda is the members' absences, a slot for each member.
type Agenda struct {
	Sheet

	analysis   *layout.Analysis
	members    []plan.ID
	absenceIDs map[absenceStart]plan.ID
}

type absenceStart struct {
	member plan.ID
	day    plan.Day
}

// NewAgenda lays out the people who work on the kept blocks, or all of them.
func NewAgenda(a *layout.Analysis, options Options) *Agenda {
	working := make([]bool, len(a.Members))
	for id, kept := range options.Kept {
		if kept && !a.Blocks[id].Inactive {
			for _, assignment := range a.Assignees(a.Blocks[id]) {
				working[assignment.Member] = true
			}
		}
	}
	agenda := &Agenda{Sheet: Sheet{Lang: options.Lang, Today: options.Today, clock: a.Clock(0)}, analysis: a}
	agenda.absenceIDs = map[absenceStart]plan.ID{}
	for _, absence := range a.Absences {
		if absence != nil {
			agenda.absenceIDs[absenceStart{absence.Member, absence.First}] = absence.ID
		}
	}
	span := a.Covered().Union(options.Cover)
	for id, member := range a.Members {
		if member != nil && member.Kind == plan.Person && (options.Kept == nil || working[id]) {
			agenda.members = append(agenda.members, member.ID)
			for _, away := range a.Away(member.ID) {
				span = span.Union(away)
			}
		}
	}
	agenda.Axis = newAxis(options.Zoom, span)
	agenda.Slots = len(agenda.members)
	return agenda
}

// Band lays out a region.
func (g *Agenda) Band(region Region) Band {
	var band Band
	window := g.Span(Run{region.Window.X - maxLabel, region.Window.W + maxLabel})
	for i := region.First; i < min(region.First+region.Count, g.Slots); i++ {
		member := g.analysis.Members[g.members[i]]
		row := Row{Ref: plan.Ref{Kind: plan.KindMember, ID: member.ID}, Y: (i - region.First) * RowHeight, Name: member.Name}
		var lost plan.Minutes
		aways := g.analysis.Away(member.ID)
		bars := 0
		for n, away := range aways {
			lost += g.clock.Between(away.Start, away.End)
			limit := g.X(away.End) + 2*maxLabel
			if n+1 < len(aways) {
				limit = g.X(aways[n+1].Start) - labelPadding
			}
			inWindow := away.End > window.Start && away.Start < window.End
			if inWindow && (region.Crowd == 0 || bars < region.Crowd) {
				bars++
				band.Bars = append(band.Bars, g.bar(row, away, limit))
			}
		}
		row.Duration = Length(g.clock, lost, g.Lang)
		band.Rows = append(band.Rows, row)
	}
	return band
}

// bar shows absences that touch or overlap as one, under the ID of the first.
func (g *Agenda) bar(row Row, away plan.Span, labelLimit int) Bar {
	first := away.Start.Day()
	bar := Bar{
		Run: Run{g.X(away.Start), max(g.X(away.End)-g.X(away.Start), minBar)}, Y: row.Y, Traits: Away, Color: "orange",
		Ref:   plan.Ref{Kind: plan.KindAbsence, ID: g.absenceIDs[absenceStart{row.Ref.ID, first}]},
		Name:  Length(g.clock, g.clock.Between(away.Start, away.End), g.Lang) + " · " + row.Name,
		Start: plan.Moment{Day: first}, End: plan.Moment{Day: away.End.Day() - 1},
	}
	bar.placeLabel(labelLimit)
	return bar
}
