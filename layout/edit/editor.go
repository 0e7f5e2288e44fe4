package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// editor is a patch being resolved. Knock-on moves wait until a command needs current dates, so a
// patch that builds a whole plan walks the network once.
type editor struct {
	*plan.Draft
	Result
	env      Env
	years    yearRange // that holidays must cover, learnt from an earlier run
	position int       // of the running command, from 1
	commands int       // how many the patch has
	added    int       // bytes of content, less those that it replaced
	altered  bool      // more than dates

	base   *layout.Analysis
	latest *layout.Analysis // lends its network and outline while the shape is unchanged
	knockOn
	reshaper reshaper // nil in a preview

	finder   layout.Finder
	keys     map[string]plan.Ref
	joined   map[plan.Ref][]plan.Ref // by parent: the items that came to it since base
	linked   map[plan.Ref][]plan.Ref // likewise the links, by each of their ends
	madeLate []plan.ID               // the blocks that became as late as possible since base
	rankings map[plan.Ref]*ranking   // by parent, for those among whose children something was placed
}

// reshaper is the part of the editor that serves only patches which add, remove or rearrange things.
// It is an interface that Preview never sets, which keeps its code out of the WASM module.
type reshaper interface {
	notePut(ref plan.Ref, item plan.Item)
	gatherBlocks(ref plan.Ref) []plan.ID
	gatherLinksInto(to plan.Ref) []plan.ID
	spreadInExcerpt() (moved []plan.ID, done bool)
	holdsInExcerpt(block plan.ID) (holds []layout.Hold, done bool)
}

type reshaping struct{ *editor }

func newEditor(base *layout.Analysis) *editor {
	e := &editor{Draft: base.Edit(), base: base, latest: base}
	e.startFrom(base.Schedule)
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
	oldName := e.Name(ref)
	if e.reshaper != nil {
		e.reshaper.notePut(ref, item)
	}
	if e.Draft.Put(item); e.Name(ref) != oldName {
		e.finder.Learn(ref, e.Name(ref))
	}
}

func (e reshaping) notePut(ref plan.Ref, item plan.Item) {
	old := e.Get(ref)
	e.altered = true
	e.added += plan.ContentOf(item) - plan.ContentOf(old)
	e.noteJoining(ref, old, item)
	e.noteOrder(ref, old, item)
	if isLate(item) && !isLate(old) {
		e.madeLate = append(e.madeLate, ref.ID)
	}
}

// Remove deletes an item, keeping the patch's own indexes current.
func (e *editor) Remove(ref plan.Ref) {
	e.noteOrder(ref, e.Get(ref), nil)
	e.Draft.Remove(ref)
}

// put stores an item, and refuses it if it is not sound.
func (e *editor) put(item plan.Item) error {
	e.Put(item)
	if fault := e.ItemFault(plan.RefOf(item)); fault != nil {
		return fault
	}
	if _, ok := item.(*plan.Calendar); ok { // its clock may take megabytes
		return e.CheckSize()
	}
	return e.checkEffort()
}

// create draws an ID for an item that the running command makes, under a key if it gave one.
func (e *editor) create(kind plan.Kind, key string) (plan.ID, error) {
	ref := plan.Ref{Kind: kind, ID: e.NewID(kind)}
	e.Created = append(e.Created, Created{e.position, key, ref})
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

func (e *editor) note(message plan.Message) {
	if len(e.Notes) < maxNotes {
		e.Notes = append(e.Notes, message)
	}
}

// grown extends a table so that it has a slot for an ID.
func grown[T any](table []T, id plan.ID) []T {
	if missing := int(id) + 1 - len(table); missing > 0 {
		return append(table, make([]T, missing)...)
	}
	return table
}
