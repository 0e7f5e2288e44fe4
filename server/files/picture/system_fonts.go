package picture

import (
	"io"
	"log"
	"os"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// fontChoice gives each character the program's own font if that has it, and else one of the system's.
type fontChoice struct {
	bold     bool
	script   language.Script
	system   *fontscan.FontMap // nil until it is needed, since finding the system's fonts takes a moment
	families map[language.Script][]string
}

// SetScript implements shaping.FontmapScript.
func (c *fontChoice) SetScript(script language.Script) { c.script = script }

// ResolveFace implements shaping.Fontmap.
func (c *fontChoice) ResolveFace(r rune) *font.Face {
	own := typefaceOf(c.bold).face()
	if _, found := own.NominalGlyph(r); found {
		return own
	}
	if face := c.systemFace(r); face != nil {
		if _, found := face.NominalGlyph(r); found {
			return face
		}
	}
	return own
}

func (c *fontChoice) systemFace(r rune) *font.Face {
	if c.system == nil {
		c.system = systemFonts()
		c.families = map[language.Script][]string{}
	}
	script := language.LookupScript(r)
	if c.families[script] == nil {
		c.families[script] = preferredFamilies(r)
	}
	query := fontscan.Query{Families: c.families[script]}
	if c.bold {
		query.Aspect.Weight = font.WeightBold
	}
	c.system.SetQuery(query)
	c.system.SetScript(c.script)
	return c.system.ResolveFace(r)
}

// systemFonts finds the installed fonts. With none, a file's warnings name the texts that lack one.
func systemFonts() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	// The library finds no font unless it can save its index, and a service's account may have no home to write in.
	folder, err := os.MkdirTemp("", "palmaplan-fonts")
	if err != nil {
		return fonts
	}
	defer os.RemoveAll(folder)
	_ = fonts.UseSystemFonts(folder)
	return fonts
}

// preferredFamilies are tried for a character's script before any other font that has it.
func preferredFamilies(r rune) []string {
	if unicode.Is(unicode.Han, r) { // a Japanese font would lack some simplified characters
		return []string{"Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei", fontscan.SansSerif}
	}
	for script, characters := range unicode.Scripts {
		if unicode.Is(characters, r) {
			return []string{"Noto Sans " + script, fontscan.SansSerif}
		}
	}
	return []string{fontscan.SansSerif}
}
