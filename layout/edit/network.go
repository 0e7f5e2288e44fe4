package edit

import (
	"github.com/palmaplan/palmaplan/layout"
)

// network gives an analysis of the draft for the spreader to read. It holds until the next write.
func (e *editor) network() *layout.Analysis {
	if e.mended != nil {
		if a := e.mended(); a != nil {
			return a
		}
	}
	return e.analysis()
}

// keepNetworkMended spares a long patch from building the network again after each command that reshapes the plan.
// A preview reshapes nothing and never calls this, which keeps the mender out of the page.
//
// e.mended gives nil where the plain analysis is as good, or must word a cycle.
func (e *editor) keepNetworkMended() {
	mender := &layout.Mender{Relations: layout.Relations{Children: e.children, LinksAt: e.linksAt}}
	e.Reshaped = mender.Note
	plain := e.base.Schedule // its shape has a plain network
	reshaped := false
	e.mended = func() *layout.Analysis {
		if e.SameShape(plain) {
			return nil
		}
		// A first new shape in the last command is likely to be the result's, which needs a plain network anyway.
		likelyFinal := !reshaped && e.position >= e.commandCount
		reshaped = true
		if likelyFinal {
			plain = e.Peek()
			return nil
		}
		return mender.Mend(e.Peek())
	}
}
