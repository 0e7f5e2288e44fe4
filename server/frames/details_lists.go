package frames

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/forms"
)

// list writes the first items of a titled list. An editor also gets a button that opens the form which adds one.
func (p pane) list(title *plan.Phrase, add button, ids []plan.ID, item func(plan.ID)) {
	if len(ids) == 0 && !p.editable() {
		return
	}
	f := p.f
	f.Open("section").Class("part").Open("div").Leaf("h3", "", title.In(f.lang))
	if p.editable() {
		f.button(button{action: "form", value: add.value, label: add.label, icon: "zoom-in"})
	}
	f.Close().Open("ul")
	for _, id := range ids[:min(len(ids), maxListed)] {
		f.Open("li")
		item(id)
		f.Close()
	}
	f.Close()
	if len(ids) > maxListed {
		f.Leaf("p", "note", p.say(&andMore, len(ids)-maxListed))
	}
	f.Close()
}

// jump writes a button that reads as plain text.
func (f form) jump(action, value, text string) {
	text = plan.Shorten(text, maxLabel)
	f.Open("button").Class("jump").Attr("type", "button").Attr("data-do", action).Attr("data-value", value).Attr("title", text).Text(text).Close()
}

// answer writes a small field that is sent alone, as one answer of a form.
func (f form) answer(address string, in input) {
	if in.options == nil {
		f.Void("input").Attr("value", in.value).Attr("placeholder", in.example).Attr("autocomplete", "off")
	} else {
		f.Open("select")
	}
	f.Attr("name", in.name).Attr("data-form", address).Attr("aria-label", in.label).Attr("title", in.label)
	if in.options != nil {
		f.options(in.options, in.value)
		f.Close()
	}
}

// share is how a member works on the pane's blocks.
type share struct {
	percent int32 // 0 if it differs between them
	blocks  int
}

// shares lists the members who work on any of the pane's blocks.
func (p pane) shares() ([]plan.ID, map[plan.ID]share) {
	var members []plan.ID
	shares := map[plan.ID]share{}
	for _, ref := range p.items {
		for _, assignment := range p.shown.Assignees(p.shown.Blocks[ref.ID]) {
			known, seen := shares[assignment.Member]
			if !seen {
				members = append(members, assignment.Member)
				known.percent = assignment.Percent
			} else if known.percent != assignment.Percent {
				known.percent = 0
			}
			known.blocks++
			shares[assignment.Member] = known
		}
	}
	return members, shares
}

// maxAddressed is the most blocks whose people are listed, since each row's buttons name them all.
const maxAddressed = 100

func (p pane) people() {
	var members []plan.ID
	var shares map[plan.ID]share
	if p.kind() == plan.KindBlock && len(p.items) <= maxAddressed {
		members, shares = p.shares()
	}
	p.list(&peopleWord, button{value: p.address("assign"), label: &assignWord}, members, func(id plan.ID) {
		p.person(p.shown.Members[id], shares[id])
	})
}

func (p pane) person(member *plan.Member, held share) {
	f := p.f
	ref := plan.RefOf(member)
	name := plan.Shorten(member.Name, maxLabel)
	var percent string
	if held.percent != 0 && member.Kind == plan.Person {
		percent = strconv.Itoa(int(held.percent)) + "%"
	}
	switch {
	case !p.editable():
		f.Leaf("span", "", name).Leaf("small", "", percent)
		return
	case held.blocks < len(p.items):
		f.Leaf("span", "", name).Leaf("small", "", p.say(&onSome, held.blocks, len(p.items)))
	default:
		f.jump("form", p.address("assignment", ref), name)
		if member.Kind == plan.Person {
			f.answer(p.address("assignment", ref), input{name: "percent", label: p.say(&shareOf, name), value: percent})
		}
	}
	f.button(button{action: "send-empty", value: p.address("unassign", ref), icon: "close", label: &unassignWord})
}

func (p pane) links() {
	if p.several() {
		return
	}
	own := p.items[0]
	if !p.isMirror() {
		p.list(&predecessorsWord, button{value: p.address("link_from"), label: &addPredecessor}, p.shown.LinksInto(own), func(id plan.ID) {
			p.link(p.shown.Links[id], p.shown.Links[id].From)
		})
		p.offerLinkAcross()
	}
	p.list(&successorsWord, button{value: p.address("link_to"), label: &addSuccessor}, p.shown.LinksOutOf(own), func(id plan.ID) {
		p.link(p.shown.Links[id], p.shown.Links[id].To)
	})
}

func (p pane) link(link *plan.Link, other plan.Ref) {
	f := p.f
	name := plan.Shorten(p.shown.Name(other), maxOption)
	f.jump("show", other.String(), p.shown.Name(other))
	if _, violated := p.shown.LinkSlack(link.ID); violated {
		f.Leaf("small", "overdue", violatedWord.In(f.lang))
	}
	types := forms.LinkTypes(forms.Subject{Table: p.cells})
	var lag string
	if link.Lag.Amount != 0 {
		lag = plan.Spelled(p.shown.LagText(link)).In(f.lang)
	}
	if !p.editable() {
		f.Leaf("small", "", types[link.Type].Label).Leaf("small", "", lag)
		return
	}
	ref := plan.RefOf(link).String()
	address := forms.Address("update_link", ref)
	f.answer(address, input{name: "type", label: p.say(&typeOfLink, name), value: types[link.Type].Value, options: types})
	f.answer(address, input{name: "lag", label: p.say(&lagOfLink, name), value: lag, example: lagWord.In(f.lang)})
	f.button(button{action: "delete", value: ref, icon: "close", label: &unlinkWord})
}

func (p pane) actions() {
	if b := p.block(); b != nil {
		p.list(&actionsWord, button{value: p.address("add_action"), label: &addActionWord}, p.shown.ActionsOf(b.ID), p.action)
	}
}

func (p pane) action(id plan.ID) {
	f := p.f
	action := p.shown.Actions[id]
	ref := plan.RefOf(action).String()
	label := plan.Shorten(action.Label, maxLabel)
	if p.editable() {
		f.jump("form", forms.Address("update_action", ref), label)
	} else {
		f.Leaf("span", "", label)
	}
	if action.Due != 0 {
		f.Leaf("small", "", chart.ShortDate(plan.Moment{Day: action.Due}, p.request.Day(scene.KeyToday), f.lang))
	}
	statuses := forms.Statuses(forms.Subject{Table: p.cells})
	if !p.editable() {
		f.Leaf("small", "", statuses[action.Status].Label)
		return
	}
	f.Open("select").Attr("name", ref).Attr("data-action", ref).Attr("aria-label", label)
	f.options(statuses, statuses[action.Status].Value)
	f.Close()
	f.button(button{action: "send-empty", value: forms.Address("delete_action", ref), icon: "close", label: &deleteActionWord})
}
