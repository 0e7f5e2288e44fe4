package frames

import (
	"strconv"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// What the details pane shows of a block's notes, in characters, and of each of its lists.
const (
	maxNotes  = 4000
	maxListed = 20
)

// details writes the pane about the selected block.
func (d *drawing) details() string {
	f := d.form()
	ref, _ := plan.ParseRef(d.request.Text("selected"))
	b := d.shown.Block(ref.ID)
	if ref.Kind != plan.KindBlock || d.difference != nil {
		b = nil
	}
	f.Open("header").Open("h2").Attr("tabindex", "-1")
	if b == nil {
		f.Text(blockGone.In(f.lang))
	} else {
		f.Tint(chart.ColorOf(d.shown.Analysis, b)).Text(plan.Shorten(b.Label, maxLabel))
	}
	f.Close()
	f.button(button{action: "details", icon: "close", label: &closeWord})
	f.Close()
	if b != nil {
		d.risks(f, b)
		d.fields(f, b)
		d.facts(f, b)
		d.actions(f, b)
		d.links(f, &predecessorsWord, d.shown.LinksInto(ref), ref)
		d.links(f, &successorsWord, d.shown.LinksOutOf(ref), ref)
		d.notes(f, b)
	}
	return f.String()
}

func (d *drawing) fields(f form, b *plan.Block) {
	start, end := d.shown.Moments(b.ID)
	f.Open("div").Class("fields")
	for _, field := range [][2]string{
		{"label", b.Label},
		{"start", start.String()},
		{"end", end.String()},
		{"duration", chart.Length(d.shown.ClockOf(b), b.Duration, f.lang)},
		{"progress", strconv.Itoa(chart.Percent(b)) + "%"},
	} {
		f.Open("label").Text(fieldWords[field[0]].In(f.lang))
		f.Void("input").Attr("name", field[0]).Attr("value", field[1]).Attr("data-block", plan.BlockRef(b.ID).String()).Attr("autocomplete", "off")
		if b.Milestone() {
			f.Class("milestone")
		}
		if !d.editable() {
			f.Attr("readonly", "")
		}
		f.Close()
	}
	f.Close()
}

func (d *drawing) facts(f form, b *plan.Block) {
	clock := d.shown.ClockOf(b)
	fact := func(name *plan.Phrase, value string) {
		if value != "" {
			f.Leaf("dt", "", name.In(f.lang)).Leaf("dd", "", plan.Shorten(value, maxLabel))
		}
	}
	f.Open("dl")
	fact(&groupWord, d.shown.Name(plan.GroupRef(d.shown.GroupOf(b))))
	fact(fieldWords["people"], d.shown.AssignmentsText(d.shown.Assignees(b)))
	switch float := chart.Length(clock, d.shown.TotalFloat(b.ID), f.lang); {
	case d.latest.Clipped: // float depends on the rest of the schedule
	case d.shown.Critical(b.ID):
		fact(&floatWord, d.say(&criticalFloat, float))
	case !b.Finished():
		fact(&floatWord, float)
	}
	if b.Deadline != 0 {
		fact(&deadlineWord, chart.LongDate(clock.EndMoment(b.Deadline), f.lang))
	}
	if d.reference != nil && d.reference.Block(b.ID) != nil {
		fact(&referenceWord, d.dates(d.reference.Moments(b.ID)))
	}
	if b.Locked {
		fact(&heldWord, lockedNote.In(f.lang))
	} else if b.Pinned {
		fact(&heldWord, pinnedNote.In(f.lang))
	}
	if !d.latest.Clipped { // there, IDs are not the schedule's own
		fact(&idWord, plan.BlockRef(b.ID).String())
	}
	f.Close()
}

func (d *drawing) risks(f form, b *plan.Block) {
	risks := d.shown.AppendBlockRisks(nil, b.ID)
	for _, risk := range risks[:min(len(risks), maxListed)] {
		f.risk(d.shown.Analysis, risk)
	}
}

// list writes the first items of a titled list.
func (d *drawing) list(f form, title *plan.Phrase, ids []plan.ID, item func(plan.ID)) {
	if len(ids) == 0 {
		return
	}
	f.Leaf("h3", "", title.In(f.lang)).Open("ul")
	for _, id := range ids[:min(len(ids), maxListed)] {
		f.Open("li")
		item(id)
		f.Close()
	}
	if f.Close(); len(ids) > maxListed {
		f.Leaf("p", "note", d.say(&andMore, len(ids)-maxListed))
	}
}

func (d *drawing) actions(f form, b *plan.Block) {
	d.list(f, &actionsWord, d.shown.ActionsOf(b.ID), func(id plan.ID) {
		action, ref := d.shown.Actions[id], plan.Ref{Kind: plan.KindAction, ID: id}.String()
		label := plan.Shorten(action.Label, maxLabel)
		if f.Leaf("span", "", label); !d.editable() {
			f.Leaf("small", "", statusWords[action.Status].In(f.lang))
			return
		}
		f.Open("select").Attr("name", ref).Attr("data-action", ref).Attr("aria-label", label)
		for status, name := range plan.StatusNames {
			if f.Open("option").Attr("value", name); plan.Status(status) == action.Status {
				f.Attr("selected", "")
			}
			f.Text(statusWords[status].In(f.lang)).Close()
		}
		f.Close()
	})
}

func (d *drawing) links(f form, title *plan.Phrase, ids []plan.ID, own plan.Ref) {
	d.list(f, title, ids, func(id plan.ID) {
		link := d.shown.Links[id]
		other := link.From
		if other == own {
			other = link.To
		}
		f.Open("button").Class("jump").Attr("type", "button").Attr("data-do", "show").Attr("data-value", other.String())
		f.Text(plan.Shorten(d.shown.Name(other), maxLabel)).Close()
		if _, violated := d.shown.LinkSlack(id); violated {
			f.Leaf("small", "overdue", violatedWord.In(f.lang))
		}
		if f.Leaf("small", "", chart.Units(d.shown.LinkText(link), f.lang)); d.editable() {
			f.button(button{action: "delete", value: plan.Ref{Kind: plan.KindLink, ID: id}.String(), icon: "close", label: &unlinkWord})
		}
	})
}

func (d *drawing) notes(f form, b *plan.Block) {
	if b.Notes == "" {
		return
	}
	f.Leaf("h3", "", notesWord.In(f.lang)).Leaf("p", "notes", plan.Shorten(b.Notes, maxNotes))
	if length := utf8.RuneCountInString(b.Notes); length > maxNotes {
		f.Leaf("p", "note", d.say(&textCut, maxNotes, length))
	}
}
