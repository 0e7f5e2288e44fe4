package files_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/files"
)

func nested(name string, elements ...string) string { return element(name, strings.Join(elements, "")) }

func hoursOf(name string, hours float64) string {
	return element(name, fmt.Sprintf("PT%gH0M0S", hours))
}

func march(name, dayAndTime string) string { return element(name, "2027-03-"+dayAndTime+":00") }

// unfinished is an automatic task from 1 March with no stored finish.
func unfinished(name rune, hours float64, elements ...string) string {
	return nested("Task", element("UID", name), element("Name", string(name)), march("Start", "01T08:00"), hoursOf("Duration", hours), strings.Join(elements, ""))
}

// resourceXML has the calendar of its own UID, if there is one.
func resourceXML(uid int, name string, elements ...string) string {
	return nested("Resource", element("UID", uid), element("Name", name), element("CalendarUID", uid), strings.Join(elements, ""))
}

func assignmentXML(task rune, resource int, hours float64, elements ...string) string {
	return nested("Assignment", element("TaskUID", task), element("ResourceUID", resource), hoursOf("Work", hours), strings.Join(elements, ""))
}

func staffed(resources []string, assignments ...string) string {
	return nested("Resources", resources...) + nested("Assignments", assignments...)
}

// calendarsXML gives the standard calendar the UID 1, before some others.
func calendarsXML(others ...string) string {
	standard := nested("Calendar", element("UID", 1), element("Name", "Standard"), element("IsBaseCalendar", 1))
	return element("CalendarUID", 1) + nested("Calendars", standard, strings.Join(others, ""))
}

func derivedCalendar(uid int, elements ...string) string {
	return nested("Calendar", element("UID", uid), element("BaseCalendarUID", 1), strings.Join(elements, ""))
}

func exceptionXML(first, last string, elements ...string) string {
	period := nested("TimePeriod", march("FromDate", first+"T00:00"), march("ToDate", last+"T23:59"))
	return nested("Exceptions", nested("Exception", period, element("Type", 1), strings.Join(elements, "")))
}

func stretchXML(from, to string, hours float64) string {
	return nested("TimephasedData", element("Type", 1), march("Start", from), march("Finish", to), hoursOf("Value", hours))
}

var offOnWednesdays = nested("WeekDays", nested("WeekDay", element("DayType", 4), element("DayWorking", 0)))

// priced gives each block's days, hours of work and cost: "A 03-01..03-05 40h 2000".
func priced(a *layout.Analysis) string {
	var lines []string
	for _, id := range a.Outline().BlocksIn(0) {
		b := a.Blocks[id]
		start, end := a.Moments(id)
		amount := money.Text(cost.OfBlock(a.Schedule, b).Cost, a.Settings.Currency)
		lines = append(lines, fmt.Sprintf("%s %s..%s %gh %s", b.Label, start.String()[5:], end.String()[5:], float64(a.WorkOf(b).Work)/60, amount))
	}
	return strings.Join(lines, ", ")
}

// withCopy checks a file, then what our export of it reads back as.
func withCopy(t *testing.T, content string, check func(t *testing.T, a *layout.Analysis)) {
	t.Helper()
	imported := read(t, content, files.Options{}).Current
	t.Run("imported", func(t *testing.T) { check(t, imported) })
	exported, _ := export(t, "mspdi", files.Subject{Analysis: imported})
	t.Run("exported", func(t *testing.T) { check(t, read(t, exported, files.Options{}).Current) })
}

