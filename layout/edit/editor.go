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
	added    int       // bytes of content, less those that it replaced
	altered  bool      // more than dates

	base       *layout.Analysis
	latest     *layout.Analysis // lends its network and outline while the shape is unchanged
	pending    layout.Disturbance
	unsettled  bool
	postponing bool     // the running step of a Series leaves its knock-on moves to a later one
	floating   []bool   // by block: made in this patch with no date, so it follows links added later
	linkedAt   []origin // for each of pending.Links

	finder    layout.Finder
	newLinks  map[plan.Ref][]plan.ID // by successor: the links that base lacks
	keys      map[string]plan.Ref
	lastOrder []int32 // by group: the highest Order among its children
}

// origin is where in a patch something was asked for.
type origin struct {
	position int
	field    string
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
	e.altered = true
	e.added += plan.ContentOf(item) - plan.ContentOf(e.Get(ref))
	if link, ok := item.(*plan.Link); ok && e.Link(link.ID) == nil && e.base.Link(link.ID) == nil {
		e.newLinks[link.To] = append(e.newLinks[link.To], link.ID)
	}
	if e.Draft.Put(item); e.Name(ref) != oldName {
		e.finder.Learn(ref, e.Name(ref))
	}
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

// intend tells the next forward pass how to treat a block.
func (e *editor) intend(id plan.ID, intent layout.Intent) {
	e.pending.Intents = grown(e.pending.Intents, id)
	e.pending.Intents[id], e.unsettled = intent, true
}

// refit makes blocks answer to all their links again, unless a command has just placed them.
func (e *editor) refit(blocks []plan.ID) {
	for _, id := range blocks {
		if int(id) >= len(e.pending.Intents) || e.pending.Intents[id] == 0 {
			e.intend(id, layout.Fit)
		}
	}
}

// freshen makes a link act on its successor in the next forward pass.
func (e *editor) freshen(link plan.ID, field string) {
	e.pending.Links, e.linkedAt = append(e.pending.Links, link), append(e.linkedAt, origin{e.position, field})
	e.unsettled = true
}

// ground ends a new block's wait for the patch's links.
func (e *editor) ground(id plan.ID) {
	if int(id) < len(e.floating) {
		e.floating[id] = false
	}
}

// date gives a block the dates that a command asked for.
func (e *editor) date(id plan.ID, span plan.Span, intent layout.Intent) {
	e.ground(id)
	e.SetDates(id, span)
	e.intend(id, intent)
	e.Placed = append(e.Placed, id)
}

// useMode runs the rest of the command in the mode that it names, if it names one.
func (e *editor) useMode(name string) error {
	if name == "" {
		return nil
	}
	mode, err := choice("mode", name, plan.ModeNames[:])
	if err != nil {
		return err
	}
	return e.switchMode(plan.Mode(mode))
}

func (e *editor) switchMode(mode plan.Mode) error {
	if mode == e.pending.Mode {
		return nil
	}
	err := e.settle()
	e.pending.Mode = mode
	return err
}

func (e *editor) auto() bool { return e.pending.Mode == plan.Auto }

// settle makes the knock-on moves of everything done since it last ran.
func (e *editor) settle() error {
	if !e.unsettled || e.postponing {
		return nil
	}
	a := e.analysis()
	if cycle, err := a.CheckLinks(); err != nil {
		return plan.InField(e.blame(cycle), err)
	}
	for id, floating := range e.floating {
		if floating {
			e.intend(plan.ID(id), layout.Earliest)
		}
	}
	e.pending.Past = e.Settings.StatusDate
	before, dates := e.pending.Before, a.Spread(e.pending)
	e.SetAllDates(dates)
	e.pending, e.linkedAt, e.unsettled = layout.Disturbance{Mode: e.pending.Mode, Before: dates}, nil, false
	for id, span := range dates {
		if (id >= len(before) || span != before[id]) && span.Start != 0 && !span.InRange() {
			return e.beyondYears(plan.ID(id))
		}
	}
	return nil
}

func (e *editor) beyondYears(block plan.ID) error {
	return plan.Refuse(plan.Invalid, outOfRange.With(e.Mention(plan.BlockRef(block)), plan.FirstYear, plan.LastYear))
}

// thenSettle ends a command that dated blocks, unless it failed: its intents must not bind the next command.
func (e *editor) thenSettle(err error) error {
	if err != nil {
		return err
	}
	return e.settle()
}

// blame points at the command that closed a cycle, which may be earlier than the running one, and gives its field.
func (e *editor) blame(cycle []plan.ID) string {
	inCycle := make([]bool, len(e.Links))
	for _, id := range cycle {
		inCycle[id] = true
	}
	for i := len(e.pending.Links) - 1; i >= 0; i-- {
		if inCycle[e.pending.Links[i]] {
			e.position = e.linkedAt[i].position
			return e.linkedAt[i].field
		}
	}
	return ""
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
