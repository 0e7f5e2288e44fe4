package gantt

import (
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

var signsOfWarnings = []struct {
	trait chart.Traits
	mark  picture.Mark
}{{chart.Violated, picture.ViolatedMark}, {chart.AtRisk, picture.AbsenceMark}, {chart.Late, picture.LateMark}, {chart.Frozen, picture.FrozenMark}}

// instant places a time on the axis as a milestone would be.
func (d *drawing) instant(t plan.Time) int {
	return d.Place(plan.Span{Start: t, End: t}).X + chart.Diamond
}

// lane draws the bars of one slot. Its labels come last, each on a blank that keeps lines off its letters.
func (d *drawing) lane(row *chart.Row, bars []chart.Bar, middle int) {
	for i := range bars {
		d.reference(&bars[i], middle)
		d.bar(&bars[i], middle)
	}
	for i := range bars {
		d.flags(&bars[i], middle)
	}
	if row.Ref.Kind != plan.KindLine || d.options.Listed {
		return
	}
	labels, _ := d.placeLabels(bars, d.content.RowName(row.Ref))
	for _, label := range labels {
		if !label.inside {
			d.page.Box(label.X-1, middle-picture.BarHeight/2, label.W+2, picture.BarHeight, picture.Style{Fill: picture.White})
		}
		d.page.Text(label.X, picture.Body.Baseline(middle), label.text, picture.Body)
	}
}

// reference draws where an item was, under its bar. A group has one too, since it may stand for all that it holds.
func (d *drawing) reference(bar *chart.Bar, middle int) {
	old := bar.Shadow
	if bar.Ref.Kind == plan.KindGroup && d.Reference != nil && d.Reference.Get(bar.Ref) != nil {
		if extent := d.Reference.GroupExtent(bar.Ref.ID); extent.First != 0 {
			old = d.Place(extent.Span)
		}
	}
	run := d.clip(old)
	if run.W == 0 {
		return
	}
	d.marks.Add(picture.ReferenceMark)
	style := picture.Style{Fill: picture.Faint}
	if bar.Traits&chart.Milestone != 0 && old.W == 2*chart.Diamond {
		const radius = 4
		d.page.Diamond(run.X+run.W/2, middle+tightRow/2-radius, radius, style)
		return
	}
	d.page.Box(run.X, middle+picture.BarHeight/2, run.W, 3, style)
}

func (d *drawing) bar(bar *chart.Bar, middle int) {
	run := d.extent(bar)
	if run.W == 0 {
		return
	}
	color := picture.Named(bar.Color)
	done := d.clip(chart.Run{X: bar.X, W: bar.W * bar.Filled / 100}).W
	if bar.Traits&chart.Critical != 0 {
		d.marks.Add(picture.CriticalMark)
	}
	switch {
	case bar.Ref.Kind == plan.KindGroup:
		d.marks.Add(picture.GroupMark)
		if done > 0 {
			d.marks.Add(picture.ProgressMark)
		}
		d.page.OpenBracket(run.X, run.W, done, middle, color)
		for _, x := range [...]int{run.X, run.Right()} {
			if x > d.left && x < d.right {
				d.page.BracketEnd(x, middle, color)
			}
		}
	case bar.Traits&chart.Milestone != 0:
		d.milestone(bar, run.X+run.W/2, middle, color)
	default:
		d.task(bar, run, done, middle, color)
	}
}

func (d *drawing) milestone(bar *chart.Bar, x, middle int, color picture.Color) {
	d.marks.Add(picture.MilestoneMark)
	radius := picture.DiamondRadius
	style := picture.Style{Fill: color}
	if bar.Traits&chart.Mirror != 0 {
		d.marks.Add(picture.MirrorMark)
		style = picture.MirrorStyle(color)
	}
	if bar.Traits&chart.Inactive != 0 {
		d.marks.Add(picture.InactiveMark)
		style = picture.Style{Fill: picture.White, Stroke: picture.Faint, Dashed: true}
	}
	if bar.Traits&chart.Critical != 0 {
		d.page.Diamond(x, middle, radius+1, picture.Style{Fill: picture.White, Stroke: picture.Danger, Width: 2})
		if bar.Traits&chart.Mirror != 0 { // a second ring would close its hollow
			return
		}
		radius -= 2
	}
	d.page.Diamond(x, middle, radius, style)
}

func (d *drawing) task(bar *chart.Bar, run chart.Run, done, middle int, color picture.Color) {
	switch {
	case bar.Traits&chart.Inactive != 0:
		d.marks.Add(picture.InactiveMark)
		d.page.InactiveBar(run.X, run.W, middle)
	case bar.Traits&chart.Spanning != 0:
		d.marks.Add(picture.SpanningMark)
		d.page.SpanningBar(run.X, run.W, middle, color)
	default:
		d.marks.Add(picture.TaskMark)
		if done > 0 {
			d.marks.Add(picture.ProgressMark)
		}
		d.page.Bar(run.X, run.W, done, middle, color)
	}
	if bar.Traits&chart.Locked != 0 {
		d.marks.Add(picture.LockedMark)
		d.page.BarEnds(run.X, run.W, middle, color)
	}
	if bar.Traits&chart.Critical != 0 {
		d.page.Box(run.X, middle-picture.BarHeight/2, run.W, picture.BarHeight, picture.CriticalStyle)
	}
	for _, pause := range bar.Pauses {
		if gap := d.clip(pause); gap.W > 0 {
			d.marks.Add(picture.PauseMark)
			d.page.Pause(gap.X, gap.W, middle, color)
		}
	}
}

// flags draws a bar's deadline and its warnings.
func (d *drawing) flags(bar *chart.Bar, middle int) {
	if x := d.x(bar.Deadline); bar.HasDeadline && d.shows(x) && d.shows(x+flagWidth) {
		d.marks.Add(picture.DeadlineMark)
		d.page.Deadline(x, middle)
	}
	if bar.Traits&chart.Warnings == 0 || d.extent(bar).W == 0 {
		return
	}
	x := d.signs(bar).X + signStep/2
	for _, sign := range signsOfWarnings {
		if bar.Traits&sign.trait != 0 {
			d.marks.Add(sign.mark)
			d.page.Sign(sign.mark, x, middle)
			x += signStep
		}
	}
}