func TestATaskLastsAsLongAsItsResourcesNeed(t *testing.T) {
	ada := []string{resourceXML(2, "Ada"), resourceXML(3, "Noor")}
	ownCalendar := nested("Calendar", element("UID", 9), element("Name", "Site"), element("IsBaseCalendar", 1), exceptionXML("02", "02"))
	mornings := nested("WorkingTimes", nested("WorkingTime", element("FromTime", "08:00:00"), element("ToTime", "12:00:00")))
	away := calendarsXML(derivedCalendar(2, exceptionXML("03", "04")), ownCalendar)
	split := stretchXML("01T08:00", "02T17:00", 16) + stretchXML("03T08:00", "05T17:00", 0) + stretchXML("08T08:00", "10T17:00", 24)
	for name, c := range map[string]struct {
		calendars, task string
		assignments     []string
		want            string
	}{
		"days off":       {away, "", []string{assignmentXML('A', 2, 40)}, "03-01..03-09 40h"},
		"a week":         {calendarsXML(derivedCalendar(2, offOnWednesdays)), "", []string{assignmentXML('A', 2, 40)}, "03-01..03-08 40h"},
		"shorter days":   {calendarsXML(derivedCalendar(2, exceptionXML("01", "02", element("DayWorking", 1), mornings))), "", []string{assignmentXML('A', 2, 40)}, "03-01..03-08 40h"},
		"both calendars": {away, element("CalendarUID", 9), []string{assignmentXML('A', 2, 40)}, "03-01..03-10 40h"},
		"only the task's": {
			away, element("CalendarUID", 9) + element("IgnoreResourceCalendar", 1), []string{assignmentXML('A', 2, 40)}, "03-01..03-08 40h",
		},
		"a fixed duration": {away, element("Type", 1), []string{assignmentXML('A', 2, 24)}, "03-01..03-05 24h"},
		"the last to end":  {away, "", []string{assignmentXML('A', 2, 8), assignmentXML('A', 3, 20, element("Units", 0.5))}, "03-01..03-05 28h"},
		"a delay":          {"", "", []string{assignmentXML('A', 2, 40, element("Delay", 9600))}, "03-01..03-09 40h"},
		"levelled":         {"", "", []string{assignmentXML('A', 2, 8), assignmentXML('A', 3, 32, element("LevelingDelay", 9600))}, "03-01..03-08 40h"},
		"overtime":         {away, "", []string{assignmentXML('A', 2, 48, hoursOf("OvertimeWork", 8))}, "03-01..03-09 48h"},
		"front loaded":     {away, "", []string{assignmentXML('A', 2, 24, element("WorkContour", 2)), assignmentXML('A', 3, 8)}, "03-01..03-09 32h"},
		"a split":          {"", "", []string{assignmentXML('A', 2, 40, split)}, "03-01..03-10 40h"},
		"a split alone":    {"", "", []string{assignmentXML('A', -65535, 40, split)}, "03-01..03-10 0h"},
		"stale units":      {away, "", []string{assignmentXML('A', 2, 10)}, "03-01..03-09 10h"},
		"nobody":           {"", hoursOf("Work", 12), nil, "03-01..03-05 12h"},
	} {
		t.Run(name, func(t *testing.T) {
			withCopy(t, projectXML(c.calendars+staffed(ada, c.assignments...), unfinished('A', 40, c.task)), func(t *testing.T, a *layout.Analysis) {
				same(t, "as read", priced(a), "A "+c.want+" 0")
				same(t, "recomputed", priced(a.Recompute()), "A "+c.want+" 0")
			})
		})
	}
}

func TestContouredWorkIsNamed(t *testing.T) {
	warningsFor := func(contour int) string {
		people := staffed([]string{resourceXML(2, "Ada")}, assignmentXML('A', 2, 24, element("WorkContour", contour)))
		return worded(read(t, projectXML(people, unfinished('A', 40)), files.Options{}).Warnings)
	}
	says(t, warningsFor(2), "spread evenly over the same time (1): A")
	same(t, "a flat contour is named", strings.Contains(warningsFor(0), "spread evenly"), false)
}

func TestAnImportedTaskGoesOnFollowingItsResources(t *testing.T) {
	calendars := calendarsXML(derivedCalendar(2, offOnWednesdays, exceptionXML("09", "09")), derivedCalendar(3))
	people := staffed([]string{resourceXML(2, "Ada"), resourceXML(3, "Noor")}, assignmentXML('A', 2, 16))
	withCopy(t, projectXML(calendars+people, unfinished('A', 16, element("EffortDriven", 1))), func(t *testing.T, a *layout.Analysis) {
		same(t, "calendars", plan.Live(a.Calendars), 1)
		same(t, "absences", absences(a), "Ada 2027-03-09..2027-03-09;")
		same(t, "moved", priced(resolve(t, a, edit.MovePeriods{Blocks: []string{"A"}, To: "2027-03-08"})), "A 03-08..03-11 16h 0")
		same(t, "helped", priced(resolve(t, a, edit.Assign{Blocks: []string{"A"}, Member: "Noor"})), "A 03-01..03-01 16h 0")
	})
}

