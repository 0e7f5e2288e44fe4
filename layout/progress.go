package layout

import (
	"sync"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// groupProgress remembers the groups that were asked for.
type groupProgress struct {
	sync.Mutex
	known map[plan.ID]plan.Fraction
}

// Progress is the share of a group's working time that is done; group 0 is the whole schedule.
func (a *Analysis) Progress(group plan.ID) plan.Fraction {
	progress := &a.undated.progress
	progress.Lock()
	defer progress.Unlock()
	share, known := progress.known[group]
	if !known {
		if progress.known == nil {
			progress.known = map[plan.ID]plan.Fraction{}
		}
		share = a.progressOf(a.Outline().blocksIn(group))
		progress.known[group] = share
	}
	return share
}

func (a *Analysis) progressOf(blocks []plan.ID) plan.Fraction {
	var done, total int64
	most := plan.Whole
	for _, id := range blocks {
		b := a.Blocks[id]
		if b.Passive() {
			continue
		}
		if b.Finished() {
			done += int64(b.Duration)
		} else {
			done += int64(b.Progress.Of(b.Duration))
			most = plan.Whole - 1 // not complete, even if only a milestone is left
		}
		total += int64(b.Duration)
	}
	if total == 0 {
		return 0
	}
	divisor := total>>32 + 1 // brings both under 32 bits, so that FractionOf cannot overflow
	return min(plan.FractionOf(done/divisor, total/divisor), most)
}
