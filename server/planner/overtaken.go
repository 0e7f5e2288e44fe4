package planner

import (
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

var movedMeanwhile = plan.Phrase{
	EN: "Someone else has just changed the dates of “{0}”. Look at its new dates, then try again.",
	FR: "Quelqu’un d’autre vient de changer les dates de « {0} ». Regardez ses nouvelles dates, puis réessayez.",
}

// isDrag reports whether a command's outcome depends on the dates that its blocks had.
func isDrag(command edit.Command) bool {
	switch command.(type) {
	case edit.MovePeriods, *edit.MovePeriods, edit.ResizePeriod, *edit.ResizePeriod:
		return true
	}
	return false
}

// checkNotOvertaken refuses a view's drag of blocks that someone has moved since the view last looked.
// It would land on dates that the user never saw.
func (p *Planner) checkNotOvertaken(ctx context.Context, caller Caller, w Write, state *State, dragged []plan.ID) error {
	if w.Seen.Rank == 0 || w.Seen.Rank >= state.Rank {
		return nil
	}
	moved := map[plan.ID]bool{}
	err := p.store.Entries(ctx, state.ID, w.Seen.Rank, state.Rank, func(entry store.Entry) {
		own := entry.Rank <= w.LastOwn && entry.Via == string(ViaView) && entry.User == caller.User
		for _, change := range entry.Changes {
			if !own && change.Ref.Kind == plan.KindDates {
				moved[change.Ref.ID] = true
			}
		}
	})
	i := slices.IndexFunc(dragged, func(id plan.ID) bool { return moved[id] && state.Block(id) != nil })
	if err != nil || i < 0 {
		return err
	}
	return plan.Refuse(plan.Conflict, movedMeanwhile.With(plan.Shorten(state.Block(dragged[i]).Label, 80)))
}
