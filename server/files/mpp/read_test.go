package mpp_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/mpp"
	"github.com/palmaplan/palmaplan/server/files/project"
)

var allVersions = []int{9, 12, 14}

func tryRead(data []byte) (*intake.Imported, error) {
	return files.Read(files.File{Name: "plan.mpt", Data: data}, files.Options{Today: today})
}

func (d *draft) imported(t *testing.T) *intake.Imported {
	t.Helper()
	imported, err := tryRead(d.file())
	if err != nil {
		t.Fatal(err)
	}
	return imported
}

func (d *draft) records(t *testing.T) *project.File {
	t.Helper()
	file, err := mpp.Records(t.Context(), d.file())
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// set changes some cells of a row of the sample.
func (d *draft) set(table string, row int, changes cells) { maps.Copy(d.tables[table][row], changes) }

// The rows of the sample's tasks, and their places once read.
const (
	designRow, buildRow = 3, 5
	design, build       = 2, 3
)

func TestEveryVersionGivesTheScheduleWhateverTheOrderOfItsFields(t *testing.T) {
	for _, version := range allVersions {
		for seed := range uint64(5) {
			a := sample(version, seed).imported(t).Current
			recomputed := a.Recompute()
			var blocks []string
			for id, b := range a.Blocks {
				if b != nil {
					blocks = append(blocks, fmt.Sprint(b.Label, " ", recomputed.Dates[id], " ", b.Progress.Percent(), b.Pauses, b.Notes))
				}
			}
			same(t, fmt.Sprint("blocks of MPP", version), blocks, []string{
				"Design {2027-03-01T08:00 2027-03-02T17:00} 100 []Café",
				"Build {2027-03-05T08:00 2027-03-15T17:00} 0 [{960 960}]",
				"Готово 🎉 {2027-03-15T17:00 2027-03-15T17:00} 0 []",
			})
			same(t, "names", []string{a.Settings.Name, a.Groups[1].Name, a.Members[1].Name}, []string{"Überbau", "阶段", "Zoë"})
			same(t, "links", plan.Live(a.Links), 2)
		}
	}
}

func TestWorkCostsBaselinesAndCustomFieldsAreRead(t *testing.T) {
	for _, version := range allVersions {
		file := sample(version, 1).records(t)
		task := file.Tasks[design]
		same(t, "work and fixed cost", []float64{orZero(task.Work), float64(task.FixedCost)}, []float64{960, 12_345})
		baseline := task.Baseline[0]
		same(t, "baseline", fmt.Sprintln(date(baseline.Finish), orZero(baseline.Duration), baseline.Cost), "2027-03-01T17:00 480 40000\n")
		same(t, "values", task.ExtendedAttribute, []project.FieldValue{
			{FieldID: 188743731, Value: "North"}, {FieldID: 188743767, Value: "2.5"}, {FieldID: 188743752, Value: "1"},
		})
		same(t, "definition", file.ExtendedAttributes[0], project.FieldDefinition{FieldID: 188743731, FieldName: "Text1", Alias: "Lot"})
		zoe, concrete := file.Resources[0], file.Resources[1]
		same(t, "rates", fmt.Sprint(*zoe.Type, zoe.StandardRate, zoe.OvertimeRate, zoe.CostPerUse, zoe.CalendarUID), "1 50 75 1000 3")
		same(t, "material", fmt.Sprintln(*concrete.Type, concrete.StandardRate, concrete.MaterialLabel), "0 90 m³\n")
		same(t, "currency", file.CurrencyCode, "EUR")
	}
}

func TestRatesAndAvailabilityChangeOnTheirDates(t *testing.T) {
	const never = 1<<31 - 1
	rate := func(amount float64, end int) []byte { return pack(amount, 2, 0, 2*amount, 2, 0, 500.0, end) }
	units := func(start int, share float64) []byte { return pack(start, share*10_000, zeros(8)) }
	d := sample(14, 1)
	d.set(resources, 0, cells{
		62:  pack(2, zeros(12), rate(10, sinceEpoch(8, 8)-10), rate(12, never), rate(99, 1)), // the third is left from before
		276: pack(3, zeros(8), units(0, 1), units(sinceEpoch(8, 0), 0), units(sinceEpoch(15, 0), 0.5), units(never, 0)),
	})
	zoe := d.records(t).Resources[0]
	var got []string
	for _, r := range zoe.Rates.Rate {
		got = append(got, fmt.Sprint(date(r.RatesFrom), "..", date(r.RatesTo), " ", r.RateTable, r.StandardRate, r.OvertimeRate, r.CostPerUse))
	}
	for _, p := range zoe.AvailabilityPeriods.AvailabilityPeriod {
		got = append(got, fmt.Sprint(date(p.AvailableFrom), "..", date(p.AvailableTo), " ", p.AvailableUnits))
	}
	same(t, "periods", got, []string{"..2027-03-08T08:00 1 10 20 500", "2027-03-08T08:00.. 1 12 24 500", "..2027-03-07T23:59 1", "2027-03-15T00:00.. 0.5"})
}

func TestRecurringExceptionsAndWorkWeeksChangeTheHours(t *testing.T) {
	const monthlyByPosition, weekly = 5, 6
	d := sample(14, 1)
	d.set(calendars, 1, cells{8: pack(
		weekOf(map[int][]byte{6: hoursOf([2]int{22, 2})}), 2,
		exceptionOf(1, 31, weekly, [4]byte{1 << 2, 0, 2, 0}, "Every other Tuesday"),
		exceptionOf(1, 31, monthlyByPosition, [4]byte{1, 7, 1, 0}, "The second Thursday"),
		1, weekOf(map[int][]byte{1: hoursOf([2]int{9, 3})}), march(8), march(14), zeros(8), named("Short Monday"),
	)})
	clock := d.imported(t).Current.Clock(0)
	var hours []plan.Minutes
	for day := today; day < today+16; day++ {
		hours = append(hours, clock.WorkOn(day, day)/60)
	}
	same(t, "hours from 1 March", hours, []plan.Minutes{8, 0, 8, 8, 8, 2, 0, 3, 8, 8, 0, 8, 2, 0, 8, 0})
}

func TestTimephasedWorkFollowsTheHoursThatItsCalendarsShare(t *testing.T) {
	mornings := hoursOf([2]int{6, 4})
	for name, c := range map[string]struct {
		task, assignment cells
		want             []string // the start of each stretch
	}{
		"the project's":    {nil, cells{2: -65535}, []string{"03-05T08:00", "03-09T08:00", "03-11T08:00"}},
		"the resource's":   {nil, cells{20: at(4, 8)}, []string{"03-04T08:00", "03-09T08:00", "03-11T08:00"}},
		"both":             {cells{401: 1}, cells{21: at(31, 10), 49: curveOf(28, [2]int{2, 2}, [2]int{2, 6}, [2]int{9, 13})}, []string{"03-05T08:00", "03-09T08:00", "03-11T08:00"}},
		"the task's alone": {cells{401: 1, 399: true}, cells{21: at(31, 10)}, []string{"03-05T08:00", "03-11T08:00", "03-17T08:00"}},
		"in elapsed time":  {cells{181: uint16(8)}, nil, []string{"03-05T08:00", "03-06T00:00", "03-06T16:00"}},
		"on a Saturday too": {nil, cells{
			2: -65535, 41: true, 42: true, 49: pack(0), 50: curveOf(20, [2]int{10, 10}, [2]int{10, 18}, [2]int{18, 26}),
			87: pack(1, zeros(12), at(6, 9), at(6, 11)),
		}, []string{"03-05T08:00", "03-08T08:00", "03-09T08:00"}},
	} {
		d := sample(14, 2)
		d.set(calendars, 0, cells{8: weekOf(map[int][]byte{1: mornings, 2: mornings, 3: mornings, 4: mornings, 5: mornings})})
		d.set(assignments, 1, cells{2: 1})
		d.set(assignments, 1, c.assignment)
		d.set(tasks, buildRow, c.task)
		var starts []string
		for _, part := range d.records(t).Assignments[1].TimephasedData {
			starts = append(starts, date(part.Start)[len("2027-"):])
		}
		same(t, name, starts, c.want)
	}
}

func TestRanksOrderTheTasksAndANamelessUndatedRowIsBlank(t *testing.T) {
	d := sample(14, 1)
	d.tables[tasks] = []cells{
		{86: 1, 23: 1, 1145: 3.0, 249: uint16(1), 14: "Second", 35: at(1, 8), 36: at(1, 17)},
		{86: 2, 23: 2, 1145: 2.5, 249: uint16(1), 14: "First", 35: at(1, 8), 36: at(1, 17)},
		{86: 3, 23: 3, 1145: 4.0, 249: uint16(1)},
	}
	var labels []string
	for _, b := range d.imported(t).Current.Blocks[1:] {
		labels = append(labels, b.Label)
	}
	same(t, "blocks", labels, []string{"First", "Second"})
}

func TestAManualTaskHasTheDatesThatWereTyped(t *testing.T) {
	d := sample(14, 1)
	d.set(tasks, buildRow, cells{1280: true, 1279: true, 1283: at(22, 8), 1284: at(23, 17), 1288: 2 * tenthsPerDay, 1289: uint16(7)})
	read := d.records(t).Tasks
	task := read[build]
	same(t, "Build", fmt.Sprintln(task.Manual, *task.Active, date(task.Start), date(task.Finish), orZero(task.Duration)), "true true 2027-03-22T08:00 2027-03-23T17:00 960\n")
	same(t, "Design is active", bool(*read[design].Active), false)
}

func TestValuesChosenFromLookupTablesAreText(t *testing.T) {
	guid := func(n byte) [16]byte { return [16]byte{n} }
	d := sample(14, 1)
	d.tables[lookups] = []cells{
		{1: 11, 19: guid(1), 25: guid(8), 22: "Steel", 23: 2.0},
		{1: 12, 19: guid(2), 25: guid(8), 22: "Wood", 23: 1.0},
		{1: 13, 19: guid(3), 25: guid(9), 22: "EU"},
		{1: 14, 19: guid(4), 25: guid(9), 22: "FR", 13: 13},
	}
	d.set(tasks, buildRow, cells{
		54:  pack(uint16(0x0401), -1, guid(1), 0),
		57:  "Ёлки и палки", // as long as a reference, and with its mark
		417: pack(uint16(0x0701), 14, guid(4), 0),
	})
	file := d.records(t)
	same(t, "values", file.Tasks[build].ExtendedAttribute, []project.FieldValue{
		{FieldID: 188743734, Value: "Steel"}, {FieldID: 188743737, Value: "Ёлки и палки"}, {FieldID: 188744096, Value: "EU.FR"},
	})
	same(t, "choices", file.ExtendedAttributes[1].ValueList.Value, []project.ListedValue{{ID: 12, Value: "Wood"}, {ID: 11, Value: "Steel"}})
}

func TestNotesKeepTheirTextInAnyScript(t *testing.T) {
	const fonts = `{\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset134 \'cb\'ce;}{\f2\fcharset204 Arial;}}{\*\generator X;}`
	for rtf, want := range map[string]string{
		fonts + `\f1\'b8\'ba\'d4\'f0\f2\'c4\'e0\f0\'e9}`:                      "负责Даé",
		fonts + `{\f2\'c4}\'c4}`:                                              "ДÄ",
		fonts + `\uc1 Vi\u7879?t \u-10180?\u-8311?{\uc2\u233\'e9\'e9}.}`:      "Việt 🎉é.",
		fonts + "one\\par\r\ntwo\\tab\\{3\\}\\\\\\par}":                       "one\ntwo\t{3}\\",
		fonts + `a{\pict 0102}{\object{\*\objdata 03}}{\pict\bin2 }}}b}`:      "ab",
		fonts + `{\field{\*\fldinst HYPERLINK "x"}{\fldrslt the site}}\'}}}\`: "the site",
		`not RTF {\b}`: `not RTF {\b}`,
	} {
		d := sample(12, 1)
		d.set(tasks, designRow, cells{15: []byte(rtf)})
		same(t, rtf, d.records(t).Tasks[design].Notes, want)
	}
}

func TestAHyperlinkGivesItsAddress(t *testing.T) {
	d := sample(14, 1)
	d.set(tasks, buildRow, cells{215: pack(zeros(24), "The drawings", zeros(12), "drawings.pdf", zeros(12), "page 2")})
	same(t, "address", d.records(t).Tasks[build].HyperlinkAddress, "drawings.pdf")
}

func TestASubprojectIsOneBlockAndIsSaidToBeMissing(t *testing.T) {
	d := sample(14, 1)
	d.set(tasks, 1, cells{458: pack(0x800000), 92: true})
	imported := d.imported(t)
	same(t, "blocks", plan.Live(imported.Current.Blocks), 3)
	same(t, "warned", slices.ContainsFunc(imported.Warnings, func(m plan.Message) bool {
		return plan.Refuse(plan.Invalid, m).Error() == "Subprojects whose tasks are missing, because they are in other files; import each of those files on its own (1): Готово 🎉."
	}), true)
}

func TestOnlyAPasswordToOpenIsAnObstacle(t *testing.T) {
	const kinds, hash, code = 0x35400000, 0x35400004, 0x35400007
	for _, version := range allVersions {
		d := sample(version, 1)
		d.header = map[int][]byte{kinds: {1}, hash: pack("hash")}
		_, err := tryRead(d.file())
		refused(t, err, "needs a password")
		d.header = map[int][]byte{kinds: {2}, code: {0}}
		d.imported(t)
	}
	masked := sample(9, 1)
	masked.header = map[int][]byte{kinds: {2}, code: {0xAA}}
	streams := masked.streams()
	for path, content := range streams {
		for i := 0; i < len(content) && (strings.HasSuffix(path, "/Props") || strings.HasSuffix(path, "/FixedData")); i++ {
			content[i] ^= 0x55
		}
	}
	if _, err := tryRead(containerOf(streams)); err != nil {
		t.Error(err)
	}
}

func TestOtherBinaryFilesAreNamedForWhatTheyAre(t *testing.T) {
	for stream, want := range map[string]string{
		"\x01CompObj": "Project 98 or earlier", "WordDocument": "Word document", "Workbook": ".xls", "EncryptedPackage": "password-protected workbook",
		"PowerPoint Document": "not one that can be read",
	} {
		_, err := tryRead(containerOf(map[string][]byte{stream: []byte("MSProject.MPP8")}))
		refused(t, err, want)
	}
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	part, _ := writer.CreateHeader(&zip.FileHeader{Name: "mimetype"})
	_, _ = part.Write([]byte("application/vnd.oasis.opendocument.spreadsheet"))
	_ = writer.Close()
	_, err := tryRead(archive.Bytes())
	refused(t, err, ".ods")
}
