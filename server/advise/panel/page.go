package panel

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/advise/status"
)

// What an upright A4 page holds, in the pixels of the PDF writer.
const (
	pageWidth  = 780
	pageHeight = 1114
	lineHeight = 18
	gutter     = 16
)

// What each part may list, so that all fit on one page.
const (
	pageCauses     = 5
	pagePathBlocks = 7
	pageMilestones = 9
	pageBlocks     = 6
	pageRisks      = 6
)

type page struct {
	Reader
	shapes []chart.Shape
	y      int // of the next line's baseline

	linesTaken int // from each list of blocks or risks
}

var toneColors = map[string]string{"bad": "red", "good": "green", "": "grey"}

// Page lays a status report out on one page.
func (r Reader) Page(report *status.Report) chart.Picture {
	p := &page{Reader: r, y: lineHeight}
	p.text(chart.Heading, 0, pageWidth, r.say(&reportOn, report.Now.Settings.Name))
	p.y += lineHeight
	p.text(chart.Muted, 0, pageWidth, r.say(&against, report.Against, report.AsOf))
	p.y += lineHeight + 8
	p.paragraph(report.Headline().WithoutIDs().In(r.Lang))
	if report.Finish.Now.Day != 0 {
		p.figureRow(r.figures(report))
		p.money(report.Money)
		p.causes(report.Subject.Slip)
		p.paths(report.Subject.Slip)
		p.milestones(report)
		p.blocks(report, &lateTitle, report.Late)
		p.blocks(report, &nextTitle, report.Next)
		p.list(risksTitle.In(r.Lang), len(report.Risks), pageRisks-p.linesTaken, func(i int) { p.text(chart.Body, 0, pageWidth, report.Risks[i].WithoutIDs().In(r.Lang)) })
	}
	return chart.Picture{Width: pageWidth, Height: pageHeight, Shapes: p.shapes}
}

func (p *page) text(class chart.Class, x, width int, text string) {
	if class == chart.Heading {
		width = width * 9 / 10 // bold runs wider
	}
	text = chart.Cut(strings.Join(strings.Fields(text), " "), width)
	if text != "" {
		p.shapes = append(p.shapes, chart.Shape{Kind: chart.Text, Class: class, X: x, Y: p.y, Text: text})
	}
}

func (p *page) box(class chart.Class, color string, x, y, width, height int) {
	p.shapes = append(p.shapes, chart.Shape{Kind: chart.Box, Class: class, Color: color, X: x, Y: y, W: width, H: height})
}

// paragraph takes two lines at most.
func (p *page) paragraph(text string) {
	words := strings.Split(text, " ")
	fitting := len(words)
	// French sets a space before some signs, which must not begin a line.
	splitsOff := func() bool {
		return fitting < len(words) && (words[fitting-1] == "«" || strings.IndexAny(words[fitting], "%»:;") == 0)
	}
	for fitting > 1 && (chart.TextWidth(strings.Join(words[:fitting], " ")) > pageWidth || splitsOff()) {
		fitting--
	}
	for _, line := range [][]string{words[:fitting], words[fitting:]} {
		p.text(chart.Body, 0, pageWidth, strings.Join(line, " "))
		if len(line) > 0 {
			p.y += lineHeight
		}
	}
}

// money takes its room from the last three lists.
func (p *page) money(m *status.Money) {
	if m == nil {
		return
	}
	p.figureRow(p.moneyFigures(m))
	for _, caveat := range first(m.Caveats(), 1) {
		p.text(chart.Muted, 0, pageWidth, caveat.In(p.Lang))
		p.y += lineHeight
	}
	p.linesTaken = 2
}

func (p *page) figureRow(figures []figure) {
	top := p.y - 4
	width := (pageWidth + gutter) / len(figures)
	for i, f := range figures {
		p.box(chart.TimeOff, "", i*width, top, width-gutter, 3*lineHeight+12)
		p.box(chart.Solid, map[bool]string{true: "red", false: "grey"}[f.bad], i*width, top, 3, 3*lineHeight+12)
		for line, text := range []string{f.title, f.value, f.detail} {
			p.y = top + (line+1)*lineHeight + 1
			p.text([]chart.Class{chart.Muted, chart.Heading, chart.Muted}[line], i*width+12, width-gutter-16, text)
		}
	}
	p.y += lineHeight + 10
}

