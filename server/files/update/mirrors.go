package update

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// keepMirrors keeps the links from other schedules. A file has no say on a mirror, which only its source changes.
// One that lacks a mirror has none on its links either.
func (u *updater) keepMirrors() {
	for _, ours := range layout.Mirrors(u.ours.Schedule) {
		kept := *ours
		theirs := u.Block(ours.ID)
		if theirs == nil && !u.keepLinksOutOf(ours.ID) {
			continue
		}
		if theirs != nil {
			kept.Line = theirs.Line
			kept.SourceID = theirs.SourceID
			kept.Fields = theirs.Fields
		} else {
			kept.Fields = nil // those that the file has no column for are given back with every block's
		}
		u.Put(&kept)
		u.SetDates(ours.ID, u.ours.Dates[ours.ID])
		if theirs == nil {
			u.keepWhatGoesWith(ours.ID)
		}
		u.noteKept(linksFromElsewhere.With())
	}
	for ref, item := range itemsOf(u.Peek(), plan.KindLink) {
		if b, intoBlock := u.Get(item.(*plan.Link).To).(*plan.Block); intoBlock && b.IsMirror() {
			u.Remove(ref)
			u.Warn(linkIntoMirrorLeft.With(plan.Quoted(b.Label)))
		}
	}
}

// keepLinksOutOf gives back a block's links to what the file still has, and reports whether there is any.
func (u *updater) keepLinksOutOf(block plan.ID) (kept bool) {
	for _, id := range u.ours.LinksOutOf(plan.BlockRef(block)) {
		if link := u.ours.Links[id]; u.Get(link.To) != nil {
			u.Put(link)
			kept = true
		}
	}
	return kept
}

var (
	linksFromElsewhere = plan.Phrase{EN: "links from other schedules", FR: "liens venant d’autres plannings"}
	linkIntoMirrorLeft = plan.Phrase{
		EN: "A link into {0} was left out, since it follows another schedule.",
		FR: "Un lien vers {0} a été écarté, car il suit un autre planning.",
	}
)
