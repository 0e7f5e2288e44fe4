package paint

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// RGB is an opaque colour.
type RGB struct {
	R, G, B uint8
}

// String gives "#rrggbb".
func (c RGB) String() string {
	rgb := int64(c.R)<<16 | int64(c.G)<<8 | int64(c.B)
	return "#" + strconv.FormatInt(1<<24|rgb, 16)[1:] // the extra digit keeps leading zeros
}

// over lays a percentage of the colour over another.
func (c RGB) over(under RGB, percent int) RGB {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*percent + int(b)*(100-percent)) / 100) }
	return RGB{mix(c.R, under.R), mix(c.G, under.G), mix(c.B, under.B)}
}

// legible lightens or darkens a user's colour just enough for a bar of it to show on either theme's paper.
func (c RGB) legible() RGB {
	const darkest, lightest = 110, 180
	luma := (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000 // perceived brightness, from 0 to 255
	switch {
	case luma < darkest:
		return RGB{255, 255, 255}.over(c, 100*(darkest-luma)/(255-luma))
	case luma > lightest:
		return c.over(RGB{}, 100*lightest/luma)
	}
	return c
}

// Palette is a theme's colours.
type Palette struct {
	Paper, Ink, Accent, Danger, Warning RGB
	Named                               [len(plan.ColorNames)]RGB
}

// The two themes. The view's style sheet takes its colours from them.
var (
	Light = Palette{
		Paper: RGB{255, 255, 255}, Ink: RGB{27, 30, 37}, Accent: RGB{43, 92, 219}, Danger: RGB{200, 36, 48}, Warning: RGB{168, 94, 0},
		Named: [...]RGB{
			{56, 116, 232}, {13, 152, 150}, {52, 155, 76}, {201, 154, 10}, {232, 118, 36},
			{222, 66, 66}, {219, 76, 150}, {134, 92, 226}, {116, 124, 140},
		},
	}
	Dark = Palette{
		Paper: RGB{28, 29, 33}, Ink: RGB{236, 237, 241}, Accent: RGB{132, 169, 255}, Danger: RGB{255, 125, 125}, Warning: RGB{242, 181, 80},
		Named: [...]RGB{
			{92, 146, 250}, {40, 184, 178}, {84, 186, 108}, {214, 176, 56}, {240, 142, 70},
			{240, 100, 100}, {234, 110, 174}, {162, 128, 244}, {142, 150, 166},
		},
	}
)

// Color resolves one of plan.ColorNames, or "#rrggbb".
func (p *Palette) Color(color string) RGB {
	for i, name := range plan.ColorNames {
		if name == color {
			return p.Named[i]
		}
	}
	if len(color) != len("#rrggbb") {
		return p.Named[0]
	}
	// strconv would bring its quoting tables into the page.
	digit := func(i int) uint8 { return uint8(strings.IndexByte("0123456789abcdef", color[i])) }
	return RGB{digit(1)<<4 | digit(2), digit(3)<<4 | digit(4), digit(5)<<4 | digit(6)}
}
