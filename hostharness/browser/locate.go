package browser

import "fmt"

// Point is a place in the tab's viewport, in pixels.
type Point struct{ X, Y float64 }

// Plus shifts a point.
func (p Point) Plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Box is an element's place in the tab's viewport.
type Box struct{ X, Y, Width, Height float64 }

// Centre is the middle of the box.
func (b Box) Centre() Point { return Point{b.X + b.Width/2, b.Y + b.Height/2} }

// Left is the middle of the box's left edge.
func (b Box) Left() Point { return Point{b.X, b.Y + b.Height/2} }

// Right is the middle of the box's right edge.
func (b Box) Right() Point { return b.Left().Plus(b.Width, 0) }

// Overlaps reports whether two boxes share any area.
func (b Box) Overlaps(other Box) bool {
	return b.X < other.X+other.Width && other.X < b.X+b.Width && b.Y < other.Y+other.Height && other.Y < b.Y+b.Height
}

const (
	visible = `$$(%s).find(e => e.checkVisibility({visibilityProperty: true}))`
	measure = `const element = ` + visible + `;
		if (!element) throw "nothing visible matches";
		element.getBoundingClientRect().toJSON()`
	// reveal throws unless the element's centre is what a pointer would hit there.
	reveal = `const element = ` + visible + `;
		if (!element) throw "nothing visible matches";
		const {x, y, width, height} = element.getBoundingClientRect(), hit = document.elementFromPoint(x + width / 2, y + height / 2);
		if (!element.contains(hit) || %s + y + height / 2 > %s || %s + y < 0) {
			element.scrollIntoView({block: "center", inline: "center"});
			throw "out of reach, under " + hit?.cloneNode().outerHTML;
		}`
)

// Box waits for a visible element and says where it is now.
func (f *Frame) Box(selector string) (box Box) {
	f.t.Helper()
	Eventually(f.t, func() (err error) {
		box, err = f.measure(selector)
		return err
	})
	return box
}

// Reach waits until a pointer can reach an element and it has stopped moving, scrolling to it if need be.
func (f *Frame) Reach(selector string) (box Box) {
	f.t.Helper()
	Eventually(f.t, func() error {
		before, err := f.measure(selector)
		if err != nil {
			return err
		}
		f.Painted()
		var height float64
		if err := f.Frame(Top).evaluate(`innerHeight`, &height); err != nil { // the page may be giving way to another
			return err
		}
		y := f.origin().Y
		if err := f.evaluate(fill(reveal, []any{selector, y, height, y}), nil); err != nil {
			return fmt.Errorf("%s: %w", selector, err)
		}
		box, err = f.measure(selector)
		if err == nil && box != before {
			return fmt.Errorf("%s keeps moving", selector)
		}
		return err
	})
	return box
}

func (f *Frame) measure(selector string) (Box, error) {
	f.t.Helper()
	var box Box
	if err := f.poll(fill(measure, []any{selector}), &box); err != nil {
		return box, fmt.Errorf("%s: %w", selector, err)
	}
	origin := f.origin()
	box.X, box.Y = box.X+origin.X, box.Y+origin.Y
	return box, nil
}

func (f *Frame) origin() Point {
	f.t.Helper()
	if f.Name == Top {
		return Point{}
	}
	return Get[Point](f.Frame(Top), `document.getElementById(%s).getBoundingClientRect().toJSON()`, f.Name)
}
