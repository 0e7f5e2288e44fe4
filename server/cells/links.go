package cells

import (
	"regexp"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

func (t *Table) predecessors(ref plan.Ref) Cell {
	return t.linksCell(t.LinksInto(ref), func(link *plan.Link) plan.Ref { return link.From })
}

func (t *Table) successors(ref plan.Ref) Cell {
	return t.linksCell(t.LinksOutOf(ref), func(link *plan.Link) plan.Ref { return link.To })
}

// linksCell lists the other ends of some links, as "12, 14SS+2d" or "Design, Build SS+2d".
func (t *Table) linksCell(ids []plan.ID, otherEnd func(*plan.Link) plan.Ref) Cell {
	var shown, typed []string
	for _, id := range ids {
		link := t.Links[id]
		other := otherEnd(link)
		how := t.howLinked(link)
		byNumber := number(t, other).Text + how
		byName := strings.TrimSpace(t.Name(other) + " " + how)
		switch {
		case t.Numbered:
			shown = append(shown, byNumber)
			typed = append(typed, byNumber)
		case t.answersToName(other):
			shown = append(shown, byName)
			typed = append(typed, byName)
		default:
			shown = append(shown, byName)
			typed = append(typed, byNumber)
		}
	}
	return Cell{Text: strings.Join(shown, ", "), Typed: strings.Join(typed, ", ")}
}

// howLinked words a link's type and lag. The usual link has no words.
func (t *Table) howLinked(link *plan.Link) string {
	if link.Type == plan.FS && link.Lag.Amount == 0 {
		return ""
	}
	return t.SpellLink(link).In(t.Lang)
}

// answersToName reports whether typing an item's name in a list of predecessors would find it, and it alone.
func (t *Table) answersToName(ref plan.Ref) bool {
	name := t.Name(ref)
	return !strings.ContainsAny(name, ",;") && slices.Equal(t.ends(name), []plan.Ref{ref})
}

// ends lists the blocks and groups that a number, an ID or a name may mean.
func (t *Table) ends(text string) []plan.Ref {
	if ref, isNumber := plan.ParseRef("b" + text); isNumber && t.Get(ref) != nil {
		return []plan.Ref{ref}
	}
	return t.finder.Match(t.Schedule, text, block, group)
}

// typeAndLag matches the end of "12FS+2d", "Design ss" or "Design +2 days".
var typeAndLag = regexp.MustCompile(`(?i)(?:(\d|\s)\s*(FS|SS|FF|SF|FD|DD|DF))?\s*([+-]\s*\d[^+-]*)?$`)

// typedLink is one entry of a list of predecessors.
type typedLink struct {
	from plan.Ref
	kind plan.LinkType
	lag  string
}

func (t *Table) readLink(text string) (link typedLink, err error) {
	name := text
	if len(t.ends(text)) == 0 { // a whole name is not taken apart
		parts := typeAndLag.FindStringSubmatch(text)
		name = strings.TrimSpace(strings.TrimSuffix(text, parts[0]) + parts[1])
		link.lag = parts[3]
		for kind, spelled := range plan.LinkTypeNames {
			if strings.EqualFold(parts[2], spelled) || strings.EqualFold(parts[2], plan.FrenchLinkTypes[kind]) {
				link.kind = plan.LinkType(kind)
			}
		}
	}
	link.from, err = layout.Unique(t.Schedule, name, t.ends(name), block, group)
	return link, err
}

// setPredecessors makes the links into an item those of a list. A link that stays keeps its ID.
func (t *Table) setPredecessors(ref plan.Ref, text string) ([]Command, error) {
	dropped := slices.Clone(t.LinksInto(ref))
	var commands []Command
	for _, entry := range t.splitNames(text, typeAndLag, block, group) {
		link, err := t.readLink(entry)
		if err != nil {
			return nil, err
		}
		dropped = slices.DeleteFunc(dropped, func(id plan.ID) bool { return t.Links[id].From == link.from && t.Links[id].Type == link.kind })
		commands = append(commands, Command{
			"op": "add_link", "from": link.from.String(), "to": ref.String(), "type": plan.LinkTypeNames[link.kind], "lag": link.lag,
		})
	}
	if len(dropped) == 0 {
		return commands, nil
	}
	var items []string
	for _, id := range dropped {
		items = append(items, plan.RefOf(t.Links[id]).String())
	}
	return append([]Command{{"op": "delete", "items": items}}, commands...), nil
}
