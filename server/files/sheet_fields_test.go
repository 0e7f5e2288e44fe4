package files_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/files"
)

// fieldListing has a line for each custom field: its name, type and choices, then each block's value.
func fieldListing(a *layout.Analysis) string {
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
	same(t, "fields", fieldListing(imported.Current), want)
	says(t, worded(imported.Warnings), "not read: M, T, W.")

	for _, format := range []string{"csv", "xlsx"} {
		content, _ := export(t, format, files.Subject{Analysis: imported.Current, Origin: origin})
		same(t, format, fieldListing(read(t, content, files.Options{}).Current), want)
	}
}

func TestAHeadingMayDeclareACustomField(t *testing.T) {
	a := read(t, "Task,Days,Owner [text],\"Risk [choice: low, high]\"\nA,1,12,extreme", files.Options{}).Current
	same(t, "fields", fieldListing(a), "Owner text[]|12\nRisk choice[low high extreme]|extreme")

	_, err := tryRead("Task,Days,Area [number]\nA,1,large", files.Options{})
	refused(t, err, plan.Invalid, "Line 2", "large")
}

func TestTheCallerSaysWhichColumnsAreFieldsAndMoney(t *testing.T) {
	a := read(t, "Task,Days,Owner,Heart rate,Deal,Secret\nA,1,Ada,80,900,x", files.Options{
		Columns: []string{"custom=Owner", "custom=Heart rate", "money=Deal", "ignore=Secret"},
	}).Current
	same(t, "fields", fieldListing(a), "Owner text[]|Ada\nHeart rate number[]|80\nDeal number[] money|900")
}

func TestNumbersUnderUnknownHeadingsAreKeptFromViewers(t *testing.T) {
	a := read(t, "Feladat,Kezdés,Vége,Költség\nSketch,2027-03-01,2027-03-03,900", files.Options{}).Current
	same(t, "fields", fieldListing(a), "Költség number[] money|900")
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
	same(t, "fields", fieldListing(read(t, data.String(), files.Options{}).Current),
		"Signed date[]|2027-03-01\nDeal number[] money|900\nShare text[]|7%\nCount number[]|46447")
}

func TestAnAssigneesAddressStaysPrivate(t *testing.T) {
	imported := read(t, "Task,Days,Assignee,Assignee Email\nA,1,Ada,ada@example.com", files.Options{})
	same(t, "fields", fieldListing(imported.Current), "")
	same(t, "address", imported.Private[plan.RefOf(imported.Current.Members[1])], "ada@example.com")
}

// inputs has a line for each block: how it is planned, its work and actual work in minutes, its costs in cents, its priority and whether it is inactive.
func inputs(a *layout.Analysis) string {
	var lines []string
	for _, id := range a.Outline().BlocksIn(0) {
		b := a.Blocks[id]
		lines = append(lines, fmt.Sprintf("%s %s %d %d %d %d %d %t", b.Label, plan.PlanningNames[b.Planning], b.Work, b.ActualWork, b.FixedCost, b.ActualCost, b.Priority, b.Inactive))
	}
	return strings.Join(lines, "\n")
}

func TestWorkCostsAndPrioritiesComeInAndSurviveAnExport(t *testing.T) {
	const sheet = "Task;Level;Duration;Work;Actual Work;Resource Names;Cost;Actual Cost;Priority;Active;% Complete\n" +
		"Lot;1;;;;;1 600,50 €;;;Yes\nA;2;;80 hrs;;Ada,Noor;1 200,50 €;;High;Yes\nB;2;3 days;10,5 hrs;2 hrs;Ada;300 €;120 €;Medium;Yes;40%\nC;1;1 day;;;Noor;;;Low;No\n"
	const want = "A work 4800 0 120050 0 700 false\nB duration 630 120 30000 12000 0 false\nC duration 0 0 0 0 300 true"
	a := read(t, sheet, files.Options{}).Current
	same(t, "inputs", inputs(a), want)
	says(t, listing(a), "A 2027-03-01..2027-03-05 5d")
	same(t, "currency and total", fmt.Sprint(a.Settings.Currency, " ", int64(cost.Total(a))), "EUR 160050")

	for _, format := range []string{"csv", "xlsx"} {
		content, _ := export(t, format, files.Subject{Analysis: a, Origin: origin})
		back := read(t, content, files.Options{}).Current
		same(t, format, inputs(back), want)
		same(t, format+" dates", listing(back), listing(a))
		same(t, format+" total", fmt.Sprint(back.Settings.Currency, " ", int64(cost.Total(back))), "EUR 160050")
		same(t, format+" merged back", len(plan.Diff(a.Schedule, amend(t, content, a, a).After.Schedule)), 0)
	}
}

func TestAComputedTotalIsNeverReadBack(t *testing.T) {
	a := read(t, "Task,Days,Work,Owner\nA,2,,Ada\nB,1,4h,", files.Options{}).Current
	var rate edit.UpdateMember
	if err := json.Unmarshal([]byte(`{"member": "Ada", "rate": "600/d"}`), &rate); err != nil {
		t.Fatal(err)
	}
	a = resolve(t, a, rate)
	content, _ := export(t, "csv", files.Subject{Analysis: a, Origin: origin})
	says(t, content, ",16h,", ",1200")
	for _, sheet := range []string{content, strings.Replace(content, "palmaplan", "mark", 1)} {
		back := read(t, sheet, files.Options{}).Current
		same(t, "inputs", inputs(back), "A duration 0 0 0 0 0 false\nB duration 240 0 0 0 0 false")
		same(t, "a field of costs", strings.Contains(fieldListing(back), "1200"), false)
	}
}

func TestWhatIsNoCostOrWorkOrPriorityIsKeptAsItIs(t *testing.T) {
	a := read(t, "Task,Days,Cost,Effort,Priority\nA,1,900,3,1\nB,1,to be quoted,5,2", files.Options{}).Current
	same(t, "inputs", inputs(a), "A duration 0 0 0 0 0 false\nB duration 0 0 0 0 0 false")
	same(t, "fields", fieldListing(a), "Cost 2 text[] money|900|to be quoted\nEffort number[]|3|5\nPriority 2 number[]|1|2")

	_, err := tryRead("name,duration,palmaplan,fixed_cost\nA,1,s1@1,a lot", files.Options{})
	refused(t, err, plan.Invalid, "Line 2", "a lot")
}

func TestColumnsBeyondWhatAScheduleHoldsAreNamed(t *testing.T) {
	sheet := "Task,Days"
	for i := range plan.MaxFields + 1 {
		sheet += fmt.Sprint(",Remark number ", i)
	}
	imported := read(t, sheet+"\nA,1"+strings.Repeat(",text", plan.MaxFields+1), files.Options{})
	same(t, "fields", len(imported.Current.Settings.Fields), plan.MaxFields)
	says(t, worded(imported.Warnings), fmt.Sprint("not read: Remark number ", plan.MaxFields, "."))
}
