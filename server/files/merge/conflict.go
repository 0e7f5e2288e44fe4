package merge

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Reason says why a change of the file needs a decision.
type Reason string

// The reasons.
const (
	BothChanged Reason = "both_changed"
	Deleted     Reason = "deleted" // the item, or the predecessor that it names
	Locked      Reason = "locked"
)

// Conflict is a change of the file that is made only if it is asked for.
type Conflict struct {
	Item   plan.Ref
	Name   string // the item's, when it was exported
	Field  string
	Reason Reason

	File, Schedule, Exported string // the three values, as a sheet spells them; any may be empty

	Taken bool // the file's side was asked for, and is in the result

	what plan.Message
}

// ID names the conflict in a Settlement, as "b3.dates". It is the same whenever the file is merged again.
func (c Conflict) ID() string { return c.Item.String() + "." + c.Field }

// Message words the conflict with its ID, and how it was settled.
func (c Conflict) Message() plan.Message {
	if c.Taken {
		return conflictTaken.With(c.ID(), c.what)
	}
	return conflictKept.With(c.ID(), c.what)
}

// All stands for every conflict in a Settlement.
const All = "all"

// Settlement says which conflicts take the file's side. Any other keeps the schedule's.
// Each list holds conflicts' IDs, items' IDs, names of fields, or All. The narrower name wins, and then Keep.
type Settlement struct {
	Take, Keep []string

	// Offered says that the names were picked from an earlier list of conflicts, so some may be gone and none is mistyped.
	Offered bool
}

// names gives what a Settlement may call a conflict, the narrowest first.
func (c Conflict) names() []string { return []string{c.ID(), c.Item.String(), c.Field, All} }

func (s Settlement) takes(conflict Conflict) bool {
	for _, name := range conflict.names() {
		if slices.Contains(s.Keep, name) {
			return false
		}
		if slices.Contains(s.Take, name) {
			return true
		}
	}
	return false
}

// Check refuses a name that stands for none of the conflicts, since a mistyped one would settle nothing.
func (s Settlement) Check(conflicts []Conflict) error {
	if s.Offered {
		return nil
	}
	known := map[string]bool{All: true}
	for _, conflict := range conflicts {
		for _, name := range conflict.names() {
			known[name] = true
		}
	}
	for _, name := range slices.Concat(s.Take, s.Keep) {
		if !known[name] {
			return plan.Refuse(plan.NotFound, noSuchConflict.With(plan.Quoted(name), len(conflicts)))
		}
	}
	return nil
}

// Settle decides a conflict as the request asks.
func (r Request) Settle(conflict Conflict) Conflict {
	block := r.Current.Block(conflict.Item.ID)
	locked := conflict.Item.Kind == plan.KindBlock && block != nil && block.Locked
	conflict.Taken = r.Settlement.takes(conflict) && (r.MayUnlock || !locked)
	return conflict
}

// LockedBlock is the conflict over a locked block that an update changes or removes.
func LockedBlock(a *layout.Analysis, block plan.ID, removed bool) Conflict {
	ref := plan.BlockRef(block)
	what := &lockedAndChanged
	if removed {
		what = &lockedAndRemoved
	}
	return Conflict{Item: ref, Field: "locked", Reason: Locked, what: what.With(a.Mention(ref))}
}
