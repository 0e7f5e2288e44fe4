package picture

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf16"
)

// pdfFile writes the numbered objects of a PDF as they come, and keeps only where each begins.
// The PDF libraries for Go keep the whole document in memory until its end.
type pdfFile struct {
	out     io.Writer
	written int
	offsets []int // of each object, from number 1
	err     error // the first; nothing is written after it

	compressor *zlib.Writer
}

func newPDFFile(w io.Writer) *pdfFile {
	compressor, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // it only fails for an unknown level
	f := &pdfFile{out: w, compressor: compressor}
	f.printf("%%PDF-1.4\n%%\xe2\xe3\xcf\xd3\n") // the second line marks the file as binary
	return f
}

func (f *pdfFile) printf(format string, args ...any) {
	if f.err != nil {
		return
	}
	written, err := fmt.Fprintf(f.out, format, args...)
	f.written += written
	f.err = err
}

// reference is an object's number. It prints as other objects refer to it.
type reference int

func (r reference) String() string { return strconv.Itoa(int(r)) + " 0 R" }

// reserve numbers an object that put will write later.
func (f *pdfFile) reserve() reference {
	f.offsets = append(f.offsets, 0)
	return reference(len(f.offsets))
}

func (f *pdfFile) put(object reference, format string, args ...any) {
	f.offsets[object-1] = f.written
	f.printf("%d 0 obj\n%s\nendobj\n", int(object), fmt.Sprintf(format, args...))
}

func (f *pdfFile) add(format string, args ...any) reference {
	object := f.reserve()
	f.put(object, format, args...)
	return object
}

// addStream compresses some data. The entries go in its dictionary.
func (f *pdfFile) addStream(entries string, data []byte) reference {
	var packed bytes.Buffer
	f.compressor.Reset(&packed)
	_, _ = f.compressor.Write(data) // writing to memory cannot fail
	_ = f.compressor.Close()
	return f.add("<<%s /Filter /FlateDecode /Length %d>>\nstream\n%s\nendstream", entries, packed.Len(), packed.Bytes())
}

// finish writes the table of objects.
func (f *pdfFile) finish(catalog, info reference) error {
	table := f.written
	f.printf("xref\n0 %d\n0000000000 65535 f \n", len(f.offsets)+1)
	for _, offset := range f.offsets {
		f.printf("%010d 00000 n \n", offset)
	}
	f.printf("trailer\n<</Size %d /Root %s /Info %s>>\nstartxref\n%d\n%%%%EOF\n", len(f.offsets)+1, catalog, info, table)
	return f.err
}

// inUTF16 spells a text in hexadecimal, so that none of it can be taken for syntax.
func inUTF16(text string) string {
	var digits strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&digits, "%04X", unit)
	}
	return digits.String()
}
