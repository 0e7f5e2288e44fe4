package files_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
)

// customFields has a line for each custom field: its name, type and choices, then each block's value.
func customFields(a *layout.Analysis) string {
	var lines []string
	for _, custom := range a.Settings.Fields {
		line := fmt.Sprint(custom.Name, " ", plan.FieldTypeNames[custom.Type], custom.Choices)
		if custom.Money {
			line += " money"
		}
		for _, id := range a.Outline().BlocksIn(0) {
			line += "|" + plan.FieldText(a.Blocks[id].Fields, custom.ID)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func TestUnreadColumnsBecomeCustomFieldsAndSurviveAnExport(t *testing.T) {
	const sheet = "Task,Days,Site,Area,Signed,Permit,Risk,Room,Seen,Daily rate,Quote,M,T,W,Blank\n" +
		"A,1,=North,12.50,2027-01-20,yes,high,007,2027-01-20 10:30,600,\"1 200 €\",x,,,\n" +
		"B,1,none,-3,,no,low,12,,,,,x,,\n" +
		"C,1,Été,n/a,20 Feb 2027,x,High,,,,,,,x,\n" +
		"D,1,,,,,low,,,,,,,,\nE,1,,,,,low,,,,,,,,\nF,1,,,,,high,,,,,,,,\n"
	const want = "Site text[]|=North|none|Été|||\nArea number[]|12.5|-3||||\nSigned date[]|2027-01-20||2027-02-20|||\nPermit yes/no[]|yes||yes|||\n" +
		"Risk choice[high low]|high|low|high|low|low|high\nRoom text[]|007|12||||\nSeen text[]|2027-01-20 10:30|||||\n" +
		"Daily rate number[] money|600|||||\nQuote text[] money|1 200 €|||||"
	imported := read(t, sheet, files.Options{})
	same(t, "fields", customFields(imported.Current), want)
	says(t, worded(imported.Warnings), "not read: M, T, W.")

	for _, format := range []string{"csv", "xlsx"} {
		content, _ := export(t, format, files.Subject{Analysis: imported.Current, Origin: origin})
		same(t, format, customFields(read(t, content, files.Options{}).Current), want)
	}
}

func TestAHeadingMayDeclareACustomField(t *testing.T) {
	a := read(t, "Task,Days,Owner [text],\"Risk [choice: low, high]\"\nA,1,12,extreme", files.Options{}).Current
	same(t, "fields", customFields(a), "Owner text[]|12\nRisk choice[low high extreme]|extreme")

	_, err := tryRead("Task,Days,Area [number]\nA,1,large", files.Options{})
	refused(t, err, plan.Invalid, "Line 2", "large")
}

func TestTheCallerSaysWhichColumnsAreFieldsAndMoney(t *testing.T) {
	a := read(t, "Task,Days,Owner,Heart rate,Deal,Secret\nA,1,Ada,80,900,x", files.Options{
		Columns: []string{"custom=Owner", "custom=Heart rate", "money=Deal", "ignore=Secret"},
	}).Current
	same(t, "fields", customFields(a), "Owner text[]|Ada\nHeart rate number[]|80\nDeal number[] money|900")
}

func TestNumbersUnderUnknownHeadingsAreKeptFromViewers(t *testing.T) {
	a := read(t, "Feladat,Kezdés,Vége,Költség\nSketch,2027-03-01,2027-03-03,900", files.Options{}).Current
	same(t, "fields", customFields(a), "Költség number[] money|900")
}

func TestACellsFormatTellsDatesAndMoney(t *testing.T) {
	f := excelize.NewFile()
	_ = f.SetSheetRow("Sheet1", "A1", &[]any{"Task", "Days", "Signed", "Deal", "Share", "Count"})
	_ = f.SetSheetRow("Sheet1", "A2", &[]any{"A", 1, 46447, 900, 0.07, 46447})
	for cell, format := range map[string]string{"C2": `[$-409]d\-mmm\-yy`, "D2": `#,##0\ [$€-40C]`, "E2": "0%"} {
		style, _ := f.NewStyle(&excelize.Style{CustomNumFmt: &format})
		_ = f.SetCellStyle("Sheet1", cell, cell, style)
	}
	data, _ := f.WriteToBuffer()
	same(t, "fields", customFields(read(t, data.String(), files.Options{}).Current),
		"Signed date[]|2027-03-01\nDeal number[] money|900\nShare text[]|7%\nCount number[]|46447")
}

func TestAnAssigneesAddressStaysPrivate(t *testing.T) {
	imported := read(t, "Task,Days,Assignee,Assignee Email\nA,1,Ada,ada@example.com", files.Options{})
	same(t, "fields", customFields(imported.Current), "")
	same(t, "address", imported.Private[plan.RefOf(imported.Current.Members[1])], "ada@example.com")
}
