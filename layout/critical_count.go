package layout

import (
	"sync"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// lastCriticalCount spares a walk through every block to a move that leaves the late dates as they were.
type lastCriticalCount struct {
	sync.Mutex
	late     lateDates
	dates    []plan.Span
	critical []bool // by block
	count    int
}

// CriticalCount is how many blocks are critical.
func (a *Analysis) CriticalCount() int {
	if len(a.Blocks) == 0 {
		return 0
	}
	late := a.lateDates()
	last := &a.undated.criticalCount
	last.Lock()
	defer last.Unlock()
	sameLateDates := last.late != nil && &last.late[0] == &late[0] && !a.Settings.LongestPath
	if !sameLateDates {
		last.late = late
		last.dates = make([]plan.Span, len(a.Dates)) // no block has these, so each is looked at
		last.critical = make([]bool, len(a.Dates))
		last.count = 0
	}
	for id, dates := range a.Dates {
		if dates == last.dates[id] {
			continue
		}
		if last.critical[id] {
			last.count--
		}
		last.dates[id] = dates
		last.critical[id] = a.Blocks[id] != nil && a.Critical(plan.ID(id))
		if last.critical[id] {
			last.count++
		}
	}
	return last.count
}
