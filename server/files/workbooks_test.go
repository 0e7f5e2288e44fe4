package files_test

import (
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
)

func TestAWorkbookGivesItsDatesOutlineAndMergedCells(t *testing.T) {
	for name, shape := range map[string]func(f *excelize.File) error{
		"outline": func(f *excelize.File) error { return f.SetRowOutlineLevel("Plan", 5, 1) },
		"indent": func(f *excelize.File) error {
			style, _ := f.NewStyle(&excelize.Style{Alignment: &excelize.Alignment{Indent: 2}})
			return f.SetCellStyle("Plan", "B5", "B5", style)
		},
		"merged": func(f *excelize.File) error {
			_ = f.SetSheetCol("Plan", "A3", &[]any{"Phase", "Lot"})
			_ = f.SetCellValue("Plan", "B4", nil)
			return f.MergeCell("Plan", "A4", "A5")
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := excelize.NewFile()
			_, _ = f.NewSheet("Plan")
			_ = f.SetCellValue("Sheet1", "A1", "Read me")
			_ = f.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(true)})
			for cell, row := range map[string][]any{"B1": {"Title"}, "B3": {"Task", "Start", "End"}, "B4": {"Lot"}, "B5": {"A", 44985, 44989}} {
				_ = f.SetSheetRow("Plan", cell, &row)
			}
			if err := shape(f); err != nil {
				t.Fatal(err)
			}
			data, _ := f.WriteToBuffer()
			imported := read(t, data.String(), files.Options{})
			same(t, "blocks", listing(imported.Current), "Lot > A 2027-03-01..2027-03-05 5d")
			says(t, worded(imported.Warnings), "Sheet1")
		})
	}
}

// streamed writes a row under its headings, with formulas left as a script leaves them.
func streamed(t *testing.T, third string, last func(f *excelize.File) excelize.Cell) string {
	f := excelize.NewFile()
	stream, err := f.NewStreamWriter("Sheet1")
	if err != nil || stream.SetRow("A1", []any{"Task", "Start", third}) != nil || stream.SetRow("A2", []any{"A", 46447, last(f)}) != nil || stream.Flush() != nil {
		t.Fatal("the workbook was not written")
	}
	data, _ := f.WriteToBuffer()
	return data.String()
}

func TestADurationIsReadAsItsCellShowsIt(t *testing.T) {
	for format, want := range map[string]string{"[h]:mm": "1.5d", `0.0" weeks"`: "2.5d", "0.00": "4h"} {
		content := streamed(t, "Duration", func(f *excelize.File) excelize.Cell {
			style, _ := f.NewStyle(&excelize.Style{CustomNumFmt: &format})
			return excelize.Cell{StyleID: style, Value: 0.5}
		})
		a := read(t, content, files.Options{}).Current
		same(t, format, a.Clock(0).Text(a.Blocks[1].Duration), want)
	}
}

func TestAFormulaWithNoResultIsRefused(t *testing.T) {
	content := streamed(t, "End", func(*excelize.File) excelize.Cell { return excelize.Cell{Formula: "B2+4"} })
	says(t, listing(read(t, content, files.Options{}).Current), "0d") // its result is an empty text
	_, err := tryRead(rezipped(t, content, "xl/worksheets/sheet1.xml", func(text string) string { return strings.ReplaceAll(text, ` t="str"`, "") }), files.Options{})
	refused(t, err, plan.Invalid, "Line 2", "“End”", "=B2+4", "save it again")
}

func TestHeadingsMayTakeTwoRows(t *testing.T) {
	content := workbookOf(t, [][]any{{"Task", "Planned", nil, "Owner"}, {nil, "Start", "End", "Days"}, {"A", 46447, 46449, 3}})
	same(t, "blocks", listing(read(t, content, files.Options{}).Current), "A 2027-03-01..2027-03-03 3d")
}
