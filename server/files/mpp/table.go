package mpp

import (
	"cmp"
	"slices"
)

// A table is a folder of streams, and the project's properties say where each of its fields is. Every release of
// Project orders the fields in its own way, so none is read at a place known beforehand. A field is one of:
//
//   - a yes or no: a bit of the row's entry in FixedMeta, at the field's rank in the map;
//   - some bytes of the row's record in FixedData, which that entry points to;
//   - a value of any size in Var2Data, which VarMeta lists by row and field.
//
// The fields that came after Project 2000 are in a second section, Fixed2Meta and Fixed2Data, of the same form.

// field is Project's number for a field, within its table.
type field uint16

// schema is what must be known of a table to find its description.
type schema struct {
	folder      string
	number      int // completes the keys of its counts and sizes
	mapNumber   int // completes the keys of its field maps
	uid         field
	leastRecord int // bytes; no version's record is smaller
}

// Keys of the properties that describe a table.
const (
	rowCount         = 0x1000000
	firstRecordSize  = 0x0400000
	secondRecordSize = 0x0040000
	firstSectionMap  = 0x3000000
	wholeMap         = 0x0020000
)

// An entry of a field map.
const (
	mapEntrySize   = 28
	mapOffsetAt    = 4 // in the record, or unset16
	mapShortKeyAt  = 6 // by which MPP9 lists the field's values
	mapFieldAt     = 12
	mapTypeAt      = 20
	mapValueSizeAt = 22
	yesOrNoType    = 0x64
)

// A row's entry opens with its state and the offset of its record. Its bits follow.
const (
	entryOffsetAt = 4
	entryBitsAt   = 8
	deletedRow    = 2
	blankRow      = 4
)

// maxField is above every field that is read.
const maxField = 1400

type storage uint8

const (
	absent storage = iota
	asBit
	inRecord
	asVariable
)

// place says where a field is.
type place struct {
	storage storage
	section uint8
	at      uint16 // the bit, the offset or the key
	size    uint16
}

type table struct {
	fieldMap []blob
	places   [maxField]place
	values   blob  // of any size
	rows     []row // without the deleted and blank ones
}

type row struct {
	table     *table
	uid       int
	bits      [2]blob // by section
	records   [2]blob
	variables []variable // by key
}

type variable struct {
	uid      int32
	key      uint16
	at, size uint32 // in the table's values
}

// value gives a field's bytes, or nil.
func (r *row) value(f field) blob {
	p := r.table.places[f]
	switch p.storage {
	case inRecord:
		return r.records[p.section].part(int(p.at), int(p.size))
	case asVariable:
		i, found := slices.BinarySearchFunc(r.variables, p.at, func(v variable, key uint16) int { return cmp.Compare(v.key, key) })
		if found {
			return r.table.values.part(int(r.variables[i].at), int(r.variables[i].size))
		}
	case absent, asBit:
	}
	return nil
}

// is reads a yes or no.
func (r *row) is(f field) bool {
	p := r.table.places[f]
	return p.storage == asBit && r.bits[p.section].byteAt(int(p.at/8))>>(p.at%8)&1 == 1
}

// has reports whether any row may have a value for a field.
func (t *table) has(f field) bool { return t.places[f].storage != absent }

func (r *reader) readTable(s schema) (*table, error) {
	firstMap := r.properties[firstSectionMap+s.mapNumber]
	fullMap := r.properties[wholeMap+s.mapNumber]
	if fullMap == nil {
		fullMap = firstMap
	}
	const mostFields = 4000
	t := &table{fieldMap: fullMap.list(mostFields, mapEntrySize)}
	inFirst := min(len(firstMap)/mapEntrySize, len(t.fieldMap))
	variables, err := r.readVariables(t, s)
	if err != nil {
		return nil, err
	}
	r.placeFields(t, inFirst, variables)
	if t.places[s.uid].storage != inRecord {
		return nil, damage("Props")
	}
	first, err := r.readSection(s, "Fixed", inFirst, firstRecordSize)
	if err != nil {
		return nil, err
	}
	second, err := r.readSection(s, "Fixed2", len(t.fieldMap)-inFirst, secondRecordSize)
	if err != nil {
		return nil, err
	}
	// Project saves over the old streams without shortening them. What follows the counted rows is left from before.
	if !t.readRows(s, r.properties[rowCount+s.number].integer(), first, second) {
		return nil, damage(s.folder + "FixedData")
	}
	t.attach(variables)
	return t, nil
}

func (r *reader) placeFields(t *table, inFirst int, variables []variable) {
	var inUse [maxField]bool // by key
	for _, v := range variables {
		inUse[v.key] = true
	}
	for rank, entry := range t.fieldMap {
		f := entry.uint16At(mapFieldAt)
		if f >= maxField {
			continue
		}
		p := place{at: uint16(rank)}
		if rank >= inFirst {
			p = place{section: 1, at: uint16(rank - inFirst)}
		}
		key := f
		if r.number == 9 {
			key = int(entry.byteAt(mapShortKeyAt))
		}
		switch {
		case entry.uint16At(mapTypeAt) == yesOrNoType:
			p.storage = asBit
		case entry.uint16At(mapOffsetAt) != unset16:
			p.storage = inRecord
			p.at = uint16(entry.uint16At(mapOffsetAt))
			p.size = uint16(min(entry.uint16At(mapValueSizeAt), guidSize))
		case inUse[key]:
			p.storage = asVariable
			p.at = uint16(key)
		}
		t.places[f] = p
	}
}

