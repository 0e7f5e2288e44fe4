package edit_test

import (
	"strconv"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

// BenchmarkDrag is what the view does at each step of a drag: a move, its knock-on moves, and the critical path.
func BenchmarkDrag(b *testing.B) {
	for _, blocks := range []int{100, 10_000, 100_000} {
		b.Run(strconv.Itoa(blocks), func(b *testing.B) {
			base := layout.Analyze(plantest.Large(blocks))
			base.Critical(1)
			for b.Loop() {
				result, err := edit.Resolve(base, []edit.Command{edit.MovePeriods{Blocks: []string{"b4"}, By: "2w"}}, edit.Env{})
				if err != nil {
					b.Fatal(err)
				}
				result.After.Critical(1)
			}
		})
	}
}

// BenchmarkPlanFromABrief builds a chain in one patch, each block naming the one before.
func BenchmarkPlanFromABrief(b *testing.B) {
	for _, blocks := range []int{50, 500, edit.MaxCommands} {
		b.Run(strconv.Itoa(blocks), func(b *testing.B) {
			commands := []edit.Command{edit.AddBlock{NewBlock: edit.NewBlock{Label: "Task 0"}}}
			for i := 1; i < blocks; i++ {
				commands = append(commands, edit.AddBlock{NewBlock: edit.NewBlock{Label: "Task " + strconv.Itoa(i), After: []string{"Task " + strconv.Itoa(i-1) + " FS+1d"}}})
			}
			for b.Loop() {
				if _, err := edit.Resolve(layout.Analyze(plan.New("Plan", plantest.Start)), commands, edit.Env{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
