package panel

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/advise/status"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/files/roadmap"
)

// pack is a status report being printed. Its parts are those of the panel, after a summary chart.
type pack struct {
	*sheets
	report *status.Report
}

// Pack prints a status report for a steering committee.
func Pack(report *status.Report, paper picture.Paper, lang plan.Lang) []*picture.Page {
	r := Reader{Lang: lang, onPaper: true}
	about := r.say(&against, report.Against, r.date(report.AsOf))
	if report.Alone {
		about = r.say(&asOfWithNoReference, r.date(report.AsOf))
	}
	name := plan.Shorten(report.Now.Settings.Name, maxTitle)
	p := pack{r.newSheets(paper.Portrait(), picture.Heading{Title: name, Facts: []string{statusReportWord.In(lang), about}}), report}
	p.summary()
	p.flow(p.commentary()...)
	if report.Finish.Now.Day != 0 {
		p.details()
	}
	return p.finish(picture.Footer{Text: r.say(&reportOn, short(name)), Printed: report.Today, Lang: lang})
}

// printedRows is how many items a list shows. A page has more room than a panel.
const printedRows = 20

// maxTitle is how many characters of a schedule's name head its pack.
const maxTitle = 120

func (p pack) details() {
	sections := p.sections()
	chart := p.chart(sections)
	if heightOf(chart) > p.room() {
		sections = p.fill(sections)
	}
	p.add(chart...)
	for _, each := range sections {
		p.add(each...)
	}
}

// sections gives those that follow the chart and have something to say.
func (p pack) sections() []section {
	report := p.report
	width := p.size.Width
	var all []section
	if !report.Alone {
		all = append(all, p.causes(report.Subject.Slip, width))
	}
	all = append(all, p.milestones(width), p.trends(width))
	all = append(all, p.pair(p.blocks(p.say(&finishedTitle, p.date(report.Since)), report.Finished), p.blocks(nextTitle.In(p.Lang), report.Next))...)
	all = append(all, p.pair(p.blocks(lateTitle.In(p.Lang), report.Late), p.risks)...)
	if report.Money != nil {
		all = append(all, p.earnedValue(width), p.costByGroup(width))
	}
	return slices.DeleteFunc(all, func(each section) bool { return len(each) == 0 })
}

// emptyLists says which lists have no section, since a committee would wonder whether they were left out.
func (p pack) emptyLists() string {
	report := p.report
	var sentences []string
	say := func(count int, message plan.Message) {
		if count == 0 {
			sentences = append(sentences, p.plain(message))
		}
	}
	say(len(report.Finished), nothingFinished.With(report.Since))
	if len(report.Late) == 0 {
		say(len(report.Next), nothingNext.With())
	} else { // what is late may fall due too
		say(len(report.Next), nothingElseNext.With())
	}
	say(len(report.Late), nothingLate.With())
	say(len(report.Risks), noRiskFound.With())
	return strings.Join(sentences, " ")
}

// plain words a message so that no line breaks within a date, or before a percent sign.
func (p pack) plain(message plan.Message) string {
	const noBreak = "\u00a0"
	unbroken := func(date plan.Moment) string { return strings.ReplaceAll(p.date(date.Day), " ", noBreak) }
	return strings.ReplaceAll(message.WithoutIDs().WithDates(unbroken).In(p.Lang), " %", noBreak+"%")
}

var leadFont = picture.Body.Sized(15)

func (p pack) summary() {
	report := p.report
	width := p.size.Width
	headline := report.Headline()
	figures := p.figures(report)
	if report.Alone {
		headline = report.HeadlineAlone()
		figures = p.figuresOfToday(report)
	}
	lead := p.plain(headline)
	if report.Money != nil {
		lead += " " + p.plain(report.Money.Standing())
	}
	strips := []*picture.Page{paragraphStrip(lead, leadFont, width)}
	if report.Finish.Now.Day != 0 {
		strips = append(strips, newStrip(width, 10), figureStrip(figures, width))
	}
	if report.Money != nil {
		strips = append(strips, newStrip(width, 10), figureStrip(p.moneyFigures(report.Money), width))
	}
	if empty := p.emptyLists(); empty != "" && report.Finish.Now.Day != 0 {
		strips = append(strips, newStrip(width, 4), paragraphStrip(empty, picture.Body, width))
	}
	p.flow(strips...)
}

// commentary gives a strip for each line, so that a long one goes on over the page.
func (p pack) commentary() []*picture.Page {
	const lineHeight, listIndent = 19, 26
	font := picture.Body.Sized(13)
	var strips []*picture.Page
	for _, paragraph := range status.Paragraphs(p.report.Commentary) {
		indent := listIndent
		above := 1
		if paragraph.Marker == "" {
			indent = 0
			above = 6
		}
		for i, line := range font.Wrap(paragraph.Text, p.size.Width-indent) {
			strip := newStrip(p.size.Width, above+lineHeight)
			baseline := font.Baseline(above + lineHeight/2)
			if i == 0 {
				strip.TextRight(indent-6, baseline, paragraph.Marker, font)
			}
			strip.Text(indent, baseline, line, font)
			strips = append(strips, strip)
			above = 0
		}
	}
	return titled(commentaryTitle.In(p.Lang), strips...)
}

