package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// onLongestPath reports whether a block is unfinished and ends the schedule, or drives such a block through others.
func (a *Analysis) onLongestPath(id plan.ID) bool {
	a.longestPath.once.Do(func() { a.longestPath.value = a.findLongestPath() })
	return a.longestPath.value.has(node(id))
}

// findLongestPath goes back from the blocks that end last, along the links that have no slack.
func (a *Analysis) findLongestPath() bitset {
	p := a.standing()
	path := newBitset(p.size)
	var reached []node
	for id, span := range a.Dates {
		if a.Blocks[id] != nil && !a.Blocks[id].Passive() && span.End == a.Extent().End {
			reached = append(reached, node(id))
		}
	}
	for len(reached) > 0 {
		n := reached[len(reached)-1]
		reached = reached[:len(reached)-1]
		if path.has(n) || p.isFinished(n) {
			continue
		}
		path.add(n)
		p.eachLinkOn(n, func(e edge, required plan.Time) {
			held := p.datesHeldBy(e.other, n)
			if e.toDate(held) != never && p.slack(e, n, required, held) <= 0 {
				reached = p.appendBlocksBehind(reached, e.other, fromSide(e.kind()))
			}
		})
	}
	return path
}
