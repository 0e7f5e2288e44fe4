package frames

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/forms"
)

// maxVersions is how many versions are offered: the latest.
const maxVersions = 20

// commandDialogs writes the list of commands and the dialog of a form, both empty.
func (d *drawing) commandDialogs(f form) {
	label := commandsWord.In(f.lang)
	f.box("dialog", "commands").Attr("aria-label", label)
	f.Void("input").Attr("id", "command-search").Attr("role", "combobox").Attr("aria-expanded", "true").Attr("aria-controls", "offers")
	f.Attr("aria-label", label).Attr("placeholder", searchCommands.In(f.lang)).Attr("autocomplete", "off")
	f.box("div", "offers").Attr("role", "listbox").Attr("tabindex", "0").Attr("aria-label", label).Close()
	f.box("p", "no-command").Class("note").Text(noCommand.In(f.lang))
	if d.caller.Link {
		f.Text(" " + notUnderALink.In(f.lang))
	}
	f.Close()
	f.Close()
	if d.editable() {
		f.box("dialog", "form").Attr("aria-labelledby", "form-title").Close()
	}
}

// offer is an entry of the list of commands. It does what a button with its action and value would.
type offer struct {
	action, value string
	label         *plan.Phrase
	about         string // tells it from others with its label
	asks          string // the labels of its form's inputs, by which the search also finds it
	keys          string
	inMenu        bool
}

// commands writes everything that can be done now: to the selection first, then to the schedule, then to the view.
func (d *drawing) commands() (string, error) {
	table, err := d.tableForForms()
	if err != nil {
		return "", err
	}
	selection := forms.Subject{Table: table, Text: d.request.Text(scene.KeySelected)}
	selected := len(selection.Refs(plan.KindBlock, plan.KindGroup))
	var offers []offer
	if selected > 0 {
		offers = append(offers, offer{action: "open-details", label: &detailsWord, inMenu: true})
	}
	if d.editable() && d.panel.live {
		offers = append(offers, editOffers(selection, selected)...)
	}
	ofVersions, err := d.versionOffers()
	if err != nil {
		return "", err
	}
	f := d.form()
	for i, entry := range slices.Concat(offers, ofVersions, d.viewOffers()) {
		f.offer(i, entry)
	}
	return f.String(), nil
}

func editOffers(selection forms.Subject, selected int) []offer {
	offers := []offer{
		{action: "add", value: "block", label: &addWord, keys: "N", inMenu: true},
		{action: "add", value: "milestone", label: &addMilestoneWord, inMenu: true},
		{action: "add", value: "group", label: &addGroupWord, inMenu: true},
	}
	for _, found := range forms.Offers(selection.Table, selection.Text) {
		entry := offer{action: "form", value: forms.Address(found.Key(), found.Text), label: &found.Title, inMenu: found.InMenu}
		for _, question := range found.Asked(found.Subject) {
			entry.asks += " " + question.Label.In(selection.Lang)
		}
		if found.About.Each != nil { // it is not about the selection
			entry.about = found.SubjectName(found.Subject)
			entry.inMenu = found.InMenu && selected == 0
		}
		offers = append(offers, entry)
	}
	if selected > 1 {
		offers = append(offers, offer{action: "link", label: &linkInOrder, keys: "L", inMenu: true})
	}
	if selected > 0 {
		offers = append(offers, offer{action: "indent", label: &indentWord}, offer{action: "outdent", label: &outdentWord})
		offers = append(offers, offer{action: "delete", label: &deleteWord, inMenu: true})
	}
	return append(offers, offer{action: "undo", label: &undoWord}, offer{action: "redo", label: &redoWord})
}

func (d *drawing) versionOffers() ([]offer, error) {
	if !d.latest.HasPast() {
		return nil, nil
	}
	versions, err := d.planner.Versions(d.ctx, d.latest)
	if err != nil {
		return nil, err
	}
	var offers []offer
	addForm := func(key, version string) {
		address := forms.Address(key, version)
		if opened, _, err := forms.Open(d.table(), address); err == nil && d.editable() {
			offers = append(offers, offer{action: "form", value: address, label: &opened.Title, about: version})
		}
	}
	addForm(forms.SaveVersion, "")
	if d.reference != nil {
		offers = append(offers, offer{action: "reference", label: &hideBaseline})
	}
	for _, version := range slices.Backward(versions[max(len(versions)-maxVersions, 0):]) {
		offers = append(offers, offer{action: "reference", value: version.Name, label: &showBaseline, about: version.Name})
		addForm(forms.RestoreVersion, version.Name)
	}
	return offers, nil
}

func (d *drawing) viewOffers() []offer {
	offers := []offer{
		{action: "fit", label: &fitWord, keys: "0"},
		{action: "today", label: &todayWord, keys: "T"},
		{action: "fold-all", label: &foldAllWord},
		{action: "arrange", label: &arrangeWord},
	}
	if !d.latest.Clipped {
		offers = append(offers, offer{action: "critical", label: &criticalWord}, offer{action: "files", label: &importOrExport})
	}
	return append(offers, offer{action: "commands", label: &allCommands, keys: "Ctrl+K", inMenu: true})
}

func (f form) offer(index int, entry offer) {
	f.Open("div").Attr("id", "offer").Number("-", index).Attr("role", "option").Attr("data-do", entry.action).Attr("data-value", entry.value)
	f.attrIf(entry.inMenu, "class", "near")
	f.attrIf(entry.asks != "", "data-asks", entry.asks)
	label := entry.label.In(f.lang)
	if entry.action == "form" {
		label += "…"
	}
	f.Leaf("span", "", label)
	if entry.about != "" {
		f.Leaf("small", "", " "+plan.Shorten(entry.about, maxOption))
	}
	if entry.keys != "" {
		f.Leaf("kbd", "", " "+entry.keys)
	}
	f.Close()
}
