package picturetest_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/files/picture/picturetest"
)

func TestFaultsAreFound(t *testing.T) {
	type stroke func(*picture.Page)
	text := func(p *picture.Page) { p.Text(0, 20, "Pour the slab", picture.Body) }
	link := func(p *picture.Page) { p.Line(picture.LinkStyle, picture.Point{X: 20}, picture.Point{X: 20, Y: 39}) }
	blank := func(p *picture.Page) { p.Box(0, 5, 100, 25, picture.Style{Fill: picture.White}) }
	diamond := func(p *picture.Page) { p.Diamond(20, 15, 6, picture.Style{Fill: picture.Ink}) }
	nicked := func(p *picture.Page) {
		p.Line(picture.StatusDateStyle, picture.Point{X: 20}, picture.Point{X: 20, Y: 8})
		p.Line(picture.StatusDateStyle, picture.Point{X: 20, Y: 24}, picture.Point{X: 20, Y: 39})
	}
	broken := func(p *picture.Page) { p.Upright(picture.StatusDateStyle, 20, 0, 39, p.Shapes) }
	narrow := func(p *picture.Page) { p.Width = 30 }
	for name, c := range map[string]struct {
		strokes []stroke
		faulty  bool
	}{
		"behind a blank": {[]stroke{link, blank, text}, false},
		"crossed":        {[]stroke{blank, link, text}, true},
		"in a nick":      {[]stroke{text, nicked}, true},
		"in a break":     {[]stroke{text, broken}, false},
		"under a mark":   {[]stroke{text, diamond}, true},
		"under a box":    {[]stroke{text, blank}, true},
		"on a text":      {[]stroke{text, text}, true},
		"off the page":   {[]stroke{text, narrow}, true},
	} {
		page := picture.NewPage(picture.Pixels(200, 40))
		for _, draw := range c.strokes {
			draw(page)
		}
		if faults := picturetest.Faults(page); (faults != nil) != c.faulty {
			t.Errorf("a text %s has the faults %q", name, faults)
		}
	}
}
