package frames

import (
	"slices"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/advise/explain"
	"github.com/palmaplan/palmaplan/server/cells"
	"github.com/palmaplan/palmaplan/server/forms"
	"github.com/palmaplan/palmaplan/store"
)

// What the details pane shows of notes, in characters, and of each of its lists.
const (
	maxNotes  = 4000
	maxListed = 20
)

// pane is the details pane being written.
type pane struct {
	*drawing
	f     form
	cells *cells.Table
	items []plan.Ref // blocks, or else groups
}

// details writes the pane about the selected blocks or, if there is none, the selected groups.
func (d *drawing) details() (string, error) {
	table, err := d.tableForForms()
	if err != nil {
		return "", err
	}
	p := pane{drawing: d, f: d.form(), cells: table}
	selection := forms.Subject{Table: p.cells, Text: d.request.Text(scene.KeySelected)}
	p.items = selection.Refs(plan.KindBlock)
	if p.items == nil {
		p.items = selection.Refs(plan.KindGroup)
	}
	if d.difference != nil {
		p.items = nil
	}
	p.heading()
	if p.items == nil {
		return p.f.String(), nil
	}
	p.risks()
	p.basics()
	p.why()
	if !p.isMirror() {
		p.people()
	}
	p.links()
	if err := p.waiting(); err != nil {
		return "", err
	}
	if !p.isMirror() {
		p.actions()
	}
	p.otherFields()
	p.facts()
	err = p.lastChange()
	return p.f.String(), err
}

func (p pane) kind() plan.Kind { return p.items[0].Kind }

func (p pane) several() bool { return len(p.items) > 1 }

// block is the one block that the pane is about, or nil.
func (p pane) block() *plan.Block {
	if len(p.items) != 1 || p.kind() != plan.KindBlock {
		return nil
	}
	return p.shown.Blocks[p.items[0].ID]
}

// address names a form about some other items, then the pane's.
func (p pane) address(form string, others ...plan.Ref) string {
	var ids []string
	for _, ref := range slices.Concat(others, p.items) {
		ids = append(ids, ref.String())
	}
	return forms.Address(form, strings.Join(ids, " "))
}

func (p pane) heading() {
	f := p.f
	f.Open("header").Open("h2").Attr("tabindex", "-1")
	switch {
	case p.items == nil:
		f.Text(itemGone.In(f.lang))
	case p.block() != nil:
		f.Tint(chart.ColorOf(p.shown.Analysis, p.block())).Text(plan.Shorten(p.block().Label, maxLabel))
	case !p.several():
		f.Tint("muted").Text(plan.Shorten(p.shown.Name(p.items[0]), maxLabel))
	case p.kind() == plan.KindBlock:
		f.Tint("muted").Text(p.say(&blockCount, len(p.items)))
	default:
		f.Tint("muted").Text(p.say(&groupCount, len(p.items)))
	}
	f.Close()
	f.button(button{action: "details", icon: "close", label: &closeWord})
	f.Close()
}

func (p pane) risks() {
	if p.block() == nil {
		return
	}
	risks := p.shown.AppendBlockRisks(nil, p.block().ID)
	for _, risk := range risks[:min(len(risks), maxListed)] {
		p.f.risk(p.shown.Analysis, risk)
	}
}

// why says what gives a block its dates. A part of a schedule cannot tell.
func (p pane) why() {
	b := p.block()
	if b == nil || p.latest.Clipped {
		return
	}
	verdict := explain.Verdict(p.shown.Analysis, b, explain.Holds(p.shown.Analysis, b.ID)).Reworded(explain.ForPeople).WithoutIDs()
	for i, arg := range verdict.Args {
		if date, isDate := arg.(plan.Moment); isDate {
			verdict.Args[i] = chart.LongDate(date, p.lang)
		}
	}
	p.f.Leaf("p", "why", plan.Shorten(verdict.In(p.lang), 2*maxLabel))
}

// fact is a line of the pane that cannot be typed in.
type fact struct{ heading, text string }

func (p pane) facts() {
	var facts []fact
	if b := p.block(); b != nil {
		facts = append(facts, fact{groupWord.In(p.lang), p.shown.Name(plan.GroupRef(p.shown.GroupOf(b)))}, fact{floatWord.In(p.lang), p.floatText(b)})
		if p.reference != nil && p.reference.Block(b.ID) != nil {
			facts = append(facts, fact{referenceWord.In(p.lang), p.dates(p.reference.Moments(b.ID))})
		}
	}
	facts = append(facts, p.fieldFacts()...)
	if !p.several() && !p.latest.Clipped { // there, IDs are not the schedule's own
		facts = append(facts, fact{idWord.In(p.lang), strings.TrimPrefix(p.items[0].String(), "b")}) // as the grid has it
	}
	facts = slices.DeleteFunc(facts, func(line fact) bool { return line.text == "" })
	if len(facts) == 0 {
		return
	}
	p.f.Open("dl")
	for _, line := range facts {
		p.f.Leaf("dt", "", line.heading).Leaf("dd", "", plan.Shorten(line.text, maxLabel))
	}
	p.f.Close()
}

func (p pane) floatText(b *plan.Block) string {
	if p.latest.Clipped { // float depends on the rest of the schedule
		return ""
	}
	floatClock, floatLength := p.shown.ShownFloat(b.ID)
	float := chart.Length(floatClock, floatLength, p.lang)
	switch {
	case p.shown.Critical(b.ID):
		return p.say(&criticalFloat, float)
	case b.Finished() || b.Passive():
		return ""
	}
	return float
}

// lastChange says who last changed or moved the item, to a reader who may see the past.
func (p pane) lastChange() error {
	if p.several() || !p.latest.HasPast() || !p.panel.live {
		return nil
	}
	entry, err := p.planner.LastChange(p.ctx, p.caller, p.shown, p.items[0])
	if err != nil {
		return err
	}
	phrase := &lastChanged
	if entry.Kind == store.Creation {
		phrase = &neverChanged
	}
	sentence := p.say(phrase, chart.LongDate(plan.Moment{Day: dayOf(time.Unix(int64(entry.At), 0), p.planner, p.request.Text(scene.KeyZone))}, p.lang), p.writer(entry))
	if entry.Reason != "" {
		sentence += " " + p.say(&quotedLabel, plan.Quoted(entry.Reason))
	}
	p.f.Leaf("p", "note last", sentence)
	return nil
}

// writer words who wrote an entry, to follow its date.
func (p pane) writer(entry store.Entry) string {
	var by string
	if entry.Author != "" && entry.User != store.LocalUser {
		by = p.say(&byAuthor, plan.Shorten(entry.Author, maxOption))
	}
	if via := viaWords[entry.Via]; via != nil {
		by += via.In(p.lang)
	}
	return by
}
