package tools

import (
	"strings"
	"testing"
)

// ofEveryKind has Build planned by work, which Hugo ends on 03-11, then a spanning block and an inactive one.
func ofEveryKind(t *testing.T) *desk {
	return newDesk(t).planned(`{"op":"set_settings","currency":"EUR"},{"op":"add_member","name":"Ada","rate":"600/d"},
		{"op":"add_member","name":"Hugo","working_days":["mon","tue","thu","fri"]},{"op":"add_member","name":"Cement","kind":"material"},
		{"op":"add_block","label":"Build","work":"10d","members":["Ada","Hugo","Cement"]},
		{"op":"set_absences","member":"Hugo","add":[{"from":"2027-03-04","to":"2027-03-05"}]},
		{"op":"add_block","label":"Manage","spans":["Build"]},{"op":"add_block","label":"Dropped","inactive":true}`)
}

func TestExplainTellsEveryKindOfBlock(t *testing.T) {
	d := ofEveryKind(t)
	d.says(d.ok("explain", `{"schedule":"$S","block":"Build"}`), "with 10d to do, and lasts until “Hugo” is done.",
		"“Hugo” is done on 2027-03-11: 5d of work at 100%, with a week of their own (mon, tue, thu, fri), away from 2027-03-04 to 2027-03-05.",
		"“Ada” is done on 2027-03-05")
	for block, want := range map[string]string{"Manage": "its end follows “Build” (b1)", "Dropped": "It is inactive"} {
		told := d.ok("explain", `{"schedule":"$S","block":"`+block+`"}`)
		d.says(told, want)
		if strings.Contains(told.data, `float"`) || strings.Contains(told.data, "| critical") {
			t.Errorf("%s has a float: %s", block, told.data)
		}
	}
}

func TestTheForecastGivesTheCost(t *testing.T) {
	d := ofEveryKind(t)
	told := d.ok("forecast", `{"schedule":"$S","runs":100,"shorter_percent":0,"longer_percent":0}`)
	d.says(told, "Cost: P50 3,000 EUR, P80 3,000 EUR, for 3,000 EUR planned.")
	d.gives(told, `"p80":"2027-03-11"`, `"p80":3000`)
}
