package picture

import (
	"sort"
	"strings"

	"github.com/go-text/typesetting/segmenter"
)

// Font is how to write a text.
type Font struct {
	Size  int // in pixels
	Bold  bool
	Color Color
}

// The usual fonts.
var (
	Title  = Font{Size: 21, Bold: true, Color: Ink}
	Strong = Font{Size: 12, Bold: true, Color: Ink}
	Body   = Font{Size: 12, Color: Ink}
	Quiet  = Font{Size: 12, Color: Muted}
)

// Sized gives the font at another size.
func (f Font) Sized(size int) Font {
	f.Size = size
	return f
}

// In gives the font in another colour.
func (f Font) In(color Color) Font {
	f.Color = color
	return f
}

// LineHeight is the distance between the lines of a paragraph.
func (f Font) LineHeight() int { return f.Size * 4 / 3 }

// Baseline is that of a line whose capitals are centred on a height.
func (f Font) Baseline(middle int) int { return middle + (f.Size*36+50)/100 }

// Width is the room that one line of text takes.
func (f Font) Width(text string) int {
	var buffer [64]*glyph
	advance := 0
	for _, g := range typeset(buffer[:0], text, f.Bold) {
		advance += g.advance
	}
	return (advance*f.Size + em - 1) / em
}

const ellipsis = "…"

// Cut makes a text one line within a width, ending with an ellipsis if it is shortened. With room for no letter, it is empty.
func (f Font) Cut(text string, width int) string {
	if f.Width(text) <= width {
		return text
	}
	kept := strings.TrimSpace(f.longestStart(text, width-f.Width(ellipsis)))
	if kept == "" {
		return ""
	}
	return kept + ellipsis
}

// longestStart gives as many of a text's first letters, each with its accents, as fit in a width.
func (f Font) longestStart(text string, width int) string {
	runes := []rune(text)
	ends := letterEnds(runes[:min(len(runes), mostLetters(width))])
	fitting := sort.Search(len(ends), func(i int) bool { return f.Width(string(runes[:ends[i]])) > width })
	if fitting == 0 {
		return ""
	}
	return string(runes[:ends[fitting-1]])
}

// mostLetters bounds the work on a very long text: no line holds more than a character for each pixel.
func mostLetters(width int) int { return max(width, 1) }

func letterEnds(runes []rune) (ends []int) {
	var segments segmenter.Segmenter
	segments.Init(runes)
	for letters := segments.GraphemeIterator(); letters.Next(); {
		letter := letters.Grapheme()
		ends = append(ends, letter.Offset+len(letter.Text))
	}
	return ends
}

// Wrap breaks a text into lines within a width, at its own line ends and where its script allows.
func (f Font) Wrap(text string, width int) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		lines = f.appendWrapped(lines, strings.TrimSpace(paragraph), width)
	}
	return lines
}

// WrapWithin is Wrap to a number of lines at most, the last of which is cut if need be.
func (f Font) WrapWithin(text string, width, most int) []string {
	lines := f.Wrap(text, width)
	if len(lines) <= most {
		return lines
	}
	lines[most-1] = f.Cut(lines[most-1]+" "+lines[most]+ellipsis, width)
	return lines[:most]
}

func (f Font) appendWrapped(lines []string, paragraph string, width int) []string {
	if f.Width(paragraph) <= width {
		return append(lines, paragraph)
	}
	var segments segmenter.Segmenter
	segments.Init([]rune(paragraph))
	line := ""
	for words := segments.LineIterator(); words.Next(); {
		word := string(words.Line().Text)
		if line != "" && f.Width(strings.TrimSpace(line+word)) > width {
			lines = append(lines, strings.TrimSpace(line))
			line = ""
		}
		line += word
		for f.Width(strings.TrimSpace(line)) > width { // a word that is wider than a line
			start := f.longestStart(line, width)
			if start == "" {
				break
			}
			lines = append(lines, start)
			line = line[len(start):]
		}
	}
	return append(lines, strings.TrimSpace(line))
}
