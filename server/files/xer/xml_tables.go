package xer

import "strings"

// P6 XML and XER hold the same database under other names. This file has the names of each.

// xmlTable says which table an object belongs to, and which of its elements fills each column.
type xmlTable struct {
	name    string
	columns map[string]int // as in a record
	sources [][]string     // by column: the elements to take it from, best first
}

// newXMLTable reads pairs such as "task_id=ObjectId". Several elements are separated by "|", and none leaves the column to code.
func newXMLTable(name, pairs string) *xmlTable {
	table := &xmlTable{name: name, columns: map[string]int{}}
	for i, pair := range strings.Fields(pairs) {
		column, sources, _ := strings.Cut(pair, "=")
		table.columns[column] = i
		table.sources = append(table.sources, strings.Split(sources, "|"))
	}
	return table
}

const priceColumns = `start_date=EffectiveDate max_qty_per_hr=MaxUnitsPerTime cost_per_qty=PricePerUnit
	cost_per_qty2=PricePerUnit2 cost_per_qty3=PricePerUnit3 cost_per_qty4=PricePerUnit4 cost_per_qty5=PricePerUnit5`

var xmlProject = newXMLTable("PROJECT", `proj_id=ObjectId proj_short_name=Id|Name orig_proj_id=OriginalProjectObjectId
	clndr_id=ActivityDefaultCalendarObjectId plan_start_date=PlannedStartDate|StartDate plan_end_date=MustFinishByDate
	def_cost_per_qty=ActivityDefaultPricePerUnit scd_end_date=ScheduledFinishDate last_recalc_date=DataDate critical_path_type=CriticalActivityPathType
	critical_drtn_hr_cnt=CriticalActivityFloatLimit|CriticalActivityFloatThreshold`)

var xmlOptions = newXMLTable("SCHEDOPTIONS", `proj_id= sched_retained_logic= sched_progress_override= sched_outer_depend_type=
	sched_open_critical_flag=MakeOpenEndedActivitiesCritical sched_lag_early_start_flag=StartToStartLagCalculationType
	sched_use_expect_end_flag=UseExpectedFinishDates sched_calendar_on_relationship_lag=RelationshipLagCalendar
	sched_use_project_end_date_for_float=CalculateFloatBasedOnFinishDate`)

var xmlRoleRate = newXMLTable("ROLERATE", "role_id=RoleObjectId "+priceColumns)

