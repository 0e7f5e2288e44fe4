package cells

import (
	"regexp"
	"slices"
	"strings"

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
	for i, member := range members {
		members[i] = share.ReplaceAllString(member, " $1%")
	}
	return []Command{{"op": "update_block", "block": ref.String(), "members": members}}, nil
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

// withoutStrangers takes out of new rows' cells the people who are no members, since the view adds none.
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
		if _, err := layout.Unique(t.Schedule, name, t.finder.Match(t.Schedule, name, plan.KindMember), plan.KindMember); err == nil {
			members = append(members, person)
		} else {
			strangers = append(strangers, strings.TrimSuffix(person, " 100%"))
		}
	}
	return members, strangers
}
