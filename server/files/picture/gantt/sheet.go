package gantt

import (
	"cmp"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

// Sizes in pixels.
const (
	tightRow, looseRow = 20, 28
	tierHeight         = 18
	headerHeight       = 2 * tierHeight
	aboveLegend        = 6
	imageWidth         = 1400 // unless its table needs more
	imageTimeWidth     = 760
)

// scales are in points per pixel, from the largest. The last prints at 7 points, the least that stays legible.
var scales = []float64{1, 0.9, 0.8, picture.UsualScale, 0.64, 0.585}

// pagedScale is for a chart that takes several pages anyway.
const pagedScale = 0.64

// sheet is the content laid out for pages of one size.
type sheet struct {
	*content
	*chart.Gantt
	timeline
	size             picture.Size
	columns, dropped []column
	heading          picture.Heading
	tops             []int32 // of each slot and of the end, from the top of the first
	ruler            chart.Scale
	outgrewPaper     bool // it is an image, and larger than the paper asked for
}

func (c *content) layOut(size picture.Size) *sheet {
	s := &sheet{content: c, size: size, heading: c.heading}
	s.columns, s.dropped = fitColumns(c.columns, size)
	left := 0
	for i := range s.columns {
		s.columns[i].left = left
		left += s.columns[i].width
	}
	if len(s.dropped) > 0 {
		s.heading.Notes = append(slices.Clip(s.heading.Notes), noRoomFor.With(s.droppedTitles()).In(c.Lang))
	}
	s.layOutChart(left, size.Width)
	s.measureRows(tightRow)
	return s
}

func (s *sheet) droppedTitles() string {
	var titles []string
	for _, column := range s.dropped {
		titles = append(titles, column.Title)
	}
	return strings.Join(titles, ", ")
}

func (s *sheet) warnings() (warnings []plan.Message) {
	if s.absent != nil && s.Kept != nil {
		warnings = append(warnings, *s.absent)
	}
	if len(s.dropped) > 0 {
		warnings = append(warnings, columnsDropped.With(s.droppedTitles()))
	}
	if s.outgrewPaper {
		warnings = append(warnings, tooMuchForOnePage.With())
	}
	return warnings
}

// measureRows makes each row as tall as its cells need.
func (s *sheet) measureRows(leastHeight int) {
	wrapping := slices.DeleteFunc(slices.Clone(s.columns), func(c column) bool { return !c.wraps() })
	s.tops = make([]int32, s.Slots+1)
	for slot := range s.Slots {
		height := leastHeight
		if len(wrapping) > 0 {
			row := s.Row(slot)
			for i := range wrapping {
				lines, _ := s.lines(&row, &wrapping[i])
				height = max(height, tightRow+(len(lines)-1)*wrappedLine)
			}
		}
		s.tops[slot+1] = s.tops[slot] + int32(height)
	}
}

func (s *sheet) heightOf(first, end int) int { return int(s.tops[end] - s.tops[first]) }

// frameHeight is what a page takes besides its rows.
func (s *sheet) frameHeight() int {
	legend := picture.LegendHeight(picture.AllMarks.Keys(s.content.Lang), s.size.Width)
	return s.heading.Height(s.size.Width) + headerHeight + aboveLegend + legend + picture.FooterHeight
}

// onOnePage gives the largest print that holds everything on one page, lying down if it can. It is nil if none is legible.
func (c *content) onOnePage(paper picture.Paper) *sheet {
	for _, sideways := range []picture.Size{paper.Landscape(), paper.Portrait()} {
		for _, scale := range scales {
			size := sideways.At(scale)
			roomy := widthOf(c.columns) <= size.Width*2/5
			if c.rows*tightRow > size.Height || scale > picture.UsualScale && !roomy {
				continue
			}
			s := c.layOut(size)
			spare := size.Height - s.frameHeight() - s.heightOf(0, s.Slots)
			if spare >= 0 && len(s.dropped) == 0 {
				s.measureRows(min(tightRow+spare/max(s.Slots, 1), looseRow))
				return s
			}
		}
	}
	return nil
}

func (c *content) onPaper() *sheet {
	paper := cmp.Or(c.Paper, picture.A4)
	if s := c.onOnePage(paper); s != nil {
		return s
	}
	size := paper.Landscape().At(pagedScale)
	if _, dropped := fitColumns(c.columns, size); len(dropped) > 0 {
		size = size.At(slices.Min(scales))
	}
	s := c.layOut(size)
	s.spreadRows()
	return s
}

// spreadRows gives the rows the room that a few pages have to spare. Many pages have next to none.
func (s *sheet) spreadRows() {
	const fewPages = 10
	count := len(s.pageStarts()) - 1
	if count > fewPages {
		return
	}
	for height := looseRow; height >= tightRow; height-- {
		s.measureRows(height)
		if len(s.pageStarts())-1 <= count {
			return
		}
	}
}

// asImage gives the page of the paper asked for if everything fits on it, and else a sheet that is cut to fit.
func (c *content) asImage() *sheet {
	if c.Paper != (picture.Paper{}) {
		if s := c.onOnePage(c.Paper); s != nil {
			return s
		}
	}
	table := widthOf(c.columns)
	width := max(imageWidth, table+imageTimeWidth, table*100/tableShare+1)
	s := c.layOut(picture.Pixels(width, 0))
	s.size = picture.Pixels(width, s.frameHeight()+max(s.heightOf(0, s.Slots), looseRow))
	s.outgrewPaper = c.Paper != picture.Paper{}
	return s
}

// pageStarts gives the first slot of each page, then the end. The pages are as few as can be, and about equally full.
func (s *sheet) pageStarts() []int {
	room := s.size.Height - s.frameHeight()
	fewest := len(s.fill(room))
	tooLittle := s.heightOf(0, s.Slots)/(fewest-1) - 1
	for room-tooLittle > 1 {
		middle := (room + tooLittle) / 2
		if len(s.fill(middle)) > fewest {
			tooLittle = middle
		} else {
			room = middle
		}
	}
	return s.fill(room)
}

// fill cuts the rows into pages of some height. Where it can, it keeps a line's lanes together, and a heading with its first row.
func (s *sheet) fill(room int) []int {
	starts := []int{0}
	for first := 0; first < s.Slots || len(starts) == 1; {
		end := min(first+1, s.Slots)
		for end < s.Slots && s.heightOf(first, end+1) <= room {
			end++
		}
		better := s.Break(end)
		for better > first && better < s.Slots && s.headsNextRow(better-1) {
			better--
		}
		if better > (first+end)/2 {
			end = better
		}
		starts = append(starts, end)
		first = end
	}
	return starts
}

func (s *sheet) headsNextRow(slot int) bool {
	ref := s.RowAt(slot)
	return isHeading(ref) && (ref.Kind != plan.KindGroup || !s.options.Folded[ref.ID])
}
