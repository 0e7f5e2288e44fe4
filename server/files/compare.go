package files

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/server/files/align"
)

// Aligned gives another schedule under the IDs of ours, matched as a file is, so that the two can be compared.
func Aligned(ours, other *layout.Analysis) *layout.Analysis {
	return layout.Analyze(align.Onto(ours, other, false))
}
