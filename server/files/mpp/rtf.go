package mpp

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"
	"unicode/utf16"

	"golang.org/x/net/html/charset"
)

// Notes are stored as RTF. This file keeps their text, and leaves out their formatting, pictures and attached files.

// plainText reads a note.
func plainText(note blob) string {
	note, _, _ = bytes.Cut(note, []byte{0})
	if len(note) == 0 {
		return ""
	}
	p := &rtfReader{rest: note, style: rtfStyle{fallbackLength: 1}, fontPages: map[int]int{}}
	if !bytes.HasPrefix(note, []byte(`{\rtf`)) {
		p.encoded = note
		p.rest = nil
	}
	for len(p.rest) > 0 {
		p.next()
	}
	p.decode()
	return strings.TrimSpace(p.text.String())
}

// rtfStyle lasts until the end of its group.
type rtfStyle struct {
	isHidden       bool
	font           int
	fallbackLength int // characters after a \u that stand for it in programs without Unicode
}

type rtfReader struct {
	rest      []byte
	style     rtfStyle
	outer     []rtfStyle
	tooDeep   int // groups that are open beyond maxGroups
	page      int // the document's code page
	fontPages map[int]int
	toSkip    int    // characters of a fallback
	encoded   []byte // text in the current font's code page, where a letter may take two bytes
	firstHalf rune   // of a letter that takes two \u
	text      strings.Builder
}

const maxGroups = 100

// hiddenGroups are those that hold no text of the note, besides any marked \*.
var hiddenGroups = map[string]bool{
	"fonttbl": true, "colortbl": true, "stylesheet": true, "info": true, "pict": true, "object": true, "fldinst": true,
}

var rtfLetters = map[string]rune{
	"par": '\n', "line": '\n', "row": '\n', "\n": '\n', "\r": '\n', "tab": '\t', "cell": '\t', "~": '\u00a0', "_": '-',
	"emdash": '—', "endash": '–', "bullet": '•', "lquote": '‘', "rquote": '’', "ldblquote": '“', "rdblquote": '”',
}

// pagesByCharset gives the Windows code page of a font's character set.
var pagesByCharset = map[int]int{
	0: 1252, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250,
}

// pageNames has the code pages that are not known as windows-N.
var pageNames = map[int]string{932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5", 65001: "utf-8"}

func (p *rtfReader) take(count int) []byte {
	taken := p.rest[:min(count, len(p.rest))]
	p.rest = p.rest[len(taken):]
	return taken
}

func (p *rtfReader) takeWhile(accepts func(byte) bool) []byte {
	count := 0
	for count < len(p.rest) && accepts(p.rest[count]) {
		count++
	}
	return p.take(count)
}

func (p *rtfReader) next() {
	c := p.take(1)[0]
	switch c {
	case '{':
		p.openGroup()
	case '}':
		p.closeGroup()
	case '\\':
		p.control()
	case '\r', '\n':
	default:
		p.addByte(c)
	}
}

func (p *rtfReader) openGroup() {
	if len(p.outer) == maxGroups {
		p.tooDeep++
		return
	}
	p.outer = append(p.outer, p.style)
}

func (p *rtfReader) closeGroup() {
	p.decode()
	p.toSkip = 0
	if p.tooDeep > 0 {
		p.tooDeep--
	} else if last := len(p.outer) - 1; last >= 0 {
		p.style = p.outer[last]
		p.outer = p.outer[:last]
	}
}

// control reads what follows a backslash: a word with an optional number, or one sign.
func (p *rtfReader) control() {
	word := p.takeWhile(func(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' })
	if len(word) == 0 {
		p.sign(string(p.take(1)))
		return
	}
	digits := p.takeWhile(func(c byte) bool { return '0' <= c && c <= '9' || c == '-' })
	number := 0
	if len(digits) > 0 {
		number, _ = strconv.Atoi(string(digits))
	}
	p.rest = bytes.TrimPrefix(p.rest, []byte(" "))
	p.word(string(word), number)
}

func (p *rtfReader) sign(sign string) {
	switch sign {
	case "'":
		if code, err := strconv.ParseUint(string(p.take(2)), 16, 8); err == nil {
			p.addByte(byte(code))
		}
	case `\`, "{", "}":
		p.addByte(sign[0])
	case "*":
		p.style.isHidden = true
	default:
		p.word(sign, 0)
	}
}

func (p *rtfReader) word(word string, number int) {
	switch word {
	case "ansicpg":
		p.page = number
	case "f", "deff":
		p.decode()
		p.style.font = number
	case "fcharset":
		p.fontPages[p.style.font] = pagesByCharset[number]
	case "uc":
		p.style.fallbackLength = number
	case "u":
		p.addUnit(rune(uint16(number)))
		p.toSkip = p.style.fallbackLength
	case "bin":
		p.take(max(number, 0))
	default:
		if letter, known := rtfLetters[word]; known {
			p.addLetter(letter)
		}
		p.style.isHidden = p.style.isHidden || hiddenGroups[word]
	}
}

func (p *rtfReader) addByte(c byte) {
	if p.toSkip > 0 {
		p.toSkip--
	} else if !p.style.isHidden {
		p.encoded = append(p.encoded, c)
	}
}

// addUnit takes a letter, or half of one, in UTF-16.
func (p *rtfReader) addUnit(unit rune) {
	switch {
	case !utf16.IsSurrogate(unit):
		p.addLetter(unit)
	case p.firstHalf == 0:
		p.firstHalf = unit
	default:
		p.addLetter(utf16.DecodeRune(p.firstHalf, unit))
		p.firstHalf = 0
	}
}

func (p *rtfReader) addLetter(letter rune) {
	p.decode()
	if !p.style.isHidden {
		p.text.WriteRune(letter)
	}
}

// decode moves the bytes that have been gathered to the text.
func (p *rtfReader) decode() {
	letters := p.encoded
	if bytes.ContainsFunc(letters, func(r rune) bool { return r > 0x7F }) {
		page := cmp.Or(p.fontPages[p.style.font], p.page)
		encoding, _ := charset.Lookup(cmp.Or(pageNames[page], "windows-"+strconv.Itoa(page)))
		if encoding == nil {
			encoding, _ = charset.Lookup("windows-1252")
		}
		letters, _ = encoding.NewDecoder().Bytes(letters) // it replaces what it cannot read
	}
	p.text.Write(letters)
	p.encoded = p.encoded[:0]
}