func TestNoDurationIsTakenFromTheFinishOfAnAutomaticTask(t *testing.T) {
	wrongFinish := march("Finish", "19T17:00")
	content := projectXML(staffed([]string{resourceXML(2, "Ada")}, assignmentXML('B', 2, 16)),
		unfinished('A', 16, wrongFinish), unfinished('B', 16, wrongFinish), unfinished('C', 16, wrongFinish, manual))
	imported := read(t, content, files.Options{})
	same(t, "recomputed", priced(imported.Current.Recompute()), "A 03-01..03-02 0h 0, B 03-01..03-02 16h 0, C 03-01..03-19 0h 0")
	says(t, worded(imported.Warnings), "worked out again (1): A", "when they move (1): B", "dates were kept (1): C")
}

func TestFractionsOfAMinuteAddUpAlongLinks(t *testing.T) {
	task := func(name rune, start, link string) string {
		return nested("Task", element("UID", name), element("Name", string(name)), element("Start", "2027-03-01T"+start), element("Duration", "PT1H0M36S"), link)
	}
	content := projectXML("", task('A', "08:00:00", ""), task('B', "09:00:36", following('A')), task('C', "10:01:12", following('B')))
	same(t, "finish", read(t, content, files.Options{}).Current.Recompute().Extent().End.String(), "2027-03-01T11:01")
}

func TestWorkLessThanItsUnitsIsSpreadOverAFixedDuration(t *testing.T) {
	withCopy(t, sample(t, "work-less-than-units.xml"), func(t *testing.T, a *layout.Analysis) {
		same(t, "work", priced(a), "Review 03-01..03-12 8h 0, Audit 03-01..03-12 8h 0")
		same(t, "overloads", len(workload.Overloads(a)), 0)
	})
}

func rateXML(table int, from string, rate float64) string {
	return nested("Rate", element("RatesFrom", from+":00"), element("RateTable", table), element("StandardRate", rate))
}

func TestCostsFollowFromRatesAndNeverFromTotals(t *testing.T) {
	const always = "1984-01-01T00:00"
	fifty := element("StandardRate", 50)
	material := element("Type", 0)
	for name, c := range map[string]struct{ resource, assignment, task, want string }{
		"a rate":      {fifty, "", "", "40h 2000"},
		"overtime":    {fifty + element("OvertimeRate", 80), hoursOf("Work", 48) + hoursOf("OvertimeWork", 8), "", "48h 2640"},
		"per use":     {fifty + element("CostPerUse", 1250), "", "", "40h 2012.50"},
		"a salary":    {element("StandardRate", 80000.0/2080) + element("StandardRateFormat", 7), "", "", "40h 1538.46"},
		"a rise":      {element("StandardRate", 999) + nested("Rates", rateXML(0, always, 50), rateXML(0, "2027-03-04T08:00", 60)), "", "", "40h 2160"},
		"one at noon": {nested("Rates", rateXML(0, always, 50), rateXML(0, "2027-03-04T13:00", 60)), "", "", "40h 2120"},
		"table C":     {fifty + nested("Rates", rateXML(2, always, 70)), element("CostRateTable", 2), "", "40h 2800"},
		"a material":  {material + element("StandardRate", 12.5), hoursOf("Work", 2.5), "", "0h 31.25"},
		"at a rate":   {material + fifty, element("Units", 2) + element("RateScale", 3) + hoursOf("Work", 10), "", "0h 500"},
		"an expense":  {material + element("IsCostResource", 1), element("Cost", 45050), "", "0h 450.50"},
		"fixed":       {fifty, "", element("FixedCost", 30000) + element("FixedCostAccrual", 2), "40h 2300"},
	} {
		t.Run(name, func(t *testing.T) {
			people := staffed([]string{resourceXML(2, "Ada", c.resource)}, assignmentXML('A', 2, 40, element("Cost", 7), c.assignment))
			content := projectXML(people, unfinished('A', 40, element("Cost", 7), hoursOf("Work", 0), c.task))
			withCopy(t, content, func(t *testing.T, a *layout.Analysis) { same(t, "priced", priced(a), "A 03-01..03-05 "+c.want) })
			says(t, worded(read(t, content, files.Options{}).Warnings), "is not the one in the file (1): A")
		})
	}
}

