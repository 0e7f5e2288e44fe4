package picture

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Paper is a size of sheet.
type Paper struct {
	Name        string
	Long, Short float64 // its sides, in points
}

// The papers.
var (
	A4     = Paper{"a4", 841.89, 595.28}
	A3     = Paper{"a3", 1190.55, 841.89}
	Letter = Paper{"letter", 792, 612}
	Slide  = Paper{"slide", 960, 540}
)

// PaperNamed finds a paper. With no name, it is A4.
func PaperNamed(name string) (Paper, error) {
	if name == "" {
		return A4, nil
	}
	papers := []Paper{A4, A3, Letter, Slide}
	var names []string
	for _, paper := range papers {
		names = append(names, paper.Name)
	}
	index, err := intake.Choice(name, names)
	return papers[index], plan.InField("paper", err)
}

const (
	marginPoints = 24
	// UsualScale is in points per pixel. It prints Body at 8.4 points.
	UsualScale = 0.7
)

// Size is the room inside a sheet's margins.
type Size struct {
	Width, Height int // in pixels

	paperWidth, paperHeight float64 // in points
	scale                   float64 // points per pixel
}

// Landscape lays the paper on its long side, at the usual scale.
func (p Paper) Landscape() Size {
	return Size{paperWidth: p.Long, paperHeight: p.Short}.At(UsualScale)
}

// Portrait stands the paper on its short side, at the usual scale. A slide does not turn.
func (p Paper) Portrait() Size {
	if p == Slide {
		return p.Landscape()
	}
	return Size{paperWidth: p.Short, paperHeight: p.Long}.At(UsualScale)
}

// Pixels is a sheet cut to fit what it holds, as an image is.
func Pixels(width, height int) Size {
	size := Size{Width: width, Height: height, scale: 1}
	size.paperWidth = float64(width + 2*marginPoints)
	size.paperHeight = float64(height + 2*marginPoints)
	return size
}

// At gives the same sheet at a number of points per pixel. With fewer, it holds more.
func (s Size) At(scale float64) Size {
	s.scale = scale
	s.Width = int((s.paperWidth - 2*marginPoints) / scale)
	s.Height = int((s.paperHeight - 2*marginPoints) / scale)
	return s
}

// Scale is how many points a pixel takes in print.
func (s Size) Scale() float64 { return s.scale }

// Margin is the blank around a page, in pixels.
func (s Size) Margin() int { return int(marginPoints/s.scale + 0.5) }

// Outer is the size of the whole sheet, in pixels.
func (s Size) Outer() (width, height int) {
	return int(s.paperWidth/s.scale + 0.5), int(s.paperHeight/s.scale + 0.5)
}
