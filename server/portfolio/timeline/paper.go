package timeline

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// pageWidth is about how many pixels a page holds across. Larger paper holds the same, in larger letters.
const pageWidth = 1140

// Print lays the schedules that a search finds on as many pages as they need, followed by the links between them.
func (p *Portfolio) Print(search string, paper picture.Paper, lang plan.Lang) []*picture.Page {
	c := Lay(p.Named(search), lang)
	size := paper.Landscape()
	size = size.At(size.Scale() * float64(size.Width) / pageWidth)
	heading := c.heading()
	if len(c.Rows) < len(p.Schedules) {
		heading.Notes = []string{onlyFound.With(plan.Quoted(plan.Shorten(search, maxName)), len(c.Rows), len(p.Schedules)).In(lang)}
	}
	var pages []*picture.Page
	var top int
	turn := func() *picture.Page {
		page := picture.NewPage(size)
		top = page.Heading(heading)
		pages = append(pages, page)
		return page
	}
	bottom := size.Height - picture.FooterHeight
	page := turn()
	for first := 0; first < len(c.Rows); {
		if first > 0 {
			page = turn()
		}
		drawn, count := c.drawFrom(first, size.Width, bottom-top)
		page.Paste(drawn, 0, top)
		top += drawn.Height
		first += count
	}
	for _, arrow := range c.Arrows {
		sentence := picture.NewPage(size)
		height := sentence.Paragraph(0, padding, size.Width, c.plain(arrow.Message), picture.Body)
		if top+height > bottom {
			page = turn()
		}
		page.Paste(sentence, 0, top)
		top += height
	}
	for i, page := range pages {
		page.Footer(picture.Footer{Printed: c.Today, Lang: lang}, i+1, len(pages))
	}
	return pages
}

// Title names a portfolio's pages.
func Title(lang plan.Lang) string { return portfolioWord.In(lang) }

func (c *Chart) heading() picture.Heading {
	heading := picture.Heading{Title: Title(c.Lang), Facts: []string{schedulesOn.With(len(c.Rows), picture.Date(c.Today, c.Lang)).In(c.Lang)}}
	for health, count := range c.tally() {
		if count > 0 {
			heading.Facts = append(heading.Facts, healthCount.With(c.HealthName(portfolio.Health(health)), count).In(c.Lang))
		}
	}
	return heading
}
