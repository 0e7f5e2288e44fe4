// Package timeline draws a portfolio: a bar for each schedule, on one time scale.
// Lay computes all the geometry, which Markup paints for the view and the screen, and Print for paper.
package timeline

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// Track is the width of the time scale. Every X and Run of a Chart is in these units, so a painter may give it any width.
const Track = 1000

const (
	// maxMarks is how many milestones a row shows.
	maxMarks = 8
	// markGap is the least distance between two of them.
	markGap = 12
	// minRun keeps the shortest schedule visible.
	minRun = 4
	// maxName is how many characters of a name are shown.
	maxName = 80
)

// Chart is a portfolio's geometry, with its texts in one language.
type Chart struct {
	Lang  plan.Lang
	Today plan.Day
	Scale
	Rows   []Row // those that most need attention first
	Arrows []Arrow
}

// Row is one schedule. A Run of no width is not drawn.
type Row struct {
	*portfolio.Standing
	Bar, Done, Shadow chart.Run // the shadow is the baseline
	Marks             []Mark    // from left to right
	Outside           Side      // where the schedule lies, if none of it is on the scale
}

// Side is an end of the scale.
type Side uint8

// The sides.
const (
	Inside Side = iota
	Before
	After
)

// Mark is a milestone.
type Mark struct {
	X     int
	State MarkState
	Text  string // its name and date
}

// MarkState says how a milestone stands.
type MarkState uint8

// The states of a milestone.
const (
	Ahead MarkState = iota
	Reached
	Behind // it misses its deadline, or has slipped
)

var statesByImportance = []MarkState{Behind, Ahead, Reached}

// Arrow is a link from one row to another, at the date of the milestone that is waited for.
type Arrow struct {
	From, To int // indexes of Rows
	X        int
	Shown    bool // its date is on the scale
	Frozen   bool
	Message  plan.Message
}

// Lay places a portfolio.
func Lay(p *Portfolio, lang plan.Lang) *Chart {
	c := &Chart{Lang: lang, Today: p.Today, Scale: scaleOf(p.Schedules, p.Today, lang)}
	for i := range p.Schedules {
		c.Rows = append(c.Rows, c.row(&p.Schedules[i]))
	}
	slices.SortStableFunc(c.Rows, func(a, b Row) int {
		return cmp.Or(cmp.Compare(a.Health, b.Health), cmp.Compare(a.Start.Day, b.Start.Day), cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	c.Arrows = c.arrows(p.Links)
	return c
}

func (c *Chart) row(s *portfolio.Standing) Row {
	row := Row{Standing: s}
	switch {
	case s.Finish.Day == 0:
		return row
	case s.Finish.Day < c.First:
		row.Outside = Before
	case s.Start.Day > c.Last:
		row.Outside = After
	}
	row.Bar = c.run(s.Start.Day, s.Finish.Day)
	row.Shadow = c.run(s.BaselineStart.Day, s.BaselineFinish.Day)
	// The share is of the whole bar, of which the scale may show only the end.
	left := c.x(s.Start.Day)
	filled := left + (c.x(s.Finish.Day+1)-left)*s.Progress.Percent()/100
	row.Done = chart.Run{X: row.Bar.X, W: min(max(filled-row.Bar.X, 0), row.Bar.W)}
	row.Marks = c.marks(s)
	return row
}

// marks keeps the milestones that matter most, as far as there is room: those that are behind, then those to come.
func (c *Chart) marks(s *portfolio.Standing) []Mark {
	var marks []Mark
	for _, state := range statesByImportance {
		for _, milestone := range s.Milestones {
			if stateOf(milestone) != state || !c.holds(milestone.Date.Day) {
				continue
			}
			x := c.x(milestone.Date.Day + 1)
			crowded := slices.ContainsFunc(marks, func(other Mark) bool { return max(other.X-x, x-other.X) < markGap })
			if !crowded && len(marks) < maxMarks {
				marks = append(marks, Mark{X: x, State: state, Text: c.describeMilestone(milestone)})
			}
		}
	}
	slices.SortFunc(marks, func(a, b Mark) int { return cmp.Compare(a.X, b.X) })
	return marks
}

func stateOf(milestone portfolio.Milestone) MarkState {
	switch {
	case milestone.Reached:
		return Reached
	case milestone.MissesDeadline || milestone.Slip > 0:
		return Behind
	}
	return Ahead
}

// arrows leaves out a link unless both of its schedules have a row.
func (c *Chart) arrows(links []Link) []Arrow {
	rowOf := make(map[string]int, len(c.Rows))
	for i, row := range c.Rows {
		rowOf[row.ID] = i
	}
	var arrows []Arrow
	for _, link := range links {
		from, hasSource := rowOf[link.From]
		to, hasFollower := rowOf[link.To]
		if hasSource && hasFollower {
			message := describeLink(link, c.Rows[from], c.Rows[to])
			arrows = append(arrows, Arrow{From: from, To: to, X: c.x(link.Day + 1), Shown: c.holds(link.Day), Frozen: link.Frozen, Message: message})
		}
	}
	slices.SortStableFunc(arrows, func(a, b Arrow) int { return cmp.Or(cmp.Compare(a.To, b.To), cmp.Compare(a.X, b.X)) })
	return arrows
}

// Page keeps some rows on the same scale. An arrow stays if either end does, so its other index may lie outside Rows.
func (c *Chart) Page(first, count int) *Chart {
	page := *c
	first = min(max(first, 0), len(c.Rows))
	page.Rows = c.Rows[first:min(first+count, len(c.Rows))]
	page.Arrows = nil
	for _, arrow := range c.Arrows {
		arrow.From -= first
		arrow.To -= first
		if page.hasRow(arrow.From) || page.hasRow(arrow.To) {
			page.Arrows = append(page.Arrows, arrow)
		}
	}
	return &page
}

func (c *Chart) hasRow(index int) bool { return index >= 0 && index < len(c.Rows) }
