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

// predecessors reads texts such as "Design" or "Design SS+2d". A text that is an item's whole name is not split.
func (e *editor) predecessors(texts []string) ([]predecessor, error) {
	found := make([]predecessor, len(texts))
	for i, text := range texts {
		name, kind, lag := splitPredecessor(strings.TrimSpace(text))
		if name == "" || name == text || e.matchesAny(text, plan.KindBlock, plan.KindGroup) {
			name = text
		} else {
			found[i] = predecessor{kind: kind, lag: lag}
		}
		from, err := e.find("after", name, plan.KindBlock, plan.KindGroup)
		if err != nil {
			return nil, err
		}
		found[i].from = from
	}
	return found, nil
}

// splitPredecessor cuts the type and the lag off the end of a text.
func splitPredecessor(text string) (name string, kind plan.LinkType, lag string) {
	if sign := strings.LastIndexAny(text, "+-"); sign > 0 {
		_, err := plan.ParseAmount(text[sign:])
		name, kind, hasType := cutLinkType(strings.TrimSpace(text[:sign]))
		// After a type, any number is a lag. "Design SS+2x" is then refused for its unit, not as an unknown name.
		startsWithDigit := strings.IndexAny(strings.TrimSpace(text[sign+1:]), "0123456789") == 0
		if err == nil || (hasType && startsWithDigit) {
			return name, kind, text[sign:]
		}
	}
	name, kind, _ = cutLinkType(text)
	return name, kind, ""
}

func cutLinkType(text string) (name string, kind plan.LinkType, found bool) {
	for i, spelling := range plan.LinkTypeNames {
		// In lower case it needs its space, or it could be the end of a word.
		for _, suffix := range [...]string{spelling, " " + layout.Fold(spelling), " " + plan.FrenchLinkTypes[i]} {
			if name, ok := strings.CutSuffix(text, suffix); ok {
				return strings.TrimSpace(name), plan.LinkType(i), true
			}
		}
	}
	return text, plan.FS, false
}
