package picture

import "github.com/palmaplan/palmaplan/layout/plan"

// Mark is something that a chart draws and its legend explains. Each looks as it does on the screen.
type Mark uint8

// The marks, in a legend's order.
const (
	TaskMark Mark = iota
	ProgressMark
	GroupMark
	MilestoneMark
	MirrorMark
	CriticalMark
	ReferenceMark
	PauseMark
	SpanningMark
	InactiveMark
	LockedMark
	LinkMark
	DeadlineMark
	ViolatedMark
	AbsenceMark
	LateMark
	FrozenMark
	StatusDateMark
	TodayMark
	markCount
)

// Marks is a set of marks.
type Marks uint32

// AllMarks holds every mark.
const AllMarks Marks = 1<<markCount - 1

// Add puts a mark in the set.
func (m *Marks) Add(mark Mark) { *m |= 1 << mark }

// Keys gives the legend of the set.
func (m Marks) Keys(lang plan.Lang) []Key {
	var keys []Key
	for mark := range markCount {
		if m&(1<<mark) != 0 {
			keys = append(keys, mark.Key(lang))
		}
	}
	return keys
}

// Key gives the mark's entry in a legend.
func (m Mark) Key(lang plan.Lang) Key { return Key{Label: markWords[m].In(lang), Draw: m.sample} }

// The sizes of marks, in pixels.
const (
	BarHeight     = 14
	DiamondRadius = 6
	SignWidth     = 13 // of a warning
)

// The styles of a chart's lines.
var (
	LinkStyle       = Style{Stroke: Faint}
	TodayStyle      = Style{Stroke: Accent}
	StatusDateStyle = Style{Stroke: Ink, Dashed: true}
	CriticalStyle   = Style{Stroke: Danger, Width: 2, Radius: barRadius} // over a bar; its weight shows in grey too
)

const barRadius = 3

// MirrorStyle is that of a milestone which stands for something in another schedule.
func MirrorStyle(color Color) Style { return Style{Fill: White, Stroke: color, Width: 2} }

func (m Mark) sample(p *Page, left, middle int) {
	color := Named("blue")
	centre := left + KeyWidth/2
	top := middle - BarHeight/2
	switch m {
	case TaskMark:
		p.Bar(left, KeyWidth, 0, middle, color)
	case ProgressMark:
		p.Bar(left, KeyWidth, KeyWidth*2/3, middle, color)
	case GroupMark:
		p.Bracket(left, KeyWidth, KeyWidth, middle, color)
	case MilestoneMark:
		p.Diamond(centre, middle, DiamondRadius, Style{Fill: color})
	case MirrorMark:
		p.Diamond(centre, middle, DiamondRadius, MirrorStyle(color))
	case CriticalMark:
		p.Bar(left, KeyWidth, 0, middle, color)
		p.Box(left, top, KeyWidth, BarHeight, CriticalStyle)
	case ReferenceMark:
		p.Box(left, middle-1, KeyWidth, 3, Style{Fill: Faint})
	case PauseMark:
		p.Bar(left, KeyWidth, 0, middle, color)
		p.Pause(left+5, KeyWidth-10, middle, color)
	case SpanningMark:
		p.SpanningBar(left, KeyWidth, middle, color)
	case InactiveMark:
		p.InactiveBar(left, KeyWidth, middle)
	case LockedMark:
		p.Bar(left, KeyWidth, 0, middle, color)
		p.BarEnds(left, KeyWidth, middle, color)
	case LinkMark:
		tip := Point{X: left + KeyWidth, Y: middle}
		p.Line(LinkStyle, Point{X: left, Y: middle}, tip)
		p.Line(LinkStyle, Point{X: tip.X - 3, Y: middle - 3}, tip, Point{X: tip.X - 3, Y: middle + 3})
	case DeadlineMark:
		p.Deadline(centre, middle)
	case StatusDateMark:
		p.Line(StatusDateStyle, Point{X: centre, Y: top}, Point{X: centre, Y: top + BarHeight})
	case TodayMark:
		p.Line(TodayStyle, Point{X: centre, Y: top}, Point{X: centre, Y: top + BarHeight})
	default:
		p.Sign(m, centre, middle)
	}
}

// Bar draws a task, of which some width is done.
func (p *Page) Bar(left, width, done, middle int, color Color) {
	top := middle - BarHeight/2
	style := Style{Fill: Tint(color, 22), Stroke: Tint(color, 70), Radius: barRadius}
	finished := Tint(color, 62)
	if done >= width {
		style.Fill = finished
	}
	p.Box(left, top, width, BarHeight, style)
	if done < width {
		p.Box(left, top, done, BarHeight, Style{Fill: finished, Radius: barRadius})
	}
}

