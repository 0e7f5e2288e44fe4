package frames

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/cells"
	"github.com/palmaplan/palmaplan/server/forms"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// This file draws what a reader sees of other schedules, at either end of a link.

var (
	waitingWord   = plan.Phrase{EN: "Waiting in other schedules", FR: "En attente dans d’autres plannings"}
	waitsAcross   = plan.Phrase{EN: "From another schedule…", FR: "D’un autre planning…"}
	throughItems  = plan.Phrase{EN: "Waits for {0}", FR: "Attend {0}"}
	elsewhereWord = plan.Phrase{EN: "Linked schedules", FR: "Plannings liés"}
)

// markAwaited puts in the request what other schedules wait for, which the view then keeps.
func (d *drawing) markAwaited() error {
	awaited, err := portfolio.New(d.planner).Awaited(d.ctx, d.caller, d.latest)
	d.request = d.request.With(scene.KeyAwaited, awaited)
	return err
}

// linkTraits are those of links between schedules that the chart shows.
func (d *drawing) linkTraits() (traits chart.Traits) {
	if len(layout.Mirrors(d.afterwards().Schedule)) > 0 {
		traits |= chart.Mirror
	}
	if d.request.Flag(scene.KeyAwaited) {
		traits |= chart.Awaited
	}
	return traits
}

// tableForForms is the table, with the schedules that the reader may link from.
func (d *drawing) tableForForms() (*cells.Table, error) {
	table := d.table()
	if !d.editable() {
		return table, nil
	}
	others, err := d.planner.Others(d.ctx, d.caller, d.latest.ID)
	for _, other := range others {
		table.Others = append(table.Others, cells.Other{ID: other.ID, Name: other.Name})
	}
	if len(others) > 0 {
		table.OpenOther = portfolio.New(d.planner).Opener(d.ctx, d.caller)
	}
	return table, err
}

// isMirror reports whether the pane is about one milestone that another schedule dates.
func (p pane) isMirror() bool { return p.block() != nil && p.block().IsMirror() }

// offerLinkAcross ends the list of predecessors.
func (p pane) offerLinkAcross() {
	if p.cells.OpenOther != nil {
		p.f.Open("p").Class("across")
		p.f.jump("form", p.address(forms.LinkAcross), waitsAcross.In(p.lang))
		p.f.Close()
	}
}

// waiting lists what waits for the item in the reader's other schedules. Those links are changed there.
func (p pane) waiting() error {
	if p.several() {
		return nil
	}
	all, err := portfolio.New(p.planner).WaitingFor(p.ctx, p.caller, p.shown, p.items[0])
	if len(all) == 0 {
		return err
	}
	f := p.f
	types := forms.LinkTypes(forms.Subject{Table: p.cells})
	f.Open("section").Class("part").Open("div").Leaf("h3", "", waitingWord.In(f.lang)).Close().Open("ul")
	for _, waiting := range all[:min(len(all), maxListed)] {
		f.Open("li").Open("span").Text(plan.Shorten(waiting.Name(), maxLabel))
		if waiting.Source != p.items[0] {
			f.Void("br").Leaf("small", "", p.say(&throughItems, plan.Quoted(plan.Shorten(p.shown.Name(waiting.Source), maxOption))))
		}
		f.Close()
		if waiting.Violated {
			f.Leaf("small", "overdue", violatedWord.In(f.lang))
		}
		f.Leaf("small", "", types[waiting.Link.Type].Label)
		if waiting.Link.Lag.Amount != 0 {
			f.Leaf("small", "", plan.Spelled(waiting.In.LagText(waiting.Link)).In(f.lang))
		}
		f.Close()
	}
	f.Close()
	if len(all) > maxListed {
		f.Leaf("p", "note", p.say(&andMore, len(all)-maxListed))
	}
	f.Close()
	return nil
}

// findElsewhere finds, for the page of an open proposal, the schedules that accepting it would move.
func (d *drawing) findElsewhere() (err error) {
	if d.proposal != nil && d.fate.Standing == planner.Open {
		d.elsewhere, err = d.planner.WouldMove(d.ctx, d.caller, d.proposal)
	}
	return err
}

func (d *drawing) listElsewhere(f form) {
	if len(d.elsewhere) == 0 {
		return
	}
	f.Leaf("h2", "", elsewhereWord.In(f.lang))
	inWords := func(date plan.Moment) string { return chart.ShortDate(date, d.today(), d.lang) }
	d.capped(f, len(d.elsewhere), sectionBytes/4, func(i int) {
		f.Leaf("p", "change", portfolio.DescribeMove(d.elsewhere[i], d.latest.ID).WithDates(inWords).WithoutIDs().In(f.lang))
	})
}
