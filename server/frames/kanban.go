package frames

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
)

// columnBytes keeps three full columns within one frame, beside the style sheet that comes with a page.
const columnBytes = 21_000

func (d *drawing) kanban() (string, error) {
	f := d.form()
	kept, _ := d.request.Kept(d.shown.Analysis, d.outside()) // a filter's fault is told above the board
	columns := chart.Kanban(d.shown.Analysis, kept)
	for status, actions := range columns {
		name := statusWords[status].In(f.lang)
		f.Open("section").Class("column").Attr("data-status", plan.StatusNames[status]).Attr("aria-label", name)
		f.Open("h2").Leaf("i", "status", "").Text(name).Leaf("span", "count", strconv.Itoa(len(actions))).Close()
		if d.editable() {
			f.button(button{action: "board-form", value: "card " + plan.StatusNames[status], icon: "zoom-in", label: &addCardWord})
		}
		f.Open("div").Class("cards")
		start, shown := len(f.Bytes), 0
		for ; shown < len(actions) && len(f.Bytes)-start < columnBytes; shown++ {
			d.card(f, actions[shown])
		}
		f.Close()
		if shown < len(actions) {
			f.Leaf("p", "note", d.say(&moreCards, len(actions)-shown))
		}
		f.Close()
	}
	if len(columns[plan.ToDo])+len(columns[plan.Doing])+len(columns[plan.Done]) == 0 && kept != nil {
		f.Leaf("p", "note", scene.NothingMatches.In(f.lang))
	} else if plan.Live(d.shown.Actions) == 0 {
		f.Leaf("p", "note", noActions.In(f.lang))
	}
	return f.String(), nil
}

func (d *drawing) card(f form, action *plan.Action) {
	block, today := d.shown.Blocks[action.Block], d.request.Day(scene.KeyToday)
	label, owner := plan.Shorten(action.Label, maxLabel), plan.Shorten(block.Label, maxLabel/2)
	_, end := d.shown.Moments(block.ID)
	if action.Due != 0 {
		end = plan.Moment{Day: action.Due}
	}
	f.Open("div").Class("card").Attr("data-id", plan.Ref{Kind: plan.KindAction, ID: action.ID}.String()).Attr("role", "button").Attr("tabindex", "0")
	// Its content names it, so the parts are kept apart by spaces.
	f.Tint(chart.ColorOf(d.shown.Analysis, block)).Leaf("span", "label", label).Text(" ")
	member := d.shown.Member(action.Member)
	if assignees := d.shown.Assignees(block); member == nil && len(assignees) == 1 {
		member = d.shown.Member(assignees[0].Member)
	}
	if member != nil {
		f.Leaf("span", "person", plan.Shorten(member.Name, maxLabel/8)).Text(" ")
	}
	f.Open("span").Class("facts").Leaf("span", "owner", owner).Text(" ")
	if due := chart.ShortDate(end, today, f.lang); action.Status != plan.Done && end.Day < today {
		f.Leaf("span", "date overdue", d.say(&overdueSince, due))
	} else {
		f.Leaf("span", "date", due)
	}
	f.Close().Close()
}
