package panel

// printControl offers a panel as a PDF, on the paper that the reader picks.
func (m *markup) printControl() {
	m.Open("div").Class("print")
	m.Open("select").Attr("id", "paper").Attr("aria-label", paperWord.In(m.Lang))
	for _, paper := range []struct{ name, label string }{{"a4", "A4"}, {"a3", "A3"}, {"letter", "Letter"}, {"slide", slideWord.In(m.Lang)}} {
		m.Open("option").Attr("value", paper.name).Text(paper.label).Close()
	}
	m.Close()
	m.button("print", printWord.In(m.Lang))
	m.Close()
}
