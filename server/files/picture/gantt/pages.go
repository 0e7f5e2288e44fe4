package gantt

import (
	"iter"
	"sort"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

// drawing is a page being drawn.
type drawing struct {
	*sheet
	page  *picture.Page
	marks picture.Marks // those that it has used
	paged bool          // it is one of several

	first, end int // the slots in hand
	top        int // of the first of them, on the page
}

func (s *sheet) newDrawing() *drawing { return &drawing{sheet: s, page: picture.NewPage(s.size)} }

// pages draws each page when it is asked for, over the one before.
func (s *sheet) pages() iter.Seq[*picture.Page] {
	return func(yield func(*picture.Page) bool) {
		starts := s.pageStarts()
		count := len(starts) - 1
		d := s.newDrawing()
		d.paged = count > 1
		for i := range count {
			d.page.Shapes = d.page.Shapes[:0]
			d.marks = 0
			d.head(starts[i])
			d.drawRows(starts[i+1])
			d.foot(i+1, count)
			if !yield(d.page) {
				return
			}
		}
	}
}

// image is one page of any height, drawn in parts.
func (s *sheet) image() picture.Image {
	const rowsAtOnce = 100
	parts := func(yield func(*picture.Page) bool) {
		d := s.newDrawing()
		d.head(0)
		for d.end < s.Slots {
			d.drawRows(min(d.end+rowsAtOnce, s.Slots))
			if !yield(d.page) {
				return
			}
			d.page.Shapes = d.page.Shapes[:0]
		}
		d.foot(1, 1)
		yield(d.page)
	}
	return picture.Image{Size: s.size, Title: s.heading.Title, Parts: parts}
}

// head draws what is above a page's first row.
func (d *drawing) head(first int) {
	d.first = first
	d.end = first
	d.top = d.page.Heading(d.heading)
	if d.absent != nil {
		d.page.Paragraph(0, d.top+aboveLegend, d.size.Width, d.absent.In(d.content.Lang), picture.Body.Sized(16))
		return
	}
	d.page.Box(0, d.top, d.size.Width, headerHeight, picture.Style{Fill: picture.Tint(picture.Ink, 7)})
	d.columnTitles()
	d.timeScale()
	d.top += headerHeight
	d.page.Box(0, d.top-1, d.size.Width, 1, picture.Style{Fill: picture.Faint})
}

func (d *drawing) columnTitles() {
	for i := range d.columns {
		column := &d.columns[i]
		lines := picture.Strong.WrapWithin(column.Title, column.width-2*cellPadding, 2)
		middle := d.top + headerHeight/2
		if i == 0 && d.first > 0 && d.Row(d.first).Within != "" {
			within := continued.With(d.Row(d.first).Within).In(d.content.Lang)
			if picture.Quiet.Width(within) <= column.width-2*cellPadding {
				d.cellText(column, []string{within}, 0, middle+tierHeight/2-1, picture.Quiet)
				middle -= tierHeight/2 - 1
			}
		}
		d.cellText(column, lines, 0, middle, picture.Strong)
	}
}

func (d *drawing) cellText(column *column, lines []string, inset, middle int, font picture.Font) {
	baseline := font.Baseline(middle) - (len(lines)-1)*wrappedLine/2
	for _, line := range lines {
		if column.Numeric {
			d.page.TextRight(column.left+column.width-cellPadding, baseline, line, font)
		} else {
			d.page.Text(column.left+cellPadding+inset, baseline, line, font)
		}
		baseline += wrappedLine
	}
}

func (d *drawing) timeScale() {
	const padding = 4
	line := picture.Style{Fill: picture.Tint(picture.Ink, 25)}
	d.page.Box(d.left, d.top, 1, headerHeight, line)
	free := d.left // where the last label ended
	for _, tick := range d.ruler.Upper {
		cell := d.clip(tick.Run)
		end := cell.X + 2*padding + picture.Strong.Width(tick.Label)
		// Over centuries no year has room for its number, and only some get one.
		overflows := end > cell.Right() && d.ruler.Lower != nil
		if overflows || cell.X < free || end > d.right {
			continue
		}
		d.page.Box(cell.X, d.top, 1, tierHeight, line)
		d.page.Text(cell.X+padding, picture.Strong.Baseline(d.top+tierHeight/2), tick.Label, picture.Strong)
		free = end
	}
	font := picture.Body.Sized(11)
	for _, tick := range d.ruler.Lower {
		cell := d.clip(tick.Run)
		if cell.W > 0 {
			d.page.Box(cell.X, d.top+headerHeight-4, 1, 4, line)
		}
		if font.Width(tick.Label)+2 <= cell.W {
			d.page.TextCentred(cell.X+cell.W/2, font.Baseline(d.top+tierHeight*3/2-1), tick.Label, font)
		}
	}
}

// bottom is that of the slots in hand, on the page.
func (d *drawing) bottom() int { return d.top + d.heightOf(d.first, d.end) }

// rowTop places any slot as if the page went on both ways.
func (d *drawing) rowTop(slot int) int { return d.top + d.heightOf(d.first, slot) }

func (d *drawing) middle(slot int) int { return (d.rowTop(slot) + d.rowTop(slot+1)) / 2 }

// drawRows draws the slots that follow those in hand, up to one.
func (d *drawing) drawRows(end int) {
	d.top = d.bottom()
	d.first = d.end
	d.end = end
	if d.first == d.end {
		return
	}
	band := d.Band(chart.Region{First: d.first, Count: d.end - d.first, Window: d.window})
	d.background(band.Rows)
	d.links(band)
	for i := range band.Rows {
		row := &band.Rows[i]
		middle := d.middle(d.first + i)
		for j := range d.columns {
			lines, inset := d.lines(row, &d.columns[j])
			d.cellText(&d.columns[j], lines, inset, middle, fontOf(row))
		}
		d.lane(row, barsAt(band.Bars, row.Y), middle)
	}
}

// barsAt picks one slot's bars from those of a band, which run from top to bottom.
func barsAt(bars []chart.Bar, y int) []chart.Bar {
	first := sort.Search(len(bars), func(i int) bool { return bars[i].Y >= y })
	end := sort.Search(len(bars), func(i int) bool { return bars[i].Y > y })
	return bars[first:end]
}

func (d *drawing) background(rows []chart.Row) {
	height := d.bottom() - d.top
	for _, off := range d.ruler.Off {
		run := d.clip(off)
		d.page.Box(run.X, d.top, run.W, height, picture.Style{Fill: picture.Shade})
	}
	for i := range rows {
		slot := d.first + i
		if isHeading(rows[i].Ref) {
			d.page.Box(0, d.rowTop(slot), d.size.Width, d.heightOf(slot, slot+1), picture.Style{Fill: picture.Shade})
		}
		if d.Break(slot+1) == slot+1 { // it leads the eye from a name to its bar
			d.page.Box(0, d.rowTop(slot+1)-1, d.size.Width, 1, picture.Style{Fill: picture.Tint(picture.Ink, 8)})
		}
	}
	for _, rule := range d.ruler.Rules {
		if x := d.x(rule); x > d.left && x < d.right {
			d.page.Box(x, d.top, 1, height, picture.Style{Fill: picture.Tint(picture.Ink, 8)})
		}
	}
	d.page.Box(d.left, d.top, 1, height, picture.Style{Fill: picture.Tint(picture.Ink, 25)})
	d.dateLine(d.ruler.Today, picture.TodayMark, picture.TodayStyle)
	if status := d.content.Settings.StatusDate; status != 0 {
		d.dateLine(d.instant(status), picture.StatusDateMark, picture.StatusDateStyle)
	}
}

func (d *drawing) dateLine(onAxis int, mark picture.Mark, style picture.Style) {
	if x := d.x(onAxis); d.shows(x) {
		d.page.Line(style, picture.Point{X: x, Y: d.top}, picture.Point{X: x, Y: d.bottom()})
		d.marks.Add(mark)
	}
}

// foot draws what is below a page's last row.
func (d *drawing) foot(number, count int) {
	d.page.Legend(d.bottom()+aboveLegend, d.marks.Keys(d.content.Lang))
	d.page.Footer(picture.Footer{Printed: d.content.Today, Lang: d.content.Lang}, number, count)
}
