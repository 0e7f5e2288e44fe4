package timeline

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// The sizes of a chart on paper, in pixels.
const (
	namesWidth   = 290
	statusWidth  = 165
	headHeight   = 36
	minRowHeight = 48
	legendHeight = 28
	padding      = 6
	markRadius   = picture.DiamondRadius
	arrowLength  = 6
	maxLines     = 3 // of a name or a remark
)

var smallFont = picture.Quiet.Sized(11)

// healthColors are among plan.ColorNames. A row also says its health in words.
var healthColors = [...]string{
	portfolio.Late: "red", portfolio.AtRisk: "orange", portfolio.OnTrack: "blue", portfolio.Done: "grey", portfolio.Unplanned: "grey",
}

// sheet is one page's rows being drawn.
type sheet struct {
	*picture.Page
	chart   *Chart
	track   chart.Run // in pixels
	middles []int     // of the rows' bars
}

// drawFrom draws as many rows as fit a height, with their scale and legend, and says how many that is.
func (c *Chart) drawFrom(first, width, height int) (drawn *picture.Page, count int) {
	s := sheet{Page: picture.NewPage(picture.Size{Width: width}), track: chart.Run{X: namesWidth, W: width - namesWidth - statusWidth}}
	bottom := headHeight
	for _, row := range c.Rows[first:] {
		words := c.wordsOf(row, width)
		if count > 0 && bottom+words.Height > height-legendHeight {
			break
		}
		s.Paste(words, 0, bottom)
		s.middles = append(s.middles, bottom+words.Height/2+padding)
		bottom += words.Height
		count++
	}
	s.chart = c.Page(first, count)
	for i, row := range s.chart.Rows {
		if row.Outside == Inside {
			s.bar(i)
			s.nameMarks(i)
		}
	}
	for _, arrow := range s.chart.Arrows {
		if arrow.Shown {
			s.arrow(arrow, bottom)
		}
	}
	s.scale(bottom)
	s.Height = s.Legend(bottom+padding, s.keys())
	return s.Page, count
}

// wordsOf writes what stands on either side of a row's bar, and so finds the row's height.
func (c *Chart) wordsOf(row Row, width int) *picture.Page {
	words := picture.NewPage(picture.Size{Width: width})
	top := padding
	write := func(text string, font picture.Font, left, room int) {
		for _, line := range font.WrapWithin(text, room, maxLines) {
			top = words.Paragraph(left, top, room, line, font)
		}
		words.Height = max(words.Height, minRowHeight, top+padding)
	}
	write(row.Name, picture.Strong, 0, namesWidth-2*padding)
	write(c.Remark(row), smallFont, 0, namesWidth-2*padding)

	top = padding
	left := width - statusWidth + 2*padding
	healthFont := picture.Strong
	if row.Health == portfolio.Late {
		healthFont.Color = picture.Danger
	}
	write(c.HealthName(row.Health), healthFont, left, width-left)
	write(c.Figures(row), smallFont, left, width-left)

	if dates := c.Whereabouts(row); row.Outside == Before {
		words.Text(namesWidth+padding, smallFont.Baseline(words.Height/2), dates, smallFont)
	} else if row.Outside == After {
		words.TextRight(width-statusWidth, smallFont.Baseline(words.Height/2), dates, smallFont)
	}
	words.Box(0, words.Height-1, width, 1, picture.Style{Fill: picture.Rule})
	return words
}

func (s *sheet) pixel(x int) int { return s.track.X + x*s.track.W/Track }

func (s *sheet) pixels(run chart.Run) chart.Run {
	return chart.Run{X: s.pixel(run.X), W: s.pixel(run.Right()) - s.pixel(run.X)}
}

// scale goes behind the rows.
func (s *sheet) scale(bottom int) {
	behind := picture.NewPage(s.Size)
	for _, year := range s.chart.Years {
		if year.fits(year.W, s.track.W) {
			s.Text(s.pixel(year.X)+labelInset, 12, year.Label, picture.Strong)
		}
	}
	for i, tick := range s.chart.Ticks {
		if s.chart.Labelled(i, s.track.W) {
			s.Text(s.pixel(tick.X)+labelInset, headHeight-7, tick.Label, smallFont)
		}
	}
	for _, tick := range s.chart.Ticks {
		if tick.Ruled {
			behind.Upright(picture.Style{Stroke: picture.Rule}, s.pixel(tick.X), headHeight/2, bottom, s.Shapes)
		}
	}
	behind.Box(0, headHeight-1, s.Width, 1, picture.Style{Fill: picture.Ink})
	if s.chart.ShowsToday {
		s.Upright(picture.TodayStyle, s.pixel(s.chart.TodayX), headHeight, bottom, s.Shapes)
	}
	s.Shapes = append(behind.Shapes, s.Shapes...)
}

