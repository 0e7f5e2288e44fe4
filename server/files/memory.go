package files

import (
	"bytes"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// The figures here and in the table of formats are bytes of live heap at the peak, so that a queue can weigh heavy
// work before it starts. The tests of memory_test.go measure them, and fail if one is too low.

const mib = 1 << 20

// writeCost is the memory that writing a format takes, beside the schedule and its versions.
type writeCost struct {
	fixed   int64
	perItem int64 // for each block, group and link
}

// MemoryToWrite estimates the most memory that Write takes for a schedule.
func (f Format) MemoryToWrite(s *plan.Schedule) int64 {
	return f.memory.fixed + f.memory.perItem*int64(itemsOf(s))
}

func itemsOf(s *plan.Schedule) int { return len(s.Blocks) + len(s.Groups) + len(s.Links) }

// storedCopies is how many times a new schedule's texts are in memory as the journal and a snapshot take them.
const storedCopies = 5

// MemoryToStore estimates the most memory that storing a file's texts takes.
func MemoryToStore(file File) int64 {
	if file.archive() != nil { // a workbook holds a text once, however many cells show it
		return storedCopies * plan.MaxContent
	}
	return storedCopies * file.size()
}

// readCost is the memory that reading a format takes, with the schedule that it gives and beside the file itself.
// A task of ten bytes takes as much as one of a thousand, so the marks that open tasks, cells or elements count too.
type readCost struct {
	fixed   int64 // for what a small file may stand for: calendars' exceptions and clocks, or a sheet's gaps
	perByte int64 // once unzipped
	marks   []markCost
}

type markCost struct {
	mark string
	each int64
	most int // more than so many are refused; 0 for no limit
}

// A calendar of two exceptions far apart has a clock for every day between them. A schedule can hold only so many.
const (
	longCalendar  = 10 * mib
	longCalendars = plan.MaxCalendarYears/(plan.LastYear-plan.FirstYear) + 1
)

var readCosts = map[string]readCost{
	formatCSV:     {fixed: 4 * mib, perByte: 3, marks: []markCost{{"\n", 1500, intake.MaxTasks}, {",", 24, 0}, {";", 24, 0}, {"\t", 24, 0}, {"|", 24, 0}}},
	formatXLSX:    {fixed: 64 * mib, perByte: 20},
	formatMPP:     {fixed: longCalendars * longCalendar, perByte: 30},
	formatMSPDI:   {fixed: 64 * mib, perByte: 2, marks: []markCost{{"<Task", 1500, intake.MaxTasks}, {"<", 120, 0}, {"=", 120, 0}, {"/>", 250, 0}, {"<Calendar", longCalendar, longCalendars}}},
	formatGan:     {fixed: 16 * mib, perByte: 4, marks: []markCost{{"<task", 1500, intake.MaxTasks}, {"<", 250, 0}, {"=", 120, 0}}},
	formatXER:     {fixed: longCalendars * longCalendar, perByte: 4, marks: []markCost{{"%R", 1500, 0}, {"\t", 24, 0}}},
	formatP6XML:   {fixed: longCalendars * longCalendar, perByte: 3, marks: []markCost{{"<Activity>", 1500, intake.MaxTasks}, {"<", 400, 0}, {"=", 120, 0}}},
	formatMermaid: {fixed: 16 * mib, perByte: 10, marks: []markCost{{"\n", 2000, plan.MaxBlocks}}},
	formatPSPLIB:  {fixed: 4 * mib, perByte: 20, marks: []markCost{{"\n", 1000, intake.MaxTasks}}},
	formatBackup:  {fixed: 128 * mib, perByte: 4, marks: []markCost{{"{", 400, 0}, {`"DayLength"`, longCalendar, 2 * longCalendars}}},
	formatICS:     {fixed: 16 * mib, perByte: 4, marks: []markCost{{"\n", 200, 0}}},
}

// MemoryToRead estimates the most memory that Read takes for a file.
func MemoryToRead(file File, options Options) int64 {
	source, err := identify(file, options)
	if err != nil { // Read will refuse it as soon
		return int64(len(file.Data))
	}
	cost := readCosts[source.format]
	total := cost.fixed + cost.perByte*file.size()
	for _, m := range cost.marks {
		count := bytes.Count(source.data, []byte(m.mark))
		if m.most > 0 {
			count = min(count, m.most)
		}
		total += m.each * int64(count)
	}
	return total
}
