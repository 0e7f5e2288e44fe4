package frames

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// Verdict is where the proposal of a frame stands.
type Verdict struct {
	Standing planner.Standing `json:"standing"`
	ToModel  string           `json:"toModel"`
}

var standingWords = map[planner.Standing]*plan.Phrase{
	planner.Accepted: {EN: "Accepted and written.", FR: "Acceptée et écrite."},
	planner.Undone:   {EN: "Accepted, and then undone. It is not in the schedule.", FR: "Acceptée, puis annulée. Elle n’est pas dans le planning."},
	planner.Rejected: {EN: "Rejected. Nothing was written.", FR: "Refusée. Rien n’a été écrit."},
	planner.Replaced: {EN: "A refreshed proposal has replaced this one.", FR: "Une proposition actualisée a remplacé celle-ci."},
	planner.Outdated: {
		EN: "Not written: the schedule has changed where this proposal does. Ask for a new one.",
		FR: "Non écrite : le planning a changé là où cette proposition intervient. Demandez-en une nouvelle.",
	},
}

var (
	changedSince = plan.Phrase{EN: "Not written: the schedule has changed since.", FR: "Non écrite : le planning a changé depuis."}
	refreshWord  = plan.Phrase{EN: "Refresh", FR: "Actualiser"}
	showItWord   = plan.Phrase{EN: "Show it", FR: "L’afficher"}
)

// addVerdict says in a frame where its proposal stands.
func (d *drawing) addVerdict(frame *Frame) (err error) {
	d.fate, err = d.planner.Fate(d.ctx, d.latest, d.proposal)
	if err == nil {
		frame.Verdict = &Verdict{Standing: d.fate.Standing, ToModel: d.fate.ToModel(d.proposal.ID).In(d.lang)}
	}
	return err
}

// decision writes what has happened to the proposal, and what can be done with it.
func (d *drawing) decision(f form) {
	sentence := standingWords[d.fate.Standing]
	var buttons []button
	switch {
	case d.fate.Standing == planner.Open && d.editable():
		buttons = []button{{action: "reject", label: &rejectWord}, {action: "accept", label: &acceptWord}}
	case d.fate.Standing == planner.Open:
		sentence = &cannotAccept
	case d.fate.ReplacedBy != "":
		buttons = []button{{action: "replacement", value: d.fate.ReplacedBy, icon: "redo", label: &showItWord}}
	case d.fate.Standing != planner.Outdated:
	case !d.editable():
		sentence = &changedSince
	case d.planner.CanRefresh(d.ctx, d.latest, d.proposal.ID):
		sentence = &changedSince
		buttons = []button{{action: "refresh", icon: "redo", label: &refreshWord}}
	}
	f.box("p", "verdict").Attr("role", "status").Attr("tabindex", "-1")
	if sentence != nil {
		f.Text(sentence.In(f.lang))
	}
	f.Close()
	for _, b := range buttons {
		b.worded = "always"
		f.button(b)
	}
}
