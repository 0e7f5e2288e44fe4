package mpp_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// cells are a row's values, by Project's numbers for the fields. A bool is a bit, a string or bytes go
// among the values of any size, and anything else goes in the record.
type cells map[int]any

// state is a key of cells that is no field.
const state = -1

const (
	deleted byte = 2
	blank   byte = 4
	// leftOver is a row from an earlier save, which lies beyond those that are counted.
	leftOver byte = 0x80
)

// The tables, as the builder names them.
const (
	tasks       = "Task"
	resources   = "Rsc"
	calendars   = "Cal"
	assignments = "Assn"
	links       = "Cons"
	lookups     = "OutlCode"
)

var tableFacts = map[string]struct{ number, mapNumber, uid, class int }{
	tasks:       {1, 0x14, 86, 0x0B40},
	resources:   {2, 0x15, 27, 0x0C40},
	calendars:   {3, 0x16, 9, 0x0D40},
	assignments: {4, 0x17, 0, 0x0F40},
	links:       {5, 0x18, 0, 0x0E40},
	lookups:     {8, 0x19, 1, 0x0B40},
}

// draft is a file to build.
type draft struct {
	version    int
	seed       uint64 // orders the fields, as each release of Project does in its own way
	header     map[int][]byte
	properties map[int][]byte
	tables     map[string][]cells
	taskAlias  map[int]string // by field
}

func (d *draft) file() []byte { return containerOf(d.streams()) }

func (d *draft) folder() string { return fmt.Sprint("   1", d.version, "/") }

func (d *draft) streams() map[string][]byte {
	streams := map[string][]byte{fmt.Sprint("Props", d.version): propertyList(d.header)}
	properties := maps.Clone(d.properties)
	for name := range tableFacts {
		d.writeTable(name, streams, properties)
	}
	streams[d.folder()+"Props"] = propertyList(properties)
	return streams
}

func propertyList(properties map[int][]byte) []byte {
	var list []byte
	for _, key := range slices.Sorted(maps.Keys(properties)) {
		list = append(list, pack(len(properties[key]), key, 0, padded(properties[key], 2))...)
	}
	return pack(len(list)+12, len(list)+12, 0, len(properties), list)
}

func (d *draft) writeTable(name string, streams map[string][]byte, properties map[int][]byte) {
	facts := tableFacts[name]
	rows := d.tables[name]
	samples := cells{facts.uid: 0}
	counted := 0
	for _, row := range rows {
		maps.Copy(samples, row)
		if row[state] != leftOver {
			counted++
		}
	}
	delete(samples, state)
	fields := slices.Sorted(maps.Keys(samples))
	rand.New(rand.NewPCG(d.seed, 0)).Shuffle(len(fields), func(i, j int) { fields[i], fields[j] = fields[j], fields[i] })
	inFirst := len(fields)
	if d.version > 9 {
		inFirst = max(len(fields)/2, slices.Index(fields, facts.uid)+1)
	}
	folder := d.folder() + "TBknd" + name + "/"
	first := writeSection(fields[:inFirst], samples, rows, facts.class)
	second := writeSection(fields[inFirst:], samples, rows, facts.class)
	streams[folder+"FixedMeta"] = first.entries
	streams[folder+"FixedData"] = first.records
	streams[folder+"Fixed2Meta"] = second.entries
	streams[folder+"Fixed2Data"] = second.records
	streams[folder+"VarMeta"], streams[folder+"Var2Data"] = d.variables(fields, rows, facts.uid)
	properties[0x1000000+facts.number] = pack(counted)
	properties[0x400000+facts.number] = pack(recordSize)
	properties[0x40000+facts.number] = pack(recordSize)
	properties[0x3000000+facts.mapNumber] = first.fieldMap
	properties[0x20000+facts.mapNumber] = slices.Concat(first.fieldMap, second.fieldMap)
	if name == tasks {
		d.writeAliases(fields, streams, properties)
	}
}

const recordSize = 200

type builtSection struct{ fieldMap, entries, records []byte }

func isVariable(value any) bool {
	switch value.(type) {
	case string, []byte:
		return true
	}
	return false
}

