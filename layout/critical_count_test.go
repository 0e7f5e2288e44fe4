package layout_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

func TestTheCountOfCriticalBlocksFollowsMoves(t *testing.T) {
	for seed := range uint64(200) {
		a := layout.Analyze(plantest.Any(seed, 12))
		for id := plan.ID(1); id <= 12; id++ {
			fresh := layout.Analyze(a.Schedule)
			want := 0
			for _, b := range fresh.Blocks {
				if b != nil && fresh.Critical(b.ID) {
					want++
				}
			}
			if got := a.CriticalCount(); got != want {
				t.Fatalf("seed %d, before moving b%d: %d critical blocks, want %d", seed, id, got, want)
			}
			if moved, err := edit.Preview(a, edit.MovePeriods{Blocks: []string{plan.BlockRef(id).String()}, By: "2d"}); err == nil {
				a = moved
			}
		}
	}
}
