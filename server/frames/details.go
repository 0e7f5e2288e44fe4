package frames

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/fields"
)

// What the details pane shows of a block's notes, in characters, and of each of its lists.
const (
	maxNotes  = 4000
	maxListed = 20
)

// details writes the pane about the selected block.
func (d *drawing) details() string {
	f := d.form()
	ref, _ := plan.ParseRef(d.request.Text(scene.KeySelected))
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
		d.inputs(f, b)
		d.facts(f, b)
		d.actions(f, b)
		d.links(f, &predecessorsWord, d.shown.LinksInto(ref), ref)
		d.links(f, &successorsWord, d.shown.LinksOutOf(ref), ref)
		d.paragraphs(f, b)
	}
	return f.String()
}

// inputs writes the name and the timing, which the pane edits.
func (d *drawing) inputs(f form, b *plan.Block) {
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

// fact is one entry of the pane's list.
type fact struct {
	heading *plan.Phrase
	text    string
}

func (d *drawing) facts(f form, b *plan.Block) {
	facts := []fact{
		{&groupWord, d.shown.Name(plan.GroupRef(d.shown.GroupOf(b)))},
		{fieldWords["people"], d.shown.AssignmentsText(d.shown.Assignees(b))},
		{&floatWord, d.floatText(b)},
	}
	if d.reference != nil && d.reference.Block(b.ID) != nil {
		facts = append(facts, fact{&referenceWord, d.dates(d.reference.Moments(b.ID))})
	}
	facts = append(facts, d.fieldFacts(b)...)
	if !d.latest.Clipped { // there, IDs are not the schedule's own
		facts = append(facts, fact{&idWord, plan.BlockRef(b.ID).String()})
	}
	f.Open("dl")
	for _, fact := range facts {
		if fact.text != "" {
			f.Leaf("dt", "", fact.heading.In(f.lang)).Leaf("dd", "", plan.Shorten(fact.text, maxLabel))
		}
	}
	f.Close()
}

func (d *drawing) floatText(b *plan.Block) string {
	if d.latest.Clipped { // float depends on the rest of the schedule
		return ""
	}
	float := chart.Length(d.shown.ClockOf(b), d.shown.TotalFloat(b.ID), d.lang)
	switch {
	case d.shown.Critical(b.ID):
		return d.say(&criticalFloat, float)
	case b.Finished() || b.Passive():
		return ""
	}
	return float
}

// fieldFacts words the fields that fit on a line. Of those that share a heading, the last outranks the others.
func (d *drawing) fieldFacts(b *plan.Block) []fact {
	var facts []fact
	for _, field := range fields.For(d.shown.Schedule, plan.KindBlock) {
		if field.PaneHeading == nil || field.Type == fields.Paragraphs {
			continue
		}
		value := field.Read(d.shown.Analysis, b)
		if value.Empty() {
			continue
		}
		facts = slices.DeleteFunc(facts, func(earlier fact) bool { return earlier.heading == field.PaneHeading })
		facts = append(facts, fact{field.PaneHeading, d.valueText(field, value)})
	}
	return facts
}

func (d *drawing) valueText(field *fields.Field, value fields.Value) string {
	switch {
	case field.Type.IsDate():
		return chart.LongDate(value.Date, d.lang)
	case field.Type == fields.Money:
		return money.Written(value.Amount, d.shown.Settings.Currency).In(d.lang)
	case field.Type == fields.Flag:
		return field.PaneText.In(d.lang)
	}
	return value.In(d.lang)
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
	f.Close()
	if len(ids) > maxListed {
		f.Leaf("p", "note", d.say(&andMore, len(ids)-maxListed))
	}
}

func (d *drawing) actions(f form, b *plan.Block) {
	d.list(f, &actionsWord, d.shown.ActionsOf(b.ID), func(id plan.ID) {
		action := d.shown.Actions[id]
		ref := plan.RefOf(action).String()
		label := plan.Shorten(action.Label, maxLabel)
		f.Leaf("span", "", label)
		if action.Due != 0 {
			f.Leaf("small", "", chart.ShortDate(plan.Moment{Day: action.Due}, d.request.Day(scene.KeyToday), f.lang))
		}
		if !d.editable() {
			f.Leaf("small", "", statusWords[action.Status].In(f.lang))
			return
		}
		f.Open("select").Attr("name", ref).Attr("data-action", ref).Attr("aria-label", label)
		for status, name := range plan.StatusNames {
			f.Open("option").Attr("value", name)
			if plan.Status(status) == action.Status {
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
		f.Leaf("small", "", d.shown.SpellLink(link).In(f.lang))
		if d.editable() {
			f.button(button{action: "delete", value: plan.Ref{Kind: plan.KindLink, ID: id}.String(), icon: "close", label: &unlinkWord})
		}
	})
}

// paragraphs writes each long text under a heading of its own.
func (d *drawing) paragraphs(f form, b *plan.Block) {
	for _, field := range fields.Of(plan.KindBlock) {
		if field.PaneHeading == nil || field.Type != fields.Paragraphs {
			continue
		}
		text := field.Read(d.shown.Analysis, b).Text
		if text == "" {
			continue
		}
		f.Leaf("h3", "", field.PaneHeading.In(f.lang)).Leaf("p", "notes", plan.Shorten(text, maxNotes))
		if length := utf8.RuneCountInString(text); length > maxNotes {
			f.Leaf("p", "note", d.say(&textCut, maxNotes, length))
		}
	}
}