func writeSection(fields []int, samples cells, rows []cells, class int) builtSection {
	out := builtSection{entries: zeros(16)}
	offsets := map[int]int{}
	used := 0
	for rank, f := range fields {
		offset, kind, size := 0xFFFF, 3, 0
		if _, isBit := samples[f].(bool); isBit {
			kind = 0x64
		} else if !isVariable(samples[f]) {
			offset = used
			offsets[f] = used
			size = len(pack(samples[f]))
			used += size
		}
		out.fieldMap = append(out.fieldMap, pack(0, uint16(offset), uint16(rank+1), 0, class<<16+f, 0, uint16(kind), uint16(size), 0)...)
	}
	for _, row := range rows {
		record := zeros(recordSize)
		bits := zeros(len(fields)/8 + 1)
		for rank, f := range fields {
			if offset, isFixed := offsets[f]; isFixed && row[f] != nil {
				copy(record[offset:], pack(row[f]))
			} else if isSet, _ := row[f].(bool); isSet {
				bits[rank/8] |= 1 << (rank % 8)
			}
		}
		flags, _ := row[state].(byte)
		out.entries = append(out.entries, pack(int(flags&^leftOver), len(out.records), bits)...)
		out.records = append(out.records, record...)
	}
	return out
}

func (d *draft) variables(fields []int, rows []cells, uidField int) (index, values []byte) {
	count := 0
	for _, row := range rows {
		for rank, f := range fields {
			if !isVariable(row[f]) {
				continue
			}
			uid := row[uidField].(int)
			if d.version == 9 {
				index = append(index, pack((rank+1)<<24+uid, len(values))...)
			} else {
				index = append(index, pack(uid, len(values), f)...)
			}
			value := pack(row[f])
			values = append(values, pack(len(value), value)...)
			count++
		}
	}
	return pack(zeros(8), count, zeros(12), index), values
}

func (d *draft) writeAliases(fields []int, streams map[string][]byte, properties map[int][]byte) {
	var entries, texts []byte
	for _, f := range fields {
		entries = pack(entries, 0x0B400000+f, 8+8*len(fields)+len(texts))
		texts = pack(texts, d.taskAlias[f])
	}
	if d.version == 9 {
		properties[0x100001] = texts
		return
	}
	size := 8 + len(entries) + len(texts)
	streams[d.folder()+"TBkndTask/Props"] = propertyList(map[int][]byte{0x4400001: pack(size, size, len(fields), entries, texts)})
}

var epoch = plan.DayOf(1983, 12, 31)

// march gives a day of March 2027, whose first is a Monday.
func march(day int) uint16 { return uint16(plan.DayOf(2027, 3, day) - epoch) }

// at gives an hour of such a day.
func at(day, hour int) [2]uint16 { return [2]uint16{uint16(hour * 600), march(day)} }

// sinceEpoch gives such an hour in tenths of a minute.
func sinceEpoch(day, hour int) int { return int(march(day))*14400 + hour*600 }

// hoursOf gives a day's shifts, each as its first hour and its length.
func hoursOf(shifts ...[2]int) []byte {
	var starts [6]uint16
	var lengths [10]int32
	for i, shift := range shifts {
		starts[i] = uint16(shift[0] * 600)
		lengths[i] = int32(shift[1] * 600)
	}
	return pack(uint16(0), uint16(len(shifts)), 0, starts, lengths)
}

// weekOf states some days, from Sunday at 0, and leaves the others as usual.
func weekOf(days map[int][]byte) (week []byte) {
	for i := range 7 {
		if days[i] == nil {
			week = pack(week, padded([]byte{1}, 60))
		} else {
			week = pack(week, days[i])
		}
	}
	return week
}

func named(name string) []byte { return pack(len(pack(name)), padded(pack(name), 4)) }

// calendarOf gives a week with some days of March off.
func (d *draft) calendarOf(week []byte, daysOff ...int) []byte {
	var exceptions []byte
	for _, day := range daysOff {
		if d.version == 9 {
			exceptions = pack(exceptions, march(day), march(day), hoursOf())
		} else {
			exceptions = pack(exceptions, exceptionOf(day, day, 1, [4]byte{}, "Off"))
		}
	}
	if d.version == 9 {
		return pack(len(daysOff), week, exceptions)
	}
	return pack(week, len(daysOff), exceptions)
}

