package roadmap

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

// key is an entry of the legend.
type key uint8

const (
	phaseKey key = iota
	taskKey
	phaseOrTaskKey
	progressKey
	baselineKey
	milestoneKey
	baselineMilestoneKey
	reachedKey
	lateKey
	statusDateKey
	todayKey
	keyCount
)

var chartMarks = map[key]picture.Mark{
	taskKey: picture.TaskMark, progressKey: picture.ProgressMark, baselineKey: picture.ReferenceMark, milestoneKey: picture.MilestoneMark,
	lateKey: picture.LateMark, statusDateKey: picture.StatusDateMark, todayKey: picture.TodayMark,
}

func (k key) in(lang plan.Lang) picture.Key {
	centred := func(label *plan.Phrase, draw func(page *picture.Page, x, y int)) picture.Key {
		return picture.Key{Label: label.In(lang), Draw: func(page *picture.Page, left, middle int) { draw(page, left+picture.KeyWidth/2, middle) }}
	}
	switch k {
	case phaseKey:
		return picture.Key{Label: phaseWord.In(lang), Draw: picture.TaskMark.Key(lang).Draw}
	case phaseOrTaskKey:
		return picture.Key{Label: phaseOrTaskWord.In(lang), Draw: picture.TaskMark.Key(lang).Draw}
	case baselineMilestoneKey:
		return centred(&baselineMilestoneWord, drawBaselineDiamond)
	case reachedKey:
		return centred(&reachedWord, drawTick)
	}
	return chartMarks[k].Key(lang)
}

// keys explain the marks that were drawn.
func (d *drawing) keys() []picture.Key {
	used := d.used
	if used[phaseKey] && used[taskKey] { // they look alike
		used[phaseKey] = false
		used[taskKey] = false
		used[phaseOrTaskKey] = true
	}
	var keys []picture.Key
	for k := range keyCount {
		if used[k] {
			keys = append(keys, k.in(d.Lang))
		}
	}
	return keys
}

func drawBaselineDiamond(page *picture.Page, x, y int) {
	page.Diamond(x, y, picture.DiamondRadius-1, picture.Style{Fill: picture.White, Stroke: picture.Muted})
}

func drawTick(page *picture.Page, x, y int) {
	style := picture.Style{Stroke: picture.Named("green"), Width: 2}
	page.Line(style, picture.Point{X: x - 4, Y: y}, picture.Point{X: x - 1, Y: y + 3}, picture.Point{X: x + 5, Y: y - 4})
}
