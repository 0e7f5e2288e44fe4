package xer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// xmlReader turns the objects of P6 XML into records.
type xmlReader struct {
	*reader
	root       *record         // the root node of the project being read; nil outside any
	prefix     string          // of the IDs in that project, if they repeat another's
	activities map[string]bool // the IDs met so far
}

// localColumns hold the IDs that other tools than P6 number afresh in each project.
var localColumns = []string{"task_id", "pred_task_id", "wbs_id", "parent_wbs_id"}

// addRecord adds an object to its table. Its cells may still be set.
func (r *xmlReader) addRecord(table *xmlTable, object *element) record {
	row := record{line: object.line, columns: table.columns, cells: make([]string, len(table.sources)), fault: &r.fault, literal: true}
	for column, i := range table.columns {
		var text string
		for _, source := range table.sources[i] {
			text = cmp.Or(text, object.value(source))
		}
		if strings.Contains(column, "_date") && xmlCodes[column] == nil {
			text = text[:min(len(text), len("2027-03-01T08:00"))]
		}
		if text != "" && slices.Contains(localColumns, column) {
			text = r.prefix + text
		}
		row.cells[i] = cmp.Or(xmlCodes[column][text], text)
	}
	r.tables[table.name] = append(r.tables[table.name], row)
	return row
}

// set fills a column, if the record has it.
func (r record) set(column, text string) {
	if i, has := r.columns[column]; has {
		r.cells[i] = text
	}
}

// addObjects adds the objects of the file's root, or those of a project.
func (r *xmlReader) addObjects(parent *element) {
	for _, object := range parent.children {
		table := xmlTables[object.name]
		switch {
		case object.name == "DisplayCurrency":
			r.addObjects(object)
		case table == xmlProject && r.root == nil:
			r.addProject(object)
		case table == nil && !elementsRead[object.name]:
			r.tables[object.name] = nil // so that it is named among those not read
		case table != nil && table != xmlOptions && table != xmlProject && object.name != "Code" && object.name != "UDF":
			r.addObject(table, object)
		}
	}
}

func (r *xmlReader) addObject(table *xmlTable, object *element) {
	row := r.addRecord(table, object)
	if root := r.root; root != nil {
		row.set("proj_id", root.text("proj_id"))
		for _, column := range []string{"wbs_id", "parent_wbs_id"} {
			row.set(column, cmp.Or(row.text(column), root.text("wbs_id")))
		}
	}
	for _, value := range object.all("UDF") {
		r.addRecord(xmlTables["UDF"], value).set("fk_id", r.prefix+object.value("ObjectId"))
	}
	switch object.name {
	case "Calendar":
		r.parsed[row.text("clndr_id")] = xmlCalendar(object, row)
	case "Activity":
		r.completeActivity(object, row)
	}
}

// addProject adds a project with its options and its root node, which XML leaves out, and then all that it holds.
func (r *xmlReader) addProject(object *element) {
	project := r.addRecord(xmlProject, object)
	id := cmp.Or(project.text("proj_id"), "n"+strconv.Itoa(len(r.tables["PROJECT"])))
	project.set("proj_id", id)
	r.prefix = ""
	for _, activity := range object.all("Activity") {
		if r.activities[activity.value("ObjectId")] {
			r.prefix = id + ":"
		}
	}

	stated := append(object.all("ScheduleOptions"), object)[0] // older files have them on the project itself
	options := r.addRecord(xmlOptions, stated)
	options.set("proj_id", id)
	switch stated.value("OutOfSequenceScheduleType") {
	case "Progress Override":
		options.set("sched_progress_override", "Y")
	case "Actual Dates":
		options.set("sched_retained_logic", "N")
	}
	if xmlFlags[stated.value("IgnoreOtherProjectRelationships")] == "Y" {
		options.set("sched_outer_depend_type", "SD_None")
	}

	rootID := cmp.Or(object.value("WBSObjectId"), "p"+id)
	for _, node := range object.all("WBS") {
		if node.value("ObjectId") == rootID { // some files list it after all
			rootID = "p" + id
		}
	}
	root := r.addRecord(xmlTables["WBS"], object)
	root.set("wbs_id", r.prefix+rootID)
	root.set("proj_id", id)
	root.set("proj_node_flag", "Y")
	root.set("wbs_short_name", project.text("proj_short_name"))
	r.root = &root
	r.addObjects(object)
	r.root = nil
}

// completeActivity writes an activity's codes, percentage and actual dates as XER does.
func (r *xmlReader) completeActivity(object *element, activity record) {
	r.activities[activity.text("task_id")] = true
	for _, code := range object.all("Code") {
		r.addRecord(xmlTables["Code"], code).set("task_id", activity.text("task_id"))
	}
	activity.set("phys_complete_pct", strconv.FormatFloat(100*activity.number("phys_complete_pct"), 'f', -1, 64))
	if activity.text("status_code") == "Completed" { // a milestone has only one of its two dates
		activity.set("act_end_date", cmp.Or(activity.text("act_end_date"), activity.text("act_start_date")))
		activity.set("act_start_date", cmp.Or(activity.text("act_start_date"), activity.text("act_end_date")))
	}
}

var xmlWeekdays = [...]string{"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"}

func xmlCalendar(object *element, source record) calendarContent {
	content := calendarContent{week: map[int]plan.Hours{}}
	for _, day := range object.all("StandardWorkWeek", "StandardWorkHours") {
		weekday, err := intake.Choice(day.value("DayOfWeek"), xmlWeekdays[:])
		source.fail("DayOfWeek", err)
		content.week[int(weekday)] = xmlHours(day, source)
	}
	for _, exception := range object.all("HolidayOrExceptions", "HolidayOrException") {
		text, _, _ := strings.Cut(exception.value("Date"), "T")
		if date, err := plan.ParseMoment(text); err == nil { // one beyond the supported years bears on nothing
			content.exceptions = append(content.exceptions, plan.Exception{First: date.Day, Last: date.Day, Hours: xmlHours(exception, source)})
		}
	}
	return content
}

// xmlHours reads a day's working times. Each ends with its last minute, such as 16:59.
func xmlHours(day *element, source record) plan.Hours {
	minute := func(text string) plan.Minutes {
		minute, ok := plan.ParseTimeOfDay(text[:min(len(text), len("08:00"))])
		if !ok {
			source.fail("WorkTime", intake.Invalid(&notATime, plan.Quoted(text)))
		}
		return minute
	}
	var intervals []plan.Interval
	for _, shift := range day.all("WorkTime") {
		interval := plan.Interval{From: minute(shift.value("Start")), To: minute(shift.value("Finish"))}
		if interval.To%5 == 4 { // other tools write the end itself
			interval.To++
		}
		intervals = append(intervals, interval)
	}
	return intake.Shifts(intervals)
}
