package frames

import (
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/forms"
)

// The formats of export_schedule that a person would pick.
var (
	pictureFormats = []forms.Option{{Value: "pdf", Label: "PDF"}, {Value: "png", Label: "PNG"}, {Value: "svg", Label: "SVG"}}
	dataFormats    = []forms.Option{
		{Value: "xlsx", Label: "Excel"},
		{Value: "csv", Label: "CSV"},
		{Value: "mspdi", Label: "MS Project"},
		{Value: "xer", Label: "Primavera"},
		{Value: "ics", Label: "iCalendar"},
		{Value: "mermaid", Label: "Mermaid"},
		{Value: "json", Label: "JSON"},
	}
)

// files writes the dialog that exports the schedule and, for an editor, imports a file into it.
func (d *drawing) files(f form) {
	f.box("dialog", "files").Attr("aria-label", filesWord.In(f.lang))
	f.Open("header").Leaf("h2", "", filesWord.In(f.lang))
	f.button(button{action: "dismiss", icon: "close", label: &closeWord})
	f.Close()
	f.Open("div").Class("formats").Leaf("h3", "", exportTheView.In(f.lang))
	f.pictureChoices(d.request.Flag(scene.KeyFrom) || d.request.Flag(scene.KeyTo))
	f.exportButtons(pictureFormats)
	f.Close()
	f.Open("div").Class("formats").Leaf("h3", "", exportTheData.In(f.lang))
	f.exportButtons(dataFormats)
	f.Close()
	if d.editable() {
		f.Open("label").Class("picker").Leaf("b", "", importWord.In(f.lang)).Text(" ").Leaf("span", "", importHelp.In(f.lang))
		f.Void("input").Attr("id", "upload").Attr("type", "file").Close()
	}
	f.box("p", "transfer").Attr("role", "status").Close()
	f.box("div", "importer").Close() // for the markup of package importform
	f.Close()
}

func (f form) exportButtons(formats []forms.Option) {
	for _, format := range formats {
		f.Open("button").Attr("type", "button").Attr("data-do", "export").Attr("data-value", format.Value).Text(format.Label).Close()
	}
}

// pictureChoices offers a paper, the roadmap, and only the dates on screen. A view that was opened on some dates begins with that.
func (f form) pictureChoices(openedOnDates bool) {
	papers := []forms.Option{
		{Label: usualPaper.In(f.lang)},
		{Value: "a4", Label: "A4"},
		{Value: "a3", Label: "A3"},
		{Value: "letter", Label: "Letter"},
		{Value: "slide", Label: slidePaper.In(f.lang)},
	}
	f.Open("div").Class("choices")
	f.Open("label").Text(paperToExport.In(f.lang))
	f.box("select", "export-paper")
	f.options(papers, "")
	f.Close().Close()
	f.Open("label").Class("tick").Void("input").Attr("id", "export-roadmap").Attr("type", "checkbox").Text(asARoadmap.In(f.lang)).Close()
	f.Open("label").Class("tick").Void("input").Attr("id", "export-window").Attr("type", "checkbox")
	f.attrIf(openedOnDates, "checked", "")
	f.Text(onlyDatesOnScreen.In(f.lang)).Close()
	f.Close()
}
