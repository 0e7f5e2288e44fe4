package picture

// Paste adds the shapes of a part that was drawn apart, with its top left corner at a place.
func (p *Page) Paste(part *Page, left, top int) {
	for _, shape := range part.Shapes {
		shape.X += left
		shape.Y += top
		points := shape.Points
		shape.Points = nil
		for _, point := range points {
			shape.Points = append(shape.Points, Point{X: point.X + left, Y: point.Y + top})
		}
		p.Shapes = append(p.Shapes, shape)
	}
}
