package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// A link from another schedule is an ordinary link from a mirror. A mirror is locked, so every command
// already leaves it alone. Only this file writes one.

// Upstream is another schedule that the caller may read.
type Upstream struct {
	ID string // empty if the name was that of the schedule being edited
	*layout.Analysis
}

func (e *editor) openUpstream(schedule string) (Upstream, error) {
	if e.env.Upstream == nil {
		return Upstream{}, plan.Refuse(plan.Forbidden, noOtherSchedules.With())
	}
	return e.env.Upstream(schedule)
}

// findSource finds a block or group in a schedule, which is this one for an empty name.
func (e *editor) findSource(schedule, name string) (upstream Upstream, source plan.Ref, err error) {
	if schedule != "" {
		upstream, err = e.openUpstream(schedule)
		if err != nil {
			return upstream, source, plan.InField("from_schedule", err)
		}
	}
	if upstream.ID == "" || name == "" {
		source, err = e.find("from", name, plan.KindBlock, plan.KindGroup)
		return upstream, source, err
	}
	source, err = layout.Find(upstream.Schedule, name, plan.KindBlock, plan.KindGroup)
	if err == nil && source.Kind == plan.KindBlock && upstream.Blocks[source.ID].IsMirror() {
		err = plan.Refuse(plan.Invalid, mirrorOfMirror.With(upstream.Mention(source)))
	}
	return upstream, source, plan.InField("from", err)
}

// mirrorFor gives the up-to-date mirror of a source. One that was frozen follows again.
func (e *editor) mirrorFor(upstream Upstream, source plan.Mirror, to plan.Ref) (plan.Ref, error) {
	var existing *plan.Block
	for _, b := range layout.Mirrors(&e.Schedule) {
		if b.Mirror.SameSource(source) {
			existing = b
		}
	}
	reflection, dated := upstream.Reflect(source, existing != nil && existing.Mirror.Length != 0)
	if !dated {
		return plan.Ref{}, invalid("from", sourceUndated.With(upstream.Mention(source.Item)))
	}
	if existing != nil {
		return plan.RefOf(existing), e.reflect(existing, reflection)
	}
	id, _ := e.create(plan.KindBlock, "") // only a key can be refused
	line := e.addUnnamedLine(0)
	// At the top level it widens no group, and no link into a group bears on it.
	e.insert(plan.LineRef(line), plan.GroupRef(0), e.topRowOf(to), false)
	return plan.BlockRef(id), e.reflect(&plan.Block{ID: id, Line: line}, reflection)
}

// topRowOf gives the row of the top level that holds a block or group.
func (e *editor) topRowOf(ref plan.Ref) plan.Ref {
	for {
		parent, _ := parentAndOrder(e.Get(ref))
		if parent == plan.GroupRef(0) {
			return ref
		}
		ref = parent
	}
}

// reflect makes a mirror hold what it should, and leaves the knock-on moves to the next pass.
func (e *editor) reflect(old *plan.Block, r layout.Reflection) error {
	isNew := e.Block(old.ID) == nil
	if !isNew && layout.ReflectionIn(&e.Schedule, old) == r {
		return nil
	}
	b := *old
	b.Mirror = r.Mirror
	b.Label = r.Label
	b.Pinned = true
	b.Locked = true
	b.Elapsed = r.Elapsed
	b.Inactive = r.Inactive
	b.Progress = 0
	b.ActualStart = 0
	if r.Reached {
		b.Progress = plan.Whole
		b.ActualStart = r.At
	}
	b.ActualEnd = b.ActualStart
	if err := e.putChecked(&b); err != nil {
		return err
	}
	e.setRequestedDates(b.ID, plan.Span{Start: r.At, End: r.At}, layout.Keep)
	for _, link := range e.linksAt(plan.RefOf(&b)) {
		lagChanges := link.Lag.Unit.Percent() && (b.Mirror.Length != old.Mirror.Length || b.Elapsed != old.Elapsed)
		if lagChanges || old.Inactive && !b.Inactive {
			e.markLinkChanged(link.ID, "")
		}
		holdsLess := b.Inactive && !old.Inactive || b.Finished() != old.Finished()
		if holdsLess && e.inAutoMode() {
			e.makeContentsFitLinks(link.To)
		}
	}
	return nil
}

// liveMirror gives the mirror that a reference names, unless it is frozen, or nil.
func (e *editor) liveMirror(ref plan.Ref) *plan.Block {
	if b, isBlock := e.Get(ref).(*plan.Block); isBlock && b.IsMirror() && b.Mirror.Frozen == plan.Following {
		return b
	}
	return nil
}

