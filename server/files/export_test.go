package files_test

import (
	"encoding/csv"
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
)

func hostile(t *testing.T) files.Subject {
	a := read(t, cleanTable, files.Options{}).Current
	return files.Subject{Origin: origin, Analysis: resolve(t, a,
		edit.UpdateBlock{Block: "Build", Label: new("=cmd|'/c calc'!A1"), BlockDetails: edit.BlockDetails{Notes: new("@SUM(1)"), Tags: &[]string{"+1"}}},
		edit.UpdateBlock{Block: "Go", Label: new("</text><script>: 設計")}, edit.UpdateGroup{Group: "Lot", Name: new("-2+3")})}
}

func TestNoCellOfACSVIsAFormula(t *testing.T) {
	content, _ := export(t, "csv", hostile(t))
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(content, "\ufeff"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	same(t, "the first row", strings.Join(rows[2][:7], ","), "b1,Étude,'-2+3,2027-03-01,2027-03-05,5,")
	for _, row := range rows {
		for _, cell := range row {
			if cell != "" && strings.ContainsAny(cell[:1], "=+-@") {
				t.Errorf("%q would be run", cell)
			}
		}
	}
}

func TestNoTextIsAFormulaWhereSemicolonsSeparateCells(t *testing.T) {
	const notes = "a;=1+1;'=2\n=3\n- a bullet"
	subject := hostile(t)
	subject.Analysis = resolve(t, subject.Analysis, edit.UpdateBlock{Block: "b1", BlockDetails: edit.BlockDetails{Notes: new(notes)}})
	for _, format := range []string{"csv", "xlsx"} {
		content, _ := export(t, format, subject)
		same(t, format, read(t, content, files.Options{}).Current.Blocks[1].Notes, notes)
		if format == "csv" {
			says(t, content, "a;'=1+1;''=2\n'=3\n- a bullet")
		}
	}
}

func TestAWorkbookHasRealDatesAnOutlineAndAFrozenHeader(t *testing.T) {
	content, _ := export(t, "xlsx", hostile(t))
	f, err := excelize.OpenReader(strings.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	serial, _ := f.GetCellValue("Plan", "D3", excelize.Options{RawCellValue: true})
	shown, _ := f.GetCellValue("Plan", "D3")
	level, _ := f.GetRowOutlineLevel("Plan", 3)
	panes, _ := f.GetPanes("Plan")
	formula, _ := f.GetCellFormula("Plan", "B4")
	label, _ := f.GetCellValue("Plan", "B4")
	same(t, "the sheet", fmt.Sprintln(serial, shown, level, panes.Freeze, panes.YSplit, formula == "", label), "46447 2027-03-01 1 true 1 true =cmd|'/c calc'!A1\n")
}

func TestALabelIsNeverMarkup(t *testing.T) {
	svg, _ := export(t, "svg", hostile(t))
	var drawing struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(svg), &drawing); err != nil {
		t.Fatal(err)
	}
	says(t, strings.Join(drawing.Texts, "\n"), "</text><script>: 設計")
	diagram, _ := export(t, "mermaid", hostile(t))
	says(t, diagram, "#60;/text#62;#60;script#62;#58; 設計 : milestone")
}

func TestAnExportSaysWhatItLeavesOut(t *testing.T) {
	for format, want := range map[string]string{"mermaid": "link left out", "mspdi": "tags and colours", "png": "no font", "pdf": "no font"} {
		subject := hostile(t)
		subject.Analysis = resolve(t, subject.Analysis, edit.UpdateBlock{Block: "b1", Label: new("Unassigned \u0378")})
		_, warnings := export(t, format, subject)
		says(t, warnings, want)
	}
	for _, format := range []string{"csv", "xlsx", "json", "svg", "png", "pdf"} {
		_, warnings := export(t, format, hostile(t))
		same(t, format, warnings, "")
	}
}

func TestAFilterKeepsOtherBlocksOut(t *testing.T) {
	subject := hostile(t)
	subject.Filter = "etude"
	for _, format := range []string{"csv", "ics", "svg"} {
		content, _ := export(t, format, subject)
		same(t, format, [2]bool{strings.Contains(content, "Étude"), strings.Contains(content, "calc")}, [2]bool{true, false})
	}
	format, _ := files.FormatNamed("json")
	_, err := format.Write(t.Context(), io.Discard, subject)
	refused(t, err, plan.Invalid, "whole schedule")
}

func TestAnEmptyScheduleExportsInEveryFormat(t *testing.T) {
	for _, format := range strings.Fields("csv xlsx mspdi mermaid ics json analysis svg png pdf") {
		content, _ := export(t, format, files.Subject{Analysis: layout.Analyze(plan.New("Empty", today))})
		same(t, format+" has content", content != "", true)
	}
}
