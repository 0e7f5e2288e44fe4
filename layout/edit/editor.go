package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// editor is a patch being resolved: a draft of the schedule, and the result so far.
//
// A command writes to the draft and marks what it disturbed (pending.go). The knock-on moves are made by propagate,
// which runs only when a command needs current dates, so a patch that builds a whole plan walks the network once.
type editor struct {
	*plan.Draft
	Result
	knockOn
	env Env

	base   *layout.Analysis        // the state before the patch
	latest *layout.Analysis        // the last one made, whose network and outline the next one reuses if it can
	mended func() *layout.Analysis // see network.go; nil in a preview

	position     int                // of the running command, from 1
	commandCount int                // how many the patch has
	years        yearRange          // those that the stored holidays must cover
	addedBytes   int                // of content, less the content that it replaced
	inSeries     bool               // the commands come from a file's rows
	statusDates  []comingStatusDate // those that the patch sets, in order
	itemsChanged bool               // something other than dates was written
	overwriting  bool               // recorded changes are being put back, so no block is to be planned again
	anyByWork    bool               // the patch may have written a block planned by work
	unstaffed    []plan.ID          // the blocks that may have been left with work and nobody to do it
	unlinked     []plan.Ref         // the predecessors that have lost a link
	overwritten  bool               // dates were put back or shifted wholesale, so nobody asked for those of any one block

	// These record what the patch has changed, so that the base's indexes stay usable.
	finder               layout.Finder
	keys                 map[string]plan.Ref          // the items to which commands gave a key
	newChildren          map[plan.Ref][]plan.Ref      // by parent: the items that the patch put in it
	newLinks             map[plan.Ref][]plan.Ref      // by block or group: the links that the patch attached to it
	siblings             map[plan.Ref]*sortedSiblings // by parent, once something has been placed among its children
	madeAsLateAsPossible []plan.ID                    // the blocks to which the patch gave that constraint
	madeSpanning         []plan.ID                    // the blocks that the patch made span others
}

func newEditor(base *layout.Analysis, env Env) *editor {
	e := &editor{
		Draft:       base.Edit(),
		env:         env,
		base:        base,
		latest:      base,
		finder:      layout.Finder{Me: env.Me},
		keys:        map[string]plan.Ref{},
		newChildren: map[plan.Ref][]plan.Ref{},
		newLinks:    map[plan.Ref][]plan.Ref{},
		siblings:    map[plan.Ref]*sortedSiblings{},
	}
	e.resetKnockOn(base.Schedule)
	return e
}

// analysis looks at the draft as it is; it holds until the next write.
func (e *editor) analysis() *layout.Analysis {
	e.latest = e.latest.Next(e.Peek())
	return e.latest
}

// Put stores an item, keeping the patch's own indexes current.
func (e *editor) Put(item plan.Item) {
	ref := plan.RefOf(item)
	old := e.Get(ref)
	oldName := e.Name(ref)
	e.noteLanes(old, item)
	e.itemsChanged = true
	e.addedBytes += plan.ContentOf(item) - plan.ContentOf(old)
	e.indexNewRelations(ref, old, item)
	e.updateSiblings(ref, old, item)
	if isAsLateAsPossible(item) && !isAsLateAsPossible(old) {
		e.madeAsLateAsPossible = append(e.madeAsLateAsPossible, ref.ID)
	}
	if isSpanning(item) && !isSpanning(old) {
		e.madeSpanning = append(e.madeSpanning, ref.ID)
	}
	e.Draft.Put(item)
	if name := e.Name(ref); name != oldName {
		e.finder.Learn(ref, name)
	}
}

// Remove deletes an item, keeping the patch's own indexes current.
func (e *editor) Remove(ref plan.Ref) {
	if ref.Kind != plan.KindBlock {
		e.noteLanes(e.Get(ref), nil)
	}
	if link, isLink := e.Get(ref).(*plan.Link); isLink {
		e.unlinked = append(e.unlinked, link.From)
	}
	e.updateSiblings(ref, e.Get(ref), nil)
	e.Draft.Remove(ref)
}

// putChecked stores an item, and refuses it if it is not valid or makes the patch too large.
func (e *editor) putChecked(item plan.Item) error {
	e.Put(item)
	if fault := e.ItemFault(plan.RefOf(item)); fault != nil {
		return fault
	}
	if _, ok := item.(*plan.Calendar); ok { // its clock may take megabytes
		return e.CheckSize()
	}
	return e.checkPatchLimits()
}

// create draws an ID for an item that the running command makes, under a key if it gave one.
func (e *editor) create(kind plan.Kind, key string) (plan.ID, error) {
	ref := plan.Ref{Kind: kind, ID: e.NewID(kind)}
	e.Created = append(e.Created, Created{Command: e.position, Key: key, Ref: ref})
	return ref.ID, e.register(ref, key)
}

// register lets later commands name an item by a key, if there is one.
func (e *editor) register(ref plan.Ref, key string) error {
	if _, taken := e.keys[key]; taken {
		return invalid("key", keyTaken.With(plan.Quoted(key)))
	}
	if key != "" {
		e.keys[key] = ref
	}
	return nil
}

// maxNotes bounds the notes of a patch that does one thing to many blocks.
const maxNotes = 20

func (e *editor) addNote(message plan.Message) {
	if len(e.Notes) < maxNotes {
		e.Notes = append(e.Notes, message)
	}
}

// withSlotFor extends a table so that it has a slot for an ID.
func withSlotFor[T any](table []T, id plan.ID) []T {
	if missing := int(id) + 1 - len(table); missing > 0 {
		return append(table, make([]T, missing)...)
	}
	return table
}
