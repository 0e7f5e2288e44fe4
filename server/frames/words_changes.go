package frames

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	nextChangesWord  = plan.Phrase{EN: "Next changes", FR: "Changements suivants"}
	firstChangesWord = plan.Phrase{EN: "Back to the first changes", FR: "Revenir aux premiers changements"}
	overloadCount    = plan.Phrase{EN: "{0} new or worse {0|overload|overloads}", FR: "{0} {0|surcharge nouvelle ou aggravée|surcharges nouvelles ou aggravées}"}
	overloadWith     = plan.Phrase{EN: "{0}: {1}", FR: "{0} : {1}"}
	quotedLabel      = plan.Phrase{EN: "{0}", FR: "{0}"}
)
