package panel

import "github.com/palmaplan/palmaplan/server/files/picture"

// Print is laid out in strips: pieces of a page, as tall as what they hold, that follow each other down the sheets.

// sheets is a document being laid out.
type sheets struct {
	Reader
	size  picture.Size
	pages []*picture.Page
	top   int // of the room that is left on the last page
}

// How many pixels a sheet holds across. Larger paper enlarges the same design.
const (
	uprightWidth = 790
	lyingWidth   = 1020
)

const (
	sectionGap = 20
	columnGap  = 28
)

var (
	sectionFont = picture.Strong.Sized(15)
	smallFont   = picture.Quiet.Sized(11)
	goodColor   = picture.Color{R: 26, G: 116, B: 56, A: 0xff}
)

var toneColors = map[string]picture.Color{"bad": picture.Danger, "good": goodColor, "": picture.Ink}

func (r Reader) newSheets(size picture.Size, heading picture.Heading) *sheets {
	width := uprightWidth
	if size.Width > size.Height {
		width = lyingWidth
	}
	s := &sheets{Reader: r, size: size.At(size.Scale() * float64(size.Width) / float64(width))}
	s.turn()
	s.top = s.pages[0].Heading(heading)
	return s
}

func (s *sheets) turn() {
	s.pages = append(s.pages, picture.NewPage(s.size))
	s.top = 0
}

// pageRoom is the height that a whole page offers.
func (s *sheets) pageRoom() int { return s.size.Height - picture.FooterHeight - 6 }

func (s *sheets) room() int { return s.pageRoom() - s.top }

// add keeps some strips together on one page, if a page can hold them.
func (s *sheets) add(strips ...*picture.Page) {
	if height := heightOf(strips); height > s.room() && height <= s.pageRoom() {
		s.turn()
	}
	s.flow(strips...)
}

// flow puts each strip on the first page that has room for it.
func (s *sheets) flow(strips ...*picture.Page) {
	for _, each := range strips {
		s.put(each)
	}
	if len(strips) > 0 {
		s.top += sectionGap
	}
}

func (s *sheets) put(strip *picture.Page) {
	if strip.Height > s.room() && s.top > 0 {
		s.turn()
	}
	s.pages[len(s.pages)-1].Paste(strip, 0, s.top)
	s.top += strip.Height
}

// section is strips that belong on one page.
type section = []*picture.Page

// pair sets two sections side by side. One that is alone takes the whole width, and so do two that are too tall.
func (s *sheets) pair(left, right func(width int) section) []section {
	half := (s.size.Width - columnGap) / 2
	leftStrips := left(half)
	rightStrips := right(half)
	both := newStrip(s.size.Width, max(heightOf(leftStrips), heightOf(rightStrips)))
	if len(leftStrips) == 0 || len(rightStrips) == 0 || both.Height > s.pageRoom() {
		return []section{left(s.size.Width), right(s.size.Width)}
	}
	both.Paste(stacked(leftStrips...), 0, 0)
	both.Paste(stacked(rightStrips...), half+columnGap, 0)
	return []section{{both}}
}

// fill adds the first sections for as long as the page has room, and gives the others.
func (s *sheets) fill(sections []section) []section {
	for len(sections) > 0 && heightOf(sections[0]) <= s.room() {
		s.flow(sections[0]...)
		sections = sections[1:]
	}
	return sections
}

func (s *sheets) finish(footer picture.Footer) []*picture.Page {
	for i, page := range s.pages {
		page.Footer(footer, i+1, len(s.pages))
	}
	return s.pages
}

func newStrip(width, height int) *picture.Page {
	return picture.NewPage(picture.Size{Width: width, Height: height})
}

func heightOf(strips []*picture.Page) (height int) {
	for _, strip := range strips {
		height += strip.Height
	}
	return height
}

func stacked(strips ...*picture.Page) *picture.Page {
	all := newStrip(strips[0].Width, 0)
	for _, strip := range strips {
		all.Paste(strip, 0, all.Height)
		all.Height += strip.Height
	}
	return all
}

