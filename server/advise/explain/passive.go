package explain

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// verdictPassive accounts for the dates of a block that is inactive, or follows others.
func verdictPassive(a *layout.Analysis, b *plan.Block) plan.Message {
	if b.Inactive {
		return isInactive.With()
	}
	if !b.FollowsOthers() {
		return spanIsHeld.With()
	}
	starts, ends := workload.Ties(a, b.ID)
	start := tiedTo(a, starts, &scheduleStart, &firstOf)
	if b.Started() {
		start = actualStart.With()
	}
	return spansOthers.With(start, tiedTo(a, ends, &scheduleFinish, &lastOf))
}

// tiedTo names what one side of a spanning block follows.
func tiedTo(a *layout.Analysis, ties []plan.Ref, none, several *plan.Phrase) plan.Message {
	var names []plan.Message
	for _, ref := range ties[:min(len(ties), maxDrivers)] {
		names = append(names, a.Mention(ref))
	}
	if len(ties) > maxDrivers {
		names = append(names, others.With(len(ties)-maxDrivers))
	}
	switch len(names) {
	case 0:
		return none.With()
	case 1:
		return names[0]
	}
	return several.With(names)
}
