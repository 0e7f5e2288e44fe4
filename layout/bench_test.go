package layout_test

import (
	"strconv"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

func benchmarkSizes(b *testing.B, run func(*layout.Analysis)) {
	for _, blocks := range plantest.Sizes {
		b.Run(strconv.Itoa(blocks), func(b *testing.B) {
			a := layout.Analyze(plantest.Large(blocks))
			run(a)
			for b.Loop() {
				run(a)
			}
			b.ReportMetric(float64(plan.Live(a.Links)), "links")
		})
	}
}

// afresh keeps only the network and the outline, as an edit to a block's own fields does.
func afresh(a *layout.Analysis) *layout.Analysis {
	draft := a.Edit()
	draft.Put(a.Settings)
	return a.Next(draft.Done())
}

// BenchmarkBothPasses dates every block again, then computes every late date.
func BenchmarkBothPasses(b *testing.B) {
	benchmarkSizes(b, func(a *layout.Analysis) { afresh(a).Recompute().Critical(1) })
}

func BenchmarkBackwardPass(b *testing.B) {
	benchmarkSizes(b, func(a *layout.Analysis) { afresh(a).Critical(1) })
}

func BenchmarkRisks(b *testing.B) {
	benchmarkSizes(b, func(a *layout.Analysis) { afresh(a).Risks() })
}

// BenchmarkShape is the extra cost of an edit that changes links or the outline.
func BenchmarkShape(b *testing.B) {
	benchmarkSizes(b, func(a *layout.Analysis) {
		fresh := layout.Analyze(a.Schedule)
		fresh.Outline()
		fresh.LinksInto(plan.BlockRef(1))
	})
}
