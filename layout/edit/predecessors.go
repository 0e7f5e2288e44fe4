package edit

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

type predecessor struct {
	from plan.Ref
	kind plan.LinkType
	lag  string
}

// predecessors reads names that may end in a type and a lag. A name that is found whole has neither.
func (e *editor) predecessors(texts []string) ([]predecessor, error) {
	found := make([]predecessor, len(texts))
	for i, text := range texts {
		p := &found[i]
		if name, kind, lag := splitPredecessor(strings.TrimSpace(text)); name != "" && name != text && !e.knows(text, plan.KindBlock, plan.KindGroup) {
			text, p.kind, p.lag = name, kind, lag
		}
		var err error
		if p.from, err = e.find("after", text, plan.KindBlock, plan.KindGroup); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// splitPredecessor also takes for a lag any number that follows a type, so that a unit which cannot be read is refused as such.
func splitPredecessor(text string) (name string, kind plan.LinkType, lag string) {
	if at := strings.LastIndexAny(text, "+-"); at > 0 {
		_, err := plan.ParseAmount(text[at:])
		name, kind, typed := cutLinkType(strings.TrimSpace(text[:at]))
		if err == nil || typed && strings.IndexAny(strings.TrimSpace(text[at+1:]), "0123456789") == 0 {
			return name, kind, text[at:]
		}
	}
	name, kind, _ = cutLinkType(text)
	return name, kind, ""
}

func cutLinkType(text string) (name string, kind plan.LinkType, found bool) {
	for i, spelling := range plan.LinkTypeNames {
		// In lower case it needs its space, or it could be the end of a word.
		for _, suffix := range [...]string{spelling, " " + layout.Fold(spelling), " " + frenchLinkTypes[i]} {
			if name, ok := strings.CutSuffix(text, suffix); ok {
				return strings.TrimSpace(name), plan.LinkType(i), true
			}
		}
	}
	return text, plan.FS, false
}
