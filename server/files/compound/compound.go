// Package compound reads the streams of a compound file, which is the container of .mpp, .xls and .doc files.
// It keeps the work and memory in proportion to the file, whatever sizes the file declares.
package compound

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/richardlehane/mscfb"
)

// Opening is how every compound file starts.
const Opening = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"

const (
	// maxDirectory is in bytes, of which an entry takes 128. Real files have a few hundred entries.
	// The library copies each entry's path, so its memory grows with the square of their number.
	maxDirectory = 2048 * 128
	// The library also takes quadratic time in the sectors of one read.
	bytesPerRead = 16 << 10
)

var errOversized = errors.New("the file declares more than it can hold")

// File is an open compound file.
type File struct {
	streams map[string]*mscfb.File
	unread  int64 // bytes; streams do not overlap, so together they are smaller than the file
}

// Open reads a file's directory.
func Open(data []byte) (*File, error) {
	source := &meteredReader{Reader: bytes.NewReader(data), left: maxDirectory + len(data)/64} // the rest is for the sector tables
	directory, err := mscfb.New(source)
	if err != nil {
		return nil, err
	}
	source.left = 2 * len(data)
	file := &File{streams: map[string]*mscfb.File{}, unread: int64(len(data))}
	for _, entry := range directory.File {
		const deepest = 2 // folders around any stream that is of use
		if len(entry.Path) <= deepest {
			file.streams[pathOf(entry)] = entry
		}
	}
	return file, nil
}

func pathOf(entry *mscfb.File) string {
	var path strings.Builder
	for _, folder := range entry.Path {
		path.WriteString(strings.TrimSpace(folder))
		path.WriteByte('/')
	}
	path.WriteString(strings.TrimSpace(entry.Name))
	return path.String()
}

// Has reports whether there is a stream or folder at a path, such as "114/Props". Spaces around names are left out.
func (f *File) Has(path string) bool { return f.streams[path] != nil }

// Read gives a stream, which can be read once. A missing one is empty.
func (f *File) Read(path string) ([]byte, error) {
	stream := f.streams[path]
	if stream == nil {
		return nil, nil
	}
	if stream.Size > f.unread {
		return nil, errOversized
	}
	f.unread -= stream.Size
	content := make([]byte, stream.Size)
	for at := 0; at < len(content); at += bytesPerRead {
		if _, err := io.ReadFull(stream, content[at:min(at+bytesPerRead, len(content))]); err != nil {
			return nil, err
		}
	}
	return content, nil
}

// meteredReader fails once too much has been read from it.
type meteredReader struct {
	*bytes.Reader
	left int
}

func (r *meteredReader) ReadAt(buffer []byte, offset int64) (int, error) {
	r.left -= len(buffer)
	if r.left < 0 {
		return 0, errOversized
	}
	return r.Reader.ReadAt(buffer, offset)
}