func (s *sheet) bar(index int) {
	row := s.chart.Rows[index]
	middle := s.middles[index]
	shadow := s.pixels(row.Shadow)
	s.Box(shadow.X, middle+picture.BarHeight/2+2, shadow.W, 3, picture.Style{Fill: picture.Faint})
	bar := s.pixels(row.Bar)
	s.Bar(bar.X, bar.W, s.pixels(row.Done).W, middle, picture.Named(healthColors[row.Health]))
	for _, mark := range row.Marks {
		drawMark(s.Page, mark.State, s.pixel(mark.X), middle)
	}
}

// drawMark is solid for a milestone that is reached, and otherwise hollow, with a heavier edge if it is behind.
func drawMark(page *picture.Page, state MarkState, x, y int) {
	styles := [...]picture.Style{
		Ahead:   {Fill: picture.White, Stroke: picture.Ink},
		Reached: {Fill: picture.Ink},
		Behind:  {Fill: picture.White, Stroke: picture.Danger, Width: 3},
	}
	page.Diamond(x, y, markRadius, styles[state])
}

// nameMarks names a row's milestones above them, those that matter most first, as far as there is room.
// Paper has no tooltip.
func (s *sheet) nameMarks(index int) {
	var taken []chart.Run
	for _, arrow := range s.chart.Arrows {
		if arrow.To == index && arrow.From < index {
			taken = append(taken, chart.Run{X: s.pixel(arrow.X)})
		}
	}
	isFree := func(label chart.Run) bool {
		isNear := func(other chart.Run) bool {
			return label.X < other.Right()+2*padding && other.X < label.Right()+2*padding
		}
		return label.X >= s.track.X && label.Right() <= s.track.Right() && !slices.ContainsFunc(taken, isNear)
	}
	for _, state := range statesByImportance {
		for _, mark := range slices.Backward(s.chart.Rows[index].Marks) {
			x := s.pixel(mark.X)
			width := smallFont.Width(mark.Text)
			places := []chart.Run{{X: x - width/2, W: width}, {X: x + markRadius - width, W: width}, {X: x - markRadius, W: width}}
			free := slices.IndexFunc(places, isFree)
			if mark.State != state || free < 0 {
				continue
			}
			taken = append(taken, places[free])
			s.Text(places[free].X, s.middles[index]-markRadius-6, mark.Text, smallFont)
		}
	}
}

// arrow runs between the bars of two rows, or to the chart's edge for a row on another page.
func (s *sheet) arrow(arrow Arrow, bottom int) {
	direction := 1
	if arrow.To < arrow.From {
		direction = -1
	}
	end := func(row, clearance int) int {
		switch {
		case row < 0:
			return headHeight
		case row >= len(s.middles):
			return bottom
		}
		return s.middles[row] + clearance
	}
	x := s.pixel(arrow.X)
	start := end(arrow.From, direction*markRadius)
	tip := end(arrow.To, -direction*(markRadius+2))
	s.Upright(picture.Style{Stroke: picture.Ink, Dashed: arrow.Frozen}, x, min(start, tip), max(start, tip), s.Shapes)
	if s.chart.hasRow(arrow.To) {
		drawArrowhead(s.Page, x, tip, direction)
	}
}

// drawArrowhead points down for a direction of 1, and up for -1.
func drawArrowhead(page *picture.Page, x, tip, direction int) {
	base := tip - arrowLength*direction
	page.Polygon(picture.Style{Fill: picture.Ink}, picture.Point{X: x - 3, Y: base}, picture.Point{X: x + 3, Y: base}, picture.Point{X: x, Y: tip})
}

// keys explain the marks that the page holds.
func (s *sheet) keys() []picture.Key {
	lang := s.chart.Lang
	var keys []picture.Key
	add := func(word *plan.Phrase, draw func(page *picture.Page, left, middle int)) {
		keys = append(keys, picture.Key{Label: word.In(lang), Draw: draw})
	}
	anyRow := func(has func(Row) bool) bool { return slices.ContainsFunc(s.chart.Rows, has) }
	if anyRow(func(row Row) bool { return row.Done.W > 0 }) {
		add(&doneWord, picture.ProgressMark.Key(lang).Draw)
	}
	if anyRow(func(row Row) bool { return row.Shadow.W > 0 }) {
		add(&baselineWord, picture.ReferenceMark.Key(lang).Draw)
	}
	for _, state := range []MarkState{Ahead, Reached, Behind} {
		inState := func(mark Mark) bool { return mark.State == state }
		if anyRow(func(row Row) bool { return slices.ContainsFunc(row.Marks, inState) }) {
			add(&markWords[state], func(page *picture.Page, left, middle int) { drawMark(page, state, left+picture.KeyWidth/2, middle) })
		}
	}
	if s.chart.ShowsToday {
		add(&todayWord, picture.TodayMark.Key(lang).Draw)
	}
	if len(s.chart.Arrows) > 0 {
		add(&linkWord, func(page *picture.Page, left, middle int) {
			x := left + picture.KeyWidth/2
			page.Upright(picture.Style{Stroke: picture.Ink}, x, middle-arrowLength, middle, nil)
			drawArrowhead(page, x, middle+arrowLength, 1)
		})
	}
	return keys
}
