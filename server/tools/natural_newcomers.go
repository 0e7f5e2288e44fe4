package tools

import (
	"errors"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// newcomers adds the groups and members that a patch names without having added them.
type newcomers struct {
	declared map[newcomer]bool // the patch adds them itself, by that name or key
	added    map[newcomer]bool
}

type newcomer struct {
	kind plan.Kind
	name string // folded
}

var addingOps = map[plan.Kind]string{plan.KindGroup: "add_group", plan.KindMember: "add_member"}

func newNewcomers(written commandList) *newcomers {
	n := &newcomers{declared: map[newcomer]bool{}, added: map[newcomer]bool{}}
	for _, command := range written {
		for kind, op := range addingOps {
			if command["op"] != op {
				continue
			}
			for _, name := range []string{"name", "label", "key", "id"} {
				n.declared[newcomer{kind, layout.Fold(textOf(command[name]))}] = true
			}
		}
	}
	return n
}

// welcome gives the commands that add what a step puts work in, or gives work to, if it turns out to be new.
func (n *newcomers) welcome(s step) (commands []edit.Command) {
	add := func(field string, kind plan.Kind) {
		for _, value := range listOf(s.arguments[field]) {
			commands = append(commands, n.ifNew(field, kind, textOf(value)))
		}
	}
	switch s.Op {
	case "add_block", "add_milestone", "add_line":
		add("group", plan.KindGroup)
	case "add_group":
		add("parent", plan.KindGroup)
	}
	add("members", plan.KindMember)
	isPerson := s.arguments["quantity"] == nil && s.arguments["amount"] == nil
	if hasWord("assign add_action update_action add_line", s.Op) && isPerson {
		add("member", plan.KindMember)
	}
	return commands
}

func (n *newcomers) ifNew(field string, kind plan.Kind, text string) edit.Command {
	return edit.ByNames(func(names edit.Names) (edit.Steps, error) {
		if len(names.Match(text, kind)) > 0 {
			return nil, nil
		}
		name := text
		if kind == plan.KindMember {
			name, _ = cutShare(text)
		}
		_, err := layout.Unique(names.Schedule, name, names.Match(name, kind), kind)
		refusal, refused := errors.AsType[*plan.Refusal](err)
		if !refused || refusal.Code != plan.NotFound || strings.TrimSpace(name) == "" {
			return nil, nil
		}
		if n.isDoubtful(names, kind, name) {
			return nil, plan.InField(field, plan.Refuse(plan.NotFound, addItFirst.With(refusal.Message, addingOps[kind])))
		}
		n.added[newcomer{kind, layout.Fold(name)}] = true
		if kind == plan.KindGroup {
			return edit.Steps{edit.AddGroup{Name: name}}, nil
		}
		return edit.Steps{edit.AddMember{Name: name}}, nil
	})
}

// isDoubtful reports whether an unknown name may be something other than a new item's: an ID, a list, a path,
// the name of another kind of item, or a slip for a name that was there already.
func (n *newcomers) isDoubtful(names edit.Names, kind plan.Kind, name string) bool {
	_, isID := plan.ParseRef(name)
	separators := map[plan.Kind]string{plan.KindGroup: ">", plan.KindMember: ",;%[]"}[kind]
	if isID || strings.ContainsAny(name, separators) || n.declared[newcomer{kind, layout.Fold(name)}] || len(names.Match(name, plan.KindBlock, plan.KindLine)) > 0 {
		return true
	}
	var known []string
	for id := range names.NextID(kind) {
		other := names.Name(plan.Ref{Kind: kind, ID: id})
		isNumbered := digitsOf(name) != "" && digitsOf(other) != "" && digitsOf(other) != digitsOf(name) // Phase 2 is no slip for Phase 1
		if other != "" && !isNumbered && !n.added[newcomer{kind, layout.Fold(other)}] {
			known = append(known, other)
		}
	}
	return len(layout.Nearest(name, known)) > 0
}

func digitsOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), " ")
}