// SpanningBar draws a task that lasts as long as others do.
func (p *Page) SpanningBar(left, width, middle int, color Color) {
	p.Box(left, middle-BarHeight/2, width, BarHeight, Style{Fill: Tint(color, 8), Stroke: Tint(color, 70)})
	p.BarEnds(left, width, middle, Tint(color, 70))
}

// InactiveBar draws a task that is left out of the schedule.
func (p *Page) InactiveBar(left, width, middle int) {
	p.Box(left, middle-BarHeight/2, width, BarHeight, Style{Fill: White, Stroke: Faint, Dashed: true})
}

// BarEnds thickens both ends of a bar.
func (p *Page) BarEnds(left, width, middle int, color Color) {
	thickness := min(3, width)
	p.Box(left, middle-BarHeight/2, thickness, BarHeight, Style{Fill: color})
	p.Box(left+width-thickness, middle-BarHeight/2, thickness, BarHeight, Style{Fill: color})
}

// Pause opens a bar.
func (p *Page) Pause(left, width, middle int, color Color) {
	if width <= 0 {
		return
	}
	p.Box(left, middle-BarHeight/2-1, width, BarHeight+2, Style{Fill: White})
	for _, y := range []int{middle - BarHeight/2, middle + BarHeight/2} {
		p.Line(Style{Stroke: color, Dashed: true}, Point{X: left, Y: y}, Point{X: left + width, Y: y})
	}
}

const bracketHeight = 10

// Bracket draws a group, of which some width is done.
func (p *Page) Bracket(left, width, done, middle int, color Color) {
	p.OpenBracket(left, width, done, middle, color)
	p.BracketEnd(left, middle, color)
	p.BracketEnd(left+width, middle, color)
}

// OpenBracket draws a group without its ends, for one that goes beyond the page.
func (p *Page) OpenBracket(left, width, done, middle int, color Color) {
	const thickness = 4
	p.Box(left, middle-bracketHeight/2, width, thickness, Style{Fill: Tint(color, 55)})
	p.Box(left, middle-bracketHeight/2, done, thickness, Style{Fill: color})
}

// BracketEnd draws where a group starts or ends.
func (p *Page) BracketEnd(x, middle int, color Color) {
	p.Box(x-1, middle-bracketHeight/2, 2, bracketHeight, Style{Fill: color})
}

// Diamond draws a milestone.
func (p *Page) Diamond(x, y, radius int, style Style) {
	p.Polygon(style, Point{X: x - radius, Y: y}, Point{X: x, Y: y - radius}, Point{X: x + radius, Y: y}, Point{X: x, Y: y + radius})
}

// Deadline draws a flag.
func (p *Page) Deadline(x, middle int) {
	top := middle - BarHeight/2 - 2
	p.Box(x, top, 1, BarHeight+4, Style{Fill: Ink})
	p.Polygon(Style{Fill: Ink}, Point{X: x, Y: top}, Point{X: x + 6, Y: top + 3}, Point{X: x, Y: top + 6})
}

// Sign draws one of the warnings: ViolatedMark, AbsenceMark, LateMark or FrozenMark. Their shapes differ, for a print in grey.
func (p *Page) Sign(warning Mark, x, y int) {
	const half = SignWidth / 2
	white := Style{Fill: White, Stroke: White, Width: 2}
	switch warning {
	case ViolatedMark:
		p.Box(x-half, y-half, 2*half, 2*half, Style{Fill: Danger, Radius: half})
		p.Line(white, Point{X: x - 2, Y: y - 2}, Point{X: x + 2, Y: y + 2})
		p.Line(white, Point{X: x - 2, Y: y + 2}, Point{X: x + 2, Y: y - 2})
		return
	case FrozenMark:
		p.Box(x-half, y-half, 2*half, 2*half, Style{Fill: Warning, Radius: half})
		p.Box(x-3, y-3, 2, 6, Style{Fill: White})
		p.Box(x+1, y-3, 2, 6, Style{Fill: White})
		return
	case AbsenceMark:
		p.Polygon(Style{Fill: Warning}, Point{X: x - half - 1, Y: y + half}, Point{X: x, Y: y - half - 1}, Point{X: x + half + 1, Y: y + half})
	default:
		p.Box(x-half, y-half, 2*half, 2*half, Style{Fill: Danger, Radius: 2})
	}
	p.Box(x-1, y-3, 2, 4, Style{Fill: White})
	p.Box(x-1, y+2, 2, 2, Style{Fill: White})
}
