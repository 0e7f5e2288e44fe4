package chart

// Kind is the geometry of a Shape.
type Kind uint8

// The kinds of shape.
const (
	Box      Kind = iota // X, Y, W, H
	Polyline             // Points
	Polygon              // Points
	Text                 // X is its left edge and Y its baseline; it is already cut to fit
)

// Class is what a shape stands for; a palette turns it into a style.
type Class uint8

// The classes.
const (
	Paper Class = iota
	TimeOff
	Rule
	TodayLine
	Heading
	Body
	Muted
	BarFill
	BarDone
	BarCritical // an outline over the bar
	Solid       // a milestone or a group's bracket
	ShadowFill
	DeadlineMark
	WarningMark
	WarningText
	LinkLine // then one class for each further LinkClass
	FarLinkLine
	CriticalLinkLine
	ViolatedLinkLine
)

// Shape is a drawing primitive.
type Shape struct {
	Kind       Kind
	Class      Class
	Color      string // of the block or group: one of plan.ColorNames, or "#rrggbb"
	X, Y, W, H int
	Points     []Point
	Text       string
}

// Picture is shapes in the order in which they are painted.
type Picture struct {
	Width, Height int
	Shapes        []Shape
}
