package chart

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Agenda is the members' absences, a slot for each member.
type Agenda struct {
	Sheet

	analysis *layout.Analysis
	members  []plan.ID
}

// NewAgenda lays out the members who work on the kept blocks, or all of them.
func NewAgenda(a *layout.Analysis, options Options) *Agenda {
	working := make([]bool, len(a.Members))
	for id, kept := range options.Kept {
		if kept {
			for _, assignment := range a.Assignees(a.Blocks[id]) {
				working[assignment.Member] = true
			}
		}
	}
	agenda := &Agenda{Sheet: Sheet{Lang: options.Lang, Today: options.Today, clock: a.Clock(0)}, analysis: a}
	span := a.Extent().Union(options.Cover)
	for id, member := range a.Members {
		if member != nil && (options.Kept == nil || working[id]) {
			agenda.members = append(agenda.members, member.ID)
			for _, away := range a.Away(member.ID) {
				span = span.Union(away)
			}
		}
	}
	agenda.Axis, agenda.Slots = newAxis(options.Zoom, span), len(agenda.members)
	return agenda
}

// Band lays out a region.
func (g *Agenda) Band(region Region) Band {
	var band Band
	window := g.Span(region.Window)
	for i := region.First; i < min(region.First+region.Count, g.Slots); i++ {
		member := g.analysis.Members[g.members[i]]
		ref := plan.Ref{Kind: plan.KindMember, ID: member.ID}
		row := Row{Ref: ref, Y: (i - region.First) * RowHeight, Name: member.Name, People: member.Role}
		var lost plan.Minutes
		var bars []Bar
		for _, away := range g.analysis.Away(member.ID) {
			lost += g.clock.Between(away.Start, away.End)
			if away.End > window.Start && away.Start < window.End && (region.Crowd == 0 || len(bars) < region.Crowd) {
				bars = append(bars, g.bar(row, away))
			}
		}
		row.Duration = Length(g.clock, lost, g.Lang)
		band.Rows, band.Bars = append(band.Rows, row), append(band.Bars, bars...)
	}
	return band
}

func (g *Agenda) bar(row Row, away plan.Span) Bar {
	bar := Bar{
		Run: Run{g.X(away.Start), max(g.X(away.End)-g.X(away.Start), minBar)}, Ref: row.Ref, Y: row.Y,
		Traits: Away, Color: "orange", Name: awayLabel.In(g.Lang),
		Start: plan.Moment{Day: away.Start.Day()}, End: plan.Moment{Day: away.End.Day() - 1},
	}
	if bar.placeLabel(bar.Right()); TextWidth(bar.Name) > bar.Label.W {
		bar.Label.W = 0
	}
	return bar
}
