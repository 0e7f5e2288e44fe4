// Package picturetest proofreads pages for tests.
package picturetest

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/server/files/picture"
)

// Text gives all that some pages say, with a space between texts.
func Text(pages ...*picture.Page) string {
	var texts []string
	for _, page := range pages {
		for _, shape := range page.Shapes {
			if shape.Kind == picture.Text {
				texts = append(texts, shape.Text)
			}
		}
	}
	return strings.Join(texts, " ")
}

// Faults lists what leaves a page, and each text that meets another text, a line or a mark. A text may lie on a box.
func Faults(page *picture.Page) []string {
	var faults []string
	// A mark at the edge of a chart may hang into the margin.
	sheet := image.Rect(0, 0, page.Width, page.Height).Inset(-picture.DiamondRadius - 2)
	for i, shape := range page.Shapes {
		bounds := boundsOf(shape)
		if !bounds.In(sheet) {
			faults = append(faults, fmt.Sprintf("%v %q leaves the page", bounds, shape.Text))
		}
		if shape.Kind != picture.Text {
			continue
		}
		ground := groundOf(page.Shapes[:i], bounds)
		if seemsCrossed(page.Shapes[ground:], bounds) {
			faults = append(faults, fmt.Sprintf("%v %q is in too narrow a break of a line", bounds, shape.Text))
		}
		for j := ground; j < len(page.Shapes); j++ {
			other := page.Shapes[j]
			paintedOver := j > i && covers(other, bounds)
			if j != i && meets(other, bounds) || paintedOver {
				faults = append(faults, fmt.Sprintf("%v %q meets %v %q", bounds, shape.Text, boundsOf(other), other.Text))
			}
		}
	}
	return faults
}

// seemsCrossed reports whether an upright line stops just above a text and goes on just below it.
func seemsCrossed(shapes []picture.Shape, text image.Rectangle) bool {
	const near = 5
	above := image.Rect(text.Min.X, text.Min.Y-near, text.Max.X, text.Min.Y)
	below := image.Rect(text.Min.X, text.Max.Y, text.Max.X, text.Max.Y+near)
	for _, upper := range shapes {
		if upper.Kind != picture.Line || !boundsOf(upper).Overlaps(above) {
			continue
		}
		end := upper.Points[len(upper.Points)-1]
		goesOn := func(lower picture.Shape) bool {
			return lower.Kind == picture.Line && lower.Style == upper.Style && lower.Points[0].X == end.X && image.Pt(end.X, lower.Points[0].Y).In(below)
		}
		if slices.ContainsFunc(shapes, goesOn) {
			return true
		}
	}
	return false
}

// groundOf gives the index of the first shape that shows under a text. A plain box hides all before it.
func groundOf(before []picture.Shape, text image.Rectangle) int {
	ground := 0
	for i, shape := range before {
		if covers(shape, text) && text.In(boundsOf(shape)) {
			ground = i
		}
	}
	return ground
}

func covers(shape picture.Shape, text image.Rectangle) bool {
	return shape.Kind == picture.Box && shape.Fill.A != 0 && boundsOf(shape).Overlaps(text)
}

// boundsOf takes a text from the top of its capitals to the foot of its descenders.
func boundsOf(shape picture.Shape) image.Rectangle {
	switch shape.Kind {
	case picture.Text:
		return image.Rect(shape.X, shape.Y-shape.Font.Size*3/4, shape.X+shape.Font.Width(shape.Text), shape.Y+shape.Font.Size/5)
	case picture.Box:
		return image.Rect(shape.X, shape.Y, shape.X+shape.W, shape.Y+shape.H)
	}
	var bounds image.Rectangle
	for _, point := range shape.Points {
		bounds = bounds.Union(image.Rect(point.X, point.Y, point.X+1, point.Y+1))
	}
	return bounds
}

func meets(shape picture.Shape, text image.Rectangle) bool {
	const thickestRule = 3
	if !boundsOf(shape).Overlaps(text) {
		return false
	}
	switch shape.Kind {
	case picture.Box:
		return min(shape.W, shape.H) <= thickestRule && !text.In(boundsOf(shape))
	case picture.Line:
		return passesThrough(shape.Points, text)
	}
	return true
}

func passesThrough(points []picture.Point, area image.Rectangle) bool {
	for i, to := range points[1:] {
		from := points[i]
		steps := max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y, 1)
		for step := range steps + 1 {
			if image.Pt(from.X+(to.X-from.X)*step/steps, from.Y+(to.Y-from.Y)*step/steps).In(area) {
				return true
			}
		}
	}
	return false
}
