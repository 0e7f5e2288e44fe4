package roadmap

import (
	"slices"

	"github.com/palmaplan/palmaplan/server/files/picture"
)

// pin is a milestone that found no room for a flag, and stands in the lane of its phase.
type pin struct {
	dateLine
	x, labelLeft int
	taken        stretch
}

// newPin reports whether the label fits on either side.
func (d *drawing) newPin(m milestone) (p pin, fits bool) {
	p = pin{dateLine: d.dateLineOf(m), x: d.x(m.edge)}
	diamond := stretch{p.x - picture.DiamondRadius, p.x + picture.DiamondRadius}
	width := barNameFont.Width(m.name) + labelGap + p.width()
	p.labelLeft, fits = d.beside(diamond, width, d.days)
	if !fits {
		p.labelLeft, fits = d.beside(diamond, width, nil)
	}
	p.taken = stretch{min(diamond.left, p.labelLeft) - labelGap, max(diamond.right, p.labelLeft+width) + labelGap}
	return p, fits
}

// pinMilestones adds milestones to lanes for as long as those stay within some room. It says how many it added.
func (d *drawing) pinMilestones(l lanes, milestones []milestone, room int) (pinned lanes, count int) {
	for _, m := range milestones {
		at := slices.IndexFunc(l.all, func(each lane) bool { return each.holds(m) })
		p, fits := d.newPin(m)
		if at < 0 || !fits {
			continue
		}
		tried := slices.Clone(l.all)
		tried[at].rows = slices.Clone(tried[at].rows)
		free := tried[at].rowFor(p.taken)
		free.pins = append(slices.Clone(free.pins), p)
		if fitted, fits := fitRows(tried, room); fits {
			l = fitted
			count++
		}
	}
	return l, count
}

func (d *drawing) drawPin(p pin, middle int, color picture.Color) {
	d.used[milestoneKey] = true
	d.Diamond(p.x, middle, picture.DiamondRadius, picture.Style{Fill: color})
	d.Text(p.labelLeft, barNameFont.Baseline(middle), p.name, barNameFont)
	d.drawDate(p.dateLine, p.labelLeft+barNameFont.Width(p.name)+labelGap, middle)
}
