package layout

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// maxCandidates bounds the items that a refusal offers.
const maxCandidates = 8

// Find resolves an ID or a unique name among items of some kinds. The refusal offers candidates.
func Find(s *plan.Schedule, text string, kinds ...plan.Kind) (plan.Ref, error) {
	return Unique(s, text, new(Finder).Match(s, text, kinds...), kinds...)
}

// Finder matches names. After a few look-ups it indexes them, and must then be told of new ones.
type Finder struct {
	scans int
	index map[string]int32 // by folded name: one more than the place of its last entry
	named []named          // an entry may be out of date, or repeated
}

type named struct {
	ref     plan.Ref
	earlier int32 // as in the index: the entry before it with that name
}

// scansBeforeIndexing is about how many scans cost as much as indexing.
const scansBeforeIndexing = 8

var namedKinds = [...]plan.Kind{plan.KindCalendar, plan.KindMember, plan.KindGroup, plan.KindLine, plan.KindBlock, plan.KindAction}

// Learn records an item's new name.
func (f *Finder) Learn(ref plan.Ref, name string) {
	if f.index != nil && name != "" {
		folded := Fold(name)
		f.named = append(f.named, named{ref, f.index[folded]})
		f.index[folded] = int32(len(f.named))
	}
}

// Match lists the items that a text may mean. An ID outranks a name, an exact name outranks one that
// differs in case or accents, and a line with no name answers to the labels of its blocks.
func (f *Finder) Match(s *plan.Schedule, text string, kinds ...plan.Kind) []plan.Ref {
	text = strings.TrimSpace(text)
	if ref, ok := plan.ParseRef(text); ok && s.Get(ref) != nil && slices.Contains(kinds, ref.Kind) {
		return []plan.Ref{ref}
	}
	if f.scans++; f.index == nil && f.scans > scansBeforeIndexing {
		f.index, f.named = make(map[string]int32, len(s.Blocks)), make([]named, 0, len(s.Blocks)+len(s.Groups)+len(s.Actions))
		eachName(s, namedKinds[:], f.Learn)
	}
	folded := Fold(text)
	found := f.collect(s, folded, kinds, func(name string) bool { return name == text })
	if found == nil {
		found = f.collect(s, folded, kinds, func(name string) bool { return Fold(name) == folded })
	}
	if found == nil && kinds[0] == plan.KindLine {
		for _, ref := range f.Match(s, text, plan.KindBlock) {
			if line := s.Lines[s.Blocks[ref.ID].Line]; line.Name == "" {
				found = append(found, plan.LineRef(line.ID))
			}
		}
	}
	return Distinct(found)
}

func (f *Finder) collect(s *plan.Schedule, folded string, kinds []plan.Kind, matches func(string) bool) (found []plan.Ref) {
	visit := func(ref plan.Ref, name string) {
		if matches(name) {
			found = append(found, ref)
		}
	}
	if f.index == nil {
		eachName(s, kinds, visit)
	}
	for at := f.index[folded]; at > 0; at = f.named[at-1].earlier {
		if ref := f.named[at-1].ref; slices.Contains(kinds, ref.Kind) {
			visit(ref, s.Name(ref))
		}
	}
	return found
}

// Distinct sorts references by kind and ID, and drops repeats.
func Distinct(refs []plan.Ref) []plan.Ref {
	keys := make([]uint64, len(refs))
	for i, ref := range refs {
		keys[i] = uint64(ref.Kind)<<32 | uint64(ref.ID)
	}
	slices.Sort(keys)
	refs = refs[:0]
	for i, key := range keys {
		if i == 0 || key != keys[i-1] {
			refs = append(refs, plan.Ref{Kind: plan.Kind(key >> 32), ID: plan.ID(key & (1<<32 - 1))})
		}
	}
	return refs
}

// Unique gives the only match of a text, or else a refusal that offers candidates.
// A member also answers to whole words of their name, since people go by their first or last.
func Unique(s *plan.Schedule, text string, matches []plan.Ref, kinds ...plan.Kind) (plan.Ref, error) {
	if len(matches) == 0 && len(kinds) == 1 && kinds[0] == plan.KindMember {
		folded := Fold(text)
		eachName(s, kinds, func(ref plan.Ref, name string) {
			if fitOf(Fold(name), folded) == wholeWords {
				matches = append(matches, ref)
			}
		})
	}
	if len(matches) == 1 {
		return matches[0], nil
	} else if len(matches) > 1 {
		return plan.Ref{}, plan.Refuse(plan.Ambiguous, ambiguousName.With(plan.Quoted(text), len(matches), candidates(s, matches)))
	}
	if others := new(Finder).Match(s, text, namedKinds[:]...); len(others) > 0 {
		return plan.Ref{}, plan.Refuse(plan.NotFound, otherKind.With(kinds[0].Noun(1), plan.Quoted(text), others[0].Kind.Noun(1), s.Mention(others[0])))
	}
	var all []plan.Ref
	var names []string
	eachName(s, kinds, func(ref plan.Ref, name string) { all, names = append(all, ref), append(names, name) })
	for _, i := range Nearest(text, names) {
		matches = append(matches, all[i])
	}
	if len(matches) == 0 {
		return plan.Ref{}, plan.Refuse(plan.NotFound, notFound.With(kinds[0].Noun(1), plan.Quoted(text)))
	}
	return plan.Ref{}, plan.Refuse(plan.NotFound, notFoundButNear.With(kinds[0].Noun(1), plan.Quoted(text), candidates(s, matches)))
}

func eachName(s *plan.Schedule, kinds []plan.Kind, visit func(plan.Ref, string)) {
	for _, kind := range kinds {
		for id, next := plan.ID(1), s.NextID(kind); id < next; id++ {
			ref := plan.Ref{Kind: kind, ID: id}
			if name := s.Name(ref); name != "" {
				visit(ref, name)
			}
		}
	}
}

// candidates words items with what tells namesakes apart: a block's group and start, an action's block.
func candidates(s *plan.Schedule, refs []plan.Ref) []plan.Message {
	var messages []plan.Message
	for _, ref := range refs[:min(len(refs), maxCandidates)] {
		message, owner := s.Mention(ref), plan.Ref{}
		switch item := s.Get(ref).(type) {
		case *plan.Block:
			if start, _ := s.Moments(ref.ID); s.Dates[ref.ID].Start != 0 {
				message = candidateFrom.With(message, start)
			}
			owner = plan.GroupRef(s.GroupOf(item))
		case *plan.Line:
			owner = plan.GroupRef(item.Group)
		case *plan.Group:
			owner = plan.GroupRef(item.Parent)
		case *plan.Action:
			owner = plan.BlockRef(item.Block)
		}
		if owner.ID != 0 {
			message = candidateIn.With(message, plan.Quoted(s.Name(owner)))
		}
		messages = append(messages, message)
	}
	return messages
}
