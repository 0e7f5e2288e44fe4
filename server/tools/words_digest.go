package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	alsoMovedHeading = plan.Phrase{EN: "Also moved, by:", FR: "Déplacés aussi, de :"}
	everyChangeIn    = plan.Phrase{EN: "In full: diff_versions {0}", FR: "En détail : diff_versions {0}"}
)
