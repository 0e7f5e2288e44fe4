package cells

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

func (t *Table) people(ref plan.Ref) Cell {
	return textCell(t.AssignmentsText(t.Assignees(t.Blocks[ref.ID])))
}

// share matches the end of "Ada 50%", "Ada (50%)" or "Ada[50%]".
var share = regexp.MustCompile(`\s*[\s(\[](\d+)\s*%[)\]]?$`)

func (t *Table) setPeople(ref plan.Ref, text string) ([]Command, error) {
	members := t.splitNames(text, share, plan.KindMember)
	var commands []Command
	for i, member := range members {
		adding, err := t.Welcome(share.ReplaceAllString(member, ""))
		if err != nil {
			return nil, err
		}
		commands = append(commands, adding...)
		members[i] = share.ReplaceAllString(member, " $1%")
	}
	return append(commands, Command{"op": "update_block", "block": ref.String(), "members": members}), nil
}

// Welcome gives the command that makes a member of someone who is being given work, unless they are one already.
// The user is told, since the name may be a slip.
func (t *Table) Welcome(name string) ([]Command, error) {
	if !t.isStranger(name) || t.welcomed[layout.Fold(name)] {
		return nil, nil
	}
	if !t.AddsMembers {
		return nil, plan.Refuse(plan.NotFound, t.whyNotWelcome(name))
	}
	if t.welcomed == nil {
		t.welcomed = map[string]bool{}
	}
	t.welcomed[layout.Fold(name)] = true
	if len(t.welcomed) <= maxNamedNewcomers {
		t.Remarks = append(t.Remarks, nowAMember.With(plan.Quoted(name)))
	} else if len(t.welcomed) == maxNamedNewcomers+1 {
		t.Remarks = append(t.Remarks, moreNewMembers.With())
	}
	return []Command{{"op": "add_member", "name": name}}, nil
}

const maxNamedNewcomers = 3

// isStranger reports whether a text could name a person, and names no member. An ID or a lone share is no name.
func (t *Table) isStranger(text string) bool {
	if _, isID := plan.ParseRef(text); isID || !strings.ContainsFunc(text, unicode.IsLetter) {
		return false
	}
	_, err := t.member(text)
	refusal, refused := errors.AsType[*plan.Refusal](err)
	return refused && refusal.Code == plan.NotFound
}

func (t *Table) member(name string) (plan.Ref, error) {
	return layout.Unique(t.Schedule, name, t.Named(name, plan.KindMember), plan.KindMember)
}

// whyNotWelcome says how to add someone without this link, and offers the member whose name is nearest.
func (t *Table) whyNotWelcome(name string) plan.Message {
	var names []string
	for _, member := range t.Members {
		if member != nil && member.Kind == plan.Person {
			names = append(names, member.Name)
		}
	}
	why := noNewcomerByLink.With(plan.Quoted(name))
	if near := layout.Nearest(name, names); len(near) > 0 {
		return orDidYouMean.With(why, plan.Quoted(names[near[0]]))
	}
	return why
}

// splitNames cuts a list, but keeps whole a name that holds a comma, such as "Byron, Ada". An item may end with a suffix.
func (t *Table) splitNames(text string, suffix *regexp.Regexp, kinds ...plan.Kind) []string {
	names := []string{}
	parts := SplitList(text)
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

// withoutStrangers takes out of new rows' cells the people who are no members, for a link, which adds none.
// It keeps their names in the rows' notes, so that a pasted sheet is neither refused nor loses them.
func (t *Table) withoutStrangers(cells []Typed) []Typed {
	notes := map[string]string{} // by item
	for _, cell := range cells {
		if cell.Column == "notes" {
			notes[cell.Item] = cell.Text
		}
	}
	var added []Typed
	var allStrangers []string
	for i, cell := range cells {
		if cell.Column != "people" {
			continue
		}
		members, strangers := t.sortOut(t.splitNames(cell.Text, share, plan.KindMember))
		if strangers == nil {
			continue
		}
		cells[i].Text = strings.Join(members, "; ")
		note := peopleNote.With(strings.Join(strangers, ", ")).In(t.Lang)
		added = append(added, Typed{Item: cell.Item, Column: "notes", Text: notes[cell.Item] + "\n" + note})
		allStrangers = append(allStrangers, strangers...)
	}
	if added != nil {
		slices.Sort(allStrangers)
		t.Remarks = append(t.Remarks, notMembers.With(plan.Shorten(strings.Join(slices.Compact(allStrangers), ", "), 120)))
	}
	return append(cells, added...)
}

func (t *Table) sortOut(people []string) (members, strangers []string) {
	for _, person := range people {
		name := share.ReplaceAllString(person, "")
		if _, err := t.member(name); err == nil {
			members = append(members, person)
		} else {
			strangers = append(strangers, strings.TrimSuffix(person, " 100%"))
		}
	}
	return members, strangers
}
