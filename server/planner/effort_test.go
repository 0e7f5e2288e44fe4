package planner

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

func TestAPatchEndsWhenItsTimeIsUpOrItsCallerLeaves(t *testing.T) {
	w := newWorld(t, plantest.Large(100))
	moves := slices.Repeat([]edit.Command{move("b1", "1d")}, 100)
	var everyBlock []string
	for id := range plan.ID(100) {
		everyBlock = append(everyBlock, plan.BlockRef(id+1).String())
	}
	ticks := 0
	w.now = func() time.Time {
		ticks++
		return w.clock.Add(time.Duration(ticks) * time.Second)
	}
	w.expect("many commands", codeOf(w.apply(owner, moves...)), plan.TooLarge)
	w.expect("one command on many blocks", codeOf(w.apply(owner, edit.UpdateBlock{Blocks: everyBlock, Label: new("Same")})), plan.TooLarge)
	w.expect("a creation", codeOf(w.Create(t.Context(), owner, Creation{Current: plantest.Large(100), Commands: moves})), plan.TooLarge)

	ctx, leave := context.WithCancel(t.Context())
	leave()
	if _, _, err := w.resolve(ctx, owner, w.state(), moves); !errors.Is(err, context.Canceled) {
		t.Errorf("after its caller left: %v", err)
	}
	if rank := w.state().Rank; rank != 1 {
		t.Errorf("the schedule is at rank %d", rank)
	}
}
