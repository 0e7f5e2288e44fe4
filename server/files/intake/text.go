package intake

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// The size of the largest file, also once unzipped.
const (
	MaxBytes    = 50 << 20
	MaxOwnBytes = 1 << 30 // if PalmaPlan exported it, and it is read from the disk
)

// Product stands near the top of each export that can be read back.
const Product = "PalmaPlan"

// MaxTasks leaves room for as many groups as blocks.
const MaxTasks = 2 * plan.MaxBlocks

// TooBig refuses a file beyond MaxBytes.
func TooBig() error { return plan.Refuse(plan.TooLarge, fileTooBig.With(MaxBytes>>20)) }

// TooManyTasks refuses a file that no schedule could hold.
func TooManyTasks() error { return plan.Refuse(plan.TooLarge, tooManyTasks.With(plan.MaxBlocks)) }

// Decode turns a file into UTF-8 and names its encoding: its byte order mark's, else the one
// asked for, else UTF-8 if all of it is, else Windows-1252.
func Decode(data []byte, label string) (text []byte, encoding string, err error) {
	if label == "" && utf8.Valid(data) {
		label = "utf-8"
	} else if label == "" {
		label = "windows-1252"
	} else if known, _ := charset.Lookup(label); known == nil {
		return nil, "", plan.InField("encoding", Invalid(&unknownEncoding, plan.Quoted(label)))
	}
	decoder, encoding, _ := charset.DetermineEncoding(data, "text/plain; charset="+label)
	text, err = decoder.NewDecoder().Bytes(data)
	if bytes.IndexByte(text, '\n') < 0 { // lines end as on an old Macintosh
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	return bytes.TrimPrefix(text, []byte("\ufeff")), encoding, err
}

// NewXMLDecoder reads XML that Decode has already turned into UTF-8, whatever it declares.
func NewXMLDecoder(text []byte) *xml.Decoder {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	return decoder
}

// DecodeXML fills a value from a whole document, unless it plainly has too many elements for tasks.
func DecodeXML(text []byte, taskElement string, value any) error {
	if bytes.Count(text, []byte("<"+taskElement))-bytes.Count(text, []byte("<"+taskElement+"UID")) > MaxTasks {
		return TooManyTasks()
	}
	decoder := NewXMLDecoder(text)
	err := decoder.Decode(value)
	if err == nil {
		return nil
	}
	line, column := decoder.InputPos()
	var refusal *plan.Refusal
	var number *strconv.NumError
	switch {
	case errors.As(err, &refusal):
	case errors.As(err, &number):
		err = Invalid(&notANumber, plan.Quoted(number.Num))
	default:
		err = Invalid(&damagedXML, err.Error())
	}
	return AtColumn(line, column, err)
}

// Number reads a decimal with a point or a comma. Nothing is 0.
func Number(text string) (float64, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, nil
	}
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, Invalid(&notANumber, plan.Quoted(text))
	}
	return value, nil
}

// Round gives the nearest whole number, kept just beyond what any check on a schedule lets through.
func Round[T ~int32](value float64) T {
	if math.IsNaN(value) {
		return 0
	}
	return T(math.Round(min(max(value, -plan.MaxLength-1), plan.MaxLength+1)))
}

// Share turns a percentage into progress.
func Share(percent float64) plan.Fraction {
	return Round[plan.Fraction](percent * float64(plan.Whole) / 100)
}

// OneLine joins the lines of a name.
func OneLine(text string) string {
	if strings.ContainsAny(text, "\r\n\t") {
		return strings.Join(strings.Fields(text), " ")
	}
	return strings.TrimSpace(text)
}

// Choice finds a word among those allowed, in any case.
func Choice(text string, allowed []string) (uint8, error) {
	index := slices.IndexFunc(allowed, func(word string) bool { return strings.EqualFold(word, strings.TrimSpace(text)) })
	if index < 0 {
		return 0, Invalid(&notAChoice, plan.Quoted(text), allowed)
	}
	return uint8(index), nil
}
