package roadmap

import "github.com/palmaplan/palmaplan/server/files/picture"

// dateLine is what follows a milestone's name: a sign if it is reached or late, its date, and the baseline's if that is another.
type dateLine struct {
	milestone
	date, was string
}

const signWidth = 17

var dateFont = picture.Body.Sized(11)

func (d *drawing) dateLineOf(m milestone) dateLine {
	line := dateLine{milestone: m, date: d.date(m.day)}
	if m.baseline != 0 && m.baseline != m.day {
		line.was = wasOn.With(d.date(m.baseline)).In(d.Lang)
	}
	return line
}

func (l dateLine) width() int {
	width := dateFont.Width(l.date)
	if l.reached || l.late {
		width += signWidth
	}
	if l.was != "" {
		width += cellPadding + dateFont.Width(l.was)
	}
	return width
}

func (d *drawing) drawDate(l dateLine, left, middle int) {
	switch {
	case l.reached:
		d.used[reachedKey] = true
		drawTick(d.Page, left+picture.SignWidth/2, middle)
		left += signWidth
	case l.late:
		d.used[lateKey] = true
		d.Sign(picture.LateMark, left+picture.SignWidth/2, middle+1)
		left += signWidth
	}
	font := dateFont
	if l.was != "" && l.day > l.baseline {
		font = font.In(picture.Danger)
	}
	d.Text(left, font.Baseline(middle), l.date, font)
	d.Text(left+font.Width(l.date)+cellPadding, font.Baseline(middle), l.was, font.In(picture.Muted))
}
