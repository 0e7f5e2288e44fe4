package chart

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Arrangement replaces the outline in a chart that is sorted or grouped. Its rows are groups, blocks and headings.
type Arrangement struct {
	Rows     []layout.Row
	Headings []string // by the ID of each heading's Ref
}

// KindHeading is the kind of a row that only heads others. No other row is of this kind.
const KindHeading = plan.KindSettings
