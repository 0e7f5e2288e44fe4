package frames

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	previousMatchWord = plan.Phrase{EN: "Go to the previous one", FR: "Aller au précédent"}
	nextMatchWord     = plan.Phrase{EN: "Go to the next one", FR: "Aller au suivant"}
)

// matches writes the count of what the filter and the critical path pick out, with the way to each.
func (f form) matches() {
	f.box("div", "found")
	f.box("p", "matches").Attr("role", "status").Close()
	f.button(button{action: "previous-match", icon: "up", label: &previousMatchWord})
	f.button(button{action: "next-match", icon: "down", label: &nextMatchWord})
	f.Close()
}
