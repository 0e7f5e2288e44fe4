package plan_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func TestAValueIsStoredInOneForm(t *testing.T) {
	const refused = "refused"
	for fieldType, cases := range map[plan.FieldType]map[string]string{
		plan.NumberField: {
			"+012.500": "12.5", "-0.0": "0", ".5": "0.5", "1 234,5": "1234.5", "1,234,567.25": "1234567.25", "0,125": "0.125", "1 000": "1000",
			"1,000": refused, "1,23.4": refused, "1.2.3": refused, "1x1": refused, "-": refused, "--1": refused, "12 3": refused, strings.Repeat("9", 31): refused,
		},
		plan.DateField:   {"2027-03-01\t": "2027-03-01", "2027-02-30": refused, "2027-03-01T10:00": refused},
		plan.FlagField:   {"TRUE": "yes", "Non": "", "perhaps": refused},
		plan.ChoiceField: {"HIGH": "High", "": "", "low": refused},
		plan.TextField:   {"two\nlines": "two lines", strings.Repeat("x", plan.MaxName+1): refused},
	} {
		field := plan.CustomField{Name: "Field", Type: fieldType, Choices: []string{"High"}}
		for text, want := range cases {
			got, err := field.Canonical(text)
			if err != nil {
				got = refused
			}
			if got != want {
				t.Errorf("%s %q is stored as %q, want %q", plan.FieldTypeNames[fieldType], text, got, want)
			}
		}
	}
}

func TestNumbersCompareByValue(t *testing.T) {
	rising := []string{"-100", "-9.5", "-9", "-0.25", "0", "0.05", "0.5", "2", "2.01", "10", "100000000000000000000"}
	for i, a := range rising {
		for j, b := range rising {
			if got := plan.CompareNumbers(a, b); got != cmp.Compare(i, j) {
				t.Errorf("%s against %s gives %d", a, b, got)
			}
		}
	}
}
