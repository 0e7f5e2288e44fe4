package digest

import (
	"encoding/binary"
	"errors"

	"github.com/palmaplan/palmaplan/layout/plan"
)

var errUnreadable = errors.New("digest: a stored digest cannot be read")

// coder writes or reads varints and texts, so that one function states each stored form.
// The texts that it reads share the input's memory, which is what makes it several times faster than gob.
type coder struct {
	reading bool
	out     []byte
	in      string
	failed  bool
}

func encode(code func(*coder)) []byte {
	c := &coder{}
	code(c)
	return c.out
}

func decode(data string, code func(*coder)) error {
	c := &coder{reading: true, in: data}
	code(c)
	if c.failed || c.in != "" {
		return errUnreadable
	}
	return nil
}

func (c *coder) readVarint() int64 {
	var bits uint64
	for i := range min(len(c.in), binary.MaxVarintLen64) {
		bits |= uint64(c.in[i]&0x7f) << (7 * i)
		if c.in[i] < 0x80 {
			c.in = c.in[i+1:]
			return int64(bits>>1) ^ -int64(bits&1)
		}
	}
	c.failed = true
	return 0
}

func number[T ~uint8 | ~int32 | ~int64 | ~int](c *coder, field *T) {
	if c.reading {
		*field = T(c.readVarint())
	} else {
		c.out = binary.AppendVarint(c.out, int64(*field))
	}
}

// length codes the size of a text or a list, which cannot exceed the bytes left.
func (c *coder) length(size int) int {
	number(c, &size)
	if c.reading && (size < 0 || size > len(c.in)) {
		c.failed = true
		return 0
	}
	return size
}

func (c *coder) text(field *string) {
	size := c.length(len(*field))
	if c.reading {
		*field = c.in[:size]
		c.in = c.in[size:]
	} else {
		c.out = append(c.out, *field...)
	}
}

func (c *coder) flags(fields ...*bool) {
	bits := 0
	for i, field := range fields {
		if *field {
			bits |= 1 << i
		}
	}
	number(c, &bits)
	if c.reading {
		for i, field := range fields {
			*field = bits&(1<<i) != 0
		}
	}
}

func (c *coder) moment(field *plan.Moment) {
	number(c, &field.Day)
	minute := plan.Minutes(-1)
	if field.HasTime {
		minute = field.Minute
	}
	number(c, &minute)
	if c.reading && minute >= 0 {
		field.Minute = minute
		field.HasTime = true
	}
}

func (c *coder) span(field *plan.Span) {
	length := field.End - field.Start
	number(c, &field.Start)
	number(c, &length)
	if c.reading {
		field.End = field.Start + length
	}
}

func list[T any, S ~[]T](c *coder, field *S, code func(*coder, *T)) {
	if size := c.length(len(*field)); c.reading && size > 0 {
		*field = make(S, size)
	}
	for i := range *field {
		code(c, &(*field)[i])
	}
}
