package frames

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// arranger writes the dialog that chooses columns, order and named views. The shell fills its lists.
func (d *drawing) arranger(f form) {
	f.box("dialog", "arranger").Attr("aria-labelledby", "arranger-title")
	f.Open("header")
	f.box("h2", "arranger-title").Text(arrangeWord.In(f.lang)).Close()
	f.button(button{action: "close-arranger", icon: "close", label: &closeWord})
	f.Close()

	f.box("ul", "named-views").Attr("aria-label", namedViewsWord.In(f.lang)).Close()
	f.Open("div").Class("orders")
	f.chooser("group-by", &groupByWord)
	f.chooser("sort-by", &sortByWord)
	f.button(button{action: "reverse", label: &reverseWord, pressed: "false"})
	f.Close()

	f.Leaf("h3", "", columnsWord.In(f.lang))
	f.box("ul", "chosen-columns").Close()
	f.box("ul", "more-columns").Attr("aria-label", addColumnWord.In(f.lang)).Close()

	if d.editable() {
		f.Open("div").Class("saving")
		f.Void("input").Attr("id", "view-name").Attr("autocomplete", "off").Attr("maxlength", strconv.Itoa(plan.MaxViewName))
		f.Attr("placeholder", viewNameWord.In(f.lang)).Attr("aria-label", viewNameWord.In(f.lang))
		f.button(button{action: "save-view", label: &saveViewWord, worded: "always"})
		f.Close()
	}
	f.Close()
}

func (f form) chooser(id string, label *plan.Phrase) {
	f.Open("label").Text(label.In(f.lang))
	f.box("select", id).Close().Close()
}

// addMenu writes the menu of the other rows that can be added.
func (f form) addMenu() {
	f.box("dialog", "add-menu").Attr("aria-label", addOtherWord.In(f.lang))
	f.button(button{action: "add", value: "block", label: &addWord, worded: "always"})
	f.button(button{action: "add", value: "milestone", icon: "milestone", label: &addMilestoneWord, worded: "always"})
	f.button(button{action: "add", value: "group", icon: "group", label: &addGroupWord, worded: "always"})
	f.Close()
}
