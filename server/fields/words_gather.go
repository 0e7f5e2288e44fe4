package fields

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	valuesChanged = plan.Phrase{EN: "{0}: {1}", FR: "{0} : {1}"}
	valueChanged  = plan.Phrase{EN: "{0} {1} → {2}", FR: "{0} {1} → {2}"}
	valueSet      = plan.Phrase{EN: "{0} {1}", FR: "{0} {1}"}
)
