// Package roadmap draws a schedule's phases and milestones on one page: flags above a band of time, and swimlanes below it.
package roadmap

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

// Roadmap says what to draw.
type Roadmap struct {
	Plan     *layout.Analysis
	Baseline *layout.Analysis // may be nil
	Kept     []bool           // by block ID: the milestones to show, and the tasks whose phases show; nil keeps all
	Folded   []bool           // by group ID: the phases that do not show what they hold; may be nil
	Lang     plan.Lang

	// Each has its line, if it is set and within the plan's time.
	Today, StatusDate plan.Day
}

// pageWidth is about how many pixels a page holds across, whatever its paper: a roadmap is read from afar.
const pageWidth = 1140

// smallestScale is in points per pixel. It prints the smallest letters at 7 points.
const smallestScale = 0.64

// Page draws the roadmap alone on a sheet, under a title block. It takes smaller letters rather than leave something out.
func (r *Roadmap) Page(paper picture.Paper, heading picture.Heading) *picture.Page {
	size := paper.Landscape()
	var page *picture.Page
	for _, scale := range []float64{size.Scale() * float64(size.Width) / pageWidth, smallestScale} {
		page = picture.NewPage(size.At(scale))
		top := page.Heading(heading)
		drawn, whole := r.Draw(page.Width, page.Height-top-picture.FooterHeight)
		page.Paste(drawn, 0, top)
		if whole {
			break
		}
	}
	page.Footer(picture.Footer{Printed: r.Today, Lang: r.Lang}, 1, 1)
	return page
}

// Draw gives the roadmap with its legend and, unless it is whole, a note on what it had no room for. It may take less than the height.
func (r *Roadmap) Draw(width, height int) (drawn *picture.Page, whole bool) {
	return r.draw(r.topPhases(), r.milestones(), width, height)
}

// DrawWhole draws at the first of some heights at which nothing is left out. If there is none, it takes the fallback.
func (r *Roadmap) DrawWhole(width int, heights []int, fallback int) *picture.Page {
	phases := r.topPhases()
	milestones := r.milestones()
	for _, height := range heights {
		if len(phases)*minRowHeight > height || len(milestones) > maxMilestones {
			continue
		}
		if drawn, whole := r.draw(phases, milestones, width, height); whole {
			return drawn
		}
	}
	drawn, _ := r.draw(phases, milestones, width, fallback)
	return drawn
}

func (r *Roadmap) draw(phases []phase, milestones []milestone, width, height int) (drawn *picture.Page, whole bool) {
	if len(phases)+len(milestones) == 0 {
		empty := picture.NewPage(picture.Size{Width: width})
		empty.Height = empty.Paragraph(0, 0, width, nothingToShow.In(r.Lang), picture.Quiet)
		return empty, true
	}
	// The legend and the notes depend on what is drawn, so the chart gives way until they fit.
	room := height - picture.LegendHeight([]picture.Key{picture.TodayMark.Key(r.Lang)}, width)
	if len(phases)*minRowHeight > room { // a note is certain
		room -= picture.Body.LineHeight()
	}
	for {
		d := r.drawWithin(phases, milestones, width, room)
		if d.Height <= height || room < height/2 {
			return d.Page, len(d.notes) == 0
		}
		room -= d.Height - height
	}
}

// drawing is a roadmap being drawn.
type drawing struct {
	*Roadmap
	*picture.Page
	axis
	phases []phase
	days   obstacles
	used   [keyCount]bool
	notes  []plan.Message
}

// flagRoom is all that is left once each phase has a fair lane, and never less than a quarter of the chart.
func flagRoom(room, phases int) int {
	const fairLane = 30
	return max(room/4, room-bandHeight-todayHeight-phases*fairLane)
}

func (r *Roadmap) drawWithin(phases []phase, milestones []milestone, width, room int) *drawing {
	d := &drawing{Roadmap: r, Page: picture.NewPage(picture.Size{Width: width}), phases: phases}
	d.axis = newAxis(timeCovered(phases, milestones), namesWidth(phases, width), width, r.Lang)
	d.days = d.dayLines()
	candidates := r.candidates(milestones)
	flags := d.placeFlags(candidates, flagRoom(room, len(phases)))
	lanesTop := flags.height() + bandHeight
	lanesRoom := room - lanesTop - todayHeight
	lanes, pinned := d.pinMilestones(d.fitLanes(phases, lanesRoom), flags.leftOut(candidates), lanesRoom)
	if shown := len(flags) + pinned; shown < len(milestones) {
		d.notes = append(d.notes, someMilestones.With(shown, len(milestones)))
	}
	bottom := lanesTop + lanes.height()

	d.drawBand(flags.height())
	d.drawFlags(flags)
	d.drawLanes(lanes, lanesTop)
	d.drawDays(lanesTop-yearsHeight, bottom)

	d.Height = d.Legend(bottom+todayHeight, d.keys())
	for _, note := range d.notes {
		d.Height = d.Paragraph(0, d.Height, width, note.In(r.Lang), picture.Body.In(picture.Warning))
	}
	return d
}

func timeCovered(phases []phase, milestones []milestone) period {
	var all period
	for _, p := range phases {
		all = all.with(p.period).with(p.baseline)
	}
	for _, m := range milestones {
		all = all.with(period{m.day, m.day}).with(period{m.baseline, m.baseline})
	}
	return all
}

// date has its year only if the band is longer than one.
func (d *drawing) date(day plan.Day) string {
	const daysInYear = 366
	obvious := day
	if d.last-d.first >= daysInYear {
		obvious = 0
	}
	return chart.ShortDate(plan.Moment{Day: day}, obvious, d.Lang)
}
