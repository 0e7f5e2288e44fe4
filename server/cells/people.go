package cells

import (
	"errors"
	"regexp"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

func (t *Table) people(ref plan.Ref) Cell {
	return textCell(t.AssignmentsText(t.Assignees(t.Blocks[ref.ID])))
}

// share matches the end of "Ada 50%", "Ada (50%)" or "Ada[50%]".
var share = regexp.MustCompile(`\s*[\s(\[](\d+)\s*%[)\]]?$`)

func (t *Table) setPeople(ref plan.Ref, text string) ([]Command, error) {
	var commands []Command
	members := t.splitNames(text, share, plan.KindMember)
	for i, member := range members {
		commands = append(commands, t.addIfNew(share.ReplaceAllString(member, ""))...)
		members[i] = share.ReplaceAllString(member, " $1%")
	}
	return append(commands, Command{"op": "update_block", "block": ref.String(), "members": members}), nil
}

// splitNames cuts a list, but keeps whole a name that holds a comma, such as "Byron, Ada". An item may end with a suffix.
func (t *Table) splitNames(text string, suffix *regexp.Regexp, kinds ...plan.Kind) []string {
	names := []string{}
	parts := splitList(text)
	for i := 0; i < len(parts); i++ {
		if i+1 < len(parts) {
			joined := parts[i] + ", " + parts[i+1]
			if len(t.finder.Match(t.Schedule, suffix.ReplaceAllString(joined, ""), kinds...)) > 0 {
				names = append(names, joined)
				i++
				continue
			}
		}
		names = append(names, parts[i])
	}
	return names
}

// addIfNew makes a member of a name that nobody has yet, as a spreadsheet's user expects.
func (t *Table) addIfNew(name string) []Command {
	_, err := layout.Unique(t.Schedule, name, t.finder.Match(t.Schedule, name, plan.KindMember), plan.KindMember)
	refusal, refused := errors.AsType[*plan.Refusal](err)
	if !refused || refusal.Code != plan.NotFound || t.newMembers[layout.Fold(name)] {
		return nil
	}
	if t.newMembers == nil {
		t.newMembers = map[string]bool{}
	}
	t.newMembers[layout.Fold(name)] = true
	return []Command{{"op": "add_member", "name": name}}
}
