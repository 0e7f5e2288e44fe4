package panel

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/status"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

// trends gives each milestone a line of its own through its forecasts, with their dates. Later is higher.
func (p pack) trends(width int) []*picture.Page {
	histories := trends(p.report)
	if len(histories) == 0 {
		return nil
	}
	headings := p.trendHeadings(p.report)
	columnWidth := min(width*3/4/len(headings), width/5)
	namesWidth := width - columnWidth*len(headings)
	head := newStrip(width, 0)
	for i, heading := range headings {
		middle := namesWidth + i*columnWidth + columnWidth/2
		top := rowPadding
		write := func(line string, font picture.Font) {
			head.TextCentred(middle, font.Baseline(top+font.LineHeight()/2), line, font)
			top += font.LineHeight()
		}
		nameFont := picture.Strong.Sized(smallFont.Size)
		for _, line := range nameFont.WrapWithin(heading.name, columnWidth-rowPadding, maxCellLines) {
			write(line, nameFont)
		}
		write(heading.day, smallFont)
		head.Height = max(head.Height, top+rowPadding)
	}
	head.Paragraph(0, rowPadding, namesWidth-cellGap, trendsHelp.In(p.Lang), smallFont)
	mostMoved := plan.Day(1)
	for _, history := range histories {
		earliest, latest := history.Range()
		mostMoved = max(mostMoved, latest-earliest)
	}
	var rows []*picture.Page
	for _, history := range histories {
		rows = append(rows, p.trendRow(history, mostMoved, namesWidth, columnWidth))
	}
	rows[0] = stacked(ruled(head), rows[0])
	return titled(trendsTitle.In(p.Lang), rows...)
}

// trendRow draws on a scale where the milestone that moved most takes the row's whole rise.
func (p pack) trendRow(history status.History, mostMoved plan.Day, namesWidth, columnWidth int) *picture.Page {
	const height, rise, floor, radius = 50, 22, 28, 3
	row := newStrip(namesWidth+columnWidth*len(history.Dates), height)
	name := rowStrip(namesWidth-cellGap, cell{text: p.trackName(history.Track), font: picture.Body})
	row.Height = max(height, name.Height)
	row.Paste(name, 0, (row.Height-name.Height)/2)
	earliest, _ := history.Range()
	var points []picture.Point
	dots := newStrip(row.Width, height)
	for i, day := range history.Dates {
		if day == 0 {
			continue
		}
		at := picture.Point{X: namesWidth + i*columnWidth + columnWidth/2, Y: floor - rise*int(day-earliest)/int(mostMoved)}
		points = append(points, at)
		color := toneColors[tone(movement(history, i))]
		font := smallFont.In(color)
		font.Bold = i == len(history.Dates)-1
		dots.Box(at.X-radius, at.Y-radius, 2*radius, 2*radius, picture.Style{Fill: color, Radius: radius})
		dots.TextCentred(at.X, font.Baseline(floor+12), p.date(day), font)
	}
	row.Line(picture.Style{Stroke: picture.Faint, Width: 2}, points...)
	row.Paste(dots, 0, 0)
	return ruled(row)
}
