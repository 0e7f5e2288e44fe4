package xer

import (
	"cmp"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

var fieldTypes = map[string]plan.FieldType{
	"FT_MONEY": plan.NumberField, "FT_INT": plan.NumberField, "FT_FLOAT": plan.NumberField, "FT_FLOAT_2_DECIMALS": plan.NumberField,
	"FT_START_DATE": plan.DateField, "FT_END_DATE": plan.DateField, "FT_DATE": plan.DateField,
}

// indicators spells the colours that XER stores as codes.
var indicators = map[string]string{"UDF_G1": "Red", "UDF_G2": "Yellow", "UDF_G3": "Green", "UDF_G4": "Blue"}

// readUserFields turns the user fields of activities and WBS nodes into custom fields.
func (r *reader) readUserFields() {
	types := byID(r.tables["UDFTYPE"], "udf_type_id")
	owners := map[string]map[string]intake.Position{"TASK": r.positions, "PROJWBS": r.groups}
	fields := map[string]plan.ID{}
	for value := range r.rows("UDFVALUE") {
		id := value.text("udf_type_id")
		source := types[id]
		label := cmp.Or(source.text("udf_type_label"), source.text("udf_type_name"), id)
		if owners[source.text("table_name")] == nil {
			r.Count(&fieldValuesDropped, label)
			continue
		}
		position := owners[source.text("table_name")][value.text("fk_id")]
		if position == 0 {
			continue
		}
		kind := source.text("logical_data_type")
		if fields[id] == 0 {
			fields[id] = r.AddField(plan.CustomField{Name: label, Type: fieldTypes[kind], Money: kind == "FT_MONEY"})
		}
		r.SetField(r.Task(position), fields[id], userValue(value))
	}
}

func userValue(value record) string {
	switch {
	case value.text("udf_date") != "":
		return value.date("udf_date").Day.String()
	case value.text("udf_number") != "":
		return strconv.FormatFloat(value.number("udf_number"), 'f', -1, 64)
	}
	return cmp.Or(indicators[value.text("udf_text")], value.text("udf_text"))
}
