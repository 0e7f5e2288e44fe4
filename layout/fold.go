package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// plainLatin gives the letter under the accent for U+00E0 to U+017F; a dot keeps the character.
const plainLatin = "aaaaaa.ceeeeiiii.nooooo.ouuuuy.yaaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiii" +
	"ii..jjkk.llllllllllnnnnnn...oooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs"

// Fold lowers a text's case, drops its accents, and evens out apostrophes and spaces, for comparing names.
func Fold(text string) string {
	var folded strings.Builder
	folded.Grow(len(text))
	space := false
	for _, r := range text {
		if r = unicode.ToLower(r); r <= ' ' || r == '\u00a0' || r == '\u202f' {
			space = folded.Len() > 0
			continue
		}
		if space {
			folded.WriteByte(' ')
			space = false
		}
		switch {
		case r < utf8.RuneSelf:
			folded.WriteByte(byte(r))
		case r == 'æ':
			folded.WriteString("ae")
		case r == 'œ':
			folded.WriteString("oe")
		case r == 'ß':
			folded.WriteString("ss")
		case r == '’':
			folded.WriteByte('\'')
		case r >= 0xe0 && r < 0x180 && plainLatin[r-0xe0] != '.':
			folded.WriteByte(plainLatin[r-0xe0])
		case r < 0x300 || r > 0x36f: // those are combining accents
			folded.WriteRune(r)
		}
	}
	return folded.String()
}

// PlainColor spells a typed colour as a schedule stores it.
func PlainColor(text string) string { return strings.Replace(Fold(text), "gray", "grey", 1) }
