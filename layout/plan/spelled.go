package plan

import "strings"

// Spelled is a length or a link's type and lag as commands spell them, such as "1.5d" or "SS+2d".
// A message words it in its reader's language, and commands read that back too.
type Spelled string

// FrenchLinkTypes spells each LinkType in French.
var FrenchLinkTypes = [...]string{FS: "FD", SS: "DD", FF: "FF", SF: "DF"}

// In gives the link type, the units and the decimal marks of a language.
func (s Spelled) In(lang Lang) string {
	if lang != French {
		return string(s)
	}
	text := []byte(s)
	for kind, name := range LinkTypeNames {
		if strings.HasPrefix(string(s), name) {
			copy(text, FrenchLinkTypes[kind])
		}
	}
	for i, c := range text {
		switch c {
		case 'd':
			text[i] = 'j'
		case '.':
			text[i] = ','
		}
	}
	return string(text)
}

// Spell is Text for a message.
func (c *Clock) Spell(length Minutes) Spelled { return Spelled(c.Text(length)) }