func TestTheCurrencyAndTheBudgetComeIn(t *testing.T) {
	budget := staffed([]string{resourceXML(2, "Funds", element("IsCostResource", 1), element("IsBudget", 1))}, assignmentXML(0, 2, 0, element("BudgetCost", 900000)))
	for _, c := range [][3]string{{"JPY", "¥", "JPY 9000"}, {"GBP", "€", "EUR 900000"}, {"", "£", "GBP 900000"}, {"PLN", "zł", "PLN 900000"}} {
		content := projectXML(element("CurrencyCode", c[0])+element("CurrencySymbol", c[1])+budget, unfinished('A', 8))
		withCopy(t, content, func(t *testing.T, a *layout.Analysis) {
			same(t, "budget, in the minor unit", fmt.Sprint(a.Settings.Currency, " ", int64(a.Settings.Budget)), c[2])
			same(t, "members", plan.Live(a.Members), 0)
		})
	}
}

func TestActualWorkAndCostAreKeptWhereTheyWereEntered(t *testing.T) {
	underWay := func(hoursDone float64, actualCost, total int) string {
		people := staffed([]string{resourceXML(2, "Ada", element("StandardRate", 50))}, assignmentXML('A', 2, 40, hoursOf("ActualWork", hoursDone)))
		return projectXML(people, taskXML('A', 1, 5, march("ActualStart", "01T08:00"), element("PercentComplete", 40),
			element("ActualCost", actualCost*100), element("Cost", total*100)))
	}
	for content, want := range map[string]string{
		underWay(16, 800, 2000):  "16h recorded=false {200000 80000} entered=0",
		underWay(20, 1000, 2000): "20h recorded=true {200000 100000} entered=0",
		underWay(16, 1100, 2300): "16h recorded=false {230000 110000} entered=110000",
	} {
		withCopy(t, content, func(t *testing.T, a *layout.Analysis) {
			b := a.Blocks[1]
			work := a.WorkOf(b)
			same(t, "actuals", fmt.Sprintf("%dh recorded=%t %d entered=%d", work.Actual/60, work.Recorded, cost.OfBlock(a.Schedule, b), b.ActualCost), want)
		})
	}
}

func TestAnExpensePaidAheadIsSpent(t *testing.T) {
	travel := staffed([]string{resourceXML(2, "Travel", element("IsCostResource", 1))}, assignmentXML('A', 2, 0, element("Cost", 9000), element("ActualCost", 3000)))
	withCopy(t, projectXML(travel, taskXML('A', 1, 5, element("Cost", 9000), element("ActualCost", 3000))), func(t *testing.T, a *layout.Analysis) {
		same(t, "at first", cost.Of(a).Total, cost.Amounts{Cost: 90_00, Actual: 30_00})
		same(t, "once done", cost.Of(resolve(t, a, edit.UpdateProgress{Block: "A", Percent: new(100)})).Total, cost.Amounts{Cost: 90_00, Actual: 90_00})
	})
}

func TestASummaryKeepsItsOwnPeopleAndFixedCost(t *testing.T) {
	people := staffed([]string{resourceXML(2, "Ada", element("StandardRate", 50))}, assignmentXML('S', 2, 20, element("Units", 0.5)))
	withCopy(t, projectXML(people, taskXML('S', 1, 5, element("FixedCost", 30000)), taskXML('A', 1, 5, inner)), func(t *testing.T, a *layout.Analysis) {
		same(t, "blocks", plan.Live(a.Blocks), 1)
		same(t, "cost", cost.Total(a), 1300_00)
		longer := resolve(t, a, resize("A", "10d"))
		same(t, "cost of twice as long", cost.Of(longer).Groups[1].Cost, 2300_00)
		same(t, "cost of the member", cost.Of(longer).Members[1].Cost, 2000_00)
		same(t, "cost without her", cost.Total(resolve(t, a, edit.UpdateGroup{Group: "S", Members: &[]string{}})), 300_00)
		analysis, _ := export(t, "analysis", files.Subject{Analysis: longer})
		says(t, analysis, `"work_hours": 40`)
	})
	whole := nested("Task", element("UID", 0), element("OutlineLevel", 0), march("Start", "01T08:00"), march("Finish", "05T17:00"), element("FixedCost", 5000))
	same(t, "the project's own", cost.Total(read(t, projectXML("", whole, taskXML('A', 1, 5)), files.Options{}).Current), 50_00)
}

