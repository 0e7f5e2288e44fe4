// Package paint turns the chart's geometry into the view's markup.
// All of it goes through Writer, so that users' text is never read as markup.
package paint

import (
	"strconv"
	"unicode/utf8"
)

// Writer builds HTML or SVG. Tag and attribute names must be constants; every value and text is escaped.
// What it writes holds no double quote, backslash or control character, so it can sit in a JSON string as it is.
type Writer struct {
	Bytes []byte

	open   []string
	inTag  bool // the last tag awaits its ">"
	inAttr bool // its last attribute awaits its closing quote
}

// raw is not inlined: its hundreds of copies would take 2% of the page.
//
//go:noinline
func (w *Writer) raw(text string) { w.Bytes = append(w.Bytes, text...) }

func (w *Writer) endAttr() {
	if w.inAttr {
		w.raw("'")
		w.inAttr = false
	}
}

//go:noinline
func (w *Writer) endTag() {
	w.endAttr()
	if w.inTag {
		w.raw(">")
		w.inTag = false
	}
}

// Open starts an element.
func (w *Writer) Open(tag string) *Writer {
	w.open = append(w.open, tag)
	return w.Void(tag)
}

// Void starts an HTML element that has no content and is never closed, such as input.
func (w *Writer) Void(tag string) *Writer {
	w.endTag()
	w.raw("<")
	w.raw(tag)
	w.inTag = true
	return w
}

// Close ends the innermost element.
func (w *Writer) Close() *Writer {
	w.endTag()
	last := len(w.open) - 1
	w.raw("</")
	w.raw(w.open[last])
	w.raw(">")
	w.open = w.open[:last]
	return w
}

// Attr gives the element an attribute, whose value More and Number can extend.
func (w *Writer) Attr(name, value string) *Writer {
	w.endAttr()
	w.raw(" ")
	w.raw(name)
	w.raw("='")
	w.inAttr = true
	return w.More(value)
}

// Class gives the element its class attribute.
func (w *Writer) Class(names string) *Writer { return w.Attr("class", names) }

// Text adds content.
func (w *Writer) Text(text string) *Writer {
	w.endTag()
	return w.More(text)
}

// Leaf writes a whole element with a class, which may be empty, and a text.
func (w *Writer) Leaf(tag, class, text string) *Writer {
	w.Open(tag)
	if class != "" {
		w.Class(class)
	}
	return w.Text(text).Close()
}

// Number extends the current attribute or text with a constant and a number.
//
//go:noinline
func (w *Writer) Number(before string, n int) *Writer {
	w.raw(before)
	w.Bytes = strconv.AppendInt(w.Bytes, int64(n), 10)
	return w
}

// verbatim marks the bytes that are a whole character and need no escape.
var verbatim = func() (table [256]bool) {
	for c := ' '; c < utf8.RuneSelf; c++ {
		table[c] = c != '<' && c != '>' && c != '&' && c != '\'' && c != '"' && c != '\\'
	}
	return table
}()

// More extends the current attribute or text. What XML cannot hold becomes a space or a replacement character.
func (w *Writer) More(text string) *Writer {
	plain := 0
	for plain < len(text) && verbatim[text[plain]] {
		plain++
	}
	w.raw(text[:plain])
	for _, r := range text[plain:] {
		switch {
		case r < utf8.RuneSelf && verbatim[r]:
			w.Bytes = append(w.Bytes, byte(r))
		case r < ' ' && r != '\n':
			w.Bytes = append(w.Bytes, ' ')
		case r < utf8.RuneSelf:
			w.Number("&#", int(r)).raw(";")
		case r == 0xfffe || r == 0xffff:
			w.Bytes = utf8.AppendRune(w.Bytes, utf8.RuneError)
		default:
			w.Bytes = utf8.AppendRune(w.Bytes, r)
		}
	}
	return w
}

// Raw adds, outside any tag, what another Writer wrote or a constant, such as the punctuation of the JSON around some markup.
func (w *Writer) Raw(markup string) *Writer {
	w.endTag()
	w.raw(markup)
	return w
}

// String gives what has been written.
func (w *Writer) String() string {
	w.endTag()
	return string(w.Bytes)
}