var xmlTables = map[string]*xmlTable{
	"Project": xmlProject, "BaselineProject": xmlProject, "ScheduleOptions": xmlOptions, "RoleRate": xmlRoleRate, "RoleRateNew": xmlRoleRate,
	"Currency": newXMLTable("CURRTYPE", "curr_id=ObjectId curr_short_name=Id base_exch_rate=ExchangeRate"),
	"Calendar": newXMLTable("CALENDAR", "clndr_id=ObjectId clndr_name=Name clndr_type=Type base_clndr_id=BaseCalendarObjectId day_hr_cnt=HoursPerDay"),
	"WBS": newXMLTable("PROJWBS", `wbs_id=ObjectId proj_id= proj_node_flag= parent_wbs_id=ParentObjectId seq_num=SequenceNumber
		wbs_name=Name wbs_short_name=Code orig_cost=OriginalBudget`),
	"Activity": newXMLTable("TASK", `task_id=ObjectId proj_id= wbs_id=WBSObjectId clndr_id=CalendarObjectId task_code=Id task_name=Name
		task_type=Type status_code=Status priority_type=LevelingPriority complete_pct_type=PercentCompleteType phys_complete_pct=PhysicalPercentComplete
		target_drtn_hr_cnt=PlannedDuration remain_drtn_hr_cnt=RemainingDuration act_start_date=ActualStartDate act_end_date=ActualFinishDate
		early_start_date=EarlyStartDate early_end_date=EarlyFinishDate restart_date=RemainingEarlyStartDate reend_date=RemainingEarlyFinishDate
		target_start_date=PlannedStartDate|StartDate target_end_date=PlannedFinishDate|FinishDate expect_end_date=ExpectedFinishDate
		suspend_date=SuspendDate resume_date=ResumeDate cstr_type=PrimaryConstraintType cstr_date=PrimaryConstraintDate
		cstr_type2=SecondaryConstraintType cstr_date2=SecondaryConstraintDate
		external_early_start_date=ExternalEarlyStartDate external_late_end_date=ExternalLateFinishDate
		target_work_qty=PlannedLaborUnits target_equip_qty=PlannedNonLaborUnits
		act_work_qty=ActualLaborUnits remain_work_qty=RemainingLaborUnits act_equip_qty=ActualNonLaborUnits remain_equip_qty=RemainingNonLaborUnits`),
	"Relationship": newXMLTable("TASKPRED", "task_id=SuccessorActivityObjectId pred_task_id=PredecessorActivityObjectId pred_type=Type lag_hr_cnt=Lag"),
	"Resource": newXMLTable("RSRC", `rsrc_id=ObjectId rsrc_name=Name rsrc_short_name=Id rsrc_title_name=Title email_addr=EmailAddress
		rsrc_type=ResourceType clndr_id=CalendarObjectId unit_id=UnitOfMeasureObjectId`),
	"ResourceRate":  newXMLTable("RSRCRATE", "rsrc_id=ResourceObjectId "+priceColumns),
	"Role":          newXMLTable("ROLES", "role_id=ObjectId role_name=Name|Id"),
	"UnitOfMeasure": newXMLTable("UMEASURE", "unit_id=ObjectId unit_abbrev=Abbreviation|Name"),
	"ResourceAssignment": newXMLTable("TASKRSRC", `task_id=ActivityObjectId rsrc_id=ResourceObjectId role_id=RoleObjectId rate_type=RateType
		target_qty=PlannedUnits remain_qty=RemainingUnits act_reg_qty=ActualRegularUnits|ActualUnits act_ot_qty=ActualOvertimeUnits
		target_qty_per_hr=PlannedUnitsPerTime remain_qty_per_hr=RemainingUnitsPerTime target_lag_drtn_hr_cnt=PlannedLag
		target_cost=PlannedCost remain_cost=RemainingCost act_reg_cost=ActualRegularCost|ActualCost act_ot_cost=ActualOvertimeCost`),
	"ActivityExpense": newXMLTable("PROJCOST", `task_id=ActivityObjectId cost_name=ExpenseItem cost_load_type=AccrualType
		target_cost=PlannedCost remain_cost=RemainingCost act_cost=ActualCost`),
	"ActivityNote": newXMLTable("TASKMEMO", "task_id=ActivityObjectId task_memo=Note"),
	"ProjectNote":  newXMLTable("WBSMEMO", "wbs_id=WBSObjectId wbs_memo=Note"),
	"ActivityStep": newXMLTable("TASKPROC", "task_id=ActivityObjectId seq_num=SequenceNumber proc_name=Name complete_flag=IsCompleted complete_pct=PercentComplete"),
	"ActivityCode": newXMLTable("ACTVCODE", "actv_code_id=ObjectId actv_code_name=Description short_name=CodeValue"),
	"Code":         newXMLTable("TASKACTV", "task_id= actv_code_id=ValueObjectId"),
	"UDFType":      newXMLTable("UDFTYPE", "udf_type_id=ObjectId udf_type_label=Title table_name=SubjectArea logical_data_type=DataType"),
	"UDF": newXMLTable("UDFVALUE", `fk_id= udf_type_id=TypeObjectId udf_text=TextValue|IndicatorValue
		udf_number=DoubleValue|IntegerValue|CostValue udf_date=StartDateValue|FinishDateValue`),
}

