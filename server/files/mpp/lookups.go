package mpp

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// One table holds the entries of all the custom fields' lookup tables, outline codes included.
var lookupSchema = schema{folder: "TBkndOutlCode/", number: 8, mapNumber: 0x19, uid: 1, leastRecord: 12}

const (
	lookupOldValue    field = 7 // in MPP9
	lookupDescription field = 8
	lookupParent      field = 13
	lookupGUID        field = 19
	lookupValue       field = 22
	lookupRank        field = 23
	lookupTableGUID   field = 25
)

type lookups struct {
	byUID  map[int]*lookupEntry
	byGUID map[string]*lookupEntry
}

type lookupTable struct {
	entries []*lookupEntry
	listed  *project.ValueList // once a field has asked for it
}

type lookupEntry struct {
	*row
	table  *lookupTable
	parent *lookupEntry
	shown  string // once a field has asked for it
}

func (r *reader) readLookups() error {
	if !r.container.Has(r.folder + lookupSchema.folder + "FixedMeta") {
		return nil
	}
	all, err := r.readTable(lookupSchema)
	if err != nil {
		return err
	}
	slices.SortStableFunc(all.rows, func(a, b row) int { return cmp.Compare(a.value(lookupRank).number(), b.value(lookupRank).number()) })
	r.lookups = lookups{byUID: map[int]*lookupEntry{}, byGUID: map[string]*lookupEntry{}}
	tables := map[string]*lookupTable{}
	for i := range all.rows {
		row := &all.rows[i]
		if row.uid == 0 { // it stands for no entry
			continue
		}
		tableGUID := string(row.value(lookupTableGUID))
		if tables[tableGUID] == nil {
			tables[tableGUID] = &lookupTable{}
		}
		entry := &lookupEntry{row: row}
		if tableGUID != "" { // MPP9 has none
			entry.table = tables[tableGUID]
			entry.table.entries = append(entry.table.entries, entry)
		}
		r.lookups.byUID[row.uid] = entry
		r.lookups.byGUID[string(row.value(lookupGUID))] = entry
	}
	for _, entry := range r.lookups.byUID {
		entry.parent = r.lookups.byUID[entry.value(lookupParent).integer()]
	}
	return nil
}

// A value that was chosen from a table is stored as a mark, then its entry's UID and GUID.
const (
	referenceSize   = 26
	referenceUIDAt  = 2
	referenceGUIDAt = 6
	markWithUID     = 0x0701
	markWithoutUID  = 0x0401
)

// isReference tells a reference from a text. The second mark is also the letter Ё, but such a reference has -1 for a UID.
func isReference(stored blob) bool {
	mark := stored.uint16At(0)
	return len(stored) == referenceSize && (mark == markWithUID || mark == markWithoutUID && stored.int32At(referenceUIDAt) == -1)
}

// find gives the entry that a stored value refers to, or nil.
func (l lookups) find(stored blob, family string) *lookupEntry {
	switch {
	case family == outlineCodeFamily && len(stored) == 4: // in MPP9
		return l.byUID[stored.integer()]
	case len(stored) != referenceSize:
		return nil
	}
	entry := l.byGUID[string(stored.part(referenceGUIDAt, guidSize))]
	if entry == nil && isReference(stored) {
		return l.byUID[stored.int32At(referenceUIDAt)]
	}
	return entry
}

// text gives an entry's value. That of an outline code follows those of the entries above it.
func (e *lookupEntry) text(family string) string {
	if e.shown != "" {
		return e.shown
	}
	stored := e.value(lookupValue)
	if stored == nil {
		e.shown = e.value(lookupOldValue).label()
		return e.shown
	}
	e.shown = formatted(stored[:min(len(stored), maxLabel)], family)
	above := e.parent
	for depth := 0; family == outlineCodeFamily && above != nil && depth < plan.MaxDepth && len(e.shown) < maxLabel; depth++ {
		e.shown = above.value(lookupValue).label() + "." + e.shown
		above = above.parent
	}
	return e.shown
}

// list gives a table's choices, or nil for no table.
func (t *lookupTable) list(family string) *project.ValueList {
	if t == nil {
		return nil
	}
	if t.listed == nil {
		t.listed = &project.ValueList{}
		for _, e := range t.entries {
			if value := e.text(family); value != "" {
				t.listed.Value = append(t.listed.Value, project.ListedValue{ID: e.uid, Value: value, Description: e.value(lookupDescription).label()})
			}
		}
	}
	return t.listed
}
