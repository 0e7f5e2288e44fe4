package layout

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The ranges of characters that Fold takes accents off, both ends included.
const (
	firstAccented        = 0xe0
	lastAccented         = 0x17f
	firstCombiningAccent = 0x300
	lastCombiningAccent  = 0x36f
)

// plainLatin gives the letter under the accent, from firstAccented to lastAccented; a dot keeps the character.
const plainLatin = "aaaaaa.ceeeeiiii.nooooo.ouuuuy.yaaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiii" +
	"ii..jjkk.llllllllllnnnnnn...oooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs"

// Fold lowers a text's case, drops its accents, and evens out apostrophes and spaces, for comparing names.
func Fold(text string) string {
	var room [64]byte // spares most names an allocation
	return string(foldInto(room[:], text))
}

// foldInto folds a text over a buffer's bytes.
func foldInto(buffer []byte, text string) []byte {
	folded := buffer[:0]
	spaceDue := false // written only once a word follows
	for _, r := range text {
		r = unicode.ToLower(r)
		if r <= ' ' || r == '\u00a0' || r == '\u202f' {
			spaceDue = len(folded) > 0
			continue
		}
		if spaceDue {
			folded = append(folded, ' ')
			spaceDue = false
		}
		switch {
		case r < utf8.RuneSelf:
			folded = append(folded, byte(r))
		case r == 'æ':
			folded = append(folded, "ae"...)
		case r == 'œ':
			folded = append(folded, "oe"...)
		case r == 'ß':
			folded = append(folded, "ss"...)
		case r == '’':
			folded = append(folded, '\'')
		case r >= firstAccented && r <= lastAccented && plainLatin[r-firstAccented] != '.':
			folded = append(folded, plainLatin[r-firstAccented])
		case r < firstCombiningAccent || r > lastCombiningAccent:
			folded = utf8.AppendRune(folded, r)
		}
	}
	return folded
}

// PlainColor spells a typed colour as a schedule stores it.
func PlainColor(text string) string { return strings.Replace(Fold(text), "gray", "grey", 1) }

// search compares many texts with some words as Fold would, in one buffer.
type search struct {
	words, buffer []byte
}

func newSearch(words string) *search { return &search{words: foldInto(nil, words)} }

func (s *search) within(text string) bool {
	s.buffer = foldInto(s.buffer, text)
	return bytes.Contains(s.buffer, s.words)
}

func (s *search) equals(text string) bool {
	s.buffer = foldInto(s.buffer, text)
	return bytes.Equal(s.buffer, s.words)
}
