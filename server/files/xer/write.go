package xer

import (
	"cmp"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// projectID is that of the file's only project.
const projectID = "1"

type writer struct {
	*layout.Analysis
	report *intake.Report
	out    io.Writer
	err    error

	table, columns string // those of the next row, if their heading is not yet written
	ids            int    // drawn so far for the table's rows
	foreign        bool   // some text has a letter that Windows-1252 lacks

	activities []*plan.Block // in the order of the outline
	lagUnit    plan.LagUnit
}

// Write writes a schedule as one Primavera project. The text is in Windows-1252, as P6 expects, unless a letter needs UTF-8.
func Write(w io.Writer, a *layout.Analysis, today plan.Day, report *intake.Report) error {
	x := &writer{Analysis: a, report: report}
	for _, id := range a.Outline().BlocksIn(0) {
		if b := a.Blocks[id]; b.Inactive {
			report.Count(&inactiveLeftOut, b.Label)
		} else {
			x.activities = append(x.activities, b)
		}
	}
	x.lagUnit = x.commonestLagUnit()

	// The encoding must be known before the first byte, so the file is first written to nowhere.
	trial := *x
	trial.report = &intake.Report{}
	trial.out = io.Discard
	trial.writeAll(today)
	x.out = charmap.Windows1252.NewEncoder().Writer(w)
	if trial.foreign {
		x.out = w
		report.Warn(writtenAsUTF8.With())
	}
	x.writeAll(today)
	return x.err
}

func (x *writer) writeAll(today plan.Day) {
	currency := cmp.Or(x.Settings.Currency, "XXX") // ISO 4217's code for none
	x.line("ERMHDR", "19.12", today.String(), "Project", "admin", "PalmaPlan", "dbxDatabaseNoName", "Project Management", currency)
	x.begin("CURRTYPE", "curr_id decimal_digit_cnt curr_symbol decimal_symbol digit_group_symbol pos_curr_fmt_type neg_curr_fmt_type curr_type curr_short_name group_digit_cnt base_exch_rate")
	x.row("1", whole(money.Decimals(x.Settings.Currency)), currency, ".", ",", "#1.1", "(#1.1)", currency, currency, "3", "1")
	x.begin("MEMOTYPE", "memo_type_id seq_num eps_flag proj_flag wbs_flag task_flag memo_type")
	x.row("1", "1", "N", "Y", "Y", "Y", "Notes")
	x.writeFieldTypes()
	x.writeUnits()
	x.writeProject()
	x.writeCalendars()
	x.writeOptions()
	x.writeNodes()
	x.writeResources()
	x.writeActivities()
	x.writeNotes()
	x.writeExpenses()
	x.writeSteps()
	x.writeLinks()
	x.writeAssignments()
	x.writeTags()
	x.writeFieldValues()
	x.line("%E")
}

// begin names the table of the next rows. One with no row is left out.
func (x *writer) begin(table, columns string) {
	x.table = table
	x.columns = columns
	x.ids = 0
}

// nextID numbers a row that nothing refers to.
func (x *writer) nextID() string {
	x.ids++
	return whole(x.ids)
}

func (x *writer) row(cells ...string) {
	if x.table != "" {
		x.line("%T", x.table)
		x.line("%F", strings.Fields(x.columns)...)
		x.table = ""
	}
	x.line("%R", cells...)
}

// cellText keeps a text within its cell.
var cellText = strings.NewReplacer("\t", " ", "\r", " ", "\n", " ", `"`, `""`)

func (x *writer) line(marker string, cells ...string) {
	var line strings.Builder
	line.WriteString(marker)
	for _, cell := range cells {
		line.WriteString("\t" + cellText.Replace(cell))
	}
	line.WriteString("\r\n")
	for _, letter := range line.String() {
		if _, known := charmap.Windows1252.EncodeRune(letter); !known {
			x.foreign = true
		}
	}
	if x.err == nil {
		_, x.err = io.WriteString(x.out, line.String())
	}
}

func whole[T ~int | ~int32 | ~int64](n T) string { return strconv.FormatInt(int64(n), 10) }

func figure(n float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(n, 'f', 6, 64), "0"), ".")
}

