package mermaid

import "github.com/palmaplan/palmaplan/layout/plan"

// ForPeople replaces the sentences that name an option or a tool.
var ForPeople = plan.Rewording{
	&notAnchored: {
		EN: "The diagram does not give full calendar dates, so it is counted from {0}.",
		FR: "Le diagramme ne donne pas de dates complètes : il est compté à partir du {0}.",
	},
}