func (p *page) heading(title string) {
	p.y += 10
	p.text(chart.Heading, 0, pageWidth, title)
	p.box(chart.Rule, "", 0, p.y+5, pageWidth, 1)
	p.y += lineHeight + 3
}

// list writes a titled part, unless it has no line.
func (p *page) list(title string, total, most int, line func(i int)) {
	if total == 0 {
		return
	}
	p.heading(title)
	if total > most {
		most-- // for the line that counts the rest
	}
	for i := range min(total, most) {
		line(i)
		p.y += lineHeight
	}
	if total > most {
		p.text(chart.Muted, 0, pageWidth, p.say(&andMore, total-most))
		p.y += lineHeight
	}
}

func (p *page) causes(slip *delay.Slip) {
	const trackX, trackWidth, daysX = 540, 170, 722
	if len(slip.Causes) == 0 {
		p.list(p.causesTitle(slip), 1, 1, func(int) { p.text(chart.Muted, 0, pageWidth, noCause.In(p.Lang)) })
		return
	}
	bars := p.waterfall(slip, pageCauses)
	p.list(p.causesTitle(slip), len(bars), len(bars), func(i int) {
		s := bars[i]
		class := chart.Body
		if i == len(bars)-1 {
			class = chart.Heading
		}
		p.text(class, 0, trackX-gutter, s.what)
		p.box(chart.Solid, toneColors[tone(s.days)], trackX+s.from*trackWidth/100, p.y-9, max((s.to-s.from)*trackWidth/100, 2), 10)
		p.text(class, daysX, pageWidth-daysX, s.days.Signed().In(p.Lang))
		if s.who != "" {
			p.y += lineHeight - 3
			p.text(chart.Muted, 0, pageWidth, s.who)
		}
	})
}

// maxStopLabel lets a path fit on two lines, in characters.
const maxStopLabel = 26

func (p *page) paths(slip *delay.Slip) {
	for _, path := range drivingPaths(slip) {
		var labels []string
		for _, stop := range slip.Abridge(path.blocks, pagePathBlocks) {
			labels = append(labels, plan.Shorten(stop.Label.In(p.Lang), maxStopLabel))
		}
		p.paragraph(path.title.In(p.Lang) + " " + strings.Join(labels, delay.Arrow))
	}
}

func (p *page) milestones(report *status.Report) {
	columns := [...]int{380, 470, 560, 630, pageWidth - 50}
	tracks := report.Highlights(pageMilestones)
	if len(report.Milestones) > pageMilestones {
		tracks = report.Highlights(pageMilestones - 1)
	}
	cells := func(class chart.Class, texts ...string) {
		for i, text := range texts {
			p.text(class, columns[i], columns[i+1]-columns[i]-4, text)
		}
	}
	top := p.y
	p.list(milestonesTitle.In(p.Lang), len(report.Milestones), pageMilestones, func(i int) {
		track := tracks[i]
		p.text(chart.Body, 0, columns[0]-gutter, report.Now.Blocks[track.Target].Label)
		cells(chart.Body, p.was(track), p.date(track.Now.Day), track.Days.Signed().In(p.Lang), track.Direction().Describe().In(p.Lang))
		line := chart.Shape{Kind: chart.Polyline, Class: chart.LinkLine, Points: trendLine(track, 50, 10)}
		for j := range line.Points {
			line.Points[j].X = line.Points[j].X + pageWidth - 50
			line.Points[j].Y = line.Points[j].Y + p.y - 10
		}
		if track.Days > 0 {
			line.Class = chart.CriticalLinkLine
		}
		p.shapes = append(p.shapes, line)
	})
	if bottom := p.y; len(tracks) > 0 {
		p.y = top + 10
		cells(chart.Muted, varianceHeads[0].In(p.Lang), varianceHeads[1].In(p.Lang), varianceHeads[2].In(p.Lang), varianceHeads[3].In(p.Lang))
		p.y = bottom
	}
}

func (p *page) blocks(report *status.Report, title *plan.Phrase, blocks []plan.ID) {
	const detailX = 470
	p.list(title.In(p.Lang), len(blocks), pageBlocks-p.linesTaken, func(i int) {
		p.text(chart.Body, 0, detailX-gutter, report.Now.Blocks[blocks[i]].Label)
		p.text(chart.Muted, detailX, pageWidth-detailX, report.DescribeBlock(blocks[i]).In(p.Lang))
	})
}
