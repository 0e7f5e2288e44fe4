package edit_test

import (
	"fmt"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/fields"
)

func onEachShape(b *testing.B, sizes []int, run func(b *testing.B, base *layout.Analysis)) {
	for _, shape := range plantest.Shapes {
		for _, blocks := range sizes {
			b.Run(fmt.Sprint(shape.Name, "/", blocks), func(b *testing.B) {
				base := layout.Analyze(shape.Make(blocks))
				base.Critical(1)
				base.Outline()
				run(b, base)
			})
		}
	}
}

// BenchmarkDrag is what the view does at each step of a drag: a move, its knock-on moves, and the critical path.
func BenchmarkDrag(b *testing.B) {
	onEachShape(b, plantest.Sizes[2:], func(b *testing.B, base *layout.Analysis) {
		for step := 0; b.Loop(); step++ {
			after, err := edit.Preview(base, edit.MovePeriods{Blocks: []string{"b4"}, By: fmt.Sprint(10+step%2, "d")})
			if err != nil {
				b.Fatal(err)
			}
			after.Critical(1)
		}
	})
}

// BenchmarkLongPatch has a command for every twentieth block, so the patch grows with the schedule.
func BenchmarkLongPatch(b *testing.B) {
	for _, kind := range []struct {
		name    string
		command func(block, previous string) edit.Command
	}{
		{"add", func(block, _ string) edit.Command {
			return edit.AddBlock{NewBlock: edit.NewBlock{Label: "New", After: []string{block}}}
		}},
		{"move", func(block, _ string) edit.Command {
			return edit.MovePeriods{Blocks: []string{block}, By: "1d", Mode: "manual"}
		}},
		{"delete", func(block, _ string) edit.Command { return edit.Delete{Items: []string{block}} }},
		{"reorder", func(block, previous string) edit.Command { return edit.Reorder{Item: block, Before: previous} }},
		{"pile", func(block, _ string) edit.Command { return edit.Reorder{Item: block, After: "b1"} }},
		{"duplicate", func(block, _ string) edit.Command { return edit.Duplicate{Item: block, Name: "Copy"} }},
		{"regroup", func(block, _ string) edit.Command { return edit.Reorder{Item: block, Into: new("")} }},
		{"redate", func(block, _ string) edit.Command {
			return edit.ResizePeriod{Block: block, Start: "2027-01-04", Duration: "1d", Mode: "auto"}
		}},
	} {
		b.Run(kind.name, func(b *testing.B) {
			onEachShape(b, plantest.Sizes[2:], func(b *testing.B, base *layout.Analysis) {
				var commands []edit.Command
				for id := plan.ID(20); int(id) < len(base.Blocks); id += 20 {
					commands = append(commands, kind.command(plan.BlockRef(id).String(), plan.BlockRef(id-1).String()))
				}
				if kind.name == "pile" && base.Settings.Name == "Deep" {
					b.Skip("piling these blocks into a linked group closes a cycle")
				}
				for b.Loop() {
					if _, err := edit.Resolve(base, commands, edit.Env{Copy: fields.Copy}); err != nil {
						b.Fatal(err)
					}
				}
			})
		})
	}
}
