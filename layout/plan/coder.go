package plan

import "strings"

// coder writes or reads varints and texts. An item's trailing zeros are not written; a read past its end gives them back.
type coder struct {
	reading bool
	out     []byte
	record  []byte // a buffer that writeItem reuses
	keep    int    // how many bytes of the record must be written even if they are zeros, because a length counts them
	in      string
	texts   strings.Builder // holds the texts most recently read
	failed  bool
}

func newReader(data []byte) *coder {
	c := &coder{reading: true, in: string(data)}
	c.failed = c.read() != CodecVersion
	return c
}

// endMark closes the data. Without it, data cut short would read as ending in zeros.
const endMark = 1

func (c *coder) finish() error {
	if c.read() != endMark || c.failed || c.in != "" {
		return Refuse(Invalid, unreadableData.With())
	}
	return nil
}

func (c *coder) write(value uint32) {
	for ; value >= 0x80; value >>= 7 {
		c.out = append(c.out, byte(value)|0x80)
	}
	c.out = append(c.out, byte(value))
}

func (c *coder) read() uint32 {
	var value uint32
	for i := range min(len(c.in), 5) {
		value |= uint32(c.in[i]&0x7f) << (7 * i)
		if c.in[i] < 0x80 {
			c.in = c.in[i+1:]
			return value
		}
	}
	if c.in != "" { // a number that is too long or cut short
		c.failed = true
	}
	return 0
}

func (c *coder) writeCount(n int) {
	c.write(uint32(n))
	if n > 0 {
		c.keep = max(c.keep, len(c.out)+n)
	}
}

// count reads a length, which cannot exceed the bytes left by more than slack.
func (c *coder) count(slack int) int {
	n := c.read()
	if int64(n) > int64(len(c.in)+slack) {
		c.failed = true
		return 0
	}
	return int(n)
}

// signed writes a value, or ignores it and reads one. It interleaves negative and positive numbers,
// so that small ones of either sign take one byte.
func (c *coder) signed(value int32) int32 {
	if c.reading {
		n := c.read()
		return int32(n>>1) ^ -int32(n&1)
	}
	c.write(uint32(value<<1) ^ uint32(value>>31))
	return value
}

// ended reports whether a reader is past the end of its record, so that the fields left keep their zeros.
func (c *coder) ended() bool { return c.reading && c.in == "" }

// Fields are stored only when reading: a schedule being encoded is shared between goroutines.

func numbers[T ~int32](c *coder, fields ...*T) {
	for _, field := range fields {
		value := c.signed(int32(*field))
		if c.reading {
			*field = T(value)
		}
	}
}

// wide codes a number of 64 bits as its two halves.
func wide[T ~int64](c *coder, fields ...*T) {
	for _, field := range fields {
		low := c.signed(int32(*field))
		high := c.signed(int32(*field >> 32))
		if c.reading {
			*field = T(high)<<32 | T(uint32(low))
		}
	}
}

func enum[T ~uint8](c *coder, field *T, values int) {
	if !c.reading {
		c.write(uint32(*field))
	} else if value := c.read(); value < uint32(values) {
		*field = T(value)
	} else {
		c.failed = true
	}
}

func (c *coder) flags(fields ...*bool) {
	var bits int32
	for i, field := range fields {
		if *field {
			bits |= 1 << i
		}
	}
	bits = c.signed(bits)
	if c.reading {
		for i, field := range fields {
			*field = bits&(1<<i) != 0
		}
	}
}

func (c *coder) text(fields ...*string) {
	for _, field := range fields {
		if !c.reading {
			c.writeCount(len(*field))
			c.out = append(c.out, *field...)
		} else if n := c.count(0); n > 0 {
			*field = c.keepText(c.in[:n])
			c.in = c.in[n:]
		}
	}
}

// keepText copies a text into a shared chunk. A substring of the input would keep all the input in memory.
func (c *coder) keepText(text string) string {
	const chunk = 16 << 10
	if c.texts.Cap()-c.texts.Len() < len(text) {
		c.texts.Reset()
		c.texts.Grow(max(len(text), chunk))
	}
	c.texts.WriteString(text)
	return c.texts.String()[c.texts.Len()-len(text):]
}

func (c *coder) ref(ref *Ref) {
	enum(c, &ref.Kind, int(kindCount))
	numbers(c, &ref.ID)
}

// list codes a slice's length and returns it; the caller codes the elements.
func list[T any](c *coder, field *[]T) int {
	if !c.reading {
		c.writeCount(len(*field))
	} else if n := c.count(0); n > 0 {
		*field = make([]T, n)
	}
	return len(*field)
}

// writeItem writes 0 for nil, or else one more than the record's length, then the record.
func (c *coder) writeItem(item Item) {
	if item == nil {
		c.write(0)
		return
	}
	out := c.out
	c.out = c.record[:0]
	c.keep = 0
	item.code(c)
	record := c.out
	for len(record) > c.keep && record[len(record)-1] == 0 {
		record = record[:len(record)-1]
	}
	c.record = record
	c.out = out
	c.write(uint32(len(record) + 1))
	c.out = append(c.out, record...)
}

func (c *coder) readItem(ref Ref) Item {
	n := c.count(1) - 1
	if n < 0 {
		return nil
	}
	rest := c.in[n:]
	c.in = c.in[:n]
	item := newItem(ref)
	item.code(c)
	if c.in != "" { // the record holds more than the item's fields
		c.failed = true
	}
	c.in = rest
	return item
}

// Dates are written from the previous block's start, which is usually near.

func (c *coder) writeSpan(span Span, origin Time) {
	c.signed(int32(span.Start - origin))
	c.signed(int32(span.End - span.Start))
}

func (c *coder) readSpan(origin Time) Span {
	start := origin + Time(c.signed(0))
	end := start + Time(c.signed(0))
	return Span{start, end}
}