func TestAvailabilityGivesACapacityAndAbsences(t *testing.T) {
	period := func(from, to string, units float64) string {
		return nested("AvailabilityPeriod", element("AvailableFrom", from+"T00:00:00"), element("AvailableTo", to+"T23:59:00"), element("AvailableUnits", units))
	}
	ada := resourceXML(2, "Ada", nested("AvailabilityPeriods", period("1984-01-01", "2027-03-14", 0.5), period("2027-03-22", "2049-12-31", 0.5)))
	a := read(t, projectXML(staffed([]string{ada}, assignmentXML('A', 2, 8)), taskXML('A', 1, 1)), files.Options{}).Current
	same(t, "capacity", a.Members[1].Capacity, 50)
	same(t, "absences", absences(a), "Ada 2027-03-15..2027-03-21;")

	busy := read(t, projectXML(staffed([]string{ada}, assignmentXML('A', 2, 8)), taskXML('A', 16, 16)), files.Options{})
	same(t, "a task that Project leaves there", priced(busy.Current), "A 03-16..03-16 8h 0")
	says(t, worded(busy.Warnings), "availability varies")
}

func TestCustomFieldsKeepTheirNamesTypesAndChoices(t *testing.T) {
	const text1, text2, number1, cost1, date1, flag1, duration1, code1 = 188743731, 188743734, 188743767, 188743786, 188743945, 188743752, 188743783, 188744096
	defined := func(id int, elements ...string) string {
		return nested("ExtendedAttribute", element("FieldID", id), strings.Join(elements, ""))
	}
	listed := func(text string) string { return nested("Value", element("Value", text)) }
	code := func(id, parent int, text string) string {
		return nested("Value", element("ValueID", id), element("ParentValueID", parent), element("Value", text))
	}
	valued := func(id int, value any) string { return defined(id, element("Value", value)) }
	definitions := nested("OutlineCodes", nested("OutlineCode", element("FieldID", code1), nested("Values", code(1, 0, "EU"), code(2, 1, "FR")))) +
		nested("ExtendedAttributes", defined(text1, element("Alias", "Risk"), nested("ValueList", listed("Low"), listed("High"))),
			defined(text2, element("FieldName", "Texto2")), defined(number1, element("FieldName", "Número1")), defined(cost1, element("Alias", "Quote")))
	content := projectXML(definitions, taskXML('A', 1, 1, valued(text1, "High"), valued(number1, 2.5), valued(cost1, 123450), valued(date1, "2027-04-01T08:00:00"),
		valued(flag1, 1), valued(duration1, "PT16H0M0S"), nested("OutlineCode", element("FieldID", code1), element("ValueID", 2))))
	withCopy(t, content, func(t *testing.T, a *layout.Analysis) {
		var got []string
		for _, field := range a.Settings.Fields {
			got = append(got, fmt.Sprint(field.Name, " ", plan.FieldTypeNames[field.Type], field.Choices, field.Money, " ", plan.FieldText(a.Blocks[1].Fields, field.ID)))
		}
		same(t, "fields", strings.Join(got, "; "), "Risk choice[Low High] false High; Número1 number[] false 2.5; Quote number[] true 1234.5; "+
			"Date1 date[] false 2027-04-01; Flag1 yes/no[] false yes; Duration1 text[] false 2d; Outline Code1 choice[EU EU.FR] false EU.FR")
	})
}

func TestRecurringTasksAreASeriesAndPrioritiesAreKept(t *testing.T) {
	recurring := element("Recurring", 1)
	content := projectXML("", taskXML('A', 1, 1, element("Priority", 500)), taskXML('S', 1, 8, recurring),
		taskXML('B', 1, 1, inner, recurring, element("Priority", 1000)), taskXML('C', 8, 8, inner, recurring, element("Priority", 0)))
	withCopy(t, content, func(t *testing.T, a *layout.Analysis) {
		same(t, "priorities", [3]int32{a.Blocks[1].Priority, a.Blocks[2].Priority, a.Blocks[3].Priority}, [3]int32{0, 1000, 1})
		same(t, "left by deleting the series", priced(resolve(t, a, edit.DeleteSeries{Series: "C"})), "A 03-01..03-01 0h 0")
	})
}

