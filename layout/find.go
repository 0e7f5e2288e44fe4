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
	Me func() string // gives the ID of the person that "me" stands for, or ""; may be nil

	scans   int
	latest  map[string]int32 // by folded name: the number of its last entry; nil until names are indexed
	entries []nameEntry      // numbered from 1; one may be out of date, or repeated
}

// nameEntry records that an item had some name.
type nameEntry struct {
	ref     plan.Ref
	earlier int32 // the number of the entry before it with that name, or 0
}

// scansBeforeIndexing is about how many scans cost as much as indexing.
const scansBeforeIndexing = 8

var namedKinds = [...]plan.Kind{plan.KindCalendar, plan.KindMember, plan.KindGroup, plan.KindLine, plan.KindBlock, plan.KindAction}

// Learn records an item's new name.
func (f *Finder) Learn(ref plan.Ref, name string) {
	if f.latest == nil || name == "" {
		return
	}
	folded := Fold(name)
	f.entries = append(f.entries, nameEntry{ref: ref, earlier: f.latest[folded]})
	f.latest[folded] = int32(len(f.entries))
}

func (f *Finder) indexNames(s *plan.Schedule) {
	f.latest = make(map[string]int32, len(s.Blocks))
	f.entries = make([]nameEntry, 0, len(s.Blocks)+len(s.Groups)+len(s.Actions))
	eachName(s, namedKinds[:], f.Learn)
}

// Match lists the items that a text may mean. An ID outranks a name, an exact name outranks one that
// differs in case or accents, and a line with no name answers to the labels of its blocks.
func (f *Finder) Match(s *plan.Schedule, text string, kinds ...plan.Kind) []plan.Ref {
	text = strings.TrimSpace(text)
	if ref, ok := plan.ParseRef(text); ok && s.Get(ref) != nil && slices.Contains(kinds, ref.Kind) {
		return []plan.Ref{ref}
	}
	f.scans++
	if f.latest == nil && f.scans > scansBeforeIndexing {
		f.indexNames(s)
	}
	folded := Fold(text)
	found := f.collect(s, folded, kinds, func(name string) bool { return name == text })
	if found == nil {
		found = f.collect(s, folded, kinds, func(name string) bool { return Fold(name) == folded })
	}
	if cleaned := plan.CleanName(text); found == nil && cleaned != text { // a name was cleaned as it came in
		return f.Match(s, cleaned, kinds...)
	}
	if found == nil && slices.Contains(kinds, plan.KindMember) {
		found = f.membersWhoAre(s, folded)
	}
	if found == nil && kinds[0] == plan.KindLine {
		for _, ref := range f.Match(s, text, plan.KindBlock) {
			if line := s.Lines[s.Blocks[ref.ID].Line]; line.Name == "" {
				found = append(found, plan.LineRef(line.ID))
			}
		}
	}
	if found == nil && slices.Contains(kinds, plan.KindBlock) {
		found = blocksCoded(s, text)
	}
	return Distinct(found)
}

// blocksCoded lists the imported blocks that have a code, such as Primavera's activity ID, which is kept as their first tag.
func blocksCoded(s *plan.Schedule, code string) (found []plan.Ref) {
	if !strings.ContainsAny(code, "0123456789") || strings.ContainsAny(code, " +") {
		return nil
	}
	for _, b := range s.Blocks {
		if b != nil && b.SourceID != "" && len(b.Tags) > 0 && strings.EqualFold(b.Tags[0], code) {
			found = append(found, plan.BlockRef(b.ID))
		}
	}
	return found
}

// collect lists the items whose names match. Only those with the folded name can, which lets it use the index.
func (f *Finder) collect(s *plan.Schedule, folded string, kinds []plan.Kind, matches func(string) bool) (found []plan.Ref) {
	visit := func(ref plan.Ref, name string) {
		if matches(name) {
			found = append(found, ref)
		}
	}
	if f.latest == nil {
		eachName(s, kinds, visit)
		return found
	}
	for number := f.latest[folded]; number != 0; {
		entry := f.entries[number-1]
		if slices.Contains(kinds, entry.ref.Kind) {
			visit(entry.ref, s.Name(entry.ref))
		}
		number = entry.earlier
	}
	return found
}

// Distinct sorts references by kind and ID, and drops repeats.
func Distinct(refs []plan.Ref) []plan.Ref {
	keys := make([]uint64, len(refs))
	for i, ref := range refs {
		keys[i] = sortKey(int32(ref.Kind), ref.ID)
	}
	slices.Sort(keys)
	refs = refs[:0]
	for i, key := range keys {
		if i == 0 || key != keys[i-1] {
			kind, id := splitSortKey(key)
			refs = append(refs, plan.Ref{Kind: plan.Kind(kind), ID: id})
		}
	}
	return refs
}

// Unique gives the only match of a text, or else a refusal that offers candidates.
// A member also answers to whole words of their name, since people go by their first or last.
func Unique(s *plan.Schedule, text string, matches []plan.Ref, kinds ...plan.Kind) (plan.Ref, error) {
	if len(matches) == 0 && len(kinds) == 1 && kinds[0] == plan.KindMember {
		if MeansMe(text) {
			return plan.Ref{}, plan.Refuse(plan.Invalid, noMemberIsMe.With())
		}
		folded := Fold(text)
		eachName(s, kinds, func(ref plan.Ref, name string) {
			if fitOf(Fold(name), folded) == wholeWords {
				matches = append(matches, ref)
			}
		})
	}
	switch len(matches) {
	case 0:
		return plan.Ref{}, plan.Refuse(plan.NotFound, explainNoMatch(s, text, kinds))
	case 1:
		return matches[0], nil
	}
	return plan.Ref{}, plan.Refuse(plan.Ambiguous, ambiguousName.With(plan.Quoted(text), len(matches), candidates(s, matches)))
}

// HasWords reports whether a text is a name or whole words of it, but for case and accents.
func HasWords(name, text string) bool {
	return Fold(text) != "" && fitOf(Fold(name), Fold(text)) >= wholeWords
}

// explainNoMatch says that a text names an item of another kind, or else offers the nearest names.
func explainNoMatch(s *plan.Schedule, text string, kinds []plan.Kind) plan.Message {
	noun := kinds[0].Noun(1)
	if others := new(Finder).Match(s, text, namedKinds[:]...); len(others) > 0 {
		return otherKind.With(noun, plan.Quoted(text), others[0].Kind.Noun(1), s.Mention(others[0]))
	}
	var refs []plan.Ref
	var names []string
	eachName(s, kinds, func(ref plan.Ref, name string) {
		refs = append(refs, ref)
		names = append(names, name)
	})
	var near []plan.Ref
	for _, i := range Nearest(text, names) {
		near = append(near, refs[i])
	}
	if len(near) == 0 {
		return notFound.With(noun, plan.Quoted(text))
	}
	return notFoundButNear.With(noun, plan.Quoted(text), candidates(s, near))
}

func eachName(s *plan.Schedule, kinds []plan.Kind, visit func(plan.Ref, string)) {
	for _, kind := range kinds {
		end := s.NextID(kind)
		for id := plan.ID(1); id < end; id++ {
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
		message := s.Mention(ref)
		var owner plan.Ref
		switch item := s.Get(ref).(type) {
		case *plan.Block:
			if s.Dates[ref.ID].Start != 0 {
				start, _ := s.Moments(ref.ID)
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
