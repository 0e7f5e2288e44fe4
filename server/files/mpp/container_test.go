package mpp_test

import (
	"encoding/binary"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/palmaplan/palmaplan/server/files/compound"
)

// pack writes values end to end. An int takes four bytes, and a string is UTF-16 with a final zero.
func pack(values ...any) (out []byte) {
	for _, value := range values {
		switch value := value.(type) {
		case int:
			out = binary.LittleEndian.AppendUint32(out, uint32(value))
		case float64:
			out = binary.LittleEndian.AppendUint64(out, math.Float64bits(value))
		case string:
			out = append(out, pack(utf16.Encode([]rune(value)), uint16(0))...)
		case []byte:
			out = append(out, value...)
		default:
			out, _ = binary.Append(out, binary.LittleEndian, value)
		}
	}
	return out
}

func zeros(count int) []byte { return make([]byte, count) }

// padded fills up to a multiple of a size.
func padded(data []byte, size int) []byte {
	return slices.Concat(data, zeros((size-len(data)%size)%size))
}

// The terms of the compound file format, [MS-CFB].
const (
	sectorSize     = 512
	miniSectorSize = 64
	miniLimit      = 4096
	endOfChain     = -2
	noEntry        = -1
)

// sectors are data in chains, with the table that gives each sector's next.
type sectors struct {
	size int
	data []byte
	next []int32
}

func (s *sectors) add(data []byte) (first int) {
	if len(data) == 0 {
		return endOfChain
	}
	first = len(s.next)
	s.data = append(s.data, padded(data, s.size)...)
	for len(s.next) < len(s.data)/s.size {
		s.next = append(s.next, int32(len(s.next)+1))
	}
	s.next[len(s.next)-1] = endOfChain
	return first
}

type directoryEntry struct {
	name           string
	kind           byte
	sibling, child int
	start, size    int
}

// containerOf writes a compound file of up to 7 MB, from streams by their paths.
func containerOf(streams map[string][]byte) []byte {
	const folder, stream, root = 1, 2, 5
	large := &sectors{size: sectorSize}
	small := &sectors{size: miniSectorSize}
	entries := []*directoryEntry{{name: "Root Entry", kind: root, sibling: noEntry, child: noEntry}}
	byPath := map[string]*directoryEntry{}
	for _, path := range slices.Sorted(maps.Keys(streams)) {
		entry := entries[0]
		names := strings.Split(path, "/")
		for depth, name := range names {
			sofar := strings.Join(names[:depth+1], "/")
			if byPath[sofar] == nil {
				byPath[sofar] = &directoryEntry{name: name, kind: folder, sibling: entry.child, child: noEntry}
				entry.child = len(entries)
				entries = append(entries, byPath[sofar])
			}
			entry = byPath[sofar]
		}
		entry.kind = stream
		entry.size = len(streams[path])
		if entry.size < miniLimit {
			entry.start = small.add(streams[path])
		} else {
			entry.start = large.add(streams[path])
		}
	}
	entries[0].start = large.add(small.data)
	entries[0].size = len(small.data)
	miniTable := padded(pack(small.next), sectorSize)
	miniTableStart := large.add(miniTable)
	var directory []byte
	for _, e := range entries {
		name := pack(e.name)
		directory = append(directory, pack(padded(name, 64), uint16(len(name)), e.kind, byte(1), noEntry, e.sibling, e.child, zeros(36), e.start, e.size, 0)...)
	}
	directoryStart := large.add(directory)
	table := padded(pack(large.next), sectorSize)
	header := pack([]byte(compound.Opening), zeros(16), []uint16{0x3E, 3, 0xFFFE, 9, 6}, zeros(10),
		len(table)/sectorSize, directoryStart, 0, miniLimit, miniTableStart, len(miniTable)/sectorSize, endOfChain, 0)
	for i := 0; len(header) < sectorSize; i++ {
		if i < len(table)/sectorSize {
			header = pack(header, len(large.next)+i)
		} else {
			header = pack(header, noEntry)
		}
	}
	return pack(header, large.data, table)
}
