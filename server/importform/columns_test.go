package importform

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/table"
)

func TestEveryFieldOfASheetHasALabelOfItsOwn(t *testing.T) {
	for _, lang := range []plan.Lang{plan.English, plan.French} {
		labelled := map[string]string{}
		for _, name := range table.FieldNames() {
			label := fieldLabel(name, lang)
			if label == name || labelled[label] != "" {
				t.Errorf("%s is labelled %q, as is %q", name, label, labelled[label])
			}
			labelled[label] = name
		}
	}
}
