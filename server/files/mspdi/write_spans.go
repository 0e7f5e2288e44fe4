package mspdi

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// unspan makes the spanning blocks plain ones with no link, since Project would let those links hold other tasks back.
func unspan(a *layout.Analysis) *layout.Analysis {
	draft := a.Edit()
	for _, id := range a.Spanning() {
		b := *a.Blocks[id]
		b.Planning = plan.ByDuration
		draft.Put(&b)
		for _, link := range slices.Concat(a.LinksInto(plan.BlockRef(id)), a.LinksOutOf(plan.BlockRef(id))) {
			draft.Remove(plan.Ref{Kind: plan.KindLink, ID: link})
		}
	}
	return a.Next(draft.Done())
}