func hours[T ~int32 | ~int64](minutes T) string { return figure(float64(minutes) / 60) }

func yesOrNo(yes bool) string { return either(yes, "Y", "N") }

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func date(t plan.Time) string {
	if t == 0 {
		return ""
	}
	return strings.Replace(t.String(), "T", " ", 1)
}

func (x *writer) amount(amount plan.Money) string { return money.Text(amount, x.Settings.Currency) }

// codeOf finds the code that a table of the reader gives a value for.
func codeOf[T comparable](codes map[string]T, value T) string {
	for code, known := range codes {
		if known == value {
			return code
		}
	}
	return ""
}

// plannedStart is no later than any activity, since Primavera starts nothing before it.
func (x *writer) plannedStart() plan.Time {
	return min(x.Settings.Start, cmp.Or(x.Extent().Start, x.Settings.Start))
}

func (x *writer) dataDate() plan.Time { return cmp.Or(x.Settings.StatusDate, x.plannedStart()) }

func (x *writer) writeProject() {
	settings := x.Settings
	x.begin("PROJECT", `proj_id proj_short_name clndr_id plan_start_date plan_end_date scd_end_date last_recalc_date critical_path_type
		critical_drtn_hr_cnt fy_start_month_num project_flag export_flag name_sep_char def_complete_pct_type def_duration_type def_qty_type
		def_rate_type def_task_type task_code_prefix task_code_base task_code_step rsrc_multi_assign_flag rem_target_link_flag act_pct_link_flag`)
	x.row(projectID, shortName(settings.Name), whole(settings.Calendar), date(x.plannedStart()), date(settings.Deadline), date(x.Extent().End),
		date(x.dataDate()), either(settings.LongestPath, "CT_DrivPath", "CT_TotFloat"), hours(settings.CriticalFloat),
		"1", "Y", "Y", ".", "CP_Drtn", "DT_FixedDUR2", "QT_Hour", "COST_PER_QTY", "TT_Task", "A", "1000", "10", "Y", "Y", "Y")
}

// shortName fits a name into one of Primavera's IDs.
func shortName(name string) string {
	const most = 20
	letters := []rune(name)
	return strings.TrimSpace(string(letters[:min(len(letters), most)]))
}

func (x *writer) writeOptions() {
	overrides := x.Settings.OutOfSequence == plan.Override
	lagCalendars := map[plan.LagUnit]string{plan.WorkingLag: "rcal_Successor", plan.PredecessorLag: "rcal_Predecessor", plan.ElapsedLag: "rcal_24Hour"}
	x.begin("SCHEDOPTIONS", `schedoptions_id proj_id sched_outer_depend_type sched_open_critical_flag sched_lag_early_start_flag sched_retained_logic
		sched_progress_override sched_float_type sched_calendar_on_relationship_lag sched_use_expect_end_flag sched_use_project_end_date_for_float`)
	x.row("1", projectID, "SD_Both", yesOrNo(x.Settings.OpenEndsCritical), "N", yesOrNo(!overrides), yesOrNo(overrides), "FT_FF", lagCalendars[x.lagUnit], "Y", "Y")
}

// nodeOf numbers WBS nodes after the activities, since some readers keep both in one table. Group 0 is the root.
func (x *writer) nodeOf(group plan.ID) string { return whole(x.NextID(plan.KindBlock) + group) }

func (x *writer) writeNodes() {
	x.begin("PROJWBS", "wbs_id proj_id seq_num proj_node_flag status_code wbs_short_name wbs_name parent_wbs_id orig_cost")
	x.row(x.nodeOf(0), projectID, "0", "Y", "WS_Open", shortName(x.Settings.Name), x.Settings.Name, "", x.amount(x.Settings.Budget))
	children := map[plan.ID]int{}
	for i, row := range x.Outline().Rows {
		if row.Ref.Kind == plan.KindGroup {
			group := x.Groups[row.Ref.ID]
			children[group.Parent]++
			x.row(x.nodeOf(group.ID), projectID, whole(i+1), "N", "WS_Open", whole(children[group.Parent]), group.Name, x.nodeOf(group.Parent), "")
		}
	}
}