// titled puts a title above some strips, and keeps it with the first. With no strip, there is no section.
func titled(title string, strips ...*picture.Page) []*picture.Page {
	if len(strips) == 0 {
		return nil
	}
	return append([]*picture.Page{stacked(titleStrip(title, strips[0].Width), strips[0])}, strips[1:]...)
}

func titleStrip(title string, width int) *picture.Page {
	strip := newStrip(width, 0)
	bottom := strip.Paragraph(0, 0, width, title, sectionFont)
	strip.Box(0, bottom+3, width, 1, picture.Style{Fill: picture.Ink})
	strip.Height = bottom + 8
	return strip
}

func paragraphStrip(text string, font picture.Font, width int) *picture.Page {
	strip := newStrip(width, 0)
	strip.Height = strip.Paragraph(0, rowPadding, width, text, font) + rowPadding
	return strip
}

// cell is a text in a row of a table.
type cell struct {
	text  string
	font  picture.Font
	width int // 0 in the first cell, which takes what the others leave
	right bool
}

const (
	rowPadding   = 4
	cellGap      = 10
	maxCellLines = 3
)

// rowStrip wraps each cell in its column.
func rowStrip(width int, cells ...cell) *picture.Page {
	cells[0].width = width
	for _, c := range cells[1:] {
		cells[0].width -= cellGap + c.width
	}
	strip := newStrip(width, 0)
	left := 0
	for _, c := range cells {
		bottom := rowPadding
		for _, line := range c.font.WrapWithin(c.text, c.width, maxCellLines) {
			baseline := c.font.Baseline(bottom + picture.Body.LineHeight()/2)
			if c.right {
				strip.TextRight(left+c.width, baseline, line, c.font)
			} else {
				strip.Text(left, baseline, line, c.font)
			}
			bottom += picture.Body.LineHeight()
		}
		strip.Height = max(strip.Height, bottom+rowPadding)
		left += c.width + cellGap
	}
	return strip
}

// ruled draws a line at the foot of a row.
func ruled(strip *picture.Page) *picture.Page {
	strip.Box(0, strip.Height-1, strip.Width, 1, picture.Style{Fill: picture.Rule})
	return strip
}

// withRest ends a list with how many items it leaves out, if any. That line never begins a page.
func (r Reader) withRest(rows []*picture.Page, count int) []*picture.Page {
	if count <= 0 {
		return rows
	}
	last := len(rows) - 1
	rows[last] = stacked(rows[last], paragraphStrip(r.say(&andMore, count), picture.Quiet, rows[0].Width))
	return rows
}

// figureStrip draws figures as tiles.
func figureStrip(figures []figure, width int) *picture.Page {
	const gap, padding, valueHeight = 10, 12, 32
	tileWidth := (width+gap)/len(figures) - gap
	room := tileWidth - 2*padding
	valueFont := picture.Strong.Sized(24)
	for _, f := range figures {
		for valueFont.Width(f.value) > room && valueFont.Size > 8 {
			valueFont.Size--
		}
	}
	texts := newStrip(width, 0)
	for i, f := range figures {
		left := i*(tileWidth+gap) + padding
		top := texts.Paragraph(left, 9, room, f.title, picture.Quiet)
		font := valueFont
		if f.bad {
			font.Color = picture.Danger
		}
		texts.Text(left, font.Baseline(top+valueHeight/2), font.Cut(f.value, room), font)
		texts.Height = max(texts.Height, texts.Paragraph(left, top+valueHeight, room, f.detail, picture.Quiet)+9)
	}
	strip := newStrip(width, texts.Height)
	for i, f := range figures {
		strip.Box(i*(tileWidth+gap), 0, tileWidth, strip.Height, picture.Style{Fill: picture.Shade})
		if f.bad { // its colour alone would not show in grey
			strip.Box(i*(tileWidth+gap), 0, 4, strip.Height, picture.Style{Fill: picture.Danger})
		}
	}
	strip.Paste(texts, 0, 0)
	return strip
}
