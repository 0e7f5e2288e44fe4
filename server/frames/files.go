package frames

// exportFormats are those of export_schedule that a person would pick.
var exportFormats = []struct{ name, label string }{
	{"pdf", "PDF"},
	{"png", "PNG"},
	{"svg", "SVG"},
	{"xlsx", "Excel"},
	{"csv", "CSV"},
	{"mspdi", "MS Project"},
	{"xer", "Primavera"},
	{"ics", "iCalendar"},
	{"mermaid", "Mermaid"},
	{"json", "JSON"},
}

// files writes the dialog that exports the schedule and, for an editor, imports a file into it.
func (d *drawing) files(f form) {
	f.box("dialog", "files").Attr("aria-label", filesWord.In(f.lang))
	f.Open("header").Leaf("h2", "", filesWord.In(f.lang))
	f.button(button{action: "dismiss", icon: "close", label: &closeWord})
	f.Close().Open("div").Class("formats").Leaf("h3", "", exportWord.In(f.lang))
	for _, format := range exportFormats {
		f.Open("button").Attr("type", "button").Attr("data-do", "export").Attr("data-value", format.name).Text(format.label).Close()
	}
	f.Close()
	if d.editable() {
		f.Open("label").Class("picker").Leaf("b", "", importWord.In(f.lang)).Text(" ").Leaf("span", "", importHelp.In(f.lang))
		f.Void("input").Attr("id", "upload").Attr("type", "file").Close()
	}
	f.box("p", "transfer").Attr("role", "status").Close()
	f.box("div", "importer").Close() // for the markup of package importform
	f.Close()
}
