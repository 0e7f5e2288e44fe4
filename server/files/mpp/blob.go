package mpp

import (
	"bytes"
	"encoding/binary"
	"math"
	"strings"
	"unicode/utf16"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// blob is some bytes of the file, whose numbers are little-endian. Reading beyond its end gives zero,
// so that a value that is missing needs no case of its own, and no offset in the file can cause a panic.
type blob []byte

// from gives the bytes from an offset on.
func (b blob) from(at int) blob {
	if at < 0 || at >= len(b) {
		return nil
	}
	return b[at:]
}

// part gives so many bytes, or nothing unless all are there.
func (b blob) part(at, size int) blob {
	rest := b.from(at)
	if size < 0 || size > len(rest) {
		return nil
	}
	return rest[:size]
}

// list cuts out up to count items of one size.
func (b blob) list(count, size int) []blob {
	items := make([]blob, max(min(count, len(b)/size), 0))
	for i := range items {
		items[i] = b.part(i*size, size)
	}
	return items
}

func (b blob) contains(text string) bool { return bytes.Contains(b, []byte(text)) }

func (b blob) byteAt(at int) byte {
	if part := b.part(at, 1); part != nil {
		return part[0]
	}
	return 0
}

func (b blob) uint16At(at int) int {
	if part := b.part(at, 2); part != nil {
		return int(binary.LittleEndian.Uint16(part))
	}
	return 0
}

func (b blob) int32At(at int) int {
	if part := b.part(at, 4); part != nil {
		return int(int32(binary.LittleEndian.Uint32(part)))
	}
	return 0
}

// integer reads a value of two or four bytes.
func (b blob) integer() int {
	if len(b) < 4 {
		return b.uint16At(0)
	}
	return b.int32At(0)
}

// number reads a float. Project marks one that is not set with minus a millionth.
func (b blob) number() float64 {
	const notSet = -1e-6
	if len(b) < 8 {
		return 0
	}
	value := math.Float64frombits(binary.LittleEndian.Uint64(b))
	if value == notSet || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0
	}
	return value
}

// text reads UTF-16, up to a zero.
func (b blob) text() string {
	var text strings.Builder
	for at := 0; b.uint16At(at) != 0; at += 2 {
		if at == 0 {
			text.Grow(min(len(b)/2, 256))
		}
		letter := rune(b.uint16At(at))
		if utf16.IsSurrogate(letter) {
			at += 2
			letter = utf16.DecodeRune(letter, rune(b.uint16At(at)))
		}
		text.WriteRune(letter)
	}
	return text.String()
}

// epoch is day 0 of the file's dates.
var epoch = plan.DayOf(1983, 12, 31)

const (
	tenthsPerMinute = 10
	unset16         = 0xFFFF
)

func (b blob) dayAt(at int) plan.Day { return epoch + plan.Day(b.uint16At(at)) }

// instant reads a time of day in tenths of a minute, then a day. The first days, like the last, stand for no date.
func (b blob) instant() project.Instant {
	day := b.dayAt(2)
	if day <= epoch+1 || !day.InRange() {
		return 0
	}
	tenths := b.uint16At(0)
	if tenths == unset16 {
		tenths = 0
	}
	return project.Instant(day.Midnight() + plan.Time(tenths/tenthsPerMinute))
}

// seconds gives what instant leaves out.
func (b blob) seconds() int {
	if b.uint16At(0) == unset16 {
		return 0
	}
	return b.uint16At(0) % tenthsPerMinute * 60 / tenthsPerMinute
}

// length reads a duration, in tenths of a minute. A negative one is not set.
func (b blob) length() *project.Length {
	if len(b) < 4 || b.int32At(0) < 0 {
		return nil
	}
	return new(project.Length(b.int32At(0)) / tenthsPerMinute)
}

// work reads thousandths of a minute.
func (b blob) work() project.Work { return project.Work(b.number() / 1000) }

func (b blob) cents() project.Cents { return project.Cents(b.number()) }

// units reads a share of a resource, or a quantity of a material.
func (b blob) units() float64 { return b.number() / 10_000 }

// durationFormat leaves out the bits that XML has no code for.
func (b blob) durationFormat() int { return b.uint16At(0) & 0x3F }
