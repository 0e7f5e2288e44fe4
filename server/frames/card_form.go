package frames

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// newCardForm starts a card in a column, on the first block that is not finished.
func (d *drawing) newCardForm(f form, status string) {
	blocks := d.blocksForCards(0)
	if len(blocks) == 0 {
		f.boardFormTitle(addCardWord.In(f.lang))
		f.Leaf("p", "note", cardNeedsBlock.In(f.lang))
		return
	}
	open := slices.IndexFunc(blocks, func(b *plan.Block) bool { return !b.Finished() })
	column := slices.Index(plan.StatusNames[:], status)
	d.cardForm(f, &plan.Action{Block: blocks[max(open, 0)].ID, Status: plan.Status(max(column, 0))})
}

// blocksForCards lists those that the filter keeps, and the card's own.
func (d *drawing) blocksForCards(own plan.ID) []*plan.Block {
	kept, _ := d.request.Kept(d.shown.Analysis, d.outside())
	var blocks []*plan.Block
	for _, id := range d.shown.Outline().BlocksIn(0) {
		if kept == nil || kept[id] || id == own {
			blocks = append(blocks, d.shown.Blocks[id])
		}
	}
	return blocks
}

func (d *drawing) cardForm(f form, action *plan.Action) {
	title := &cardWord
	if action.ID == 0 {
		title = &addCardWord
	}
	var blocks, columns []listChoice
	for _, b := range d.blocksForCards(action.Block) {
		label := b.Label
		if group := d.shown.GroupOf(b); group != 0 {
			label += " · " + d.shown.Groups[group].Name
		}
		blocks = append(blocks, listChoice{plan.RefOf(b).String(), label})
	}
	for status, name := range plan.StatusNames {
		columns = append(columns, listChoice{name, statusWords[status].In(f.lang)})
	}
	people := append([]listChoice{{"", nobodyWord.In(f.lang)}}, d.peopleChoices()...)
	person := plan.Ref{Kind: plan.KindMember, ID: action.Member}

	f.beginBoardForm(title.In(f.lang), "save_card", plan.RefOf(action))
	f.textField(boardField{name: "label", label: fieldWords["label"], value: action.Label, whole: true})
	if !f.listField(boardField{name: "block", label: &cardBlockWord, value: plan.BlockRef(action.Block).String(), whole: true}, blocks) {
		f.Leaf("small", "whole", blocksNotListed.In(f.lang))
	}
	f.listField(boardField{name: "member", label: &cardPersonWord, value: person.String(), whole: true}, people)
	f.textField(boardField{name: "due", label: &cardDueWord, value: d.typedDate(plan.Moment{Day: action.Due}), hint: &blockEndHint})
	f.listField(boardField{name: "status", label: &cardColumnWord, value: plan.StatusNames[action.Status]}, columns)
	f.endBoardForm(plan.RefOf(action), d.say(&deleteCardQuestion, plan.Quoted(action.Label)))
}