func TestABaselineKeepsItsWorkAndCost(t *testing.T) {
	baseline := nested("Baseline", element("Number", 0), march("Start", "01T08:00"), march("Finish", "04T17:00"), hoursOf("Duration", 32), hoursOf("Work", 30), element("Cost", 120000))
	people := staffed([]string{resourceXML(2, "Ada", element("StandardRate", 50)), resourceXML(3, "Noor")},
		assignmentXML('A', 2, 40, hoursOf("ActualWork", 30)), assignmentXML('A', 3, 40))
	imported := read(t, projectXML(people, taskXML('A', 1, 5, baseline, element("PercentComplete", 40), march("ActualStart", "01T08:00"))), files.Options{})
	exported, _ := export(t, "mspdi", files.Subject{Analysis: imported.Current, Versions: saved(imported.Baselines...)})
	for _, version := range append(imported.Baselines, read(t, exported, files.Options{}).Baselines[0]) {
		old := layout.Analyze(version.Schedule)
		same(t, "baseline", priced(old), "A 03-01..03-04 30h 1200")
		same(t, "spent in it", cost.Of(old).Total.Actual, 0)
	}
}

func TestOurProjectXMLHoldsProgressInAssignments(t *testing.T) {
	a := read(t, "name,start,duration,progress,assignees\nDone,2027-03-01,2,100%,\nBegun,2027-03-01,5,40%,Ada\n", files.Options{}).Current
	content, _ := export(t, "mspdi", files.Subject{Analysis: a})
	_, assignments, _ := strings.Cut(strings.Join(strings.Fields(content), ""), "<Assignments>")
	placeholder, ada, _ := strings.Cut(assignments, "</Assignment>")
	says(t, placeholder, element("ResourceUID", -65535), march("ActualFinish", "02T17:00"), hoursOf("ActualWork", 16), hoursOf("RemainingWork", 0))
	says(t, ada, march("ActualStart", "01T08:00"), hoursOf("ActualWork", 16), hoursOf("RemainingWork", 24), hoursOf("Work", 40))
	same(t, "finished", strings.Contains(ada, "ActualFinish"), false)
}

func TestGanttProjectsCostsPrioritiesAndColumns(t *testing.T) {
	a := read(t, `<project><tasks><taskproperties>
		<taskproperty id="tpd3" name="name" type="default" valuetype="text"/>
		<taskproperty id="tpc0" name="Zone" type="custom" valuetype="text" defaultvalue="North"/>
		<taskproperty id="tpc1" name="Area" type="custom" valuetype="double"/></taskproperties>
		<task id="0" name="S" start="2027-03-01" duration="4" cost-manual-value="2000" cost-calculated="false">
		<task id="1" name="A" start="2027-03-01" duration="4" priority="4" cost-manual-value="9" cost-calculated="true"><customproperty taskproperty-id="tpc1" value="1.25E7"/></task>
		<task id="2" name="B" start="2027-03-01" duration="2" cost-manual-value="150.5" cost-calculated="false"><customproperty taskproperty-id="tpc0" value="South"/></task>
		</task></tasks>
		<resources><resource id="0" name="Ada"><rate name="standard" value="400"/></resource></resources>
		<allocations><allocation task-id="1" resource-id="0" load="50.0"/><allocation task-id="2" resource-id="0" load="100.0"/></allocations></project>`, files.Options{}).Current
	same(t, "priced", priced(a), "A 03-01..03-04 16h 800, B 03-01..03-02 16h 150.50")
	same(t, "the summary's own figure", cost.Total(a), 2000_00)
	same(t, "priority", a.Blocks[1].Priority, 900)
	same(t, "columns", fmt.Sprint(a.Blocks[1].Fields, a.Blocks[2].Fields), "[{1 North} {2 12500000}] [{1 South}]")
}

func TestALaterFileGivesASummaryItsOwnPeople(t *testing.T) {
	file := func(resources ...string) string {
		return projectXML(staffed(resources, assignmentXML('S', 3, 40)), taskXML('S', 1, 5), taskXML('A', 1, 5, inner))
	}
	first := read(t, file(resourceXML(2, "Ada")), files.Options{}).Current
	later := file(resourceXML(3, "Noor"), resourceXML(2, "Ada"))
	for _, a := range []*layout.Analysis{amend(t, later, first, first).After, updated(t, first, later)} {
		same(t, "its people", a.AssignmentsText(a.Groups[1].Assignments), "Noor")
	}
}
