package gantt

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

// Sizes in pixels.
const (
	labelGap  = 5
	signStep  = picture.SignWidth + 2
	flagWidth = 7
)

// label is a block's name in the timeline. Only a block that its row does not name has one.
type label struct {
	chart.Run
	text   string
	inside bool
}

// extent is where a bar or a diamond is on the page. It has no width if it is out of sight.
func (t *timeline) extent(bar *chart.Bar) chart.Run {
	if bar.Traits&chart.Milestone == 0 {
		return t.clip(bar.Run)
	}
	const reach = picture.DiamondRadius + 2 // with a critical one's ring
	centre := t.x(bar.X + chart.Diamond)
	if !t.shows(centre-reach) || !t.shows(centre+reach) {
		return chart.Run{X: t.clamp(centre)}
	}
	return chart.Run{X: centre - reach, W: 2 * reach}
}

// signs is the room that a bar's warnings take: after it, but within the page.
func (t *timeline) signs(bar *chart.Bar) chart.Run {
	width := bar.Traits.Marks() * signStep
	return chart.Run{X: min(t.extent(bar).Right()+2, t.right-width), W: width}
}

// placeLabels finds a free place for each name of a lane's bars: on its bar, after it, or before it.
// It reports whether all have one.
func (t *timeline) placeLabels(bars []chart.Bar, rowName string) (labels []label, fit bool) {
	for i := range bars {
		bar := &bars[i]
		extent := t.extent(bar)
		if bar.Name == rowName || extent.W == 0 {
			continue
		}
		width := picture.Body.Width(bar.Name)
		var places []label
		if extent.W >= width+2*labelGap && bar.Pauses == nil && bar.Traits&chart.Milestone == 0 {
			places = append(places, label{Run: chart.Run{X: extent.X + labelGap, W: width}, inside: true})
		}
		places = append(places,
			label{Run: chart.Run{X: t.signs(bar).Right() + labelGap, W: width}},
			label{Run: chart.Run{X: extent.X - labelGap - width, W: width}},
		)
		found := slices.IndexFunc(places, func(place label) bool { return t.isFree(place, i, bars, labels) })
		if found < 0 {
			return labels, false
		}
		places[found].text = bar.Name
		labels = append(labels, places[found])
	}
	return labels, true
}

// isFree reports whether the label of one of a lane's bars would be clear of everything else there.
func (t *timeline) isFree(place label, own int, bars []chart.Bar, placed []label) bool {
	meets := func(run chart.Run, gap int) bool {
		return run.W > 0 && run.X < place.Right()+gap && run.Right() > place.X-gap
	}
	if !t.shows(place.X-labelGap) || !t.shows(place.Right()) {
		return false
	}
	for i := range bars {
		bar := &bars[i]
		flag := chart.Run{X: t.x(bar.Deadline), W: flagWidth}
		// It keeps farther from another's bar than from its own, so that there is no doubt which it names.
		onAnother := i != own && meets(t.extent(bar), labelGap+1)
		if onAnother || meets(t.signs(bar), 1) || bar.HasDeadline && meets(flag, 1) {
			return false
		}
	}
	return !slices.ContainsFunc(placed, func(other label) bool { return meets(other.Run, 2*labelGap) })
}