// elementsDropped are the objects that hold something of a project, and that a schedule has no place for.
var elementsDropped = []string{"Risk", "ProjectIssue", "Document", "WBSMilestone", "CostAccount", "ResourceCurve", "ActivityPeriodActual"}

// elementsRead are the names of the objects, of their columns' sources, and of what code reads.
var elementsRead = func() map[string]bool {
	names := map[string]bool{}
	for _, name := range strings.Fields(`DisplayCurrency StandardWorkWeek StandardWorkHours DayOfWeek WorkTime Start Finish
		HolidayOrExceptions HolidayOrException Date OutOfSequenceScheduleType IgnoreOtherProjectRelationships`) {
		names[name] = true
	}
	for name, table := range xmlTables {
		names[name] = true
		for _, sources := range table.sources {
			for _, source := range sources {
				names[source] = true
			}
		}
	}
	return names
}()

var (
	xmlFlags       = map[string]string{"1": "Y", "true": "Y", "0": "N", "false": "N"}
	xmlConstraints = map[string]string{
		"As Late As Possible": "CS_ALAP", "Mandatory Start": "CS_MANDSTART", "Mandatory Finish": "CS_MANDFIN",
		"Start On": "CS_MSO", "Start On or After": "CS_MSOA", "Start On or Before": "CS_MSOB",
		"Finish On": "CS_MEO", "Finish On or After": "CS_MEOA", "Finish On or Before": "CS_MEOB",
	}
)

// xmlCodes has, by column, XER's code for each of XML's words.
var xmlCodes = map[string]map[string]string{
	"cstr_type": xmlConstraints, "cstr_type2": xmlConstraints,
	"complete_flag": xmlFlags, "sched_open_critical_flag": xmlFlags, "sched_lag_early_start_flag": xmlFlags,
	"sched_use_expect_end_flag": xmlFlags, "sched_use_project_end_date_for_float": xmlFlags,
	"sched_calendar_on_relationship_lag": {
		"Predecessor Activity Calendar": "rcal_Predecessor", "Successor Activity Calendar": "rcal_Successor",
		"24 Hour Calendar": "rcal_24Hour", "Project Default Calendar": "rcal_ProjDefault",
	},
	"task_type": {
		"Task Dependent": "TT_Task", "Resource Dependent": "TT_Rsrc", "Level of Effort": "TT_LOE",
		"Start Milestone": "TT_Mile", "Finish Milestone": "TT_FinMile", "WBS Summary": "TT_WBS",
	},
	"rate_type": {
		"Price / Unit": "COST_PER_QTY", "Price / Unit 2": "COST_PER_QTY2", "Price / Unit 3": "COST_PER_QTY3",
		"Price / Unit 4": "COST_PER_QTY4", "Price / Unit 5": "COST_PER_QTY5",
	},
	"logical_data_type":  {"Cost": "FT_MONEY", "Double": "FT_FLOAT_2_DECIMALS", "Integer": "FT_INT", "Start Date": "FT_START_DATE", "Finish Date": "FT_END_DATE"},
	"pred_type":          {"Finish to Start": "PR_FS", "Start to Start": "PR_SS", "Finish to Finish": "PR_FF", "Start to Finish": "PR_SF"},
	"priority_type":      {"Top": "PT_Top", "High": "PT_High", "Normal": "PT_Normal", "Low": "PT_Low", "Lowest": "PT_Lowest"},
	"complete_pct_type":  {"Physical": "CP_Phys", "Duration": "CP_Drtn", "Units": "CP_Units"},
	"cost_load_type":     {"Start of Activity": "CL_Start", "End of Activity": "CL_End"},
	"rsrc_type":          {"Material": "RT_Mat"},
	"clndr_type":         {"Resource": "CA_Rsrc"},
	"critical_path_type": {"Longest Path": "CT_DrivPath"},
	"table_name":         {"Activity": "TASK", "WBS": "PROJWBS"},
}
