package layout

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// maxCandidates bounds the items that a refusal offers.
const maxCandidates = 8

// Find resolves an ID or a unique name among items of some kinds. An ID outranks a name, and an
// exact name outranks one that differs in case or accents. The refusal offers candidates.
func Find(s *plan.Schedule, text string, kinds ...plan.Kind) (plan.Ref, error) {
	text = strings.TrimSpace(text)
	if ref, ok := plan.ParseRef(text); ok && s.Get(ref) != nil {
		for _, kind := range kinds {
			if kind == ref.Kind {
				return ref, nil
			}
		}
	}
	var all, found []plan.Ref
	var names []string
	eachName(s, kinds, func(ref plan.Ref, name string) {
		if name == text {
			found = append(found, ref)
		}
	})
	if found == nil {
		folded := Fold(text)
		eachName(s, kinds, func(ref plan.Ref, name string) {
			if all, names = append(all, ref), append(names, name); Fold(name) == folded {
				found = append(found, ref)
			}
		})
	}
	switch len(found) {
	case 1:
		return found[0], nil
	case 0:
		for _, i := range Nearest(text, names) {
			found = append(found, all[i])
		}
		if found == nil {
			return plan.Ref{}, plan.Refuse(plan.NotFound, notFound.With(kinds[0].Noun(1), plan.Quoted(text)))
		}
		return plan.Ref{}, plan.Refuse(plan.NotFound, notFoundButNear.With(kinds[0].Noun(1), plan.Quoted(text), candidates(s, found)))
	}
	return plan.Ref{}, plan.Refuse(plan.Ambiguous, ambiguousName.With(plan.Quoted(text), len(found), candidates(s, found)))
}

func eachName(s *plan.Schedule, kinds []plan.Kind, visit func(plan.Ref, string)) {
	for _, kind := range kinds {
		if kind == plan.KindBlock || kind == plan.KindLine {
			eachBlockName(s, kind, visit)
		}
		for id, next := plan.ID(1), s.NextID(kind); id < next && kind != plan.KindBlock; id++ {
			if ref := (plan.Ref{Kind: kind, ID: id}); s.Name(ref) != "" {
				visit(ref, s.Name(ref))
			}
		}
	}
}

// eachBlockName visits blocks by their labels, or unnamed lines by the labels of their first blocks.
func eachBlockName(s *plan.Schedule, kind plan.Kind, visit func(plan.Ref, string)) {
	var seen []bool
	if kind == plan.KindLine {
		seen = make([]bool, len(s.Lines))
	}
	for _, b := range s.Blocks {
		switch {
		case b == nil:
		case kind == plan.KindBlock:
			visit(plan.BlockRef(b.ID), b.Label)
		case !seen[b.Line] && s.Lines[b.Line].Name == "":
			seen[b.Line] = true
			visit(plan.LineRef(b.Line), b.Label)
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

// maxCompared bounds the bytes of a name that Nearest compares, as its work grows with their square.
const maxCompared = 64

// Nearest gives the indexes of up to three names that a mistyped or partial one may mean, best first.
func Nearest(text string, names []string) []int {
	text = Fold(text)
	text = text[:min(len(text), maxCompared)]
	var best, scores [4]int
	count, tolerance := 0, len(text)/4+1
	for i, name := range names {
		name = Fold(name)
		score := distance(text, name[:min(len(name), maxCompared)], tolerance)
		if score > tolerance && (min(len(text), len(name)) < 3 || !strings.Contains(name, text) && !strings.Contains(text, name)) {
			continue
		}
		at := count
		for ; at > 0 && scores[at-1] > score; at-- {
			best[at], scores[at] = best[at-1], scores[at-1]
		}
		best[at], scores[at], count = i, score, min(count+1, 3)
	}
	return best[:count]
}

// distance counts the insertions, deletions and replacements between two texts, up to one more than limit.
func distance(a, b string, limit int) int {
	if len(a)-len(b) > limit || len(b)-len(a) > limit {
		return limit + 1
	}
	var row [maxCompared + 1]int
	for j := range len(b) + 1 {
		row[j] = j
	}
	for i := range len(a) {
		diagonal, least := row[0], i+1
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal = min(diagonal, row[j], row[j+1]) + 1
			}
			diagonal, row[j+1] = row[j+1], diagonal
			least = min(least, row[j+1])
		}
		if least > limit {
			return limit + 1
		}
	}
	return min(row[len(b)], limit+1)
}
