package fields

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var blockMirror = &Field{
	Name: "follows", Label: plan.Phrase{EN: "follows", FR: "suit"}, Model: storedIn("Mirror"), Print: printing(mirrored),
	NotCopied: true, Change: Listed, QuietWhenNew: true, Tools: InOutline,
}

// mirrored gives "s4k2 b12 finish", followed by the reason if it is frozen.
func mirrored(_ *layout.Analysis, b *plan.Block) Value {
	if !b.IsMirror() {
		return Value{}
	}
	date := " finish"
	if b.Mirror.AtStart {
		date = " start"
	}
	text := b.Mirror.Schedule + " " + b.Mirror.Item.String() + date
	if b.Mirror.Frozen != plan.Following {
		text += " (frozen: " + plan.FreezeNames[b.Mirror.Frozen] + ")"
	}
	return Value{Text: text}
}