// chart shrinks if the pack can then end on this page. It takes a page of its own if only that shows it whole.
func (p pack) chart(following []section) section {
	report := p.report
	summary := roadmap.Roadmap{Plan: report.Now, Lang: p.Lang, Today: report.AsOf}
	if report.Now.Settings.StatusDate != 0 {
		summary.Today = 0
		summary.StatusDate = report.AsOf
	}
	if !report.Alone {
		summary.Baseline = report.Reference
	}
	title := stacked(titleStrip(summaryChartTitle.In(p.Lang), p.size.Width), newStrip(p.size.Width, 4))
	const leastHeight = 370
	restOfPage := p.room() - title.Height
	ownPage := p.pageRoom() - title.Height
	endingHere := restOfPage
	for _, each := range following {
		endingHere -= sectionGap + heightOf(each)
	}
	heights := slices.DeleteFunc([]int{endingHere, restOfPage, ownPage}, func(height int) bool { return height < leastHeight })
	fallback := restOfPage
	if fallback < leastHeight {
		fallback = ownPage
	}
	return section{title, summary.DrawWhole(p.size.Width, heights, fallback)}
}

func (p pack) causes(slip *delay.Slip, width int) []*picture.Page {
	const trackWidth, daysWidth = 190, 62
	textWidth := width - trackWidth - daysWidth - 2*cellGap
	var rows []*picture.Page
	if len(slip.Causes) == 0 {
		rows = append(rows, paragraphStrip(noCause.In(p.Lang), picture.Quiet, width))
	} else {
		bars := p.waterfall(slip, panelCauses)
		for i, bar := range bars {
			font := picture.Body
			if i == len(bars)-1 {
				font = picture.Strong
			}
			color := toneColors[tone(bar.days)]
			row := rowStrip(width, cell{text: bar.what, font: font}, cell{width: trackWidth}, cell{bar.days.Signed().In(p.Lang), picture.Strong.In(color), daysWidth, true})
			if bar.who != "" {
				row.Height = row.Paragraph(0, row.Height-rowPadding, textWidth, bar.who, smallFont) + rowPadding
			}
			left := textWidth + cellGap
			row.Box(left, rowPadding+3, trackWidth, 10, picture.Style{Fill: picture.Shade, Radius: 2})
			row.Box(left+bar.from*trackWidth/100, rowPadding+3, max((bar.to-bar.from)*trackWidth/100, 2), 10, picture.Style{Fill: color, Radius: 2})
			rows = append(rows, ruled(row))
		}
	}
	for _, path := range drivingPaths(slip) {
		var labels []string
		for _, stop := range slip.Abridge(path.blocks, panelPathBlocks) {
			labels = append(labels, short(stop.Label.In(p.Lang)))
		}
		rows = append(rows, paragraphStrip(path.title.In(p.Lang)+" "+strings.Join(labels, delay.Arrow), smallFont, width))
	}
	return titled(p.causesTitle(slip), rows...)
}

func (p pack) milestones(width int) []*picture.Page {
	const columnWidth = 88
	report := p.report
	// row leaves out what compares, if there is nothing to compare with.
	row := func(name string, was, now, slip, trend cell) *picture.Page {
		cells := []cell{was, now, slip, trend}
		if report.Alone {
			cells = []cell{trend, now}
		}
		for i := range cells {
			cells[i].width = columnWidth
			cells[i].right = true
		}
		return ruled(rowStrip(width, slices.Insert(cells, 0, cell{text: name, font: picture.Body})...))
	}
	var rows []*picture.Page
	for _, track := range report.Highlights(printedRows) {
		trend := cell{text: track.Direction().Describe().In(p.Lang), font: picture.Quiet}
		if track.Direction() == status.Reached {
			trend.font = picture.Body.In(goodColor)
		} else if report.Alone {
			trend.text = ""
		}
		slip := cell{text: track.Days.Signed().In(p.Lang), font: picture.Body.In(toneColors[tone(track.Days)])}
		rows = append(rows, row(p.trackName(track), cell{text: p.was(track), font: picture.Quiet}, cell{text: p.date(track.Now.Day), font: picture.Strong}, slip, trend))
	}
	if len(rows) > 0 && !report.Alone {
		head := func(i int) cell { return cell{text: varianceHeads[i].In(p.Lang), font: smallFont} }
		rows[0] = stacked(row("", head(0), head(1), head(2), head(3)), rows[0])
	}
	return titled(milestonesTitle.In(p.Lang), p.withRest(rows, len(report.Milestones)-printedRows)...)
}

// blocks gives a section for pair.
func (p pack) blocks(title string, blocks []plan.ID) func(width int) []*picture.Page {
	return func(width int) []*picture.Page {
		listed := first(blocks, printedRows)
		details := make([]string, len(listed))
		detailWidth := 0
		for i, id := range listed {
			details[i] = p.plain(p.report.DescribeBlock(id))
			detailWidth = min(max(detailWidth, picture.Quiet.Width(details[i])), width/2)
		}
		var rows []*picture.Page
		for i, id := range listed {
			name := cell{text: roadmap.Name(p.report.Now, id), font: picture.Body}
			rows = append(rows, ruled(rowStrip(width, name, cell{details[i], picture.Quiet, detailWidth, true})))
		}
		return titled(title, p.withRest(rows, len(blocks)-len(rows))...)
	}
}

func (p pack) risks(width int) []*picture.Page {
	var rows []*picture.Page
	for _, risk := range first(p.report.Risks, printedRows) {
		rows = append(rows, ruled(rowStrip(width, cell{text: p.plain(risk), font: picture.Body})))
	}
	return titled(risksTitle.In(p.Lang), p.withRest(rows, len(p.report.Risks)-len(rows))...)
}
