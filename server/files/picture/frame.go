package picture

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// What every page has around its subject: a heading, a legend and a footer.

// Separator sets facts apart on one line.
const Separator = "  ·  "

// Heading is the title block at the top of a page.
type Heading struct {
	Title string
	Facts []string // on the line below, such as those of Facts
	Notes []string // below that: what the page leaves out
}

// Facts words a schedule's finish and its status date, where it has them.
func Facts(a *layout.Analysis, lang plan.Lang) []string {
	var facts []string
	if finish := a.Finish(); finish.Day != 0 {
		facts = append(facts, finishFact.With(Date(finish.Day, lang)).In(lang))
	}
	if status := a.Settings.StatusDate; status != 0 {
		facts = append(facts, statusFact.With(Date(a.Clock(0).EndMoment(status).Day, lang)).In(lang))
	}
	return facts
}

// Date gives "1 Mar 2027".
func Date(day plan.Day, lang plan.Lang) string {
	_, date, _ := strings.Cut(chart.LongDate(plan.Moment{Day: day}, lang), " ")
	return date
}

// Heading draws the title block, and gives the top of the room below it.
func (p *Page) Heading(h Heading) (bottom int) {
	const gap, mostLines = 10, 3
	write := func(text string, font Font) {
		for _, line := range font.WrapWithin(text, p.Width, mostLines) {
			p.Text(0, font.Baseline(bottom+font.LineHeight()/2), line, font)
			bottom += font.LineHeight()
		}
	}
	write(h.Title, Title)
	write(strings.Join(h.Facts, Separator), Body.Sized(13))
	write(strings.Join(h.Notes, Separator), Strong.In(Warning))
	return bottom + gap
}

// Height is the room that the title block takes on a page of some width.
func (h Heading) Height(width int) int { return NewPage(Size{Width: width}).Heading(h) }

// Footer is the line at the foot of a page.
type Footer struct {
	Text    string // on the left; may be empty
	Printed plan.Day
	Lang    plan.Lang
}

// FooterHeight is the room that the footer takes.
const FooterHeight = 22

// Footer draws the footer of one of some pages, counted from 1.
func (p *Page) Footer(f Footer, number, count int) {
	const gap = 24
	baseline := p.Height - 3
	right := printedOn.With(Date(f.Printed, f.Lang)).In(f.Lang) + Separator + pageOf.With(number, count).In(f.Lang)
	p.Box(0, p.Height-FooterHeight+4, p.Width, 1, Style{Fill: Rule})
	p.Text(0, baseline, Quiet.Cut(f.Text, p.Width-Quiet.Width(right)-gap), Quiet)
	p.TextRight(p.Width, baseline, right, Quiet)
}

// Key is an entry of a legend. Mark.Key gives those of the chart's marks.
type Key struct {
	Label string
	Draw  func(p *Page, left, middle int) // a sample, within KeyWidth
}

// KeyWidth is the room for a key's sample.
const KeyWidth = 22

// Legend draws some keys below a top edge, on as many lines as they need, and gives their bottom edge.
func (p *Page) Legend(top int, keys []Key) (bottom int) {
	const lineHeight, beforeLabel, between = 20, 6, 18
	bottom = top
	left := p.Width // the first key begins a line
	for _, key := range keys {
		label := Quiet.Cut(key.Label, p.Width-KeyWidth-beforeLabel)
		width := KeyWidth + beforeLabel + Quiet.Width(label)
		if left+width > p.Width {
			left = 0
			bottom += lineHeight
		}
		middle := bottom - lineHeight/2
		key.Draw(p, left, middle)
		p.Text(left+KeyWidth+beforeLabel, Quiet.Baseline(middle), label, Quiet)
		left += width + between
	}
	return bottom
}

// LegendHeight is the room that some keys take on a page of some width.
func LegendHeight(keys []Key, width int) int { return NewPage(Size{Width: width}).Legend(0, keys) }