// guidSize is that of the largest field in a record.
const guidSize = 16

// section is one of a table's two pairs of streams.
type section struct {
	entries, records      blob
	entrySize, recordSize int
}

func (r *reader) readSection(s schema, name string, fields, sizeKey int) (section, error) {
	entries, err := r.stream(s.folder+name+"Meta", 0)
	if err != nil {
		return section{}, err
	}
	records, err := r.stream(s.folder+name+"Data", r.maskOf(s))
	const headerSize = 16
	return section{
		entries: entries.from(headerSize), entrySize: entryBitsAt + fields/8 + 1,
		records: records, recordSize: r.properties[sizeKey+s.number].integer(),
	}, err
}

// maskOf gives the mask over a table's records. From MPP12 on, tasks and lookup values have none.
func (r *reader) maskOf(s schema) byte {
	if r.number > 9 && (s == taskSchema || s == lookupSchema) {
		return 0
	}
	return r.mask
}

func (s section) row(i int) (entry, record blob) {
	entry = s.entries.part(i*s.entrySize, s.entrySize)
	if entry == nil {
		return nil, nil
	}
	return entry, s.records.part(entry.int32At(entryOffsetAt), s.recordSize)
}

// readRows reports whether the streams hold every row. Of two rows with one UID, it takes the first.
func (t *table) readRows(s schema, count int, first, second section) bool {
	if count < 0 || count > len(first.entries)/first.entrySize || first.recordSize < s.leastRecord {
		return false
	}
	room := len(first.records) / first.recordSize
	t.rows = make([]row, 0, min(count, room))
	seen := make(map[int]bool, cap(t.rows))
	for i := range count {
		entry, record := first.row(i)
		if entry.byteAt(0)&(deletedRow|blankRow) != 0 {
			continue
		}
		if record == nil || len(t.rows) == room {
			return false
		}
		laterEntry, laterRecord := second.row(i)
		read := row{table: t, bits: [2]blob{entry.from(entryBitsAt), laterEntry.from(entryBitsAt)}, records: [2]blob{record, laterRecord}}
		read.uid = read.value(s.uid).integer()
		if !seen[read.uid] {
			seen[read.uid] = true
			t.rows = append(t.rows, read)
		}
	}
	return true
}

// readVariables gives the values of any size, in order of UID and key.
func (r *reader) readVariables(t *table, s schema) ([]variable, error) {
	index, err := r.stream(s.folder+"VarMeta", 0)
	if err != nil {
		return nil, err
	}
	values, err := r.stream(s.folder+"Var2Data", 0)
	if err != nil {
		return nil, err
	}
	t.values = values
	const headerSize, countAt, offsetAt = 24, 8, 4
	entrySize := 12
	if r.number == 9 {
		entrySize = 8
	}
	count := index.int32At(countAt)
	entries := index.from(headerSize)
	isCut := len(index) < headerSize && r.container.Has(r.folder+s.folder+"VarMeta")
	if isCut || count < 0 || count > len(entries)/entrySize {
		return nil, damage(s.folder + "VarMeta")
	}
	variables := make([]variable, 0, count)
	unclaimed := len(values) // values do not overlap, so a few bytes cannot stand for many
	for i := range count {
		entry := entries.part(i*entrySize, entrySize)
		v := variable{uid: int32(entry.int32At(0)), key: uint16(entry.uint16At(8))}
		if r.number == 9 { // three bytes of UID, then one of key
			v = variable{uid: v.uid & 0xFFFFFF, key: uint16(entry.byteAt(3))}
		}
		at := entry.int32At(offsetAt) + 4 // after its size
		size := values.int32At(at - 4)
		unclaimed -= size
		if at < 4 || size < 0 || at+size > len(values) || unclaimed < 0 {
			return nil, damage(s.folder + "Var2Data")
		}
		if v.key < maxField && size > 0 {
			v.at = uint32(at)
			v.size = uint32(size)
			variables = append(variables, v)
		}
	}
	slices.SortFunc(variables, func(a, b variable) int { return cmp.Or(cmp.Compare(a.uid, b.uid), cmp.Compare(a.key, b.key)) })
	return variables, nil
}

// attach gives each row its values.
func (t *table) attach(variables []variable) {
	firstOf := func(uid int) int {
		i, _ := slices.BinarySearchFunc(variables, uid, func(v variable, uid int) int { return cmp.Compare(int(v.uid), uid) })
		return i
	}
	for i := range t.rows {
		r := &t.rows[i]
		r.variables = variables[firstOf(r.uid):firstOf(r.uid+1)]
	}
}