// sourceOf opens the schedule that a mirror follows, for a change that needs more of it than the mirror holds.
func (e *editor) sourceOf(mirror *plan.Block) (Upstream, error) {
	upstream, err := e.openUpstream(mirror.Mirror.Schedule)
	refusal, refused := err.(*plan.Refusal) //nolint:errorlint // The core never wraps errors.
	if refused && refusal.Code != plan.Unavailable || err == nil && upstream.ID == "" {
		return upstream, plan.Refuse(plan.Forbidden, sourceNeeded.With(e.Mention(plan.RefOf(mirror))))
	}
	return upstream, err
}

// checkMirrorEnds refuses a link into a mirror, and gives a mirror the length that a lag is a percentage of.
func (e *editor) checkMirrorEnds(link *plan.Link) error {
	if link.To.Kind == plan.KindBlock && e.Blocks[link.To.ID].IsMirror() {
		return plan.Refuse(plan.Invalid, linkIntoMirror.With(e.Mention(link.To)))
	}
	mirror := e.liveMirror(link.From)
	if mirror == nil || !link.Lag.Unit.Percent() || mirror.Mirror.Length != 0 {
		return nil
	}
	upstream, err := e.sourceOf(mirror)
	if err != nil {
		return plan.InField("lag", err)
	}
	if reflection, found := upstream.Reflect(mirror.Mirror, true); found {
		return e.reflect(mirror, reflection)
	}
	return nil
}

// turnToOtherEnd makes a link whose type has changed leave from the mirror of its source's other date.
func (e *editor) turnToOtherEnd(link, old *plan.Link) error {
	mirror := e.liveMirror(link.From)
	if mirror == nil || old.Type.FromStart() == link.Type.FromStart() || mirror.Mirror.AtStart == link.Type.FromStart() {
		return nil
	}
	upstream, err := e.sourceOf(mirror)
	if err != nil {
		return plan.InField("type", err)
	}
	source := mirror.Mirror
	source.AtStart = link.Type.FromStart()
	e.unlinked = append(e.unlinked, link.From)
	link.From, err = e.mirrorFor(upstream, source, link.To)
	return err
}

// linksFromSource lists the links to an item from either mirror of a source.
func (e *editor) linksFromSource(schedule string, source, to plan.Ref) []*plan.Link {
	return slices.DeleteFunc(e.linksAt(to), func(link *plan.Link) bool {
		b, isBlock := e.Get(link.From).(*plan.Block)
		return !isBlock || b.Mirror.Schedule != schedule || b.Mirror.Item != source
	})
}

// dropUnlinkedMirrors deletes the mirrors that have lost their last link. It waits for the end of the patch, which may link them again.
func (e *editor) dropUnlinkedMirrors() error {
	unlinked := slices.DeleteFunc(e.unlinked, func(ref plan.Ref) bool {
		b, isBlock := e.Get(ref).(*plan.Block)
		return !isBlock || !b.IsMirror() || len(e.linksAt(ref)) > 0
	})
	if len(unlinked) == 0 {
		return nil
	}
	return e.removeWithContents(unlinked)
}

// onlyAnnotates reports whether a change to a mirror leaves alone all that it takes from its source.
func onlyAnnotates(old, changed *plan.Block) bool {
	annotated := *old
	annotated.Color = changed.Color
	annotated.Notes = changed.Notes
	annotated.Tags = changed.Tags
	annotated.Deadline = changed.Deadline
	annotated.Fields = changed.Fields
	return old.IsMirror() && plan.Equal(&annotated, changed)
}

// followedSince reports whether a recorded change is to a mirror that may have followed its source since, which does not stand in the way of an undo.
func (e *editor) followedSince(change plan.Change) bool {
	isBlock := change.Ref.Kind == plan.KindBlock || change.Ref.Kind == plan.KindDates
	return isBlock && change.Before == nil && e.Block(change.Ref.ID) != nil && e.Blocks[change.Ref.ID].IsMirror()
}

// FollowSources makes mirrors hold what their sources now give. It is no part of the catalogue.
type FollowSources map[plan.ID]layout.Reflection

func (c FollowSources) run(e *editor) error {
	for _, b := range layout.Mirrors(&e.Schedule) {
		reflection, listed := c[b.ID]
		if !listed {
			continue
		}
		if err := e.reflect(b, reflection); err != nil {
			return err
		}
	}
	return e.propagate()
}

// reflectionsIn gives the command that brings mirrors back to what they hold in a state.
func reflectionsIn(s *plan.Schedule) FollowSources {
	reflections := FollowSources{}
	for _, b := range layout.Mirrors(s) {
		reflections[b.ID] = layout.ReflectionIn(s, b)
	}
	return reflections
}
