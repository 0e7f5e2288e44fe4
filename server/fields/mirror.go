package fields

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var blockMirror = &Field{
	Name: "follows", Label: plan.Phrase{EN: "link from another schedule", FR: "lien depuis un autre planning"}, Model: storedIn("Mirror"), Print: printing(mirrored),
	NotCopied: true, Change: Listed, Tools: InOutline, ToolLine: &plan.Phrase{EN: "follows schedule {0}", FR: "suit le planning {0}"},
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

// GoesWithoutSaying reports whether a field tells nothing more of an item: every mirror is pinned and locked.
func GoesWithoutSaying(field *Field, item plan.Item) bool {
	b, isBlock := item.(*plan.Block)
	return isBlock && b.IsMirror() && field.Custom == nil && (field.Name == "pinned" || field.Name == "locked")
}

// tellMirror words a change to what a block follows, with no ID of the other schedule.
func (d *describer) tellMirror(subject plan.Message, change plan.Change) {
	var before plan.Mirror
	if old, existed := change.Before.(*plan.Block); existed {
		before = old.Mirror
	}
	b := change.After.(*plan.Block)
	switch {
	case !b.IsMirror():
		d.list(followsNoMore.With(subject))
	case b.Mirror.Frozen != plan.Following:
		d.list(layout.DescribeFreeze(subject, b.Mirror.Frozen))
	case !before.SameSource(b.Mirror):
		d.list(followsNow.With(subject))
	case before.Frozen != plan.Following:
		d.list(followsAgain.With(subject))
	default:
		d.list(sourceChanged.With(subject))
	}
}

var (
	followsNow    = plan.Phrase{EN: "{0} follows another schedule", FR: "{0} suit un autre planning"}
	followsAgain  = plan.Phrase{EN: "{0} follows its schedule again", FR: "{0} suit de nouveau son planning"}
	followsNoMore = plan.Phrase{EN: "{0} no longer follows another schedule", FR: "{0} ne suit plus un autre planning"}
	sourceChanged = plan.Phrase{EN: "{0}: the length or progress of its source changed", FR: "{0} : la durée ou l’avancement de sa source a changé"}
)