func exceptionOf(first, last, kind int, rule [4]byte, name string) []byte {
	return pack(march(first), march(last), zeros(8), hoursOf(), kind, rule, zeros(8), named(name))
}

// curveOf gives timephased work, from points of hours worked and hours passed.
func curveOf(pointSize int, points ...[2]int) []byte {
	curve := pack(len(points), zeros(12), float64(points[len(points)-1][0]*60_000), zeros(pointSize-8))
	for _, point := range points {
		curve = pack(curve, float64(point[0]*60_000), zeros(pointSize-12), point[1]*60*80)
	}
	return curve
}

const tenthsPerDay = 4800

// sample has a summary of two tasks, then a milestone. Wednesday 3 March is a holiday, and Zoë does not work on Fridays.
// She has done Design. Build follows it after a day, and is split.
func sample(version int, seed uint64) *draft {
	d := &draft{version: version, seed: seed, taskAlias: map[int]string{51: "Lot"}}
	d.properties = map[int][]byte{
		0x2400002: pack(at(1, 8)), 0x2400008: pack("Überbau"), 0x240000E: pack("Site"), 0x240001D: pack(480), 0x24013BB: pack("EUR"),
	}
	d.tables = map[string][]cells{
		calendars: {
			{9: 1, 6: -1, 7: -1, 1: "Standard"},
			{9: 2, 6: -1, 7: -1, 1: "Site", 8: d.calendarOf(weekOf(nil), 3)},
			{9: 3, 6: 2, 7: 1, 8: d.calendarOf(weekOf(map[int][]byte{5: hoursOf()}))},
		},
		resources: {
			{27: 1, 0: 1, 1: "Zoë", 298: true, 4: 10_000.0, 6: 50.0, 7: 75.0, 18: 1000.0, 70: uint16(2)},
			{27: 2, 0: 2, 1: "Concrete", 299: "m³", 6: 90.0},
		},
		tasks: { // not in the order of the outline
			{86: 0, 23: 0, 249: uint16(0)},
			{86: 9, 23: 5, 249: uint16(1), 14: "Готово 🎉", 24: true, 35: at(15, 17), 36: at(15, 17), 29: 0, 437: at(19, 17)},
			{86: 4, 23: 1, 249: uint16(1), 14: "阶段", 92: true, 35: at(1, 8), 36: at(15, 17)},
			{
				86: 5, 23: 2, 249: uint16(2), 14: "Design", 35: at(1, 8), 36: at(2, 17), 29: 2 * tenthsPerDay, 181: uint16(7), 0: 960_000.0,
				32: uint16(100), 41: at(1, 8), 42: at(2, 17), 28: 2 * tenthsPerDay, 43: at(1, 8), 44: at(1, 17), 27: tenthsPerDay, 6: 40_000.0,
				15: []byte(`{\rtf1\ansi Caf\'e9\par}` + "\x00"), 51: "North", 87: pack(2.5), 72: true, 8: 12_345.0,
			},
			{state: blank, 86: 6, 23: 3},
			{86: 7, 23: 4, 249: uint16(2), 14: "Build", 35: at(5, 8), 36: at(15, 17), 29: 5 * tenthsPerDay, 181: uint16(7)},
			{state: deleted, 86: 8, 23: 5, 249: uint16(1)},
			{state: leftOver, 86: 8, 23: 5, 249: uint16(1)},
		},
		links: {
			{0: 1, 2: 5, 5: 7, 7: uint16(1), 9: tenthsPerDay, 10: uint16(7)},
			{0: 2, 2: 7, 5: 9, 7: uint16(1)},
			{state: deleted, 0: 3, 2: 5, 5: 9},
		},
		assignments: {
			{0: 1, 1: 5, 2: 1, 7: 10_000.0, 8: 960_000.0, 10: 960_000.0, 20: at(1, 8), 21: at(2, 17), 41: true, 42: true, 50: curveOf(20, [2]int{16, 16})},
			{
				0: 2, 1: 7, 2: -65535, 7: 10_000.0, 8: 2_400_000.0, 20: at(5, 8), 21: at(15, 17), 40: true,
				49: curveOf(28, [2]int{16, 16}, [2]int{16, 32}, [2]int{40, 56}),
			},
		},
	}
	return d
}
