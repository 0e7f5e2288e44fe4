package xer

import (
	"html"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// notebook writes notes as the HTML that Primavera keeps.
func notebook(notes string) string {
	return "<HTML><BODY>" + strings.ReplaceAll(html.EscapeString(notes), "\n", "<BR>") + "</BODY></HTML>"
}

func (x *writer) writeNotes() {
	x.begin("WBSMEMO", "wbs_memo_id proj_id memo_type_id wbs_id wbs_memo")
	if x.Settings.Notes != "" {
		x.row(x.nextID(), projectID, "1", x.nodeOf(0), notebook(x.Settings.Notes))
	}
	for _, group := range x.Groups {
		if group != nil && group.Notes != "" {
			x.row(x.nextID(), projectID, "1", x.nodeOf(group.ID), notebook(group.Notes))
		}
	}
	x.begin("TASKMEMO", "memo_id task_id memo_type_id proj_id task_memo")
	for _, b := range x.activities {
		if b.Notes != "" {
			x.row(x.nextID(), whole(b.ID), "1", projectID, notebook(b.Notes))
		}
	}
}

func (x *writer) writeSteps() {
	percents := [...]string{plan.ToDo: "0", plan.Doing: "50", plan.Done: "100"}
	x.begin("TASKPROC", "proc_id task_id proj_id seq_num proc_name complete_flag proc_wt complete_pct")
	for _, b := range x.activities {
		for i, id := range x.ActionsOf(b.ID) {
			action := x.Actions[id]
			x.row(whole(id), whole(b.ID), projectID, whole(i+1), action.Label, yesOrNo(action.Status == plan.Done), "1", percents[action.Status])
		}
	}
}

// A user field belongs to one table, so each custom field has two IDs: an even one for activities, and an odd one for WBS nodes.

func userFieldOf(field plan.ID, kind plan.Kind) string {
	if kind == plan.KindGroup {
		return whole(2*field + 1)
	}
	return whole(2 * field)
}

func (x *writer) writeFieldTypes() {
	x.begin("UDFTYPE", "udf_type_id table_name udf_type_name udf_type_label logical_data_type super_flag")
	for _, field := range x.Settings.Fields {
		kind := "FT_TEXT"
		switch field.Type {
		case plan.NumberField:
			kind = either(field.Money, "FT_MONEY", "FT_FLOAT_2_DECIMALS")
		case plan.DateField:
			kind = "FT_START_DATE"
		}
		id := userFieldOf(field.ID, plan.KindBlock)
		x.row(id, "TASK", "user_field_"+id, field.Name, kind, "N")
		if slices.ContainsFunc(x.Groups, func(g *plan.Group) bool { return g != nil && plan.FieldText(g.Fields, field.ID) != "" }) {
			id := userFieldOf(field.ID, plan.KindGroup)
			x.row(id, "PROJWBS", "user_field_"+id, field.Name, kind, "N")
		}
	}
}

func (x *writer) writeFieldValues() {
	x.begin("UDFVALUE", "udf_type_id fk_id proj_id udf_date udf_number udf_text")
	write := func(kind plan.Kind, owner string, values []plan.FieldValue) {
		for _, value := range values {
			id := userFieldOf(value.Field, kind)
			switch x.Settings.Field(value.Field).Type {
			case plan.DateField:
				x.row(id, owner, projectID, value.Text+" 00:00", "", "")
			case plan.NumberField:
				x.row(id, owner, projectID, "", value.Text, "")
			default:
				x.row(id, owner, projectID, "", "", value.Text)
			}
		}
	}
	for _, b := range x.activities {
		write(plan.KindBlock, whole(b.ID), b.Fields)
	}
	for _, group := range x.Groups {
		if group != nil {
			write(plan.KindGroup, x.nodeOf(group.ID), group.Fields)
		}
	}
}

// writeTags writes tags as activity codes. An activity has one value of each code, so each place among the tags is a code.
func (x *writer) writeTags() {
	type value struct {
		place int
		tag   string
	}
	eachTag := func(visit func(b *plan.Block, v value)) {
		for _, b := range x.activities {
			tags := b.Tags
			if x.hasCodeTag(b) {
				tags = tags[1:]
			}
			for i, tag := range tags {
				visit(b, value{i + 1, tag})
			}
		}
	}
	places := 0
	x.begin("ACTVTYPE", "actv_code_type_id actv_short_len seq_num actv_code_type proj_id actv_code_type_scope")
	eachTag(func(_ *plan.Block, v value) {
		if v.place > places {
			places = v.place
			x.row(whole(places), "20", whole(places), "Tag "+whole(places), projectID, "AS_Project")
		}
	})
	ids := map[value]string{}
	x.begin("ACTVCODE", "actv_code_id actv_code_type_id actv_code_name short_name seq_num")
	eachTag(func(_ *plan.Block, v value) {
		if ids[v] == "" {
			ids[v] = x.nextID()
			x.row(ids[v], whole(v.place), v.tag, ids[v], ids[v])
		}
	})
	x.begin("TASKACTV", "task_id actv_code_type_id actv_code_id proj_id")
	eachTag(func(b *plan.Block, v value) { x.row(whole(b.ID), whole(v.place), ids[v], projectID) })
}
